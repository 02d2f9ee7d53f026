use std::ops::Range;

use gridfall::jump::{Analysis, Cell, Direction, Game, Mistake};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::board::board_from_js;
use crate::convert::{from_js, to_js};

/// A Jump board with every cell's value and every cycle. It plays and coaches games on the board.
#[wasm_bindgen]
pub struct JumpAnalysis(Analysis);

#[wasm_bindgen]
impl JumpAnalysis {
    /// Analyses a board, in linear time.
    ///
    /// # Errors
    /// If the board is not valid.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "JumpBoard")] board: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(Analysis::new(board_from_js(board)?)))
    }

    /// The most jumps from the start, or -1 if a cycle can be reached.
    pub fn answer(&self) -> i32 {
        self.0.answer().into()
    }

    /// The answer from each cell, row by row; 0 from a hole.
    pub fn values(&self) -> Vec<i32> {
        self.0.values().iter().map(|&value| value.into()).collect()
    }

    /// 1 for each cell that the coin can reach, row by row.
    pub fn reachable(&self) -> Vec<u8> {
        self.0.reachable().iter().map(|&reachable| reachable.into()).collect()
    }

    /// Every component that holds a cycle: those in reach, nearest first, and then the others.
    ///
    /// # Errors
    /// If the result cannot be converted.
    #[wasm_bindgen(unchecked_return_type = "JumpComponent[]")]
    pub fn components(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.components())
    }

    /// A shortest way from the start to a cell, with both ends.
    ///
    /// # Errors
    /// If the argument is not a cell.
    #[wasm_bindgen(js_name = wayTo, unchecked_return_type = "JumpCell[] | null")]
    pub fn way_to(
        &self,
        #[wasm_bindgen(unchecked_param_type = "JumpCell")] cell: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&self.0.way_to(from_js(cell)?))
    }

    /// The four jumps from a cell.
    ///
    /// # Errors
    /// If the argument is not a cell.
    #[wasm_bindgen(js_name = jumpsFrom, unchecked_return_type = "JumpOption[]")]
    pub fn jumps_from(
        &self,
        #[wasm_bindgen(unchecked_param_type = "JumpCell")] cell: JsValue,
    ) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct Jump {
            direction: Direction,
            target: Option<Cell>,
            lands: bool,
        }
        let (board, from) = (self.0.board(), from_js(cell)?);
        to_js(&Direction::ALL.map(|direction| Jump {
            direction,
            target: board.target(from, direction),
            lands: board.landing(from, direction).is_some(),
        }))
    }

    /// Plays jumps from the start.
    ///
    /// # Errors
    /// At the first jump after the end of the game.
    #[wasm_bindgen(unchecked_return_type = "JumpGame")]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "JumpDirection[]")] moves: JsValue,
    ) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct Played<'a> {
            path: &'a [Cell],
            over: bool,
            lap: Option<Range<usize>>,
        }
        let game = Game::replay(self.0.board().clone(), &from_js::<Vec<_>>(moves)?)?;
        to_js(&Played { path: game.path(), over: game.is_over(), lap: game.closed_loop() })
    }

    /// The best way on from these jumps, and where they went wrong.
    ///
    /// # Errors
    /// At the first jump after the end of the game.
    #[wasm_bindgen(unchecked_return_type = "JumpAdvice")]
    pub fn advise(
        &self,
        #[wasm_bindgen(unchecked_param_type = "JumpDirection[]")] moves: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&self.0.advise(&from_js::<Vec<_>>(moves)?)?)
    }

    /// What a program with each of the usual mistakes answers on this board.
    ///
    /// # Errors
    /// If the result cannot be converted.
    #[wasm_bindgen(unchecked_return_type = "[mistake: JumpMistake, answer: number][]")]
    pub fn mistakes(&self) -> Result<JsValue, JsError> {
        to_js(&Mistake::ALL.map(|mistake| (mistake, mistake.answer(&self.0))))
    }
}
