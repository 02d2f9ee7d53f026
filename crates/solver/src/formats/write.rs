//! Boards and moves as text. The reader takes every board back.

use thiserror::Error;

#[expect(deprecated)]
pub use super::compat::{emoji, json, moves, tatham_id};
use super::found::Symbols;
use super::palette::{EMPTY_EMOJI, TILE_EMOJI};
use super::{GameRecord, Layout};
use crate::jump;
use crate::samegame::{self, Variant};

/// The most colours that Simon Tatham's Same Game takes.
pub const TATHAM_COLOURS: usize = 9;

/// A board with more colours than Simon Tatham's Same Game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the board has {0} colours, and a Tatham game ID holds at most {TATHAM_COLOURS}")]
pub struct TooManyColours(usize);

/// The rows of a SameGame board from the top, with `.` for empty. Colours are `1`–`9`, or
/// consonants where digits would not be enough.
pub fn samegame_rows(board: &samegame::Board) -> Vec<String> {
    rows(&Layout::from(board).into(), None)
}

/// The cells as they stand, in a text's own symbols if there are any.
pub(super) fn rows(record: &GameRecord, symbols: Option<Symbols>) -> Vec<String> {
    match record {
        GameRecord::SameGame { layout, .. } => {
            let needs_letters = layout.cells().iter().any(|&cell| cell >= Some(9));
            // Without vowels, no row can be taken for a title.
            let usual: &[u8] = if needs_letters { b"BCDFGHJKLMNPQRSTVWXZ" } else { b"123456789" };
            let symbols = symbols.as_ref().map_or(usual, |own| own);
            rows_in(layout, &|colour| symbols[colour].into(), '.')
        }
        GameRecord::Jump { board, .. } => jump_rows(board),
    }
}

fn rows_in(layout: &Layout, symbol: &dyn Fn(usize) -> char, empty: char) -> Vec<String> {
    let symbol = |cell: &Option<u8>| cell.map_or(empty, |colour| symbol(colour.into()));
    layout.cells().chunks(layout.width()).map(|row| row.iter().map(symbol).collect()).collect()
}

/// The rows of a Jump board from the top, with `H` for a hole.
pub fn jump_rows(board: &jump::Board) -> Vec<String> {
    let symbol = |&cell: &u8| if cell == jump::HOLE { 'H' } else { char::from(b'0' + cell) };
    board.cells().chunks(board.columns()).map(|row| row.iter().map(symbol).collect()).collect()
}

/// A SameGame board as [plain rows](samegame_rows), with no line end after the last.
pub fn samegame_text(board: &samegame::Board) -> String {
    samegame_rows(board).join("\n")
}

/// A Jump board in the judge's form, with no line end after the last row.
pub fn jump_text(board: &jump::Board) -> String {
    format!("{} {}\n{}", board.rows(), board.columns(), jump_rows(board).join("\n"))
}

/// A board as plain rows, or in the judge's form.
pub fn as_text(record: &GameRecord) -> String {
    match record {
        GameRecord::SameGame { layout, rules, .. } => {
            samegame_text(&layout.board(*rules)) + &rules_line(*rules)
        }
        GameRecord::Jump { board, .. } => jump_text(board),
    }
}

/// A last line that names any rules but the standard ones, so that the score stays the same.
fn rules_line(rules: Option<Variant>) -> String {
    let rules = rules.filter(|&rules| rules != Variant::STANDARD);
    rules.map(|rules| format!("\nRules: {rules}")).unwrap_or_default()
}

/// A board as a JSON object: `game`, `rules` if it has them, and `rows`.
pub fn as_json(record: &GameRecord) -> String {
    let (game, rules, rows) = match record {
        GameRecord::SameGame { layout, rules, .. } => {
            ("samegame", *rules, samegame_rows(&layout.board(*rules)))
        }
        GameRecord::Jump { board, .. } => ("jump", None, jump_rows(board)),
    };
    let rules = rules.map(|rules| format!("\n  \"rules\": \"{rules}\",")).unwrap_or_default();
    let rows = rows.join("\",\n    \"");
    format!("{{\n  \"game\": \"{game}\",{rules}\n  \"rows\": [\n    \"{rows}\"\n  ]\n}}")
}

/// A board in emoji: coloured tiles for SameGame, keycaps and holes for Jump.
pub fn as_emoji(record: &GameRecord) -> String {
    match record {
        GameRecord::SameGame { layout, rules, .. } => {
            rows_in(&(&layout.board(*rules)).into(), &|colour| TILE_EMOJI[colour], EMPTY_EMOJI)
                .join("\n")
                + &rules_line(*rules)
        }
        GameRecord::Jump { board, .. } => {
            let cell = |c: char| match c {
                'H' => "🕳\u{fe0f}".to_owned(),
                '\n' => c.into(),
                digit => format!("{digit}\u{fe0f}\u{20e3}"),
            };
            jump_rows(board).join("\n").chars().map(cell).collect()
        }
    }
}

/// A game ID for Simon Tatham's Same Game. That program has two rule sets: the ID names `s1` for
/// `tatham-s1`, and `s2` for every other.
///
/// # Errors
/// If the board has more than nine colours.
pub fn as_tatham_id(board: &samegame::Board, rules: Variant) -> Result<String, TooManyColours> {
    let counts = board.colour_counts();
    let used: Vec<_> = (0..counts.len()).filter(|&colour| counts[colour] > 0).collect();
    if used.len() > TATHAM_COLOURS {
        return Err(TooManyColours(used.len()));
    }
    // That program refuses an ID with fewer than two cells or three colours.
    let mut cells = board.cells();
    cells.resize(cells.len().max(2), None);
    let (width, height, colours) =
        (cells.len() / board.height(), board.height(), used.len().max(3));
    let number = |colour: u8| used.partition_point(|&other| other <= usize::from(colour));
    let cells = Vec::from_iter(cells.iter().map(|cell| cell.map_or(0, number).to_string()));
    let scoring = if rules == Variant::TATHAM_S1 { 1 } else { 2 };
    Ok(format!("{width}x{height}c{colours}s{scoring}:{}", cells.join(",")))
}

/// The moves, separated by spaces.
pub fn as_moves(record: &GameRecord) -> String {
    let words: Vec<_> = match record {
        GameRecord::SameGame { moves, .. } => moves.iter().map(ToString::to_string).collect(),
        GameRecord::Jump { moves, .. } => moves.iter().map(ToString::to_string).collect(),
    };
    words.join(" ")
}
