//! Parts a run of row-like lines into boards, each under its header.

use super::context::{Context, Fault};
use super::found::{Found, plain};
use super::grid::Grid;
use super::header::{Size, could_be_row, header_assumption};
use super::line::Line;
use super::margins::without_margins;
use crate::formats::{Choice, Header, Order};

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
        return vec![lone_size(context, size, lines)];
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

/// "1 2" may be a tiny board, but "15 15" is a header whose board was not copied.
fn lone_size(context: Context, size: Size, lines: &[Line]) -> Found {
    let mut found = plain(context, lines);
    let is_judges = context.expects_jump() && lines[0].width == 2;
    if is_judges || size.is_product || size.first.max(size.second) > 9 {
        let fault =
            Fault::new(found.start, "this looks like a header, but no rows follow it".into());
        found.grid = Err(Fault { other: Some(Choice::Header(Header::No)), ..fault });
    }
    found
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
