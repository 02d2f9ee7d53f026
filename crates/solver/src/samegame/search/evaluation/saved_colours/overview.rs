//! What is known of a whole position, and what its saved colours are worth.

use super::behind::{Behind, Endings, front, is_live};
use crate::samegame::search::packed::{CODES, Column, MAIN, Position, SECOND, mix};
use crate::samegame::{Ending, Variant};

pub struct Overview {
    pub variant: Variant,
    pub counts: [u16; CODES],
    pub tiles: u16,
    pub width: usize,
    /// The columns from the front on.
    pub ahead: usize,
    pub behind: Behind,
}

impl Overview {
    /// The slow way to what the evaluator works out move by move.
    pub fn of<C: Column>(
        position: &Position<C>,
        variant: Variant,
        endings: &mut Endings<C>,
        run: i32,
    ) -> Self {
        let columns = position.columns();
        let right = |x: usize| columns.get(x + 1).copied().unwrap_or_default();
        let live = (0..columns.len()).map(|x| u128::from(is_live(columns[x], right(x))) << x).sum();
        let settled = front(live, columns.len(), run);
        let behind = columns[..settled].iter().copied();
        let hash = behind.clone().fold(0, |hash, column| mix(mix(hash, column.digest()), 1));
        Self {
            variant,
            counts: *position.counts(),
            tiles: position.tiles(),
            width: columns.len(),
            ahead: columns.len() - settled,
            behind: endings.get(hash, settled == columns.len(), behind),
        }
    }

    #[inline(always)]
    pub fn main(&self) -> u16 {
        self.counts[usize::from(MAIN)]
    }

    #[inline(always)]
    pub fn second(&self) -> u16 {
        self.counts[usize::from(SECOND)]
    }

    /// The main colour's points, if all of it joins that still can.
    #[inline(always)]
    pub fn main_points(&self) -> i32 {
        let pieces = self.behind.main;
        self.points(self.main() - pieces.closed_tiles) + pieces.closed_points
    }

    /// The tiles of the main colour that cannot be in its largest group.
    #[inline(always)]
    pub fn main_stranded(&self) -> u16 {
        let pieces = self.behind.main;
        pieces.closed_tiles.min(self.main() - pieces.largest_closed)
    }

    #[inline(always)]
    pub fn second_ahead(&self) -> u16 {
        self.second() - self.behind.second.open_tiles - self.behind.second.closed_tiles
    }

    /// The second colour's points, if this percent of what is ahead joins its open pieces.
    #[inline(always)]
    pub fn second_points(&self, percent: i32) -> i32 {
        let pieces = self.behind.second;
        // In hundredths of a tile, so that every tile makes a difference.
        let joined = 100 * i32::from(pieces.open_tiles) + percent * i32::from(self.second_ahead());
        let (less, more) =
            (self.points((joined / 100) as u16), self.points((joined / 100) as u16 + 1));
        less + (more - less) * (joined % 100) / 100 + pieces.closed_points
    }

    #[inline(always)]
    pub fn points(&self, tiles: u16) -> i32 {
        self.variant.points(tiles.into())
    }
}

/// What a point of the standard rules is worth under these.
#[inline(always)]
pub fn unit(variant: Variant) -> i32 {
    variant.scoring().square.max(1)
}

/// The end score that the network learns to expect. Where only the tiles left count, it is
/// magnified to the size of other scores, and the last tile counts for much more than the rest.
pub fn end_value(variant: Variant, counts: &[u16]) -> i32 {
    match (variant.ending(), variant.end_score(counts)) {
        (Ending::TilesLeft, 0) => 500,
        (Ending::TilesLeft, left) => 20 * left,
        (_, score) => score,
    }
}
