//! Goes through a text line by line, and sets apart its fields, its moves and its literals.

use super::data::{self, Shape, emit_lines, shape};
use super::line::{Line, Style::Packed};
use super::literal::{Item, Kind, eat_group, is_opener, items};
use super::piece::{Emit, Piece, Scope};
use super::symbol::Symbol;
use crate::formats::{Content, GameKind, Options, Result, Span, is_quote, is_space, moves};

pub fn scan<'a>(whole: Span<'a>, options: Options, is_json: bool, emit: Emit<'_, 'a>) -> Result {
    let (key, mut json) = (whole.take(0), whole.trim());
    let value = is_json.then(|| eat_group(&mut json)).transpose()?;
    if let Some(value) = value.filter(|_| json.is_empty()) {
        return data::read_board(Item { key, kind: Kind::Group, value }, shape(value), emit);
    }
    let Options { content, game, .. } = options;
    let takes_moves = content != Some(Content::Board) && game != Some(GameKind::Jump);
    // The first line that names the game holds for the rows before it too.
    let mut fields = whole.lines().filter(|line| line.text.len() > 8).filter_map(labelled);
    emit(Piece::Game(fields.find(|(key, _)| key.is_in("game")).unwrap_or_default().1))?;
    let mut rest = whole;
    while !rest.is_empty() {
        let line = rest.eat_line();
        if line.text.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b' ' | b'.')) {
            let is_packed = !line.has(|c| c == ' ' || c == '.');
            emit(Piece::Line(if is_packed { Line::cut(line, Packed) } else { Line::new(line) }))?;
            // More blank lines say nothing new.
            rest.eat_while(|c| line.is_empty() && c == '\n');
        } else if let Some((key, value)) = labelled(line) {
            if key.is_in("game") {
                emit(Piece::Game(value))?;
            } else if key.is_in("rules") {
                emit(Piece::Rules(value))?;
            } else if !value.is_number() {
                emit(Piece::Moves(moves::eat_list(whole, value, &mut rest), true))?;
            }
        } else if takes_moves && line.contains(",") && moves::starts_list(line, rest) {
            emit(Piece::Moves(moves::eat_list(whole, line, &mut rest), false))?;
        } else if let Some(end) = literals(whole, line, emit)? {
            rest = whole.skip(end);
            rest.eat_line();
        } else if let Some(Ok(mut strings)) = quoted_rows(line).map(data::strings) {
            strings.try_for_each(|string| emit_lines(string, emit))?;
        } else if let Some(row) = before_answer(line) {
            emit_lines(row, emit).and_then(|()| emit(Piece::Break(Scope::default())))?;
        } else {
            emit_lines(line, emit)?;
        }
    }
    emit(Piece::Break(Scope::default()))
}

/// A line such as `Rules: pairs`. A list that goes on past the line is a literal.
fn labelled(mut line: Span) -> Option<(Span, Span)> {
    line.eat_while(char::is_whitespace);
    let key = line.eat_while(|c| c.is_ascii_alphabetic());
    (line.eat(":") && key.is_in("game rules moves")).then_some(())?;
    let value = line.trim_by(|c| is_space(c) || is_quote(c));
    let is_open = value.count(|c| c == '[') > value.count(|c| c == ']');
    (!is_open && (!value.is_empty() || key.is_in("moves"))).then_some((key, value))
}

/// What stands before an answer such as `-> 2`.
fn before_answer(line: Span) -> Option<Span> {
    let (row, answer) = line.text.rsplit_once(['>', '→', '⇒'])?;
    let is_arrow = row.ends_with(['-', '=']) || !line.contains(">");
    let is_number = answer.trim().trim_start_matches(['-', '−']).parse::<u32>().is_ok();
    (is_arrow && is_number).then(|| line.take(row.trim_end_matches(['-', '=', ' ']).len()))
}

/// Reads every literal that opens on a line. If there is one, gives the end of the last one's line.
fn literals<'a>(whole: Span<'a>, mut line: Span<'a>, emit: Emit<'_, 'a>) -> Result<Option<usize>> {
    let (first, mut last_end) = (line.start, None);
    while let Some(at) = line.text.find(is_opener) {
        let (before, mut rest) = (line.take(at), whole.skip(line.start + at));
        line = line.skip(at + 1);
        if !opens_literal(before.text.trim(), last_end.is_some() || before.start == first, rest) {
            continue;
        }
        let is_call = rest.peek() == Some('(') || before.text.ends_with(char::is_alphanumeric);
        let key = name_in(whole.take(rest.start).skip(last_end.unwrap_or(first)));
        let group = Item { key, kind: Kind::Group, value: eat_group(&mut rest)? };
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let previous = whole.text[..before.end()].trim_end_matches(is_gap).strip_suffix(']');
        let next = rest.text.trim_start_matches(is_gap).strip_prefix('[');
        let has_sibling = previous.is_some_and(|it| it.ends_with(is_quote))
            || next.is_some_and(|it| it.starts_with(is_quote));
        // What stands before `=` is a name or a type, such as `[[u8; 3]; 2]`.
        if !rest.text.starts_with(" = ") {
            data::read_outermost(group, [is_call, has_sibling], emit)?;
        }
        line = if rest.start > line.end() { rest.eat_line() } else { rest.before(line.end()) };
        last_end = Some(line.start);
    }
    Ok(last_end.map(|_| line.end()))
}

/// Tells a literal from `[Input]` and `Board (15 x 15)`.
fn opens_literal(before: &str, starts_line: bool, list: Span) -> bool {
    let mut inside = list.skip(1);
    inside.eat_while(char::is_whitespace);
    let word = inside.eat_while(|c| c.is_alphanumeric() || matches!(c, '_' | '.' | '!' | '-'));
    let next = inside.peek().unwrap_or_default();
    let is_named = word.peek().is_some_and(char::is_alphabetic);
    let opens_more = if list.peek() == Some('{') { next == ':' } else { is_opener(next) };
    let is_value = (starts_line && before.trim_matches(',').is_empty())
        || (list.peek() != Some('(') && before.ends_with(['=', '(', '!', ':']));
    let is_cell = (!is_named || Symbol::of_word(word) != Symbol::Bad)
        && (next == ',' || next.is_whitespace());
    match word.text {
        "" => is_quote(next) || is_opener(next),
        word => word == "new" || (is_named && opens_more) || (is_value && is_cell),
    }
}

/// The name in `moves = `, `"moves": ` or `int dx[4] = `.
fn name_in(before: Span) -> Span {
    let name = before.text.trim_end().strip_suffix(['=', ':']).unwrap_or_default();
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic());
    before.take(name.len()).skip(name.trim_end_matches(char::is_alphabetic).len())
}

/// A line from its first string on, if it is code that holds rows: `"112", "213"`, `row = "112";`.
fn quoted_rows(line: Span) -> Option<Span> {
    let strings = line.skip(line.text.find(is_quote)?);
    let before = line.before(strings.start).trim_by(|c| is_space(c) || c == 'b' || c == 'r').text;
    let is_code = matches!(before, "" | "printf") || before.ends_with(['=', '+', ':', '<', '-']);
    let is_alone = || items(strings).count() == 1 && strings.count(|c| ",;\t".contains(c)) < 2;
    let shape = is_code.then(|| shape(strings))?;
    (shape == Shape::Rows || (shape == Shape::Strings && is_alone())).then_some(strings)
}
