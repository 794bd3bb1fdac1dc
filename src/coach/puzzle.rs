//! The puzzles that ship with the game, from `data/puzzles.tsv`.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Exercise, Goal};
use crate::game::{BoardSize, Point, Position, Rule};
use crate::record::own::stable_hash;

const STREAK_STEPS: usize = 50;

/// The idea behind a puzzle.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Five,
    FiveInGap,
    BlockFour,
    BlockSplitFour,
    FiveFirst,
    OpenFour,
    OpenFourInGap,
    StopThree,
    StopSplitThree,
    DoubleFour,
    FourThree,
    DoubleThree,
    StopFork,
    StopVcf,
    Vcf,
    VcfRace,
    LongVcf,
    Vct,
    RenjuFourThree,
    FoulTrap,
    LongFoulTrap,
    OnlyDefence,
    LongVct,
}

impl Theme {
    pub fn all() -> &'static [Self] {
        clap::ValueEnum::value_variants()
    }

    pub fn goal(self) -> Goal {
        use Theme::*;
        match self {
            BlockFour | BlockSplitFour | StopThree | StopSplitThree | StopFork | StopVcf
            | OnlyDefence => Goal::Defend,
            _ => Goal::Win,
        }
    }

    pub(super) fn is_long(self) -> bool {
        matches!(self, Self::LongVcf | Self::LongFoulTrap | Self::LongVct)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rule: Rule,
    pub theme: Theme,
    /// The strength at which our own players solve it half the time.
    pub rating: i32,
    pub solution: Point,
    /// The position's notation, by which progress knows it.
    pub stones: String,
}

impl Puzzle {
    /// From easy to hard.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../data/puzzles.tsv")
                .lines()
                .skip(1)
                .filter_map(Puzzle::parse)
                .collect()
        });
        &ALL
    }

    /// The same for everyone on a date such as `2026-12-25`, and neither trivial nor a torment.
    pub fn daily(date: &str) -> Option<&'static Self> {
        let fitting: Vec<&Self> =
            Self::all().iter().filter(|it| Difficulty::Medium.holds(it.rating)).collect();
        fastrand::Rng::with_seed(stable_hash(date).into()).choice(fitting)
    }

    /// The next after `length` in a row. Each is harder than the last, until the hardest are reached.
    pub fn in_streak(length: u32, seed: u32) -> Option<&'static Self> {
        let mut steps = Self::all().chunks(Self::all().len().div_ceil(STREAK_STEPS));
        let step = steps.clone().nth(length as usize).or(steps.next_back())?;
        fastrand::Rng::with_seed(seed.into()).choice(step)
    }

    pub fn exercise(&self) -> Exercise {
        let position = Position::parse(&self.stones, self.rule, BoardSize::default());
        let position = position.expect("a test reads every puzzle");
        Exercise {
            position,
            goal: self.theme.goal(),
            solution: self.solution,
            theme: Some(self.theme),
        }
    }

    pub const HEADER: &str = "rule\ttheme\trating\tsolution\tposition";

    fn parse(line: &str) -> Option<Self> {
        let [rule, theme, rating, solution, stones] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            rule: rule.parse().ok()?,
            theme: clap::ValueEnum::from_str(theme, false).ok()?,
            rating: rating.parse().ok()?,
            solution: solution.parse().ok()?,
            stones: stones.into(),
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, rating, solution, stones, .. } = self;
        let theme = clap::ValueEnum::to_possible_value(&self.theme).ok_or(fmt::Error)?;
        write!(f, "{rule}\t{}\t{rating}\t{solution}\t{stones}", theme.get_name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn holds(self, rating: i32) -> bool {
        self == match rating {
            ..700 => Self::Easy,
            700..1200 => Self::Medium,
            1200.. => Self::Hard,
        }
    }
}

/// Which puzzles someone wants. The default takes all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub rule: Option<Rule>,
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}

impl Filter {
    pub fn of(theme: Theme) -> Self {
        Self { theme: Some(theme), ..Self::default() }
    }

    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> + Clone {
        Puzzle::all().iter().filter(move |puzzle| {
            self.rule.is_none_or(|rule| rule == puzzle.rule)
                && self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.difficulty.is_none_or(|it| it.holds(puzzle.rating))
        })
    }
}
