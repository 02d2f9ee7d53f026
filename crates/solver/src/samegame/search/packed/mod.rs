//! Packed boards: a position is a row of columns, and a column is a few bit planes.
//!
//! Plane *i* holds bit *i* of every tile's [`Code`], with the bottom tile in bit 0. Comparing,
//! removing and dropping tiles then take a few word operations a column.
//!
//! Unless the rules keep them in place, empty columns are left out, on whichever side they are.
//! Closing to the right is then the same game as closing to the left.

mod flood;
mod moves;
mod position;
mod short;
mod tall;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use fearless_simd::Simd;
pub use moves::{Move, MoveList, Reach};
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
    fn list_moves<S: Simd>(simd: S, columns: &[Self], list: &mut MoveList);

    #[inline(always)]
    fn occupied(self) -> u64 {
        self.differences(Self::default())
    }

    /// Quicker than `==`, which calls `memcmp` for a column of several words.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self.occupied() == 0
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
