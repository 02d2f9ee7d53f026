use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};

use super::flood::flood;
use super::{CODES, Code, Column, FIRST_PLAIN, MAIN, MoveList, SECOND, Spot, stir};
use crate::samegame::{Board, Colour, MAX_COLOURS, MAX_SIDE, Rules};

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
}

impl<C: Column> Position<C> {
    pub fn new(board: &Board, palette: &Palette) -> Self {
        let pack = |tiles: &Vec<Colour>| C::from_codes(tiles.iter().map(|&c| palette.code(c)));
        let mut counts = [0; CODES];
        for &colour in board.columns().iter().flatten() {
            counts[usize::from(palette.code(colour))] += 1;
        }
        let columns = board.columns().iter().map(pack).collect();
        Self { columns, counts, tiles: board.tiles() as u16 }
    }

    #[inline(always)]
    pub fn columns(&self) -> &[C] {
        &self.columns
    }

    #[inline(always)]
    pub fn counts(&self) -> &[u16; CODES] {
        &self.counts
    }

    #[inline(always)]
    pub fn tiles(&self) -> u16 {
        self.tiles
    }

    /// The memory that a copy of this position takes, with the allocator's overhead.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.columns()) + 16
    }

    /// The bonus or the penalty, were the game to end here.
    pub fn end_score(&self, rules: Rules) -> i32 {
        rules.end_score(&self.counts)
    }

    pub fn list_moves(&self, list: &mut MoveList<C>) {
        dispatch!(Level::new(), simd => list.fill(simd, &self.columns, usize::MAX));
    }

    /// Equal positions share it, and others almost never do.
    pub fn digest(&self) -> u64 {
        stir(self.columns.iter().fold(0, |hash, column| stir(hash, column.digest())), 0)
    }

    /// Swaps left and right, which changes no score.
    pub fn mirror(&mut self) {
        self.columns.reverse();
    }

    /// Removes the group on a spot, and returns its size.
    pub fn play(&mut self, spot: Spot) -> u16 {
        let columns = &self.columns;
        let code = columns[usize::from(spot.x)].code_at(spot.y.into());
        let right = |x: usize| columns.get(x + 1).map_or(0, |&next| columns[x].links_to(next));
        let mut group = [0; MAX_SIDE];
        let mut size = 0;
        for x in flood(spot, |x| columns[x].links_up(), right, &mut group) {
            self.columns[x] = self.columns[x].without(group[x]);
            size += group[x].count_ones() as u16;
        }
        self.columns.retain(|&column| column != C::default());
        self.counts[usize::from(code)] -= size;
        self.tiles -= size;
        size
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
    }
}
