//! A sequential test of one skill against another.

use std::io;
use std::time::Duration;

use clap::value_parser;
use rayon::prelude::*;

use super::play::{self, PAIRS_AT_ONCE, Terms};
use super::{random_for, weights};
use crate::engine::Limits;
use crate::engine::rating::{Decision, Pairs, Sprt};
use crate::engine::search::Skill;

const FARTHEST_KNOB: u32 = 4000;

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the built-in engine, such as network-3.bin,razor_base=300
    first: String,
    /// The same for its opponent
    #[arg(default_value = "")]
    second: String,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Milliseconds for each move, in place of nodes
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = value_parser!(u64).range(1..))]
    time: Option<u64>,
    #[command(flatten)]
    test: Test,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Test {
    /// Pass a lead of the higher Elo figure, and fail one of the lower
    #[arg(long, value_name = "LOW,HIGH", default_value = "0,20", allow_hyphen_values = true)]
    pub sprt: Sprt,
    /// The most games of a test
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    pub test_games: u32,
}

impl Options {
    pub fn run(&self) -> io::Result<String> {
        let time = self.time.map(Duration::from_millis);
        let limits = time.map_or(Limits::nodes(self.nodes), Limits::time);
        let skills = [skill(&self.first)?, skill(&self.second)?];
        Ok(self.test.summary(self.test.play(skills, limits, self.seed)))
    }
}

impl Test {
    /// Plays until the test is decided or the games run out.
    pub fn play(self, skills: [Skill; 2], limits: Limits, seed: u64) -> Pairs {
        let (terms, mut pairs) = (Terms { limits, is_to_learn_from: false }, Pairs::default());
        let play = |pair: usize| {
            let mut random = random_for(&[seed, pair as u64]);
            play::half_points(&play::pair(skills, &terms, &mut random))
        };
        let numbers: Vec<usize> = (0..self.test_games.div_ceil(2) as usize).collect();
        for batch in numbers.chunks(PAIRS_AT_ONCE) {
            let results: Vec<usize> = batch.par_iter().map(|&pair| play(pair)).collect();
            results.into_iter().for_each(|half_points| pairs.add(half_points));
            if self.sprt.decide(pairs) != Decision::Undecided {
                break;
            }
        }
        pairs
    }

    pub fn summary(self, pairs: Pairs) -> String {
        format!("{} in {} games: {}", pairs.elo(), pairs.games(), self.sprt.decide(pairs))
    }
}

/// The built-in skill with each of the `changes`: a network's file, or `knob=value`.
fn skill(changes: &str) -> io::Result<Skill> {
    let mut skill = Skill::BUILT_IN;
    for change in changes.split(',').map(str::trim).filter(|change| !change.is_empty()) {
        let Some((name, value)) = change.split_once('=') else {
            skill.network = weights::load(change.as_ref())?;
            continue;
        };
        let knob = skill.tuning.knobs().into_iter().find(|knob| knob.name == name.trim());
        let knob = knob.ok_or_else(|| io::Error::other(format!("there is no knob {name:?}")))?;
        let number = value.trim().parse().ok().filter(|n: &i32| n.unsigned_abs() <= FARTHEST_KNOB);
        *knob.value = number.ok_or_else(|| {
            io::Error::other(format!("{value:?} is not a whole number within ±{FARTHEST_KNOB}"))
        })?;
    }
    Ok(skill)
}
