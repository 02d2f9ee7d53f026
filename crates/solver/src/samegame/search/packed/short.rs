//! Columns of one word, for boards of up to 16 rows. Groups are flooded in all columns at once, if
//! they fit in a vector.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::{Code, Column, FIRST_PLAIN, MoveList};
use crate::samegame::Board;

const SIDE: usize = 16;
const PLANES: u32 = 4;
/// Multiplying by this copies a mask into every plane.
const EACH_PLANE: u64 = 0x0001_0001_0001_0001;

/// Four planes of 16 rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Short(u64);

impl Short {
    pub fn fits(board: &Board) -> bool {
        let colours = board.colour_counts().iter().filter(|&&tiles| tiles > 0).count();
        board.columns().iter().all(|column| column.len() <= SIDE)
            && usize::from(FIRST_PLAIN) + colours <= 1 << PLANES
    }

    /// The code's bits, each in the bottom row of its plane.
    #[inline(always)]
    fn spread(code: Code) -> u64 {
        (u64::from(code) * 0x2000_4000_8001) & EACH_PLANE
    }
}

impl Column for Short {
    fn from_codes(codes: impl Iterator<Item = Code>) -> Self {
        Self(codes.enumerate().map(|(y, code)| Self::spread(code) << y).sum())
    }

    #[inline(always)]
    fn code_at(self, y: u32) -> Code {
        // The product gathers one bit of each plane in bits 48 to 51.
        ((self.0 >> y & EACH_PLANE).wrapping_mul(0x0001_0002_0004_0008) >> 48) as Code
    }

    #[inline(always)]
    fn rows_of(self, code: Code) -> u64 {
        self.differences(Self(Self::spread(code) * 0xffff)) ^ 0xffff
    }

    #[inline(always)]
    fn differences(self, other: Self) -> u64 {
        let planes = self.0 ^ other.0;
        let halves = planes | planes >> 32;
        (halves | halves >> 16) & 0xffff
    }

    #[inline(always)]
    fn without(self, mut rows: u64) -> Self {
        let mut planes = self.0;
        while rows != 0 {
            let lowest = rows.trailing_zeros();
            let run = (rows >> lowest).trailing_ones();
            let below = ((1 << lowest) - 1) * EACH_PLANE;
            let still_inside = (0xffff >> run) * EACH_PLANE;
            planes = planes & below | planes >> run & still_inside & !below;
            rows = rows >> (lowest + run) << lowest;
        }
        Self(planes)
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        Self(self.0 >> rows & ((0xffff >> rows) * EACH_PLANE))
    }

    fn slide_onto(&mut self, other: &mut Self) {
        let overhang = self.0 & !(other.occupied() * EACH_PLANE);
        self.0 ^= overhang;
        other.0 |= overhang;
    }

    #[inline(always)]
    fn planes_from(self, first_row: u32) -> impl Iterator<Item = u16> {
        (0..PLANES).map(move |index| (self.0 >> (16 * index)) as u16 >> first_row)
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn bottom_rows(self) -> u64 {
        self.0 & (3 * EACH_PLANE)
    }

    #[inline(always)]
    fn list_moves<S: Simd>(simd: S, columns: &[Self], list: &mut MoveList) {
        if columns.len() > SIDE {
            return super::flood::list_moves(columns, list);
        }
        let mut planes = [[0; SIDE]; PLANES as usize];
        for (x, column) in columns.iter().enumerate() {
            for (index, plane) in planes.iter_mut().enumerate() {
                plane[x] = (column.0 >> (SIDE * index)) as u16;
            }
        }
        let none = u16x16::splat(simd, 0);
        let (mut tiles, mut unlike_above, mut unlike_right) = (none, none, none);
        for plane in planes {
            let plane = u16x16::load_array(simd, plane);
            tiles |= plane;
            unlike_above |= plane ^ plane >> 1;
            unlike_right |= plane ^ plane.shift_elements_left::<1>(0);
        }
        let (up, right) = (tiles & !unlike_above, tiles & !unlike_right);

        let lanes = u16x16::from_fn(simd, |lane| lane as u16);
        let linked = up | right | right.shift_elements_right::<1>(0);
        let seeds = if list.single_tiles { tiles } else { linked };
        let mut unlisted = lanes.simd_ge(list.first_column as u16).select(seeds, none);
        while !list.is_full() {
            let x = unlisted.simd_ne(none).to_bitmask().trailing_zeros() as usize;
            let Some(rows) = unlisted.as_array().get(x) else { return };
            let lowest = u16x16::splat(simd, rows & rows.wrapping_neg());
            let group = flood(lanes.simd_eq(x as u16).select(lowest, none), up, right);
            unlisted &= !group;
            let touched = group.simd_ne(none).to_bitmask();
            let (first, span) = (touched.trailing_zeros() as usize, touched.count_ones() as usize);
            let masks = group.as_array()[first..first + span].iter().map(|&rows| rows.into());
            list.push(columns, first, masks);
        }
    }
}

#[inline(always)]
fn flood<S: Simd>(seed: u16x16<S>, up: u16x16<S>, right: u16x16<S>) -> u16x16<S> {
    // Most groups are whole after two rounds, so testing sooner would only cost mispredictions.
    let mut group = grow(grow(seed, up, right), up, right);
    loop {
        let grown = grow(group, up, right);
        if grown.simd_eq(group).all_true() {
            return group;
        }
        group = grown;
    }
}

#[inline(always)]
fn grow<S: Simd>(group: u16x16<S>, up: u16x16<S>, right: u16x16<S>) -> u16x16<S> {
    let tall = group | (group & up) << 1 | group >> 1 & up;
    tall | (tall & right).shift_elements_right::<1>(0) | tall.shift_elements_left::<1>(0) & right
}
