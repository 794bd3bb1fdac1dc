//! The network's weights, laid out as in `data/network.bin`, and its layers.
//!
//! `docs/engine.md` has the design.

pub mod features;
pub mod lanes;

use bytemuck::{Pod, Zeroable, cast_ref};

use crate::game::{Rule, Stone};
use features::CLASSES;
use lanes::{Lanes, Row, Totals, WIDTH};

/// The bits after the point of a fixed-point number: in a point's view, a layer's input, output and
/// bias, and a layer's weights.
pub const VIEW_BITS: u32 = 7;
pub const SIGNAL_BITS: u32 = 9;
pub const WEIGHT_BITS: u32 = 11;
/// The sum over the largest board still fits sixteen bits.
pub const BRIGHTEST: i16 = (1 << VIEW_BITS) - 1;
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

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// Names the layout and its version.
    pub signature: Row,
    /// What a shape adds to its owner's view of the point, and to the opponent's.
    pub shapes: [[Views; CLASSES]; ROLES],
    pub heads: [Head; HEADS],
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

/// The layers for one rule and side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// From the views of the whole board to a summary.
    pub summary: [Layer; 2],
    /// From the summary to what the value is read from.
    pub judgement: Layer,
    /// From the summary to the weights of a point's views in its prior.
    pub taste: [Layer; 2],
    pub value: Row,
    /// Added to a prior, by its spacing from the last move and from the one before.
    pub nearness: [Row; 2],
}

impl Head {
    /// `totals` are the sums of all points' views, the mover's first.
    #[inline(always)]
    pub fn summary(&self, lanes: impl Lanes, totals: Views) -> Row {
        let mut halved = totals;
        for number in bytemuck::cast_mut::<_, [u16; 2 * WIDTH]>(&mut halved) {
            *number >>= 1;
        }
        let own = self.summary[0].apply(lanes, &halved[0]);
        lanes.clip(lanes.add(own, self.summary[1].apply(lanes, &halved[1])), i16::MAX)
    }

    #[inline(always)]
    pub fn value(&self, lanes: impl Lanes, summary: &Row) -> i32 {
        let judgement = lanes.clip(self.judgement.apply(lanes, summary), i16::MAX);
        let total = lanes.sum(lanes.multiply_add(Totals::default(), judgement, self.value));
        total >> (SIGNAL_BITS + WEIGHT_BITS - ODDS_UNIT.ilog2())
    }

    #[inline(always)]
    pub fn taste(&self, lanes: impl Lanes, summary: &Row) -> Views {
        [self.taste[0].apply(lanes, summary), self.taste[1].apply(lanes, summary)]
    }

    #[inline(always)]
    pub fn prior(&self, lanes: impl Lanes, taste: &Views, views: Views, spacings: [u8; 2]) -> i32 {
        let own = lanes.multiply_add(Totals::default(), taste[0], views[0]);
        let shapes = lanes.sum(lanes.multiply_add(own, taste[1], views[1])) >> VIEW_BITS;
        let near = |back: usize| self.nearness[back].0[usize::from(spacings[back]) % WIDTH];
        (shapes + i32::from(near(0)) + i32::from(near(1))) >> (SIGNAL_BITS - PRIOR_UNIT.ilog2())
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

/// What each player makes of a point, from the rows for the two players' shapes there.
#[inline(always)]
pub fn views(lanes: impl Lanes, first: &Views, second: &Views) -> Views {
    [
        lanes.clip(lanes.add(first[0], second[1]), BRIGHTEST),
        lanes.clip(lanes.add(second[0], first[1]), BRIGHTEST),
    ]
}
