//! Goes through a text line by line, and sets apart its fields, its moves and its literals.

use super::line::Line;
use super::lists;
use super::literal::{Item, Kind, eat_group, is_opener};
use super::paragraph::Paragraphs;
use super::symbol::{Symbol, is_quote, is_space};
use crate::formats::refusal::Fault;
use crate::formats::source::Span;
use crate::formats::{Content, GameKind, moves};

pub fn scan<'a>(whole: Span<'a>, out: &mut Paragraphs<'a>) -> Result<(), Fault> {
    let takes_moves = out.context().answers.content != Some(Content::Board);
    let mut rest = whole;
    while !rest.is_empty() {
        let mut ahead = rest;
        let line = rest.eat_line();
        if line.text.bytes().all(|c| c.is_ascii_alphanumeric() || c == b' ') {
            out.push(Line::new(line))?;
        } else if let Some((key, mut value)) = labelled(line) {
            if key.is_any(&["moves"]) {
                value = eat_moves(whole, value, &mut rest);
            }
            out.end()?.field(key, value)?;
        } else if takes_moves && starts_moves(line, rest) {
            out.end()?.loose_moves(eat_moves(whole, line, &mut rest))?;
        } else if read_literals(whole, &mut ahead, line.end(), out)? {
            if ahead.start > line.end() {
                ahead.eat_line();
                rest = ahead;
            }
        } else if let Some(strings) = quoted_rows(line) {
            lists::read_strings(strings, out)?;
        } else if let Some(row) = before_answer(line) {
            out.push_escaped(row)?;
            out.end()?;
        } else {
            out.push_escaped(line)?;
        }
    }
    Ok(())
}

/// A line such as `Rules: pairs`. A list that goes on past the line is left to [`lists`].
fn labelled(line: Span) -> Option<(Span, Span)> {
    let mut rest = line.trim();
    let key = rest.eat_while(|c| c.is_ascii_alphabetic());
    if !rest.eat(":") || !key.is_any(&["game", "rules", "moves"]) {
        return None;
    }
    let value = rest.trim_by(|c| is_space(c) || is_quote(c));
    let is_open = value.count(|c| c == '[') > value.count(|c| c == ']');
    (!is_open && (!value.is_empty() || key.is_any(&["moves"]))).then_some((key, value))
}

/// Whether a line starts a list that can only be moves: `0,2 3,1`, or `(0, 2)` over `(3, 1)`.
fn starts_moves(line: Span, mut rest: Span) -> bool {
    match moves::leading_pairs(line).0 {
        0 => false,
        1 => {
            line.has(|c| c == '(' || c == '.')
                && moves::is_pairs(line)
                && moves::is_pairs(rest.eat_line())
        }
        _ => true,
    }
}

/// The moves that start with `first`, and go on over any further lines of them.
fn eat_moves<'a>(whole: Span<'a>, first: Span<'a>, rest: &mut Span<'a>) -> Span<'a> {
    let is_announced = |line: Span| {
        let is_pair =
            line.words().count() == 2 && !line.has(|c| !c.is_ascii_digit() && !is_space(c));
        first.is_empty() && (is_pair || moves::resembles(GameKind::Jump, line.text))
    };
    let (mut end, mut ahead) = (first.end(), *rest);
    // "Moves: 12" gives their number.
    while first.text.parse::<u32>().is_err() {
        let line = ahead.eat_line();
        if !moves::is_pairs(line) && !is_announced(line) {
            break;
        }
        (end, *rest) = (line.end(), ahead);
    }
    whole.take(end).skip(first.start)
}

/// What stands before an answer such as `-> 2`.
fn before_answer(line: Span) -> Option<Span> {
    let is_number = |c: char| c.is_ascii_digit() || matches!(c, '-' | '−');
    let before = line.text.trim_end().strip_suffix(|c: char| c.is_ascii_digit())?;
    let before = before.trim_end_matches(is_number).trim_end();
    let row = ["->", "=>", "→", "⇒"].into_iter().find_map(|arrow| before.strip_suffix(arrow))?;
    Some(line.take(row.trim_end_matches(['-', '=', ' ']).len()))
}

