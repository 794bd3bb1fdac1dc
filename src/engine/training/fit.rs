//! Fits the network to samples, by Adam.
//!
//! Each row is learned as a sum of factors that it shares with related rows, so that a rare shape
//! or rule learns from the common ones.

use std::collections::HashMap;

use fastrand::Rng;

use super::model::{Floats, HEAD_ROWS, Loss, Pass, ROWS, SHAPE_ROWS, VALUE, add_scaled, lanes};
use super::samples::Sample;
use super::weights;
use crate::engine::network::Network;
use crate::engine::network::features::{CLASS_OF, CLASSES, IDLE};
use crate::engine::network::lanes::WIDTH;
use crate::engine::threat::Shape;

const BATCH: usize = 2048;
const RATE: f32 = 0.012;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.995;
/// Keeps a factor that few samples touch from taking full steps on their word.
const LEAST_SCALE: f32 = 1e-5;
const DECAY: f32 = 0.02;

/// What a factor stands for. Rows of every role, or of every head, share those with no `owner`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Name {
    owner: Option<usize>,
    part: Part,
}

/// The parts of shapes come with the view that they add to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Line(u8, usize),
    Crossing(u8, u8, usize),
    Class(usize, usize),
    Head(usize),
}

impl Name {
    /// How widely the factor is scattered in a fresh network.
    fn scatter(self) -> f32 {
        match self.part {
            _ if self.owner.is_some() => 0.0,
            Part::Line(..) => 0.06,
            Part::Head(row) if weights::is_weights(row) || row == VALUE => 0.2,
            _ => 0.0,
        }
    }

    /// Its steps, beside those of a layer that all rules share.
    fn pace(self) -> f32 {
        let pace = match self.part {
            Part::Head(_) => 1.0,
            Part::Line(..) | Part::Crossing(..) => 0.2,
            Part::Class(..) => 0.3,
        };
        if self.owner.is_some() { pace * 0.3 } else { pace }
    }
}

/// The factors of each row.
fn recipes() -> Vec<Vec<Name>> {
    let mut shapes = vec![None; CLASSES];
    for shape in (0..=u16::MAX).map(Shape).filter(|shape| shape.patterns().is_sorted()) {
        shapes[usize::from(CLASS_OF[usize::from(shape.0)])] = Some(shape);
    }
    shapes[usize::from(IDLE)] = None;
    let recipe = |row: usize| {
        let (owner, parts) = if let Some(row) = row.checked_sub(SHAPE_ROWS) {
            (Some(row / HEAD_ROWS), vec![Part::Head(row % HEAD_ROWS)])
        } else {
            let (role, class) = (row / 2 / CLASSES, row / 2 % CLASSES);
            let parts = shapes[class].map(|shape| parts(shape, class, row % 2));
            (Some(role).filter(|&role| role > 0), parts.unwrap_or_default())
        };
        let owners = [None].into_iter().chain(owner.map(Some));
        owners.flat_map(|owner| parts.iter().map(move |&part| Name { owner, part })).collect()
    };
    (0..ROWS).map(recipe).collect()
}

fn parts(shape: Shape, class: usize, view: usize) -> Vec<Part> {
    let lines = shape.patterns().map(|pattern| pattern as u8);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let crossings = pairs.map(|(a, b)| Part::Crossing(lines[a], lines[b], view));
    let lines = lines.map(|line| Part::Line(line, view));
    lines.into_iter().chain(crossings).chain([Part::Class(class, view)]).collect()
}

#[derive(Clone, Default)]
struct Factor {
    value: Floats,
    slope: Floats,
    momentum: Floats,
    square: Floats,
    pace: f32,
}

impl Factor {
    fn step(&mut self, rate: f32) {
        let (slopes, rate) = (std::mem::take(&mut self.slope), rate * self.pace);
        // The floor keeps the averages of an idle factor from becoming slow, subnormal numbers.
        let slope: Floats = lanes(|lane| slopes[lane] / BATCH as f32 + 1e-15);
        let Self { value, momentum, square, .. } = self;
        *momentum = lanes(|lane| MOMENTUM * momentum[lane] + (1.0 - MOMENTUM) * slope[lane]);
        *square = lanes(|lane| {
            SCALE_MEMORY * square[lane] + (1.0 - SCALE_MEMORY) * slope[lane] * slope[lane]
        });
        let step: Floats = lanes(|lane| momentum[lane] / (square[lane].sqrt() + LEAST_SCALE));
        *value = lanes(|lane| value[lane] - rate * (step[lane] + DECAY * value[lane]));
    }
}

