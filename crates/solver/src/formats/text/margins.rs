//! What stands at a board's edges without being part of it: counts, titles, answers and rulers.

use super::collect::Collector;
use super::grid::Grid;
use super::line::{Line, Look, Style};
use super::symbol::{Alphabet, HOLE, Symbol};
use super::{Context, header};
use crate::formats::Notice;
use crate::formats::refusal::Fault;
use crate::formats::source::Span;
use crate::jump::MAX_SIDE;

/// Passes on some rows as a board, and any lines at its edges as asides.
pub fn without_margins<'a>(
    mut lines: &[Line<'a>],
    is_nested: bool,
    out: &mut Collector<'a>,
) -> Result<(), Fault> {
    let context = &{ out.context };
    let is_uneven = lines.iter().any(|line| !line.is_shaped_like(&lines[0]));
    let spaced = is_uneven.then(|| Grid::new(context, lines, is_nested).ok()).flatten();
    if let Some(grid) = spaced.filter(|_| inside_rulers(context, lines).is_none()) {
        return out.board(grid);
    }
    let mut footer = None;
    if let [rows @ .., last] = lines
        && !is_nested
        && is_footer(context, last, rows)
    {
        (footer, lines) = (Some(*last), rows);
    }
    if let [first, rows @ ..] = lines
        && is_title(first, rows, is_nested)
    {
        if !first.number().is_some_and(|it| it == rows.len() || it == rows[0].width) {
            out.skip(first.start());
        }
        lines = rows;
    }
    let (first, inner) = (&lines[0], inside_rulers(context, lines));
    let mut grid = Grid::new(context, inner.as_deref().unwrap_or(lines), is_nested)?;
    let may_be_ruler =
        lines.len() > 1 && first.style != Style::Packed && first.width > 3 && is_ruler(first);
    if inner.is_some() || (may_be_ruler && !context.answers.expects_jump()) {
        grid.notices.extend(inner.as_ref().map(|_| Notice::Rulers));
        grid.guesses.extend(header::doubt(context, first, inner.is_some()));
    }
    out.board(Grid { start: first.start(), ..grid })?;
    footer.map_or(Ok(()), |line| out.aside(line, line.body.text != "-1"))
}

/// Whether a line has letters where the rows have none, or digits or emoji likewise.
pub fn is_foreign(line: &Line, rows: &[Line]) -> bool {
    let known = Alphabet::of(rows.iter().take(MAX_SIDE).map(|row| row.alphabet));
    if line.alphabet.is_within(known) {
        return false;
    }
    let is_strange = |symbol: Symbol| match symbol {
        Symbol::Number(_) => !known.has_numbers() && !known.has(HOLE),
        Symbol::Glyph(_) => !known.has(symbol),
        _ => symbol.is_letter() && symbol != HOLE && !known.has_colour_letters(),
    };
    let strange = line.cells().filter(|token| is_strange(token.symbol)).count();
    if line.width == rows[0].width {
        strange == line.width && rows.len() > 1 && line.width > 1
    } else {
        strange > 0 && strange * 3 >= line.width
    }
}

fn is_title(line: &Line, rows: &[Line], is_nested: bool) -> bool {
    let Some(row) = rows.last().filter(|row| !is_nested || row.width == line.width) else {
        return false;
    };
    let is_count = line.width < row.width
        && line.number().is_some_and(|number| {
            (number == rows.len() && number == row.width)
                || (row.style != Style::Packed && line.style == Style::Packed)
                || (rows.len() > 1 && line.width * 4 <= row.width)
        });
    is_count || is_foreign(line, rows)
}

fn is_footer(context: &Context, line: &Line, rows: &[Line]) -> bool {
    let Some(row) = rows.last().filter(|row| row.width != line.width || line.body.text == "-1")
    else {
        return false;
    };
    let could_be_jump =
        || context.answers.expects_jump() || rows.iter().any(|row| row.alphabet.has(HOLE));
    let is_answer = line.number().is_some()
        && line.style == Style::Packed
        && ((row.style != Style::Packed && rows.len() > 1 && line.width < 6)
            || (line.width * 3 <= row.width && could_be_jump()));
    line.body.text == "-1" || is_answer || is_foreign(line, rows)
}

