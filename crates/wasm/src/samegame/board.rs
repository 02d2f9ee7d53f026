use gridfall::samegame::generate::{self, Shape};
use gridfall::samegame::{Board, Colour};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};

const EMPTY: i8 = -1;

/// `SameGameBoard` in JavaScript.
#[derive(Serialize, Deserialize)]
pub struct PlainBoard {
    width: usize,
    height: usize,
    cells: Vec<i8>,
}

impl From<&Board> for PlainBoard {
    fn from(board: &Board) -> Self {
        let cells = board.cells().into_iter().map(|tile| tile.map_or(EMPTY, Colour::cast_signed));
        Self { width: board.width(), height: board.height(), cells: cells.collect() }
    }
}

pub fn board_from_js(board: JsValue) -> Result<Board, JsError> {
    let PlainBoard { width, height, cells } = from_js(board)?;
    let cells: Vec<_> =
        cells.into_iter().map(|cell| (cell != EMPTY).then_some(cell.cast_unsigned())).collect();
    Ok(Board::new(width, height, &cells)?)
}

/// Makes a full SameGame board; one seed always gives one board. A `clearable` one comes with
/// the moves of a game that clears it.
///
/// # Errors
/// If the size or the number of colours is past the limits.
#[wasm_bindgen(
    js_name = generateSameGame,
    unchecked_return_type = "[board: SameGameBoard, clearing: SameGameMove[]]"
)]
pub fn generate(
    width: usize,
    height: usize,
    colours: usize,
    seed: u32,
    clearable: bool,
) -> Result<JsValue, JsError> {
    let shape = Shape { width, height, colours };
    let (board, clearing) = if clearable {
        generate::clearable(shape, seed.into())?
    } else {
        (generate::random(shape, seed.into())?, Vec::new())
    };
    to_js(&(PlainBoard::from(&board), clearing))
}
