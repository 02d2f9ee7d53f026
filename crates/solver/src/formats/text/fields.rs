//! What a text says of its board by name: `game`, `rules`, `moves`, `width` and `columns`.

use super::board;
use super::context::Context;
use super::grid::Grid;
use super::piece::Field;
use crate::formats::source::Span;
use crate::formats::{GameKind, Options, Order, Puzzle, ReadError, Reading, moves};

/// The fields of each board, given where the boards start. One that could speak of several boards
/// goes to none.
pub fn share<'a>(starts: &[usize], fields: Vec<Field<'a>>) -> Vec<Vec<Field<'a>>> {
    let mut shares = vec![Vec::new(); starts.len()];
    for field in fields {
        let boards_before = |offset| starts.partition_point(|&start| start < offset);
        let first = boards_before(field.scope.start);
        if boards_before(field.scope.end) == first + 1 {
            shares[first].push(field);
        }
    }
    shares
}

/// Reads a grid as its fields say.
pub fn read(mut context: Context, mut grid: Grid, fields: &[Field]) -> Result<Reading, ReadError> {
    let value =
        |keys: &[&str]| fields.iter().find(|field| field.key.is_any(keys)).map(|field| field.value);
    let named = value(&["game"]).and_then(|name| {
        let games = [GameKind::SameGame, GameKind::Jump];
        games.into_iter().find(|game| name.is_any(&[game.title()]))
    });
    context.options = Options { game: named.or(context.options.game), ..context.options };

    let columns = value(&["columns", "cols"]);
    let is_list = |value: &Span| value.has(|c| matches!(c, ',' | '[' | '"'));
    if let Some(width) = value(&["width", "w"])
        .or(columns)
        .and_then(|mut it| it.eat_number().filter(|_| it.text.is_empty()))
        && grid.height() == 1
    {
        if width == 0 || !grid.tokens.len().is_multiple_of(width) {
            let cause = format!("{} cells do not make rows of {width}", grid.tokens.len());
            return Err(context.source.error(grid.start(), cause));
        }
        grid.width = width;
    }
    let listed = columns.filter(is_list).map(|_| Order::Columns);
    let mut reading = board::read(context, grid, listed).map_err(|fault| fault.place(context))?;

    if let (Some(name), Puzzle::SameGame { rules, .. }) = (value(&["rules"]), &mut reading.puzzle) {
        match name.text.to_ascii_lowercase().parse() {
            Ok(named) => *rules = Some(named),
            Err(_) => reading.notices.push(format!(
                "the rules on line {} are unknown, and were left out",
                context.source.line(name.start)
            )),
        }
    }
    // "Moves: 12" gives their number.
    if let Some(list) = value(&["moves"]).filter(|list| list.text.parse::<u32>().is_err()) {
        reading.puzzle = moves::play_span(context.source, &reading.puzzle, 0, list)?;
        reading.position = reading.puzzle.move_count();
    }
    Ok(reading)
}
