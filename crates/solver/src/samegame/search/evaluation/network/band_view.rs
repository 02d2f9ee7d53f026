//! Looks at a column from eight tiles at once, one in each lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use crate::samegame::search::packed::Column;

const SIGHT: u32 = 16;

/// Eight rows of tiles, and the sixteen rows around them that they can see.
pub struct BandView<S: Simd> {
    simd: S,
    first_seen: u32,
    rows: u16x8<S>,
    /// Each lane's own row, as a bit among those seen.
    bits: u16x8<S>,
    /// Lanes cannot shift by different counts, but they can multiply. Shifting by `drop` and
    /// multiplying by `lift` brings the third row above each tile to the top bit.
    drop: u32,
    lift: u16x8<S>,
}

impl<S: Simd> BandView<S> {
    #[inline(always)]
    pub fn new(simd: S, first_row: u32, tallest: u32) -> Self {
        let first_seen = if tallest <= SIGHT { 0 } else { first_row.saturating_sub(4) };
        let offset = first_row - first_seen;
        let drop = offset.saturating_sub(5);
        Self {
            simd,
            first_seen,
            rows: u16x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + first_row as u16,
            bits: u16x8::load_array(simd, [1, 2, 4, 8, 16, 32, 64, 128]) << offset,
            drop,
            lift: u16x8::load_array(simd, [128, 64, 32, 16, 8, 4, 2, 1]) << (5 + drop - offset),
        }
    }

    #[inline(always)]
    pub fn all(&self, value: u16) -> u16x8<S> {
        u16x8::splat(self.simd, value)
    }

    #[inline(always)]
    pub fn rows(&self) -> u16x8<S> {
        self.rows
    }

    #[inline(always)]
    fn seen(&self, mask: u64) -> u16x8<S> {
        self.all((mask >> self.first_seen) as u16)
    }

    /// For each tile of `own`, the rows seen of `other` that hold its colour.
    #[inline(always)]
    pub fn matches<C: Column>(&self, own: C, other: C) -> u16x8<S> {
        let mut same = self.all(u16::MAX);
        for (own, other) in own.planes_from(self.first_seen).zip(other.planes_from(self.first_seen))
        {
            let unset =
                (self.all(own) & self.bits).simd_eq(0).select(self.all(u16::MAX), self.all(0));
            same &= self.all(other) ^ unset;
        }
        same
    }

    /// Seven bits of each lane's mask: from three rows below its tile to three above.
    #[inline(always)]
    pub fn around(&self, masks: u16x8<S>) -> u16x8<S> {
        ((masks >> self.drop) * self.lift) >> 9
    }

    /// Two bits: whether each lane's mask has anything above, and below, the rows around it.
    #[inline(always)]
    pub fn beyond(&self, masks: u16x8<S>) -> u16x8<S> {
        let above = masks & !((self.bits << 4) - 1);
        let below = masks & (self.bits - 1) >> 3;
        above.min(1) << 1 | below.min(1)
    }

    /// [`around`](Self::around), of one mask for all lanes.
    #[inline(always)]
    pub fn near(&self, mask: u64) -> u16x8<S> {
        self.around(self.seen(mask))
    }

    /// 1 where the mask has the tile's row.
    #[inline(always)]
    pub fn holds(&self, mask: u64) -> u16x8<S> {
        (self.seen(mask) & self.bits).min(1)
    }

    /// How many of the mask's rows lie below each tile.
    #[inline(always)]
    pub fn count_below(&self, mask: u64) -> u16x8<S> {
        let unseen = (mask & ((1 << self.first_seen) - 1)).count_ones();
        (self.seen(mask) & (self.bits - 1)).count_ones() + unseen as u16
    }
}
