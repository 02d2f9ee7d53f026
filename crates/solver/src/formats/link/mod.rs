//! Share links: `#v1.PAYLOAD.CHECKSUM`, with the game, rules, board and moves in the payload.
//!
//! ```
//! use gridfall::formats::{self, Options, link};
//!
//! let puzzle = formats::read(b"1 4\n2H19", Options::default())?.remove(0).puzzle;
//! let fragment = link::write(&puzzle, link::Playback::default())?;
//! assert_eq!(link::read(&fragment)?.puzzle, puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod payload;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use thiserror::Error;

use super::source::Span;
use super::{Format, Puzzle, Reading};
use crate::{jump, samegame};

/// The most rows or columns of a Jump board that a link can hold.
pub const MAX_JUMP_SIDE: usize = 200;

/// The most jumps that a link can hold. A game that loops has no end of its own.
pub const MAX_JUMP_MOVES: usize = (1 << 20) - 1;

const CHECKSUM_DIGITS: usize = 8;

/// How a link presents its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    /// How many of the moves are played when it opens; all of them, if it has fewer.
    pub position: usize,
    /// Whether the moves are a score to beat, and so not to be shown at once.
    pub challenge: bool,
}

/// Why a link cannot be made or read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The Jump board has a side above [`MAX_JUMP_SIDE`].
    #[error("the board has {0} rows and {1} columns; a link holds at most {MAX_JUMP_SIDE} of each")]
    BoardTooLarge(usize, usize),
    /// The Jump game is longer than [`MAX_JUMP_MOVES`].
    #[error("the game has {0} jumps; a link holds at most {MAX_JUMP_MOVES}")]
    TooManyMoves(usize),
    /// A SameGame move is illegal.
    #[error(transparent)]
    SameGameMove(#[from] samegame::IllegalMove),
    /// A Jump move is illegal.
    #[error(transparent)]
    JumpMove(#[from] jump::IllegalMove),
    /// The link has no whole checksum.
    #[error("the link is cut short or damaged; ask for the whole link again")]
    Cut,
    /// The checksum does not match.
    #[error("the link has been altered: its checksum does not match; ask for it again")]
    Altered,
    /// The link is whole, but not of version 1.
    #[error("the link was made by a newer version of Gridfall")]
    Version,
    /// The link is whole, but its board or moves break the rules.
    #[error("the link does not hold a legal game")]
    Invalid,
}

/// The fragment of a link, from `#` on.
///
/// # Errors
/// If a move is illegal, or a Jump board or game is too large for a link.
pub fn write(puzzle: &Puzzle, playback: Playback) -> Result<String, LinkError> {
    let body = format!("v1.{}", URL_SAFE_NO_PAD.encode(payload::write(puzzle, playback)?));
    Ok(format!("#{body}.{}", checksum(&body)))
}

/// Reads a link or its fragment, and replays its moves.
///
/// # Errors
/// If it is cut, altered, or from a later version.
pub fn read(link: &str) -> Result<Reading, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // A sentence's punctuation may have come along.
    let fragment = fragment.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (body, sum) = split_checksum(fragment).ok_or(LinkError::Cut)?;
    if sum != checksum(body) {
        return Err(LinkError::Altered);
    }
    let encoded = body.strip_prefix("v1.").ok_or(LinkError::Version)?;
    let bytes = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Invalid)?;
    let (puzzle, Playback { position, challenge }) =
        payload::read(&bytes).ok_or(LinkError::Invalid)?;
    Ok(Reading { position, challenge, ..Reading::new(puzzle, Format::Link) })
}

/// The fragments in a text that are meant as links.
pub(super) fn find(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    fn is_inside(c: char) -> bool {
        c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.')
    }
    std::iter::from_fn(move || {
        while !text.text.is_empty() {
            let marked = text.eat_while(|c| !is_inside(c)).text.ends_with('#');
            let word = text.eat_while(is_inside);
            if is_link(word, marked) {
                return Some(word);
            }
        }
        None
    })
}

/// Either end is enough to know a link by, so that a damaged one is refused as such and never taken
/// for a row of letters. `marked` says whether `#` comes before the word.
fn is_link(word: Span, marked: bool) -> bool {
    let mut rest = word;
    let has_version = rest.eat("v") && rest.eat_number().is_some() && rest.eat(".");
    let has_checksum = split_checksum(word.text.trim_end_matches('.'))
        .is_some_and(|(_, sum)| sum.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let has_both_cases = word.has(char::is_lowercase) && word.has(char::is_uppercase);
    let is_long = word.text.len() > 2 * CHECKSUM_DIGITS;
    (marked && (has_version || matches!(word.text, "v" | "v1")))
        || (is_long && has_both_cases && (has_version || has_checksum))
}

fn split_checksum(fragment: &str) -> Option<(&str, &str)> {
    fragment.rsplit_once('.').filter(|(_, sum)| sum.len() == CHECKSUM_DIGITS)
}

/// CRC-32, as in zip and PNG. A library's tables would outweigh the rest of this module.
fn checksum(text: &str) -> String {
    let step = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = text.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step));
    format!("{:0CHECKSUM_DIGITS$x}", !crc)
}
