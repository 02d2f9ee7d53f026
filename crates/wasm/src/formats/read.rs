use gridfall::formats::link::{self, Playback};
use gridfall::formats::{self, Choice, Format, Options, Place, Reading, moves};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::puzzle::{PlainPuzzle, puzzle_from_js};
use crate::convert::{from_js, to_js};

#[derive(Serialize)]
struct PlainChoice {
    option: Choice,
    phrase: &'static str,
}

#[derive(Serialize)]
struct PlainAssumption {
    taken: PlainChoice,
    others: Vec<PlainChoice>,
    doubtful: bool,
}

#[derive(Serialize)]
struct PlainReading {
    puzzle: PlainPuzzle,
    format: Format,
    line: usize,
    assumptions: Vec<PlainAssumption>,
    notices: Vec<String>,
}

#[derive(Serialize)]
struct Refusal {
    message: String,
    place: Option<Place>,
    others: Vec<PlainChoice>,
}

#[derive(Serialize)]
struct ReadResult {
    readings: Vec<PlainReading>,
    refusal: Option<Refusal>,
}

fn choice(option: Choice) -> PlainChoice {
    PlainChoice { option, phrase: option.phrase() }
}

fn plain(reading: Reading) -> Result<PlainReading, JsError> {
    let Reading { puzzle, position, challenge, format, line, assumptions, notices, .. } = reading;
    let assumptions = assumptions.into_iter().map(|assumption| PlainAssumption {
        taken: choice(assumption.taken),
        others: assumption.others.into_iter().map(choice).collect(),
        doubtful: assumption.doubtful,
    });
    let puzzle = PlainPuzzle::new(&puzzle, Playback { position, challenge })?;
    Ok(PlainReading { puzzle, format, line, assumptions: assumptions.collect(), notices })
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
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "ReadResult")]
pub fn read_boards(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let options: Option<Options> = from_js(options)?;
    to_js(&match formats::read(bytes, options.unwrap_or_default()) {
        Ok(readings) => {
            let readings = readings.into_iter().map(plain).collect::<Result<_, _>>()?;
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
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Puzzle")]
pub fn read_link(link: &str) -> Result<JsValue, JsError> {
    to_js(&plain(link::read(link)?)?.puzzle)
}

/// The puzzle with the moves of a text played after its first `kept`.
///
/// # Errors
/// If the text is not moves, or one of them is illegal.
#[wasm_bindgen(js_name = readMoves, unchecked_return_type = "Puzzle")]
pub fn read_moves(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    kept: usize,
    text: &str,
) -> Result<JsValue, JsError> {
    let puzzle = moves::play(&puzzle_from_js(puzzle)?.0, kept, text)?;
    to_js(&PlainPuzzle::new(&puzzle, Playback { position: puzzle.move_count(), challenge: false })?)
}

/// Whether a text is surely moves of a game, and not a board.
///
/// # Errors
/// If there is no such game.
#[wasm_bindgen(js_name = resemblesMoves)]
pub fn resembles_moves(
    #[wasm_bindgen(unchecked_param_type = "Puzzle[\"game\"]")] game: JsValue,
    text: &str,
) -> Result<bool, JsError> {
    Ok(moves::resembles(from_js(game)?, text))
}
