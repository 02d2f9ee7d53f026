use gridfall::formats::link::{self, LinkError};
use gridfall::formats::{GameRecord, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::{PlainPuzzle, puzzle_from_js};
use crate::convert::{error_with_fact, from_js};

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

/// Why a form or a link cannot hold a puzzle: the `fact` of the error.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ExportRefusal {
    LinkBoard { most: usize },
    LinkMoves { most: usize },
    TathamColours { most: usize },
}

/// The fragment of a share link, from `#` on.
///
/// # Errors
/// If a move is illegal, or a Jump board is too large for a link.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(puzzle: Ts<PlainPuzzle>) -> Result<String, JsError> {
    let (record, playback) = puzzle_from_js(puzzle)?;
    link::encode(&record, playback).map_err(|error| match error {
        LinkError::BoardTooLarge(..) => {
            error_with_fact(&error, &ExportRefusal::LinkBoard { most: link::MAX_JUMP_SIDE })
        }
        LinkError::TooManyMoves(_) => {
            error_with_fact(&error, &ExportRefusal::LinkMoves { most: link::MAX_JUMP_MOVES })
        }
        _ => error.into(),
    })
}

/// A puzzle's board, or its moves, as text that can be read back.
///
/// # Errors
/// If the form cannot hold the board.
#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(puzzle: Ts<PlainPuzzle>, form: Ts<ExportForm>) -> Result<String, JsError> {
    Ok(match (from_js(form)?, &puzzle_from_js(puzzle)?.0) {
        (ExportForm::Text, record) => write::as_text(record),
        (ExportForm::Json, record) => write::as_json(record),
        (ExportForm::Emoji, record) => write::as_emoji(record),
        (ExportForm::Moves, record) => write::as_moves(record),
        (ExportForm::Tatham, GameRecord::SameGame { layout, rules, .. }) => {
            let fact = ExportRefusal::TathamColours { most: write::TATHAM_COLOURS };
            write::as_tatham_id(&layout.board(*rules), rules.unwrap_or_default())
                .map_err(|error| error_with_fact(&error, &fact))?
        }
        _ => return Err(JsError::new("this board has no such form")),
    })
}
