//! Columns of five words, for every board within the limits.

use std::array;

use fearless_simd::Simd;

use super::{Code, Column, MoveList, flood, mix};

const PLANES: usize = 5;

/// Five planes of 64 rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tall([u64; PLANES]);

impl Column for Tall {
    fn from_codes(codes: impl Iterator<Item = Code>) -> Self {
        let mut planes = [0; PLANES];
        for (y, code) in codes.enumerate() {
            for (index, plane) in planes.iter_mut().enumerate() {
                *plane |= u64::from(code >> index & 1) << y;
            }
        }
        Self(planes)
    }

    #[inline(always)]
    fn code_at(self, y: u32) -> Code {
        self.0.iter().rev().fold(0, |code, plane| code << 1 | (plane >> y & 1) as Code)
    }

    #[inline(always)]
    fn rows_of(self, code: Code) -> u64 {
        let filled = array::from_fn(|index| u64::from(code >> index & 1).wrapping_neg());
        !self.differences(Self(filled))
    }

    #[inline(always)]
    fn differences(self, other: Self) -> u64 {
        (0..PLANES).fold(0, |rows, index| rows | self.0[index] ^ other.0[index])
    }

    #[inline(always)]
    fn without(mut self, mut rows: u64) -> Self {
        while rows != 0 {
            let lowest = rows.trailing_zeros();
            let run = (rows >> lowest).trailing_ones();
            let below = (1 << lowest) - 1;
            for plane in &mut self.0 {
                *plane = *plane & below | plane.unbounded_shr(run) & !below;
            }
            rows = rows.unbounded_shr(lowest + run) << lowest;
        }
        self
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        Self(self.0.map(|plane| plane >> rows))
    }

    fn slide_onto(&mut self, other: &mut Self) {
        let free = !other.occupied();
        for (from, to) in self.0.iter_mut().zip(&mut other.0) {
            *to |= *from & free;
            *from &= !free;
        }
    }

    #[inline(always)]
    fn planes_from(self, first_row: u32) -> impl Iterator<Item = u16> {
        (0..PLANES).map(move |index| (self.0[index] >> first_row) as u16)
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        self.0.into_iter().fold(0, mix)
    }

    #[inline(always)]
    fn bottom_rows(self) -> u64 {
        self.0.into_iter().fold(0, |rows, plane| rows << 2 | plane & 3)
    }

    #[inline(always)]
    fn list_moves<S: Simd>(_: S, columns: &[Self], list: &mut MoveList) {
        flood::list_moves(columns, list);
    }
}
