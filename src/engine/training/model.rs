//! The network in floating point, as a plain list of rows, with the slopes of its loss.

use super::samples::{Feature, Sample};
use crate::engine::network::features::{CLASSES, IDLE};
use crate::engine::network::lanes::WIDTH;
use crate::engine::network::{self, BRIGHTEST, HEADS, ROLES, SIGNAL_BITS, VIEW_BITS};

pub type Floats = [f32; WIDTH];

/// A row of weights for each input, then the bias.
pub const LAYER_ROWS: usize = WIDTH + 1;
/// Where the parts of a head begin, in the order of [`network::Head`].
const SUMMARY: [usize; 2] = [0, LAYER_ROWS];
const JUDGEMENT: usize = 2 * LAYER_ROWS;
pub const TASTE: [usize; 2] = [3 * LAYER_ROWS, 4 * LAYER_ROWS];
pub const VALUE: usize = 5 * LAYER_ROWS;
pub const NEARNESS: usize = VALUE + 1;
pub const HEAD_ROWS: usize = NEARNESS + 2;
pub const SHAPE_ROWS: usize = ROLES * CLASSES * 2;
pub const ROWS: usize = SHAPE_ROWS + HEADS * HEAD_ROWS;

const MOST_VIEW: f32 = BRIGHTEST as f32 / (1 << VIEW_BITS) as f32;
/// What the engine's halving of the totals comes to, once they are read as signals.
const TOTAL_SCALE: f32 = (1 << (VIEW_BITS - 1)) as f32 / (1 << SIGNAL_BITS) as f32;
/// A value tells the shared rows much less than a move does, so it is given more say.
const VALUE_WEIGHT: f32 = 4.0;

/// Summed cross-entropies.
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
        write!(f, "value loss {value:.4}, policy loss {policy:.3}")
    }
}

/// One sample on its way through the network. It is reused, to keep its memory.
#[derive(Default)]
pub struct Pass {
    views: Vec<[Floats; 2]>,
    totals: [Floats; 2],
    summary: Floats,
    judgement: Floats,
    taste: [Floats; 2],
    /// The logarithm of the odds of winning.
    pub value: f32,
    pub priors: Vec<f32>,
    /// Each move's chance to be the best.
    chances: Vec<f32>,
}

impl Pass {
    pub fn forward(&mut self, rows: &[Floats], sample: &Sample) {
        let (head, starts) = (&rows[head_start(sample)..][..HEAD_ROWS], role_starts(sample));
        let mut totals = [[0.0; WIDTH]; 2];
        self.views.resize(sample.features.len().max(self.views.len()), totals);
        for (feature, views) in sample.features.iter().zip(&mut self.views) {
            let [own, other] = shape_rows(starts, feature);
            let (own, other) = (&rows[own..own + 2], &rows[other..other + 2]);
            let (first, second) = (view(&own[0], &other[1]), view(&other[0], &own[1]));
            *views = [first, second];
            add_scaled(&mut totals[0], &first, TOTAL_SCALE);
            add_scaled(&mut totals[1], &second, TOTAL_SCALE);
        }
        self.totals = totals;
        let [own, other] = [0, 1].map(|side| apply(&head[SUMMARY[side]..], &totals[side]));
        self.summary = lanes(|lane| (own[lane] + other[lane]).max(0.0));
        let judgement = apply(&head[JUDGEMENT..], &self.summary);
        self.judgement = lanes(|lane| judgement[lane].max(0.0));
        self.value = dot(&self.judgement, &head[VALUE]);
        self.taste = TASTE.map(|start| apply(&head[start..], &self.summary));
        self.priors.clear();
        for (feature, views) in sample.features.iter().zip(&self.views).take(sample.moves.into()) {
            let near = |back: usize| head[NEARNESS + back][usize::from(feature.spacings[back])];
            let products = lanes(|lane| {
                self.taste[0][lane] * views[0][lane] + self.taste[1][lane] * views[1][lane]
            });
            self.priors.push(sum(products) + near(0) + near(1));
        }
    }

    pub fn add_loss(&mut self, sample: &Sample, loss: &mut Loss) {
        let (rate, target) = (self.win_rate().clamp(1e-6, 1.0 - 1e-6), sample.win_rate);
        loss.value -= f64::from(target * rate.ln() + (1.0 - target) * (1.0 - rate).ln());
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
        let start = head_start(sample);
        let totals = self.back_through_head(&rows[start..], sample, &mut slopes[start..]);
        let starts = role_starts(sample);
        for (index, (feature, views)) in sample.features.iter().zip(&self.views).enumerate() {
            if feature.classes == [IDLE; 2] {
                continue;
            }
            let ([own, other], prior) =
                (shape_rows(starts, feature), self.chances.get(index).copied().unwrap_or(0.0));
            for side in 0..2 {
                let (view, total, taste) = (&views[side], &totals[side], &self.taste[side]);
                let slope: Floats = lanes(|lane| {
                    let is_live = (view[lane] > 0.0) & (view[lane] < MOST_VIEW);
                    (total[lane] + prior * taste[lane]) * f32::from(u8::from(is_live))
                });
                add_scaled(&mut slopes[own + side], &slope, 1.0);
                add_scaled(&mut slopes[other + 1 - side], &slope, 1.0);
            }
        }
    }

