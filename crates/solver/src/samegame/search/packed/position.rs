use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};

use super::flood::flood;
use super::{CODES, Code, Column, FIRST_PLAIN, MAIN, MoveList, PackedCell, Reach, SECOND, mix};
use crate::samegame::variant::Mechanics;
use crate::samegame::{Board, Colour, MAX_COLOURS, MAX_SIDE, Settling, Variant};

/// The code of each colour.
#[derive(Clone, Copy, Debug)]
pub struct Palette([Code; MAX_COLOURS]);

impl Palette {
    /// Saves no colour.
    pub fn plain(board: &Board) -> Self {
        Self::saving(board, &[])
    }

    /// Saves a main colour and perhaps a second, each given by its rank: 0 has the most tiles.
    pub fn saving(board: &Board, saved: &[usize]) -> Self {
        let counts = board.colour_counts();
        let order = |colour: usize| (Reverse(counts[colour]), colour);
        Self(std::array::from_fn(|colour| {
            let rank = (0..MAX_COLOURS).filter(|&other| order(other) < order(colour)).count();
            let role = saved.iter().zip([MAIN, SECOND]).find(|&(&saved, _)| saved == rank);
            role.map_or(FIRST_PLAIN + rank as Code, |(_, code)| code)
        }))
    }

    fn code(&self, colour: Colour) -> Code {
        self.0[usize::from(colour)]
    }
}

/// The tiles of a board, and how many there are of each code.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Position<C> {
    columns: Vec<C>,
    counts: [u16; CODES],
    tiles: u16,
    mechanics: Mechanics,
    mirrored: bool,
}

impl<C: Column> Position<C> {
    pub fn new(board: &Board, palette: &Palette) -> Self {
        let pack = |tiles: &Vec<Colour>| C::from_codes(tiles.iter().map(|&c| palette.code(c)));
        let mut counts = [0; CODES];
        for &colour in board.columns().iter().flatten() {
            counts[usize::from(palette.code(colour))] += 1;
        }
        let mechanics = board.mechanics();
        let is_kept =
            |tiles: &&Vec<Colour>| mechanics.settling == Settling::Stay || !tiles.is_empty();
        let columns = board.columns().iter().filter(is_kept).map(pack).collect();
        Self { columns, counts, tiles: board.tiles() as u16, mechanics, mirrored: false }
    }

    /// A position that saves no colour.
    pub fn plain(board: &Board) -> Self {
        Self::new(board, &Palette::plain(board))
    }

    #[inline(always)]
    pub fn allows_single_tiles(&self) -> bool {
        self.mechanics.single_tiles
    }

    #[inline(always)]
    pub fn columns(&self) -> &[C] {
        &self.columns
    }

    #[inline(always)]
    pub fn counts(&self) -> &[u16; CODES] {
        &self.counts
    }

    /// The tiles of the main colour and of the second.
    #[inline(always)]
    pub fn saved(&self) -> [u16; 2] {
        [MAIN, SECOND].map(|code| self.counts[usize::from(code)])
    }

    #[inline(always)]
    pub fn tiles(&self) -> u16 {
        self.tiles
    }

    /// The memory that a copy of this position takes, with the allocator's overhead. It is the
    /// 64-bit figure everywhere, so that a memory limit cuts every platform's search alike.
    pub fn bytes(&self) -> usize {
        96 + size_of_val(self.columns())
    }

    /// The bonus or the penalty, were the game to end here.
    pub fn end_score(&self, variant: Variant) -> i32 {
        variant.end_score(&self.counts)
    }

    pub fn list_moves(&self, list: &mut MoveList) {
        let all = Reach { groups: usize::MAX, first_counted: MAIN };
        dispatch!(Level::new(), simd => list.fill(simd, self, 0, all));
    }

    /// Equal positions share it, and others almost never do.
    pub fn digest(&self) -> u64 {
        mix(self.columns.iter().fold(0, |hash, column| mix(hash, column.digest())), 0)
    }

    /// Swaps left and right, which changes no score.
    pub fn mirror(&mut self) {
        self.columns.reverse();
        self.mirrored ^= true;
    }

    /// Removes the group on a cell, and returns its size.
    pub fn play(&mut self, cell: PackedCell) -> u16 {
        let code = self.columns[usize::from(cell.x)].code_at(cell.y.into());
        let mut group = [0; MAX_SIDE];
        let mut size = 0;
        for x in flood(&self.columns, cell, &mut group) {
            self.columns[x] = self.columns[x].without(group[x]);
            size += group[x].count_ones() as u16;
        }
        if self.mechanics.settling == Settling::SlideRight {
            self.slide_rows();
        }
        if self.mechanics.settling != Settling::Stay {
            self.columns.retain(|column| !column.is_empty());
        }
        self.counts[usize::from(code)] -= size;
        self.tiles -= size;
        size
    }

    /// An insertion sort by height, in which only what overhangs changes columns.
    #[inline(never)]
    fn slide_rows(&mut self) {
        let width = self.columns.len();
        let from_wall = |place: usize| if self.mirrored { place } else { width - 1 - place };
        for last in 1..width {
            for place in (1..=last).rev() {
                let pair = self.columns.get_disjoint_mut([from_wall(place), from_wall(place - 1)]);
                match pair {
                    Ok([from, to]) if from.occupied() > to.occupied() => from.slide_onto(to),
                    _ => break,
                }
            }
        }
    }
}

impl<C: Column> Clone for Position<C> {
    fn clone(&self) -> Self {
        Self { columns: self.columns.clone(), ..*self }
    }

    /// Reuses the allocation, which the derived method would not.
    fn clone_from(&mut self, source: &Self) {
        self.columns.clone_from(&source.columns);
        (self.counts, self.tiles) = (source.counts, source.tiles);
        (self.mechanics, self.mirrored) = (source.mechanics, source.mirrored);
    }
}
