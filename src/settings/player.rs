//! Where a side's moves come from.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Rating};

/// Comes before an engine's absolute path.
const ENGINE: &str = "engine:";
const FRIEND: &str = "friend";
const MATCH_ME: &str = "match-me";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computer {
    Level(Level),
    Rated(Rating),
    /// It follows the player's own rating from game to game, and is this strong just now.
    Matched(Rating),
    /// A Gomocup engine's program.
    Outside(PathBuf),
}

impl Computer {
    pub const STRONGEST: Self = Self::Level(Level::STRONGEST);

    /// Match Me, as a choice. Its strength is set when it takes a seat.
    pub const MATCHED: Self = Self::Matched(Rating::NEWCOMER);

    /// Ours, from the weakest up: the levels, with steps below the first and before the last.
    pub fn ladder() -> impl Iterator<Item = Self> {
        let steps = [500.0, 2400.0, 2600.0, 2800.0].map(|it| Self::Rated(Rating::near(it)));
        let mut ladder: Vec<Self> = Level::all().map(Self::Level).chain(steps).collect();
        ladder.sort_by_key(Self::rating);
        [Self::MATCHED].into_iter().chain(ladder)
    }

    /// As a list of choices has it.
    #[must_use]
    pub fn as_choice(&self) -> Self {
        self.matched_to(Rating::NEWCOMER)
    }

    #[must_use]
    pub fn matched_to(&self, rating: Rating) -> Self {
        if let Self::Matched(_) = self { Self::Matched(rating) } else { self.clone() }
    }

    /// Where it stands on our scale, if it is ours.
    pub fn rating(&self) -> Option<Rating> {
        match *self {
            Self::Level(level) => Some(level.into()),
            Self::Rated(rating) | Self::Matched(rating) => Some(rating),
            Self::Outside(_) => None,
        }
    }

    /// Whether its strength depends on the time that it is given.
    pub fn is_timed(&self) -> bool {
        match self {
            Self::Level(level) => *level == Level::STRONGEST,
            Self::Rated(_) | Self::Matched(_) => false,
            Self::Outside(_) => true,
        }
    }

    /// Its name in a game's record.
    pub fn name(&self) -> String {
        match self {
            Self::Level(level) => format!("Wuziqi level {}", level.number()),
            Self::Rated(rating) | Self::Matched(rating) => format!("Wuziqi {}", rating.number()),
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
            Self::Rated(rating) => rating.fmt(f),
            Self::Matched(Rating::NEWCOMER) => f.write_str(MATCH_ME),
            Self::Matched(rating) => write!(f, "{MATCH_ME}:{}", rating.number()),
            Self::Outside(program) => write!(f, "{ENGINE}{}", program.display()),
        }
    }
}

impl FromStr for Computer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(program) =
            text.strip_prefix(ENGINE).map(PathBuf::from).filter(|path| path.is_absolute())
        {
            return Ok(Self::Outside(program));
        }
        let text = text.to_ascii_lowercase();
        match text.split_once(':') {
            Some(("rating", _)) => text.parse().map(Self::Rated),
            Some((MATCH_ME, number)) => number.parse().map(Self::Matched),
            None if text == MATCH_ME => Ok(Self::MATCHED),
            _ => text.parse().map(Self::Level),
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
    /// Whoever plays at another computer.
    Friend,
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    pub fn computer(&self) -> Option<&Computer> {
        match self {
            Self::Human | Self::Friend => None,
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
        let (weakest, strongest) = (Rating::WEAKEST, Rating::STRONGEST);
        text.parse().map(Self::Computer).map_err(|_| {
            format!("{text:?} is not a player: use human, level:1 to level:8, or {weakest} to {strongest}")
        })
    }
}

impl TryFrom<String> for Player {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // Only a stored match can have one.
        if text == FRIEND { Ok(Self::Friend) } else { text.parse() }
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        match player {
            Player::Human => "human".into(),
            Player::Friend => FRIEND.into(),
            Player::Computer(computer) => computer.to_string(),
        }
    }
}
