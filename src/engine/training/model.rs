//! The network in floating point, with the slopes of its loss.

use super::floats::Floats;
use super::rows::{self, CUES, HEAD_ROWS, VIEWS, embedded};
use super::rows::{HIDDEN, OUTPUT, POOLING, POOLING_BIAS, TRUNK_LAYERS};
use super::rows::{KERNEL, MIX_BIAS, POLICY_LAYERS, PRIOR_BIAS};
use super::samples::{Sample, Spot};
use crate::engine::network::lanes::WIDTH;
use crate::engine::network::layout::{CENTRE, CORNERS, PLACES, REGIONS, SIDES, SPACINGS, TILES};
use crate::engine::network::{self, CUE_BITS, SIGNAL_BITS, VIEW_BITS};
use crate::game::Stone;

const VIEW: f32 = (1 << VIEW_BITS) as f32;
const MOST_VIEW: f32 = network::MOST_VIEW as f32 / VIEW;
const MOST_REGION: f32 = network::MOST_REGION as f32 / VIEW;
const MOST_MIX: f32 = network::MOST_MIX as f32 / VIEW;
const MOST_CUE: f32 = network::MOST_CUE as f32 / (1 << CUE_BITS) as f32;
/// What the trunk's sums come to, once they are read as signals. The engine halves those of the views.
const SUM_SCALES: [f32; 3] = {
    let scale = VIEW / (1 << SIGNAL_BITS) as f32;
    [scale / 2.0, scale / 2.0, scale]
};
/// A value tells the shared rows much less than a move does, so it is given more say.
const VALUE_WEIGHT: f32 = 14.0;
/// The say of a position that looks decided, beside that of an even one.
const DECIDED_WEIGHT: f32 = 0.25;

