//! From the mover's views around each move, and its regions, to its mix.

use super::layer::Back;
use super::trunk::Parts;
use super::{Grain, VIEW, Views};
use crate::engine::cells::PerCell;
use crate::engine::layout::{REGIONS, SPACINGS, TILES};
use crate::engine::network::head::{self, RING_BITS};
use crate::engine::training::floats::Floats;
use crate::engine::training::rows::{CONTEXT, KERNEL, MIX_BIAS};
use crate::engine::training::samples::{Sample, Spot};

const MOST_MIX: f32 = head::MOST_MIX as f32 / VIEW;
/// What a part comes to, once it is read as a ring is.
const PART_SCALE: f32 = VIEW / (1 << RING_BITS) as f32;

#[derive(Default)]
pub struct Mixer {
    /// For each cell, the index of its spot, or else that of the blank after the last.
    spot_at: PerCell<u16>,
    /// For each move: its own view, the sum of those beside it, and of those at its corners.
    rings: Vec<[Floats; 3]>,
    pub mixes: Vec<Floats>,
    /// For the mover's view of each spot.
    pub view_slopes: Vec<Floats>,
}

impl Mixer {
    pub fn forward(
        &mut self,
        head: &[Floats],
        sample: &Sample,
        views: &[Views],
        parts: &Parts,
        grain: Grain,
    ) {
        self.spot_at.0.fill(sample.spots.len() as u16);
        (0..).zip(&sample.spots).for_each(|(index, spot)| self.spot_at[spot.cell] = index);
        let mut contexts = [Floats::ZERO; TILES];
        for (region, &part) in REGIONS.into_iter().zip(parts) {
            let share = grain.round(part * head[CONTEXT] * PART_SCALE);
            region.into_iter().for_each(|tile| contexts[tile] += share);
        }
        self.rings.resize(sample.moves().len(), [Floats::ZERO; 3]);
        self.mixes.resize(sample.moves().len(), Floats::ZERO);
        for ((spot, rings), mix) in sample.moves().iter().zip(&mut self.rings).zip(&mut self.mixes)
        {
            let view = |cell| &views[usize::from(self.spot_at[cell])][0];
            rings[0] = *view(spot.cell);
            let ([last, earlier], context) = (mix_biases(spot), contexts[usize::from(spot.tile)]);
            let mut sum =
                head[last] + head[earlier] + context + grain.round(rings[0] * head[KERNEL]);
            for (ring, [a, b, c, d]) in (1..).zip(sample.layout.rings[spot.cell]) {
                rings[ring] = *view(a) + *view(b) + *view(c) + *view(d);
                sum += grain.round(rings[ring] * head[KERNEL + ring]);
            }
            *mix = sum.clip(MOST_MIX);
        }
    }

    /// `weights` are those of a mix in its prior, and `priors` the slopes for each move's. Gives the
    /// slopes for the `parts`.
    pub fn backward(
        &mut self,
        back: &mut Back,
        sample: &Sample,
        parts: &Parts,
        weights: Floats,
        priors: &[f32],
    ) -> Parts {
        self.view_slopes.clear();
        self.view_slopes.resize(sample.spots.len() + 1, Floats::ZERO);
        let mut contexts = [Floats::ZERO; TILES];
        for (index, (spot, &prior)) in sample.spots.iter().zip(priors).enumerate() {
            let slope = (weights * prior).through_clip(&self.mixes[index], MOST_MIX);
            mix_biases(spot).into_iter().for_each(|row| back.slopes[row] += slope);
            contexts[usize::from(spot.tile)] += slope;
            let [sides, corners] = &sample.layout.rings[spot.cell];
            for (ring, cells) in [&[spot.cell][..], sides, corners].into_iter().enumerate() {
                back.slopes[KERNEL + ring] += self.rings[index][ring] * slope;
                let slope = back.rows[KERNEL + ring] * slope;
                cells
                    .iter()
                    .for_each(|&cell| self.view_slopes[usize::from(self.spot_at[cell])] += slope);
            }
        }
        std::array::from_fn(|index| {
            let [a, b, c, d] = REGIONS[index];
            let slope = (contexts[a] + contexts[b] + contexts[c] + contexts[d]) * PART_SCALE;
            back.slopes[CONTEXT] += parts[index] * slope;
            back.rows[CONTEXT] * slope
        })
    }
}

#[inline(always)]
fn mix_biases(spot: &Spot) -> [usize; 2] {
    let [last, earlier] = spot.spacings;
    [MIX_BIAS + usize::from(last), MIX_BIAS + SPACINGS + usize::from(earlier)]
}
