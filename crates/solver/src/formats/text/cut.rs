//! Cuts a text into pieces, and finds where its literals start.

use super::literal::{self, NOT_BOARDS, OPENERS};
use super::piece::{Field, Piece, Sink, census, strings, unescape};
use super::symbol::{Symbol, is_quote, is_space};
use crate::formats::ReadError;
use crate::formats::source::{Source, Span};

/// Cuts a text that has lost its decoration.
pub fn cut<'a>(source: &Source, text: &'a str, sink: Sink<'_, 'a>) -> Result<(), ReadError> {
    let mut rest = Span::whole(text);
    while !rest.text.is_empty() {
        let mut ahead = rest;
        let line = rest.eat_line();
        if let Some((key, value)) = labelled(line) {
            sink(Piece::Field(Field { key, value, scope: 0..text.len() }))?;
        } else if read_literals(source, &mut ahead, line.end(), sink)? {
            if ahead.start > line.end() {
                ahead.eat_line();
                rest = ahead;
            }
        } else if holds_rows_in_strings(line) {
            strings(line).try_for_each(|string| unescape(string, sink))?;
        } else {
            unescape(line, sink)?;
        }
    }
    Ok(())
}

/// A line such as `Rules: pairs`. A list that goes on past the line is left to [`literal`].
fn labelled(line: Span) -> Option<(Span, Span)> {
    let mut rest = line.trim();
    let key = rest.eat_while(|c| c.is_ascii_alphabetic());
    let is_field = key.is_any(&["game", "rules", "moves"]) && rest.eat(":");
    let value = rest.trim_by(|c| is_space(c) || is_quote(c));
    let is_open = value.count(|c| c == '[') > value.count(|c| c == ']');
    (is_field && !value.text.is_empty() && !is_open).then_some((key, value))
}

/// Tells `"112", "213"` and `row = "112";` from `"1","2"` and from prose with a quotation.
fn holds_rows_in_strings(line: Span) -> bool {
    let Some(first) = line.text.find(is_quote) else { return false };
    let before = line.text[..first].trim_end_matches(['r', 'b']).trim_matches(is_space);
    let is_code = before.is_empty() || before.ends_with(['=', '+', ':', '<']) || before == "printf";
    let is_alone = |count| count == 1 && line.text.matches([',', ';', '\t']).count() < 2;
    is_code && census(line.skip(first)).is_some_and(|(count, are_rows)| are_rows || is_alone(count))
}

/// Reads every literal that opens before `line_end`, and leaves `text` after the last of them.
/// False if there is none.
fn read_literals<'a>(
    source: &Source,
    text: &mut Span<'a>,
    mut line_end: usize,
    sink: Sink<'_, 'a>,
) -> Result<bool, ReadError> {
    let mut found = false;
    let mut rest = text.skip(declared_type(text.take(line_end - text.start)));
    loop {
        if rest.start > line_end {
            line_end = { rest }.eat_line().end();
        }
        let Some(at) = rest.text[..line_end - rest.start].find(OPENERS) else { return Ok(found) };
        let (before, list) = (rest.take(at), rest.skip(at));
        rest = list.skip(1);
        let starts_line = found || before.start == text.start;
        if opens_literal(before.text.trim(), starts_line, list) {
            rest = literal::read(source, list, key_in(before), sink)?;
            (found, *text) = (true, rest);
        }
    }
}

/// The length of `let board: [[u8; 3]; 2] `, whose brackets hold no cells; 0 for other lines.
fn declared_type(line: Span) -> usize {
    let is_declaration =
        line.words().next().is_some_and(|word| word.is_any(&["let", "const", "static", "pub"]));
    line.find("=").filter(|&at| is_declaration && line.take(at).contains(";")).unwrap_or_default()
}

/// Tells a literal from `[Input]` and `Board (15 x 15)`.
fn opens_literal(before: &str, starts_line: bool, list: Span) -> bool {
    let mut inside = list.skip(1);
    inside.eat_while(char::is_whitespace);
    if inside.peek().is_some_and(|c| is_quote(c) || OPENERS.contains(&c)) {
        return true;
    }
    let word = inside.eat_while(|c| c.is_alphanumeric() || "_.!-".contains(c));
    let is_named = word.peek().is_some_and(char::is_alphabetic);
    let is_object = list.peek() == Some('{');
    if is_named
        && inside.peek().is_some_and(|c| if is_object { c == ':' } else { OPENERS.contains(&c) })
    {
        return true;
    }
    let is_value = (starts_line && before.trim_matches(',').is_empty())
        || (list.peek() != Some('(') && before.ends_with(['=', '(', '!', ':']));
    let is_cells = !word.text.is_empty() && (!is_named || Symbol::of_word(word) != Symbol::Bad);
    is_value && is_cells && inside.peek().is_some_and(|c| c == ',' || c.is_whitespace())
}

/// The name in `moves = ` or `moves: `.
fn key_in(before: Span) -> Option<Span> {
    let name = before.words().find(|word| word.trim_by(|c| !c.is_alphabetic()).is_any(&NOT_BOARDS));
    let is_assigned = before.text.trim_end().ends_with(['=', ':']) && before.words().count() <= 3;
    name.filter(|_| is_assigned).map(|word| word.trim_by(|c| !c.is_alphabetic()))
}
