use gridfall::jump::{self, Answer, Board, Cell, generate};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};

/// `JumpBoard` in JavaScript. The cells cross in one copy, as there can be millions.
#[derive(Serialize, Deserialize)]
pub struct PlainBoard {
    rows: usize,
    columns: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint8Array,
}

impl From<&Board> for PlainBoard {
    fn from(board: &Board) -> Self {
        Self { rows: board.rows(), columns: board.columns(), cells: board.cells().into() }
    }
}

pub fn board_from_js(board: JsValue) -> Result<Board, JsError> {
    let PlainBoard { rows, columns, cells } = from_js(board)?;
    Ok(Board::new(rows, columns, cells.to_vec())?)
}

/// Solves a Jump board, with a longest game or with the way to a cycle and the cycle.
///
/// # Errors
/// If the board is not valid.
#[wasm_bindgen(js_name = solveJump, unchecked_return_type = "JumpSolution")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "JumpBoard")] board: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&jump::solve(&board_from_js(board)?))
}

/// Solves a Jump board and measures the witness, which on a large board is millions of cells.
///
/// # Errors
/// If the board is not valid.
#[wasm_bindgen(js_name = summariseJump, unchecked_return_type = "JumpSummary")]
pub fn summarise(
    #[wasm_bindgen(unchecked_param_type = "JumpBoard")] board: JsValue,
) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Summary {
        answer: Answer,
        lead: usize,
        end: Cell,
        lap: Option<usize>,
    }
    let jump::Solution { answer, path, cycle } = jump::solve(&board_from_js(board)?);
    let lead = path.len() - 1;
    to_js(&Summary { answer, lead, end: path[lead], lap: cycle.map(|cycle| cycle.len()) })
}

/// A Jump board at another size, anchored top left. New cells are holes.
///
/// # Errors
/// If the board or the size is not valid.
#[wasm_bindgen(js_name = resizeJump, unchecked_return_type = "JumpBoard")]
pub fn resize(
    #[wasm_bindgen(unchecked_param_type = "JumpBoard")] board: JsValue,
    rows: usize,
    columns: usize,
) -> Result<JsValue, JsError> {
    to_js(&PlainBoard::from(&board_from_js(board)?.resized(rows, columns)?))
}

/// Makes a Jump puzzle; one seed always gives one board. It can take a second: use a worker.
///
/// # Errors
/// If the size is out of range, or too small for a loop.
#[wasm_bindgen(js_name = generateJump, unchecked_return_type = "JumpBoard")]
pub fn puzzle(
    #[wasm_bindgen(unchecked_param_type = "JumpRecipe")] recipe: JsValue,
    seed: u32,
) -> Result<JsValue, JsError> {
    to_js(&PlainBoard::from(&generate::puzzle(from_js(recipe)?, seed.into())?))
}
