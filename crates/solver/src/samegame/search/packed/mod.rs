//! Packed boards: a position is a row of columns, and a column is a few bit planes.
//!
//! Plane *i* holds bit *i* of every tile's [`Code`], with the bottom tile in bit 0. Comparing,
//! removing and dropping tiles then take a few word operations a column.

mod flood;
mod position;
mod short;
mod tall;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use fearless_simd::Simd;
pub use position::{Palette, Position};
pub use short::Short;
pub use tall::Tall;

use crate::samegame::{Cell, MAX_COLOURS};

/// A colour, renamed by its part in the plan. 0 is no tile.
pub type Code = u8;
/// The colour saved for one last, large group.
pub const MAIN: Code = 1;
/// The colour saved for a second large group.
pub const SECOND: Code = 2;
/// The first of the colours that are only in the way.
pub const FIRST_PLAIN: Code = 3;
/// The number of codes there can be.
pub const CODES: usize = FIRST_PLAIN as usize + MAX_COLOURS;

/// A column of tiles. Every mask has the bottom tile in bit 0.
pub trait Column: Copy + Default + Eq + Debug + Send + Sync + 'static {
    fn from_codes(codes: impl Iterator<Item = Code>) -> Self;

    fn code_at(self, y: u32) -> Code;

    /// The rows that hold a code.
    fn rows_of(self, code: Code) -> u64;

    /// The rows in which two columns differ.
    fn differences(self, other: Self) -> u64;

    /// The column with these rows removed, and the tiles above them fallen.
    fn without(self, rows: u64) -> Self;

    /// Each plane's 16 rows from `first_row` up.
    fn planes_from(self, first_row: u32) -> impl Iterator<Item = u16>;

    /// A word that equal columns share, and others almost never do.
    fn digest(self) -> u64;

    /// A word that columns share when their two bottom tiles are the same.
    fn footing(self) -> u64;

    /// Adds the moves of a position to `list`, leftmost then lowest group first, until it is full.
    fn list_moves<S: Simd>(simd: S, columns: &[Self], list: &mut MoveList<Self>);

    #[inline(always)]
    fn occupied(self) -> u64 {
        self.differences(Self::default())
    }

    /// The tiles that match the one above.
    #[inline(always)]
    fn links_up(self) -> u64 {
        self.links_to(self.without(1))
    }

    /// The tiles that match the one in the same row of another column.
    #[inline(always)]
    fn links_to(self, other: Self) -> u64 {
        self.occupied() & !self.differences(other)
    }
}

/// Mixes a word into a hash.
#[inline(always)]
pub fn stir(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 31
}

/// A cell in two bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        Self { x: spot.x.into(), y: spot.y.into() }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x as u8, y: cell.y as u8 }
    }
}

/// A group that can be removed.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Its leftmost, then lowest tile.
    pub spot: Spot,
    pub code: Code,
    /// The columns that it touches.
    pub span: u8,
    pub size: u16,
    first_remain: u16,
}

/// The moves of a position, in buffers that are reused.
#[derive(Clone, Default)]
pub struct MoveList<C> {
    moves: Vec<Move>,
    remains: Vec<C>,
    /// How many more groups are wanted, not counting those of the main colour.
    room: usize,
}

impl<C: Column> MoveList<C> {
    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What a move leaves of each column that it touches, the emptied ones included.
    #[inline(always)]
    pub fn remains(&self, group: &Move) -> &[C] {
        &self.remains[group.first_remain.into()..][..group.span.into()]
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.room == 0
    }

    /// Smallest group first.
    pub fn sort_by_size(&mut self) {
        self.moves.sort_unstable_by_key(|group| (group.size, group.first_remain));
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, columns: &[C], reach: usize) {
        self.room = reach;
        self.moves.clear();
        self.remains.clear();
        C::list_moves(simd, columns, self);
    }

    /// Adds the group with these rows in each column from `spot.x` on.
    #[inline(always)]
    fn push(&mut self, columns: &[C], spot: Spot, masks: impl Iterator<Item = u64>) {
        let touched = &columns[spot.x.into()..];
        let code = touched[0].code_at(spot.y.into());
        let mut group =
            Move { spot, code, span: 0, size: 0, first_remain: self.remains.len() as u16 };
        for (column, rows) in touched.iter().zip(masks) {
            self.remains.push(column.without(rows));
            group.span += 1;
            group.size += rows.count_ones() as u16;
        }
        self.moves.push(group);
        self.room -= usize::from(code != MAIN);
    }
}
