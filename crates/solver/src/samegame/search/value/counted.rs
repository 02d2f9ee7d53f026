//! A few counts with fixed weights: a second opinion, and the only one on the largest boards.
//!
//! Most of a score is one group of the main colour. It is whole if few other tiles are left in
//! its way, and few are left if they stay in groups as long as possible.

use crate::samegame::Variant;
use crate::samegame::search::packed::{Column, MAIN};

/// For two touching tiles of one colour, other than the main.
const LINK: i32 = 2;
/// Against such a tile that is in no group.
const LONE: i32 = 16;
/// Against a column whose main colour does not touch the next column's.
const MAIN_GAP: i32 = 12;
/// A column's other tiles count against it by their square, over this: a tower that is left
/// behind has no neighbours to match.
const TOWER: i32 = 24;

/// A flaw costs a share of the main group, so the counts are worth more the larger that is:
/// a point each for every so many of its tiles.
const TILES_A_POINT: i32 = 80;
/// Keeps the counts from vanishing when no colour is saved.
const LEAST_TILES: i32 = 20;
/// The hundredths of the second colour's worth, as one group, that can be hoped for.
const SECOND_PERCENT: i32 = 50;

/// The count of the middle column.
#[inline(always)]
pub fn column<C: Column>([left, own, right]: [C; 3]) -> i16 {
    let tiles = |rows: u64| rows.count_ones() as i32;
    let main = own.rows_of(MAIN);
    let others = own.occupied() & !main;
    let (up, to_right) = (own.links_up(), own.links_to(right));
    let grouped = up | up << 1 | own.links_to(left) | to_right;
    let is_cut_off = right != C::default() && main & to_right == 0;
    let count = LINK * (tiles(others & up) + tiles(others & to_right))
        - LONE * tiles(others & !grouped)
        - MAIN_GAP * i32::from(is_cut_off)
        - tiles(others).pow(2) / TOWER;
    count as i16
}

/// What the sum of the columns' counts is worth.
#[inline(always)]
pub fn points(count: i32, main: u16) -> i32 {
    count * (i32::from(main) + LEAST_TILES) / TILES_A_POINT
}

/// What the saved colours are worth, where there is no network to say.
#[inline(always)]
pub fn savings(rules: Variant, main: u16, second: u16) -> i32 {
    rules.points(main.into()) + rules.points(second.into()) * SECOND_PERCENT / 100
}
