//! A grid as a board: of which game, and which way up.

use super::context::Context;
use super::grid::{Grid, floats};
use super::line::{Line, Size, Style};
use super::symbol::{HOLE, Symbol};
use super::tiles;
use crate::formats::{Assumption, Choice, Format, GameKind, Notice, Order, Problem, Reading};
use crate::formats::{Result, Span, excerpt};
use crate::jump;
use crate::samegame::{self, Variant};

pub fn read(mut grid: Grid, context: &Context) -> Result<Reading> {
    if let Some(width) = context.scope.width.filter(|_| grid.height() == 1) {
        if width == 0 || !grid.width.is_multiple_of(width) {
            return Err(Problem::FlatList { cells: grid.width, width }.at(grid.start));
        }
        grid.width = width;
        let rows = context.scope.height.unwrap_or(grid.height());
        grid.check_size(Size { rows, columns: width, is_product: false }, false)?;
    }
    let known = context.game();
    let (game, doubt) = known.map_or_else(|| assume_game(&grid, context), |game| (game, None));
    let other = known.is_none().then_some(Choice::Game(game.other()));
    grid.assumptions.splice(..0, doubt);
    let mut reading = read_as(game, &mut grid, context).map_err(|fault| fault.offering(other))?;
    reading.line = context.source.line(grid.start);
    reading.assumptions.splice(..0, grid.assumptions);
    reading.notices.splice(..0, grid.notices);
    Ok(reading)
}

fn read_as(game: GameKind, grid: &mut Grid, context: &Context) -> Result<Reading> {
    let most = if game == GameKind::Jump { jump::MAX_SIDE } else { samegame::MAX_SIDE };
    let header = grid.header.filter(|_| game == GameKind::Jump);
    header.map_or(Ok(()), |size| grid.check_size(size, false))?;
    if grid.width > most {
        return Err(Problem::Width { columns: grid.width, most }.at(grid.start));
    } else if grid.height() > most {
        return Err(Problem::Height { rows: grid.height(), most }.at(grid.start));
    } else if game == GameKind::SameGame {
        grid.notices.extend(is_judges_form(grid).then_some(Notice::AlsoJump));
        grid.assumptions.extend(assume_rules(grid, context));
        grid.assumptions.extend(assume_order(grid, context));
    }
    if context.order() != Order::Rows {
        (grid.width, grid.symbols) = upright(grid, context.order());
    }
    if game == GameKind::Jump { read_jump(grid) } else { tiles::read(grid, context) }
}

fn is_jump(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Number(1..=9))
}

/// Whether it is an input of BOJ 1103: the rows and the columns, then rows of digits and holes.
fn is_judges_form(grid: &Grid) -> bool {
    grid.header == Some(Size { rows: grid.height(), columns: grid.width, is_product: false })
        && grid.lines.iter().all(|line| line.style == Style::Packed)
        && is_jump(grid.symbols[0])
        && grid.symbols.iter().all(|&symbol| is_jump(symbol) || symbol == HOLE)
}

fn assume_game(grid: &Grid, context: &Context) -> (GameKind, Option<Assumption>) {
    let (jumps, holes) = (grid.count(is_jump), grid.count(|symbol| symbol == HOLE));
    let others = grid.symbols.len() - jumps - holes;
    // One or two other cells are typos in a Jump board; more are a SameGame's colours.
    let are_typos = others < 3 || others * 20 < grid.symbols.len();
    let seems_jump = is_judges_form(grid)
        || (are_typos && jumps > 0 && holes > 0)
        || (context.expects_jump() && if jumps > 0 { are_typos } else { others == 0 });
    let game = if seems_jump { GameKind::Jump } else { GameKind::SameGame };
    let doubtful = holes == 0 && context.options.prefer != Some(game);
    let doubt = context.doubt(grid.start, true, [game, game.other()].map(Choice::Game));
    let suits_both = others == 0 && grid.width.max(grid.height()) <= samegame::MAX_SIDE;
    (game, suits_both.then_some(Assumption { doubtful, ..doubt }))
}

/// CodinGame's form names no rules: 15 lines of 15 numbers from -1 to 4, with spaces between.
fn assume_rules(grid: &Grid, context: &Context) -> Option<Assumption> {
    let is_row = |it: &Line| it.style == Style::Spaced && !it.body.has(|c| c > '4' || c == '.');
    let has_shape = (grid.width, grid.height(), grid.header) == (15, 15, None);
    let choices = [&Variant::STANDARD, &Variant::CODINGAME].map(Choice::Rules);
    let is_open = context.options.rules.is_none() && has_shape && grid.lines.iter().all(is_row);
    is_open.then(|| context.doubt(grid.start, true, choices))
}

/// Another order is worth a doubt if tiles float in this one and not in that, or if an object's
/// width is the number of its lists.
fn assume_order(grid: &Grid, context: &Context) -> Option<Assumption> {
    let taken = context.options.order.is_none().then(|| context.order())?;
    let floats = |(width, symbols): (_, Vec<_>)| floats(&symbols, width, &|it| !it.is_tile());
    let floats = |order| floats(upright(grid, order));
    let has_gaps = grid.symbols.iter().any(|symbol| !symbol.is_tile());
    let others = || Order::ALL.into_iter().filter(|&order| order != taken);
    let settled = (has_gaps && floats(taken)).then(|| others().find(|&it| !floats(it))).flatten();
    let orders = [taken, settled.or(others().next())?].map(Choice::Order);
    let is_turned = context.scope.width == Some(grid.height()) && grid.width != grid.height();
    let doubtful = settled.is_some() || is_turned || taken != Order::Rows;
    Some(Assumption { doubtful, ..context.doubt(grid.start, true, orders) })
}

/// The width, and the symbols row by row from the top.
fn upright(grid: &Grid, order: Order) -> (usize, Vec<Symbol>) {
    let lines = grid.symbols.chunks(grid.width);
    let across = |at: usize| lines.clone().map(move |line| line[at]);
    match order {
        Order::Rows => (grid.width, grid.symbols.clone()),
        Order::RowsUp => (grid.width, lines.rev().flatten().copied().collect()),
        Order::Columns => (grid.height(), (0..grid.width).rev().flat_map(across).collect()),
        Order::ColumnsDown => (grid.height(), (0..grid.width).flat_map(across).collect()),
    }
}

fn read_jump(grid: &Grid) -> Result<Reading> {
    let no_jump = |cell: Span| Problem::NoJump { text: excerpt(cell.text) }.at(cell.start);
    let cells = grid.symbols.iter().map(|&symbol| match symbol {
        Symbol::Number(jump @ 1..=9) => Ok(jump),
        HOLE => Ok(jump::HOLE),
        _ => Err(no_jump(grid.find(symbol))),
    });
    let board = jump::Board::new(grid.height(), grid.width, cells.collect::<Result<_>>()?);
    let board = board.map_err(|_| Problem::StartOnHole.at(grid.find(HOLE).start))?;
    Ok(Reading::new(board.into(), Format::Text))
}
