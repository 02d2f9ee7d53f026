//! The moves of every position that a beam has kept, as a tree.

use crate::samegame::search::packed::Spot;

/// A place in the [`Trail`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step(u32);

impl Step {
    pub const ROOT: Self = Self(u32::MAX);
}

#[derive(Default)]
pub struct Trail(Vec<(Step, Spot)>);

impl Trail {
    /// A vector that has just doubled has room for twice its steps, and leaves as much behind.
    pub const STEP_BYTES: usize = 3 * size_of::<(Step, Spot)>();

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn extend(&mut self, from: Step, spot: Spot) -> Step {
        self.0.push((from, spot));
        Step(self.0.len() as u32 - 1)
    }

    pub fn spots_to(&self, mut step: Step) -> Vec<Spot> {
        let mut spots = Vec::new();
        while step != Step::ROOT {
            let (from, spot) = self.0[step.0 as usize];
            spots.push(spot);
            step = from;
        }
        spots.reverse();
        spots
    }
}
