//! The first release's names, as conversions and wrappers. Its [`Puzzle`] knows six rule sets.

use super::link::{self, LinkError, Playback};
use super::write::{self, TooManyColours};
use super::{Format, GameRecord, Layout, Puzzle, Reading};
use crate::samegame::{Board, Rules, UnknownRules};

impl From<&Puzzle> for GameRecord {
    fn from(puzzle: &Puzzle) -> Self {
        match puzzle.clone() {
            Puzzle::SameGame { board, rules, moves } => {
                Self::SameGame { layout: (&board).into(), rules: rules.map(Into::into), moves }
            }
            Puzzle::Jump { board, moves } => Self::Jump { board, moves },
        }
    }
}

impl TryFrom<GameRecord> for Puzzle {
    type Error = UnknownRules;

    fn try_from(record: GameRecord) -> Result<Self, UnknownRules> {
        Ok(match record {
            GameRecord::SameGame { layout, rules, moves } => Self::SameGame {
                board: layout.board(Some(rules.unwrap_or_default())),
                rules: rules.map(Rules::try_from).transpose()?,
                moves,
            },
            GameRecord::Jump { board, moves } => Self::Jump { board, moves },
        })
    }
}

/// The fragment of a link, from `#` on.
///
/// # Errors
/// As [`link::encode`].
pub fn write_link(puzzle: &Puzzle, playback: Playback) -> Result<String, LinkError> {
    link::encode(&puzzle.into(), playback)
}

/// Reads a link of version 1.
///
/// # Errors
/// As [`link::decode`].
pub fn read_link(link: &str) -> Result<Reading, LinkError> {
    let (record, Playback { position, challenge }) = link::decode(link)?;
    let puzzle = record.try_into().map_err(|_| LinkError::Version)?;
    Ok(Reading { position, challenge, ..Reading::new(puzzle, Format::Link) })
}

/// A board as a JSON object.
pub fn json(puzzle: &Puzzle) -> String {
    write::as_json(&puzzle.into())
}

/// A board in emoji.
pub fn emoji(puzzle: &Puzzle) -> String {
    write::as_emoji(&match puzzle {
        Puzzle::SameGame { board, .. } => Layout::from(board).into(),
        Puzzle::Jump { .. } => puzzle.into(),
    })
}

/// A puzzle's moves, separated by spaces.
pub fn moves(puzzle: &Puzzle) -> String {
    write::as_moves(&puzzle.into())
}

/// A game ID for Simon Tatham's Same Game.
///
/// # Errors
/// If the board has more than nine colours.
pub fn tatham_id(board: &Board, rules: Rules) -> Result<String, TooManyColours> {
    write::as_tatham_id(board, rules.into())
}
