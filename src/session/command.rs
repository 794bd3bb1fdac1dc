//! What can be asked of a session, and what it reports.

use super::Question;
use crate::engine::Level;
use crate::game::{Action, IllegalMove, Move, NodeId, Outcome, Point, Stone};
use crate::protocol::Failure;
use crate::store::{Player, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Begins the game from the set-up, and returns to the set-up from a game.
    Start,
    /// Changes the choices in the set-up.
    Configure(Setup),
    /// Begins a game with these choices at once.
    Begin(Setup),
    Restart,
    /// Begins again against another level.
    Rematch(Level),
    /// Begins again with the colours exchanged.
    SwapColours,
    /// Brings back the game that Start or Restart took away.
    Restore,
    /// A person's move.
    Play(Action),
    /// What a computer came up with.
    Answer(Box<Question>, Result<Action, Failure>),
    Hint,
    /// Goes back to a person's turn.
    Undo,
    Redo,
    GoTo(NodeId),
    /// Stops the computers, or lets them play on from the position on the board.
    Pause,
    Resume,
    /// The players exchange colours in mid-game.
    SwapSides,
    ChangePlayer(Stone, Player),
    Rename(Stone, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The set-up or a new game is on the board.
    Cleared,
    /// A game with moves left the board, and [`Command::Restore`] can bring it back.
    PutAway,
    Played(Move),
    Refused(Refusal),
    Ended(Outcome),
    /// Another position is on the board.
    Moved,
    Hinted(Point),
    /// A name or a player changed.
    Reseated,
    /// The computer on this side gave no move.
    Failed(Stone, Failure),
}

impl Event {
    /// Whether the game must be saved again.
    pub fn changes_game(&self) -> bool {
        matches!(self, Self::Cleared | Self::Played(_) | Self::Moved | Self::Reseated)
    }
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    DrawDeclined,
}
