//! A few counts with tuned weights: a second opinion, and the only one on the largest boards.
//!
//! Most of a score is one group of the main colour. It is whole if few other tiles are left in
//! its way, and few are left if they stay in groups, or close to one, as long as possible.

use crate::samegame::search::Parameters;
use crate::samegame::search::packed::{Column, MAIN, SECOND};

/// A flaw costs a share of the main group, so the counts are worth more the larger that is:
/// a point each for every so many of its tiles.
const TILES_A_POINT: i32 = 640;
/// Keeps the counts from vanishing when no colour is saved.
const LEAST_TILES: i32 = 20;

/// The count of the middle column.
#[inline(always)]
pub fn column<C: Column>([left, own, right]: [C; 3], weights: &Parameters, full: bool) -> i16 {
    let tiles = |rows: u64| rows.count_ones() as i32;
    let main = own.rows_of(MAIN);
    let second = if full { own.rows_of(SECOND) } else { 0 };
    let others = own.occupied() & !main & !second;
    let (up, to_right) = (own.links_up(), own.links_to(right));
    let grouped = up | up << 1 | own.links_to(left) | to_right;
    let is_cut_off = right != C::default() && main & to_right == 0;
    let lone = others & !grouped;
    if !full {
        return (16 * (tiles(others & up) + tiles(others & to_right))
            - 128 * tiles(lone)
            - 96 * i32::from(is_cut_off)
            - tiles(others).pow(2) / 3) as i16;
    }
    let mut count = weights.link * (tiles(others & up) + tiles(others & to_right))
        - weights.lone * tiles(lone)
        - weights.main_gap * i32::from(is_cut_off)
        - weights.tower * tiles(others).pow(2) / 64;
    let beside = |drop: u32| {
        let fallen = own.lowered(drop);
        own.links_to(left.lowered(drop))
            | own.links_to(right.lowered(drop))
            | (fallen.links_to(left) | fallen.links_to(right)) << drop
    };
    let (near1, near2, near3) = (beside(1), beside(2), beside(3));
    let gap1 = own.links_to(own.lowered(2));
    let between = grouped & !main & !second;
    let gap2 = own.links_to(own.lowered(3)) & between >> 1 & between >> 2;
    let gap1 = gap1 & !main >> 1;
    count += weights.near1 * tiles(lone & near1)
        + weights.near2 * tiles(lone & near2 & !near1)
        + weights.near3 * tiles(lone & near3 & !near2 & !near1)
        + weights.gap1 * tiles(lone & (gap1 | gap1 << 2))
        + weights.gap2 * tiles(lone & (gap2 | gap2 << 3));
    // Below the lowest group, nothing moves.
    let stuck = (between & between.wrapping_neg()).wrapping_sub(1);
    count -= weights.low * tiles(lone & stuck) + weights.high * tiles(lone & !left.occupied());
    count += weights.main_link * tiles(main & to_right)
        - weights.main_lone * tiles(main & !grouped & stuck);
    count -= weights.second_tile * tiles(second) + weights.second_gap * i32::from(second == 0);
    count.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// What the sum of the columns' counts is worth.
#[inline(always)]
pub fn points(count: i32, main: u16) -> i32 {
    (i64::from(count) * i64::from(i32::from(main) + LEAST_TILES) / i64::from(TILES_A_POINT)) as i32
}
