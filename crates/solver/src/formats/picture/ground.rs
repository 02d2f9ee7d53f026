//! The colours behind a board.

use super::patch::Patch;
use super::pixels::Rgb;
use super::sheet::{DOWN, NOISE, RIGHT, SIDES, Sheet};
use super::stacks::Stacks;
use super::statistics::median;

/// What shows between the tiles, just outside them, and a little further out.
pub struct Ground(Vec<Patch>);

impl Ground {
    pub fn under(sheet: &Sheet, stacks: &Stacks) -> Self {
        let [mut between, mut near, mut far]: [Vec<Rgb>; 3] = Default::default();
        for cell in stacks.cells(sheet) {
            let tile_at =
                |side| sheet.neighbour(cell, side).filter(|&other| stacks.holds(sheet, other));
            let is_unlike =
                |side| tile_at(side).is_some_and(|other| sheet.labels[other] != sheet.labels[cell]);
            if is_unlike(RIGHT) && is_unlike(DOWN) {
                between.push(sheet.colour(cell, [0.5, 0.5]));
            }
            for side in SIDES.into_iter().filter(|&side| tile_at(side).is_none()) {
                near.push(sheet.colour(cell, side.map(|step| step as f32 * 0.6)));
                far.push(sheet.colour(cell, side.map(|step| step as f32 * 0.8)));
            }
        }
        let usual = |colours: &Vec<Rgb>| {
            Patch::flat(
                [0, 1, 2]
                    .map(|channel| median(&Vec::from_iter(colours.iter().map(|rgb| rgb[channel])))),
            )
        };
        Self([between, near, far].iter().filter(|colours| !colours.is_empty()).map(usual).collect())
    }

    /// Whether one of the colours shows over much of a patch, as paper does round a digit.
    pub fn shows_in(&self, patch: &Patch) -> bool {
        self.0.iter().any(|ground| patch.distance_over(0.2, ground) < NOISE)
    }

    /// How far a patch is from the nearest of the colours.
    pub fn contrast(&self, patch: &Patch) -> f32 {
        self.0.iter().map(|ground| patch.distance(ground)).fold(f32::MAX, f32::min)
    }
}
