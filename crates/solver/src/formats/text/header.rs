//! Parts a run of rows into boards, each under any line that gives its size.

use super::Context;
use super::collect::Collector;
use super::grid::Grid;
use super::line::{Line, Size, Style};
use super::margins::without_margins;
use super::runs::List;
use super::symbol::Symbol;
use crate::formats::refusal::Fault;
use crate::formats::{Choice, GameKind, Guess, Header, Order, Problem, moves};

pub fn split<'a>(
    lines: &[Line<'a>],
    list: Option<List>,
    out: &mut Collector<'a>,
) -> Result<(), Fault> {
    let context = &{ out.context };
    let is_nested = list.is_some_and(|list| list.is_nested);
    let are_columns = is_nested && context.answers.order == Some(Order::Columns);
    let header = context.answers.header.or(are_columns.then_some(Header::No));
    let mut rest = lines;
    while let [first, rows @ ..] = rest {
        let taken = match (covered(rest), header) {
            (_, Some(Header::No)) | (None, Some(Header::Yes)) => rest.len(),
            (Some(rows), _) => rows + 1,
            (None, None) => before_next_header(rest),
        };
        let lines = rest.split_off(..taken).unwrap_or_default();
        let grid = match (header, first.size) {
            _ if lines.len() == 1 && !list.is_some_and(|list| list.is_board) => {
                out.aside(*first, false)?;
                continue;
            }
            (Some(Header::Yes), _) if lines.len() > 1 && covered(lines).is_none() => {
                Grid::new(context, rows, is_nested)
                    .map(|grid| Grid { start: first.start(), ..grid })
            }
            (Some(Header::No), _) => Grid::new(context, lines, is_nested),
            (_, Some(size)) if heads(lines) => under_header(context, size, lines, is_nested),
            (_, Some(size)) if covered(lines).is_some() => {
                under_row_or_header(context, size, lines)
            }
            _ => {
                without_margins(lines, is_nested, out)?;
                continue;
            }
        };
        out.board(grid?)?;
    }
    Ok(())
}

/// Whether the first line is a size that is written unlike the line after it.
pub fn heads(lines: &[Line]) -> bool {
    matches!(lines, [first, next, ..] if first.size.is_some() && !first.is_shaped_like(next))
}

/// Whether a header has promised more rows than follow it.
pub fn awaits_rows(lines: &[Line]) -> bool {
    let mut readings = lines[0].size.into_iter().flat_map(readings);
    (heads(lines) || lines[0].width != lines[1].width)
        && readings
            .find(|&(_, columns)| columns == lines[1].width)
            .is_some_and(|(rows, _)| lines.len() <= rows)
}

/// The rows and columns that a size may mean, the likelier first.
fn readings(Size { first, second, is_product }: Size) -> [(usize, usize); 2] {
    if is_product { [(second, first), (first, second)] } else { [(first, second), (second, first)] }
}

/// How a board differs from a size, if it does.
pub fn disagreement(size: Size, rows: usize, columns: usize, may_swap: bool) -> Option<Problem> {
    let [usual, swapped] = readings(size);
    let agrees =
        usual == (rows, columns) || ((may_swap || size.is_product) && swapped == (rows, columns));
    let is_near = |(said_rows, said_columns)| said_rows == rows || said_columns == columns;
    let (said_rows, said_columns) =
        if may_swap && !is_near(usual) && is_near(swapped) { swapped } else { usual };
    (!agrees).then_some(Problem::HeaderSize { said_rows, said_columns, rows, columns })
}

/// The number of rows after the first line, if it is a header that they bear out.
fn covered(all: &[Line]) -> Option<usize> {
    let (size, lines) = (all[0].size?, &all[1..]);
    // Only another header or an answer may follow at once.
    let ends_at = |&rows: &usize| {
        let is_answer = |next: &Line| {
            let is_number =
                next.style == Style::Packed && next.number().is_some_and(|it| it < 10_000);
            next.body.text == "-1" || (is_number && !next.is_shaped_like(&lines[rows - 1]))
        };
        let is_moves = |next: &Line| {
            (next.is_pair() && next.style != lines[rows - 1].style)
                || (lines[0].alphabet.has_numbers()
                    && moves::resembles(GameKind::Jump, next.body.text))
        };
        lines
            .get(rows)
            .is_none_or(|next| is_answer(next) || is_moves(next) || heads(&lines[rows..]))
    };
    let rows = readings(size).into_iter().find_map(|(rows, columns)| {
        let fits = rows > 0 && lines.get(rows - 1).is_some_and(|last| last.width == columns);
        let is_flat = rows.min(columns) > 1
            && lines.first().is_some_and(|it| Some(it.width) == rows.checked_mul(columns));
        if fits { Some(rows) } else { is_flat.then_some(1) }.filter(ends_at)
    })?;
    (heads(all) || rows == lines.len()).then_some(rows)
}

