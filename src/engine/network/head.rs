//! The layers for one rule and side to move.

use bytemuck::{Pod, Zeroable, cast_ref};

use super::lanes::{Lanes, Row, Totals, WIDTH};
use super::{ODDS_UNIT, PRIOR_UNIT, SIGNAL_BITS, Tiles, VIEW_BITS, WEIGHT_BITS};
use crate::engine::layout::{REGIONS, SPACINGS, TILES};
use crate::game::Stone;

/// The bits after the point of what goes into a mix, so that a fraction of a view can exceed it.
pub const RING_BITS: u32 = 10;
/// The sum of the regions' parts fits sixteen bits.
pub const MOST_PART: i16 = i16::MAX / REGIONS.len() as i16;
pub const MOST_MIX: i16 = 2 << VIEW_BITS;

/// What each region makes of the views in it.
pub type Parts = [Row; REGIONS.len()];
/// The mover's view of a point, the sum of those beside it, and of those at its corners.
pub type Rings = [Row; 3];
/// What a move's prior is read from: the mover's view of the point, the other's, and its mix.
pub type Evidence = [Row; 3];
/// For each two inputs, their weights side by side for each output in turn.
type Square = [[Row; 2]; WIDTH / 2];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub trunk: Trunk,
    pub value: Value,
    pub policy: Policy,
}

/// What the value and the policy know of the board.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub parts: Parts,
    pub whole: Row,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Trunk {
    /// From the mover's views in a region, and the other's, to its part.
    pub pooling: [Square; 2],
    pub pooling_bias: Row,
    /// For the sum of the mover's views, of the other's and of the parts, and for the parts' peaks.
    pub layers: [Layer; 4],
}

impl Trunk {
    #[inline(always)]
    pub fn sum_up(&self, lanes: impl Lanes, tiles: &Tiles, mover: Stone, summary: &mut Summary) {
        const AS_SIGNAL: Row = Row([1 << (SIGNAL_BITS - VIEW_BITS); WIDTH]);
        let sides = [mover as usize, mover.opponent() as usize];
        self.pool(lanes, tiles, sides, &mut summary.parts);
        let (mut total, mut peak) = (Row::default(), Row::default());
        for &part in &summary.parts {
            (total, peak) = (lanes.add(total, part), lanes.max(peak, part));
        }
        let inputs = [
            half_sum(lanes, tiles, sides[0]),
            half_sum(lanes, tiles, sides[1]),
            total,
            lanes.multiply(peak, AS_SIGNAL),
        ];
        let mut whole = Row::default();
        for (layer, input) in self.layers.iter().zip(&inputs) {
            whole = lanes.saturating_add(whole, layer.apply(lanes, input));
        }
        summary.whole = lanes.clip(whole, i16::MAX);
    }

    /// Each region is clipped on its own, so what lies close together counts for more than its sum.
    /// Two are worked out at a time, to share the loading of their weights.
    #[inline(always)]
    fn pool(&self, lanes: impl Lanes, tiles: &Tiles, sides: [usize; 2], parts: &mut Parts) {
        for ([first, second], parts) in REGIONS.as_chunks().0.iter().zip(parts.as_chunks_mut().0) {
            let mut totals = [[Totals::default(); 2]; 2];
            for (square, &side) in self.pooling.iter().zip(&sides) {
                let first = region_sum(lanes, tiles, first, side);
                let second = region_sum(lanes, tiles, second, side);
                totals = weigh(lanes, square, [&first, &second], totals);
            }
            *parts = [
                lanes.clip(lanes.add(lanes.narrow(totals[0]), self.pooling_bias), MOST_PART),
                lanes.clip(lanes.add(lanes.narrow(totals[1]), self.pooling_bias), MOST_PART),
            ];
        }
    }
}

/// The sum of one side's views on four tiles.
#[inline(always)]
fn region_sum(lanes: impl Lanes, tiles: &Tiles, &[a, b, c, d]: &[usize; 4], side: usize) -> Row {
    lanes.add(lanes.add(tiles[a][side], tiles[b][side]), lanes.add(tiles[c][side], tiles[d][side]))
}

