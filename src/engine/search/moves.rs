//! Which moves a position calls for, and the order to try them in.

use arrayvec::ArrayVec;

use crate::engine::board::Board;
use crate::engine::cells::{CELLS, Cell, CellSet, PerCell};
use crate::engine::eval::Evaluator;
use crate::engine::threat::Threat;

const HISTORY_LIMIT: i32 = 4096;
/// History counts for about as much as an open three at its limit.
const HISTORY_DIVISOR: i32 = 64;
const REFUTATION_BONUS: i32 = 60;

/// What the opponent is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    /// A four-three or a double-three, which may well be stopped in many ways.
    Fork,
    OpenFour,
    Five,
}

impl Danger {
    pub fn of(board: &mut Board) -> Self {
        let opponent = board.to_move().opponent();
        let threats = board.threats(opponent);
        if threats.has(Threat::Five) {
            Self::Five
        } else if board.legal_attack(opponent, Threat::OpenFour).is_some() {
            Self::OpenFour
        } else if threats.has(Threat::FourThree) {
            Self::Fork
        } else {
            Self::None
        }
    }

    /// Whether [`Danger::moves`] leaves out only moves that certainly lose.
    pub fn is_forcing(self) -> bool {
        matches!(self, Self::OpenFour | Self::Five)
    }

    pub fn moves(self, board: &mut Board) -> CellSet {
        let moves = match self {
            Self::Five => board.defences(Threat::Five),
            Self::OpenFour => {
                board.defences(Threat::OpenFour) | board.attacks(board.to_move(), Threat::Four)
            }
            Self::Fork | Self::None => board.candidates(),
        };
        board.legal(moves)
    }
}

/// What has caused cut-offs so far.
#[derive(Default)]
pub struct History {
    scores: [PerCell<i16>; 2],
    /// For each side, the move that last refuted each move of the other.
    refutations: [PerCell<Option<Cell>>; 2],
}

impl History {
    /// Rewards the move that cut off, and marks down those tried before it.
    pub fn record(&mut self, board: &Board, best: Cell, tried: CellSet, plies: i32) {
        let (side, bonus) =
            (board.to_move() as usize, (24 * plies * plies + 32).min(HISTORY_LIMIT / 4));
        for cell in tried {
            let (score, change) =
                (&mut self.scores[side][cell], if cell == best { bonus } else { -bonus / 2 });
            *score += (change - i32::from(*score) * change.abs() / HISTORY_LIMIT) as i16;
        }
        if let Some(last) = board.last_move() {
            self.refutations[side][last] = Some(best);
        }
    }
}

/// Hands out moves best first. Most nodes cut off on the table's move, so ranking waits until then.
pub struct Picker {
    first: Option<Cell>,
    unranked: CellSet,
    /// The rank above the cell's bits, so that the plain maximum is the best move.
    ranked: ArrayVec<i32, CELLS>,
}

impl Picker {
    pub fn new(mut moves: CellSet, first: Option<Cell>) -> Self {
        let first = first.filter(|&cell| moves.contains(cell));
        first.into_iter().for_each(|cell| moves.remove(cell));
        Self { first, unranked: moves, ranked: ArrayVec::new() }
    }

    pub fn add(&mut self, moves: CellSet) {
        self.unranked = self.unranked | moves;
    }

    pub fn next(
        &mut self,
        board: &Board,
        evaluator: &Evaluator,
        history: &History,
    ) -> Option<Cell> {
        if self.first.is_some() {
            return self.first.take();
        }
        if self.ranked.is_empty() {
            self.rank(board, evaluator, history);
        }
        let best = self.ranked.iter().copied().max()?;
        let index = self.ranked.iter().position(|&ranked| ranked == best)?;
        self.ranked.swap_remove(index);
        Some(Cell((best & (CELLS as i32 - 1)) as u16))
    }

    fn rank(&mut self, board: &Board, evaluator: &Evaluator, history: &History) {
        let side = board.to_move() as usize;
        let refutation = board.last_move().and_then(|last| history.refutations[side][last]);
        for cell in std::mem::take(&mut self.unranked) {
            let learned = i32::from(history.scores[side][cell]) / HISTORY_DIVISOR
                + REFUTATION_BONUS * i32::from(refutation == Some(cell));
            self.ranked
                .push((evaluator.prior(board, cell) + learned) * CELLS as i32 + i32::from(cell.0));
        }
    }
}
