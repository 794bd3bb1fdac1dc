//! From the tiles to the summary.

use super::layer::{Back, apply};
use super::{Grain, VIEW, Views};
use crate::engine::layout::{REGIONS, TILES};
use crate::engine::network::{SIGNAL_BITS, head};
use crate::engine::training::floats::Floats;
use crate::engine::training::rows::{POOLING, POOLING_BIAS, TRUNK_LAYERS};

const MOST_PART: f32 = head::MOST_PART as f32 / VIEW;
/// What the inputs of the layers come to, once they are read as signals.
const INPUT_SCALES: [f32; 4] = {
    let scale = VIEW / (1 << SIGNAL_BITS) as f32;
    [scale / 2.0, scale / 2.0, scale, 1.0]
};

pub type Parts = [Floats; REGIONS.len()];

#[derive(Default)]
pub struct Trunk {
    regions: [Views; REGIONS.len()],
    pub parts: Parts,
    inputs: [Floats; 4],
    pub summary: Floats,
}

impl Trunk {
    pub fn forward(&mut self, head: &[Floats], tiles: &[Views; TILES], grain: Grain) {
        let [mut own, mut other, mut total, mut peak] = [Floats::ZERO; 4];
        for tile in tiles {
            (own, other) = (own + tile[0], other + tile[1]);
        }
        for (([a, b, c, d], views), part) in
            REGIONS.into_iter().zip(&mut self.regions).zip(&mut self.parts)
        {
            let mut sum = head[POOLING_BIAS];
            for side in 0..2 {
                views[side] = tiles[a][side] + tiles[b][side] + tiles[c][side] + tiles[d][side];
                sum += views[side].weigh(&head[POOLING[side]..]);
            }
            *part = grain.round_down(sum).clip(MOST_PART);
            (total, peak) = (total + *part, peak.max(*part));
        }
        let mut summary = Floats::ZERO;
        for (index, input) in [own, other, total, peak].into_iter().enumerate() {
            self.inputs[index] = input * INPUT_SCALES[index];
            summary += apply(&head[TRUNK_LAYERS[index]..], &self.inputs[index]);
        }
        self.summary = summary.clip(f32::MAX);
    }

    /// The slopes for the tiles, from those for the `summary` and the policy's for the `parts`.
    pub fn backward(&self, back: &mut Back, summary: Floats, parts: &Parts) -> [Views; TILES] {
        let summary = summary.through_clip(&self.summary, f32::MAX);
        let [own, other, total, mut peak] = [0, 1, 2, 3].map(|index| {
            back.through_layer(TRUNK_LAYERS[index], &self.inputs[index], summary)
                * INPUT_SCALES[index]
        });
        let mut tiles = [[own, other]; TILES];
        for (index, (region, part)) in REGIONS.into_iter().zip(&self.parts).enumerate() {
            // Of equal peaks, only the first gets the slope.
            let as_peak = peak.where_at_least(part, &self.inputs[3]);
            peak += as_peak * -1.0;
            let slope = (parts[index] + total + as_peak).through_clip(part, MOST_PART);
            back.slopes[POOLING_BIAS] += slope;
            for (side, views) in self.regions[index].iter().enumerate() {
                let slope = back.through_square(POOLING[side], views, slope);
                region.into_iter().for_each(|tile| tiles[tile][side] += slope);
            }
        }
        tiles
    }
}
