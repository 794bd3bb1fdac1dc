//! The coach: it grades moves, explains mistakes, and sets and judges exercises.

mod exercise;
mod mine;
mod progress;
mod puzzle;
mod review;
mod summary;
mod tactic;
#[cfg(test)]
mod tests;
mod threats;
mod words;

pub use exercise::{Exercise, Goal, Ruling};
pub use mine::{mine, self_play};
pub use progress::{Choice, Progress};
pub use puzzle::{Puzzle, Theme};
pub use review::{Explanation, Grade, Judgement, Reason, Step};
pub use summary::Summary;
pub use tactic::{Tactic, Win};
pub use threats::threats;

use crate::engine::{Cancel, Engine, Limits, Solver};
use crate::game::{Action, Point, Position};

const MEMORY: usize = 16 << 20;

/// The engine and solver that the coach works with. Its limits are in nodes, so it judges alike on any machine.
pub struct Coach {
    engine: Engine,
    solver: Solver,
    /// For each position of a review.
    pub limits: Limits,
}

impl Default for Coach {
    fn default() -> Self {
        Self {
            engine: Engine::new(MEMORY),
            solver: Solver::strict(),
            limits: Limits::nodes(review::NODES),
        }
    }
}

impl Coach {
    pub fn set_threads(&mut self, threads: usize) {
        self.engine.set_threads(threads);
    }

    pub fn obey(&mut self, cancel: &Cancel) {
        self.limits.cancel = cancel.clone();
    }

    fn within(&self, nodes: u64) -> Limits {
        Limits::nodes(nodes).cancelled_by(&self.limits.cancel)
    }
}

/// The same stones with the other side to move.
fn passed(position: &Position) -> Position {
    Position::from_board(position.rule(), position.board().clone(), position.to_move().opponent())
}

fn legal_points(position: &Position) -> Vec<Point> {
    position
        .board()
        .empty_points()
        .filter(|&point| position.check(Action::Place(point)).is_ok())
        .collect()
}
