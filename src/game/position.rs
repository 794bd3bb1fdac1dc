//! A board with a rule and a side to move: where moves are checked and games end.

use std::fmt;

use super::{Board, BoardSize, Foul, Outcome, Point, Rule, Stone};

/// Renju allows no pass among the first three moves.
const STONES_BEFORE_A_PASS: usize = 3;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    Place(Point),
    Pass,
    Resign,
    AgreeDraw,
    TimeOut,
    /// In an opening: keeps or swaps colours, or takes the rule's other way on.
    Keep,
    Swap,
    Alternative,
    /// In an opening: the number of fifth moves, and one of them.
    Declare(u8),
    Offer(Point),
}

impl Action {
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            _ => None,
        }
    }

    /// The point that a stone is placed or offered on.
    pub const fn target(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Offer(point) => Some(point),
            _ => None,
        }
    }

    /// Whether this is a step of an opening rule that leaves the board as it is.
    pub const fn is_opening_choice(self) -> bool {
        matches!(
            self,
            Self::Keep | Self::Swap | Self::Alternative | Self::Declare(_) | Self::Offer(_)
        )
    }

    /// The inverse of `to_string`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = [
            Self::Pass,
            Self::Resign,
            Self::AgreeDraw,
            Self::TimeOut,
            Self::Keep,
            Self::Swap,
            Self::Alternative,
        ]
        .into_iter();
        match text.split_once(' ') {
            Some(("declare", count)) => count.parse().ok().map(Self::Declare),
            Some(("offer", point)) => point.parse().ok().map(Self::Offer),
            _ => words
                .find(|word| word.to_string() == text)
                .or_else(|| text.parse().ok().map(Self::Place)),
        }
    }

    /// Whether this uses a turn, and so has a move number: a stone or a pass.
    pub const fn is_turn(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Resign => f.write_str("resign"),
            Self::AgreeDraw => f.write_str("draw"),
            Self::TimeOut => f.write_str("time"),
            Self::Keep => f.write_str("keep"),
            Self::Swap => f.write_str("swap"),
            Self::Alternative => f.write_str("alternative"),
            Self::Declare(count) => write!(f, "declare {count}"),
            Self::Offer(point) => write!(f, "offer {point}"),
        }
    }
}

/// An action and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub stone: Stone,
    pub action: Action,
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("the game is already over")]
    GameOver,
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is already taken")]
    Occupied(Point),
    #[error("{0} is forbidden: {1}")]
    Forbidden(Point, Foul),
    #[error("only Renju has passes, and not in the first three moves")]
    NoPass,
}

/// A moment in a game.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "super::notation::Written", into = "super::notation::Written")]
pub struct Position {
    rule: Rule,
    board: Board,
    to_move: Stone,
    after_pass: bool,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, Black to move.
    pub fn new(rule: Rule, size: BoardSize) -> Self {
        Self::from_board(rule, Board::new(size), Stone::Black)
    }

    /// Stones that were set up. A five among them has already ended the game.
    pub fn from_board(rule: Rule, board: Board, to_move: Stone) -> Self {
        let five = |(point, winner)| {
            Some(Outcome::Five { winner, row: rule.five(&board, point, winner)? })
        };
        let outcome =
            board.stones().find_map(five).or(board.is_full().then_some(Outcome::FullBoard));
        Self { rule, board, to_move, after_pass: false, outcome }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> BoardSize {
        self.board.size()
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The points that are forbidden to the side to move.
    pub fn fouls(&self) -> Vec<(Point, Foul)> {
        if self.outcome.is_some() || !self.rule.has_fouls_for(self.to_move) {
            return Vec::new();
        }
        self.board.empty_points().filter_map(|point| Some((point, self.foul(point)?))).collect()
    }

    /// Whether the side to move may take `action`.
    pub fn check(&self, action: Action) -> Result<(), IllegalMove> {
        match action {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Action::Place(point) | Action::Offer(point) if !self.size().contains(point) => {
                Err(IllegalMove::OffBoard(point))
            }
            Action::Place(point) | Action::Offer(point) if self.board.get(point).is_some() => {
                Err(IllegalMove::Occupied(point))
            }
            Action::Place(point) => {
                self.foul(point).map_or(Ok(()), |foul| Err(IllegalMove::Forbidden(point, foul)))
            }
            Action::Pass if !self.may_pass() => Err(IllegalMove::NoPass),
            _ => Ok(()),
        }
    }

    /// Takes a legal action for the side to move. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.check(action)?;
        self.apply(Move { stone: self.to_move, action });
        Ok(())
    }

    /// Makes a move as a record has it, legal or not. The outcome then judges that move alone,
    /// since real games go on after fouls that nobody claimed.
    pub fn apply(&mut self, Move { stone, action }: Move) {
        self.outcome = match action {
            Action::Place(point) => self.place(point, stone),
            Action::Pass => self.after_pass.then_some(Outcome::TwoPasses),
            Action::Resign => Some(Outcome::Resignation { winner: stone.opponent() }),
            Action::AgreeDraw => Some(Outcome::Agreement),
            Action::TimeOut => Some(Outcome::Time { winner: stone.opponent() }),
            _ => None,
        };
        self.after_pass = action == Action::Pass;
        if action.is_turn() {
            self.to_move = stone.opponent();
        }
    }

    /// The position once the side to move has a stone on `point`, legal or not.
    pub(crate) fn after(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.apply(Move { stone: self.to_move, action: Action::Place(point) });
        next
    }

    fn place(&mut self, point: Point, stone: Stone) -> Option<Outcome> {
        let foul = self.rule.foul(&self.board, point, stone);
        self.board.set(point, Some(stone));
        let five = self.rule.five(&self.board, point, stone);
        five.map(|row| Outcome::Five { winner: stone, row })
            .or(foul.map(|foul| Outcome::Foul { foul, point }))
            .or_else(|| self.board.is_full().then_some(Outcome::FullBoard))
    }

    fn foul(&self, point: Point) -> Option<Foul> {
        self.rule.foul(&self.board, point, self.to_move)
    }

    fn may_pass(&self) -> bool {
        self.rule.has_passes() && self.board.stones().count() >= STONES_BEFORE_A_PASS
    }
}
