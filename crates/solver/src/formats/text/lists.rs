//! Finds the lists of rows in a literal, and the fields beside them.

use super::collect::{FIELDS, Fields};
use super::line::{Line, Style};
use super::literal::{Item, Kind, eat_group, is_opener, items};
use super::paragraph::Paragraphs;
use super::runs::List;
use super::symbol::Symbol;
use crate::formats::refusal::Fault;
use crate::formats::source::Span;

/// Keys whose values are surely a board.
pub const BOARDS: [&str; 11] = [
    "board", "boards", "grid", "rows", "columns", "cols", "input", "text", "puzzle", "cells",
    "tiles",
];

/// Keys whose values look like rows but are not.
const NOT_BOARDS: [&str; 14] = [
    "moves",
    "solution",
    "path",
    "cycle",
    "size",
    "shape",
    "palette",
    "colours",
    "colors",
    "assumptions",
    "notices",
    "output",
    "testOut",
    "expected",
];

/// What a group holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Object,
    Groups,
    /// Strings that are each a row, and how many.
    Rows(usize),
    /// Strings that are each a cell.
    QuotedCells,
    /// Objects that are each a cell.
    ObjectCells,
    Cells,
}

fn shape(inside: Span) -> Shape {
    if !inside.has(|c| is_opener(c) || !c.is_ascii() || matches!(c, '"' | '\'' | ':' | '=')) {
        return Shape::Cells;
    }
    let (mut strings, mut rows, mut numbers, mut objects) = (0, 0, 0, 0);
    for item in items(inside) {
        match item.kind {
            _ if item.key.is_some() => return Shape::Object,
            Kind::Group if item.cell().is_none() || is_board_object(item) => return Shape::Groups,
            Kind::Group => objects += 1,
            Kind::Word => numbers += usize::from(item.value.has(|c| c.is_ascii_digit())),
            Kind::String => {
                strings += 1;
                rows += usize::from(is_row(item.value));
            }
        }
    }
    match () {
        _ if objects > 0 => Shape::ObjectCells,
        _ if numbers > 0 || strings == 0 => Shape::Cells,
        _ if 2 * rows >= strings => Shape::Rows(strings),
        _ => Shape::QuotedCells,
    }
}

fn is_board_object(object: Item) -> bool {
    items(object.value).any(|field| field.has_key(&BOARDS))
}

fn is_row(string: Span) -> bool {
    matches!(Symbol::of_word(string), Symbol::Bad | Symbol::Number(21..))
}

/// Whether a line is code that holds rows in strings, as `"112", "213"` and `row = "112";` are.
pub fn has_quoted_rows(line: Span) -> bool {
    match shape(line) {
        Shape::Rows(_) => true,
        Shape::QuotedCells => items(line).count() == 1 && line.count(|c| ",;\t".contains(c)) < 2,
        _ => false,
    }
}

/// Passes on each string of a text as a line.
pub fn read_strings<'a>(text: Span<'a>, out: &mut Paragraphs<'a>) -> Result<(), Fault> {
    items(text).filter(|item| item.kind == Kind::String).try_for_each(|string| {
        out.push_escaped(string.value)?;
        // A string of several rows is a board of its own.
        let has_rows = string.value.text.trim_end_matches("\\n").contains("\\n");
        if has_rows && out.is_in_list() { out.end().map(drop) } else { Ok(()) }
    })
}

/// Reads a group that stands in the text by itself. It may be one row among others if it
/// `is_call`, as in `rows.add("112")`, or if it `has_sibling` lists, as when rows are printed.
pub fn read_outermost<'a>(
    group: Item<'a>,
    is_call: bool,
    has_sibling: bool,
    out: &mut Paragraphs<'a>,
) -> Result<(), Fault> {
    match shape(group.value) {
        _ if group.has_key(&["moves"]) => {
            out.end()?.field(group.key.unwrap_or(group.value), group.value)
        }
        _ if group.has_key(&NOT_BOARDS) => Ok(()),
        Shape::Cells => read_cells(group.value, out),
        Shape::QuotedCells if has_sibling => out.push(Line::new(group.value)),
        Shape::QuotedCells | Shape::Rows(_) if is_call && items(group.value).count() == 1 => {
            read_strings(group.value, out)
        }
        _ => read(Item { key: group.key.filter(|key| key.is_any(&BOARDS)), ..group }, true, out),
    }
}

