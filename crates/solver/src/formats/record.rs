//! A board with its rules and moves, as texts and links hold it.

use super::GameKind;
use crate::jump;
use crate::samegame::{Board, BoardError, Cell, Colour, MAX_COLOURS, Variant};

/// A board of either game, with any moves that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRecord {
    /// A SameGame board.
    SameGame {
        /// The tiles before the first move.
        layout: Layout,
        /// The rules, if they are known.
        rules: Option<Variant>,
        /// The moves from the start.
        moves: Vec<Cell>,
    },
    /// A Jump board.
    Jump {
        /// The board.
        board: jump::Board,
        /// The jumps from the start.
        moves: Vec<jump::Direction>,
    },
}

impl GameRecord {
    /// Which game this is.
    pub fn game(&self) -> GameKind {
        match self {
            Self::SameGame { .. } => GameKind::SameGame,
            Self::Jump { .. } => GameKind::Jump,
        }
    }

    /// The number of moves.
    pub fn move_count(&self) -> usize {
        match self {
            Self::SameGame { moves, .. } => moves.len(),
            Self::Jump { moves, .. } => moves.len(),
        }
    }
}

impl From<Layout> for GameRecord {
    fn from(layout: Layout) -> Self {
        Self::SameGame { layout, rules: None, moves: Vec::new() }
    }
}

impl From<jump::Board> for GameRecord {
    fn from(board: jump::Board) -> Self {
        Self::Jump { board, moves: Vec::new() }
    }
}

/// SameGame tiles as they stand in a text or a picture: none has fallen, and no column has closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    width: usize,
    cells: Vec<Option<Colour>>,
}

impl Layout {
    /// Takes the cells row by row from the top.
    ///
    /// # Errors
    /// If the size or a colour is past the limits, or the cells do not fill the size.
    pub fn new(
        width: usize,
        height: usize,
        cells: Vec<Option<Colour>>,
    ) -> Result<Self, BoardError> {
        Board::check_size(width, height)?;
        match cells.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1) {
            _ if cells.len() != width * height => {
                Err(BoardError::CellCount(width * height, cells.len()))
            }
            colours if colours > MAX_COLOURS => Err(BoardError::Colours(colours)),
            _ => Ok(Self { width, cells }),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cells, row by row from the top.
    pub fn cells(&self) -> &[Option<Colour>] {
        &self.cells
    }

    /// Whether any tile stands on an empty cell.
    pub fn floats(&self) -> bool {
        let mut stacked = self.cells.iter().zip(&self.cells[self.width..]);
        stacked.any(|(above, below)| above.is_some() && below.is_none())
    }

    /// The board, settled as the rules say. With no rules, tiles fall but stay in their columns.
    pub fn board(&self, rules: Option<Variant>) -> Board {
        let board = Board::with_gaps(self.width, self.cells.len() / self.width, &self.cells);
        let board = board.expect("a layout is within the limits");
        rules.into_iter().fold(board, Board::under)
    }
}

impl From<&Board> for Layout {
    fn from(board: &Board) -> Self {
        Self { width: board.width(), cells: board.cells() }
    }
}
