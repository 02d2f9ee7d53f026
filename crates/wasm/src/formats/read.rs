use gridfall::formats::link::{self, Playback};
use gridfall::formats::{self, Answers, Choice, Format, Found, GameRecord, Moves, Notice, Place};
use gridfall::formats::{Problem, ReadError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::puzzle::{PlainPuzzle, puzzle_from_js};
use crate::convert::{error_with_fact, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r#"
/** One answer. Merge it into the options, and read again. */
export type Choice = PasteOptions;
/** Moves with no board to check them on. */
export type PastedMoves =
  | { game: "samegame"; moves: SameGameMove[] }
  | { game: "jump"; moves: JumpDirection[] };
"#;

/// All that a text or a file holds, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum Paste {
    Boards { boards: Vec<FoundBoard> },
    Moves(PastedMoves),
    Refusal { problem: Problem, place: Option<Place>, others: Vec<Choice>, message: String },
}

type PastedMoves = Moves;

/// One board of a text, and how it was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FoundBoard {
    /// Empty columns keep their place, unless the text names the rules.
    #[tsify(type = "Puzzle")]
    puzzle: PlainPuzzle,
    /// If not, the puzzle has the rules of the options, or the standard ones.
    names_rules: bool,
    format: Format,
    /// The line that it starts on, from 1.
    line: usize,
    guesses: Vec<Guess>,
    notices: Vec<Notice>,
}

/// A question that a text left open. It is `doubtful` if the text speaks for another answer.
#[derive(Serialize, Tsify)]
struct Guess {
    line: usize,
    taken: Choice,
    others: Vec<Choice>,
    doubtful: bool,
}

fn plain(found: Found, answers: Answers) -> FoundBoard {
    let Found { record, position, challenge, format, line, guesses, notices, .. } = found;
    let guesses = guesses.iter().map(|it| Guess {
        line: it.line,
        taken: it.taken,
        others: it.others(),
        doubtful: it.doubtful,
    });
    let names_rules = matches!(record, GameRecord::SameGame { rules: Some(_), .. });
    let puzzle = PlainPuzzle::new(record, Playback { position, challenge }, answers.rules);
    FoundBoard { puzzle, names_rules, format, line, guesses: guesses.collect(), notices }
}

/// The most bytes that `readPaste` takes.
#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    formats::MAX_BYTES
}

/// Reads a whole text or file. Bad input gives a refusal.
///
/// # Errors
/// If the options are not valid.
#[wasm_bindgen(js_name = readPaste)]
pub fn read_paste(bytes: &[u8], options: Option<Ts<Answers>>) -> Result<Ts<Paste>, JsError> {
    let answers = options.map(from_js).transpose()?.unwrap_or_default();
    to_js(&match formats::read_paste(bytes, answers) {
        Ok(formats::Paste::Boards(boards)) => {
            Paste::Boards { boards: boards.into_iter().map(|it| plain(it, answers)).collect() }
        }
        Ok(formats::Paste::Moves(moves)) => Paste::Moves(moves),
        Err(error) => {
            let message = error.to_string();
            let ReadError { problem, place, others, .. } = error;
            Paste::Refusal { problem, place, others, message }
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
/// If it is cut, altered, or from a later version. The error's `fact` is a `Problem`.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<PlainPuzzle>, JsError> {
    let (record, playback) =
        link::decode(link).map_err(|it| error_with_fact(&it, &Problem::from(it.clone())))?;
    to_js(&PlainPuzzle::new(record, playback, None))
}

/// The puzzle with the moves of a text played after its first `kept`.
///
/// # Errors
/// If the text is not moves, or one of them is illegal. The error's `fact` is a `Problem`.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(
    puzzle: Ts<PlainPuzzle>,
    kept: usize,
    text: &str,
) -> Result<Ts<PlainPuzzle>, JsError> {
    let record = puzzle_from_js(puzzle)?.0.with_moves(kept, text);
    let record = record.map_err(|error| error_with_fact(&error, &error.problem))?;
    let playback = Playback { position: record.move_count(), challenge: false };
    to_js(&PlainPuzzle::new(record, playback, None))
}
