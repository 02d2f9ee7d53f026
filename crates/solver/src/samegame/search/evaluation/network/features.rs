//! What the network sees of a column. Each feature is the number of a row of weights.
//!
//! Colours enter only as "mine", "main" and "second", so any number of them reads the same.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::band_view::BandView;
use crate::samegame::search::packed::{Column, MAIN, SECOND};

const ROLES: usize = 3;

// A tile's view of its own column.
const OWN_COLOUR: usize = 0;
const OWN_PLACE: usize = OWN_COLOUR + 256;
const OWN_MAIN: usize = OWN_PLACE + ROLES * 16 * 4;
const OWN_SECOND: usize = OWN_MAIN + ROLES * 64;
const OWN_GROUPED: usize = OWN_SECOND + 128;
// Its view of the column on one side. Both sides share these rows.
const SIDE_COLOUR: usize = OWN_GROUPED + 128;
const SIDE_MAIN: usize = SIDE_COLOUR + 512;
const SIDE_GROUPED: usize = SIDE_MAIN + 7 * 32;
/// The number of rows that tiles pick from.
pub const TILE_ROWS: usize = SIDE_GROUPED + 5 * 32;

const MAIN_TOUCHES: usize = 0;
const MAIN_RUNS: usize = MAIN_TOUCHES + 81;
const PLAIN_TILES: usize = MAIN_RUNS + 64;
const SECOND_TOUCHES: usize = PLAIN_TILES + 125;
const AFTER_MAIN: usize = SECOND_TOUCHES + 81;
/// The number of rows that columns pick from.
pub const COLUMN_ROWS: usize = AFTER_MAIN + 6 * 6 * 3;

/// Tiles are read this many at a time, one in each lane of a vector.
pub const BAND: u32 = 8;

/// The rows that a band of tiles pick: for each feature, one row a tile.
#[derive(Clone, Copy)]
pub struct Band {
    pub own: [[u16; BAND as usize]; 5],
    pub left: [[u16; BAND as usize]; 3],
    pub right: [[u16; BAND as usize]; 3],
}

/// A column between its neighbours; an empty neighbour is the edge of the board.
pub struct Surroundings<C> {
    left: Masks<C>,
    own: Masks<C>,
    right: Masks<C>,
}

struct Masks<C> {
    column: C,
    height: u32,
    main: u64,
    second: u64,
    /// Tiles seen to be in a group, but for the main colour, which stays where it is.
    grouped: u64,
}

impl<C: Column> Masks<C> {
    #[inline(always)]
    fn new(column: C, linked_sideways: u64) -> Self {
        let (up, main) = (column.links_up(), column.rows_of(MAIN));
        Self {
            column,
            height: column.occupied().count_ones(),
            main,
            second: column.rows_of(SECOND),
            grouped: (up | up << 1 | linked_sideways) & !main,
        }
    }

    /// The row that each tile would fall to if only the main colour stayed.
    #[inline(always)]
    fn floors<S: Simd>(&self, view: &BandView<S>) -> u16x8<S> {
        view.count_below(self.main)
    }

    #[inline(always)]
    fn seen_from_the_side<S: Simd>(
        &self,
        own: C,
        floors: u16x8<S>,
        view: &BandView<S>,
    ) -> [[u16; 8]; 3] {
        let mine = view.matches(own, self.column);
        let rise = match self.height {
            0 => view.all(6),
            height => view.all(height as u16 + 2).saturating_sub(view.rows()).min(5),
        };
        let floor_step = (floors + 2).saturating_sub(self.floors(view)).min(4);
        [
            pick(SIDE_COLOUR, view.beyond(mine) << 7 | view.around(mine)),
            pick(SIDE_MAIN, rise << 5 | view.near(self.main) >> 1 & 31),
            pick(SIDE_GROUPED, floor_step << 5 | view.near(self.grouped) & 31),
        ]
    }
}

impl<C: Column> Surroundings<C> {
    #[inline(always)]
    pub fn new([left, own, right]: [C; 3]) -> Self {
        let (to_left, to_right) = (own.links_to(left), own.links_to(right));
        Self {
            left: Masks::new(left, to_left),
            own: Masks::new(own, to_left | to_right),
            right: Masks::new(right, to_right),
        }
    }

