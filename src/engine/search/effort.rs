//! How much search a move deserves. Integers keep it the same on every CPU.

use super::moves::{Danger, Pick, USUAL_SURPRISE};
use super::tuning::{PLY, Tuning};
use crate::engine::score::MAX_ESTIMATE;
use crate::engine::threat::Threat;

const MOST_SURPRISE: i32 = 400;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// Give an exact value, on the principal line.
    Exact,
    Cut,
    FailLow,
}

impl Expect {
    /// The expectation after a node's first move.
    pub fn next(self) -> Self {
        match self {
            Self::Exact => Self::Exact,
            Self::Cut => Self::FailLow,
            Self::FailLow => Self::Cut,
        }
    }
}

/// What the move loop knows of its position.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub danger: Danger,
    pub expect: Expect,
    /// The surprise of the move that led here.
    pub surprise: i32,
}

impl Node {
    pub fn is_principal(self) -> bool {
        self.expect == Expect::Exact
    }
}

impl Tuning {
    /// The depth that a move uses up: the fewer the choices, the less.
    pub fn cost(&self, danger: Danger) -> i32 {
        match danger {
            Danger::Five => 0,
            Danger::OpenFour => self.answer_cost.max(1),
            Danger::Fork => self.fork_cost.max(1),
            Danger::None => PLY,
        }
    }

    /// How much less deep a move that makes `threat` is searched, until it looks good.
    pub fn reduction(&self, node: Node, pick: Pick, threat: Threat) -> i32 {
        if pick.rank == 0 || node.depth <= PLY {
            return 0;
        }
        let deep = self.deep_surprise_reduction * pick.surprise / 4
            + self.deep_rank_reduction * 8 * half_octaves(pick.rank + 1);
        let late =
            (self.surprise_reduction * pick.surprise + deep * half_octaves(node.depth / 8)) / 512;
        let for_node = match node.expect {
            Expect::Exact => self.principal_relief,
            Expect::Cut => -self.cut_reduction,
            Expect::FailLow => 0,
        };
        let for_move = match threat {
            Threat::Four | Threat::FourThree => self.four_relief,
            _ if node.danger.is_forcing() => self.answer_relief,
            Threat::Quiet => 0,
            _ => self.three_relief,
        };
        let for_reply =
            self.reply_relief * (node.surprise.min(MOST_SURPRISE) - USUAL_SURPRISE) / 256;
        (late - self.base_relief - for_node - for_move - for_reply).max(0)
    }

    /// Whether a move and all after it may go untried, when the best so far is worth `best`.
    pub fn is_too_late(&self, node: Node, pick: Pick, best: i32) -> bool {
        let is_desperate = best <= -MAX_ESTIMATE;
        if pick.rank == 0 || (is_desperate && node.danger.is_forcing()) {
            return false;
        }
        let depth = node.depth.max(0)
            + if node.is_principal() { self.principal_breadth } else { 0 }
            + if is_desperate { self.desperate_breadth } else { 0 };
        pick.rank >= self.breadth_base + depth * self.breadth_slope / (4 * PLY)
            || pick.surprise > self.surprise_base + depth * self.surprise_slope / PLY
    }
}

/// Twice the logarithm to base two.
fn half_octaves(number: i32) -> i32 {
    (number.max(1) * number.max(1)).ilog2() as i32
}
