//! The most that a position can still score. Proofs rest on this, so it may never be too low.

use super::packed::{CODES, Code, Column, Position};
use crate::samegame::{Objective, Settling, Variant};

impl<C: Column> Position<C> {
    /// No game from here gains more, its bonus or penalty included.
    #[inline]
    pub fn upper_bound(&self, variant: Variant) -> i32 {
        match variant.objective() {
            Objective::Points | Objective::FewestTiles => whole_colours(variant, self.counts()),
            Objective::FewestMoves => -self.fewest_moves(variant.settling()),
        }
    }

    /// Each colour takes a move. Where columns stay, so does each run of columns that hold it.
    fn fewest_moves(&self, settling: Settling) -> i32 {
        let codes = (0..CODES).filter(|&code| self.counts()[code] > 0);
        let runs = |code: usize| {
            let holds = |column: &C| u64::from(column.rows_of(code as Code) != 0);
            let holders = self.columns().iter().fold(0, |bits, column| bits << 1 | holds(column));
            (holders & !(holders << 1)).count_ones() as i32
        };
        if settling == Settling::Stay { codes.map(runs).sum() } else { codes.count() as i32 }
    }
}

/// Takes each colour as one group, and leaves only the colours with too few tiles for one. That
/// holds where a group scores at least its parts and no less than 0, and no tile left is a gain.
#[inline]
fn whole_colours(variant: Variant, counts: &[u16; CODES]) -> i32 {
    let groups: i32 = counts.iter().map(|&tiles| variant.points(tiles.into())).sum();
    let smallest = variant.smallest_group() as u16;
    groups + variant.end_score(&counts.map(|tiles| if tiles < smallest { tiles } else { 0 }))
}