/// The rows without the numbers that spreadsheets, data frames and debug prints put around them.
fn inside_rulers<'a>(context: &Context, lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let [first, .., last] = lines else { return None };
    // A count that runs well past the number of colours is no row. Jumps may count to 9 by design.
    let outnumbers = |count: usize, rows: &[Line]| {
        let colours = Alphabet::of(rows.iter().map(|row| row.alphabet)).len();
        count > 5 && colours + 2 <= count && (count > 9 || !context.answers.expects_jump())
    };
    let under = |ruler: &Line, rows: &[Line<'a>]| {
        let marks = is_ruler(ruler).then_some(ruler.good)?;
        let is_beside_numbers = !ruler.is_numbered && rows.iter().all(|row| row.is_numbered);
        let is_too_varied =
            ruler.style != Style::Packed && rows.len() > 2 && outnumbers(marks, rows);
        let inner = unnumbered(rows).filter(|inner| inner[0].width == marks);
        inner.or_else(|| (is_beside_numbers || is_too_varied).then(|| rows.to_vec()))
    };
    let has_margin = |rows: &Vec<Line>| {
        rows[0].width > 2
            && (rows.iter().all(|row| row.style == Style::Packed) || outnumbers(lines.len(), rows))
    };
    under(first, &lines[1..])
        .or_else(|| under(last, &lines[..lines.len() - 1]))
        .or_else(|| unnumbered(lines).filter(has_margin))
}

/// Whether a line counts up from 0, 1 or A. A packed ruler gives only the last digits.
fn is_ruler(line: &Line) -> bool {
    let wrap = if line.style == Style::Packed { 10 } else { usize::MAX };
    let marks = || line.cells().map(|token| token.symbol).filter(|&it| it != Symbol::Blank);
    let from =
        |first: usize| marks().zip(first..).all(|(it, at)| it == Symbol::Number((at % wrap) as u8));
    let spells = || {
        marks()
            .zip(0..)
            .all(|(it, at): (_, usize)| it == Symbol::Letter(b'A'.wrapping_add(at as u8)))
    };
    line.good > 1 && line.alphabet.len() >= line.good.min(10) && (from(0) || from(1) || spells())
}

/// The lines without their first numbers, if those count up from or down to 0 or 1.
fn unnumbered<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let split = |line: &Line<'a>| {
        let mut rest = Some(line.body).filter(|_| line.style != Style::Packed)?;
        rest.eat_while(|c| c.is_whitespace() || c == '|');
        let number = rest.eat_number()?;
        rest.eat_while(|c| c == ' ');
        let _ = [",", ";", "|", "\t"].iter().any(|separator| rest.eat(separator));
        Some((number, rest))
    };
    let numbers = || lines.iter().map(|line| split(line).map(|(number, _)| number));
    let count = |first| (first..first + lines.len()).map(Some);
    (0..2)
        .any(|first| numbers().eq(count(first)) || numbers().rev().eq(count(first)))
        .then_some(())?;
    let rows: Vec<_> = lines.iter().filter_map(split).map(|(_, rest)| Line::new(rest)).collect();
    (rows.len() > 1 && rows.iter().all(|row| row.width > 0)).then_some(rows)
}

/// The rows, and any header, of a line that is a whole board, as `112/213` and `2 3 112 213` are.
pub fn unfold<'a>(line: &Line<'a>) -> Option<Vec<Line<'a>>> {
    /// The rows of the tallest board, and the two numbers of its header.
    const MOST_PARTS: usize = MAX_SIDE + 2;
    let text = Some(line.body).filter(|_| line.bad > 0 || line.alphabet.has(Symbol::Number(21)))?;
    let separator = ["/", "|", ";", ",", " "].into_iter().find(|mark| text.contains(mark))?;
    let parts = text.split(separator).filter(|part| !part.trim().is_empty()).map(Line::new);
    let is_row =
        |part: Line<'a>| Some(part).filter(|part| part.width > 0 && part.look == Look::Row);
    let mut lines = parts.take(MOST_PARTS + 1).map(is_row).collect::<Option<Vec<_>>>()?;
    // Where spaces part the rows, they also part the two numbers of a header.
    if let [_, second, rows @ ..] = &lines[..] {
        let header: Span = text.before(second.span.end());
        let header = Line::new(header);
        if header.size.is_some_and(|size| size.first == rows.len() || size.second == rows.len()) {
            lines.splice(..2, [header]);
        }
    }
    let rows = &lines[usize::from(header::heads(&lines))..];
    let is_even = rows.iter().all(|row| row.is_shaped_like(&rows[0]) && row.width > 1);
    ((2..=MOST_PARTS).contains(&lines.len()) && (is_even || separator == "/")).then_some(lines)
}
