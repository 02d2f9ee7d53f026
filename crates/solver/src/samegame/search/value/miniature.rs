//! Shows the network a board that is larger than any it was trained on.
//!
//! A column's vector is local, so it holds on any board. Their sum and the counts are scaled down
//! to those of a small board with the same mix of columns.

use super::network::{OUTPUTS, Row};

/// The tiles of the largest board in training.
const TRAINED_TILES: u16 = 256;
/// The tiles that a larger board is made to seem to have.
const SEEMING_TILES: i32 = 200;
const RATIO_BITS: u32 = 12;

#[derive(Clone, Copy)]
pub struct Miniature {
    tiles: i32,
    ratio: i32,
}

impl Miniature {
    /// `None` for a board that the network can judge as it is.
    #[inline(always)]
    pub fn of(tiles: u16) -> Option<Self> {
        (tiles > TRAINED_TILES).then(|| {
            let tiles = i32::from(tiles);
            Self { tiles, ratio: (SEEMING_TILES << RATIO_BITS) / tiles }
        })
    }

    #[inline(always)]
    pub fn columns(self, sum: Row) -> Row {
        let half = 1 << (RATIO_BITS - 1);
        sum.map(|lane| ((i32::from(lane) * self.ratio + half) >> RATIO_BITS) as i16)
    }

    /// Rounds up, so that no colour vanishes.
    #[inline(always)]
    pub fn count(self, count: u16) -> u16 {
        (u32::from(count) * self.ratio as u32).div_ceil(1 << RATIO_BITS) as u16
    }

    /// A flaw shows less in the miniature. A quarter of that is made up; more is no better.
    #[inline(always)]
    pub fn scales(self, scales: [i32; OUTPUTS]) -> [i32; OUTPUTS] {
        scales.map(|scale| scale * (3 * SEEMING_TILES + self.tiles) / (4 * SEEMING_TILES))
    }
}
