//! Solving an exercise: a puzzle, or a second go at a mistake.

use super::command::{BoardCommand, LearnCommand};
use super::event::{Event, Refusal};
use super::help::Help;
use super::job::Job;
use crate::coach::{Choice, Exercise, Explanation, Progress, Ruling, Topic};
use crate::document::{Line, Tree};
use crate::game::{Action, Game, Move, NodeId, Point};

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
pub enum Clue {
    None,
    Idea,
    Area,
    Point,
}

#[derive(Debug)]
pub struct Practice {
    pub exercise: Exercise,
    pub source: Source,
    pub stage: Stage,
    pub clue: Clue,
    /// A right move from the position on the board.
    pub hint: Option<Point>,
    pub line: Line,
    pub(super) help: Help,
    /// Only the first try counts towards progress.
    is_recorded: bool,
    /// Nothing is left to solve, and the mode ends.
    pub(super) is_over: bool,
}

impl Practice {
    pub(super) fn of_puzzles(progress: &Progress) -> Option<Self> {
        progress.next().map(|(choice, exercise)| Self::new(exercise, Source::Puzzles(choice)))
    }

    pub(super) fn new(exercise: Exercise, source: Source) -> Self {
        let position = &exercise.position;
        let mut game = Game::new(position.rule(), position.size());
        let notes = game.notes_mut(NodeId::ROOT);
        notes.setup =
            position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
        notes.to_move = Some(position.to_move());
        Self {
            hint: Some(exercise.solution),
            exercise,
            source,
            stage: Stage::Trying,
            clue: Clue::None,
            line: Line::new(Tree::new(game)),
            help: Help::None,
            is_recorded: false,
            is_over: false,
        }
    }

    pub(super) fn allows_on_board(&self, command: BoardCommand) -> bool {
        match command {
            BoardCommand::Act(action) => action.point().is_some(),
            BoardCommand::Undo => true,
            BoardCommand::Hint => self.stage == Stage::Trying,
            BoardCommand::Go(_) | BoardCommand::Redo | BoardCommand::FindWin => false,
        }
    }

    pub(super) fn on_board(
        &mut self,
        command: BoardCommand,
        progress: &mut Progress,
    ) -> Vec<Event> {
        match command {
            BoardCommand::Act(action) => self.act(action, progress),
            BoardCommand::Undo => self.obey(LearnCommand::Retry, progress),
            BoardCommand::Hint => self.give_clue(progress),
            BoardCommand::Go(_) | BoardCommand::Redo | BoardCommand::FindWin => Vec::new(),
        }
    }

    pub(super) fn obey(&mut self, command: LearnCommand, progress: &mut Progress) -> Vec<Event> {
        let next = match command {
            LearnCommand::Retry => {
                let afresh = Self::new(self.exercise.clone(), self.source);
                Some(Self { is_recorded: self.is_recorded, ..afresh })
            }
            LearnCommand::Next => {
                // Skipping a puzzle counts as not having solved it.
                self.record_try(false, progress);
                match self.source {
                    Source::Review(_) => None,
                    Source::Puzzles(_) => Self::of_puzzles(progress),
                }
            }
        };
        match next {
            Some(next) => *self = next,
            None => self.is_over = true,
        }
        vec![Event::Coached]
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Stage::Judging(point) = self.stage else { return None };
        let before = self.line.game().position(self.line.previous()?);
        Some(Job::Rule(self.exercise.clone(), before, point))
    }

    pub(super) fn ruled(&mut self, ruling: Ruling, progress: &mut Progress) -> Vec<Event> {
        let line = match &ruling {
            Ruling::GoOn { reply, hint } => {
                (self.stage, self.hint) = (Stage::Trying, *hint);
                return vec![self.place(*reply)];
            }
            Ruling::Solved => Vec::new(),
            Ruling::Refuted(win) => win.line.clone(),
            Ruling::NoWinFound { reply } => vec![*reply],
            Ruling::Worse { line, .. } => line.clone(),
        };
        self.help = Help::showing(Explanation {
            topic: Topic::Reply,
            from: self.line.position().clone(),
            line,
        });
        self.record_try(ruling == Ruling::Solved, progress);
        self.stage = Stage::Ruled(ruling);
        vec![Event::Coached]
    }

    fn act(&mut self, action: Action, progress: &mut Progress) -> Vec<Event> {
        let Some(point) = action.point() else { return Vec::new() };
        match (&self.stage, self.line.position().check(action)) {
            (Stage::Judging(_), _) => Vec::new(),
            // No click is dead: it moves on, or starts again.
            (Stage::Ruled(Ruling::Solved), _) => self.obey(LearnCommand::Next, progress),
            (Stage::Ruled(_), _) => self.obey(LearnCommand::Retry, progress),
            (Stage::Trying, Err(illegal)) => vec![Event::Refused(Refusal::Illegal(illegal))],
            (Stage::Trying, Ok(())) => {
                (self.stage, self.clue) = (Stage::Judging(point), self.clue.min(Clue::Idea));
                vec![self.place(point)]
            }
        }
    }

    fn place(&mut self, point: Point) -> Event {
        let played = Move { stone: self.line.position().to_move(), action: Action::Place(point) };
        self.line.play(played);
        Event::Tried(played)
    }

    /// Each hint gives more away. Once the point itself is shown, the puzzle no longer counts as solved.
    fn give_clue(&mut self, progress: &mut Progress) -> Vec<Event> {
        let has_idea = self.exercise.theme.is_some()
            && !matches!(self.source, Source::Puzzles(Choice::Lesson(_)));
        self.clue = match self.clue {
            Clue::None if has_idea => Clue::Idea,
            Clue::None | Clue::Idea => Clue::Area,
            Clue::Area | Clue::Point => Clue::Point,
        };
        if self.clue == Clue::Point {
            self.record_try(false, progress);
        }
        vec![Event::Coached]
    }

    fn record_try(&mut self, is_clean: bool, progress: &mut Progress) {
        // A mistake that is retried straight after its review is still worth meeting again later.
        let counts = matches!(self.source, Source::Puzzles(_));
        if !std::mem::replace(&mut self.is_recorded, true) && counts {
            progress.record(&self.exercise, is_clean);
        }
    }
}
