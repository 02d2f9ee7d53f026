//! Flood fill a column at a time, for boards of any size.

use std::ops::Range;

use super::{Column, MoveList, PackedCell};
use crate::samegame::MAX_SIDE;

/// [`Column::list_moves`], one group after another.
#[inline(always)]
pub fn list_moves<C: Column>(columns: &[C], list: &mut MoveList) {
    let (mut listed, mut group) = ([0; MAX_SIDE], [0; MAX_SIDE]);
    for (x, column) in columns.iter().enumerate().skip(list.first_column) {
        let linked =
            column.links_up() | links(columns, x, x + 1) | links(columns, x, x.wrapping_sub(1));
        let seeds = if list.single_tiles { column.occupied() } else { linked };
        while let unlisted @ 1.. = seeds & !listed[x] {
            let cell = PackedCell { x: x as u8, y: unlisted.trailing_zeros() as u8 };
            let touched = flood(columns, cell, &mut group);
            list.push(columns, touched.start, group[touched.clone()].iter().copied());
            if list.is_full() {
                return;
            }
            for x in touched {
                listed[x] |= std::mem::take(&mut group[x]);
            }
        }
    }
}

/// Sets in `group`, which must be clear, the rows of each column that are joined to `cell`, and
/// returns the columns touched.
#[inline(always)]
pub fn flood<C: Column>(
    columns: &[C],
    cell: PackedCell,
    group: &mut [u64; MAX_SIDE],
) -> Range<usize> {
    group[usize::from(cell.x)] = 1 << cell.y;
    let mut pending = 1_u64 << cell.x;
    let mut touched = 0_u64;
    while pending != 0 {
        let x = pending.trailing_zeros() as usize;
        pending ^= 1 << x;
        touched |= 1 << x;
        let rows = whole_runs(group[x], columns[x].links_up());
        group[x] = rows;
        for to in [x + 1, x.wrapping_sub(1)] {
            let joined = rows & links(columns, x, to);
            if joined != 0 && joined & !group[to] != 0 {
                group[to] |= joined;
                pending |= 1 << to;
            }
        }
    }
    touched.trailing_zeros() as usize..MAX_SIDE - touched.leading_zeros() as usize
}

/// The tiles of a column that match those of another, which may lie past the edge.
#[inline(always)]
fn links<C: Column>(columns: &[C], x: usize, other: usize) -> u64 {
    columns.get(other).map_or(0, |&other| columns[x].links_to(other))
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