pub struct Learner {
    /// The network that the factors are added to.
    base: Vec<Floats>,
    /// For each row, the indices of its factors.
    recipes: Vec<Vec<usize>>,
    factors: Vec<Factor>,
    rows: Vec<Floats>,
    slopes: Vec<Floats>,
    pass: Pass,
}

impl Learner {
    /// Goes on from `base`, or begins at random.
    pub fn new(base: Option<&Network>, random: &mut Rng) -> Self {
        let (mut indices, mut factors) = (HashMap::new(), Vec::new());
        let mut index = |name: Name| {
            *indices.entry(name).or_insert_with(|| {
                let scatter = if base.is_some() { 0.0 } else { name.scatter() };
                let value = std::array::from_fn(|_| scatter * (2.0 * random.f32() - 1.0));
                factors.push(Factor { value, pace: name.pace(), ..Factor::default() });
                factors.len() - 1
            })
        };
        let recipes = recipes()
            .into_iter()
            .map(|names| names.into_iter().map(&mut index).collect())
            .collect();
        let blank = vec![[0.0; WIDTH]; ROWS];
        let base = base.map_or(blank.clone(), weights::floats);
        let mut learner = Self {
            base,
            recipes,
            factors,
            rows: blank.clone(),
            slopes: blank,
            pass: Pass::default(),
        };
        learner.compose(0..ROWS);
        learner
    }

    /// Goes through the samples `epochs` times, in ever smaller steps.
    pub fn fit(
        &mut self,
        samples: &mut [Sample],
        epochs: usize,
        random: &mut Rng,
        mut report: impl FnMut(Loss),
    ) {
        let (steps, mut step) = (epochs * samples.len().div_ceil(BATCH), 0);
        let (used, factors) = self.used(samples);

        for _ in 0..epochs {
            random.shuffle(samples);
            let mut loss = Loss::default();
            for batch in samples.chunks(BATCH) {
                for sample in batch {
                    self.pass.forward(&self.rows, sample);
                    self.pass.add_loss(sample, &mut loss);
                    self.pass.backward(&self.rows, sample, &mut self.slopes);
                }
                step += 1;
                let progress = step as f32 / (steps + 1) as f32;
                let rate = RATE * (20.0 * progress).min(1.0 - progress);
                self.share_slopes(&used);
                factors.iter().for_each(|&factor| self.factors[factor].step(rate));
                self.compose(used.iter().copied());
            }
            report(loss);
        }
        self.compose(0..ROWS);
    }

    pub fn network(&self) -> &'static Network {
        weights::quantise(&self.rows)
    }

    /// The rows that the samples can read, and their factors. Most shapes never arise.
    fn used(&self, samples: &[Sample]) -> (Vec<usize>, Vec<usize>) {
        let mut is_used = vec![false; SHAPE_ROWS / 2];
        for sample in samples {
            let starts = super::model::role_starts(sample);
            let rows = sample
                .features
                .iter()
                .flat_map(|feature| super::model::shape_rows(starts, feature));
            rows.for_each(|row| is_used[row / 2] = true);
        }
        let rows: Vec<usize> =
            (0..ROWS).filter(|row| is_used.get(row / 2) != Some(&false)).collect();
        let mut factors: Vec<usize> =
            rows.iter().flat_map(|&row| self.recipes[row].clone()).collect();
        factors.sort_unstable();
        factors.dedup();
        (rows, factors)
    }

    fn share_slopes(&mut self, rows: &[usize]) {
        for &row in rows {
            let slope = std::mem::take(&mut self.slopes[row]);
            if slope.iter().fold(false, |any, &slope| any | (slope != 0.0)) {
                for &factor in &self.recipes[row] {
                    add_scaled(&mut self.factors[factor].slope, &slope, 1.0);
                }
            }
        }
    }

    /// Rows are rounded as they will be in the file, so that the rest learns to allow for it.
    fn compose(&mut self, rows: impl Iterator<Item = usize>) {
        for row in rows {
            let (mut sum, scale) = (self.base[row], weights::scale(row));
            for &factor in &self.recipes[row] {
                add_scaled(&mut sum, &self.factors[factor].value, 1.0);
            }
            self.rows[row] = lanes(|lane| (sum[lane] * scale).round_ties_even() * scale.recip());
        }
    }
}
