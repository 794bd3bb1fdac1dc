//! How good a position is and how promising its moves look, by the network, move by move.

use arrayvec::ArrayVec;

use super::board::Board;
use super::cells::{CELLS, Cell, CellSet};
use super::network::features::{CLASS_OF, CLASSES, Spacings};
use super::network::lanes::{Job, Lanes, Row};
use super::network::{self, Head, Network, Views};
use super::score::MAX_ESTIMATE;
use super::threat::{Shape, Shapes};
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

/// What is known of the position at one ply.
#[derive(Clone, Copy, Default)]
struct Outlook {
    /// Black's and White's views, summed over the board.
    totals: Views,
    summary: Row,
    key: u64,
    /// Once this is known, so is the summary.
    value: Option<i32>,
}

/// The rows for Black's shapes and White's.
#[derive(Clone, Copy)]
struct Eyes {
    rows: [&'static [Views; CLASSES]; 2],
    classes: &'static [u16; Shape::COUNT],
}

impl Eyes {
    #[inline(always)]
    fn views(self, lanes: impl Lanes, shapes: Shapes) -> Views {
        network::views(lanes, self.row(shapes, Stone::Black), self.row(shapes, Stone::White))
    }

    #[inline(always)]
    fn row(self, shapes: Shapes, stone: Stone) -> &'static Views {
        &self.rows[stone as usize][usize::from(self.classes[usize::from(shapes.of(stone).0)])]
    }
}

/// Follows one board. It catches up from the board's log of changes only when asked, so the
/// moves of a forcing line cost it nothing.
pub struct Evaluator {
    eyes: Eyes,
    /// For Black to move, and for White.
    heads: [&'static Head; 2],
    spacings: Spacings,
    /// One for each ply, valid where its key is the board's.
    outlooks: Vec<Outlook>,
}

impl Evaluator {
    /// For a board on which no move has been made yet.
    pub fn new(network: &'static Network, board: &Board) -> Self {
        let rule = board.rule();
        let rows = Stone::BOTH.map(|stone| &network.shapes[network::role(rule, stone)]);
        let eyes = Eyes { rows, classes: &CLASS_OF };
        let mut outlooks = Vec::with_capacity(2 * board.size().area() + 2);
        let totals = board.unit.run(Survey(eyes, board));
        outlooks.push(Outlook { totals, key: board.key(), ..Outlook::default() });
        let heads = Stone::BOTH.map(|stone| &network.heads[network::head(rule, stone)]);
        Self { eyes, heads, spacings: Spacings::new(board.size()), outlooks }
    }

    /// The position's value for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        let known = self.outlooks.get(board.ply()).filter(|outlook| outlook.key == board.key());
        known
            .and_then(|outlook| outlook.value)
            .unwrap_or_else(|| board.unit.run(Judge(self, board)))
    }

    /// Adds `moves` to `ranking`, each with its prior for the side to move.
    pub fn rank(&mut self, board: &Board, moves: CellSet, ranking: &mut Ranking) {
        self.value(board);
        board.unit.run(Rank { evaluator: self, board, moves, ranking });
    }

    /// `moves`, the most promising first.
    pub fn ranking(&mut self, board: &Board, moves: CellSet) -> Ranking {
        let mut ranking = Ranking::new();
        self.rank(board, moves, &mut ranking);
        ranking.sort_unstable_by(|a, b| b.cmp(a));
        ranking
    }

    #[inline(always)]
    fn catch_up(&mut self, lanes: impl Lanes, board: &Board) {
        if self.outlooks.len() <= board.ply() {
            self.outlooks.resize(board.ply() + 1, Outlook::default());
        }
        let is_known = |&ply: &usize| self.outlooks[ply].key == board.key_at(ply);
        let known = (1..board.ply() + 1).rfind(is_known).unwrap_or(0);
        let [mut black, mut white] = self.outlooks[known].totals;
        for ply in known + 1..board.ply() + 1 {
            for change in board.changes(ply) {
                let old = self.eyes.views(lanes, change.old);
                let new = self.eyes.views(lanes, change.new);
                black = lanes.add(black, lanes.sub(new[0], old[0]));
                white = lanes.add(white, lanes.sub(new[1], old[1]));
            }
            let outlook = &mut self.outlooks[ply];
            (outlook.totals, outlook.key, outlook.value) =
                ([black, white], board.key_at(ply), None);
        }
    }
}

/// From Black's and White's to the mover's and the other's, or back.
#[inline(always)]
fn turned(views: &Views, mover: Stone) -> Views {
    [views[mover as usize], views[mover.opponent() as usize]]
}

/// Sums the views of a whole board.
struct Survey<'a>(Eyes, &'a Board);

impl Job for Survey<'_> {
    type Output = Views;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Views {
        let (Self(eyes, board), mut totals) = (self, Views::default());
        for cell in board.empty() {
            let views = eyes.views(lanes, board.shapes(cell));
            totals = [lanes.add(totals[0], views[0]), lanes.add(totals[1], views[1])];
        }
        totals
    }
}

struct Judge<'a>(&'a mut Evaluator, &'a Board);

impl Job for Judge<'_> {
    type Output = i32;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> i32 {
        let Self(evaluator, board) = self;
        evaluator.catch_up(lanes, board);
        let (head, outlook) =
            (evaluator.heads[board.to_move() as usize], &mut evaluator.outlooks[board.ply()]);
        outlook.summary = head.summary(lanes, turned(&outlook.totals, board.to_move()));
        let value = head.value(lanes, &outlook.summary).clamp(1 - MAX_ESTIMATE, MAX_ESTIMATE - 1);
        *outlook.value.insert(value)
    }
}

struct Rank<'a> {
    evaluator: &'a Evaluator,
    board: &'a Board,
    moves: CellSet,
    ranking: &'a mut Ranking,
}

impl Job for Rank<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { evaluator, board, moves, ranking } = self;
        let (head, [last, earlier]) =
            (evaluator.heads[board.to_move() as usize], board.last_moves());
        let taste = head.taste(lanes, &evaluator.outlooks[board.ply()].summary);
        let (taste, spacings) = (turned(&taste, board.to_move()), &evaluator.spacings);
        for cell in moves {
            let views = evaluator.eyes.views(lanes, board.shapes(cell));
            let spacings = [spacings.between(last, cell), spacings.between(earlier, cell)];
            ranking.push(Ranked::new(cell, head.prior(lanes, &taste, views, spacings)));
        }
    }
}
