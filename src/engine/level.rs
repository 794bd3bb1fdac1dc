//! Eight strengths with names.

use std::fmt;
use std::str::FromStr;

use super::limits::Limits;
use super::search::{Engine, Query};
use super::style::Style;
use crate::game::{Point, Position};

/// A playing strength from 1 to 8, written `level:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

pub(super) const STYLES: [Style; 7] = [
    Style { nodes: 300, depth: 1, vcf_plies: 0, breadth: 6, noise: 380, oversight: 30 },
    Style { nodes: 500, depth: 1, vcf_plies: 0, breadth: 8, noise: 200, oversight: 12 },
    Style { nodes: 1_000, depth: 2, vcf_plies: 3, breadth: 10, noise: 170, oversight: 5 },
    Style { nodes: 2_000, depth: 3, vcf_plies: 5, breadth: 14, noise: 140, oversight: 2 },
    Style { nodes: 3_000, depth: 4, vcf_plies: 7, breadth: 16, noise: 90, oversight: 0 },
    Style { nodes: 4_000, depth: 6, vcf_plies: 11, breadth: 24, noise: 75, oversight: 0 },
    Style { nodes: 8_000, depth: 64, vcf_plies: 31, breadth: 60, noise: 45, oversight: 0 },
];

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const GENTLE: Self = Self(2);
    /// The one level that is limited by time, and uses every thread that it is given.
    pub const STRONGEST: Self = Self(8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::STRONGEST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// This level's move; `None` if the game is over. Only the strongest level uses `engine` and
    /// needs a limit: the others give the same move for the same `seed` on every machine.
    pub fn choose(
        self,
        engine: &mut Engine,
        position: &Position,
        limits: &Limits,
        seed: u64,
    ) -> Option<Point> {
        match self.style() {
            Some(style) => style.choose(position, limits, seed),
            None => engine.search(position, &Query::PLAY, limits, |_| {}).best_move(),
        }
    }

    fn style(self) -> Option<&'static Style> {
        STYLES.get(usize::from(self.0) - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level:{}", self.0)
    }
}

impl FromStr for Level {
    type Err = String;

    /// Reads `level:3`, or just `3`.
    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.strip_prefix("level:").unwrap_or(text).parse().ok();
        number
            .and_then(Self::new)
            .ok_or_else(|| format!("{text:?} is not a level from level:1 to level:8"))
    }
}
