//! The moves of every position that a beam has kept, as a tree.

use crate::samegame::search::packed::PackedCell;

/// A place in the [`Trail`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step(u32);

impl Step {
    pub const ROOT: Self = Self(u32::MAX);
}

#[derive(Default)]
pub struct Trail(Vec<(Step, PackedCell)>);

impl Trail {
    /// A vector that has just doubled has room for twice its steps, and leaves as much behind.
    pub const STEP_BYTES: usize = 3 * size_of::<(Step, PackedCell)>();

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn extend(&mut self, from: Step, cell: PackedCell) -> Step {
        self.0.push((from, cell));
        Step(self.0.len() as u32 - 1)
    }

    pub fn cells_to(&self, mut step: Step) -> Vec<PackedCell> {
        let mut cells = Vec::new();
        while step != Step::ROOT {
            let (from, cell) = self.0[step.0 as usize];
            cells.push(cell);
            step = from;
        }
        cells.reverse();
        cells
    }
}
