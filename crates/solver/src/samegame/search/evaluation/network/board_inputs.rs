//! What the network sees of a whole position, and how its outputs become points.

use super::miniature::Miniature;
use crate::samegame::search::evaluation::saved_colours::unit;
use crate::samegame::search::packed::{CODES, FIRST_PLAIN, MAIN, SECOND};
use crate::samegame::{Ending, Variant};

pub const OUTPUTS: usize = 2;

/// Each role of a colour has a row for every count up to this, and the width likewise.
const MOST_TILES: u16 = 79;
const MOST_COLUMNS: u16 = 31;

const WIDTH: u16 = 3 * (MOST_TILES + 1);
const ENDING: u16 = WIDTH + MOST_COLUMNS + 1;
/// The number of rows that whole boards pick from.
pub const BOARD_ROWS: usize = ENDING as usize + 4;

#[derive(Clone, Copy)]
pub struct BoardInputs {
    rows: [u16; 2 + CODES],
    picked: usize,
    pub miniature: Miniature,
    /// A value is `base + Σ output × scale`. Scaling by what the saved colours are worth lets one
    /// network serve many sizes.
    pub base: i32,
    pub scales: [i32; OUTPUTS],
}

impl BoardInputs {
    #[inline(always)]
    pub fn new(variant: Variant, counts: &[u16; CODES], tiles: u16, width: usize) -> Self {
        let miniature = Miniature::of(tiles);
        let mut rows = [0; _];
        rows[0] = WIDTH + miniature.count(width as u16).min(MOST_COLUMNS);
        rows[1] = ENDING + kind_of_ending(variant);
        let (mut picked, mut uncounted) = (2, tiles);
        for (code, &tiles) in (MAIN..).zip(&counts[MAIN.into()..]) {
            let role = u16::from(code.min(FIRST_PLAIN) - MAIN);
            rows[picked] = role * (MOST_TILES + 1) + miniature.count(tiles).min(MOST_TILES);
            // A colour with no tiles picks no row.
            picked += usize::from(tiles > 0);
            uncounted -= tiles;
            if uncounted == 0 {
                break;
            }
        }

        let [main, second] = [MAIN, SECOND].map(|code| counts[usize::from(code)]);
        let (base, unit) = (variant.points(main.into()), unit(variant));
        // What a flaw costs, and what the second colour could bring. On large boards both follow
        // what one more tile is worth, not the whole group.
        let scales = [
            400 * unit + (base / 8).min(8 * unit * i32::from(main)),
            (variant.points(second.into()) / 4).min(16 * unit * i32::from(second)),
        ];
        Self { rows, picked, miniature, base, scales: scales.map(|scale| miniature.scale(scale)) }
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.picked]
    }
}

/// The endings call for different play.
#[inline(always)]
fn kind_of_ending(variant: Variant) -> u16 {
    match variant.ending() {
        Ending::Bonus { .. } | Ending::BonusOrPenalty { .. } => 0,
        Ending::Nothing => 1,
        Ending::TilesLeft => 2,
        Ending::ShrinkingBonus { .. } => 3,
    }
}
