//! The rules, and what each counts as a five.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Foul, NotationError, Point, Row, Stone, foul};

/// What wins, and what is forbidden.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and has fouls; White wins with five or more.
    Renju,
    /// Exactly five, unless enemy stones stand at both ends.
    Caro,
    /// As Caro, but six or more always win.
    #[serde(rename = "caro-vn")]
    CaroVn,
}

impl Rule {
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroVn];

    /// The name in flags and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroVn => "caro-vn",
        }
    }

    pub const fn has_passes(self) -> bool {
        matches!(self, Self::Renju)
    }

    /// Whether enemy stones at both ends spoil a five.
    pub(crate) const fn has_blocks(self) -> bool {
        matches!(self, Self::Caro | Self::CaroVn)
    }

    pub const fn has_fouls_for(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::Black))
    }

    /// The winning row that a `stone` at `point` makes, or would make.
    pub fn five(self, board: &Board, point: Point, stone: Stone) -> Option<Row> {
        Direction::ALL
            .into_iter()
            .map(|direction| board.row(point, stone, direction))
            .find(|&row| self.wins(board, row, stone))
    }

    /// The foul that a `stone` on the empty `point` would be.
    pub fn foul(self, board: &Board, point: Point, stone: Stone) -> Option<Foul> {
        let applies =
            self.has_fouls_for(stone) && board.size().contains(point) && board.get(point).is_none();
        applies.then(|| foul::judge(&mut board.clone(), point)).flatten()
    }

    /// Whether a row of `stone`s is a five.
    pub(crate) fn wins(self, board: &Board, row: Row, stone: Stone) -> bool {
        let is_enemy =
            |end: Option<Point>| end.and_then(|end| board.get(end)) == Some(stone.opponent());
        match (self, stone) {
            (Self::Freestyle, _) | (Self::Renju, Stone::White) => row.length() >= 5,
            (Self::Standard, _) | (Self::Renju, Stone::Black) => row.length() == 5,
            (Self::CaroVn, _) if row.length() > 5 => true,
            (Self::Caro | Self::CaroVn, _) => {
                row.length() == 5 && !row.ends(board.size()).into_iter().all(is_enemy)
            }
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let named = Self::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| NotationError::NotARule(text.to_owned()))
    }
}
