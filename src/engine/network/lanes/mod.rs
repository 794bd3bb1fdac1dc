//! The network's arithmetic, 32 integers at a time: plainly, and with AVX2, AVX-512 or NEON.
//!
//! All four give the same bits for any input that the network can give them. Plain sums wrap.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;

// A plain `cast` checks a pointer in a debug build, which would take most of the tests' time.
use bytemuck::{Pod, Zeroable, must_cast as cast};

use super::{FRACTION_BITS, WEIGHT_BITS};

pub const WIDTH: usize = 32;

/// One cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// A total for each two neighbours of a row.
pub type Totals = [i32; WIDTH / 2];

pub trait Lanes: Copy {
    fn add(self, a: Row, b: Row) -> Row;
    fn saturating_add(self, a: Row, b: Row) -> Row;
    fn sub(self, a: Row, b: Row) -> Row;
    fn max(self, a: Row, b: Row) -> Row;
    fn multiply(self, a: Row, b: Row) -> Row;
    /// Each number, which is not negative, times a fraction of [`FRACTION_BITS`], rounded.
    fn scale(self, row: Row, fractions: Row) -> Row;
    /// Each number brought within `0..=most`.
    fn clip(self, row: Row, most: i16) -> Row;
    /// A row of one pair of numbers, over and over.
    fn repeat(self, pair: [i16; 2]) -> Row;
    /// Adds the products of each two neighbours to their total.
    fn multiply_add(self, totals: Totals, a: Row, b: Row) -> Totals;
    fn sum(self, totals: Totals) -> i32;
    /// Drops the weights' bits after the point from each total, and brings it within sixteen bits.
    fn narrow(self, totals: [Totals; 2]) -> Row;
}

/// Work that can be done with any [`Lanes`]. `run` must be inlined to get the wider instructions.
pub trait Job {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

/// The instructions that do a [`Job`].
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
    #[cfg(target_arch = "aarch64")]
    Neon(pulp::aarch64::Neon),
}

impl Unit {
    /// Those that this processor has, the fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let units = [
            #[cfg(target_arch = "x86_64")]
            pulp::x86::V4::try_new().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            pulp::x86::V3::try_new().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            pulp::aarch64::Neon::try_new().map(Self::Neon),
            Some(Self::Scalar),
        ];
        units.into_iter().flatten()
    }

    pub fn detect() -> Self {
        Self::all().next().unwrap_or(Self::Scalar)
    }

    pub fn run<J: Job>(self, job: J) -> J::Output {
        macro_rules! with {
            ($vector:ident) => {
                $vector.vectorize(
                    #[inline(always)]
                    || job.run($vector),
                )
            };
        }
        match self {
            Self::Scalar => plainly(|| job.run(Scalar)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(vector) => with!(vector),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(vector) => with!(vector),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(vector) => with!(vector),
        }
    }

    /// Runs plain code that gains from being compiled for this processor. Only what is inlined does.
    #[inline(always)]
    pub fn speed_up<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Scalar => plainly(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(vector) => vector.vectorize(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(vector) => vector.vectorize(work),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(vector) => vector.vectorize(work),
        }
    }

    /// Starts to load `value` into the cache.
    pub fn prefetch<T>(self, value: &T) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Avx2(pulp::x86::V3 { sse, .. }) | Self::Avx512(pulp::x86::V4 { sse, .. }) =
            self
        {
            const HINT: i32 = std::arch::x86_64::_MM_HINT_T0;
            sse._mm_prefetch::<HINT>(std::ptr::from_ref(value).cast());
        }
        let _ = value;
    }
}

/// Keeps the scalar code out of its caller, where it would crowd the cache.
#[inline(never)]
fn plainly<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[derive(Clone, Copy)]
struct Scalar;

impl Lanes for Scalar {
    fn add(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].wrapping_add(b.0[lane])))
    }

    fn saturating_add(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].saturating_add(b.0[lane])))
    }

    fn sub(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].wrapping_sub(b.0[lane])))
    }

    fn max(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].max(b.0[lane])))
    }

    fn multiply(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].wrapping_mul(b.0[lane])))
    }

    fn scale(self, row: Row, fractions: Row) -> Row {
        let product = |lane: usize| i32::from(row.0[lane]) * i32::from(fractions.0[lane]);
        let half = 1 << (FRACTION_BITS - 1);
        Row(std::array::from_fn(|lane| ((product(lane) + half) >> FRACTION_BITS) as i16))
    }

    fn clip(self, row: Row, most: i16) -> Row {
        Row(row.0.map(|number| number.max(0).min(most)))
    }

    fn repeat(self, pair: [i16; 2]) -> Row {
        cast([pair; WIDTH / 2])
    }

    fn multiply_add(self, totals: Totals, a: Row, b: Row) -> Totals {
        let product = |lane: usize| i32::from(a.0[lane]) * i32::from(b.0[lane]);
        std::array::from_fn(|pair| {
            totals[pair].wrapping_add(product(2 * pair)).wrapping_add(product(2 * pair + 1))
        })
    }

    fn sum(self, totals: Totals) -> i32 {
        totals.into_iter().fold(0, i32::wrapping_add)
    }

    fn narrow(self, totals: [Totals; 2]) -> Row {
        let narrow = |total: i32| (total >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into());
        Row(cast::<_, [i32; WIDTH]>(totals).map(|total| narrow(total) as i16))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[derive(Clone, Copy)]
    struct Everything(Row, Row);

    impl Job for Everything {
        type Output = ([Row; 4], [Row; 5], Totals, i32);

        fn run(self, lanes: impl Lanes) -> Self::Output {
            let Self(a, b) = self;
            let totals = lanes.multiply_add(cast(a), a, b);
            let pair = lanes.repeat([a.0[0], b.0[0]]);
            let narrow = lanes.narrow([totals, cast(b)]);
            let scaled = lanes.scale(lanes.clip(a, i16::MAX), b);
            (
                [lanes.add(a, b), lanes.sub(a, b), lanes.max(a, b), lanes.multiply(a, b)],
                [scaled, lanes.clip(a, 127), pair, narrow, lanes.saturating_add(a, b)],
                totals,
                lanes.sum(totals),
            )
        }
    }

    fn any_row() -> impl Strategy<Value = Row> {
        let number = prop_oneof![Just(i16::MIN), Just(i16::MAX), -200..200_i16, any::<i16>()];
        proptest::array::uniform32(number).prop_map(Row)
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn vector_instructions_equal_the_scalar_ones(a in any_row(), b in any_row()) {
            let job = Everything(a, b);
            for unit in Unit::all() {
                prop_assert_eq!(unit.run(job), Unit::Scalar.run(job), "{:?}", unit);
            }
        }
    }
}
