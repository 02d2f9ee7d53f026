//! What the network sees of a whole position, and how its outputs become points.

use super::miniature::Miniature;
use crate::samegame::search::evaluation::saved_colours::overview::{Overview, unit};
use crate::samegame::search::packed::{CODES, FIRST_PLAIN, MAIN};
use crate::samegame::{Ending, Variant};

pub const OUTPUTS: usize = 4;

/// Each role of a colour has a row for every count up to this.
const MOST_TILES: u16 = 79;
const COUNT_ROWS: u16 = 3 * (MOST_TILES + 1);
/// The number of rows of each other feature, in the order of [`features`].
const FEATURE_ROWS: [u16; 10] = [32, 4, 16, 12, 40, 40, 64, 16, 96, 17];
/// The number of rows that whole boards pick from.
pub const BOARD_ROWS: usize = {
    let (mut rows, mut feature) = (COUNT_ROWS, 0);
    while feature < FEATURE_ROWS.len() {
        (rows, feature) = (rows + FEATURE_ROWS[feature], feature + 1);
    }
    rows as usize
};
/// About this percent of the second colour ahead of the front joins its group.
const SECOND_PERCENT: i32 = 33;

#[derive(Clone, Copy)]
pub struct BoardInputs {
    rows: [u16; CODES + FEATURE_ROWS.len()],
    picked: usize,
    pub miniature: Miniature,
    /// A value is `base + Σ output × scale`. Scaling by what the saved colours are worth lets one
    /// network serve many sizes.
    pub base: i32,
    pub scales: [i32; OUTPUTS],
}

impl BoardInputs {
    #[inline(always)]
    pub fn of(overview: &Overview) -> Self {
        let miniature = Miniature::of(overview.tiles);
        let mut rows = [0; _];
        let mut first_row = COUNT_ROWS;
        for (index, value) in features(overview, miniature).into_iter().enumerate() {
            rows[index] = first_row + value.min(FEATURE_ROWS[index] - 1);
            first_row += FEATURE_ROWS[index];
        }
        let (mut picked, mut uncounted) = (FEATURE_ROWS.len(), overview.tiles);
        for (code, &tiles) in (MAIN..).zip(&overview.counts[MAIN.into()..]) {
            let role = u16::from(code.min(FIRST_PLAIN) - MAIN);
            rows[picked] = role * (MOST_TILES + 1) + miniature.count(tiles).min(MOST_TILES);
            // A colour with no tiles picks no row.
            picked += usize::from(tiles > 0);
            uncounted -= tiles;
            if uncounted == 0 {
                break;
            }
        }
        let base = overview.main_points();
        Self { rows, picked, miniature, base, scales: scales(overview, base, miniature) }
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.picked]
    }
}

#[inline(always)]
fn features(overview: &Overview, miniature: Miniature) -> [u16; FEATURE_ROWS.len()] {
    let behind = &overview.behind;
    [
        miniature.count(overview.width as u16),
        kind_of_rules(overview.variant),
        overview.main_stranded(),
        behind.main.loose_tiles,
        behind.second.open_tiles,
        behind.second.largest_closed,
        miniature.count(overview.second_ahead()),
        behind.blocking,
        (behind.left.min(11) * 4 + behind.unmatched.min(3)) * 2 + u16::from(overview.ahead == 0),
        overview.ahead as u16,
    ]
}

/// The endings call for different play.
#[inline(always)]
fn kind_of_rules(variant: Variant) -> u16 {
    match variant.ending() {
        Ending::Bonus { .. } | Ending::BonusOrPenalty { .. } => 0,
        Ending::Nothing => 1,
        Ending::TilesLeft => 2,
        Ending::ShrinkingBonus { .. } => 3,
    }
}

/// What a flaw costs, what the second colour could bring, what the main colour has lost by
/// splitting, and what the second colour is likely to bring.
#[inline(always)]
fn scales(overview: &Overview, base: i32, miniature: Miniature) -> [i32; OUTPUTS] {
    let (unit, main, second) = (unit(overview.variant), overview.main(), overview.second());
    // On large boards the first two follow what one more tile is worth, not the whole group.
    let (main_cap, second_cap) = (8 * unit * i32::from(main), 16 * unit * i32::from(second));
    [
        miniature.scale(400 * unit + main_cap.min(overview.points(main) / 8)),
        miniature.scale(second_cap.min(overview.points(second) / 4)),
        (overview.points(main) - base) / 2,
        overview.second_points(SECOND_PERCENT),
    ]
}
