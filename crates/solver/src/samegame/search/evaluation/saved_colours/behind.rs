//! What becomes of the columns behind the sweep's front, worked out and not guessed.
//!
//! The _front_ is the first column with a group of an unsaved colour. The columns behind it have
//! all but settled, so their ending can be played in advance: the main colour goes, then whatever
//! that brings together, then the second colour, then the rest.

use crate::samegame::search::packed::{CODES, Column, MAIN, PackedCell, SECOND, flood};
use crate::samegame::{MAX_SIDE, Settling, Variant};

const SLOTS: usize = 1 << 13;

/// The pieces of one saved colour. A piece is _open_ if it reaches the front, and so can grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    pub open_tiles: u16,
    /// The open tiles outside the largest open piece.
    pub loose_tiles: u16,
    pub closed_tiles: u16,
    pub largest_closed: u16,
    /// What the closed pieces score, each as a group.
    pub closed_points: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Behind {
    pub main: Pieces,
    /// As it stands once the main colour has gone.
    pub second: Pieces,
    /// The other tiles that then stand among it.
    pub blocking: u16,
    /// The tiles that are left at the very end, and the colours with only one of them.
    pub left: u16,
    pub unmatched: u16,
}

/// Whether a column has a tile of an unsaved colour that matches the one above or to the right.
#[inline(always)]
pub fn is_live<C: Column>(own: C, right: C) -> bool {
    (own.links_up() | own.links_to(right)) & !(own.rows_of(MAIN) | own.rows_of(SECOND)) != 0
}

/// The front of a position, given a bit for each of its live columns.
#[inline(always)]
pub fn front(live: u128, width: usize, run: i32) -> usize {
    if run == 0 {
        return 0;
    }
    let padded = live | u128::MAX << width;
    let runs = (1..run).fold(padded, |runs, step| runs & padded >> step);
    runs.trailing_zeros() as usize
}

/// Plays endings, and remembers them: most moves leave the columns behind the front alone.
pub struct Endings<C> {
    variant: Variant,
    known: Vec<(u64, Behind)>,
    columns: Vec<C>,
    rows: [u64; MAX_SIDE],
}

impl<C: Column> Endings<C> {
    pub fn new(variant: Variant) -> Self {
        let known = vec![(0, Behind::default()); SLOTS];
        Self { variant, known, columns: Vec::new(), rows: [0; _] }
    }

    /// The ending of the columns with this hash. If they are `all` there are, no piece is open.
    #[inline(always)]
    pub fn get(&mut self, hash: u64, all: bool, columns: impl Iterator<Item = C>) -> Behind {
        let key = hash ^ u64::from(all);
        let slot = key as usize % SLOTS;
        if self.known[slot].0 != key {
            self.columns.clear();
            self.columns.extend(columns);
            self.known[slot] = (key, self.play(all));
        }
        self.known[slot].1
    }

    #[inline(always)]
    fn play(&mut self, all: bool) -> Behind {
        let main = self.take_colour(MAIN, all);
        self.take_groups(|column| !column.rows_of(SECOND));
        let others = |column: &C| (column.occupied() & !column.rows_of(SECOND)).count_ones() as u16;
        let blocking = self.columns.iter().map(others).sum();
        let second = self.take_colour(SECOND, all);
        self.take_groups(|_| u64::MAX);
        let mut counts = [0; CODES];
        for column in &self.columns {
            for y in 0..column.occupied().count_ones() {
                counts[usize::from(column.code_at(y))] += 1;
            }
        }
        let unmatched = counts.iter().filter(|&&tiles| tiles == 1).count() as u16;
        Behind { main, second, blocking, left: counts.iter().sum(), unmatched }
    }

    /// Measures the pieces of a colour, and removes all but its closed single tiles.
    #[inline(always)]
    fn take_colour(&mut self, code: u8, all: bool) -> Pieces {
        let width = self.columns.len();
        let (mut unseen, mut piece) = ([0; MAX_SIDE + 1], [0; MAX_SIDE]);
        for (x, column) in self.columns.iter().enumerate() {
            (unseen[x], self.rows[x]) = (column.rows_of(code), column.rows_of(code));
        }
        let (mut pieces, mut largest_open) = (Pieces::default(), 0);
        for x in 0..width {
            while unseen[x] != 0 {
                let cell = PackedCell { x: x as u8, y: unseen[x].trailing_zeros() as u8 };
                let up = |x: usize| unseen[x] & unseen[x] >> 1;
                let touched = flood(cell, up, |x| unseen[x] & unseen[x + 1], &mut piece);
                let (is_open, mut tiles) = (!all && touched.end == width, 0);
                for x in touched {
                    tiles += piece[x].count_ones() as u16;
                    unseen[x] ^= std::mem::take(&mut piece[x]);
                }
                if is_open {
                    pieces.open_tiles += tiles;
                    largest_open = tiles.max(largest_open);
                } else {
                    pieces.closed_tiles += tiles;
                    pieces.largest_closed = tiles.max(pieces.largest_closed);
                    pieces.closed_points += self.variant.points(tiles.into());
                    self.rows[x] ^= u64::from(tiles == 1) << cell.y;
                }
            }
        }
        self.take_rows();
        Pieces { loose_tiles: pieces.open_tiles - largest_open, ..pieces }
    }

    /// Removes all the groups among some tiles at once, until there are none.
    #[inline(always)]
    fn take_groups(&mut self, among: impl Fn(C) -> u64) {
        loop {
            let (mut to_left, mut any) = (0, 0);
            for (x, &column) in self.columns.iter().enumerate() {
                let to_right = self.columns.get(x + 1).map_or(0, |&next| column.links_to(next));
                let up = column.links_up();
                self.rows[x] = (up | up << 1 | to_left | to_right) & among(column);
                (to_left, any) = (to_right, any | self.rows[x]);
            }
            if any == 0 {
                return;
            }
            self.take_rows();
        }
    }

    #[inline(always)]
    fn take_rows(&mut self) {
        for (column, &rows) in self.columns.iter_mut().zip(&self.rows) {
            *column = column.without(rows);
        }
        if self.variant.settling() != Settling::Stay {
            self.columns.retain(|&column| column != C::default());
        }
    }
}
