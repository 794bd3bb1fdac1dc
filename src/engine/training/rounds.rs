//! Play, fit and test, round after round. All progress is in the run's folder.

use std::io;
use std::path::PathBuf;

use clap::value_parser;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::duel::Test;
use super::fit::{FIRST_RATE, LATER_RATE, Learner};
use super::games;
use super::play::{self, PAIRS_AT_ONCE, Terms};
use super::tuner::{Trial, Tuner};
use super::{about, random_for, read, weights, write};
use crate::engine::Limits;
use crate::engine::network::{BUILT_IN, Network};
use crate::engine::rating::{Decision, Pairs};
use crate::engine::search::Skill;

const VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Plan {
    /// Where the games, networks and results go
    folder: PathBuf,
    /// The last round to play
    #[arg(long, value_name = "N", default_value_t = 10)]
    rounds: u32,
    /// Self-play games in each round
    #[arg(long, value_name = "N", default_value_t = 160_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many rounds' games each fit reads
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    /// Passes over the games in each fit
    #[arg(long, value_name = "N", default_value_t = 1)]
    epochs: usize,
    #[command(flatten)]
    test: Test,
    /// Begin with a random network, in place of the built-in one
    #[arg(long)]
    fresh: bool,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// How things stand after a round. Round 0 is the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Standing {
    version: u32,
    /// The flags that a run cannot change.
    seed: u64,
    fresh: bool,
    /// The last round that passed its test, and its knobs.
    champion: u32,
    champion_knobs: Tuner,
    knobs: Tuner,
    /// This round's test against the champion before it.
    pairs: Pairs,
}

#[derive(Clone, Copy)]
enum Stage {
    Play,
    Fit,
    Test,
}

impl Plan {
    pub fn run(&self, mut report: impl FnMut(String)) -> io::Result<()> {
        std::fs::create_dir_all(&self.folder).map_err(about(&self.folder))?;
        let mut standing = self.once(0, || self.begin())?;
        self.check(&standing).map_err(about(&self.folder))?;
        for round in 1..=self.rounds {
            let mut report = |news: String| report(format!("round {round}: {news}"));
            standing = self.once(round, || self.round(round, &standing, &mut report))?;
            report(self.test.summary(standing.pairs));
        }
        let (network, knobs) = (self.network_path(standing.champion), standing.champion_knobs);
        report(format!("best: {},{knobs}", network.display()));
        Ok(())
    }

    fn check(&self, &Standing { seed, fresh, .. }: &Standing) -> io::Result<()> {
        if (seed, fresh) == (self.seed, self.fresh) {
            return Ok(());
        }
        let with = if fresh { "with" } else { "without" };
        Err(io::Error::other(format!("this run began with --seed {seed} and {with} --fresh")))
    }

    /// A round's standing from its file, or else from `work`.
    fn once(
        &self,
        round: u32,
        work: impl FnOnce() -> io::Result<Standing>,
    ) -> io::Result<Standing> {
        let path = self.folder.join(format!("round-{round}.json"));
        let Some(text) = read(&path)? else {
            let standing = work()?;
            return write(&path, &serde_json::to_vec_pretty(&standing)?).map(|()| standing);
        };
        games::parse(&text, VERSION).map_err(about(&path))
    }

    fn begin(&self) -> io::Result<Standing> {
        let random = || Learner::new(None, FIRST_RATE, &mut random_for(&[self.seed])).network();
        let network = if self.fresh { random() } else { &BUILT_IN };
        write(&self.network_path(0), bytemuck::bytes_of(network))?;
        let (champion_knobs, knobs) = (Tuner::built_in(), Tuner::built_in());
        Ok(Standing {
            version: VERSION,
            seed: self.seed,
            fresh: self.fresh,
            champion: 0,
            champion_knobs,
            knobs,
            pairs: Pairs::default(),
        })
    }

    fn round(
        &self,
        round: u32,
        before: &Standing,
        report: &mut impl FnMut(String),
    ) -> io::Result<Standing> {
        let network = weights::load(&self.network_path(before.champion))?;
        let champion = Skill { network, tuning: before.champion_knobs.tuning() };
        // A round gains less than its test can show, so play and fit go on from the last, passed or not.
        let latest = weights::load(&self.network_path(round - 1))?;
        report(format!("playing {} games", self.games));
        let knobs = self.play(round, latest, before.knobs.clone())?;
        let challenger =
            Skill { network: self.fit(round, latest, report)?, tuning: knobs.tuning() };
        let seed = self.random(Stage::Test, round, 0).u64(..);
        let pairs = self.test.play([challenger, champion], Limits::nodes(self.nodes), seed);
        let mut after = Standing { knobs, pairs, ..before.clone() };
        if self.test.sprt.decide(pairs) == Decision::Passed {
            (after.champion, after.champion_knobs) = (round, after.knobs.clone());
        }
        Ok(after)
    }

    /// Plays the games that the round still lacks, and tunes the knobs by all of them.
    fn play(&self, round: u32, network: &'static Network, mut knobs: Tuner) -> io::Result<Tuner> {
        let (path, terms) = (
            self.games_path(round),
            Terms { limits: Limits::nodes(self.nodes), is_to_learn_from: true },
        );
        let played = games::resume(&path)?;
        let numbers: Vec<usize> = (0..played.len().max(self.games.div_ceil(2) as usize)).collect();
        for batch in numbers.chunks(PAIRS_AT_ONCE) {
            let play = |&number: &usize| {
                let mut random = self.random(Stage::Play, round, number);
                let trial = Trial::new(&mut random);
                let skills = knobs.rivals(&trial).map(|tuning| Skill { network, tuning });
                let pair = played.get(number).cloned();
                (number, trial, pair.unwrap_or_else(|| play::pair(skills, &terms, &mut random)))
            };
            for (number, trial, pair) in batch.par_iter().map(play).collect::<Vec<_>>() {
                knobs.learn(&trial, play::half_points(&pair));
                if number >= played.len() {
                    games::append(&path, &pair)?;
                }
            }
        }
        Ok(knobs)
    }

    fn fit(
        &self,
        round: u32,
        latest: &Network,
        report: &mut impl FnMut(String),
    ) -> io::Result<&'static Network> {
        let rounds = (1..=round).rev().take(self.window as usize);
        let mut games = games::gather(rounds.map(|past| self.games_path(past)))?;
        let mut random = self.random(Stage::Fit, round, games.len());
        let rate = if self.fresh && round == 1 { FIRST_RATE } else { LATER_RATE };
        let mut learner = Learner::new(Some(latest), rate, &mut random);
        let network = learner.fit(&mut games, self.epochs, &mut random, report);
        write(&self.network_path(round), bytemuck::bytes_of(network)).map(|()| network)
    }

    fn random(&self, stage: Stage, round: u32, number: usize) -> fastrand::Rng {
        random_for(&[self.seed, stage as u64, round.into(), number as u64])
    }

    fn games_path(&self, round: u32) -> PathBuf {
        self.folder.join(format!("games-{round}.jsonl"))
    }

    fn network_path(&self, round: u32) -> PathBuf {
        self.folder.join(format!("network-{round}.bin"))
    }
}
