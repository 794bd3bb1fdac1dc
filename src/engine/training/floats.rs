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

    #[inline(always)]
    pub fn splat(number: f32) -> Self {
        Self([number; WIDTH])
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self::from_fn(
            |lane| if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] },
        )
    }

    /// These numbers in the lanes where `a` is at least `b`, and nought in the others.
    #[inline(always)]
    pub fn where_at_least(self, a: &Self, b: &Self) -> Self {
        let is_kept = |lane: usize| a.0[lane] >= b.0[lane];
        Self::from_fn(|lane| f32::from_bits(self.0[lane].to_bits() * u32::from(is_kept(lane))))
    }

    /// The sum of the first rows, each weighed by one of these numbers.
    #[inline(never)]
    pub fn weigh(&self, rows: &[Self]) -> Self {
        let mut sums = [Self::ZERO; 2];
        for (rows, numbers) in rows.as_chunks::<2>().0.iter().zip(self.0.as_chunks::<2>().0) {
            sums = [sums[0] + rows[0] * numbers[0], sums[1] + rows[1] * numbers[1]];
        }
        sums[0] + sums[1]
    }

    /// Adds `row` to each of the first rows, weighed by one of these numbers.
    #[inline(never)]
    pub fn spread(&self, row: Self, rows: &mut [Self]) {
        for (sum, &number) in rows.iter_mut().zip(&self.0) {
            *sum += row * number;
            // This keeps the compiler from vectorising across the rows, which is many times slower.
            std::hint::black_box(());
        }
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
