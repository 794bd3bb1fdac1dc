//! A row in four registers of 128 bits.

use std::arch::aarch64::{int16x8_t, int32x4_t};
use std::array::from_fn;

use pulp::aarch64::Neon;

use super::{Lanes, Row, Totals, WEIGHT_BITS, cast};

type Quarters = [int16x8_t; 4];

impl Lanes for Neon {
    #[inline(always)]
    fn add(self, a: Row, b: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast::<Quarters, _>(from_fn(|part| self.neon.vaddq_s16(a[part], b[part])))
    }

    #[inline(always)]
    fn saturating_add(self, a: Row, b: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast::<Quarters, _>(from_fn(|part| self.neon.vqaddq_s16(a[part], b[part])))
    }

    #[inline(always)]
    fn sub(self, a: Row, b: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast::<Quarters, _>(from_fn(|part| self.neon.vsubq_s16(a[part], b[part])))
    }

    #[inline(always)]
    fn max(self, a: Row, b: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast::<Quarters, _>(from_fn(|part| self.neon.vmaxq_s16(a[part], b[part])))
    }

    #[inline(always)]
    fn multiply(self, a: Row, b: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast::<Quarters, _>(from_fn(|part| self.neon.vmulq_s16(a[part], b[part])))
    }

    #[inline(always)]
    fn scale(self, row: Row, fractions: Row) -> Row {
        let (a, b): (Quarters, Quarters) = (cast(row), cast(fractions));
        cast::<Quarters, _>(from_fn(|part| self.neon.vqrdmulhq_s16(a[part], b[part])))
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
