//! The network in floating point, with the slopes of its loss.

mod layer;
mod mixer;
mod trunk;

use super::floats::Floats;
use super::rows::{
    HEAD_ROWS, HIDDEN, KNEE, OUTPUT, POLICY_LAYERS, PRIOR_BIAS, embedded, head_start,
};
use super::samples::Sample;
use crate::engine::layout::TILES;
use crate::engine::network::{self, VIEW_BITS};
pub use layer::Columns;
use layer::{Back, apply};
use mixer::Mixer;
use trunk::Trunk;

const VIEW: f32 = (1 << VIEW_BITS) as f32;
const MOST_VIEW: f32 = network::MOST_VIEW as f32 / VIEW;
/// A value tells the shared rows much less than a move does, so it is given more say.
const VALUE_WEIGHT: f32 = 18.0;
/// The say of a position that looks decided, beside that of an even one.
const DECIDED_WEIGHT: f32 = 0.25;

/// The mover's, and the other's.
type Views = [Floats; 2];

/// Rounds views, parts and mixes as the engine does, so that the weights learn to allow for it.
#[derive(Clone, Copy)]
pub struct Grain(f32);

impl Default for Grain {
    /// Beside a number so large, a float has no finer bits than a view's.
    fn default() -> Self {
        Self((3 << (f32::MANTISSA_DIGITS - 2 - VIEW_BITS)) as f32)
    }
}

impl Grain {
    /// Without rounding, the loss has true slopes.
    #[cfg(test)]
    pub const SMOOTH: Self = Self(0.0);

    #[inline(always)]
    fn round(self, row: Floats) -> Floats {
        row + Floats::splat(self.0) + Floats::splat(-self.0)
    }

    #[inline(always)]
    fn round_down(self, row: Floats) -> Floats {
        self.round(row + Floats::splat(-0.4999 / VIEW))
    }
}

/// Summed divergences from the targets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub value: f64,
    pub values: u32,
    pub policy: f64,
    pub policies: u32,
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mean = |sum: f64, count: u32| sum / f64::from(count.max(1));
        let (value, policy) = (mean(self.value, self.values), mean(self.policy, self.policies));
        write!(f, "value loss {value:.5}, policy loss {policy:.4}")
    }
}

/// One sample on its way through the network. It is reused, to keep its memory.
#[derive(Default)]
pub struct Pass {
    pub grain: Grain,
    /// Of each spot, and then a blank.
    views: Vec<Views>,
    /// How fast each view grows with the sum of its rows.
    gains: Vec<Views>,
    trunk: Trunk,
    hidden: Floats,
    mixer: Mixer,
    weights: [Floats; 3],
    /// The logarithm of the odds of winning.
    pub value: f32,
    pub priors: Vec<f32>,
    /// Each move's chance to be the best.
    chances: Vec<f32>,
}

impl Pass {
    pub fn forward(&mut self, rows: &[Floats], sample: &Sample) {
        let head = &rows[head_start(sample.rule, sample.mover)..][..HEAD_ROWS];
        let tiles = self.embed(rows, sample);
        self.trunk.forward(head, &tiles, self.grain);
        self.hidden = apply(&head[HIDDEN..], &self.trunk.summary).clip(f32::MAX);
        self.value = (self.hidden * head[OUTPUT]).sum();
        self.mixer.forward(head, sample, &self.views, &self.trunk.parts, self.grain);
        self.weights = POLICY_LAYERS.map(|start| apply(&head[start..], &self.trunk.summary));
        self.priors.clear();
        let [own, other, mixed] = self.weights;
        for ((spot, views), mix) in sample.moves().iter().zip(&self.views).zip(&self.mixer.mixes) {
            let bias = |back: usize| head[PRIOR_BIAS + back].0[usize::from(spot.spacings[back])];
            let products = own * views[0] + other * views[1] + mixed * *mix;
            self.priors.push(products.sum() + bias(0) + bias(1));
        }
    }

    /// Works out the views, and gives their sums.
    fn embed(&mut self, rows: &[Floats], sample: &Sample) -> [Views; TILES] {
        let (mut tiles, knee) = ([Views::default(); TILES], rows[KNEE]);
        self.views.resize(self.views.len().max(sample.spots.len() + 1), Views::default());
        self.gains.resize(self.views.len(), Views::default());
        self.views[sample.spots.len()] = Views::default();
        for ((spot, views), gains) in sample.spots.iter().zip(&mut self.views).zip(&mut self.gains)
        {
            for (side, stone) in [(0, sample.mover), (1, sample.mover.opponent())] {
                let [a, b, c, d, e, f] = embedded(&spot.features, sample.rule, stone);
                let sum = ((rows[a] + rows[b]) + (rows[c] + rows[d]) + (rows[e] + rows[f]))
                    .clip(MOST_VIEW);
                let steepness = sum.max(knee) * MOST_VIEW.recip();
                views[side] = self.grain.round(sum * steepness);
                gains[side] = (steepness + steepness.where_at_least(&sum, &knee))
                    .through_clip(&sum, MOST_VIEW);
                tiles[usize::from(spot.tile)][side] += views[side];
            }
        }
        tiles
    }

