//! Time controls.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The most seconds that any part of a time control can be: a day.
const LONGEST: u32 = 86_400;

/// Written `none`, `move:30` or `game:300+3`, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum TimeControl {
    #[default]
    None,
    PerMove {
        seconds: u32,
    },
    PerGame {
        seconds: u32,
        increment: u32,
    },
}

impl TimeControl {
    /// What each player starts with.
    pub fn initial(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::PerMove { seconds } | Self::PerGame { seconds, .. } => {
                Some(Duration::from_secs(seconds.into()))
            }
        }
    }

    /// The clock of a player who has finished a turn with `left`.
    pub fn after_turn(self, left: Duration) -> Duration {
        match self {
            Self::PerGame { increment, .. } => {
                left.saturating_add(Duration::from_secs(increment.into()))
            }
            _ => self.initial().unwrap_or(left),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => write!(f, "none"),
            Self::PerMove { seconds } => write!(f, "move:{seconds}"),
            Self::PerGame { seconds, increment } => write!(f, "game:{seconds}+{increment}"),
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str, least: u32| {
            text.trim().parse().ok().filter(|seconds| (least..=LONGEST).contains(seconds))
        };
        let control = || match text.split_once(':') {
            None => (text == "none").then_some(Self::None),
            Some(("move", seconds)) => Some(Self::PerMove { seconds: number(seconds, 1)? }),
            Some(("game", times)) => {
                let (seconds, increment) = times.split_once('+').unwrap_or((times, "0"));
                Some(Self::PerGame {
                    seconds: number(seconds, 1)?,
                    increment: number(increment, 0)?,
                })
            }
            Some(_) => None,
        };
        control().ok_or_else(|| {
            format!("{text:?} is not a clock: use none, move:SECONDS or game:SECONDS+INCREMENT")
        })
    }
}

impl TryFrom<String> for TimeControl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
