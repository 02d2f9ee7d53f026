//! What the reader gives back.

use serde::Serialize;

use super::{Choice, GameKind};
use crate::{jump, samegame};

/// A board of either game, with any moves that came with it. The reader checks the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A SameGame board.
    SameGame {
        /// The board before the first move.
        board: samegame::Board,
        /// The rules, if the text names them.
        rules: Option<samegame::Rules>,
        /// The moves from the start.
        moves: Vec<samegame::Cell>,
    },
    /// A Jump board.
    Jump {
        /// The board.
        board: jump::Board,
        /// The jumps from the start.
        moves: Vec<jump::Direction>,
    },
}

impl Puzzle {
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

impl From<samegame::Board> for Puzzle {
    fn from(board: samegame::Board) -> Self {
        Self::SameGame { board, rules: None, moves: Vec::new() }
    }
}

impl From<jump::Board> for Puzzle {
    fn from(board: jump::Board) -> Self {
        Self::Jump { board, moves: Vec::new() }
    }
}

/// The form that a board came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Format {
    /// Rows of cells, plain or in a literal.
    Text,
    /// A game ID of Simon Tatham's Same Game, or a link that holds one.
    TathamId,
    /// A save file of the same program.
    TathamSave,
    /// sgbust's binary format.
    Bgf,
    /// A share link.
    Link,
    /// A screenshot.
    Picture,
}

/// A question that the text left open, and how the reader answered it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Assumption {
    /// The answer taken.
    pub taken: Choice,
    /// The other answers.
    pub others: Vec<Choice>,
    /// Whether something in the text speaks for another answer.
    pub doubtful: bool,
}

impl Assumption {
    pub(super) fn between(taken: Choice, other: Choice, doubtful: bool) -> Self {
        Self { taken, others: vec![other], doubtful }
    }
}

/// One board of a text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board, with its rules and moves.
    pub puzzle: Puzzle,
    /// How many of the moves had been played. The rest were undone, or are still to be shown.
    pub position: usize,
    /// Whether the moves are a score to beat, and so not to be shown at once.
    pub challenge: bool,
    /// The form that it came in.
    pub format: Format,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What the reader assumed.
    pub assumptions: Vec<Assumption>,
    /// What it changed or left out, in words.
    pub notices: Vec<String>,
    /// The character that the text used for each SameGame colour; empty if it used others than
    /// single letters and digits.
    pub(super) symbols: Vec<char>,
}

impl Reading {
    /// A reading with every move played and nothing assumed.
    pub fn new(puzzle: Puzzle, format: Format) -> Self {
        Self {
            position: puzzle.move_count(),
            puzzle,
            challenge: false,
            format,
            line: 1,
            assumptions: Vec::new(),
            notices: Vec::new(),
            symbols: Vec::new(),
        }
    }

    /// A SameGame board from its cells, row by row from the top, with a notice if any tile moves
    /// as the board settles.
    pub(super) fn settle(
        width: usize,
        height: usize,
        cells: &[Option<samegame::Colour>],
        format: Format,
    ) -> Result<Self, samegame::BoardError> {
        let board = samegame::Board::new(width, height, cells)?;
        let floats = cells
            .iter()
            .zip(&cells[width..])
            .any(|(tile, below)| tile.is_some() && below.is_none());
        let notice = match (floats, board.cells() == cells) {
            (true, _) => Some("some tiles were floating above empty cells, and have fallen"),
            (false, false) => {
                Some("an empty column has closed, and the tiles beside it moved left")
            }
            (false, true) => None,
        };
        let notices = notice.into_iter().map(String::from).collect();
        Ok(Self { notices, ..Self::new(board.into(), format) })
    }

    /// The board's rows from the top, one character a cell and `.` for empty. Colours keep the
    /// letters or digits that the text gave them.
    pub fn rows(&self) -> Vec<String> {
        match &self.puzzle {
            Puzzle::SameGame { board, .. } if self.symbols.is_empty() => {
                super::write::samegame_rows(board)
            }
            Puzzle::SameGame { board, .. } => super::write::rows_in(board, &self.symbols, '.'),
            Puzzle::Jump { board, .. } => super::write::jump_rows(board),
        }
    }
}
