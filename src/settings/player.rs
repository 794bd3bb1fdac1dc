//! Where a side's moves come from.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::Level;

/// Comes before an engine's absolute path.
const ENGINE: &str = "engine:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computer {
    Level(Level),
    /// A Gomocup engine's program.
    Outside(PathBuf),
}

impl Computer {
    pub const STRONGEST: Self = Self::Level(Level::STRONGEST);

    /// Whether its strength depends on the time that it is given.
    pub fn is_timed(&self) -> bool {
        match self {
            Self::Level(level) => *level == Level::STRONGEST,
            Self::Outside(_) => true,
        }
    }

    /// Its name in a game's record.
    pub fn name(&self) -> String {
        match self {
            Self::Level(level) => format!("Wuziqi level {}", level.number()),
            Self::Outside(program) => {
                program.file_name().unwrap_or_default().to_string_lossy().into()
            }
        }
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Outside(program) => write!(f, "{ENGINE}{}", program.display()),
        }
    }
}

impl FromStr for Computer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix(ENGINE).map(PathBuf::from).filter(|path| path.is_absolute()) {
            Some(program) => Ok(Self::Outside(program)),
            None => text.to_ascii_lowercase().parse().map(Self::Level),
        }
    }
}

/// The source of a seat's moves. Match on it: that a player is no person here does not make it a computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    /// A person at this keyboard.
    #[default]
    Human,
    Computer(Computer),
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    pub fn computer(&self) -> Option<&Computer> {
        match self {
            Self::Human => None,
            Self::Computer(computer) => Some(computer),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse()
            .map(Self::Computer)
            .map_err(|_| format!("{text:?} is not a player: use human, or level:1 to level:8"))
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
        match player {
            Player::Human => "human".into(),
            Player::Computer(computer) => computer.to_string(),
        }
    }
}
