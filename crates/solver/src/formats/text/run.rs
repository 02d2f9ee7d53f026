//! Parts a run of row-like lines into boards, each with its header and without its margins.

use super::grid::Grid;
use super::header::{Size, could_be_row};
use super::line::{Line, Style};
use super::symbol::{HOLE, Symbol, alphabet};
use super::{Context, ruler};
use crate::formats::{Assumption, Choice, Header, Order, ReadError};

/// Something that may be a board. A fault counts only if it turns out to be one.
pub struct Found {
    pub start: usize,
    pub grid: Result<Grid, Fault>,
    /// Whether it gives way to any real board, as a lone line or an answer does.
    pub is_aside: bool,
    /// Whether it is worth a notice if it does give way.
    pub is_notable: bool,
}

impl Found {
    pub fn width(&self) -> Option<usize> {
        self.grid.as_ref().ok().map(|grid| grid.width)
    }
}

/// A refusal whose line and column are not worked out yet.
pub struct Fault {
    pub offset: usize,
    pub cause: String,
    pub other: Option<Choice>,
}

impl Fault {
    pub fn new(offset: usize, cause: String) -> Self {
        Self { offset, cause, other: None }
    }

    pub fn place(self, context: Context) -> ReadError {
        let error = context.source.error(self.offset, self.cause);
        self.other.into_iter().fold(error, ReadError::offering)
    }
}

pub fn boards(context: Context, lines: Vec<Line>) -> Vec<Found> {
    match (context.options.header, &lines[..]) {
        (Some(Header::No), _) => return vec![plain(context, &lines)],
        (Some(Header::Yes), [first, rows @ ..])
            if !rows.is_empty() && covered(&lines).is_none() =>
        {
            return vec![Found { start: first.start(), is_aside: false, ..plain(context, rows) }];
        }
        _ => {}
    }
    let mut found = Vec::new();
    let mut rest = &lines[..];
    while !rest.is_empty() {
        let taken = covered(rest).map_or_else(|| before_next_header(rest), |rows| rows + 1);
        found.extend(one_board(context, &rest[..taken]));
        rest = &rest[taken..];
    }
    found
}

/// The number of rows after the first line, if it is a header that they bear out.
#[inline(never)]
fn covered(lines: &[Line]) -> Option<usize> {
    let rows = Size::of(&lines[0])?.covers(&lines[1..])?;
    (Size::heads(lines) || rows + 1 == lines.len()).then_some(rows)
}

/// A header among rows must be unmistakable, or a short row would cut its board in two.
fn before_next_header(lines: &[Line]) -> usize {
    let is_header = |&at: &usize| {
        let (before, rest) = (&lines[at - 1], &lines[at..]);
        let stands_out = Size::heads(rest) && !rest[0].is_shaped_like(before);
        let follows_count = at == 1 && before.number().is_some();
        stands_out && (follows_count || before.style != rest[0].style) && covered(rest).is_some()
    };
    (1..lines.len()).find(is_header).unwrap_or(lines.len())
}

fn one_board(context: Context, lines: &[Line]) -> Vec<Found> {
    let (first, rows) = (&lines[0], &lines[1..]);
    let Some(size) = Size::of(first) else { return without_margins(context, lines) };
    if rows.is_empty() {
        let mut found = plain(context, lines);
        if size.is_product
            || size.first.max(size.second) > 9
            || (context.expects_jump() && first.width == 2)
        {
            let cause = "this looks like a header, but no rows follow it".into();
            found.grid = Err(Fault {
                other: Some(Choice::Header(Header::No)),
                ..Fault::new(first.start(), cause)
            });
        }
        return vec![found];
    }
    if Size::heads(lines) {
        return vec![under_header(context, size, lines)];
    }
    if covered(lines).is_none() {
        return without_margins(context, lines);
    }
    // The first line is written just like the rows, and happens to give their size.
    let is_header = match context.options.header {
        None if context.expects_jump() => {
            (size.first, size.second, first.width) == (rows.len(), rows[0].width, 2)
        }
        None => rows.len() > 1 && !could_be_row(first, rows),
        Some(_) => true,
    };
    let found = if is_header { headed(context, first, size, rows) } else { plain(context, lines) };
    vec![doubting(context, found, is_header)]
}

fn doubting(context: Context, mut found: Found, is_header: bool) -> Found {
    if let (Ok(grid), None) = (&mut found.grid, context.options.header) {
        grid.assumptions.push(header_assumption(is_header));
    }
    found
}

/// A first line such as "1 33" that is not the size may be a row with an empty cell, or a column.
fn under_header(context: Context, size: Size, lines: &[Line]) -> Found {
    let (first, rows) = (&lines[0], &lines[1..]);
    let mut found = headed(context, first, size, rows);
    let Err(fault) = &mut found.grid else {
        let could_be_slip =
            first.style == rows[0].style && first.width.abs_diff(rows[0].width) == 1;
        return if could_be_slip { doubting(context, found, true) } else { found };
    };
    let as_row = plain(context, lines);
    if as_row.grid.is_err() {
        let is_likely =
            first.style != rows[0].style || [size.first, size.second].contains(&rows.len());
        return if is_likely || fault.offset == first.start() { found } else { as_row };
    }
    fault.other = Some(Choice::Header(Header::No));
    let is_uneven = rows.iter().any(|row| !row.is_shaped_like(&rows[0]));
    let is_padded =
        first.span.text.len() == rows[0].span.text.len() && first.span.text != first.body.text;
    if is_uneven || is_padded || context.options.order == Some(Order::Columns) {
        as_row
    } else {
        found
    }
}

