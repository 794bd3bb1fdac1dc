//! The network's arithmetic, 32 integers at a time: plainly, with AVX2 and with NEON.
//!
//! Every sum wraps, so all three give the same bits for any input.

use bytemuck::{Pod, Zeroable, cast};

use super::WEIGHT_BITS;

pub const WIDTH: usize = 32;

/// One cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// A total for each two neighbours of a row.
pub type Totals = [i32; WIDTH / 2];

pub trait Lanes: Copy {
    fn add(self, a: Row, b: Row) -> Row;
    fn sub(self, a: Row, b: Row) -> Row;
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
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Vector(vector::Vector),
}

impl Unit {
    /// The fastest that this processor has.
    pub fn detect() -> Self {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        if let Some(vector) = vector::Vector::try_new() {
            return Self::Vector(vector);
        }
        Self::Scalar
    }

    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Self::Scalar => plainly(|| job.run(Scalar)),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Vector(vector) => vector.vectorize(
                #[inline(always)]
                || job.run(vector),
            ),
        }
    }

    /// Runs plain code that gains from being compiled for this processor. Only what is inlined does.
    #[inline(always)]
    pub fn speed_up<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Scalar => plainly(work),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Self::Vector(vector) => vector.vectorize(work),
        }
    }

    /// Starts to load `value` into the cache.
    pub fn prefetch<T>(self, value: &T) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Vector(vector) = self {
            const HINT: i32 = std::arch::x86_64::_MM_HINT_T0;
            vector.sse._mm_prefetch::<HINT>(std::ptr::from_ref(value).cast());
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

    fn sub(self, a: Row, b: Row) -> Row {
        Row(std::array::from_fn(|lane| a.0[lane].wrapping_sub(b.0[lane])))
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

#[cfg(target_arch = "x86_64")]
mod vector {
    use std::arch::x86_64::{__m128i, __m256i};

    pub use pulp::x86::V3 as Vector;

    use super::{Lanes, Row, Totals, WEIGHT_BITS, cast};

    type Halves = [__m256i; 2];

    impl Lanes for Vector {
        #[inline(always)]
        fn add(self, a: Row, b: Row) -> Row {
            let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
            cast([self.avx2._mm256_add_epi16(a0, b0), self.avx2._mm256_add_epi16(a1, b1)])
        }

        #[inline(always)]
        fn sub(self, a: Row, b: Row) -> Row {
            let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
            cast([self.avx2._mm256_sub_epi16(a0, b0), self.avx2._mm256_sub_epi16(a1, b1)])
        }

        #[inline(always)]
        fn clip(self, row: Row, most: i16) -> Row {
            let ([low, high], avx2): (Halves, _) = (cast(row), self.avx2);
            let (zero, most) = (self.avx._mm256_setzero_si256(), self.avx._mm256_set1_epi16(most));
            cast([
                avx2._mm256_min_epi16(avx2._mm256_max_epi16(low, zero), most),
                avx2._mm256_min_epi16(avx2._mm256_max_epi16(high, zero), most),
            ])
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> Row {
            cast([self.avx._mm256_set1_epi32(cast(pair)); 2])
        }

        #[inline(always)]
        fn multiply_add(self, totals: Totals, a: Row, b: Row) -> Totals {
            let ([totals, a, b], avx2): ([Halves; 3], _) =
                ([cast(totals), cast(a), cast(b)], self.avx2);
            cast([
                avx2._mm256_add_epi32(totals[0], avx2._mm256_madd_epi16(a[0], b[0])),
                avx2._mm256_add_epi32(totals[1], avx2._mm256_madd_epi16(a[1], b[1])),
            ])
        }

        #[inline(always)]
        fn sum(self, totals: Totals) -> i32 {
            let ([low, high], sse2): (Halves, _) = (cast(totals), self.sse2);
            let [low, high]: [__m128i; 2] = cast(self.avx2._mm256_add_epi32(low, high));
            let four = sse2._mm_add_epi32(low, high);
            let two = sse2._mm_add_epi32(four, sse2._mm_unpackhi_epi64(four, four));
            sse2._mm_cvtsi128_si32(sse2._mm_add_epi32(two, sse2._mm_shuffle_epi32::<1>(two)))
        }

        #[inline(always)]
        fn narrow(self, totals: [Totals; 2]) -> Row {
            cast([pack(self, cast(totals[0])), pack(self, cast(totals[1]))])
        }
    }

    #[inline(always)]
    fn pack(Vector { avx2, .. }: Vector, [low, high]: Halves) -> __m256i {
        const SHIFT: i32 = WEIGHT_BITS as i32;
        let (low, high) =
            (avx2._mm256_srai_epi32::<SHIFT>(low), avx2._mm256_srai_epi32::<SHIFT>(high));
        // Packing works on each half of a register alone, which leaves the middle quarters exchanged.
        avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(avx2._mm256_packs_epi32(low, high))
    }
}

#[cfg(target_arch = "aarch64")]
mod vector {
    use std::arch::aarch64::{int16x8_t, int32x4_t};
    use std::array::from_fn;

    pub use pulp::aarch64::Neon as Vector;

    use super::{Lanes, Row, Totals, WEIGHT_BITS, cast};

    type Quarters = [int16x8_t; 4];

    impl Lanes for Vector {
        #[inline(always)]
        fn add(self, a: Row, b: Row) -> Row {
            let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
            cast::<Quarters, _>(from_fn(|part| self.neon.vaddq_s16(a[part], b[part])))
        }

        #[inline(always)]
        fn sub(self, a: Row, b: Row) -> Row {
            let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
            cast::<Quarters, _>(from_fn(|part| self.neon.vsubq_s16(a[part], b[part])))
        }

        #[inline(always)]
        fn clip(self, row: Row, most: i16) -> Row {
            let (row, neon): (Quarters, _) = (cast(row), self.neon);
            let (zero, most) = (neon.vdupq_n_s16(0), neon.vdupq_n_s16(most));
            cast(row.map(|part| neon.vminq_s16(neon.vmaxq_s16(part, zero), most)))
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> Row {
            cast([self.neon.vdupq_n_s32(cast(pair)); 4])
        }

        #[inline(always)]
        fn multiply_add(self, totals: Totals, a: Row, b: Row) -> Totals {
            let (a, b, neon): (Quarters, Quarters, _) = (cast(a), cast(b), self.neon);
            let totals: [int32x4_t; 4] = cast(totals);
            cast::<[int32x4_t; 4], _>(from_fn(|part| {
                let low = neon.vmull_s16(neon.vget_low_s16(a[part]), neon.vget_low_s16(b[part]));
                let high = neon.vmull_high_s16(a[part], b[part]);
                neon.vaddq_s32(totals[part], neon.vpaddq_s32(low, high))
            }))
        }

        #[inline(always)]
        fn sum(self, totals: Totals) -> i32 {
            let ([a, b, c, d], neon): ([int32x4_t; 4], _) = (cast(totals), self.neon);
            neon.vaddvq_s32(neon.vaddq_s32(neon.vaddq_s32(a, b), neon.vaddq_s32(c, d)))
        }

        #[inline(always)]
        fn narrow(self, totals: [Totals; 2]) -> Row {
            let totals: [int32x4_t; 8] = cast(totals);
            cast(totals.map(|part| self.neon.vqshrn_n_s32::<{ WEIGHT_BITS as i32 }>(part)))
        }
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
        type Output = ([Row; 5], Totals, i32);

        fn run(self, lanes: impl Lanes) -> Self::Output {
            let Self(a, b) = self;
            let totals = lanes.multiply_add(cast(a), a, b);
            let pair = lanes.repeat([a.0[0], b.0[0]]);
            let narrow = lanes.narrow([totals, cast(b)]);
            (
                [lanes.add(a, b), lanes.sub(a, b), lanes.clip(a, 127), pair, narrow],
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
            prop_assert_eq!(Unit::detect().run(job), Unit::Scalar.run(job));
        }
    }
}
