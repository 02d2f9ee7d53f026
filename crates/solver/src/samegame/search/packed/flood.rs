//! Flood fill a column at a time, for boards of any size.

use std::ops::Range;

use super::PackedCell;
use crate::samegame::MAX_SIDE;

/// Sets in `group`, which must be clear, the rows of each column that are joined to `cell`, and
/// returns the columns touched. `up(x)` and `right(x)` give the tiles of column x that match
/// their neighbour on that side.
#[inline(always)]
pub fn flood(
    cell: PackedCell,
    up: impl Fn(usize) -> u64,
    right: impl Fn(usize) -> u64,
    group: &mut [u64; MAX_SIDE],
) -> Range<usize> {
    group[usize::from(cell.x)] = 1 << cell.y;
    let mut pending = 1_u64 << cell.x;
    let mut touched = 0_u64;
    while pending != 0 {
        let x = pending.trailing_zeros() as usize;
        pending ^= 1 << x;
        touched |= 1 << x;
        let rows = whole_runs(group[x], up(x));
        group[x] = rows;
        let mut spread = |to: usize, joined: u64| {
            if joined != 0 && joined & !group[to] != 0 {
                group[to] |= joined;
                pending |= 1 << to;
            }
        };
        spread(x + 1, rows & right(x));
        if x > 0 {
            spread(x - 1, rows & right(x - 1));
        }
    }
    touched.trailing_zeros() as usize..MAX_SIDE - touched.leading_zeros() as usize
}

#[inline(always)]
fn whole_runs(mut rows: u64, up: u64) -> u64 {
    loop {
        let grown = rows | (rows & up) << 1 | rows >> 1 & up;
        if grown == rows {
            return rows;
        }
        rows = grown;
    }
}
