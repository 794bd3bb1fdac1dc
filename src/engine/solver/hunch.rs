//! The network's guess at how much work a proof will take. It sets the order, and never a result.

use crate::engine::board::Board;
use crate::engine::cells::{Cell, CellSet};
use crate::engine::eval::{Evaluator, Ranked, Ranking};
use crate::engine::threat::Threat;

/// Guesses are summed as logarithms, of which this much doubles the work.
const DOUBLING: i32 = 4096;
/// An attacker with this value and the likeliest move has the usual work left.
const PROMISING_VALUE: i32 = 600;

/// For each of `moves`, the work left to prove the attacker's win after it.
pub fn work_after(
    evaluator: &mut Evaluator,
    board: &Board,
    moves: CellSet,
    is_attack: bool,
) -> impl Iterator<Item = (Cell, u32)> {
    let value = evaluator.value(board) * if is_attack { 1 } else { -1 };
    let mut ranking = Ranking::new();
    evaluator.rank(board, moves, &mut ranking);
    let likeliest = Ranked::HIGHEST.next_in(&ranking).map_or(0, Ranked::prior);
    let doubt = 11 * (PROMISING_VALUE - value).max(-PROMISING_VALUE);
    ranking.into_iter().map(move |ranked| {
        let (cell, surprise) = (ranked.cell(), likeliest - ranked.prior());
        // An unlikely attack is hard to prove, and an unlikely defence is soon refuted.
        let for_move = match board.threat(cell, board.to_move()) {
            _ if !is_attack => -16 * surprise - DOUBLING,
            Threat::Quiet => 48 * surprise + DOUBLING,
            Threat::Four => 48 * surprise + DOUBLING / 4,
            _ => 48 * surprise,
        };
        (cell, work(doubt + for_move))
    })
}

/// From 2 to 512, and 16 for nought: with a wider range, a win that the network misjudges waits too
/// long. Integers keep it the same on every CPU.
fn work(logarithm: i32) -> u32 {
    let logarithm = (logarithm + 4 * DOUBLING).clamp(DOUBLING, 9 * DOUBLING);
    (((DOUBLING + logarithm % DOUBLING) << (logarithm / DOUBLING)) / DOUBLING) as u32
}
