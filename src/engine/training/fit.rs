//! Fits the network to games.

use std::collections::HashMap;
use std::ops::Range;

use fastrand::Rng;
use rayon::prelude::*;

use super::factors::{Name, recipes};
use super::floats::Floats;
use super::games::Game;
use super::model::{Columns, Loss, Pass};
use super::optimiser::Optimiser;
use super::rows::{FIRST_HEAD, FIRST_SHAPE, KNEE, Purpose, ROWS, embedded};
use super::samples::{self, Sample};
use super::{random_for, weights};
use crate::engine::network::Network;
use crate::game::Stone;

const BATCH: usize = 1024;
/// The largest step of a fit from a random network, and of one that goes on from another.
pub const FIRST_RATE: f32 = 0.008;
pub const LATER_RATE: f32 = 0.003;
/// Samples take a hundred times the memory of their games, so they are made for this many at a time.
const GAMES_AT_ONCE: usize = 4096;

pub struct Learner {
    /// The network that the factors are added to.
    base: Vec<Floats>,
    /// For each row, the indices of its factors.
    recipes: Vec<Vec<u32>>,
    optimiser: Optimiser,
    rate: f32,
    /// Composed when they are needed.
    rows: Vec<Floats>,
    slopes: Vec<Floats>,
    pass: Pass,
}

impl Learner {
    /// Goes on from `base`, in steps of up to `rate`. What that lacks, or all if there is none, begins at random.
    pub fn new(base: Option<&Network>, rate: f32, random: &mut Rng) -> Self {
        let blank = vec![Floats::ZERO; ROWS];
        let base = base.map_or(blank.clone(), weights::floats);
        let (mut indices, mut optimiser) = (HashMap::new(), Optimiser::default());
        let mut index = |name: Name, row: &Floats| {
            *indices.entry(name).or_insert_with(|| {
                let scatter = if row.is_zero() { name.scatter() } else { 0.0 };
                optimiser.add(name, Floats::from_fn(|_| scatter * (2.0 * random.f32() - 1.0)))
            })
        };
        let recipes = recipes().into_iter().zip(&base);
        let recipes = recipes
            .map(|(names, row)| names.into_iter().map(|name| index(name, row)).collect())
            .collect();
        Self {
            base,
            recipes,
            optimiser,
            rate,
            rows: blank.clone(),
            slopes: blank,
            pass: Pass::default(),
        }
    }

    /// Goes through the games `epochs` times, in ever smaller steps, and gives the network.
    pub fn fit(
        &mut self,
        games: &mut [Game],
        epochs: usize,
        random: &mut Rng,
        mut report: impl FnMut(String),
    ) -> &'static Network {
        report(format!("fitting {} games", games.len()));
        let (all, mut done) = ((epochs * games.len()) as f32, 0);
        for _ in 0..epochs {
            random.shuffle(games);
            let mut loss = Loss::default();
            for games in games.chunks(GAMES_AT_ONCE) {
                let mut samples = samples_of(games, random.u64(..));
                random.shuffle(&mut samples);
                self.learn(
                    &samples,
                    done as f32 / all..(done + games.len()) as f32 / all,
                    &mut loss,
                );
                done += games.len();
            }
            report(loss.to_string());
        }
        self.network()
    }

    /// Goes through the samples once, as that `stretch` of a whole fit from nought to one.
    pub fn learn(&mut self, samples: &[Sample], stretch: Range<f32>, loss: &mut Loss) {
        let ((used, factors), steps) = (self.used(samples), samples.len().div_ceil(BATCH));
        for (step, batch) in samples.chunks(BATCH).enumerate() {
            self.compose(used.iter().copied());
            let columns = Columns::of(&self.rows);
            for sample in batch {
                self.pass.forward(&self.rows, sample);
                self.pass.add_loss(sample, loss);
                self.pass.backward(&self.rows, &columns, sample, &mut self.slopes);
            }
            let progress =
                stretch.start + (stretch.end - stretch.start) * (step as f32 + 0.5) / steps as f32;
            self.share_slopes(&used);
            self.optimiser.step(&factors, self.rate * (20.0 * progress).min(1.0 - progress));
        }
    }

    pub fn network(&mut self) -> &'static Network {
        self.compose(0..ROWS);
        weights::quantise(&self.rows)
    }

    /// The rows that the samples can read, and their factors. Most shapes never arise.
    fn used(&self, samples: &[Sample]) -> (Vec<usize>, Vec<u32>) {
        let mut is_used = vec![false; ROWS];
        is_used[KNEE] = true;
        is_used[FIRST_HEAD..].fill(true);
        for sample in samples {
            for spot in &sample.spots {
                let rows = embedded(&spot.features, sample.rule, Stone::Black);
                rows.into_iter().for_each(|row| is_used[row] = true);
            }
        }
        // White reads the twin of each row that Black does.
        for twins in is_used[FIRST_SHAPE..FIRST_HEAD].chunks_mut(2) {
            twins.fill(twins.contains(&true));
        }
        let rows: Vec<usize> = (0..ROWS).filter(|&row| is_used[row]).collect();
        let mut factors: Vec<u32> =
            rows.iter().flat_map(|&row| &self.recipes[row]).copied().collect();
        factors.sort_unstable();
        factors.dedup();
        (rows, factors)
    }

    fn share_slopes(&mut self, rows: &[usize]) {
        for &row in rows {
            let slope = std::mem::take(&mut self.slopes[row]);
            if !slope.is_zero() {
                self.recipes[row].iter().for_each(|&factor| {
                    self.optimiser.add_slope(factor, slope * (1.0 / BATCH as f32))
                });
            }
        }
    }

    /// Rows are rounded as they will be in the file, so that the rest learns to allow for it.
    fn compose(&mut self, rows: impl Iterator<Item = usize>) {
        const MOST: f32 = i16::MAX as f32;
        for row in rows {
            let (mut sum, scale) = (self.base[row], Purpose::of(row).scale());
            self.recipes[row].iter().for_each(|&factor| sum += self.optimiser.value(factor));
            let whole =
                Floats::from_fn(|lane| (sum.0[lane] * scale).round_ties_even().clamp(-MOST, MOST));
            self.rows[row] = whole * scale.recip();
        }
    }
}

/// How far a network is from what the games teach.
pub fn loss(network: &Network, games: &[Game]) -> Loss {
    let (rows, mut pass, mut loss) = (weights::floats(network), Pass::default(), Loss::default());
    for sample in games.chunks(GAMES_AT_ONCE).flat_map(|games| samples_of(games, 0)) {
        pass.forward(&rows, &sample);
        pass.add_loss(&sample, &mut loss);
    }
    loss
}

fn samples_of(games: &[Game], seed: u64) -> Vec<Sample> {
    let sample = |(number, game)| samples::of(game, &mut random_for(&[seed, number as u64]));
    games.par_iter().enumerate().flat_map_iter(sample).collect()
}
