//! What the reader gives back.

use serde::Serialize;

use super::{GameRecord, Guess, Layout, Notice, write};
use crate::jump::Direction;
use crate::samegame::{Cell, MAX_COLOURS};

/// All that a text or a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paste {
    /// At least one board, each with its own moves, in order.
    Boards(Vec<Found>),
    /// Moves with no board to check them on.
    Moves(Moves),
}

/// Moves of either game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", content = "moves", rename_all = "lowercase")]
pub enum Moves {
    /// SameGame's.
    SameGame(Vec<Cell>),
    /// Jump's.
    Jump(Vec<Direction>),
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

/// The letter or digit that a text used for each SameGame colour.
pub(super) type Symbols = [u8; MAX_COLOURS];

/// One board of a text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The board, with its moves, and its rules if the text names them. The moves are legal.
    pub record: GameRecord,
    /// How many of the moves had been played. The rest were undone, or are still to be shown.
    pub position: usize,
    /// Whether the moves are a score to beat, and so not to be shown at once.
    pub challenge: bool,
    /// The form that it came in.
    pub format: Format,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The questions that the text left open.
    pub guesses: Vec<Guess>,
    /// What was changed or left out.
    pub notices: Vec<Notice>,
    pub(super) symbols: Option<Symbols>,
}

impl Found {
    /// A board with every move played and nothing guessed.
    pub fn new(record: GameRecord, format: Format) -> Self {
        let floats = matches!(&record, GameRecord::SameGame { layout, .. } if layout.floats());
        Self {
            position: record.move_count(),
            record,
            challenge: false,
            format,
            line: 1,
            guesses: Vec::new(),
            notices: Vec::from_iter(floats.then_some(Notice::Fell)),
            symbols: None,
        }
    }

    /// Settles a SameGame's tiles under its rules or the standard ones, with a notice if any moves
    /// sideways.
    pub fn settle(&mut self) {
        let GameRecord::SameGame { layout, rules, .. } = &mut self.record else { return };
        if layout.cells().contains(&None) {
            let fallen = layout.board(None);
            let settled = fallen.clone().under(rules.unwrap_or_default());
            self.notices.extend((settled != fallen).then_some(Notice::Settled));
            *layout = Layout::from(&settled);
        }
    }

    /// The cells as they stand, row by row from the top, with `.` for empty. Colours keep the
    /// letters or digits that the text gave them.
    pub fn rows(&self) -> Vec<String> {
        write::rows(&self.record, self.symbols)
    }
}
