//! The first release's reader, which `readPaste` replaces.

#![expect(deprecated)]

use gridfall::formats::link::Playback;
use gridfall::formats::{self, Choice, Format, GameKind, Options, Place, moves};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::PlainPuzzle;
use crate::convert::{from_js, to_js};

/// One way to read a text: the option that chooses it, and words that can follow "read".
#[derive(Serialize, Tsify)]
struct ReadChoice {
    #[tsify(type = "ReadOptions")]
    option: Choice,
    phrase: &'static str,
}

/// A question that a text left open. It is `doubtful` if the text speaks for another answer.
#[derive(Serialize, Tsify)]
struct Assumption {
    taken: ReadChoice,
    others: Vec<ReadChoice>,
    doubtful: bool,
}

/// One board of a text, and how it was read.
#[derive(Serialize, Tsify)]
struct Reading {
    #[tsify(type = "Puzzle")]
    puzzle: PlainPuzzle,
    format: Format,
    /// The line that it starts on, from 1.
    line: usize,
    assumptions: Vec<Assumption>,
    notices: Vec<String>,
}

/// Why a text was refused. The message names the line and the column, counted from 1.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Refusal {
    message: String,
    place: Option<Place>,
    others: Vec<ReadChoice>,
}

/// The boards of a text, or else why there are none.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReadResult {
    readings: Vec<Reading>,
    refusal: Option<Refusal>,
}

fn choice(option: Choice) -> ReadChoice {
    ReadChoice { option, phrase: option.phrase() }
}

fn plain(reading: formats::Reading) -> Reading {
    let formats::Reading {
        puzzle, position, challenge, format, line, assumptions, notices, ..
    } = reading;
    let assumptions = assumptions.into_iter().map(|assumption| Assumption {
        taken: choice(assumption.taken),
        others: assumption.others.into_iter().map(choice).collect(),
        doubtful: assumption.doubtful,
    });
    let puzzle = PlainPuzzle::new((&puzzle).into(), Playback { position, challenge }, None);
    Reading { puzzle, format, line, assumptions: assumptions.collect(), notices }
}

/// Reads every board of a text or a file. Bad input gives a refusal.
/// @deprecated Use `readPaste`.
///
/// # Errors
/// If the options are not valid.
#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(bytes: &[u8], options: Option<Ts<Options>>) -> Result<Ts<ReadResult>, JsError> {
    let options = options.map(from_js).transpose()?;
    to_js(&match formats::read(bytes, options.unwrap_or_default()) {
        Ok(readings) => {
            let readings = readings.into_iter().map(plain).collect();
            ReadResult { readings, refusal: None }
        }
        Err(error) => {
            let (message, others) = (error.to_string(), error.others.into_iter().map(choice));
            let refusal = Refusal { message, place: error.place, others: others.collect() };
            ReadResult { readings: Vec::new(), refusal: Some(refusal) }
        }
    })
}

/// Whether a text is surely moves of a game, and not a board.
/// @deprecated Use `readPaste`.
///
/// # Errors
/// If there is no such game.
#[wasm_bindgen(js_name = resemblesMoves)]
pub fn resembles_moves(game: Ts<GameKind>, text: &str) -> Result<bool, JsError> {
    Ok(moves::resembles(from_js(game)?, text))
}
