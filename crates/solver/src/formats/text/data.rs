//! Finds the boards in a literal, and the fields beside them. An element is one cell, or a string
//! is one row.

use super::decoration::is_offsets;
use super::line::{Line, Look, Style};
use super::literal::{Item, Kind, eat_group, items, members};
use super::piece::{Emit, Piece, Scope, game_named};
use super::symbol::Symbol;
use crate::formats::{MAX_BOARDS, Order, Problem, Result, Span, is_quote};

/// Keys whose values are surely a board.
const BOARDS: &str = "board boards grid rows columns cols input text puzzle cells tiles";

/// Keys whose values look like rows, but are a game, an answer or a detail.
const NO_BOARDS: &str = "moves solution path cycle output testOut expected size shape palette \
    colours colors assumptions notices";

/// What a group holds, from the largest things to the smallest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Shape {
    Object,
    Groups,
    /// Strings that are each a row.
    Rows,
    /// Strings that are each a cell, unless no list holds this one.
    Strings,
    Cells,
}

/// Its first items tell.
pub fn shape(inside: Span) -> Shape {
    let (mut strings, mut rows, mut has_cells, mut last) = (0, 0, false, "");
    if inside.trim().text.starts_with('[') {
        return Shape::Groups;
    }
    let is_bare = !inside.has(|c| matches!(c, '[' | '{' | '(' | ':' | '=') || is_quote(c));
    for Item { key, kind, value } in items(inside).take(if is_bare { 0 } else { 4096 }) {
        match kind {
            _ if !key.is_empty() => return Shape::Object,
            Kind::Group if !is_cell(value) => return Shape::Groups,
            Kind::String => (strings, rows) = (strings + 1, rows + is_row(value, last) as usize),
            Kind::Word => has_cells |= value.has(char::is_numeric) || value.is_in("null none"),
            Kind::Group => has_cells = true,
        }
        last = value.text;
    }
    let strings = if 2 * rows >= strings { Shape::Rows } else { Shape::Strings };
    if has_cells || !inside.has(is_quote) { Shape::Cells } else { strings }
}

/// Whether a group is an object whose fields are too small for a board, as a colour or a point is.
fn is_cell(group: Span) -> bool {
    let is_point = |it: Span| items(it).zip(0..).all(|(it, at)| at < 3 && it.kind == Kind::Word);
    let is_named = |it: Item| !it.key.is_empty() && !it.key.is_in(BOARDS);
    let is_detail = |it: Item| is_named(it) && (it.kind != Kind::Group || is_point(it.value));
    (1..4096).contains(&group.text.len()) && !group.contains("\\n") && items(group).all(is_detail)
}

/// Tells `"RGGB"` from a cell such as `"12"` or `"sirkel"`. Rows in capitals may look like words.
fn is_row(string: Span, last: &str) -> bool {
    let is_even = string.text.len() == last.len() && string.text != last;
    let is_sure = string.contains("\\n") || (is_even && !string.has(|c| c > '`'));
    Symbol::of_word(string) == Symbol::Bad && (is_sure || Line::new(string).look == Look::Row)
}

/// Reads a group that stands in a text by itself. It may be one row among others if it `is_call`,
/// as in `rows.add("112")`, or if it `has_sibling` lists, as when rows are printed.
pub fn read_outermost<'a>(group: Item<'a>, place: [bool; 2], emit: Emit<'_, 'a>) -> Result {
    let (Item { key, value, .. }, [is_call, has_sibling]) = (group, place);
    let only = items(value).take(is_call.into()).find(|_| items(value).nth(1).is_none());
    // The arguments in `print(go(0, 0))` are no row.
    let is_point = |it: Item| shape(it.value) == Shape::Cells && items(it.value).count() < 3;
    match (shape(value), only) {
        _ if key.is_in("moves") => emit(Piece::Moves(value, true)),
        _ if key.is_in(NO_BOARDS) || (!key.is_in(BOARDS) && is_offsets(key, value)) => Ok(()),
        (_, Some(string)) if string.kind == Kind::String => emit_lines(string.value, emit),
        (Shape::Groups, Some(inner)) if is_point(inner) => Ok(()),
        (Shape::Groups, Some(inner)) => read_outermost(inner, [false; 2], emit),
        (Shape::Cells, _) if !value.trim().has(|c| matches!(c, '\n' | '\r' | ';' | '{')) => {
            emit_lines(value, emit)
        }
        (Shape::Strings, _) if has_sibling => emit_lines(value, emit),
        (form, _) => read_board(group, form, emit),
    }
}

/// Reads a group whose place says that it holds boards, whatever its name.
pub fn read_board<'a>(item: Item<'a>, form: Shape, emit: Emit<'_, 'a>) -> Result {
    let key = if item.key.is_in(BOARDS) { item.key } else { item.key.take(0) };
    read(Item { key, ..item }, form, Scope { is_board: Some(true), ..Scope::default() }, emit)?;
    emit(Piece::Break(Scope::default()))
}