    pub fn add_loss(&mut self, sample: &Sample, loss: &mut Loss) {
        let [rate, target] =
            [self.win_rate(), sample.win_rate].map(|rate| rate.clamp(1e-6, 1.0 - 1e-6));
        let part = |target: f32, rate: f32| f64::from(target * (target / rate).ln());
        loss.value += part(target, rate) + part(1.0 - target, 1.0 - rate);
        loss.values += 1;
        let best = self.priors.iter().copied().fold(f32::MIN, f32::max);
        self.chances.clear();
        self.chances.extend(self.priors.iter().map(|prior| (prior - best).max(-30.0).exp()));
        let share = self.chances.iter().sum::<f32>().recip();
        self.chances.iter_mut().for_each(|chance| *chance *= share);
        if let Some(chance) = self.chances.first() {
            loss.policy -= f64::from(chance.ln());
            loss.policies += 1;
        }
    }

    /// Adds this sample's slopes, after [`Pass::forward`] and [`Pass::add_loss`].
    pub fn backward(
        &mut self,
        rows: &[Floats],
        columns: &Columns,
        sample: &Sample,
        slopes: &mut [Floats],
    ) {
        // The slope of a cross-entropy is the answer less the target.
        self.chances.iter_mut().take(1).for_each(|chance| *chance -= 1.0);
        let back = &mut Back::new(head_start(sample.rule, sample.mover), rows, columns, slopes);
        let summary =
            self.back_through_value(back, sample) + self.back_through_policy(back, sample);
        let parts =
            self.mixer.backward(back, sample, &self.trunk.parts, self.weights[2], &self.chances);
        let tiles = self.trunk.backward(back, summary, &parts);
        for (index, (spot, gains)) in sample.spots.iter().zip(&self.gains).enumerate() {
            let (prior, tile) =
                (self.chances.get(index).copied().unwrap_or(0.0), &tiles[usize::from(spot.tile)]);
            let own =
                (tile[0] + self.weights[0] * prior + self.mixer.view_slopes[index]) * gains[0];
            let other = (tile[1] + self.weights[1] * prior) * gains[1];
            embedded(&spot.features, sample.rule, sample.mover)
                .into_iter()
                .for_each(|row| slopes[row] += own);
            embedded(&spot.features, sample.rule, sample.mover.opponent())
                .into_iter()
                .for_each(|row| slopes[row] += other);
        }
    }

    /// The value's slopes for the summary.
    fn back_through_value(&self, back: &mut Back, sample: &Sample) -> Floats {
        let value = self.value_weight() * (self.win_rate() - sample.win_rate);
        back.slopes[OUTPUT] += self.hidden * value;
        let hidden = (back.rows[OUTPUT] * value).through_clip(&self.hidden, f32::MAX);
        back.through_layer(HIDDEN, &self.trunk.summary, hidden)
    }

    /// The policy's slopes for the summary.
    fn back_through_policy(&self, back: &mut Back, sample: &Sample) -> Floats {
        let [mut own, mut other, mut mixed] = [Floats::ZERO; 3];
        for (index, (spot, &prior)) in sample.spots.iter().zip(&self.chances).enumerate() {
            own += self.views[index][0] * prior;
            other += self.views[index][1] * prior;
            mixed += self.mixer.mixes[index] * prior;
            for (age, spacing) in spot.spacings.into_iter().enumerate() {
                back.slopes[PRIOR_BIAS + age].0[usize::from(spacing)] += prior;
            }
        }
        let mut summary = Floats::ZERO;
        for (start, weights) in POLICY_LAYERS.into_iter().zip([own, other, mixed]) {
            summary += back.through_layer(start, &self.trunk.summary, weights);
        }
        summary
    }

    /// How much the value's loss counts, beside the policy's.
    pub fn value_weight(&self) -> f32 {
        let doubt = 4.0 * self.win_rate() * (1.0 - self.win_rate());
        VALUE_WEIGHT * (DECIDED_WEIGHT + (1.0 - DECIDED_WEIGHT) * doubt)
    }

    fn win_rate(&self) -> f32 {
        1.0 / (1.0 + (-self.value).exp())
    }
}
