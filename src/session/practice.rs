//! Solving an exercise: a puzzle, or a second go at a mistake. The game underneath is left as it is.

use super::{Event, Job, Refusal, Session, Table};
use crate::coach::{Choice, Exercise, Explanation, Ruling};
use crate::game::{Action, ByStone, Game, Move, NodeId, Point};
use crate::store::Phase;

/// Where an exercise came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Puzzles(Choice),
    /// The index of a mistake in the review.
    Review(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Trying,
    /// The coach is looking at a move on this point.
    Judging(Point),
    /// The try is over, one way or the other.
    Ruled(Ruling),
}

/// How much has been given away, in the order in which hints come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Idea,
    Area,
    Point,
}

pub struct Practice {
    pub exercise: Exercise,
    pub source: Source,
    pub stage: Stage,
    pub help: Help,
    /// A right move from the position on the board.
    pub hint: Option<Point>,
    pub(super) table: Table,
    /// Only the first try counts towards progress.
    is_recorded: bool,
}

impl Practice {
    fn new(exercise: Exercise, source: Source) -> Self {
        let mut game = Game::new(exercise.position.rule(), exercise.position.size());
        let notes = game.notes_mut(NodeId::ROOT);
        notes.setup =
            exercise.position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
        notes.to_move = Some(exercise.position.to_move());
        let (table, hint) =
            (Table::new(game, Phase::Play, ByStone::default()), Some(exercise.solution));
        Self {
            exercise,
            source,
            stage: Stage::Trying,
            help: Help::None,
            hint,
            table,
            is_recorded: false,
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Stage::Judging(point) = self.stage else { return None };
        Some(Job::Rule(
            self.exercise.clone(),
            self.table.game().position(self.table.previous()?),
            point,
        ))
    }

    fn place(&mut self, point: Point) -> Event {
        let played = Move { stone: self.table.position().to_move(), action: Action::Place(point) };
        self.table.play(played);
        Event::Tried(played)
    }
}

impl Session {
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub(super) fn practise(&mut self, exercise: Option<(Source, Exercise)>) -> Vec<Event> {
        self.practice = exercise.map(|(source, exercise)| Practice::new(exercise, source));
        vec![Event::Coached]
    }

    /// The next puzzle or mistake. Skipping a puzzle counts as not having solved it.
    pub(super) fn next_exercise(&mut self) -> Vec<Event> {
        let mut events = self.record_try(false);
        let next = match self.practice.as_ref().map(|practice| practice.source) {
            Some(Source::Review(index)) => {
                self.mistake_to_retry_after(index).and_then(|index| self.mistake_exercise(index))
            }
            _ => self.progress.next().map(|(choice, exercise)| (Source::Puzzles(choice), exercise)),
        };
        events.extend(self.practise(next));
        events
    }

    pub(super) fn retry(&mut self) -> Vec<Event> {
        if let Some(old) = self.practice.take() {
            self.practice = Some(Practice {
                is_recorded: old.is_recorded,
                ..Practice::new(old.exercise, old.source)
            });
        }
        vec![Event::Coached]
    }

    pub(super) fn practice_move(&mut self, action: Action) -> Vec<Event> {
        let (Some(practice), Some(point)) = (&mut self.practice, action.point()) else {
            return Vec::new();
        };
        match (&practice.stage, practice.table.position().check(action)) {
            (Stage::Judging(_), _) => Vec::new(),
            // No click is dead: it moves on, or starts again.
            (Stage::Ruled(Ruling::Solved), _) => self.next_exercise(),
            (Stage::Ruled(_), _) => self.retry(),
            (Stage::Trying, Err(illegal)) => vec![Event::Refused(Refusal::Illegal(illegal))],
            (Stage::Trying, Ok(())) => {
                (practice.stage, practice.help) =
                    (Stage::Judging(point), practice.help.min(Help::Idea));
                vec![practice.place(point)]
            }
        }
    }

    /// Each hint gives more away. Once the point itself is shown, the puzzle no longer counts as solved.
    pub(super) fn practice_hint(&mut self) -> Vec<Event> {
        let Some(practice) = &mut self.practice else { return Vec::new() };
        let has_idea = practice.exercise.theme.is_some()
            && !matches!(practice.source, Source::Puzzles(Choice::Lesson(_)));
        practice.help = match practice.help {
            Help::None if has_idea => Help::Idea,
            Help::None | Help::Idea => Help::Area,
            Help::Area | Help::Point => Help::Point,
        };
        let mut events =
            if practice.help == Help::Point { self.record_try(false) } else { Vec::new() };
        events.push(Event::Coached);
        events
    }

    pub(super) fn ruled(&mut self, ruling: Ruling) -> Vec<Event> {
        let Some(practice) = &mut self.practice else { return Vec::new() };
        let line = match &ruling {
            Ruling::GoOn { reply, hint } => {
                (practice.stage, practice.hint) = (Stage::Trying, *hint);
                return vec![practice.place(*reply)];
            }
            Ruling::Solved => Vec::new(),
            Ruling::Refuted(win) => win.line.clone(),
            Ruling::NoWinFound { reply } => vec![*reply],
            Ruling::Worse { line, .. } => line.clone(),
        };
        let (from, is_solved) = (practice.table.position().clone(), ruling == Ruling::Solved);
        practice.stage = Stage::Ruled(ruling);
        self.demonstrate(Explanation { from, line });
        [Event::Coached].into_iter().chain(self.record_try(is_solved)).collect()
    }

    fn record_try(&mut self, is_clean: bool) -> Vec<Event> {
        let Some(practice) = self.practice.as_mut().filter(|practice| !practice.is_recorded) else {
            return Vec::new();
        };
        practice.is_recorded = true;
        // A mistake that is retried straight after its review is still worth meeting again later.
        if matches!(practice.source, Source::Review(_)) {
            return Vec::new();
        }
        self.progress.record(&practice.exercise, is_clean);
        vec![Event::Progressed]
    }
}
