//! The one reader: it finds out what it was given, and hands it to the right parser.

use super::source::{Source, Span, blank};
use super::{GameKind, Options, ReadError, Reading, bgf, decode, link, tatham, text};

/// The most bytes that [`read`] takes.
pub const MAX_BYTES: usize = 16 << 20;

/// Reads every board of a text or file, in order. There is at least one.
///
/// # Errors
/// If there is no board, or any board is faulty or past the limits.
pub fn read(bytes: &[u8], options: Options) -> Result<Vec<Reading>, ReadError> {
    if bytes.len() > MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(ReadError::whole(format!("the input is larger than the limit of {limit} MB")));
    }
    let readings = match bytes.strip_prefix(bgf::MAGIC) {
        Some(rest) => vec![bgf::read(rest)?],
        None => read_text(&Source::new(&decode::decode(bytes)?), options)?,
    };
    let mut games = readings.iter().map(|reading| reading.puzzle.game());
    match options.game.and_then(|wanted| games.find(|&game| game != wanted)) {
        Some(found) => Err(wrong_game(found)),
        None => Ok(readings),
    }
}

fn wrong_game(found: GameKind) -> ReadError {
    let cause = format!("this is a {} board, not {}", found.title(), found.other().title());
    ReadError::whole(cause)
}

fn read_text(source: &Source, options: Options) -> Result<Vec<Reading>, ReadError> {
    let saves = tatham::read_saves(source)?;
    if !saves.is_empty() {
        return Ok(saves);
    }
    let mut rest = source.text().text.to_owned();
    let mut take = |span: Span, reading: Reading| {
        span.lines().for_each(|line| blank(&mut rest, line));
        Reading { line: source.line(span.start), ..reading }
    };
    let (mut links, mut ids) = (Vec::new(), Vec::new());
    for fragment in link::find(source.text()) {
        let reading = link::read(fragment.text).map_err(|why| source.error(fragment.start, why))?;
        links.push(take(fragment, reading));
    }
    for id in tatham::find_ids(source) {
        let (span, reading) = id?;
        ids.push(take(span, reading));
    }
    let coded = merge(links, ids);
    let written = text::read(source, &rest, options, coded.is_empty())?;
    Ok(merge(coded, written))
}

/// Joins two lists that are each in the order of their lines.
#[inline(never)]
fn merge(one: Vec<Reading>, other: Vec<Reading>) -> Vec<Reading> {
    let mut other = other.into_iter().peekable();
    let mut all = Vec::new();
    for reading in one {
        all.extend(std::iter::from_fn(|| other.next_if(|next| next.line < reading.line)));
        all.push(reading);
    }
    all.extend(other);
    all
}
