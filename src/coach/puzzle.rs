//! The puzzles that ship with the game, from `data/puzzles.tsv`.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Exercise, Goal};
use crate::game::{BoardSize, Position};

/// The idea behind a puzzle, in the order in which the lessons teach them.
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
            BlockFour | BlockSplitFour | StopThree | StopSplitThree | StopFork | OnlyDefence => {
                Goal::Defend
            }
            _ => Goal::Win,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub exercise: Exercise,
    /// How hard it is, on the scale of a player's skill.
    pub rating: i32,
}

impl Puzzle {
    /// One lesson for each theme, in order, and then the rest from easy to hard.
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

    pub fn lessons() -> &'static [Self] {
        &Self::all()[..Theme::all().len().min(Self::all().len())]
    }

    pub const HEADER: &str = "rule\ttheme\trating\tsolution\tposition";

    fn parse(line: &str) -> Option<Self> {
        let [rule, theme, rating, solution, position] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let theme: Theme = clap::ValueEnum::from_str(theme, false).ok()?;
        let position = Position::parse(position, rule.parse().ok()?, BoardSize::default()).ok()?;
        Some(Self {
            exercise: Exercise {
                position,
                goal: theme.goal(),
                solution: solution.parse().ok()?,
                theme: Some(theme),
            },
            rating: rating.parse().ok()?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise { position, solution, theme, .. } = &self.exercise;
        let theme = theme.as_ref().and_then(clap::ValueEnum::to_possible_value);
        write!(
            f,
            "{}\t{}\t{}\t{solution}\t{}",
            position.rule(),
            theme.as_ref().map_or("", |theme| theme.get_name()),
            self.rating,
            position.notation()
        )
    }
}
