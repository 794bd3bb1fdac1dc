//! The network's values, kept for positions that come up again. Each iteration of a search
//! revisits the last one's positions, and each move's search many of the move before.
//!
//! Priors are not kept: only a fifth recur, and their children then cost more to catch up with.

use crate::engine::board::Board;
use crate::engine::eval::Evaluator;

const SLOTS: usize = 1 << 16;

/// Each value is in the low sixteen bits of its position's key.
pub struct Recall(Box<[u64; SLOTS]>);

impl Default for Recall {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Recall {
    /// As the evaluator gives it, which must have the same network each time.
    pub fn value(&mut self, evaluator: &mut Evaluator, board: &Board) -> i32 {
        let (check, slot) = (board.key() >> 16, &mut self.0[board.key() as usize % SLOTS]);
        if *slot >> 16 != check {
            *slot = check << 16 | u64::from(evaluator.value(board) as u16);
        }
        (*slot as i16).into()
    }

    /// The memory that holds a position's value, if any does.
    pub fn memory_of(&self, key: u64) -> &u64 {
        &self.0[key as usize % SLOTS]
    }
}