    #[inline(always)]
    pub fn height(&self) -> u32 {
        self.own.height
    }

    /// The rows that the column as a whole picks: mostly whether the saved colours hold together.
    #[inline(always)]
    pub fn column(&self) -> [usize; 5] {
        let Self { left, own, right } = self;
        let touches = |rows: fn(&Masks<C>) -> u64| {
            let side = |side: &Masks<C>| match rows(side) {
                0 => 0,
                beside => 1 + usize::from(beside & rows(own) != 0),
            };
            (rows(own).count_ones().min(8) as usize * 3 + side(left)) * 3 + side(right)
        };
        // A carry clears each run from its lowest marked row up, and sets the bit above it.
        let runs = |marks: u64| (own.main.wrapping_add(own.main & marks) & !own.main).count_ones();
        let loose = |side: &Masks<C>| (runs(!0) - runs(side.main)).min(3) as usize;
        let plain = |masks: &Masks<C>| {
            let tiles = masks.height - (masks.main | masks.second).count_ones();
            [0, 1, 2, 3, 3, 3, 4][tiles.min(6) as usize]
        };
        [
            MAIN_TOUCHES + touches(|masks| masks.main),
            MAIN_RUNS + (runs(!0).min(3) as usize * 4 + loose(left)) * 4 + loose(right),
            PLAIN_TILES + (plain(left) * 5 + plain(own)) * 5 + plain(right),
            SECOND_TOUCHES + touches(|masks| masks.second),
            AFTER_MAIN + self.after_main(),
        ]
    }

    /// How many plain tiles would be in a group and how many alone, and how many of the second
    /// colour alone, were the main colour to go now.
    #[inline(always)]
    fn after_main(&self) -> usize {
        let fallen = |masks: &Masks<C>| masks.column.without(masks.main);
        let own = fallen(&self.own);
        let (up, second) = (own.links_up(), own.rows_of(SECOND));
        let grouped =
            up | up << 1 | own.links_to(fallen(&self.left)) | own.links_to(fallen(&self.right));
        let plain = own.occupied() & !second;
        let count = |rows: u64, most: u32| rows.count_ones().min(most) as usize;
        (count(plain & grouped, 5) * 6 + count(plain & !grouped, 5)) * 3
            + count(second & !grouped, 2)
    }

    /// The rows picked by the tiles from `first_row` up. Lanes past the top mean nothing.
    #[inline(always)]
    pub fn band<S: Simd>(&self, simd: S, first_row: u32) -> Band {
        let Self { left, own, right } = self;
        let view = BandView::new(simd, first_row, own.height.max(left.height).max(right.height));
        let mine = view.matches(own.column, own.column);
        let (main, second) = (view.near(own.main), view.near(own.second));
        let role = view.all(2) - (main >> 2 & 2) - (second >> 3 & 1);
        let above = view.all(own.height as u16 - 1).saturating_sub(view.rows());
        let second_beside = view.holds(left.second) << 1 | view.holds(right.second);
        let floors = own.floors(&view);
        Band {
            own: [
                pick(OWN_COLOUR, view.beyond(mine) << 6 | without_centre(view.around(mine))),
                pick(OWN_PLACE, role << 6 | view.rows().min(15) << 2 | above.min(3)),
                pick(OWN_MAIN, role << 6 | without_centre(main)),
                pick(OWN_SECOND, second_beside << 5 | second >> 1 & 31),
                pick(OWN_GROUPED, view.near(own.grouped)),
            ],
            left: left.seen_from_the_side(own.column, floors, &view),
            right: right.seen_from_the_side(own.column, floors, &view),
        }
    }
}

#[inline(always)]
fn pick<S: Simd>(first_row: usize, offsets: u16x8<S>) -> [u16; 8] {
    (offsets + first_row as u16).to_array()
}

#[inline(always)]
fn without_centre<S: Simd>(windows: u16x8<S>) -> u16x8<S> {
    windows & 7 | windows >> 1 & 56
}
