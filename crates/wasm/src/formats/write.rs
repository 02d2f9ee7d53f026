use gridfall::formats::{Puzzle, link, write};
use wasm_bindgen::prelude::*;

use super::puzzle::puzzle_from_js;

/// The fragment of a share link, from `#` on.
///
/// # Errors
/// If a move is illegal, or a Jump board is too large for a link.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
) -> Result<String, JsError> {
    let (puzzle, playback) = puzzle_from_js(puzzle)?;
    Ok(link::write(&puzzle, playback)?)
}

/// A puzzle's board, or its moves, as text that can be read back.
///
/// # Errors
/// If the form cannot hold the board.
#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ExportForm")] form: &str,
) -> Result<String, JsError> {
    Ok(match (form, &puzzle_from_js(puzzle)?.0) {
        ("text", Puzzle::SameGame { board, .. }) => write::samegame_text(board),
        ("text", Puzzle::Jump { board, .. }) => write::jump_text(board),
        ("json", puzzle) => write::json(puzzle),
        ("emoji", puzzle) => write::emoji(puzzle),
        ("moves", puzzle) => write::moves(puzzle),
        ("tatham", Puzzle::SameGame { board, rules, .. }) => {
            write::tatham_id(board, rules.unwrap_or_default())?
        }
        _ => return Err(JsError::new("this board has no such form")),
    })
}