/// Reads any value. If it `is_board` by its place or its key, even a single row counts.
fn read<'a>(item: Item<'a>, is_board: bool, out: &mut Paragraphs<'a>) -> Result<(), Fault> {
    let is_board = item.key.map_or(is_board, |key| key.is_any(&BOARDS));
    let list = List { is_board, is_named: item.has_key(&BOARDS), is_nested: false };
    let inside = item.value;
    match item.kind {
        _ if item.has_key(&NOT_BOARDS) => Ok(()),
        Kind::Word => Ok(()),
        Kind::String if inside.text.starts_with("[[") => match eat_group(&mut { inside }) {
            Ok(value) => read(Item { kind: Kind::Group, value, ..item }, is_board, out),
            Err(_) => Ok(()),
        },
        Kind::String if list.is_named || inside.contains("\\n") => {
            let list = List { is_named: false, ..list };
            out.list(list, &mut |out| out.push_escaped(inside))
        }
        Kind::String => Ok(()),
        Kind::Group => match shape(inside) {
            Shape::Object => read_object(inside, is_board, out),
            Shape::Groups => read_groups(inside, list, out),
            Shape::Rows(_) | Shape::QuotedCells => {
                out.list(list, &mut |out| read_strings(inside, out))
            }
            Shape::Cells => out.list(list, &mut |out| read_cells(inside, out)),
            Shape::ObjectCells if list.is_named => {
                out.list(list, &mut |out| out.push(Line::in_style(inside, Style::Objects)))
            }
            Shape::ObjectCells => Ok(()),
        },
    }
}

fn read_object<'a>(
    inside: Span<'a>,
    is_board: bool,
    out: &mut Paragraphs<'a>,
) -> Result<(), Fault> {
    let mut fields = Fields::default();
    for item in
        items(inside).filter(|it| it.has_key(&FIELDS) && !it.value.is_any(&["null", "none"]))
    {
        fields.set(item.key.unwrap_or(item.value), item.value);
    }
    let outer = out.end()?.enter(fields);
    items(inside).try_for_each(|item| read(item, is_board, out))?;
    out.end()?.leave(outer)
}

/// A list of lists is one board if they are rows, and else holds several.
fn read_groups<'a>(inside: Span<'a>, list: List, out: &mut Paragraphs<'a>) -> Result<(), Fault> {
    let groups = || items(inside).filter(|item| item.kind == Kind::Group);
    let holds_boards =
        |it: Item| matches!(shape(it.value), Shape::Object | Shape::Groups | Shape::Rows(2..));
    if groups().any(holds_boards) {
        // Beside a board, a list of cells is more likely its size than a board of one row.
        let is_board = |group: Item| list.is_board && shape(group.value) != Shape::Cells;
        return groups().try_for_each(|group| read(group, is_board(group), out));
    }
    out.list(List { is_nested: true, ..list }, &mut |out| {
        groups().try_for_each(|row| match shape(row.value) {
            Shape::Rows(_) => read_strings(row.value, out),
            Shape::ObjectCells => out.push(Line::in_style(row.value, Style::Objects)),
            _ => out.push(Line::new(row.value.trim())),
        })
    })
}

/// A flat list is one row, unless semicolons or its lines part it into several.
fn read_cells<'a>(inside: Span<'a>, out: &mut Paragraphs<'a>) -> Result<(), Fault> {
    let is_row = |line: Span| line.words().nth(1).is_some() || line.count(|c| c == ',') > 1;
    let mut push = |row: Span<'a>| {
        if row.trim().is_empty() { Ok(()) } else { out.push(Line::new(row.trim())) }
    };
    if inside.contains(";") {
        inside.split(";").try_for_each(push)
    } else if inside.trim().lines().take(2).all(is_row) {
        inside.lines().try_for_each(push)
    } else {
        push(inside)
    }
}
