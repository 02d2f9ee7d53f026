//! The plain board. It serves play, and checks every game that a packed board finds.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The most rows or columns a board may have.
pub const MAX_SIDE: usize = 64;

/// The number of colours there are.
pub const MAX_COLOURS: usize = 20;

/// A tile's colour, below [`MAX_COLOURS`].
pub type Colour = u8;

/// A place on the board, and so a move. Serialised as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
#[cfg_attr(
    feature = "ts",
    derive(tsify::Tsify),
    tsify(type_prefix = "SameGame", type = "[x: number, y: number]")
)]
pub struct Cell {
    /// From 0 at the left.
    pub x: usize,
    /// From 0 at the bottom.
    pub y: usize,
}

impl From<[usize; 2]> for Cell {
    fn from([x, y]: [usize; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A tile that a move displaced: it fell to `to.y`, then slid to `to.x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
pub struct Travel {
    /// Where it stood.
    pub from: Cell,
    /// Where it stands.
    pub to: Cell,
}

/// What a move did to the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
pub struct Change {
    /// The group, where it stood.
    pub removed: Vec<Cell>,
    /// Every tile that fell or slid.
    pub moved: Vec<Travel>,
}

/// Why some cells are not a SameGame board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    /// The width is 0 or above [`MAX_SIDE`].
    #[error("the board has {0} columns; it needs at least 1, and the limit is {MAX_SIDE}")]
    Width(usize),
    /// The height is 0 or above [`MAX_SIDE`].
    #[error("the board has {0} rows; it needs at least 1, and the limit is {MAX_SIDE}")]
    Height(usize),
    /// The number of cells is not width × height.
    #[error("the board needs {0} cells but has {1}")]
    CellCount(usize, usize),
    /// There are no colours, or more than [`MAX_COLOURS`].
    #[error("the board has {0} colours; it needs at least 1, and the limit is {MAX_COLOURS}")]
    Colours(usize),
    /// A board that can be cleared was asked for, with room for one tile.
    #[error("a board of one tile cannot be cleared")]
    SingleTile,
}

/// Settled tiles in a frame of fixed size: none floats, and no empty column lies left of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    height: usize,
    /// From the left, each from the bottom. None is empty.
    columns: Vec<Vec<Colour>>,
}

impl Board {
    /// Makes a board from its cells, row by row from the top. Floating tiles fall and empty
    /// columns close; compare [`cells`](Self::cells) with the input to see whether any did.
    ///
    /// # Errors
    /// If the size or a colour is past the limits, or the cells do not fill the size.
    pub fn new(width: usize, height: usize, cells: &[Option<Colour>]) -> Result<Self, BoardError> {
        Self::check_size(width, height)?;
        if cells.len() != width * height {
            return Err(BoardError::CellCount(width * height, cells.len()));
        }
        let colours = cells.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        if colours > MAX_COLOURS {
            return Err(BoardError::Colours(colours));
        }
        let column = |x| (0..height).rev().filter_map(|row| cells[row * width + x]).collect();
        let columns = (0..width).map(column).filter(|tiles: &Vec<_>| !tiles.is_empty()).collect();
        Ok(Self { width, height, columns })
    }

    /// A board from settled columns that fit the frame.
    pub(super) fn from_columns(width: usize, height: usize, columns: Vec<Vec<Colour>>) -> Self {
        Self { width, height, columns }
    }

    /// Checks a size against the limits.
    ///
    /// # Errors
    /// If a side is 0 or above [`MAX_SIDE`].
    pub fn check_size(width: usize, height: usize) -> Result<(), BoardError> {
        if !(1..=MAX_SIDE).contains(&width) {
            return Err(BoardError::Width(width));
        }
        if !(1..=MAX_SIDE).contains(&height) {
            return Err(BoardError::Height(height));
        }
        Ok(())
    }

    /// The frame's width, which stays as columns close.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The frame's height.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The columns that hold tiles, from the left, each from the bottom.
    pub fn columns(&self) -> &[Vec<Colour>] {
        &self.columns
    }

    /// The tile on a cell, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Colour> {
        self.columns.get(cell.x)?.get(cell.y).copied()
    }

    /// Every cell of the frame, row by row from the top.
    pub fn cells(&self) -> Vec<Option<Colour>> {
        let row = |y| (0..self.width).map(move |x| self.tile(Cell { x, y }));
        (0..self.height).rev().flat_map(row).collect()
    }

    /// The number of tiles.
    pub fn tiles(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    /// The number of tiles of each colour.
    pub fn colour_counts(&self) -> [u16; MAX_COLOURS] {
        let mut counts = [0; MAX_COLOURS];
        for &colour in self.columns.iter().flatten() {
            counts[usize::from(colour)] += 1;
        }
        counts
    }

    /// The group that a move on this cell would remove, leftmost then lowest tile first.
    /// Empty if the cell is empty or its tile stands alone.
    pub fn group_at(&self, cell: Cell) -> Vec<Cell> {
        self.flood(cell, &mut [0; MAX_SIDE])
    }

    /// Every group that can be removed, in the order of their first tiles.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut seen = [0; MAX_SIDE];
        let groups = self.occupied().map(|cell| self.flood(cell, &mut seen));
        groups.filter(|group| !group.is_empty()).collect()
    }

    /// Whether no group is left.
    pub fn is_over(&self) -> bool {
        self.occupied().all(|cell| self.matching_neighbours(cell).next().is_none())
    }

    /// Removes the group on a cell. `None`, with the board unchanged, if there is no group.
    pub fn remove(&mut self, cell: Cell) -> Option<Change> {
        let before = self.columns.clone();
        let removed = self.take_group(cell)?;
        let survivors = before.iter().enumerate().flat_map(|(x, column)| {
            let cells = (0..column.len()).map(move |y| Cell { x, y });
            cells.filter(|cell| removed.binary_search(cell).is_err())
        });
        // Gravity and closing keep the order of the tiles, so the two lists pair up.
        let travels = survivors.zip(self.occupied()).map(|(from, to)| Travel { from, to });
        let moved = travels.filter(|travel| travel.from != travel.to).collect();
        Some(Change { removed, moved })
    }

    /// [`remove`](Self::remove) without the report of what moved.
    pub(super) fn take_group(&mut self, cell: Cell) -> Option<Vec<Cell>> {
        let group = Some(self.group_at(cell)).filter(|group| !group.is_empty())?;
        for tile in group.iter().rev() {
            self.columns[tile.x].remove(tile.y);
        }
        self.columns.retain(|column| !column.is_empty());
        Some(group)
    }

    fn occupied(&self) -> impl Iterator<Item = Cell> {
        let columns = self.columns.iter().enumerate();
        columns.flat_map(|(x, column)| (0..column.len()).map(move |y| Cell { x, y }))
    }

    fn matching_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Cell { x, y } = cell;
        let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
        around.into_iter().map(Cell::from).filter(move |&next| self.tile(next) == self.tile(cell))
    }

    /// `seen` holds a bit for each cell, a column a word.
    fn flood(&self, start: Cell, seen: &mut [u64; MAX_SIDE]) -> Vec<Cell> {
        let mut group = Vec::new();
        let mut pending = Vec::from_iter(self.tile(start).map(|_| start));
        while let Some(cell) = pending.pop() {
            if seen[cell.x] >> cell.y & 1 == 0 {
                seen[cell.x] |= 1 << cell.y;
                group.push(cell);
                pending.extend(self.matching_neighbours(cell));
            }
        }
        group.sort_unstable();
        if group.len() < 2 { Vec::new() } else { group }
    }
}