/// The line from its first string on, if it is code and not prose with a quotation.
fn quoted_rows(line: Span) -> Option<Span> {
    let first = line.text.find(is_quote)?;
    let before = line.text[..first].trim_end_matches(['r', 'b']).trim_matches(is_space);
    let is_code = before.is_empty() || before.ends_with(['=', '+', ':', '<']) || before == "printf";
    Some(line.skip(first)).filter(|&strings| is_code && lists::has_quoted_rows(strings))
}

/// Reads every literal that opens before `line_end`, and leaves `text` after the last of them.
/// False if there is none.
fn read_literals<'a>(
    whole: Span<'a>,
    text: &mut Span<'a>,
    mut line_end: usize,
    out: &mut Paragraphs<'a>,
) -> Result<bool, Fault> {
    let mut found = false;
    let mut rest = text.skip(declared_type(text.before(line_end)));
    loop {
        if rest.start > line_end {
            line_end = { rest }.eat_line().end();
        }
        let Some(at) = rest.before(line_end).text.find(is_opener) else { return Ok(found) };
        let (before, list) = (rest.take(at), rest.skip(at));
        if !opens_literal(before.text.trim(), found || before.start == text.start, list) {
            rest = list.skip(1);
            continue;
        }
        rest = list;
        let (key, value) = (name_in(text.before(list.start)), eat_group(&mut rest)?);
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let previous = whole.text[..list.start].trim_end_matches(is_gap).strip_suffix(']');
        let next = rest.text.trim_start_matches(is_gap).strip_prefix('[');
        let has_sibling = previous.is_some_and(|it| it.ends_with(is_quote))
            || next.is_some_and(|it| it.starts_with(is_quote));
        if key.is_some_and(|key| !key.is_any(&lists::BOARDS)) && is_offsets(value) {
            out.end()?.is_program = true;
        } else {
            let is_call = list.peek() == Some('(') || before.text.ends_with(char::is_alphanumeric);
            lists::read_outermost(
                Item { key, kind: Kind::Group, value },
                is_call,
                has_sibling,
                out,
            )?;
        }
        (found, *text) = (true, rest);
    }
}

/// Whether a list is a program's steps to the four or eight neighbours of a cell.
fn is_offsets(list: Span) -> bool {
    !list.has(|c| c.is_alphanumeric() && !matches!(c, '0' | '1'))
        && matches!(list.count(|c| c.is_ascii_digit()), 4 | 8 | 16)
        && list.count(|c| c == '-') * 2 == list.count(|c| c == '1')
        && list.contains("-1")
}

/// The length of `let board: [[u8; 3]; 2] `, whose brackets hold no cells; 0 for other lines.
fn declared_type(line: Span) -> usize {
    let is_keyword = |word: Span| word.is_any(&["let", "const", "static", "pub"]);
    let is_type =
        |&at: &usize| line.take(at).contains(";") && line.words().next().is_some_and(is_keyword);
    line.find("=").filter(is_type).unwrap_or_default()
}

/// Tells a literal from `[Input]` and `Board (15 x 15)`.
fn opens_literal(before: &str, starts_line: bool, list: Span) -> bool {
    let mut inside = list.skip(1);
    inside.eat_while(char::is_whitespace);
    if inside.peek().is_some_and(|c| is_quote(c) || is_opener(c)) {
        return true;
    }
    let word = inside.eat_while(|c| c.is_alphanumeric() || "_.!-".contains(c));
    let is_named = word.peek().is_some_and(char::is_alphabetic);
    let is_object = list.peek() == Some('{');
    if word.text == "new"
        || is_named
            && inside.peek().is_some_and(|c| if is_object { c == ':' } else { is_opener(c) })
    {
        return true;
    }
    let is_value = (starts_line && before.trim_matches(',').is_empty())
        || (list.peek() != Some('(') && before.ends_with(['=', '(', '!', ':']));
    let is_cells = !word.is_empty() && (!is_named || Symbol::of_word(word) != Symbol::Bad);
    is_value && is_cells && inside.peek().is_some_and(|c| c == ',' || c.is_whitespace())
}

/// The name in `moves = `, `"moves": ` or `int dx[4] = `.
fn name_in(before: Span) -> Option<Span> {
    let name = before.text.trim_end().strip_suffix(['=', ':'])?;
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic());
    Some(before.take(name.len()).skip(name.trim_end_matches(char::is_alphabetic).len()))
}
