//! Boards written on one line, as `112/213` and `2 3 112 213` are.

use super::header::Size;
use super::line::Line;
use super::look::{self, Look};
use super::symbol::Symbol;
use crate::formats::source::Span;
use crate::jump::MAX_SIDE;

/// The rows of the tallest board, and the two numbers of its header.
const MOST_PARTS: usize = MAX_SIDE + 2;

/// The rows, and any header, of a line that is no row but a whole board.
pub fn unfold<'a>(line: &Line<'a>) -> Option<Vec<Line<'a>>> {
    let is_cell = |symbol| !matches!(symbol, Symbol::Bad | Symbol::Number(21..));
    if line.symbols().all(is_cell) {
        return None;
    }
    let text = line.body;
    let separator = ["/", "|", ";", ",", " "].into_iter().find(|mark| text.contains(mark))?;
    let parts = text.split(separator).filter(|part| !part.text.trim().is_empty());
    let mut parts: Vec<Span> = parts.take(MOST_PARTS + 1).collect();
    if parts.len() > MOST_PARTS {
        return None;
    }
    // Where spaces part the rows, they also part the two numbers of a header.
    if let [first, second, rows @ ..] = &parts[..] {
        let header = text.take(second.end() - text.start).skip(first.start - text.start);
        let size = Size::of(&Line::new(header));
        if size.is_some_and(|size| size.first == rows.len() || size.second == rows.len()) {
            parts.splice(..2, [header]);
        }
    }
    let lines: Vec<_> = parts.into_iter().map(Line::new).collect();
    let rows = &lines[usize::from(Size::heads(&lines))..];
    let is_even = rows.iter().all(|row| row.is_shaped_like(&rows[0]) && row.width > 1);
    let is_board =
        lines.len() > 1 && lines.iter().all(|line| line.width > 0 && look::of(line) == Look::Row);
    (is_board && (is_even || separator == "/")).then_some(lines)
}
