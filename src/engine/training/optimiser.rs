//! Moves the factors down their slopes: by Adam, with the steps of each matrix made orthogonal.
//!
//! A layer's inputs rise and fall together, so plain steps all go much the same way and leave the
//! other directions unlearned. Evening them out is the idea of the Muon optimiser.

use super::factors::Name;
use super::floats::Floats;
use super::rows::MATRICES;
use crate::engine::network::lanes::WIDTH;

const DECAY: f32 = 0.02;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.995;
/// Keeps a factor that few samples touch from taking full steps on their word.
const LEAST_SCALE: f32 = 1e-5;
/// A direction with less than this share of the mean is noise, and is not raised to the rest.
const LEAST_DIRECTION: f32 = 1e-3;
const ITERATIONS: usize = 12;

type Square = [Floats; WIDTH];

#[derive(Default)]
struct Factor {
    value: Floats,
    slope: Floats,
    momentum: Floats,
    square: Floats,
    pace: f32,
    is_in_matrix: bool,
}

impl Factor {
    /// Adam's step, which uses up the slope.
    fn direction(&mut self) -> Floats {
        // The floor keeps the averages of an idle factor from becoming slow, subnormal numbers.
        let slope = std::mem::take(&mut self.slope) + Floats::splat(1e-15);
        let Self { momentum, square, .. } = self;
        *momentum = *momentum * MOMENTUM + slope * (1.0 - MOMENTUM);
        *square = *square * SCALE_MEMORY + slope * slope * (1.0 - SCALE_MEMORY);
        Floats::from_fn(|lane| momentum.0[lane] / (square.0[lane].sqrt() + LEAST_SCALE))
    }

    fn step(&mut self, direction: Floats, rate: f32) {
        self.value += (direction + self.value * DECAY) * (-rate * self.pace);
    }
}

#[derive(Default)]
pub struct Optimiser {
    factors: Vec<Factor>,
    matrices: [Vec<usize>; MATRICES.len()],
}

impl Optimiser {
    /// Gives the new factor's index.
    pub fn add(&mut self, name: Name, value: Floats) -> u32 {
        let (index, is_in_matrix) = (self.factors.len(), name.matrix().is_some());
        self.factors.push(Factor { value, pace: name.pace(), is_in_matrix, ..Factor::default() });
        name.matrix().into_iter().for_each(|matrix| self.matrices[matrix].push(index));
        index as u32
    }

    #[inline(always)]
    pub fn value(&self, factor: u32) -> Floats {
        self.factors[factor as usize].value
    }

    #[inline(always)]
    pub fn add_slope(&mut self, factor: u32, slope: Floats) {
        self.factors[factor as usize].slope += slope;
    }

    /// Moves the matrices, and the other factors that are `used`.
    pub fn step(&mut self, used: &[u32], rate: f32) {
        for &factor in used {
            let factor = &mut self.factors[factor as usize];
            if !factor.is_in_matrix {
                let direction = factor.direction();
                factor.step(direction, rate);
            }
        }
        for matrix in &self.matrices {
            let rows: Vec<Floats> =
                matrix.iter().map(|&row| self.factors[row].direction()).collect();
            for (&row, direction) in matrix.iter().zip(orthogonal(&rows)) {
                self.factors[row].step(direction, rate);
            }
        }
    }
}

/// The nearest matrix whose columns are at right angles and equally long, of the same size overall.
fn orthogonal(rows: &[Floats]) -> Vec<Floats> {
    let length = |rows: &[Floats]| rows.iter().map(|&row| (row * row).sum()).sum::<f32>().sqrt();
    let size = length(rows).max(f32::MIN_POSITIVE);
    let rows: Vec<Floats> = rows.iter().map(|&row| row * size.recip()).collect();
    let mut products = diagonal(LEAST_DIRECTION / WIDTH as f32);
    rows.iter().for_each(|row| row.spread(*row, &mut products));
    let evener = inverse_root(products);
    let even: Vec<Floats> = rows.iter().map(|row| row.weigh(&evener)).collect();
    let scale = size / length(&even).max(f32::MIN_POSITIVE);
    even.into_iter().map(|row| row * scale).collect()
}

/// By Newton and Schulz's iteration, for a symmetric square with eigenvalues from nought to about one.
fn inverse_root(square: Square) -> Square {
    let times = |a: &Square, b: &Square| a.map(|row| row.weigh(b));
    let (mut root, mut inverse) = (square, diagonal(1.0));
    for _ in 0..ITERATIONS {
        let mut correction = diagonal(1.5);
        correction
            .iter_mut()
            .zip(times(&inverse, &root))
            .for_each(|(row, less)| *row += less * -0.5);
        (root, inverse) = (times(&root, &correction), times(&correction, &inverse));
    }
    inverse
}

fn diagonal(number: f32) -> Square {
    std::array::from_fn(|row| Floats::from_fn(|lane| if lane == row { number } else { 0.0 }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_that_mostly_go_one_way_are_evened_out_and_keep_their_size() {
        let mut random = fastrand::Rng::with_seed(1);
        let rows: Vec<Floats> =
            (0..128).map(|_| Floats::from_fn(|_| 1.0 + 4.0 * random.f32())).collect();
        let (even, size) =
            (orthogonal(&rows), rows.iter().map(|&row| (row * row).sum()).sum::<f32>());
        for (a, b) in (0..WIDTH).flat_map(|a| (0..WIDTH).map(move |b| (a, b))) {
            let product =
                even.iter().map(|row| row.0[a] * row.0[b]).sum::<f32>() * WIDTH as f32 / size;
            assert!((product - f32::from(a == b)).abs() < 0.02, "{product} for {a} and {b}");
        }
        assert!(orthogonal(&[Floats::ZERO; 33]).iter().all(Floats::is_zero));
    }
}
