//! Lines that give a board's size: `3 5`, `4 6 5` or `6x4`.

use super::line::{Line, Style};
use super::symbol::{Symbol, is_quote, is_space};
use crate::formats::source::count;
use crate::formats::{Assumption, Choice, Header};

/// Two sides, in either order, as a header gives them.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub first: usize,
    pub second: usize,
    /// Whether it was written with `x`, and so most likely as width by height.
    pub is_product: bool,
}

impl Size {
    /// The size that a line gives. A third number, the colours, may follow.
    #[inline(never)]
    pub fn of(line: &Line) -> Option<Self> {
        let is_gap = |c| is_space(c) || is_quote(c) || matches!(c, ',' | ';');
        let mut text = line.body.trim_by(is_gap);
        let first = text.eat_number()?;
        text.eat_while(is_gap);
        let is_product = text.eat("x") || text.eat("×");
        text.eat_while(is_gap);
        let second = text.eat_number()?;
        text.eat_while(is_gap);
        text.eat_number();
        let is_size = text.text.is_empty() && (is_product || line.style != Style::Packed);
        is_size.then_some(Self { first, second, is_product })
    }

    /// The rows and columns that it may mean, the likelier first.
    pub fn readings(self) -> [(usize, usize); 2] {
        let (usual, swapped) = ((self.first, self.second), (self.second, self.first));
        if self.is_product { [swapped, usual] } else { [usual, swapped] }
    }

    /// How many of the lines after it are its board, if they bear it out.
    pub fn covers(self, lines: &[Line]) -> Option<usize> {
        // Only another header or an answer may follow at once.
        let ends_at = |rows: usize| {
            let is_answer = |next: &Line| {
                let is_number =
                    next.style == Style::Packed && next.number().is_some_and(|it| it < 10_000);
                next.body.text == "-1" || (is_number && !next.is_shaped_like(&lines[rows - 1]))
            };
            lines.get(rows).is_none_or(|next| is_answer(next) || Self::heads(&lines[rows..]))
        };
        self.readings().into_iter().find_map(|(rows, columns)| {
            let fits = rows > 0 && lines.get(rows - 1).is_some_and(|last| last.width == columns);
            let is_flat = rows.min(columns) > 1
                && lines.first().is_some_and(|it| Some(it.width) == rows.checked_mul(columns));
            let taken = if fits { Some(rows) } else { is_flat.then_some(1) };
            taken.filter(|&rows| ends_at(rows))
        })
    }

    /// Whether the first line is a size that is written unlike the line after it.
    #[inline(never)]
    pub fn heads(lines: &[Line]) -> bool {
        matches!(lines, [first, next, ..] if Self::of(first).is_some() && !first.is_shaped_like(next))
    }

    /// In words, how a board differs from this size; `None` if it does not.
    pub fn disagreement(self, rows: usize, columns: usize, may_swap: bool) -> Option<String> {
        let [usual, swapped] = self.readings();
        if usual == (rows, columns) || ((may_swap || self.is_product) && swapped == (rows, columns))
        {
            return None;
        }
        let is_swapped = may_swap
            && usual.0 != rows
            && usual.1 != columns
            && (swapped.0 == rows || swapped.1 == columns);
        let (said_rows, said_columns) = if is_swapped { swapped } else { usual };
        let size =
            |rows, columns| format!("{} of {}", count(rows, "row"), count(columns, "column"));
        Some(format!(
            "the header says {}, but the board has {}",
            size(said_rows, said_columns),
            size(rows, columns)
        ))
    }
}

/// Whether a size that is written just like the rows after it could be one of them.
pub fn could_be_row(size: &Line, rows: &[Line]) -> bool {
    let largest = rows.iter().flat_map(Line::symbols).filter_map(|symbol| match symbol {
        Symbol::Number(number) => Some(number),
        _ => None,
    });
    let Some(largest) = largest.max() else { return false };
    size.padding == rows[0].padding
        && size.symbols().all(|symbol| symbol <= Symbol::Number(largest + 1))
}

/// The doubt whether a first line is a header.
pub fn header_assumption(is_header: bool) -> Assumption {
    let (yes, no) = (Choice::Header(Header::Yes), Choice::Header(Header::No));
    if is_header { Assumption::between(yes, no, true) } else { Assumption::between(no, yes, true) }
}
