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

/// The count of the middle column. [`Parameters`] says what each weight is for.
#[inline(always)]
pub fn column<C: Column>([left, own, right]: [C; 3], weights: &Parameters) -> i32 {
    let tiles = |rows: u64| rows.count_ones() as i32;
    let main = own.rows_of(MAIN);
    let others = own.occupied() & !main & !own.rows_of(SECOND);
    let (up, to_right) = (own.links_up(), own.links_to(right));
    let grouped = up | up << 1 | own.links_to(left) | to_right;
    let (lone, playable) = (others & !grouped, others & grouped);
    // Below the lowest group nothing moves, and above the main colour nothing is in its way.
    let stuck = (playable & playable.wrapping_neg()).wrapping_sub(1);
    let buried = u64::MAX.unbounded_shr(main.leading_zeros());

    let beside_after = |drop: u32| {
        let fallen = own.lowered(drop);
        own.links_to(left.lowered(drop))
            | own.links_to(right.lowered(drop))
            | (fallen.links_to(left) | fallen.links_to(right)) << drop
    };
    let (fall_1, fall_2, fall_3) = (beside_after(1), beside_after(2), beside_after(3));
    let apart_1 = own.links_to(own.lowered(2)) & !main >> 1;
    let apart_2 = own.links_to(own.lowered(3)) & playable >> 1 & playable >> 2;
    let mut count = weights.link * (tiles(others & up) + tiles(others & to_right))
        + weights.sideways * tiles(playable & !(up | up << 1))
        + weights.lone * tiles(lone)
        + weights.fall_1 * tiles(lone & fall_1)
        + weights.fall_2 * tiles(lone & fall_2 & !fall_1)
        + weights.fall_3 * tiles(lone & fall_3 & !fall_2 & !fall_1)
        + weights.apart_1 * tiles(lone & (apart_1 | apart_1 << 2))
        + weights.apart_2 * tiles(lone & (apart_2 | apart_2 << 3))
        + weights.stuck * tiles(lone & stuck)
        + weights.buried * tiles(lone & buried)
        + weights.exposed * tiles(lone & !left.occupied())
        + weights.main_run * tiles(main & !up)
        + weights.main_stuck * tiles(main & !grouped & stuck);

    if !right.is_empty() {
        let (joins, main_right) = (main & to_right, right.rows_of(MAIN));
        count += weights.cliff * tiles(own.occupied() ^ right.occupied()) / 4
            + weights.main_join * tiles(joins & !(joins >> 1 & up));
        if main != 0 && main_right != 0 {
            let step = main.trailing_zeros().abs_diff(main_right.trailing_zeros());
            count += weights.main_step * step.min(6) as i32;
        }
        if joins == 0 {
            count += weights.main_gap + weights.main_wall * i32::from(playable & buried == 0);
        }
    }
    count
}

/// The weights where counts judge alone, and so must hold the main colour together by themselves.
/// A second colour fills gaps that would close otherwise, and the fewer the colours, the more of it
/// there is.
pub fn alone(weights: Parameters, colours: usize, saves_second: bool) -> Parameters {
    let piece = weights.main_piece * (5 - colours as i32).max(1);
    let (main_run, main_join) = (weights.main_run + piece, weights.main_join - piece);
    let main_step = if saves_second { 0 } else { weights.main_step };
    Parameters { main_run, main_join, main_step, ..weights }
}

/// What the sum of the columns' counts is worth.
#[inline(always)]
pub fn points(count: i32, main: u16) -> i32 {
    (i64::from(count) * i64::from(i32::from(main) + LEAST_TILES) / i64::from(TILES_A_POINT)) as i32
}