/// Passes on the lines of a string, whose line ends may be written `\n`.
pub fn emit_lines<'a>(string: Span<'a>, emit: Emit<'_, 'a>) -> Result {
    let mut lines = string.without_end("\\n").split("\\n");
    lines.try_for_each(|line| emit(Piece::Line(Line::new(line.without_end("\\r")))))
}

fn read<'a>(item: Item<'a>, form: Shape, mut scope: Scope<'a>, emit: Emit<'_, 'a>) -> Result {
    let (Item { key, kind, value }, is_named) = (item, item.key.is_in(BOARDS));
    let (is_text, is_flat) = (kind == Kind::String, scope.width.is_some());
    if is_text && let Some(value) = value.find("[[").and_then(|_| eat_group(&mut { value }).ok()) {
        return read(Item { key, kind: Kind::Group, value }, shape(value), scope, emit);
    } else if key.is_in(NO_BOARDS) || (is_text && !is_named && !value.contains("\\n")) {
        return Ok(());
    }
    scope.is_board = if key.is_empty() { scope.is_board } else { Some(is_named) };
    emit(Piece::Break(scope))?;
    let is_wide = |item: Item| Some(Line::new(item.value).width) == scope.width;
    let is_long = |item: Item| is_row(item.value, "");
    let has_rows = || !key.is_in("cells tiles") && items(value).all(is_wide);
    match form {
        _ if is_text => emit_lines(value, emit),
        Shape::Object => read_object(value, scope, emit),
        Shape::Groups => read_groups(value, scope, emit),
        Shape::Rows => read_strings(item, scope, emit),
        Shape::Strings if !is_flat || has_rows() => read_strings(item, scope, emit),
        Shape::Cells if value.contains("{") && !is_named && !is_flat => Ok(()),
        _ if !is_flat && items(value).take(3).all(is_long) => emit_lines(value, emit),
        _ => emit_cells(&wrapped_rows(value, scope), scope, emit),
    }
}

/// Reads an object's boards, which may have any key unless one says so, and then its moves.
fn read_object<'a>(inside: Span<'a>, mut scope: Scope<'a>, emit: Emit<'_, 'a>) -> Result {
    let (mut fields, mut moves) = (members(inside)?, None);
    for &Item { key, kind, value } in fields.iter().filter(|it| !it.value.is_in("null none")) {
        match key.text.to_ascii_lowercase().as_str() {
            "game" => scope.game = game_named(value).or(scope.game),
            "rules" => scope.rules = Some(value),
            "moves" if !value.is_number() => moves = Some(value),
            "columns" | "cols" if kind == Kind::Group => scope.order = Some(Order::Columns),
            "width" | "w" | "columns" | "cols" => scope.width = value.text.parse().ok(),
            "height" | "h" | "rows" if kind == Kind::Word => scope.height = value.text.parse().ok(),
            _ => {}
        }
    }
    let is_sure = fields.iter().any(|it| it.kind == Kind::Group && it.key.is_in("board rows"));
    fields.retain(|field| field.kind != Kind::Word && (!is_sure || field.key.is_in(BOARDS)));
    fields.into_iter().try_for_each(|field| read(field, shape(field.value), scope, emit))?;
    moves.map_or(Ok(()), |list| emit(Piece::Moves(list, true)))
}

/// A list of lists is one board if they are rows, and else holds several. Beside a board or a
/// call's other arguments, a list of cells is more likely a size or a move than a board.
fn read_groups<'a>(inside: Span<'a>, scope: Scope<'a>, emit: Emit<'_, 'a>) -> Result {
    let mut groups = members(inside)?;
    let is_variable = |it: &Item| it.kind == Kind::Word && Symbol::of_word(it.value) == Symbol::Bad;
    let has_variables = groups.iter().any(is_variable);
    // A cell among rows has lost its bracket. It stays, so that the table is refused.
    groups.retain(|item| item.kind != Kind::String || Symbol::of_word(item.value) != Symbol::Bad);
    let rows = Vec::from_iter(groups.iter().map(|group| group.value));
    let shapes = Vec::from_iter(rows.iter().map(|&row| shape(row)));
    let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
    let is_mixed = |(row, &shape): (&Span, _)| shape == Shape::Cells && row.has(is_quote);
    let has_boards = count(Shape::Rows) >= count(Shape::Strings).max(1)
        && !rows.iter().zip(&shapes).any(is_mixed)
        && rows.iter().any(|&row| items(row).nth(1).is_some());
    let is_table = !has_variables && !has_boards && shapes.iter().all(|&it| it > Shape::Groups);
    if is_table && (scope.width == Some(rows.len()) || !rows.iter().all(|&it| folds(it, scope))) {
        return emit_cells(&rows, scope, emit);
    }
    let mut groups = groups.into_iter().zip(shapes).filter(|it| it.0.kind == Kind::Group);
    groups.try_for_each(|(group, shape)| {
        let is_detail = !is_table && (has_variables || shape == Shape::Cells);
        let is_board = scope.is_board.map(|it| it && !is_detail);
        read(group, shape, Scope { is_board, ..scope }, emit)
    })
}

