use gridfall::formats::link::{self, Playback};
use gridfall::formats::{self, Choice, Format, GameKind, Options, Place, moves};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::{PlainPuzzle, puzzle_from_js};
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
    let puzzle = PlainPuzzle::new((&puzzle).into(), Playback { position, challenge });
    Reading { puzzle, format, line, assumptions: assumptions.collect(), notices }
}

/// The most bytes that `readBoards` takes.
#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    formats::MAX_BYTES
}

/// Reads every board of a text or a file. Bad input gives a refusal.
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

/// A file's text, in whichever encoding it was saved; undefined if it is not text.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Option<String> {
    formats::decode(bytes).ok().map(String::from)
}

/// Reads a share link or its fragment.
///
/// # Errors
/// If it is cut, altered, or from a later version.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<PlainPuzzle>, JsError> {
    let (record, playback) = link::decode(link)?;
    to_js(&PlainPuzzle::new(record, playback))
}

/// The puzzle with the moves of a text played after its first `kept`.
///
/// # Errors
/// If the text is not moves, or one of them is illegal.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(
    puzzle: Ts<PlainPuzzle>,
    kept: usize,
    text: &str,
) -> Result<Ts<PlainPuzzle>, JsError> {
    let puzzle = moves::play(&puzzle_from_js(puzzle)?.0.try_into()?, kept, text)?;
    let playback = Playback { position: puzzle.move_count(), challenge: false };
    to_js(&PlainPuzzle::new((&puzzle).into(), playback))
}

/// Whether a text is surely moves of a game, and not a board.
///
/// # Errors
/// If there is no such game.
#[wasm_bindgen(js_name = resemblesMoves)]
pub fn resembles_moves(game: Ts<GameKind>, text: &str) -> Result<bool, JsError> {
    Ok(moves::resembles(from_js(game)?, text))
}
