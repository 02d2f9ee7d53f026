//! A board being drawn. Cells are drawn one after another, and a cell may not jump onto one drawn
//! before it, so no cycle arises unless it is put there on purpose.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Recipe;
use crate::jump::{Board, BoardError, HOLE};
use crate::random::Random;

/// One decoy in this many is a hole for no reason, so that holes give nothing away.
const HOLE_ODDS: usize = 8;

/// Cells are indices, row by row.
#[derive(Clone)]
pub(super) struct PartialBoard {
    rows: usize,
    columns: usize,
    cells: Vec<Option<u8>>,
}

impl PartialBoard {
    pub fn new(Recipe { rows, columns, .. }: Recipe) -> Self {
        Self { rows, columns, cells: vec![None; rows * columns] }
    }

    /// The jumps worth writing: any longer one would only leave the board too.
    pub fn jumps(&self) -> RangeInclusive<u8> {
        1..=self.rows.max(self.columns).min(9) as u8
    }

    /// Where a jump from a cell stays on the board.
    pub fn landings(&self, cell: usize, jump: u8) -> impl Iterator<Item = usize> + use<> {
        let (row, column, jump) = (cell / self.columns, cell % self.columns, usize::from(jump));
        let landings = [
            (row >= jump).then(|| cell - jump * self.columns),
            (row + jump < self.rows).then(|| cell + jump * self.columns),
            (column >= jump).then(|| cell - jump),
            (column + jump < self.columns).then(|| cell + jump),
        ];
        landings.into_iter().flatten()
    }

    /// Draws each cell of a route but the last, with the jump to the next.
    pub fn draw_route(&mut self, route: &[usize]) {
        for (&from, &to) in route.iter().zip(&route[1..]) {
            let gap = from.abs_diff(to);
            self.cells[from] =
                Some(if gap < self.columns { gap } else { gap / self.columns } as u8);
        }
    }

    /// Draws every other cell as a decoy. No game that leaves the route lasts more than `limit`.
    pub fn finish(
        mut self,
        route: &[usize],
        limit: usize,
        random: &mut Random,
    ) -> Result<Board, BoardError> {
        self.draw_wrong_turns(route, limit, random);
        let mut unreached = Self { cells: vec![None; self.cells.len()], ..self };
        for cell in (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()) {
            // Nothing drawn so far lands here, so these cells need only avoid each other.
            unreached.cells[cell] = Some(unreached.decoy(cell, true, random));
        }
        let cells =
            self.cells.iter().zip(unreached.cells).map(|(reached, other)| reached.or(other));
        Board::new(self.rows, self.columns, cells.flatten().collect())
    }

    /// Draws outwards from the route, so that wrong turns lead on rather than end at once.
    fn draw_wrong_turns(&mut self, route: &[usize], limit: usize, random: &mut Random) {
        // The most jumps that the coin can have made on arriving.
        let mut arrivals = vec![0_u32; self.cells.len()];
        let mut pending = VecDeque::from_iter(route.iter().copied());
        while let Some(cell) = pending.pop_front() {
            let arrival = arrivals[cell] as usize;
            let jump = match self.cells[cell] {
                Some(jump) => jump,
                None if arrival >= limit => HOLE,
                None => self.decoy(cell, arrival + 1 < route.len(), random),
            };
            self.cells[cell] = Some(jump);
            for next in self.landings(cell, jump).filter(|_| jump != HOLE) {
                if arrivals[next] == 0 && self.cells[next].is_none() && Some(&next) != route.last()
                {
                    pending.push_back(next);
                }
                arrivals[next] = arrivals[next].max(arrival as u32 + 1);
            }
        }
    }

    /// A jump that lands on no cell drawn so far, and if it can, on one still to be drawn.
    fn decoy(&self, cell: usize, may_be_hole: bool, random: &mut Random) -> u8 {
        let is_free = |next: usize| self.cells[next].is_none();
        let is_solid = |next: usize| self.cells[next].is_some_and(|jump| jump != HOLE);
        let safe = self.jumps().filter(|&jump| !self.landings(cell, jump).any(is_solid));
        let (onward, dead_ends): (Vec<_>, Vec<_>) =
            safe.partition(|&jump| self.landings(cell, jump).any(is_free));
        let (jumps, odds) = if onward.is_empty() { (dead_ends, 2) } else { (onward, HOLE_ODDS) };
        if jumps.is_empty() || (may_be_hole && random.below(odds) == 0) {
            return HOLE;
        }
        jumps[random.below(jumps.len())]
    }
}
