//! Packed boards: a position is a row of columns, and a column is a few bit planes.
//!
//! Plane *i* holds bit *i* of every tile's [`Code`], with the bottom tile in bit 0. Comparing,
//! removing and dropping tiles then take a few word operations a column.
//!
//! Unless the rules keep them in place, empty columns are left out, on whichever side they are.
//! Closing to the right is then the same game as closing to the left.

mod flood;
mod position;
mod short;
mod tall;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fmt::Debug;

use fearless_simd::Simd;
pub use position::{Palette, Position};
pub use short::Short;
pub use tall::Tall;

use crate::samegame::{Cell, Game, MAX_COLOURS, Settling};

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

    /// The column without its lowest few rows.
    fn lowered(self, rows: u32) -> Self;

    /// Moves the tiles that stand higher than another column on to it.
    fn slide_onto(&mut self, other: &mut Self);

    /// Each plane's 16 rows from `first_row` up.
    fn planes_from(self, first_row: u32) -> impl Iterator<Item = u16>;

    /// A word that equal columns share, and others almost never do.
    fn digest(self) -> u64;

    /// A word that columns share when their two bottom tiles are the same.
    fn bottom_rows(self) -> u64;

    /// Adds the moves of a position to `list`, leftmost then lowest group first, until it is full.
    fn list_moves<S: Simd>(simd: S, columns: &[Self], list: &mut MoveList<Self>);

    #[inline(always)]
    fn occupied(self) -> u64 {
        self.differences(Self::default())
    }

    /// The tiles that match the one above.
    #[inline(always)]
    fn links_up(self) -> u64 {
        self.links_to(self.lowered(1))
    }

    /// The tiles that match the one in the same row of another column.
    #[inline(always)]
    fn links_to(self, other: Self) -> u64 {
        self.occupied() & !self.differences(other)
    }
}

/// Mixes a word into a hash.
#[inline(always)]
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 31
}

/// A cell of a [`Position`], in two bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedCell {
    pub x: u8,
    pub y: u8,
}

/// Plays the moves of a packed position on the plain game that it was made from. Each is named by
/// its group's first tile, as a history names it, so that equal games have equal moves.
pub fn replay(game: &Game, moves: &[PackedCell]) -> Game {
    let mut game = game.clone();
    for cell in moves {
        let left_out = match game.variant().settling() {
            Settling::Stay => 0,
            _ => game.board().columns().iter().take_while(|column| column.is_empty()).count(),
        };
        let cell = Cell { x: left_out + usize::from(cell.x), y: cell.y.into() };
        let cell = game.board().group_at(cell).first().copied().unwrap_or(cell);
        game.play(cell).expect("the packed boards follow the plain rules");
    }
    game
}

/// A group that can be removed.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Its leftmost, then lowest tile.
    pub cell: PackedCell,
    pub code: Code,
    /// The columns that it touches.
    pub span: u8,
    pub size: u16,
    first_remain: u16,
}

impl Move {
    /// Greedy play takes the highest: the largest group, then the leftmost, then the lowest.
    pub fn greedy_rank(&self) -> (u16, Reverse<u16>) {
        (self.size, Reverse(self.first_remain))
    }
}

/// The moves of a position, in buffers that are reused.
#[derive(Clone, Default)]
pub struct MoveList<C> {
    moves: Vec<Move>,
    remains: Vec<C>,
    /// How many more groups are wanted, not counting those of a saved colour.
    room: usize,
    first_counted: Code,
    single_tiles: bool,
}

impl<C: Column> MoveList<C> {
    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What a move leaves of each column that it touches, the emptied ones included. Rows have
    /// not slid yet.
    #[inline(always)]
    pub fn remains(&self, group: &Move) -> &[C] {
        &self.remains[group.first_remain.into()..][..group.span.into()]
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    /// Puts the move that greedy play would take last.
    pub fn sort_by_size(&mut self) {
        self.moves.sort_unstable_by_key(Move::greedy_rank);
    }

    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        position: &Position<C>,
        reach: usize,
        first_counted: Code,
    ) {
        self.first_counted = first_counted;
        self.room = reach;
        self.single_tiles = position.allows_single_tiles();
        self.moves.clear();
        self.remains.clear();
        C::list_moves(simd, position.columns(), self);
    }

    /// Adds the group with these rows in each column from `cell.x` on.
    #[inline(always)]
    fn push(&mut self, columns: &[C], cell: PackedCell, masks: impl Iterator<Item = u64>) {
        let touched = &columns[cell.x.into()..];
        let code = touched[0].code_at(cell.y.into());
        let mut group =
            Move { cell, code, span: 0, size: 0, first_remain: self.remains.len() as u16 };
        for (column, rows) in touched.iter().zip(masks) {
            self.remains.push(column.without(rows));
            group.span += 1;
            group.size += rows.count_ones() as u16;
        }
        self.moves.push(group);
        self.room -= usize::from(code >= self.first_counted);
    }
}
