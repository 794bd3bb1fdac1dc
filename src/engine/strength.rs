//! One scale of strength, on which level 4 is 1500. It is our own, and no federation's.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::level::{Level, STYLES};
use super::limits::Limits;
use super::style::Style;
use crate::game::{Point, Position};

/// Styles with their strengths, from matches between neighbours. `docs/figures.md` has the method.
const RUNGS: [(u16, Style); 14] = [
    (400, Style { noise: 6_000, breadth: 44, oversight: 100, ..STYLES[0] }),
    (640, Style { noise: 1_500, breadth: 16, oversight: 100, ..STYLES[0] }),
    (755, Style { noise: 700, breadth: 10, oversight: 55, ..STYLES[0] }),
    (890, STYLES[0]),
    (1070, STYLES[1]),
    (1280, STYLES[2]),
    (1500, STYLES[3]),
    (1725, STYLES[4]),
    (1970, STYLES[5]),
    (2280, STYLES[6]),
    (2440, Style::searching(16_000)),
    (2650, Style::searching(48_000)),
    (2840, Style::searching(150_000)),
    (3000, Style::searching(1_000_000)),
];
const RUNGS_BELOW_THE_LEVELS: usize = 3;

/// A playing strength, written `rating:1500`. 200 more scores about three games in four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    pub const WEAKEST: Self = Self(RUNGS[0].0);
    /// Someone who has just learned the rules.
    pub const NEWCOMER: Self = Self(700);
    pub const STRONGEST: Self = Self(RUNGS[RUNGS.len() - 1].0);

    pub fn new(number: u16) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// The nearest on the scale, in steps of ten.
    pub fn near(number: f64) -> Self {
        let number = (number / 10.0).round() * 10.0;
        Self(number.clamp(Self::WEAKEST.0 as f64, Self::STRONGEST.0 as f64) as u16)
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// The strongest level that is no stronger, or else the first.
    pub fn level(self) -> Level {
        Level::all().filter(|&level| Self::from(level) <= self).last().unwrap_or(Level::WEAKEST)
    }

    /// Its move; `None` if the game is over. Between two rungs, each move is the one's or the other's.
    /// It is the same for the same `seed` on every machine, unless `limits` cut it short.
    pub fn choose(self, position: &Position, limits: &Limits, seed: u64) -> Option<Point> {
        let mut random = Rng::with_seed(seed);
        let above = RUNGS.partition_point(|rung| rung.0 < self.0).max(1);
        let [(low, weaker), (high, stronger)] = [RUNGS[above - 1], RUNGS[above]];
        let style = if random.u16(low..high) < self.0 { stronger } else { weaker };
        style.choose(position, limits, random.u64(..))
    }
}

/// Level 8 depends on the machine and its time, and counts as the top of the scale.
impl From<Level> for Rating {
    fn from(level: Level) -> Self {
        match level {
            Level::STRONGEST => Self::STRONGEST,
            _ => Self(RUNGS[RUNGS_BELOW_THE_LEVELS + usize::from(level.number()) - 1].0),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rating:{}", self.0)
    }
}

impl FromStr for Rating {
    type Err = String;

    /// Reads `rating:1500`, or just `1500`.
    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.strip_prefix("rating:").unwrap_or(text).parse().ok();
        let unknown =
            || format!("{text:?} is not a strength from {} to {}", Self::WEAKEST, Self::STRONGEST);
        number.and_then(Self::new).ok_or_else(unknown)
    }
}
