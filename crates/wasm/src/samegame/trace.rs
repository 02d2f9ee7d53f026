use gridfall::samegame::search::trace::{self, Trace};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::{Moves, PlainBoard, game_from_js};
use crate::convert::{from_js, to_js};

/// The room and the time that every traced search has.
#[derive(Serialize, Tsify)]
#[tsify(type_prefix = "SameGame")]
pub struct TraceLimits {
    tiles: usize,
    steps: usize,
    beam: usize,
}

/// A recording of a search of a small SameGame board.
#[wasm_bindgen]
pub struct SameGameTrace(Trace);

#[wasm_bindgen]
impl SameGameTrace {
    /// Runs a search from the position after some moves, and records it.
    ///
    /// # Errors
    /// If the game is not valid, or too large.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: Ts<PlainBoard>,
        #[wasm_bindgen(unchecked_param_type = "SameGameRules")] rules: &str,
        moves: Ts<Moves>,
        #[wasm_bindgen(
            unchecked_param_type = r#""greedy" | "depth-first" | "best-first" | "beam""#
        )]
        algorithm: &str,
    ) -> Result<Self, JsError> {
        let start = game_from_js(board, rules, &from_js(moves)?.0)?;
        Ok(Self(Trace::new(&start, algorithm.parse()?)?))
    }

    /// What no traced search goes past.
    ///
    /// # Errors
    /// If the result cannot be converted.
    pub fn limits() -> Result<Ts<TraceLimits>, JsError> {
        to_js(&TraceLimits {
            tiles: trace::MOST_TILES,
            steps: trace::MOST_STEPS,
            beam: trace::BEAM_WIDTH,
        })
    }

    /// Every node and every step.
    ///
    /// # Errors
    /// If the result cannot be converted.
    pub fn record(&self) -> Result<Ts<Trace>, JsError> {
        to_js(&self.0)
    }

    /// The board of a node.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn board(&self, node: usize) -> Result<Ts<PlainBoard>, JsError> {
        let game = self.0.game(node).ok_or_else(|| JsError::new("the search has no such node"))?;
        to_js(&game.board().into())
    }
}
