use gridfall::formats::{Puzzle, link, write};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::{PlainPuzzle, puzzle_from_js};
use crate::convert::from_js;

/// A form to export a puzzle in. `tatham` is for SameGame alone.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ExportForm {
    Text,
    Json,
    Emoji,
    Tatham,
    Moves,
}

/// The fragment of a share link, from `#` on.
///
/// # Errors
/// If a move is illegal, or a Jump board is too large for a link.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(puzzle: Ts<PlainPuzzle>) -> Result<String, JsError> {
    let (puzzle, playback) = puzzle_from_js(puzzle)?;
    Ok(link::write(&puzzle, playback)?)
}

/// A puzzle's board, or its moves, as text that can be read back.
///
/// # Errors
/// If the form cannot hold the board.
#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(puzzle: Ts<PlainPuzzle>, form: Ts<ExportForm>) -> Result<String, JsError> {
    Ok(match (from_js(form)?, &puzzle_from_js(puzzle)?.0) {
        (ExportForm::Text, Puzzle::SameGame { board, .. }) => write::samegame_text(board),
        (ExportForm::Text, Puzzle::Jump { board, .. }) => write::jump_text(board),
        (ExportForm::Json, puzzle) => write::json(puzzle),
        (ExportForm::Emoji, puzzle) => write::emoji(puzzle),
        (ExportForm::Moves, puzzle) => write::moves(puzzle),
        (ExportForm::Tatham, Puzzle::SameGame { board, rules, .. }) => {
            write::tatham_id(board, rules.unwrap_or_default())?
        }
        _ => return Err(JsError::new("this board has no such form")),
    })
}
