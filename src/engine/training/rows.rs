//! The network as a plain list of rows, in the order of its file, and what each row is for.

use std::mem::offset_of;
use std::ops::Range;

use crate::engine::network::features::{CLASSES, Features, seen_by};
use crate::engine::network::head::{Head, Layer, RING_BITS};
use crate::engine::network::lanes::{Row, WIDTH};
use crate::engine::network::{self, Embedding, Network};
use crate::engine::network::{FRACTION_BITS, SIGNAL_BITS, VIEW_BITS, WEIGHT_BITS};
use crate::game::{Rule, Stone};

const ROW: usize = size_of::<Row>();
pub const ROWS: usize = size_of::<Network>() / ROW;
pub const KNEE: usize = offset_of!(Network, knee) / ROW;
pub const FIRST_SHAPE: usize = offset_of!(Network, embedding.shapes) / ROW;
const FIRST_SEGMENT: usize = FIRST_SHAPE + offset_of!(Embedding, segments) / ROW;
pub const FIRST_HEAD: usize = offset_of!(Network, heads) / ROW;
pub const HEAD_ROWS: usize = size_of::<Head>() / ROW;
/// A row of weights for each input, then the bias.
const LAYER_ROWS: usize = size_of::<Layer>() / ROW;

/// Where the parts of a head begin.
pub const POOLING: [usize; 2] = {
    let first = offset_of!(Head, trunk.pooling) / ROW;
    [first, first + WIDTH]
};
pub const POOLING_BIAS: usize = offset_of!(Head, trunk.pooling_bias) / ROW;
pub const TRUNK_LAYERS: [usize; 4] = layers(offset_of!(Head, trunk.layers) / ROW);
pub const HIDDEN: usize = offset_of!(Head, value.hidden) / ROW;
pub const OUTPUT: usize = offset_of!(Head, value.output) / ROW;
pub const POLICY_LAYERS: [usize; 3] = layers(offset_of!(Head, policy.layers) / ROW);
pub const KERNEL: usize = offset_of!(Head, policy.kernel) / ROW;
pub const CONTEXT: usize = offset_of!(Head, policy.context) / ROW;
pub const MIX_BIAS: usize = offset_of!(Head, policy.mix_bias) / ROW;
pub const PRIOR_BIAS: usize = offset_of!(Head, policy.prior_bias) / ROW;

/// The rows of a head that add up to one output each: weights for all its inputs, and biases.
pub const MATRICES: [Range<usize>; 6] = [
    POOLING[0]..TRUNK_LAYERS[0],
    TRUNK_LAYERS[0]..HIDDEN,
    HIDDEN..OUTPUT,
    POLICY_LAYERS[0]..POLICY_LAYERS[1],
    POLICY_LAYERS[1]..POLICY_LAYERS[2],
    POLICY_LAYERS[2]..KERNEL,
];

const fn layers<const N: usize>(first: usize) -> [usize; N] {
    let (mut starts, mut index) = ([0; N], 0);
    while index < N {
        starts[index] = first + index * LAYER_ROWS;
        index += 1;
    }
    starts
}

/// Where in a head each square of weights begins.
pub fn squares() -> impl Iterator<Item = usize> {
    POOLING.into_iter().chain(TRUNK_LAYERS).chain([HIDDEN]).chain(POLICY_LAYERS)
}

pub fn head_start(rule: Rule, mover: Stone) -> usize {
    FIRST_HEAD + network::head(rule, mover) * HEAD_ROWS
}

/// The rows that make up what `stone` sees at a point.
#[inline(always)]
pub fn embedded(features: &Features, rule: Rule, stone: Stone) -> [usize; 6] {
    let shape = |owner: Stone| {
        let class = usize::from(features.classes[owner as usize]);
        FIRST_SHAPE + 2 * (network::role(rule, owner) * CLASSES + class)
    };
    let segment = |line: usize| FIRST_SEGMENT + seen_by(features.segments[line], stone);
    [shape(stone), shape(stone.opponent()) + 1, segment(0), segment(1), segment(2), segment(3)]
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Signature,
    Knee,
    /// `side` is 0 for the shape's owner, and 1 for the opponent.
    Shape {
        role: usize,
        class: usize,
        side: usize,
    },
    Segment {
        number: usize,
    },
    Head {
        head: usize,
        row: usize,
    },
}

impl Purpose {
    pub fn of(row: usize) -> Self {
        match row {
            ..KNEE => Self::Signature,
            KNEE => Self::Knee,
            FIRST_SHAPE..FIRST_SEGMENT => {
                let row = row - FIRST_SHAPE;
                Self::Shape { role: row / 2 / CLASSES, class: row / 2 % CLASSES, side: row % 2 }
            }
            FIRST_SEGMENT..FIRST_HEAD => Self::Segment { number: row - FIRST_SEGMENT },
            FIRST_HEAD.. => {
                let row = row - FIRST_HEAD;
                Self::Head { head: row / HEAD_ROWS, row: row % HEAD_ROWS }
            }
        }
    }

    /// What one stands for in the row.
    pub fn scale(self) -> f32 {
        let bits = match self {
            Self::Signature => 0,
            Self::Knee | Self::Shape { .. } | Self::Segment { .. } => VIEW_BITS,
            Self::Head { row, .. } => match row {
                _ if row == OUTPUT || layer_input(row).is_some() => WEIGHT_BITS,
                KERNEL..MIX_BIAS => FRACTION_BITS + VIEW_BITS - RING_BITS,
                POOLING_BIAS | MIX_BIAS..PRIOR_BIAS => VIEW_BITS,
                _ => SIGNAL_BITS,
            },
        };
        (1 << bits) as f32
    }
}

/// If a row of a head holds a layer's weights: the input that they are for.
pub fn layer_input(row: usize) -> Option<usize> {
    squares().find_map(|start| row.checked_sub(start).filter(|&input| input < WIDTH))
}
