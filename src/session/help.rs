//! The help that was asked for last: a hint, Find a Win, a warning, or a line that plays itself out.

use super::event::Event;
use super::job::{Job, Question};
use crate::coach::{Explanation, Win};
use crate::document::Line;
use crate::game::{Action, Move, Point, Position};

/// A line that is played out on the board without entering the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Demo {
    explanation: Explanation,
    shown: usize,
}

impl Demo {
    /// The position so far, and the moves that made it.
    pub fn view(&self) -> (Position, &[Point]) {
        let moves = &self.explanation.line[..self.shown];
        let from = self.explanation.from.clone();
        (moves.iter().fold(from, |position, &point| position.after(point)), moves)
    }

    pub fn is_running(&self) -> bool {
        self.shown < self.explanation.line.len()
    }
}

/// It ends with the player's next command, or the next move.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Help {
    #[default]
    None,
    SeekingHint,
    Hint(Point),
    SeekingWin,
    /// Whether the move on this point of this position loses.
    Checking(Position, Point),
    Demo(Demo),
}

impl Help {
    pub(super) fn showing(explanation: Explanation) -> Self {
        match explanation.line.is_empty() {
            true => Self::None,
            false => Self::Demo(Demo { explanation, shown: 0 }),
        }
    }

    pub fn demo(&self) -> Option<&Demo> {
        match self {
            Self::Demo(demo) => Some(demo),
            Self::None
            | Self::SeekingHint
            | Self::Hint(_)
            | Self::SeekingWin
            | Self::Checking(..) => None,
        }
    }

    pub(super) fn job(&self, line: &Line) -> Option<Job> {
        match self {
            Self::SeekingHint => Some(Job::Hint(Question::quick(line))),
            Self::SeekingWin => Some(Job::FindWin(line.position().clone())),
            Self::Checking(position, point) => Some(Job::Check(position.clone(), *point)),
            Self::None | Self::Hint(_) | Self::Demo(_) => None,
        }
    }

    pub(super) fn found_hint(&mut self, point: Option<Point>) -> Vec<Event> {
        *self = point.map_or(Self::None, Self::Hint);
        point.map(Event::Hinted).into_iter().collect()
    }

    pub(super) fn found_win(&mut self, from: Position, win: Option<Win>) -> Vec<Event> {
        let line = win.as_ref().map(|win| win.line.clone()).unwrap_or_default();
        *self = Self::showing(Explanation { from, line });
        vec![Event::WinSought(win)]
    }

    /// Plays the next stone of the line that is being shown.
    pub(super) fn advance(&mut self) -> Option<Event> {
        let Self::Demo(demo) = self else { return None };
        let (stone, &point) = (demo.view().0.to_move(), demo.explanation.line.get(demo.shown)?);
        demo.shown += 1;
        Some(Event::Shown(Move { stone, action: Action::Place(point) }))
    }
}