    /// The slopes of the loss for the sums of the views.
    fn back_through_head(
        &self,
        head: &[Floats],
        sample: &Sample,
        slopes: &mut [Floats],
    ) -> [Floats; 2] {
        let value = VALUE_WEIGHT * (self.win_rate() - sample.win_rate);
        add_scaled(&mut slopes[VALUE], &self.judgement, value);
        let judgement = where_live(&self.judgement, lanes(|lane| head[VALUE][lane] * value));
        let mut summary =
            unapply(&head[JUDGEMENT..], &self.summary, &judgement, &mut slopes[JUDGEMENT..]);
        let mut taste = [[0.0; WIDTH]; 2];
        for ((feature, views), &prior) in sample.features.iter().zip(&self.views).zip(&self.chances)
        {
            for side in 0..2 {
                add_scaled(&mut taste[side], &views[side], prior);
                slopes[NEARNESS + side][usize::from(feature.spacings[side])] += prior;
            }
        }
        for (start, taste) in TASTE.into_iter().zip(&taste) {
            add_scaled(
                &mut summary,
                &unapply(&head[start..], &self.summary, taste, &mut slopes[start..]),
                1.0,
            );
        }
        let summary = where_live(&self.summary, summary);
        [0, 1].map(|side| {
            let start = SUMMARY[side];
            unapply(&head[start..], &self.totals[side], &summary, &mut slopes[start..])
                .map(|slope| slope * TOTAL_SCALE)
        })
    }

    fn win_rate(&self) -> f32 {
        1.0 / (1.0 + (-self.value).exp())
    }
}

fn head_start(sample: &Sample) -> usize {
    SHAPE_ROWS + network::head(sample.rule, sample.mover) * HEAD_ROWS
}

pub fn role_starts(sample: &Sample) -> [usize; 2] {
    [sample.mover, sample.mover.opponent()]
        .map(|stone| network::role(sample.rule, stone) * CLASSES * 2)
}

/// The first of the two rows for the mover's shape, and for the other's.
#[inline]
pub fn shape_rows(starts: [usize; 2], feature: &Feature) -> [usize; 2] {
    let [own, other] = feature.classes;
    [starts[0] + 2 * usize::from(own), starts[1] + 2 * usize::from(other)]
}

#[inline(always)]
fn view(own: &Floats, other: &Floats) -> Floats {
    lanes(|lane| clip(own[lane] + other[lane], MOST_VIEW))
}

fn apply(layer: &[Floats], input: &Floats) -> Floats {
    let mut output = layer[WIDTH];
    layer.iter().zip(input).for_each(|(weights, &signal)| add_scaled(&mut output, weights, signal));
    output
}

/// Adds a layer's slopes, from those of its `output`, and gives those of its input.
fn unapply(layer: &[Floats], input: &Floats, output: &Floats, slopes: &mut [Floats]) -> Floats {
    add_scaled(&mut slopes[WIDTH], output, 1.0);
    let mut inputs = [0.0; WIDTH];
    for index in 0..WIDTH {
        add_scaled(&mut slopes[index], output, input[index]);
        inputs[index] = dot(&layer[index], output);
    }
    inputs
}

fn where_live(signals: &Floats, slopes: Floats) -> Floats {
    lanes(|lane| if signals[lane] > 0.0 { slopes[lane] } else { 0.0 })
}

/// As `array::from_fn`, which is not always inlined and then is not vectorised.
#[inline(always)]
pub fn lanes<const N: usize>(mut number: impl FnMut(usize) -> f32) -> [f32; N] {
    let mut numbers = [0.0; N];
    for (lane, place) in numbers.iter_mut().enumerate() {
        *place = number(lane);
    }
    numbers
}

/// Comparisons become single vector instructions, which `clamp` and its care for NaN do not.
#[inline(always)]
fn clip(number: f32, most: f32) -> f32 {
    let number = if number > 0.0 { number } else { 0.0 };
    if number < most { number } else { most }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Floats, row: &Floats, factor: f32) {
    *sum = lanes(|lane| sum[lane] + row[lane] * factor);
}

#[inline(always)]
fn dot(a: &Floats, b: &Floats) -> f32 {
    sum(lanes(|lane| a[lane] * b[lane]))
}

/// By halves, which is an order that vector instructions can keep.
#[inline(always)]
fn sum(row: Floats) -> f32 {
    let half: [f32; 16] = lanes(|lane| row[lane] + row[lane + 16]);
    let quarter: [f32; 8] = lanes(|lane| half[lane] + half[lane + 8]);
    let eighth: [f32; 4] = lanes(|lane| quarter[lane] + quarter[lane + 4]);
    (eighth[0] + eighth[2]) + (eighth[1] + eighth[3])
}
