//! Scores: plain integers inside the search, and a type that tells proof from guess outside it.

use super::curve::Curve;
use crate::game::Stone;

/// A five on the board. A proved win is this less the plies to it.
pub const FIVE: i32 = 30_000;
pub const INFINITY: i32 = FIVE + 1;
/// The most that anything short of a proof is worth.
pub const MAX_ESTIMATE: i32 = 6_000;

/// An estimate stays this far from 0 and 1, which belong to proofs.
const DOUBT: f64 = 0.01;

pub const fn win_at(ply: usize) -> i32 {
    FIVE - ply as i32
}

pub const fn is_win(value: i32) -> bool {
    value > MAX_ESTIMATE
}

pub const fn is_loss(value: i32) -> bool {
    value < -MAX_ESTIMATE
}

pub const fn is_proved(value: i32) -> bool {
    value.abs() > MAX_ESTIMATE
}

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Score {
    /// A proof: five in at most this many of its own moves.
    WinIn(u32),
    /// A proof: the opponent makes five in at most this many of the opponent's moves.
    LossIn(u32),
    /// A guess at the expected result, from 0 to 1, with a draw as a half.
    Estimate(f64),
}

impl Score {
    pub(super) fn from_value(value: i32, curve: Curve) -> Self {
        let moves = (FIVE - value.abs() + 1).unsigned_abs() / 2;
        match value {
            _ if is_win(value) => Self::WinIn(moves),
            _ if is_loss(value) => Self::LossIn(moves),
            _ => Self::Estimate(curve.win_rate(value).clamp(DOUBT, 1.0 - DOUBT)),
        }
    }

    pub fn win_rate(self) -> f64 {
        match self {
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
            Self::Estimate(rate) => rate,
        }
    }

    /// Black's chances, if this is the score of `side`.
    pub fn black_win_rate(self, side: Stone) -> f64 {
        if side == Stone::Black { self.win_rate() } else { 1.0 - self.win_rate() }
    }

    /// The score, for the side that made it, of the move that led here.
    #[must_use]
    pub fn before_the_move(self) -> Self {
        match self {
            Self::WinIn(moves) => Self::LossIn(moves),
            Self::LossIn(moves) => Self::WinIn(moves + 1),
            Self::Estimate(rate) => Self::Estimate(1.0 - rate),
        }
    }

    /// Quick wins are better than slow ones, and slow losses better than quick ones.
    pub fn is_better_than(self, other: Self) -> bool {
        match (self, other) {
            (Self::WinIn(own), Self::WinIn(other)) => own < other,
            (Self::LossIn(own), Self::LossIn(other)) => own > other,
            _ => self.win_rate() > other.win_rate(),
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::WinIn(moves) => write!(f, "wins in {moves}"),
            Self::LossIn(moves) => write!(f, "loses in {moves}"),
            Self::Estimate(rate) => write!(f, "{:.0}%", rate * 100.0),
        }
    }
}
