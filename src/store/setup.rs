//! The choices made before a game.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::game::{BoardSize, ByStone, OpeningRule, Rule, Stone, TimeControl};

/// Comes before an engine's absolute path.
const ENGINE: &str = "engine:";

/// Who makes a side's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    #[default]
    Human,
    Level(Level),
    /// A Gomocup engine's program.
    Outside(PathBuf),
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    /// Whether its strength depends on the time that it is given.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Level(Level::STRONGEST) | Self::Outside(_))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Level(level) => level.fmt(f),
            Self::Outside(program) => write!(f, "{ENGINE}{}", program.display()),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(program) =
            text.strip_prefix(ENGINE).map(PathBuf::from).filter(|program| program.is_absolute())
        {
            return Ok(Self::Outside(program));
        }
        match text.to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            level => level
                .parse()
                .map(Self::Level)
                .map_err(|_| format!("{text:?} is not a player: use human, or level:1 to level:8")),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Person,
    /// Two computers play, and the user watches.
    Nobody,
}

/// The person's colour against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
    Alternate,
}

/// The time for a move of the players that are limited by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub u32);

impl Seconds {
    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule: Rule,
    pub size: BoardSize,
    pub opponent: Opponent,
    pub colour: Colour,
    /// The person's opponent, or White when two computers play.
    pub computer: Player,
    /// Black when two computers play.
    pub second_computer: Player,
    pub thinking_time: Seconds,
    /// It applies only where it fits the rule and size.
    pub opening: OpeningRule,
    pub control: TimeControl,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rule: Rule::default(),
            size: BoardSize::default(),
            opponent: Opponent::Computer,
            colour: Colour::Black,
            computer: Player::Level(Level::GENTLE),
            second_computer: Player::Level(Level::GENTLE),
            thinking_time: Seconds(3),
            opening: OpeningRule::Free,
            control: TimeControl::None,
        }
    }
}

impl Setup {
    pub fn fitting_opening(&self) -> OpeningRule {
        Some(self.opening).filter(|opening| opening.fits(self.rule, self.size)).unwrap_or_default()
    }

    /// Who plays each colour. `alternate` is the person's colour if they alternate.
    pub fn players(&self, alternate: Stone) -> ByStone<Player> {
        let person = match self.colour {
            Colour::Black => Stone::Black,
            Colour::White => Stone::White,
            Colour::Alternate => alternate,
        };
        ByStone::from_fn(|stone| match self.opponent {
            Opponent::Person => Player::Human,
            Opponent::Computer if stone == person => Player::Human,
            Opponent::Nobody if stone == Stone::Black => self.second_computer.clone(),
            Opponent::Computer | Opponent::Nobody => self.computer.clone(),
        })
    }

    /// This set-up, changed to seat `players`.
    pub fn with_players(&self, players: ByStone<Player>) -> Self {
        let against = |computer, colour| Self {
            opponent: Opponent::Computer,
            computer,
            colour,
            ..self.clone()
        };
        match (players.black, players.white) {
            (Player::Human, Player::Human) => Self { opponent: Opponent::Person, ..self.clone() },
            (Player::Human, computer) => against(computer, Colour::Black),
            (computer, Player::Human) => against(computer, Colour::White),
            (second_computer, computer) => {
                Self { opponent: Opponent::Nobody, computer, second_computer, ..self.clone() }
            }
        }
    }
}
