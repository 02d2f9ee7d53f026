//! `Puzzle` in JavaScript.

use gridfall::formats::link::Playback;
use gridfall::formats::{GameKind, Puzzle};
use gridfall::samegame::Rules;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};
use crate::{jump, samegame};

/// The board and the moves take their types from the game.
#[derive(Serialize, Deserialize)]
pub struct PlainPuzzle {
    game: GameKind,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    board: JsValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: JsValue,
    place: Option<usize>,
    #[serde(default)]
    challenge: Option<bool>,
}

impl PlainPuzzle {
    pub fn new(puzzle: &Puzzle, playback: Playback) -> Result<Self, JsError> {
        let (board, rules, moves) = match puzzle {
            Puzzle::SameGame { board, rules, moves } => {
                let board = samegame::board::PlainBoard::from(board);
                (to_js(&board)?, Some(rules.unwrap_or_default()), to_js(moves)?)
            }
            Puzzle::Jump { board, moves } => {
                (to_js(&jump::board::PlainBoard::from(board))?, None, to_js(moves)?)
            }
        };
        let (place, challenge) = (Some(playback.position), Some(playback.challenge));
        Ok(Self { game: puzzle.game(), board, rules, moves, place, challenge })
    }
}

pub fn puzzle_from_js(puzzle: JsValue) -> Result<(Puzzle, Playback), JsError> {
    let PlainPuzzle { game, board, rules, moves, place, challenge } = from_js(puzzle)?;
    let puzzle = match game {
        GameKind::SameGame => {
            let board = samegame::board::board_from_js(board)?;
            Puzzle::SameGame { board, rules, moves: from_js(moves)? }
        }
        GameKind::Jump => {
            Puzzle::Jump { board: jump::board::board_from_js(board)?, moves: from_js(moves)? }
        }
    };
    let position = place.unwrap_or(puzzle.move_count());
    Ok((puzzle, Playback { position, challenge: challenge.unwrap_or_default() }))
}
