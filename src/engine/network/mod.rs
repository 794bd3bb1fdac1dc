//! The network's weights, laid out as in `data/network.bin`, and its layers.
//!
//! `docs/engine.md` has the design.

pub mod features;
pub mod lanes;
pub mod layout;
pub mod v1;

use bytemuck::{Pod, Zeroable, cast_ref};

use crate::game::{Rule, Stone};
use features::{CLASSES, Features, SEGMENTS, seen_by};
use lanes::{Lanes, Row, Totals, WIDTH};
use layout::{CENTRE, CORNERS, REGIONS, SIDES, SPACINGS, TILES};

/// The bits after the point of a fixed-point number: in a point's view and in its cue, in a layer's
/// input, output and bias, in a layer's weights, and in a factor of [`Lanes::scale`].
pub const VIEW_BITS: u32 = 7;
pub const CUE_BITS: u32 = 10;
pub const SIGNAL_BITS: u32 = 9;
pub const WEIGHT_BITS: u32 = 11;
pub const FRACTION_BITS: u32 = 15;
/// The limits of a view and of a region's part. Their sums over the largest board fit sixteen bits.
pub const MOST_VIEW: i16 = (1 << VIEW_BITS) - 1;
pub const MOST_REGION: i16 = i16::MAX / REGIONS.len() as i16;
pub const MOST_CUE: i16 = 1 << CUE_BITS;
pub const MOST_MIX: i16 = 2 << VIEW_BITS;
/// A value of this much multiplies the odds of winning by e.
pub const ODDS_UNIT: i32 = 1 << 8;
/// A prior higher by this much makes a move e times as likely to be best.
pub const PRIOR_UNIT: i32 = 1 << 6;

/// Renju's Black and White each weigh shapes in their own way, and everyone else alike.
pub const ROLES: usize = 3;
pub const HEADS: usize = 5;

const _: () = assert!(cfg!(target_endian = "little"), "the weights are read as they lie");
pub static BUILT_IN: Network = bytemuck::must_cast(*include_bytes!("../../../data/network.bin"));

/// A row for each player: Black's and White's, or the mover's and the other's.
pub type Views = [Row; 2];
/// The sum of the views on each tile of the board.
pub type Tiles = [Views; TILES];
/// Cues from a point's upper left neighbour to its lower right, by their places.
pub type Neighbourhood = [Row; 2 * CENTRE + 1];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// Names the layout and its version.
    pub signature: Row,
    /// Gives each player a view of a point, which the value and the policy both read.
    pub views: Embedding,
    /// Gives the mover a cue at a point, which the policy mixes with those around it.
    pub cues: Embedding,
    pub heads: [Head; HEADS],
}

impl Network {
    pub const SIGNATURE: &[u8] = b"wuziqi network 2\n";

    pub fn blank() -> Box<Self> {
        let mut network: Box<Self> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut network.signature)[..Self::SIGNATURE.len()]
            .copy_from_slice(Self::SIGNATURE);
        network
    }
}

pub fn role(rule: Rule, stone: Stone) -> usize {
    if rule == Rule::Renju { 1 + stone as usize } else { 0 }
}

pub fn head(rule: Rule, mover: Stone) -> usize {
    match rule {
        Rule::Freestyle | Rule::Renju => role(rule, mover),
        Rule::Standard => 3,
        Rule::Caro | Rule::CaroVn => 4,
    }
}

/// A row for each feature of a point.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Embedding {
    /// What a shape adds for its owner, and for the opponent.
    pub shapes: [[Views; CLASSES]; ROLES],
    pub segments: [Row; SEGMENTS],
}

impl Embedding {
    pub fn under(&self, rule: Rule) -> Lookup<'_> {
        let shapes = Stone::BOTH.map(|stone| &self.shapes[role(rule, stone)]);
        Lookup { shapes, segments: &self.segments }
    }
}

/// The rows of an [`Embedding`] that one rule uses.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    shapes: [&'a [Views; CLASSES]; 2],
    segments: &'a [Row; SEGMENTS],
}

impl Lookup<'_> {
    /// What `stone` makes of a point: the sum of its six rows, within `0..=most`.
    #[inline(always)]
    pub fn embed(self, lanes: impl Lanes, features: &Features, stone: Stone, most: i16) -> Row {
        let shape = |owner: Stone| {
            &self.shapes[owner as usize][usize::from(features.classes[owner as usize])]
        };
        let mut sum = lanes.add(shape(stone)[0], shape(stone.opponent())[1]);
        for segment in features.segments {
            sum = lanes.add(sum, self.segments[seen_by(segment, stone)]);
        }
        lanes.clip(sum, most)
    }
}