/// Whether a width folds a list, or its lines do. A formatter breaks a row into a few long lines.
fn folds(list: Span, scope: Scope) -> bool {
    let (length, rows) = (|row| items(row).count(), wrapped_rows(list, scope));
    let is_wrapped = rows.len() > 3 || (rows.len() > 1 && rows[0].text.len() < 60);
    let is_even = is_wrapped && rows.iter().all(|&row| length(row) == length(rows[0]));
    scope.width.map_or(is_even, |width| length(list) > width && length(list).is_multiple_of(width))
}

/// A flat list is one row, unless semicolons or its lines part it into several.
fn wrapped_rows<'a>(list: Span<'a>, scope: Scope) -> Vec<Span<'a>> {
    let has_cells = |line| items(line).nth(1).is_some();
    let parts = |end: &&str| list.contains(end) && list.trim().split(end).take(2).all(has_cells);
    let is_free = scope.width.is_none() && !list.contains("{");
    let end = [";", "\n", "\r"].into_iter().find(parts).filter(|_| is_free);
    let rows = |end| list.split(end).filter(|row| !row.trim().is_empty()).take(MAX_BOARDS);
    end.map_or_else(|| vec![list], |end| rows(end).collect())
}

/// Any token is a colour, unless it is so rare among digits or letters that it must be a typo.
/// Under a key that says nothing, such tokens must recur.
fn emit_cells<'a>(lists: &[Span<'a>], scope: Scope, emit: Emit<'_, 'a>) -> Result {
    let mut rows = Vec::from_iter(lists.iter().map(|&list| Line::of_list(list)));
    let bad = |rows: &[Line]| rows.iter().map(|row| row.bad).sum::<usize>();
    let symbols = rows.iter().filter(|row| row.good > 0).flat_map(Line::symbols);
    if symbols.filter_map(Symbol::ascii).take(bad(&rows)).count() < bad(&rows) {
        rows = Vec::from_iter(lists.iter().map(|&list| Line::cut(list, Style::Names)));
        if scope.is_board == Some(false) {
            let cells = Vec::from_iter(rows.iter().flat_map(Line::symbols).take(100));
            let repeats = (0..cells.len()).filter(|&at| cells[..at].contains(&cells[at])).count();
            rows.retain(|_| 3 * repeats >= cells.len());
        }
    }
    let has_cells = rows.iter().map(|row| row.good).sum::<usize>() >= bad(&rows).max(1);
    if has_cells { emit(Piece::Rows(rows)) } else { Ok(()) }
}

/// The strings of a list, unless a row has lost a quote and would be left out.
pub fn strings(list: Span<'_>) -> Result<impl Iterator<Item = Span<'_>> + Clone> {
    let of_kind = move |kind| items(list).filter(move |it| it.kind == kind).map(|it| it.value);
    let width = of_kind(Kind::String).next().map_or(0, |row| row.text.len());
    let is_row = |word: Span| word.text.len() == width || Line::new(word).look == Look::Row;
    match of_kind(Kind::Word).find(|&it| it.has(is_quote) || (it.text.len() > 2 && is_row(it))) {
        Some(word) => Err(Problem::OpenQuote.at(word.start)),
        None => Ok(of_kind(Kind::String)),
    }
}

/// Even or named rows are a board as they stand. Others may hold a header, titles or several boards.
fn read_strings<'a>(list: Item<'a>, scope: Scope<'a>, emit: Emit<'_, 'a>) -> Result {
    let mut strings = strings(list.value)?;
    let rows = Vec::from_iter(strings.clone().take(MAX_BOARDS).map(Line::new));
    let is_even = |row: &Line| row.bad == 0 && row.is_shaped_like(&rows[0]) && row.width > 0;
    let is_word = |row: &Line| row.look == Look::Word && row.is_lowercase();
    let is_plain = |row: &Line| row.size.is_none() && row.slots > 0 && !row.body.contains("\\n");
    let is_named = list.key.is_in(BOARDS) && rows.iter().all(is_plain);
    if is_named || (rows.iter().all(is_even) && !rows.iter().all(is_word)) {
        return emit(Piece::Rows(rows));
    }
    strings.try_for_each(|string| {
        emit_lines(string, emit)?;
        if string.without_end("\\n").contains("\\n") { emit(Piece::Break(scope)) } else { Ok(()) }
    })
}
