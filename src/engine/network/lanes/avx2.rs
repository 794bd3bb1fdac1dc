//! A row in two registers of 256 bits.

use std::arch::x86_64::{__m128i, __m256i};

use pulp::x86::V3;

use super::{Lanes, Row, Totals, WEIGHT_BITS, cast};

type Halves = [__m256i; 2];

impl Lanes for V3 {
    #[inline(always)]
    fn add(self, a: Row, b: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_add_epi16(a0, b0), self.avx2._mm256_add_epi16(a1, b1)])
    }

    #[inline(always)]
    fn saturating_add(self, a: Row, b: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_adds_epi16(a0, b0), self.avx2._mm256_adds_epi16(a1, b1)])
    }

    #[inline(always)]
    fn sub(self, a: Row, b: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_sub_epi16(a0, b0), self.avx2._mm256_sub_epi16(a1, b1)])
    }

    #[inline(always)]
    fn max(self, a: Row, b: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_max_epi16(a0, b0), self.avx2._mm256_max_epi16(a1, b1)])
    }

    #[inline(always)]
    fn multiply(self, a: Row, b: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_mullo_epi16(a0, b0), self.avx2._mm256_mullo_epi16(a1, b1)])
    }

    #[inline(always)]
    fn scale(self, row: Row, fractions: Row) -> Row {
        let ([a0, a1], [b0, b1]): (Halves, Halves) = (cast(row), cast(fractions));
        cast([self.avx2._mm256_mulhrs_epi16(a0, b0), self.avx2._mm256_mulhrs_epi16(a1, b1)])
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
fn pack(V3 { avx2, .. }: V3, [low, high]: Halves) -> __m256i {
    const SHIFT: i32 = WEIGHT_BITS as i32;
    let (low, high) = (avx2._mm256_srai_epi32::<SHIFT>(low), avx2._mm256_srai_epi32::<SHIFT>(high));
    // Packing works on each half of a register alone, which leaves the middle quarters exchanged.
    avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(avx2._mm256_packs_epi32(low, high))
}
