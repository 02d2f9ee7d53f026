//! Row and column numbers, as spreadsheets, data frames and debug prints put around a board.

use super::context::{Context, Fault};
use super::grid::Grid;
use super::header::header_assumption;
use super::line::{Line, Style};
use super::symbol::{Symbol, alphabet};

/// The grid inside some lines' rulers; `None` if nothing about them suggests any.
pub fn without_rulers(context: Context, lines: &[Line]) -> Option<Result<Grid, Fault>> {
    let [first, .., last] = lines else { return None };
    let (above, below) = (&lines[..lines.len() - 1], &lines[1..]);
    let inside = under_ruler(context, first, below)
        .or_else(|| under_ruler(context, last, above))
        .or_else(|| unnumbered(lines).filter(|rows| has_margin(context, lines, rows)));
    if let Some(rows) = inside {
        return Some(Grid::new(context, &rows).map(|mut grid| {
            grid.notices.push("the numbers of the rows or columns were left out".into());
            grid.assumptions.push(header_assumption(true));
            grid
        }));
    }
    let is_doubtful = first.style != Style::Packed && first.width > 3 && is_ruler(first);
    (is_doubtful && !context.expects_jump()).then(|| {
        let mut grid = Grid::new(context, lines)?;
        grid.assumptions.push(header_assumption(false));
        Ok(grid)
    })
}

/// The rows without their numbers, if a line is their ruler.
fn under_ruler<'a>(context: Context, ruler: &Line, rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    if !is_ruler(ruler) {
        return None;
    }
    let marks = filled(ruler).count();
    if let Some(inner) = unnumbered(rows).filter(|inner| inner[0].width == marks) {
        return Some(inner);
    }
    let is_beside_numbers = !ruler.is_numbered && rows.iter().all(|row| row.is_numbered);
    let is_too_varied =
        ruler.style != Style::Packed && rows.len() > 2 && outnumbers(context, marks, rows);
    (is_beside_numbers || is_too_varied).then(|| rows.to_vec())
}

/// Whether the numbers that lines start with are set off from the rows, or too many to be tiles.
fn has_margin(context: Context, lines: &[Line], rows: &[Line]) -> bool {
    let is_set_off = rows.iter().all(|row| row.style == Style::Packed && row.width > 2);
    is_set_off || (rows[0].width > 2 && outnumbers(context, lines.len(), rows))
}

/// Whether a count runs well past the number of colours. Jumps may count up to 9 by design.
#[inline(never)]
fn outnumbers(context: Context, count: usize, rows: &[Line]) -> bool {
    let colours = alphabet(rows.iter().flat_map(|row| &row.tokens)).len();
    count > 5 && colours + 2 <= count && (count > 9 || !context.expects_jump())
}

fn filled(line: &Line) -> impl Iterator<Item = Symbol> {
    line.symbols().filter(|&symbol| symbol != Symbol::Blank)
}

/// Whether a line counts up from 0, 1 or A. A packed ruler gives only the last digits.
#[inline(never)]
fn is_ruler(line: &Line) -> bool {
    let wrap = if line.style == Style::Packed { 10 } else { usize::MAX };
    let counts = |symbol: &dyn Fn(usize) -> Symbol| {
        filled(line).enumerate().all(|(at, it)| it == symbol(at))
    };
    let from = |first: usize| counts(&|at| Symbol::Number(((at + first) % wrap) as u8));
    filled(line).count() > 1
        && (from(0) || from(1) || counts(&|at| Symbol::Letter(b'A'.wrapping_add(at as u8))))
}

/// The lines without their first numbers, if those count up from or down to 0 or 1.
#[inline(never)]
fn unnumbered<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let split = |line: &Line<'a>| {
        let mut rest = Some(line.body).filter(|_| line.style != Style::Packed)?;
        rest.eat_while(|c| c.is_whitespace() || c == '|');
        let number = rest.eat_number()?;
        rest.eat_while(|c| c == ' ');
        let _ = [",", ";", "|", "\t"].iter().any(|separator| rest.eat(separator));
        Some((number, rest))
    };
    let parts = lines.iter().map(split).collect::<Option<Vec<_>>>()?;
    let numbers = || parts.iter().map(|&(number, _)| number);
    let count = |first| first..first + parts.len();
    let counts = (0..2).any(|first| numbers().eq(count(first)) || numbers().rev().eq(count(first)));
    let rows: Vec<_> = parts.iter().filter(|_| counts).map(|&(_, rest)| Line::new(rest)).collect();
    (rows.len() > 1 && rows.iter().all(|row| row.width > 0)).then_some(rows)
}
