//! Which moves a position calls for, and the order to try them in.

use super::drift::Drift;
use super::tuning::Tuning;
use crate::engine::board::Board;
use crate::engine::cells::{Cell, CellSet, PerCell};
use crate::engine::eval::{Ranked, Ranking};
use crate::engine::network::PRIOR_UNIT;
use crate::engine::threat::Threat;

/// Stands in for the surprise of a move that was not ranked.
pub const USUAL_SURPRISE: i32 = 100;

/// What the opponent is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    /// A four-three, which may well be stopped in many ways.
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
    scores: [PerCell<Drift>; 2],
    /// For each side, the move that last refuted each move of the other.
    refutations: [PerCell<Option<Cell>>; 2],
}

impl History {
    /// Rewards the move that cut off, and marks down those tried before it.
    pub fn record(&mut self, board: &Board, best: Cell, tried: CellSet, plies: i32) {
        let (side, bonus) =
            (board.to_move() as usize, (24 * plies * plies + 32).min(Drift::LARGEST_PUSH));
        for cell in tried {
            self.scores[side][cell].push(if cell == best { bonus } else { -bonus / 2 });
        }
        if let Some(last) = board.last_move() {
            self.refutations[side][last] = Some(best);
        }
    }

    /// Adds what was learned in this search to the network's priors.
    pub fn adjust(&self, board: &Board, tuning: &Tuning, ranking: &mut [Ranked]) {
        let side = board.to_move() as usize;
        let refutation = board.last_move().and_then(|last| self.refutations[side][last]);
        for ranked in ranking {
            let cell = ranked.cell();
            let learned = self.scores[side][cell].scaled(tuning.history_weight)
                + tuning.refutation_bonus * i32::from(refutation == Some(cell));
            *ranked = Ranked::new(cell, ranked.prior() + learned);
        }
    }
}

/// The prior that a move would need to be certain. What a move lacks of it is its *surprise*: minus
/// the logarithm of its chance to be the best.
#[inline(always)]
pub fn certainty(ranking: &[Ranked]) -> i32 {
    // Both the power and the logarithm of two are taken as straight between whole numbers.
    const OCTAVE: i32 = PRIOR_UNIT * 693 / 1000;
    const WHOLE: u32 = 16;
    let best = Ranked::HIGHEST.next_in(ranking).map_or(0, Ranked::prior);
    let share = |ranked: &Ranked| {
        let below = ((best - ranked.prior()) * (4096 / OCTAVE)).min((WHOLE as i32) << 12) as u32;
        ((1 << WHOLE) - ((below & 4095) << (WHOLE - 13))) >> (below >> 12)
    };
    let total = ranking.iter().map(share).sum::<u32>().max(1 << WHOLE);
    let octaves = total.ilog2() - WHOLE;
    let rest = (total >> octaves) - (1 << WHOLE);
    best + ((((octaves << WHOLE) + rest) as i32 * OCTAVE) >> WHOLE)
}

/// A move to try.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: Cell,
    /// How many were tried before it.
    pub rank: i32,
    pub surprise: i32,
}

/// Hands out moves best first. Most nodes cut off on the table's move, so ranking waits until then.
pub struct Picker {
    first: Option<Cell>,
    unranked: CellSet,
    ranking: Ranking,
    /// The ranking has been handed out down to here.
    last: Ranked,
    certainty: i32,
    pub tried: CellSet,
    count: i32,
}

impl Picker {
    pub fn new(moves: CellSet, first: Option<Cell>) -> Self {
        let (first, tried) = (first.filter(|&cell| moves.contains(cell)), CellSet::default());
        Self {
            first,
            unranked: moves,
            ranking: Ranking::new(),
            last: Ranked::HIGHEST,
            certainty: 0,
            tried,
            count: 0,
        }
    }

    /// Gives it more moves, once it has run out.
    pub fn refill(&mut self, moves: CellSet) {
        (self.unranked, self.last) = (moves, Ranked::HIGHEST);
        self.ranking.clear();
    }

    /// The next move. `rank` is called for the priors when they are first needed.
    #[inline(always)]
    pub fn next(&mut self, rank: impl FnOnce(CellSet, &mut Ranking)) -> Option<Pick> {
        if let Some(cell) = self.first.take() {
            return Some(self.pick(cell, USUAL_SURPRISE));
        }
        if self.ranking.is_empty() {
            let moves = std::mem::take(&mut self.unranked);
            let untried = moves - self.tried;
            if untried.len() <= 1 && (untried == moves || untried.is_empty()) {
                // The last defence of a proof comes late, and its surprise would reduce it.
                let surprise = if self.count == 0 { USUAL_SURPRISE } else { 0 };
                return untried.into_iter().next().map(|cell| self.pick(cell, surprise));
            }
            rank(moves, &mut self.ranking);
            if self.count <= 1 {
                self.certainty = certainty(&self.ranking);
            }
        }
        loop {
            let best = self.last.next_in(&self.ranking)?;
            self.last = best;
            if !self.tried.contains(best.cell()) {
                return Some(self.pick(best.cell(), self.certainty - best.prior()));
            }
        }
    }

    fn pick(&mut self, cell: Cell, surprise: i32) -> Pick {
        self.tried.insert(cell);
        self.count += 1;
        Pick { cell, rank: self.count - 1, surprise }
    }
}
