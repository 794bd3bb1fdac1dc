//! The network's weights, laid out as in `data/network.bin`, and a point's view.
//!
//! `docs/engine.md` has the design.

pub mod features;
pub mod head;
pub mod lanes;
pub mod v1;

use bytemuck::{Pod, Zeroable};

use crate::engine::layout::TILES;
use crate::game::{Rule, Stone};
use features::{CLASSES, Features, SEGMENTS, seen_by};
use head::Head;
use lanes::{Lanes, Row, WIDTH};

/// The bits after the point of a fixed-point number: in a point's view and a region's part, in a
/// layer's input, output and bias, in a layer's weights, and in a factor of [`Lanes::scale`].
pub const VIEW_BITS: u32 = 7;
pub const SIGNAL_BITS: u32 = 9;
pub const WEIGHT_BITS: u32 = 11;
pub const FRACTION_BITS: u32 = 15;
/// The sum of the views on the largest board fits sixteen bits.
pub const MOST_VIEW: i16 = (1 << VIEW_BITS) - 1;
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

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// Names the layout and its version.
    pub signature: Row,
    /// A view grows in a straight line up to here, and then as the square, which lets the lines
    /// through a point strengthen each other. It is nought, but for networks of version 1.
    pub knee: Row,
    pub embedding: Embedding,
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

    pub fn under(&self, rule: Rule) -> Lookup<'_> {
        let Self { knee, embedding: Embedding { shapes, segments }, .. } = self;
        Lookup { knee, shapes: Stone::BOTH.map(|stone| &shapes[role(rule, stone)]), segments }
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

/// The rows of an [`Embedding`] that one rule uses.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    knee: &'a Row,
    shapes: [&'a [Views; CLASSES]; 2],
    segments: &'a [Row; SEGMENTS],
}

impl Lookup<'_> {
    /// What `stone` makes of a point: the sum of its six rows, clipped and bent.
    #[inline(always)]
    pub fn view(self, lanes: impl Lanes, features: &Features, stone: Stone) -> Row {
        const OVER_MOST: Row = Row([i16::MAX / MOST_VIEW; WIDTH]);
        let shape = |owner: Stone| {
            &self.shapes[owner as usize][usize::from(features.classes[owner as usize])]
        };
        let mut sum = lanes.add(shape(stone)[0], shape(stone.opponent())[1]);
        for segment in features.segments {
            sum = lanes.add(sum, self.segments[seen_by(segment, stone)]);
        }
        let sum = lanes.clip(sum, MOST_VIEW);
        lanes.scale(lanes.multiply(sum, lanes.max(sum, *self.knee)), OVER_MOST)
    }
}