pub fn header_assumption(is_header: bool) -> Assumption {
    let (yes, no) = (Choice::Header(Header::Yes), Choice::Header(Header::No));
    if is_header { Assumption::between(yes, no, true) } else { Assumption::between(no, yes, true) }
}

#[inline(never)]
fn headed(context: Context, header: &Line, size: Size, rows: &[Line]) -> Found {
    let start = header.start();
    let grid = Grid::new(context, rows).and_then(|mut grid| {
        let [(rows, columns), _] = size.readings();
        if grid.height() == 1 && columns > 1 && Some(grid.width) == rows.checked_mul(columns) {
            grid.width = columns;
        }
        grid.header = Some((start, size));
        size.disagreement(grid.height(), grid.width, true)
            .map_or(Ok(grid), |cause| Err(Fault::new(start, cause)))
    });
    Found { start, grid, is_aside: false, is_notable: true }
}

#[inline(never)]
fn plain(context: Context, lines: &[Line]) -> Found {
    let is_small_number =
        |line: &Line| line.body.text == "-1" || (line.width < 5 && line.number().is_some());
    Found {
        start: lines[0].start(),
        grid: Grid::new(context, lines),
        is_aside: lines.len() == 1,
        is_notable: !lines.iter().all(is_small_number),
    }
}

/// Sets apart a count or a title on the first line, an answer on the last, and any rulers.
fn without_margins(context: Context, mut lines: &[Line]) -> Vec<Found> {
    let aside = |line: &Line, is_notable| Found {
        is_notable,
        ..plain(context, std::slice::from_ref(line))
    };
    let whole = plain(context, lines);
    let has_gaps = whole.grid.as_ref().is_ok_and(|grid| grid.has_gaps);
    if has_gaps && ruler::without_rulers(context, lines).is_none() {
        return vec![whole];
    }
    let (mut before, mut after) = (None, None);
    if let [rows @ .., last] = lines
        && is_footer(context, last, rows)
    {
        (after, lines) = (Some(aside(last, last.body.text != "-1")), rows);
    }
    if let [first, rows @ ..] = lines
        && is_title(first, rows)
    {
        let is_side = first.number().is_some_and(|it| it == rows.len() || it == rows[0].width);
        (before, lines) = (Some(aside(first, !is_side)), rows);
    }
    let mut board = if before.is_none() && after.is_none() { whole } else { plain(context, lines) };
    if let Some(grid) = ruler::without_rulers(context, lines) {
        board.grid = grid;
    }
    board.is_aside &= before.is_none() && after.is_none();
    before.into_iter().chain([board]).chain(after).collect()
}

/// Whether a line has letters where the rows have none, or is packed where they have separators.
fn is_foreign(line: &Line, rows: &[Line]) -> bool {
    let is_letter = |symbol: Symbol| symbol.is_letter() && symbol != HOLE;
    let known = alphabet(rows.iter().flat_map(|row| &row.tokens));
    let has_digits = known.iter().any(|it| matches!(it, Symbol::Number(_)));
    let is_strange = |symbol: Symbol| match symbol {
        Symbol::Number(_) => !has_digits && !known.contains(&HOLE),
        Symbol::Glyph(_) => !known.iter().any(|it| matches!(it, Symbol::Glyph(_))),
        _ => is_letter(symbol) && !known.iter().any(|&it| is_letter(it)),
    };
    let strange = line.symbols().filter(|&symbol| is_strange(symbol)).count();
    if line.width == rows[0].width {
        strange == line.width && rows.len() > 1 && line.width > 1
    } else {
        strange * 3 >= line.width
    }
}

fn is_title(line: &Line, rows: &[Line]) -> bool {
    let Some(row) = rows.last() else { return false };
    let is_count = line.width < row.width
        && line.number().is_some_and(|number| {
            let is_square = number == rows.len() && number == row.width;
            is_square
                || (row.style != Style::Packed && line.style == Style::Packed)
                || (rows.len() > 1 && line.width * 4 <= row.width)
        });
    is_count || is_foreign(line, rows)
}

fn is_footer(context: Context, line: &Line, rows: &[Line]) -> bool {
    let Some(row) = rows.last() else { return false };
    let could_be_jump =
        || context.expects_jump() || rows.iter().any(|row| row.symbols().any(|it| it == HOLE));
    let is_answer = line.number().is_some()
        && line.style == Style::Packed
        && line.width != row.width
        && ((row.style != Style::Packed && rows.len() > 1 && line.width < 6)
            || (line.width * 3 <= row.width && could_be_jump()));
    line.body.text == "-1" || is_answer || (line.width != row.width && is_foreign(line, rows))
}
