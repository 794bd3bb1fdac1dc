//! An exercise on the board, and what each command does to it.

use super::plan::Source;
use crate::coach::{Exercise, Explanation, Goal, Lesson, Part, Progress, Ruling, Topic, Win};
use crate::document::{Line, Tree};
use crate::game::{Game, NodeId, Point, Position};
use crate::session::command::{BoardCommand, LearnCommand};
use crate::session::event::Event;
use crate::session::help::Help;
use crate::session::job::Job;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// A lesson's example plays itself out.
    Watching,
    /// The coach is finding out what there is to do, or has found nothing.
    Posing,
    Pointless,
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
    /// A right move from where the solver was last to move.
    pub hint: Option<Point>,
    pub line: Line,
    /// The stones that a review's question was about.
    pub stones: Vec<Point>,
    /// Once it is solved: the win that was played, or stopped.
    pub why: Option<Win>,
    /// Whether the first try was clean. Only that one counts towards progress.
    pub first_try: Option<bool>,
    /// It was the last of its lesson's positions to be solved.
    pub ends_lesson: bool,
    pub(in crate::session) help: Help,
    /// Nothing is left to solve, and the mode ends.
    pub(in crate::session) is_over: bool,
}

impl Practice {
    pub(in crate::session) fn new(exercise: Exercise, source: Source) -> Self {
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
            stones: Vec::new(),
            why: None,
            first_try: None,
            ends_lesson: false,
            help: Help::None,
            is_over: false,
        }
    }

    pub fn lesson(&self) -> Option<(&'static Lesson, &'static Part)> {
        let Source::Lesson { index, part } = self.source else { return None };
        let lesson = Lesson::all().get(index)?;
        Some((lesson, lesson.parts.get(part)?))
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Ruled(Ruling::Solved)
    }

    /// Both sides' moves so far.
    pub fn moves(&self) -> Vec<Point> {
        self.line.history().iter().filter_map(|turn| turn.played.action.point()).collect()
    }

    /// The position after some of them.
    pub fn position_after(&self, moves: &[Point]) -> Position {
        moves.iter().fold(self.exercise.position.clone(), |position, &point| position.after(point))
    }

    /// A streak has no hints, and no way past a puzzle, until it has ended.
    fn is_at_stake(&self) -> bool {
        matches!(self.source, Source::Streak(_)) && self.first_try.is_none()
    }

    fn has_begun(&self) -> bool {
        !matches!(self.stage, Stage::Watching | Stage::Posing | Stage::Pointless)
    }

    pub(in crate::session) fn allows_on_board(&self, command: BoardCommand) -> bool {
        match command {
            BoardCommand::Act(action) => action.point().is_some(),
            BoardCommand::Undo => self.allows(LearnCommand::Retry),
            BoardCommand::Hint => self.stage == Stage::Trying && !self.is_at_stake(),
            BoardCommand::Go(_) | BoardCommand::Redo | BoardCommand::FindWin => false,
        }
    }

    pub(in crate::session) fn on_board(
        &mut self,
        command: BoardCommand,
        progress: &mut Progress,
    ) -> Vec<Event> {
        match command {
            BoardCommand::Act(action) => {
                action.point().map(|it| self.click(it, progress)).unwrap_or_default()
            }
            BoardCommand::Undo => self.obey(LearnCommand::Retry, progress),
            BoardCommand::Hint => self.give_clue(progress),
            BoardCommand::Go(_) | BoardCommand::Redo | BoardCommand::FindWin => Vec::new(),
        }
    }

    pub(in crate::session) fn allows(&self, command: LearnCommand) -> bool {
        match command {
            LearnCommand::Next => !self.is_at_stake(),
            // A move that is being judged cannot be taken back before it counts.
            LearnCommand::Retry => self.has_begun() && !matches!(self.stage, Stage::Judging(_)),
            LearnCommand::ShowWhy => self.explanation().is_some(),
        }
    }

    pub(in crate::session) fn obey(
        &mut self,
        command: LearnCommand,
        progress: &mut Progress,
    ) -> Vec<Event> {
        match command {
            LearnCommand::Retry => {
                let (stones, first_try) = (std::mem::take(&mut self.stones), self.first_try);
                *self = Self {
                    stones,
                    first_try,
                    ..Self::new(self.exercise.clone(), self.source.clone())
                };
            }
            LearnCommand::Next => {
                // Skipping a puzzle counts as not having solved it.
                self.count_try(false, progress);
                match self.next(progress) {
                    Some(next) => *self = next,
                    None => self.is_over = true,
                }
            }
            LearnCommand::ShowWhy => self.show_why(),
        }
        vec![Event::Coached]
    }

    pub(super) fn show_why(&mut self) {
        self.help = self.explanation().map_or(Help::None, Help::showing);
    }

    /// The example, the win as it was played, or the threat that was stopped.
    fn explanation(&self) -> Option<Explanation> {
        let from = self.exercise.position.clone();
        match (&self.stage, self.exercise.goal) {
            (Stage::Watching, _) => self.lesson().map(|(_, part)| part.example()),
            (Stage::Ruled(Ruling::Solved), Goal::Win) => {
                Some(Explanation { topic: Topic::Solution, from, line: self.moves() })
            }
            (Stage::Ruled(Ruling::Solved), _) => {
                self.why.as_ref().map(|win| Explanation::of_threat(&from, win))
            }
            _ => None,
        }
    }

    pub(in crate::session) fn job(&self) -> Option<Job> {
        if self.stage == Stage::Posing {
            return Some(Job::Pose(self.exercise.position.clone()));
        }
        let Stage::Judging(point) = self.stage else { return None };
        let before = self.line.game().position(self.line.previous()?);
        Some(Job::Rule(self.exercise.clone(), before, point))
    }

    pub(in crate::session) fn posed(&mut self, exercise: Option<Exercise>) -> Vec<Event> {
        match exercise {
            Some(exercise) => *self = Self::new(exercise, self.source.clone()),
            None => self.stage = Stage::Pointless,
        }
        vec![Event::Coached]
    }

    /// Each hint gives more away. Once the point itself is shown, a puzzle no longer counts as solved.
    fn give_clue(&mut self, progress: &mut Progress) -> Vec<Event> {
        let has_idea = self.exercise.theme.is_some() && self.lesson().is_none();
        self.clue = match self.clue {
            Clue::None if has_idea => Clue::Idea,
            Clue::None | Clue::Idea => Clue::Area,
            Clue::Area | Clue::Point => Clue::Point,
        };
        if self.clue == Clue::Point {
            self.count_try(false, progress);
        }
        vec![Event::Coached]
    }
}
