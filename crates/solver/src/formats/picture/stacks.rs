//! Which cells of a sheet are the board: columns of tiles, side by side on one floor.

use std::ops::Range;

use super::pixels::Area;
use super::sheet::Sheet;

/// What a cell seems to be, before its place is considered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Of a kind that is known to be a tile.
    Tile,
    /// Shaped like a tile, but of a rare kind.
    Lookalike,
    /// Anything else. It is a tile only if tiles rest on it.
    Other,
}

impl Role {
    /// The evidence that the board includes such a cell.
    fn weight(self) -> f32 {
        match self {
            Self::Tile => 1.0,
            Self::Lookalike => 0.4,
            Self::Other => -1.6,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stacks {
    /// The sheet's column that holds the first stack.
    pub left: usize,
    /// The sheet's first row under the board.
    pub floor: usize,
    pub heights: Vec<usize>,
}

impl Stacks {
    /// The stacks with the most evidence for them.
    pub fn find(sheet: &Sheet, roles: &[Role]) -> Option<Self> {
        let (mut best, mut most) = (None, 0.0);
        // For each column, the height and evidence of its best stack on the floor so far.
        let mut stacks = vec![(0, 0.0_f32); sheet.columns];
        for (row, roles) in roles.chunks(sheet.columns.max(1)).enumerate() {
            let (mut left, mut total) = (0, 0.0);
            for (column, role) in roles.iter().enumerate() {
                let (height, evidence) =
                    Some(stacks[column]).filter(|stack| stack.1 > 0.0).unwrap_or_default();
                stacks[column] = (height + 1, evidence + role.weight());
                total += stacks[column].1;
                if stacks[column].1 <= 0.0 {
                    (left, total) = (column + 1, 0.0);
                } else if total > most {
                    let heights = stacks[left..=column].iter().map(|stack| stack.0).collect();
                    (best, most) = (Some(Self { left, floor: row + 1, heights }), total);
                }
            }
        }
        best
    }

    /// The stacks of a sheet that is known to be the board and nothing else.
    pub fn filling(sheet: &Sheet, is_tile: impl Fn(usize) -> bool) -> Self {
        let top = |column| (0..sheet.rows).find(|row| is_tile(row * sheet.columns + column));
        let heights =
            (0..sheet.columns).map(|column| sheet.rows - top(column).unwrap_or(sheet.rows));
        Self { left: 0, floor: sheet.rows, heights: heights.collect() }
    }

    pub fn columns(&self) -> Range<usize> {
        self.left..self.left + self.heights.len()
    }

    pub fn rows(&self) -> Range<usize> {
        self.floor - self.heights.iter().max().unwrap_or(&0)..self.floor
    }

    /// Whether a cell of the sheet is one of the board's tiles.
    pub fn holds(&self, sheet: &Sheet, cell: usize) -> bool {
        let (column, row) = (cell % sheet.columns, cell / sheet.columns);
        let height = self.heights.get(column.wrapping_sub(self.left));
        height.is_some_and(|height| (self.floor - height..self.floor).contains(&row))
    }

    /// The cells that hold tiles, in order.
    pub fn cells(&self, sheet: &Sheet) -> impl Iterator<Item = usize> {
        (0..sheet.patches.len()).filter(|&cell| self.holds(sheet, cell))
    }

    pub fn area(&self, sheet: &Sheet) -> Area {
        let corner = |column: usize, row: usize| sheet.lattice.point([column as f32, row as f32]);
        Area {
            min: corner(self.left, self.rows().start),
            max: corner(self.columns().end, self.floor),
        }
    }
}
