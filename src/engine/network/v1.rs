//! Version 1 of the network, which has no segments, regions or mixes, and whose views are straight.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::features::CLASSES;
use super::head::{Layer, Value};
use super::lanes::{Row, WIDTH};
use super::{HEADS, MOST_VIEW, Network, ROLES, Views};

/// The network that the levels and ratings were measured with. Training leaves it alone.
pub static FOR_LEVELS: LazyLock<Box<Network>> = LazyLock::new(|| {
    static FILE: NetworkV1 =
        bytemuck::must_cast(*include_bytes!("../../../data/network-levels.bin"));
    FILE.migrated()
});

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct NetworkV1 {
    signature: Row,
    shapes: [[Views; CLASSES]; ROLES],
    heads: [HeadV1; HEADS],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct HeadV1 {
    trunk: [Layer; 2],
    hidden: Layer,
    policy: [Layer; 2],
    output: Row,
    prior_bias: [Row; 2],
}

impl NetworkV1 {
    /// With nought for all that it lacks, it gives the very same values and priors.
    pub fn migrated(&self) -> Box<Network> {
        let mut network = Network::blank();
        network.knee = Row([MOST_VIEW; WIDTH]);
        network.embedding.shapes.copy_from_slice(&self.shapes);
        for (head, old) in network.heads.iter_mut().zip(&self.heads) {
            head.trunk.layers[..2].copy_from_slice(&old.trunk);
            head.value = Value { hidden: old.hidden, output: old.output };
            head.policy.layers[..2].copy_from_slice(&old.policy);
            head.policy.prior_bias = old.prior_bias;
        }
        network
    }
}
