//! A row of the network in floating point, with arithmetic that the compiler can vectorise.

use std::ops::{Add, AddAssign, Mul};

use crate::engine::network::lanes::WIDTH;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Floats(pub [f32; WIDTH]);

impl Floats {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn from_fn(number: impl FnMut(usize) -> f32) -> Self {
        Self(lanes(number))
    }

    /// Comparisons become single vector instructions, which `clamp` and its care for NaN do not.
    #[inline(always)]
    pub fn clip(self, most: f32) -> Self {
        Self::from_fn(|lane| {
            let number = if self.0[lane] > 0.0 { self.0[lane] } else { 0.0 };
            if number < most { number } else { most }
        })
    }

    /// These slopes, in the lanes where [`Floats::clip`] left `clipped` as it was.
    #[inline(always)]
    pub fn through_clip(self, clipped: &Self, most: f32) -> Self {
        let is_live = |lane: usize| (clipped.0[lane] > 0.0) & (clipped.0[lane] < most);
        Self::from_fn(|lane| f32::from_bits(self.0[lane].to_bits() * u32::from(is_live(lane))))
    }

    /// With its two halves exchanged.
    #[inline(always)]
    pub fn crossed(self) -> Self {
        Self::from_fn(|lane| self.0[lane ^ (WIDTH / 2)])
    }

    /// By halves, which is an order that vector instructions can keep. Inlined, it tempts the compiler
    /// to vectorise across the rows of its caller's loop, which is many times slower.
    #[inline(never)]
    pub fn sum(&self) -> f32 {
        let half: [f32; 16] = lanes(|lane| self.0[lane] + self.0[lane + 16]);
        let quarter: [f32; 8] = lanes(|lane| half[lane] + half[lane + 8]);
        let eighth: [f32; 4] = lanes(|lane| quarter[lane] + quarter[lane + 4]);
        (eighth[0] + eighth[2]) + (eighth[1] + eighth[3])
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.0.iter().fold(true, |all, &number| all & (number == 0.0))
    }
}

/// As `array::from_fn`, which is not always inlined and then is not vectorised.
#[inline(always)]
fn lanes<const N: usize>(mut number: impl FnMut(usize) -> f32) -> [f32; N] {
    let mut numbers = [0.0; N];
    for (lane, place) in numbers.iter_mut().enumerate() {
        *place = number(lane);
    }
    numbers
}

impl Add for Floats {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] + other.0[lane])
    }
}

impl AddAssign for Floats {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Floats {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] * other.0[lane])
    }
}

impl Mul<f32> for Floats {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::from_fn(|lane| self.0[lane] * factor)
    }
}
