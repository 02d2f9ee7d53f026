use gridfall::samegame::history::{History, Step};
use gridfall::samegame::{Cell, Game, Rules};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::board::{PlainBoard, board_from_js};
use crate::convert::{from_js, to_js};

#[derive(Serialize)]
struct Position<'a> {
    board: PlainBoard,
    rules: Rules,
    moves: &'a [Cell],
    points: i32,
    score: i32,
    left: usize,
    over: bool,
}

#[derive(Serialize)]
struct Group {
    step: Step,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Ending {
    moves: Vec<Cell>,
    score: i32,
    left: usize,
    proved: bool,
}

fn position(game: &Game) -> Result<JsValue, JsError> {
    to_js(&Position {
        board: game.board().into(),
        rules: game.rules(),
        moves: game.moves(),
        points: game.points(),
        score: game.score(),
        left: game.board().tiles(),
        over: game.is_over(),
    })
}

/// A game of SameGame with undo, variations, and the best endings known from its positions.
/// A method throws, and changes nothing, if it is given an illegal move or data of the wrong shape.
#[wasm_bindgen]
pub struct SameGameHistory(History);

#[wasm_bindgen]
impl SameGameHistory {
    /// A game with no moves.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SameGameBoard")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SameGameRules")] rules: &str,
    ) -> Result<Self, JsError> {
        Ok(Self(History::new(board_from_js(board)?, rules.parse()?)))
    }

    /// Checks and rebuilds what `save` gave.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "unknown")] saved: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(History::restore(&from_js(saved)?)?))
    }

    /// The whole history as versioned JSON data.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn save(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.save())
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "SameGamePosition")]
    pub fn position(&self) -> Result<JsValue, JsError> {
        position(self.0.game())
    }

    /// The game that some moves from the start lead to.
    #[wasm_bindgen(unchecked_return_type = "SameGamePosition")]
    pub fn replay(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SameGameMove[]")] moves: JsValue,
    ) -> Result<JsValue, JsError> {
        position(&self.game_after(moves)?)
    }

    /// The chosen line, with the moves that can be redone.
    #[wasm_bindgen(unchecked_return_type = "SameGameEntry[]")]
    pub fn entries(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.entries())
    }

    /// The group that a move would remove.
    #[wasm_bindgen(js_name = groupAt, unchecked_return_type = "SameGameGroup | null")]
    pub fn group_at(&self, x: usize, y: usize) -> Result<JsValue, JsError> {
        let (game, cell) = (self.0.game(), Cell { x, y });
        to_js(&Step::on(game, cell).map(|step| Group { step, cells: game.board().group_at(cell) }))
    }

    /// Plays a move.
    #[wasm_bindgen(unchecked_return_type = "SameGameChange")]
    pub fn play(&mut self, x: usize, y: usize) -> Result<JsValue, JsError> {
        to_js(&self.0.play(Cell { x, y })?)
    }

    /// Takes back a move, and returns what it had done.
    #[wasm_bindgen(unchecked_return_type = "SameGameChange | null")]
    pub fn undo(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.0.undo())
    }

    /// Goes to the position after a number of moves of the chosen line.
    pub fn seek(&mut self, place: usize) {
        self.0.seek(place);
    }

    /// Chooses a variation, and goes to just after its first move.
    pub fn choose(&mut self, node: usize) {
        self.0.choose(node);
    }

    /// Adds a line of moves from the start, chooses it, and goes to a place on it.
    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SameGameMove[]")] moves: JsValue,
        place: usize,
    ) -> Result<(), JsError> {
        Ok(self.0.follow(&from_js::<Vec<_>>(moves)?, place)?)
    }

    /// Remembers a finished game, and the place from which it is proved best, if there is one.
    pub fn learn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SameGameMove[]")] moves: JsValue,
        #[wasm_bindgen(js_name = provedFrom)] proved_from: Option<usize>,
    ) -> Result<(), JsError> {
        Ok(self.0.learn(&from_js::<Vec<_>>(moves)?, proved_from)?)
    }

    /// The best finished game known to begin with some moves.
    #[wasm_bindgen(js_name = bestKnown, unchecked_return_type = "SameGameEnding | null")]
    pub fn best_known(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SameGameMove[]")] moves: JsValue,
    ) -> Result<JsValue, JsError> {
        let opening = self.game_after(moves)?;
        to_js(&self.0.best_known(&opening).map(|game| Ending {
            moves: game.moves().to_vec(),
            score: game.score(),
            left: game.board().tiles(),
            proved: self.0.is_proved(&opening),
        }))
    }

    /// Judges each move of a game by what is known so far; null if the game is not finished.
    #[wasm_bindgen(unchecked_return_type = "SameGameReview | null")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SameGameMove[]")] moves: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&self.0.review(&self.game_after(moves)?))
    }

    fn game_after(&self, moves: JsValue) -> Result<Game, JsError> {
        Ok(self.0.replay(&from_js::<Vec<_>>(moves)?)?)
    }
}