/// The mover's, and the other's.
type Views = [Floats; 2];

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
    views: Vec<Views>,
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
        let (head, mover) = (&rows[head_start(sample)..][..HEAD_ROWS], sample.mover);
        let mut tiles = [Views::default(); TILES];
        self.views.resize(sample.spots.len().max(self.views.len()), Views::default());
        for (spot, views) in sample.spots.iter().zip(&mut self.views) {
            for (side, stone) in [(0, mover), (1, mover.opponent())] {
                views[side] = embed(&rows[VIEWS..], sample, spot, stone).clip(MOST_VIEW);
                tiles[usize::from(spot.tile)][side] += views[side];
            }
        }
        self.trunk.forward(head, &tiles);
        self.hidden = apply(&head[HIDDEN..], &self.trunk.summary).clip(f32::MAX);
        self.value = (self.hidden * head[OUTPUT]).sum();
        self.mixer.forward(rows, head, sample);
        self.weights = POLICY_LAYERS.map(|start| apply(&head[start..], &self.trunk.summary));
        self.priors.clear();
        let [own, other, mixed] = self.weights;
        for ((spot, views), mix) in sample.moves().iter().zip(&self.views).zip(&self.mixer.mixes) {
            let bias = |back: usize| head[PRIOR_BIAS + back].0[usize::from(spot.spacings[back])];
            let products = own * views[0] + other * views[1] + mixed * *mix;
            self.priors.push(products.sum() + bias(0) + bias(1));
        }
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
    pub fn backward(&mut self, rows: &[Floats], sample: &Sample, slopes: &mut [Floats]) {
        // The slope of a cross-entropy is the answer less the target.
        self.chances.iter_mut().take(1).for_each(|chance| *chance -= 1.0);
        let (start, mover) = (head_start(sample), sample.mover);
        let (head, head_slopes) = (&rows[start..], &mut slopes[start..]);
        let summary = self.back_through_value(head, sample, head_slopes)
            + self.back_through_policy(head, sample, head_slopes);
        let tiles = self.trunk.backward(head, summary, head_slopes);
        self.mixer.backward(head, sample, self.weights[2], &self.chances, slopes);
        for (index, (spot, views)) in sample.spots.iter().zip(&self.views).enumerate() {
            let prior = self.chances.get(index).copied().unwrap_or(0.0);
            for (side, stone) in [(0, mover), (1, mover.opponent())] {
                let slope = tiles[usize::from(spot.tile)][side] + self.weights[side] * prior;
                let slope = slope.through_clip(&views[side], MOST_VIEW);
                unembed(&mut slopes[VIEWS..], sample, spot, stone, slope);
            }
        }
    }

    /// The value's slopes for the summary.
    fn back_through_value(
        &self,
        head: &[Floats],
        sample: &Sample,
        slopes: &mut [Floats],
    ) -> Floats {
        let value = self.value_weight() * (self.win_rate() - sample.win_rate);
        slopes[OUTPUT] += self.hidden * value;
        let hidden = (head[OUTPUT] * value).through_clip(&self.hidden, f32::MAX);
        unapply(&head[HIDDEN..], &self.trunk.summary, hidden, &mut slopes[HIDDEN..])
    }

    /// The policy's slopes for the summary.
    fn back_through_policy(
        &self,
        head: &[Floats],
        sample: &Sample,
        slopes: &mut [Floats],
    ) -> Floats {
        let [mut own, mut other, mut mixed] = [Floats::ZERO; 3];
        for (index, (spot, &prior)) in sample.spots.iter().zip(&self.chances).enumerate() {
            own += self.views[index][0] * prior;
            other += self.views[index][1] * prior;
            mixed += self.mixer.mixes[index] * prior;
            for (back, spacing) in spot.spacings.into_iter().enumerate() {
                slopes[PRIOR_BIAS + back].0[usize::from(spacing)] += prior;
            }
        }
        let mut summary = Floats::ZERO;
        for (start, weights) in POLICY_LAYERS.into_iter().zip([own, other, mixed]) {
            summary += unapply(&head[start..], &self.trunk.summary, weights, &mut slopes[start..]);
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

/// From the tiles to the summary.
#[derive(Default)]
struct Trunk {
    regions: [Views; REGIONS.len()],
    parts: [Floats; REGIONS.len()],
    sums: [Floats; 3],
    summary: Floats,
}

impl Trunk {
    fn forward(&mut self, head: &[Floats], tiles: &[Views; TILES]) {
        self.sums = [Floats::ZERO; 3];
        for tile in tiles {
            self.sums[0] += tile[0];
            self.sums[1] += tile[1];
        }
        for (([a, b, c, d], views), part) in
            REGIONS.into_iter().zip(&mut self.regions).zip(&mut self.parts)
        {
            *part = head[POOLING_BIAS];
            for side in 0..2 {
                let fractions = &head[POOLING + 2 * side..];
                views[side] = tiles[a][side] + tiles[b][side] + tiles[c][side] + tiles[d][side];
                *part += views[side] * fractions[0] + (views[side] * fractions[1]).crossed();
            }
            *part = part.clip(MOST_REGION);
            self.sums[2] += *part;
        }
        let mut summary = Floats::ZERO;
        for ((sum, scale), start) in self.sums.iter_mut().zip(SUM_SCALES).zip(TRUNK_LAYERS) {
            *sum = *sum * scale;
            summary += apply(&head[start..], sum);
        }
        self.summary = summary.clip(f32::MAX);
    }

    /// The slopes for the tiles, from those for the `summary`.
    fn backward(&self, head: &[Floats], summary: Floats, slopes: &mut [Floats]) -> [Views; TILES] {
        let summary = summary.through_clip(&self.summary, f32::MAX);
        let [own, other, pooled] = [0, 1, 2].map(|sum| {
            let start = TRUNK_LAYERS[sum];
            unapply(&head[start..], &self.sums[sum], summary, &mut slopes[start..])
                * SUM_SCALES[sum]
        });
        let mut tiles = [[own, other]; TILES];
        for ((region, views), part) in REGIONS.into_iter().zip(&self.regions).zip(&self.parts) {
            let straight = pooled.through_clip(part, MOST_REGION);
            slopes[POOLING_BIAS] += straight;
            for side in 0..2 {
                let (first, crossed) = (POOLING + 2 * side, straight.crossed());
                slopes[first] += views[side] * straight;
                slopes[first + 1] += views[side] * crossed;
                let slope = head[first] * straight + head[first + 1] * crossed;
                region.into_iter().for_each(|tile| tiles[tile][side] += slope);
            }
        }
        tiles
    }
}

/// From the points' cues to each move's mix.
#[derive(Default)]
struct Mixer {
    /// For each place, one more than the index of its spot, or else nought.
    spot_at: Vec<u16>,
    /// By that number, so the first is blank.
    cues: Vec<Floats>,
    cue_slopes: Vec<Floats>,
    /// For each move: its own cue, the sum of those beside it, and of those at its corners.
    rings: Vec<[Floats; 3]>,
    mixes: Vec<Floats>,
}

impl Mixer {
    fn forward(&mut self, rows: &[Floats], head: &[Floats], sample: &Sample) {
        self.spot_at.clear();
        self.spot_at.resize(PLACES, 0);
        self.cues.resize(sample.cued().len() + 1, Floats::ZERO);
        for ((number, spot), cue) in (1..).zip(sample.cued()).zip(&mut self.cues[1..]) {
            self.spot_at[usize::from(spot.place)] = number;
            *cue = embed(&rows[CUES..], sample, spot, sample.mover).clip(MOST_CUE);
        }
        self.rings.resize(sample.moves().len(), [Floats::ZERO; 3]);
        self.mixes.resize(sample.moves().len(), Floats::ZERO);
        for ((spot, rings), mix) in sample.moves().iter().zip(&mut self.rings).zip(&mut self.mixes)
        {
            let around = &self.spot_at[usize::from(spot.place) - CENTRE..];
            let cue = |offset: usize| &self.cues[usize::from(around[offset])];
            rings[0] = *cue(CENTRE);
            let [last, earlier] = mix_biases(spot);
            let mut sum = head[last] + head[earlier] + rings[0] * head[KERNEL];
            for (ring, [a, b, c, d]) in [(1, SIDES), (2, CORNERS)] {
                rings[ring] = *cue(a) + *cue(b) + *cue(c) + *cue(d);
                sum += rings[ring] * head[KERNEL + ring];
            }
            *mix = sum.clip(MOST_MIX);
        }
    }

    /// `weights` are those of a mix in its prior, and `priors` the slopes for each move's.
    fn backward(
        &mut self,
        head: &[Floats],
        sample: &Sample,
        weights: Floats,
        priors: &[f32],
        slopes: &mut [Floats],
    ) {
        self.cue_slopes.clear();
        self.cue_slopes.resize(self.cues.len(), Floats::ZERO);
        let head_slopes = &mut slopes[head_start(sample)..];
        for (index, (spot, &prior)) in sample.spots.iter().zip(priors).enumerate() {
            let slope = (weights * prior).through_clip(&self.mixes[index], MOST_MIX);
            mix_biases(spot).into_iter().for_each(|row| head_slopes[row] += slope);
            let around = &self.spot_at[usize::from(spot.place) - CENTRE..];
            for (ring, offsets) in [&[CENTRE][..], &SIDES, &CORNERS].into_iter().enumerate() {
                head_slopes[KERNEL + ring] += self.rings[index][ring] * slope;
                let slope = head[KERNEL + ring] * slope;
                offsets
                    .iter()
                    .for_each(|&offset| self.cue_slopes[usize::from(around[offset])] += slope);
            }
        }
        for ((spot, cue), slope) in
            sample.cued().iter().zip(&self.cues[1..]).zip(&self.cue_slopes[1..])
        {
            unembed(
                &mut slopes[CUES..],
                sample,
                spot,
                sample.mover,
                slope.through_clip(cue, MOST_CUE),
            );
        }
    }
}

fn head_start(sample: &Sample) -> usize {
    rows::head_start(sample.rule, sample.mover)
}

#[inline(always)]
fn mix_biases(spot: &Spot) -> [usize; 2] {
    let [last, earlier] = spot.spacings;
    [MIX_BIAS + usize::from(last), MIX_BIAS + SPACINGS + usize::from(earlier)]
}

#[inline(always)]
fn embed(embedding: &[Floats], sample: &Sample, spot: &Spot, stone: Stone) -> Floats {
    let [a, b, c, d, e, f] = embedded(&spot.features, sample.rule, stone);
    (embedding[a] + embedding[b]) + (embedding[c] + embedding[d]) + (embedding[e] + embedding[f])
}

#[inline(always)]
fn unembed(slopes: &mut [Floats], sample: &Sample, spot: &Spot, stone: Stone, slope: Floats) {
    for row in embedded(&spot.features, sample.rule, stone) {
        slopes[row] += slope;
    }
}

fn apply(layer: &[Floats], input: &Floats) -> Floats {
    let mut output = layer[WIDTH];
    layer.iter().zip(input.0).for_each(|(&weights, signal)| output += weights * signal);
    output
}

/// Adds a layer's slopes, from those of its `output`, and gives those of its input.
fn unapply(layer: &[Floats], input: &Floats, output: Floats, slopes: &mut [Floats]) -> Floats {
    slopes[WIDTH] += output;
    let mut inputs = Floats::ZERO;
    for index in 0..WIDTH {
        slopes[index] += output * input.0[index];
        inputs.0[index] = (layer[index] * output).sum();
    }
    inputs
}
