//! A row in one register of 512 bits.

use pulp::x86::V4;

use super::{Lanes, Row, Totals, WEIGHT_BITS, cast};

impl Lanes for V4 {
    #[inline(always)]
    fn add(self, a: Row, b: Row) -> Row {
        cast(self.avx512bw._mm512_add_epi16(cast(a), cast(b)))
    }

    #[inline(always)]
    fn saturating_add(self, a: Row, b: Row) -> Row {
        cast(self.avx512bw._mm512_adds_epi16(cast(a), cast(b)))
    }

    #[inline(always)]
    fn sub(self, a: Row, b: Row) -> Row {
        cast(self.avx512bw._mm512_sub_epi16(cast(a), cast(b)))
    }

    #[inline(always)]
    fn max(self, a: Row, b: Row) -> Row {
        cast(self.avx512bw._mm512_max_epi16(cast(a), cast(b)))
    }

    #[inline(always)]
    fn multiply(self, a: Row, b: Row) -> Row {
        cast(self.avx512bw._mm512_mullo_epi16(cast(a), cast(b)))
    }

    #[inline(always)]
    fn scale(self, row: Row, fractions: Row) -> Row {
        cast(self.avx512bw._mm512_mulhrs_epi16(cast(row), cast(fractions)))
    }

    #[inline(always)]
    fn clip(self, row: Row, most: i16) -> Row {
        let Self { avx512f, avx512bw, .. } = self;
        let (zero, most) = (avx512f._mm512_setzero_si512(), avx512f._mm512_set1_epi16(most));
        cast(avx512bw._mm512_min_epi16(avx512bw._mm512_max_epi16(cast(row), zero), most))
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Row {
        cast(self.avx512f._mm512_set1_epi32(cast(pair)))
    }

    #[inline(always)]
    fn multiply_add(self, totals: Totals, a: Row, b: Row) -> Totals {
        let products = self.avx512bw._mm512_madd_epi16(cast(a), cast(b));
        cast(self.avx512f._mm512_add_epi32(cast(totals), products))
    }

    #[inline(always)]
    fn sum(self, totals: Totals) -> i32 {
        self.avx512f._mm512_reduce_add_epi32(cast(totals))
    }

    #[inline(always)]
    fn narrow(self, [low, high]: [Totals; 2]) -> Row {
        let avx512f = self.avx512f;
        let low = avx512f._mm512_srai_epi32::<WEIGHT_BITS>(cast(low));
        let high = avx512f._mm512_srai_epi32::<WEIGHT_BITS>(cast(high));
        cast([avx512f._mm512_cvtsepi32_epi16(low), avx512f._mm512_cvtsepi32_epi16(high)])
    }
}
