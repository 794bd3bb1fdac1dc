//! Straight-grained wood in any colour.

use cairo::{Format, ImageSurface};

use crate::settings::Rgb;

/// Steps of the grain across the board for each pixel, so that a wandering streak stays smooth.
const STEPS_PER_PIXEL: usize = 4;
/// Streaks across the board, and the strength of each layer of them.
const BROAD_GRAIN: [(f64, f64); 3] = [(5.0, 0.50), (17.0, 0.34), (61.0, 0.30)];
const FINE_GRAIN: [(f64, f64); 2] = [(170.0, 0.34), (410.0, 0.30)];
/// How far streaks wander sideways, as a share of the board.
const WANDER: f64 = 0.011;
/// Late wood is darker mostly in blue, which makes it look warm.
const DEPTH: [f64; 3] = [0.060, 0.088, 0.140];

/// A square of wood. The grain is the same at every size.
pub fn texture(side: i32, colour: Rgb) -> Result<ImageSurface, cairo::Error> {
    let pixels = side.max(1) as usize;
    let shades = shades(colour);
    let steps = pixels * STEPS_PER_PIXEL;
    let (broad, fine) = (profile(&BROAD_GRAIN, steps), profile(&FINE_GRAIN, steps));
    let mut data = vec![0; pixels * pixels * 4];
    for (y, row) in data.chunks_exact_mut(pixels * 4).enumerate() {
        let along = y as f64 / pixels as f64;
        let shift =
            |seed: u32| ((noise(along * 2.3, seed) + 1.0) * WANDER * steps as f64 / 2.0) as usize;
        let (broad, fine) = (&broad[shift(7)..], &fine[shift(11)..]);
        for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
            let level = 128 + broad[x * STEPS_PER_PIXEL] + fine[x * STEPS_PER_PIXEL];
            pixel.copy_from_slice(&shades[level.clamp(0, 255) as usize]);
        }
    }
    ImageSurface::create_for_data(
        data,
        Format::Rgb24,
        pixels as i32,
        pixels as i32,
        pixels as i32 * 4,
    )
}

/// Pixels from the darkest grain to the lightest. Pure white and black stay plain, for contrast.
fn shades(colour: Rgb) -> [[u8; 4]; 256] {
    let [red, _, blue] = colour.channels();
    let strength = if colour.contrast(colour.ink()) > 19.0 {
        0.0
    } else {
        (0.4 + (red - blue) * 1.3).clamp(0.3, 1.0)
    };
    std::array::from_fn(|level| {
        let grain = (level as f64 - 128.0) / 100.0 * strength;
        let [red, green, blue] =
            [0, 1, 2].map(|i| (f64::from(colour.0[i]) * (1.0 + grain * DEPTH[i])) as u8);
        u32::from_be_bytes([0xFF, red, green, blue]).to_ne_bytes()
    })
}

/// Lightness across the board, with room at the end to wander into.
fn profile(layers: &[(f64, f64)], steps: usize) -> Vec<i16> {
    let level = |step: usize| {
        let across = step as f64 / steps as f64;
        let sum: f64 = layers
            .iter()
            .map(|&(streaks, strength)| noise(across * streaks, streaks as u32) * strength)
            .sum();
        (sum * 100.0) as i16
    };
    (0..steps + steps / 16 + 1).map(level).collect()
}

/// Smooth value noise from -1 to 1.
fn noise(at: f64, seed: u32) -> f64 {
    let knot = |index: f64| {
        fastrand::Rng::with_seed(u64::from(seed) << 32 | index as u64).f64() * 2.0 - 1.0
    };
    let blend = at.fract() * at.fract() * (3.0 - 2.0 * at.fract());
    knot(at.floor()) * (1.0 - blend) + knot(at.floor() + 1.0) * blend
}
