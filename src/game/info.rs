//! Who played a game, when, and how it ended.

use super::{ByStone, Stone};

/// A game's details. What is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    pub names: ByStone<String>,
    pub event: String,
    pub date: String,
    /// As SGF spells it: `B+`, `W+R`, `0`…
    pub result: String,
}

/// Who a record says won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Side(Stone),
    Nobody,
}

impl Winner {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Side(Stone::Black) => "B+",
            Self::Side(Stone::White) => "W+",
            Self::Nobody => "0",
        }
    }
}

impl From<Option<Stone>> for Winner {
    fn from(stone: Option<Stone>) -> Self {
        stone.map_or(Self::Nobody, Self::Side)
    }
}

impl Info {
    pub fn winner(&self) -> Option<Winner> {
        let result = self.result.trim().to_lowercase();
        let starts = |words: &[&str]| words.iter().any(|word| result.starts_with(word));
        match result.as_str() {
            "0" | "d" | "b+draw" => Some(Winner::Nobody),
            _ if starts(&["draw", "jigo", "1/2", "和", "平"]) => Some(Winner::Nobody),
            _ if starts(&["b+", "1-0", "黑胜", "黑勝"]) => Some(Winner::Side(Stone::Black)),
            _ if starts(&["w+", "0-1", "白胜", "白勝"]) => Some(Winner::Side(Stone::White)),
            _ => None,
        }
    }
}