/// A header among rows must be unmistakable, or a short row would cut its board in two. So must
/// a column of moves.
fn before_next_header(lines: &[Line]) -> usize {
    let pairs = lines.iter().rposition(|line| !line.is_pair()).map_or(0, |last| last + 1);
    let starts_next = |&at: &usize| {
        let (before, rest) = (&lines[at - 1], &lines[at..]);
        let stands_out = heads(rest) && !rest[0].is_shaped_like(before);
        let follows_count = at == 1 && before.number().is_some();
        let is_restyled = before.style != rest[0].style;
        (stands_out && (follows_count || is_restyled) && covered(rest).is_some())
            || (at == pairs
                && at > 1
                && is_restyled
                && before.width > 2
                && matches!(rest[0].style, Style::Fields(_)))
    };
    (1..lines.len()).find(starts_next).unwrap_or(lines.len())
}

/// The first line is written just like the rows, and happens to give their size.
fn under_row_or_header(context: &Context, size: Size, lines: &[Line]) -> Result<Grid, Fault> {
    let (first, rows) = (&lines[0], &lines[1..]);
    let symbols = rows.iter().flat_map(Line::cells).map(|token| token.symbol);
    let could_be_row = || match symbols.filter(|it| matches!(it, Symbol::Number(_))).max() {
        Some(Symbol::Number(largest)) => {
            first.slots - first.width == rows[0].slots - rows[0].width
                && first.cells().all(|it| it.symbol <= Symbol::Number(largest + 1))
        }
        _ => false,
    };
    let is_header = match context.answers.header {
        None if context.answers.expects_jump() => {
            (size.first, size.second, first.width) == (rows.len(), rows[0].width, 2)
        }
        None => rows.len() > 1 && !could_be_row(),
        Some(_) => true,
    };
    let mut grid =
        if is_header { headed(context, size, lines) } else { Grid::new(context, lines, false) }?;
    grid.guesses.extend(doubt(context, first, is_header));
    Ok(grid)
}

pub fn doubt(context: &Context, line: &Line, is_header: bool) -> Option<Guess> {
    let choices = [Header::Yes, Header::No].map(Choice::Header);
    context.answers.header.is_none().then(|| context.doubt(line.start(), is_header, choices))
}

/// A first line such as "1 33" that is not the size may be a row with an empty cell or a slip.
fn under_header(
    context: &Context,
    size: Size,
    lines: &[Line],
    is_nested: bool,
) -> Result<Grid, Fault> {
    let (first, rows) = (&lines[0], &lines[1..]);
    let is_styled_alike = first.style == rows[0].style;
    let fault = match headed(context, size, lines) {
        Ok(mut grid) => {
            let could_be_slip = is_styled_alike && first.width.abs_diff(rows[0].width) == 1;
            grid.guesses.extend(doubt(context, first, true).filter(|_| could_be_slip || is_nested));
            return Ok(grid);
        }
        Err(fault) => fault,
    };
    let as_row = Grid::new(context, lines, is_nested);
    let is_row = match &as_row {
        Ok(_) => {
            let is_padded = first.span.text.len() == rows[0].span.text.len()
                && first.span.text != first.body.text;
            is_padded
                || (size.first != rows.len()
                    && rows.iter().any(|row| !row.is_shaped_like(&rows[0])))
                || context.answers.order == Some(Order::Columns)
        }
        Err(other) => {
            let is_near = [size.first, size.second]
                .iter()
                .any(|side| [rows.len(), rows[0].width].contains(side));
            let is_stray =
                other.problem == Problem::StraySpace && first.body.text.len() <= rows[0].width + 2;
            is_nested || (!is_near && (is_stray || is_styled_alike))
        }
    };
    if is_row {
        as_row
    } else {
        Err(fault.offering(as_row.ok().map(|_| Choice::Header(Header::No))))
    }
}

fn headed(context: &Context, size: Size, lines: &[Line]) -> Result<Grid, Fault> {
    let [(rows, columns), _] = readings(size);
    let mut grid = Grid::expecting(context, &lines[1..], false, Some(columns))?;
    if grid.height() == 1 && columns > 1 && Some(grid.width) == rows.checked_mul(columns) {
        grid.width = columns;
    }
    let grid = Grid { start: lines[0].start(), header: Some(size), may_be_moves: None, ..grid };
    disagreement(size, grid.height(), grid.width, true)
        .map_or(Ok(()), |it| Err(it.at(grid.start)))?;
    Ok(grid)
}
