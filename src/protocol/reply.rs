//! What an engine says to a manager.

use std::fmt;

use super::{Xy, split_word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Move(Xy),
    Suggest(Xy),
    Forbidden(Vec<Xy>),
    Message(String),
    Error(String),
    Unknown(String),
    /// The answer to `ABOUT`, a banner, or anything else.
    Text(String),
}

impl Reply {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = split_word(line);
        match (word.as_str(), Xy::parse(rest)) {
            ("OK", _) => Self::Ok,
            ("SUGGEST", Some(at)) => Self::Suggest(at),
            ("MESSAGE" | "DEBUG", _) => Self::Message(rest.into()),
            ("ERROR", _) => Self::Error(rest.into()),
            ("UNKNOWN", _) => Self::Unknown(rest.into()),
            _ => Xy::parse(line)
                .filter(|_| line.contains(','))
                .map_or_else(|| Self::Text(line.into()), Self::Move),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => write!(f, "OK"),
            Self::Move(at) => write!(f, "{at}"),
            Self::Suggest(at) => write!(f, "SUGGEST {at}"),
            Self::Forbidden(points) => write!(
                f,
                "FORBID {}.",
                points.iter().map(|Xy(x, y)| format!("{x:02}{y:02}")).collect::<String>()
            ),
            Self::Message(text) => write!(f, "MESSAGE {text}"),
            Self::Error(text) => write!(f, "ERROR {text}"),
            Self::Unknown(text) => write!(f, "UNKNOWN {text}"),
            Self::Text(text) => write!(f, "{text}"),
        }
    }
}
