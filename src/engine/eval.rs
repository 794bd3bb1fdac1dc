//! How good a position is and how promising its moves look, by the network, move by move.

use arrayvec::ArrayVec;

use super::accumulator::Accumulator;
use super::board::Board;
use super::cells::{CELLS, Cell, CellSet};
use super::layout::Layout;
use super::network::head::Head;
use super::network::lanes::{Job, Lanes};
use super::network::{self, Network};
use super::score::MAX_ESTIMATE;
use crate::game::Stone;

/// A move and its prior in one number, so that the plain maximum is the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub const HIGHEST: Self = Self(i32::MAX);

    /// The best of the `ranking` that is worse than this. It needs no branch, unlike a sort.
    #[inline(always)]
    pub fn next_in(self, ranking: &[Self]) -> Option<Self> {
        let below = |ranked: Self| if ranked < self { ranked.0 } else { i32::MIN };
        // The last sixteen overlap the others, which leaves no odd ones to be taken singly.
        let best = match ranking.last_chunk::<16>() {
            Some(last) => {
                let mut bests = last.map(below);
                for chunk in ranking.as_chunks::<16>().0 {
                    bests = std::array::from_fn(|lane| bests[lane].max(below(chunk[lane])));
                    // This keeps the compiler from vectorising across the chunks instead.
                    std::hint::black_box(());
                }
                bests.into_iter().fold(i32::MIN, i32::max)
            }
            None => ranking.iter().copied().map(below).fold(i32::MIN, i32::max),
        };
        Some(Self(best)).filter(|next| next.0 != i32::MIN)
    }

    #[inline]
    pub fn new(cell: Cell, prior: i32) -> Self {
        Self(prior * CELLS as i32 + i32::from(cell.0))
    }

    pub fn cell(self) -> Cell {
        Cell((self.0 & (CELLS as i32 - 1)) as u16)
    }

    pub fn prior(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }
}

pub type Ranking = ArrayVec<Ranked, CELLS>;

/// Follows one board.
pub struct Evaluator {
    accumulator: Accumulator,
    /// For Black to move, and for White.
    heads: [&'static Head; 2],
    layout: &'static Layout,
}

impl Evaluator {
    /// For a board on which no move has been made yet.
    pub fn new(network: &'static Network, board: &Board) -> Self {
        board.unit.run(Begin(network, board))
    }

    /// The position's value for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        board.unit.run(Judge(self, board))
    }

    /// Adds `moves` to `ranking`, each with its prior for the side to move.
    pub fn rank(&mut self, board: &Board, moves: CellSet, ranking: &mut Ranking) {
        if !self.accumulator.is_at(board) {
            self.value(board);
        }
        board.unit.run(Rank { evaluator: self, board, moves, ranking });
    }

    /// `moves`, the most promising first.
    pub fn ranking(&mut self, board: &Board, moves: CellSet) -> Ranking {
        let mut ranking = Ranking::new();
        self.rank(board, moves, &mut ranking);
        ranking.sort_unstable_by(|a, b| b.cmp(a));
        ranking
    }

    /// Completes the accumulator's new outlook.
    #[inline(always)]
    fn sum_up(&mut self, lanes: impl Lanes, mover: Stone) {
        let (head, outlook) = (self.heads[mover as usize], self.accumulator.outlook());
        head.trunk.sum_up(lanes, &outlook.tiles, mover, &mut outlook.summary);
    }
}

struct Begin<'a>(&'static Network, &'a Board);

impl Job for Begin<'_> {
    type Output = Evaluator;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Evaluator {
        let Self(network, board) = self;
        let rule = board.rule();
        let mut evaluator = Evaluator {
            accumulator: Accumulator::new(lanes, network, board),
            heads: Stone::BOTH.map(|stone| &network.heads[network::head(rule, stone)]),
            layout: Layout::of(board.size()),
        };
        evaluator.sum_up(lanes, board.to_move());
        evaluator
    }
}

/// Catches up with the board, and gives its value.
struct Judge<'a>(&'a mut Evaluator, &'a Board);

impl Job for Judge<'_> {
    type Output = i32;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> i32 {
        let Self(evaluator, board) = self;
        if !evaluator.accumulator.rewind(board) {
            evaluator.accumulator.advance(lanes, board);
            evaluator.sum_up(lanes, board.to_move());
        }
        let head = evaluator.heads[board.to_move() as usize];
        let value = head.value.of(lanes, &evaluator.accumulator.summary().whole);
        value.clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1)
    }
}

struct Rank<'a> {
    evaluator: &'a mut Evaluator,
    board: &'a Board,
    moves: CellSet,
    ranking: &'a mut Ranking,
}

impl Job for Rank<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { evaluator, board, moves, ranking } = self;
        let Evaluator { ref accumulator, heads, layout, .. } = *evaluator;
        let (mover, [last, earlier]) = (board.to_move(), board.last_moves());
        let policy = &heads[mover as usize].policy;
        let weights = policy.weights(lanes, &accumulator.summary().whole);
        let contexts = policy.contexts(lanes, &accumulator.summary().parts);
        let side = mover as usize;
        for cell in moves {
            let spacings = [layout.spacing(last, cell), layout.spacing(earlier, cell)];
            let [sides, corners] = &layout.rings[cell];
            let views = accumulator.views(cell);
            let rings = [
                views[side],
                accumulator.ring_sum(lanes, sides, mover),
                accumulator.ring_sum(lanes, corners, mover),
            ];
            let mix = policy.mix(lanes, rings, contexts[layout.tile(cell)], spacings);
            let evidence = [views[side], views[1 - side], mix];
            ranking.push(Ranked::new(cell, policy.prior(lanes, &weights, evidence, spacings)));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn taking_the_next_move_each_time_sorts_them(
            priors in prop::collection::vec(-9..9, 0..50)
        ) {
            let ranked = |(cell, prior)| Ranked::new(Cell(cell), prior);
            let mut ranking: Vec<Ranked> = (0..).zip(priors).map(ranked).collect();
            let next = |last: &Ranked| last.next_in(&ranking);
            let taken: Vec<Ranked> = std::iter::successors(next(&Ranked::HIGHEST), next).collect();
            ranking.sort_by(|a, b| b.cmp(a));
            prop_assert_eq!(taken, ranking);
        }
    }
}