/// Halved, since the whole sum fits sixteen bits only without a sign.
#[inline(always)]
fn half_sum(lanes: impl Lanes, tiles: &Tiles, side: usize) -> Row {
    let mut total = Row::default();
    for tile in tiles {
        total = lanes.add(total, tile[side]);
    }
    for number in bytemuck::cast_mut::<_, [u16; WIDTH]>(&mut total) {
        *number >>= 1;
    }
    total
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Value {
    pub hidden: Layer,
    pub output: Row,
}

impl Value {
    #[inline(always)]
    pub fn of(&self, lanes: impl Lanes, summary: &Row) -> i32 {
        let hidden = lanes.clip(self.hidden.apply(lanes, summary), i16::MAX);
        let total = lanes.sum(lanes.multiply_add(Totals::default(), hidden, self.output));
        total >> (SIGNAL_BITS + WEIGHT_BITS - ODDS_UNIT.ilog2())
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Policy {
    /// From the summary to the weights of the evidence.
    pub layers: [Layer; 3],
    /// The fractions of a point's [`Rings`] in its mix.
    pub kernel: [Row; 3],
    /// The fractions of the parts of the regions that it lies in.
    pub context: Row,
    /// Added to a mix, by the spacing from the last move and from the one before.
    pub mix_bias: [[Row; SPACINGS]; 2],
    /// Added to a prior, likewise.
    pub prior_bias: [Row; 2],
}

impl Policy {
    #[inline(always)]
    pub fn weights(&self, lanes: impl Lanes, summary: &Row) -> Evidence {
        let [own, other, mix] = &self.layers;
        [own.apply(lanes, summary), other.apply(lanes, summary), mix.apply(lanes, summary)]
    }

    /// What the regions add to the mixes on each tile.
    #[inline(always)]
    pub fn contexts(&self, lanes: impl Lanes, parts: &Parts) -> [Row; TILES] {
        let mut contexts = [Row::default(); TILES];
        for (region, &part) in REGIONS.iter().zip(parts) {
            let share = lanes.scale(part, self.context);
            for &tile in region {
                contexts[tile] = lanes.add(contexts[tile], share);
            }
        }
        contexts
    }

    /// A depthwise convolution over three points by three, the same in every direction.
    #[inline(always)]
    pub fn mix(&self, lanes: impl Lanes, rings: Rings, context: Row, spacings: [u8; 2]) -> Row {
        let bias = |back: usize| self.mix_bias[back][usize::from(spacings[back]) % SPACINGS];
        let mut mix = lanes.add(context, lanes.add(bias(0), bias(1)));
        for (ring, &fractions) in rings.into_iter().zip(&self.kernel) {
            let ring = lanes.multiply(ring, Row([1 << (RING_BITS - VIEW_BITS); WIDTH]));
            mix = lanes.add(mix, lanes.scale(ring, fractions));
        }
        lanes.clip(mix, MOST_MIX)
    }

    #[inline(always)]
    pub fn prior(
        &self,
        lanes: impl Lanes,
        weights: &Evidence,
        evidence: Evidence,
        spacings: [u8; 2],
    ) -> i32 {
        let mut totals = Totals::default();
        for (&weights, evidence) in weights.iter().zip(evidence) {
            totals = lanes.multiply_add(totals, weights, evidence);
        }
        let bias = |back: usize| self.prior_bias[back].0[usize::from(spacings[back]) % SPACINGS];
        let prior = (lanes.sum(totals) >> VIEW_BITS) + i32::from(bias(0)) + i32::from(bias(1));
        prior >> (SIGNAL_BITS - PRIOR_UNIT.ilog2())
    }
}

/// A row in and a row out.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Layer {
    pub weights: Square,
    pub bias: Row,
}

impl Layer {
    /// A board with far more going on than any game's takes the outputs to their limit.
    #[inline(always)]
    fn apply(&self, lanes: impl Lanes, input: &Row) -> Row {
        let [totals] = weigh(lanes, &self.weights, [input], Default::default());
        lanes.saturating_add(lanes.narrow(totals), self.bias)
    }
}

/// Adds what the weights make of each input to its totals.
#[inline(always)]
fn weigh<const N: usize>(
    lanes: impl Lanes,
    square: &Square,
    inputs: [&Row; N],
    mut totals: [[Totals; 2]; N],
) -> [[Totals; 2]; N] {
    for (index, weights) in square.iter().enumerate() {
        for (input, [low, high]) in inputs.iter().zip(&mut totals) {
            let pair = lanes.repeat(cast_ref::<Row, [[i16; 2]; WIDTH / 2]>(input)[index]);
            *low = lanes.multiply_add(*low, pair, weights[0]);
            *high = lanes.multiply_add(*high, pair, weights[1]);
        }
    }
    totals
}
