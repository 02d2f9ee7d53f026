//! The pieces of a text that each may be one row: lines, strings and innermost lists.

use std::ops::Range;

use super::symbol::{Symbol, is_quote};
use crate::formats::ReadError;
use crate::formats::source::Span;

/// What a text is cut into.
#[derive(Clone, Debug)]
pub enum Piece<'a> {
    /// A row, a header, a title, or nothing but space.
    Line(Span<'a>),
    /// The end of a list of rows.
    End,
    Field(Field<'a>),
}

/// A named value that says something of a board, such as `rules: pairs`.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub key: Span<'a>,
    pub value: Span<'a>,
    /// The part of the text that holds the board it speaks of.
    pub scope: Range<usize>,
}

/// Takes the pieces, in order.
pub type Sink<'s, 'a> = &'s mut dyn FnMut(Piece<'a>) -> Result<(), ReadError>;

/// Passes on the lines of a string, whose line ends may be written `\n`.
#[inline(never)]
pub fn unescape<'a>(string: Span<'a>, sink: Sink<'_, 'a>) -> Result<(), ReadError> {
    let mut lines = string.split("\\n").peekable();
    while let Some(line) = lines.next() {
        if !line.text.is_empty() || lines.peek().is_some() || string.text.is_empty() {
            sink(Piece::Line(line.take(line.text.trim_end_matches("\\r").len())))?;
        }
    }
    Ok(())
}

/// Moves past a string that closes on its line, and returns what is between its quotes.
#[inline(never)]
pub fn eat_string<'a>(text: &mut Span<'a>) -> Option<Span<'a>> {
    let opening = text.peek().filter(|&c| is_quote(c))?;
    let is_double = |c| matches!(c, '"' | '“' | '”');
    let inside = text.skip(opening.len_utf8());
    let mut characters = inside.text.char_indices();
    while let Some((at, c)) = characters.next() {
        match c {
            '\n' | '\r' => break,
            '\\' if inside.text[at + 1..].starts_with(['\\', '"']) => drop(characters.next()),
            _ if is_quote(c) && is_double(c) == is_double(opening) => {
                *text = inside.skip(at + c.len_utf8());
                return Some(inside.take(at));
            }
            _ => {}
        }
    }
    None
}

/// The strings of a text, up to the first that does not close.
pub fn strings(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    std::iter::from_fn(move || {
        text.eat_while(|c| !is_quote(c));
        eat_string(&mut text)
    })
}

/// How many strings a list has, if it has nothing else, and whether they are rows and not cells.
#[inline(never)]
pub fn census(mut list: Span) -> Option<(usize, bool)> {
    let (mut count, mut rows) = (0, 0);
    loop {
        if list.eat_while(|c| !is_quote(c)).has(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let Some(string) = eat_string(&mut list) else {
            return (count > 0).then_some((count, 2 * rows >= count));
        };
        count += 1;
        rows += usize::from(matches!(Symbol::of_word(string), Symbol::Bad | Symbol::Number(21..)));
    }
}
