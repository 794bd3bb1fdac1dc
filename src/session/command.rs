//! What can be asked of a session, and what it reports.

use std::sync::Arc;

use super::{Edit, Finding, Job, Tool};
use crate::coach::Win;
use crate::engine::Level;
use crate::game::{Action, Game, IllegalMove, Move, NodeId, OpeningFault, Outcome, Point, Stone};
use crate::protocol::Failure;
use crate::store::{Home, Origin, Player, Setup};

#[derive(Clone, Debug)]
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
    /// What a thinker came up with.
    Found(Arc<Job>, Finding),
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
    /// Puts a record on the board for study.
    Open(Arc<Game>, Home),
    /// This state of the game is now in that file.
    Saved(Arc<Game>, Origin),
    /// Studies the game on the board.
    Study,
    /// Plays an unfinished game of My Games on.
    Continue,
    PlayFromHere,
    /// Starts or ends the setting up of a position.
    UseTool(Option<Tool>),
    Edit(Edit),
    Review,
    CloseReview,
    /// Plays out the line behind the reviewed move on the board.
    ShowMe,
    /// Time for the next stone of a line that is being played out.
    Tick,
    FindWin,
    /// Turns the reviewed move into an exercise.
    TryAgain,
    /// The next mistake of the review, or else a puzzle.
    NextExercise,
    StopPractice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The set-up or a new game is on the board.
    Cleared,
    /// A game with moves left the board, and [`Command::Restore`] can bring it back.
    PutAway,
    /// A study with unsaved edits left the board, and belongs in My Games now.
    EditsKept(Arc<Game>),
    Played(Move),
    Edited,
    Deleted,
    Rehomed,
    Refused(Refusal),
    Ended(Outcome),
    /// Another position is on the board.
    Moved,
    Hinted(Point),
    /// The review is complete, and now part of the game.
    Reviewed,
    /// The game has just been marked as played with help.
    Helped,
    /// The last move lets this win through.
    Warned(Win),
    WinSought(Option<Win>),
    /// A stone of a line that is being played out.
    Shown(Move),
    /// A move in an exercise.
    Tried(Move),
    /// An exercise began, ended or has something new to say.
    Coached,
    /// The progress with puzzles must be saved again.
    Progressed,
    /// A name or a player changed.
    Reseated,
    /// An engine gave no move for this side, or with no side, no analysis.
    Failed(Player, Option<Stone>, Failure),
    LowTime(Stone),
    /// The running clock is due to be saved.
    TimePassed,
}

impl Event {
    /// Whether the game must be saved again.
    pub fn changes_game(&self) -> bool {
        self.changes_record()
            || matches!(self, Self::Cleared | Self::Moved | Self::Rehomed | Self::TimePassed)
    }

    /// Whether more has changed than the place in the game.
    pub fn changes_record(&self) -> bool {
        matches!(
            self,
            Self::Played(_)
                | Self::Reseated
                | Self::Edited
                | Self::Deleted
                | Self::Reviewed
                | Self::Helped
        )
    }
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    Opening(OpeningFault),
    NotYourTurn,
    DrawDeclined,
}
