//! The engine: a search, a threat solver and strengths to play at. `docs/engine.md` has the design.

mod accumulator;
mod board;
pub(crate) mod book;
mod cells;
mod curve;
mod eval;
mod layout;
mod level;
mod limits;
mod lines;
mod network;
mod opener;
mod openings;
mod pattern;
pub(crate) mod rating;
mod repertoire;
mod score;
mod search;
mod solver;
mod strength;
mod style;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(any(test, feature = "train"))]
pub(crate) mod training;

pub use level::Level;
pub use limits::{Cancel, Limits};
pub use score::Score;
pub use search::{Analysis, Engine, Line};
pub use solver::{Mode, Solution, Solver, Verdict};
pub use strength::Rating;

pub(crate) use curve::Curve;
pub(crate) use limits::{most_time_for_move, time_for_move};
pub(crate) use opener::Opener;
pub(crate) use openings::balanced_opening;
pub(crate) use search::{DEFAULT_MEMORY, MAX_THREADS, Query};

use std::sync::LazyLock;

use crate::game::{BoardSize, Position, Rule};

/// Builds the lookup tables for `rule`, which the first search would otherwise spend its time on.
pub(crate) fn warm_up(rule: Rule, size: BoardSize) {
    eval::Evaluator::new(&network::BUILT_IN, &board::Board::new(&Position::new(rule, size)));
}

/// Tells the built-in network from every other.
pub(crate) fn network_name() -> &'static str {
    static NAME: LazyLock<String> = LazyLock::new(|| {
        format!("{:08x}", xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&network::BUILT_IN)) as u32)
    });
    &NAME
}

pub(crate) fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
