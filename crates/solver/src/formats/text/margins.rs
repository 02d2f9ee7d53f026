//! The lines at the edges of a run that are not rows of its board.

use super::context::Context;
use super::found::{Found, plain};
use super::line::{Line, Style};
use super::ruler;
use super::symbol::{HOLE, Symbol, alphabet};

/// Sets apart a count or a title on the first line, an answer on the last, and any rulers.
pub fn without_margins(context: Context, mut lines: &[Line]) -> Vec<Found> {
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

/// Whether a line has letters where the rows have none, or digits or emoji likewise.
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
