//! What can go wrong with a record.

use std::{fmt, io};

use crate::game::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 1.
    Line(usize),
    /// Counted from 0.
    Byte(usize),
}

/// What a file is instead of a gomoku record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foreign {
    #[error("this is a chess game, not a gomoku record")]
    Chess,
    #[error("this is a Connect6 game, not a gomoku record")]
    Connect6,
    #[error("this is a picture, not a gomoku record")]
    Picture,
    #[error("this is not a gomoku record")]
    Unknown,
    #[error("this is a Go game, not a gomoku record")]
    Go,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("{}", describe(*.0))]
    Io(io::ErrorKind),
    #[error("the file is larger than 256 MB")]
    TooLarge,
    #[error("the file has more than 20 million moves")]
    TooManyMoves,
    #[error("there is no game in it")]
    Empty,
    #[error(transparent)]
    NotGomoku(Foreign),
    #[error("{0:?} is not a point on the board")]
    BadPoint(String),
    #[error("{0:?} is not a board size from 5 to 22")]
    BadSize(String),
    #[error("{0:?} does not belong here")]
    Unexpected(String),
    #[error("{0:?} {1}")]
    Ambiguous(String, Doubt),
}

/// Why a typed list of moves can be read in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    #[error("may be a title or a move: number the moves")]
    Title,
    #[error("has a variation with no clear start or end: close the brackets, and number the moves")]
    Variation,
    #[error("does not fit the numbers before it")]
    Number,
    #[error("lists stones that cannot have been played in turn")]
    Colours,
    #[error("may be one player's stones, or another line of play: number the moves")]
    Label,
}

fn describe(kind: io::ErrorKind) -> String {
    if kind == io::ErrorKind::NotFound { "no such file".into() } else { kind.to_string() }
}

impl Cause {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), cause: self }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        self.at(Place::Line(line))
    }
}

/// The start of some text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    pub place: Option<Place>,
    pub cause: Cause,
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place::Line(line)) => write!(f, "line {line}: {}", self.cause),
            Some(Place::Byte(byte)) => write!(f, "byte {byte}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

/// Something odd in a record that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    #[error("the file is cut short; this is the part that could be read")]
    Truncated,
    /// The first such move. Games and moves count from 1.
    #[error("move {number} of game {game} is on {point}, which is already taken")]
    RepeatedPoint { game: usize, number: usize, point: Point },
    #[error("the board is not square, and was enlarged")]
    Squared,
    /// The first game of a database that could not be read.
    #[error("a game was skipped: {0}")]
    SkippedGame(ReadError),
    /// The first line with a `]` that is not escaped, or with dashes between nodes.
    #[error("line {0} is not valid SGF, and was read as it seems to be meant")]
    Irregular(usize),
    /// The first line with a text such as `C[nice;W[ig]`.
    #[error("a text on line {0} ends like a move, so a bracket and that move may be missing")]
    SwallowedMove(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("there is no game to write")]
    NoGame,
    #[error("this format holds only 15×15 boards")]
    NeedsSize15,
    #[error("this format holds at most 255 moves")]
    TooLong,
    #[error("the name must end in .sgf, .psq, .lib, .pos or .txt")]
    ReadOnly,
}
