//! Rows of cells, however they are dressed. Each stage hands its results to the next at once, so
//! that only one board's lines are in memory:
//!
//! 1. Lines: the text loses its [`decoration`], and [`scan`] finds its lines, [`lists`] and fields.
//! 2. Cells: each [`line`] is cut into [`symbol`]s. Its [`paragraph`] decides if it is a row.
//! 3. Rectangles: [`runs`] of rows lose any [`header`] and [`margins`], and become [`grid`]s.
//! 4. Symbols: a grid becomes a [`board`] of jumps or [`tiles`], which [`collect`] gives its moves.
//!
//! A line that could be part of a board is in one, or is named in a refusal, a guess or a notice.

mod board;
mod collect;
mod decoration;
mod grid;
mod header;
mod line;
mod lists;
mod literal;
mod margins;
mod paragraph;
mod runs;
mod scan;
mod symbol;
mod tiles;

use super::read::Tally;
use super::refusal::Fault;
use super::source::{Source, Span};
use super::{Answers, Choice, Found, Guess, Paste, Problem};

/// What every stage needs to know.
#[derive(Clone, Copy)]
struct Context<'a> {
    source: &'a Source<'a>,
    answers: Answers,
}

impl<'a> Context<'a> {
    /// A span as it was written, with its decoration.
    fn written(&self, span: Span) -> Span<'a> {
        self.source.text().take(span.end()).skip(span.start)
    }

    /// The character at an offset, as it was written.
    fn character(&self, offset: usize) -> &'a str {
        let rest = &self.source.text().text[offset..];
        &rest[..rest.chars().next().map_or(0, char::len_utf8)]
    }

    /// The first of two answers if `is_first`, and else the second, as a doubtful guess.
    fn doubt(&self, offset: usize, is_first: bool, [first, second]: [Choice; 2]) -> Guess {
        let (taken, other) = if is_first { (first, second) } else { (second, first) };
        Guess { line: self.source.line(offset), taken, other, doubtful: true }
    }
}

/// Reads `text`, which is the source without its links and game IDs. `coded` are their boards.
pub fn read(
    source: &Source,
    text: &str,
    answers: Answers,
    coded: Vec<Found>,
    tally: Tally,
) -> Result<Paste, Fault> {
    // These cannot be stripped like other decoration: a colour may be all that tells tiles apart.
    if let Some(offset) = ["\u{1b}[", "[0m"].into_iter().find_map(|code| text.find(code)) {
        return Err(Problem::TerminalCodes.at(offset));
    }
    let is_program = decoration::is_program(text);
    let bare = decoration::strip(text);
    let bare = String::from_utf8_lossy(&bare);
    let context = Context { source, answers };
    let boards = collect::Collector::new(context, coded, tally, is_program);
    let mut paragraphs = paragraph::Paragraphs::new(runs::Runs::new(boards));
    scan::scan(Span::whole(&bare), &mut paragraphs)?;
    paragraphs.end()?.finish()
}
