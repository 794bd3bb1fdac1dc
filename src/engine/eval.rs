//! How good a position is and how promising its moves look, by the network, move by move.

use arrayvec::ArrayVec;

use super::accumulator::Accumulator;
use super::board::Board;
use super::cells::{CELLS, Cell, CellSet};
use super::network::lanes::{Job, Lanes, Row};
use super::network::layout::{CENTRE, Layout, PLACES};
use super::network::{self, Head, Lookup, MOST_CUE, Network};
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
        let below = ranking.iter().map(|ranked| if *ranked < self { ranked.0 } else { i32::MIN });
        Some(Self(below.fold(i32::MIN, i32::max))).filter(|next| next.0 != i32::MIN)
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

const KNOWN: usize = 1 << 14;

/// Follows one board.
pub struct Evaluator {
    accumulator: Accumulator,
    /// For Black to move, and for White.
    heads: [&'static Head; 2],
    cue_lookup: Lookup<'static>,
    layout: &'static Layout,
    /// By place. Each ranking works out those that it reads, and the border stays blank,
    /// because so are the rows for a cell with no features.
    cues: Box<[Row; PLACES]>,
    /// Values that were worked out before, each in the low sixteen bits of its position's key.
    known: Box<[u64; KNOWN]>,
}

impl Evaluator {
    /// For a board on which no move has been made yet.
    pub fn new(network: &'static Network, board: &Board) -> Self {
        board.unit.run(Begin(network, board))
    }

    /// The position's value for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        let (key, index) = (board.key() >> 16, board.key() as usize % KNOWN);
        if self.known[index] >> 16 != key {
            self.catch_up(board);
            self.known[index] = key << 16 | u64::from(self.accumulator.outlook().value as u16);
        }
        (self.known[index] as i16).into()
    }

    /// Adds `moves` to `ranking`, each with its prior for the side to move.
    pub fn rank(&mut self, board: &Board, moves: CellSet, ranking: &mut Ranking) {
        self.catch_up(board);
        board.unit.run(Rank { evaluator: self, board, moves, ranking });
    }

    /// `moves`, the most promising first.
    pub fn ranking(&mut self, board: &Board, moves: CellSet) -> Ranking {
        let mut ranking = Ranking::new();
        self.rank(board, moves, &mut ranking);
        ranking.sort_unstable_by(|a, b| b.cmp(a));
        ranking
    }

    fn catch_up(&mut self, board: &Board) {
        if !self.accumulator.rewind(board) {
            board.unit.run(Advance(self, board));
        }
    }

    /// Completes the accumulator's new outlook.
    #[inline(always)]
    fn judge(&mut self, lanes: impl Lanes, mover: Stone) {
        let (head, outlook) = (self.heads[mover as usize], self.accumulator.outlook());
        outlook.summary = head.trunk.summary(lanes, &outlook.tiles, mover);
        outlook.value =
            head.value.of(lanes, &outlook.summary).clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1);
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
            cue_lookup: network.cues.under(rule),
            layout: Layout::of(board.size()),
            cues: bytemuck::zeroed_box(),
            known: bytemuck::zeroed_box(),
        };
        evaluator.judge(lanes, board.to_move());
        evaluator
    }
}

struct Advance<'a>(&'a mut Evaluator, &'a Board);

impl Job for Advance<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self(evaluator, board) = self;
        evaluator.accumulator.advance(lanes, board);
        evaluator.judge(lanes, board.to_move());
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
        let Evaluator { ref mut accumulator, heads, cue_lookup, layout, ref mut cues, .. } =
            *evaluator;
        let (mover, [last, earlier]) = (board.to_move(), board.last_moves());
        let policy = &heads[mover as usize].policy;
        let weights = policy.weights(lanes, &accumulator.outlook().summary);
        for cell in moves.spread(board.size()) {
            let features = accumulator.features(cell);
            cues[layout.place(cell)] = cue_lookup.embed(lanes, features, mover, MOST_CUE);
        }
        for cell in moves {
            let spacings = [layout.spacing(last, cell), layout.spacing(earlier, cell)];
            let around = cues[layout.place(cell) - CENTRE..].first_chunk();
            let mix = policy.mix(lanes, around.expect("the board has a border"), spacings);
            let views = accumulator.views(cell);
            let evidence = [views[mover as usize], views[mover.opponent() as usize], mix];
            ranking.push(Ranked::new(cell, policy.prior(lanes, &weights, evidence, spacings)));
        }
    }
}
