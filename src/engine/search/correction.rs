//! What searches have found the network to get wrong, by the two moves that led to a position.
//!
//! An exchange that the network misjudges comes up all over the tree, and is misjudged alike each time.

use super::drift::Drift;
use super::tuning::{PLY, Tuning};
use crate::engine::board::Board;
use crate::engine::cells::{CELLS, Cell};

const SLOT_BITS: u32 = 13;
/// One blunder of the network's should not outweigh many small errors.
const LARGEST_ERROR: i32 = 256;
const MOST_WEIGHT: i32 = 8;

/// Pairs of moves share the slots by a hash.
pub struct Corrections(Box<[Drift; 1 << SLOT_BITS]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Corrections {
    /// What to add to the network's value.
    pub fn of(&self, board: &Board, tuning: &Tuning) -> i32 {
        self.0[slot(board)].scaled(tuning.most_correction)
    }

    /// Takes in that a search of `depth` found the position better than its estimate by `error`.
    pub fn record(&mut self, board: &Board, error: i32, depth: i32) {
        let weight = (depth / PLY + 1).min(MOST_WEIGHT);
        self.0[slot(board)].push(error.clamp(-LARGEST_ERROR, LARGEST_ERROR) * weight / 3);
    }
}

/// The root's last move is not known, so its children share slots with those of earlier roots.
fn slot(board: &Board) -> usize {
    let [last, earlier] =
        board.last_moves().map(|cell| usize::from(cell.unwrap_or(Cell::BEYOND).0));
    let key = (last * CELLS + earlier) * 2 + board.to_move() as usize;
    ((key as u32).wrapping_mul(0x9E37_79B9) >> (u32::BITS - SLOT_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{BoardSize, Position, Rule};

    fn after(cells: &[u16]) -> Board {
        let mut board = Board::new(&Position::new(Rule::Freestyle, BoardSize::default()));
        cells.iter().for_each(|&cell| board.play(Cell(cell)));
        board
    }

    #[test]
    fn an_error_is_remembered_wherever_its_two_moves_come_last_and_stays_in_bounds() {
        let (mut corrections, tuning) = (Corrections::default(), Tuning::BUILT_IN);
        for sign in [1, -1] {
            (0..200).for_each(|_| corrections.record(&after(&[1, 2]), sign * 30_000, 60 * PLY));
            let correction = |cells| corrections.of(&after(cells), &tuning);
            assert_eq!(correction(&[5, 6, 1, 2]), sign * tuning.most_correction);
            for others in [&[2, 1][..], &[5, 1, 2], &[1, 2, 5, 6]] {
                assert_eq!(corrections.of(&after(others), &tuning), 0);
            }
        }
    }
}
