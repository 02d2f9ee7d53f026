//! The moves of every position that a beam has kept, as a tree.

use crate::samegame::search::packed::PackedCell;

/// A place in the [`Trail`], from 1. The default is the start.
#[derive(Clone, Copy, Default)]
pub struct Step(u32);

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
        Step(self.0.len() as u32)
    }

    pub fn cells_to(&self, mut step: Step) -> Vec<PackedCell> {
        let mut cells = Vec::new();
        while step.0 > 0 {
            let (from, cell) = self.0[step.0 as usize - 1];
            cells.push(cell);
            step = from;
        }
        cells.reverse();
        cells
    }
}
