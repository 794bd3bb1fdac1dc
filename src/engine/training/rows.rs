//! The network as a plain list of rows, in the order of its file, and what each row is for.

use std::mem::offset_of;

use crate::engine::network::features::{CLASSES, Features, seen_by};
use crate::engine::network::lanes::{Row, WIDTH};
use crate::engine::network::{self, Embedding, Head, Layer, Network};
use crate::engine::network::{CUE_BITS, FRACTION_BITS, SIGNAL_BITS, VIEW_BITS, WEIGHT_BITS};
use crate::game::{Rule, Stone};

const ROW: usize = size_of::<Row>();
pub const ROWS: usize = size_of::<Network>() / ROW;
pub const VIEWS: usize = offset_of!(Network, views) / ROW;
pub const CUES: usize = offset_of!(Network, cues) / ROW;
pub const FIRST_HEAD: usize = offset_of!(Network, heads) / ROW;
const FIRST_SEGMENT: usize = offset_of!(Embedding, segments) / ROW;
pub const HEAD_ROWS: usize = size_of::<Head>() / ROW;
/// A row of weights for each input, then the bias.
pub const LAYER_ROWS: usize = size_of::<Layer>() / ROW;

/// Where the parts of a head begin.
pub const TRUNK_LAYERS: [usize; 3] = layers(offset_of!(Head, trunk.layers) / ROW);
pub const POOLING: usize = offset_of!(Head, trunk.pooling) / ROW;
pub const POOLING_BIAS: usize = offset_of!(Head, trunk.pooling_bias) / ROW;
pub const HIDDEN: usize = offset_of!(Head, value.hidden) / ROW;
pub const OUTPUT: usize = offset_of!(Head, value.output) / ROW;
pub const POLICY_LAYERS: [usize; 3] = layers(offset_of!(Head, policy.layers) / ROW);
pub const KERNEL: usize = offset_of!(Head, policy.kernel) / ROW;
pub const MIX_BIAS: usize = offset_of!(Head, policy.mix_bias) / ROW;
pub const PRIOR_BIAS: usize = offset_of!(Head, policy.prior_bias) / ROW;

const fn layers(first: usize) -> [usize; 3] {
    [first, first + LAYER_ROWS, first + 2 * LAYER_ROWS]
}

pub fn head_start(rule: Rule, mover: Stone) -> usize {
    FIRST_HEAD + network::head(rule, mover) * HEAD_ROWS
}

/// The rows of an embedding that make up what `stone` sees at a point.
#[inline(always)]
pub fn embedded(features: &Features, rule: Rule, stone: Stone) -> [usize; 6] {
    let shape = |owner: Stone| {
        2 * (network::role(rule, owner) * CLASSES + usize::from(features.classes[owner as usize]))
    };
    let segment = |line: usize| FIRST_SEGMENT + seen_by(features.segments[line], stone);
    [shape(stone), shape(stone.opponent()) + 1, segment(0), segment(1), segment(2), segment(3)]
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Branch {
    Views,
    Cues,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Signature,
    /// `side` is 0 for the shape's owner, and 1 for the opponent.
    Shape {
        branch: Branch,
        role: usize,
        class: usize,
        side: usize,
    },
    Segment {
        branch: Branch,
        number: usize,
    },
    Head {
        head: usize,
        row: usize,
    },
}

impl Purpose {
    pub fn of(row: usize) -> Self {
        let (branch, row) = match row {
            ..VIEWS => return Self::Signature,
            VIEWS..CUES => (Branch::Views, row - VIEWS),
            CUES..FIRST_HEAD => (Branch::Cues, row - CUES),
            _ => {
                let row = row - FIRST_HEAD;
                return Self::Head { head: row / HEAD_ROWS, row: row % HEAD_ROWS };
            }
        };
        match row.checked_sub(FIRST_SEGMENT) {
            Some(number) => Self::Segment { branch, number },
            None => Self::Shape {
                branch,
                role: row / 2 / CLASSES,
                class: row / 2 % CLASSES,
                side: row % 2,
            },
        }
    }

    /// What one stands for in the row.
    pub fn scale(self) -> f32 {
        let bits = match self {
            Self::Signature => 0,
            Self::Shape { branch, .. } | Self::Segment { branch, .. } => match branch {
                Branch::Views => VIEW_BITS,
                Branch::Cues => CUE_BITS,
            },
            Self::Head { row, .. } => match row {
                _ if row == OUTPUT || layer_input(row).is_some() => WEIGHT_BITS,
                POOLING..POOLING_BIAS => FRACTION_BITS,
                KERNEL..MIX_BIAS => FRACTION_BITS + VIEW_BITS - CUE_BITS,
                POOLING_BIAS | MIX_BIAS..PRIOR_BIAS => VIEW_BITS,
                _ => SIGNAL_BITS,
            },
        };
        (1 << bits) as f32
    }
}

/// If a row of a head holds a layer's weights: the input that they are for.
pub fn layer_input(row: usize) -> Option<usize> {
    let mut starts = TRUNK_LAYERS.into_iter().chain([HIDDEN]).chain(POLICY_LAYERS);
    starts.find_map(|start| row.checked_sub(start).filter(|&input| input < WIDTH))
}
