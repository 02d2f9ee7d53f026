//! A grid as a board: of which game, and which way up.

use super::context::{Context, Fault};
use super::grid::Grid;
use super::symbol::{HOLE, Symbol, Token};
use super::tiles;
use crate::formats::source::quote;
use crate::formats::{Assumption, Choice, Format, GameKind, Order, Reading};
use crate::{jump, samegame};

const ORDERS: [Order; 4] = [Order::Rows, Order::Columns, Order::RowsUp, Order::ColumnsDown];

/// `listed` is the order that the text itself names, as a key `columns` does.
pub fn read(context: Context, mut grid: Grid, listed: Option<Order>) -> Result<Reading, Fault> {
    let (game, assumption) = match context.options.game {
        Some(game) => (game, None),
        None => guess_game(&grid, context.options.prefer),
    };
    let offer_other_game = |fault: Fault| {
        let other = context.options.game.is_none().then_some(Choice::Game(game.other()));
        Fault { other: fault.other.or(other), ..fault }
    };
    if let (GameKind::Jump, Some((start, size))) = (game, grid.header)
        && let Some(cause) = size.disagreement(grid.height(), grid.width, false)
    {
        return Err(offer_other_game(Fault::new(start, cause)));
    }
    let order = context.options.order.or(listed).unwrap_or(Order::Rows);
    if game == GameKind::SameGame
        && context.options.order.is_none()
        && grid.tokens.len() <= samegame::MAX_SIDE.pow(2)
    {
        let assumption = order_assumption(&grid, order);
        grid.assumptions.push(assumption);
    }
    if order != Order::Rows {
        (grid.width, grid.tokens) = upright(&grid, order);
    }
    let mut reading = match game {
        GameKind::SameGame => tiles::read(context, &grid),
        GameKind::Jump => read_jump(context, &grid),
    }
    .map_err(offer_other_game)?;
    reading.assumptions.splice(..0, assumption);
    reading.assumptions.extend(grid.assumptions);
    reading.notices.splice(..0, grid.notices);
    Ok(reading)
}

fn guess_game(grid: &Grid, prefer: Option<GameKind>) -> (GameKind, Option<Assumption>) {
    let count =
        |wanted: fn(Symbol) -> bool| grid.tokens.iter().filter(|it| wanted(it.symbol)).count();
    let jumps = count(|symbol| matches!(symbol, Symbol::Number(1..=9)));
    let holes = count(|symbol| symbol == HOLE);
    let strays = grid.tokens.len() - jumps - holes;
    let is_judges_form = grid.is_packed && grid.header.is_some_and(|(_, size)| !size.is_product);
    let leans_to_jump = match prefer {
        // Few SameGame boards have seven colours.
        Some(GameKind::SameGame) => {
            is_judges_form && strays == 0 && count(|it| matches!(it, Symbol::Number(7..))) > 0
        }
        Some(GameKind::Jump) => true,
        None => is_judges_form && strays == 0,
    };
    // A stray or two are slips in a Jump board; more are a SameGame's colours.
    let is_slipped = strays < 3 || strays * 20 < grid.tokens.len();
    let is_jump = is_slipped && jumps > 0 && (holes > 0 || leans_to_jump)
        || (strays == 0 && jumps == 0 && leans_to_jump);
    let game = if is_jump { GameKind::Jump } else { GameKind::SameGame };
    let doubtful = holes == 0 && prefer != Some(game);
    let assumption = Assumption::between(Choice::Game(game), Choice::Game(game.other()), doubtful);
    (game, (strays == 0).then_some(assumption))
}

/// Another order is worth doubting for if tiles float in this one and not in that.
fn order_assumption(grid: &Grid, taken: Order) -> Assumption {
    let floats = |order| {
        let (width, tokens) = upright(grid, order);
        tiles::floats(&tokens, width, &|symbol| !symbol.is_tile())
    };
    let mut others: Vec<_> = ORDERS.into_iter().filter(|&order| order != taken).collect();
    let settled = floats(taken).then(|| others.iter().position(|&order| !floats(order))).flatten();
    others.swap(0, settled.unwrap_or_default());
    let doubtful = settled.is_some() || taken != Order::Rows;
    Assumption {
        taken: Choice::Order(taken),
        others: others.into_iter().map(Choice::Order).collect(),
        doubtful,
    }
}

/// The width, and the tokens row by row from the top.
#[inline(never)]
fn upright(grid: &Grid, order: Order) -> (usize, Vec<Token>) {
    let lines = grid.tokens.chunks(grid.width);
    let across = |at: usize| lines.clone().map(move |line| line[at]);
    match order {
        Order::Rows => (grid.width, grid.tokens.clone()),
        Order::RowsUp => (grid.width, lines.rev().flatten().copied().collect()),
        Order::Columns => (grid.height(), (0..grid.width).rev().flat_map(across).collect()),
        Order::ColumnsDown => (grid.height(), (0..grid.width).flat_map(across).collect()),
    }
}

fn read_jump(context: Context, grid: &Grid) -> Result<Reading, Fault> {
    let cell = |token: &Token| match token.symbol {
        Symbol::Number(jump @ 1..=9) => Ok(jump),
        HOLE => Ok(jump::HOLE),
        symbol => {
            let cell = match symbol {
                Symbol::Blank => "a blank".into(),
                Symbol::Number(number) => number.to_string(),
                _ => quote(context.character(token.offset())),
            };
            Err(Fault::new(
                token.offset(),
                format!("{cell} is no jump; a cell is 1 to 9, or H for a hole"),
            ))
        }
    };
    let cells = grid.tokens.iter().map(cell).collect::<Result<_, _>>()?;
    let board = jump::Board::new(grid.height(), grid.width, cells);
    let board = board.map_err(|cause| Fault::new(grid.start(), cause.to_string()))?;
    Ok(Reading::new(board.into(), Format::Text))
}