/// The layers for one rule and side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub trunk: Trunk,
    pub value: Value,
    pub policy: Policy,
}

/// From the views of the whole board to the summary that the value and the policy share.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Trunk {
    /// For the sums of the mover's views, the other's views, and the regions' parts.
    pub layers: [Layer; 3],
    /// The fractions of each side's views in a region's part, as they are and crossed.
    pub pooling: [[Row; 2]; 2],
    pub pooling_bias: Row,
}

impl Trunk {
    #[inline(always)]
    pub fn summary(&self, lanes: impl Lanes, tiles: &Tiles, mover: Stone) -> Row {
        let sides = [mover as usize, mover.opponent() as usize];
        let mut summary = self.layers[2].apply(lanes, &self.pool(lanes, tiles, sides));
        for (layer, side) in self.layers.iter().zip(sides) {
            let mut total = Row::default();
            for tile in tiles {
                total = lanes.add(total, tile[side]);
            }
            for number in bytemuck::cast_mut::<_, [u16; WIDTH]>(&mut total) {
                *number >>= 1;
            }
            summary = lanes.add(summary, layer.apply(lanes, &total));
        }
        lanes.clip(summary, i16::MAX)
    }

    /// Each region is clipped on its own, so what lies close together counts for more than its sum.
    #[inline(always)]
    fn pool(&self, lanes: impl Lanes, tiles: &Tiles, sides: [usize; 2]) -> Row {
        let mut pooled = Row::default();
        for [a, b, c, d] in REGIONS {
            let (mut straight, mut crossed) = (self.pooling_bias, Row::default());
            for (side, fractions) in sides.into_iter().zip(&self.pooling) {
                let upper = lanes.add(tiles[a][side], tiles[b][side]);
                let views = lanes.add(upper, lanes.add(tiles[c][side], tiles[d][side]));
                straight = lanes.add(straight, lanes.scale(views, fractions[0]));
                crossed = lanes.add(crossed, lanes.scale(views, fractions[1]));
            }
            let part = lanes.clip(lanes.add(straight, crossed.crossed()), MOST_REGION);
            pooled = lanes.add(pooled, part);
        }
        pooled
    }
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

/// What a move's prior is read from: the mover's view of the point, the other's, and the mix of cues.
pub type Evidence = [Row; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Policy {
    /// From the summary to the weights of the evidence.
    pub layers: [Layer; 3],
    /// The fractions of a point's cue in its mix, of those beside it, and of those at its corners.
    pub kernel: [Row; 3],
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

    /// A depthwise convolution over three points by three, the same in every direction.
    #[inline(always)]
    pub fn mix(&self, lanes: impl Lanes, cues: &Neighbourhood, spacings: [u8; 2]) -> Row {
        let bias = |back: usize| self.mix_bias[back][usize::from(spacings[back]) % SPACINGS];
        let mut mix = lanes.add(lanes.scale(cues[CENTRE], self.kernel[0]), bias(0));
        for ([a, b, c, d], fractions) in [(SIDES, self.kernel[1]), (CORNERS, self.kernel[2])] {
            let ring = lanes.add(lanes.add(cues[a], cues[b]), lanes.add(cues[c], cues[d]));
            mix = lanes.add(mix, lanes.scale(ring, fractions));
        }
        lanes.clip(lanes.add(mix, bias(1)), MOST_MIX)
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
    /// For each two inputs, their weights side by side for each output in turn.
    pub weights: [[Row; 2]; WIDTH / 2],
    pub bias: Row,
}

impl Layer {
    #[inline(always)]
    fn apply(&self, lanes: impl Lanes, input: &Row) -> Row {
        let (mut low, mut high) = (Totals::default(), Totals::default());
        for (&pair, weights) in
            cast_ref::<_, [[i16; 2]; WIDTH / 2]>(input).iter().zip(&self.weights)
        {
            let pair = lanes.repeat(pair);
            low = lanes.multiply_add(low, pair, weights[0]);
            high = lanes.multiply_add(high, pair, weights[1]);
        }
        lanes.add(lanes.narrow([low, high]), self.bias)
    }
}
