//! How a game ends.

use super::{Foul, Point, Row, Stone};

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Five {
        winner: Stone,
        row: Row,
    },
    /// Black played a forbidden move.
    Foul {
        foul: Foul,
        point: Point,
    },
    Resignation {
        winner: Stone,
    },
    Time {
        winner: Stone,
    },
    FullBoard,
    TwoPasses,
    Agreement,
}

impl Outcome {
    /// The winner; `None` is a draw.
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Five { winner, .. } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(winner)
            }
            Self::Foul { .. } => Some(Stone::White),
            Self::FullBoard | Self::TwoPasses | Self::Agreement => None,
        }
    }
}
