//! A grid as a board: of which game, and which way up.

use super::grid::{Grid, floats};
use super::symbol::{HOLE, Symbol, Token};
use super::{Context, header, tiles};
use crate::formats::refusal::Fault;
use crate::formats::{Choice, Content, Format, Found, GameKind, Guess, Order, Problem};
use crate::{jump, samegame};

/// `width` and `listed` are what the text itself names, with the keys `width` and `columns`.
pub fn read(
    context: &Context,
    mut grid: Grid,
    width: Option<usize>,
    listed: Option<Order>,
) -> Result<Found, Fault> {
    if let Some(width) = width.filter(|_| grid.height() == 1) {
        if width == 0 || !grid.width.is_multiple_of(width) {
            return Err(Problem::FlatList { cells: grid.width, width }.at(grid.start));
        }
        grid.width = width;
    }
    let (answers, line) = (context.answers, context.source.line(grid.start));
    let (game, guess) =
        answers.game.map_or_else(|| guess_game(&grid, answers.prefer, line), |game| (game, None));
    let moves = grid.may_be_moves.as_ref().map(|_| Choice::Content(Content::Moves));
    let offer = |fault: Fault| {
        fault.offering(moves).offering(answers.game.is_none().then_some(Choice::Game(game.other())))
    };
    if let (GameKind::Jump, Some(size)) = (game, grid.header)
        && let Some(problem) = header::disagreement(size, grid.height(), grid.width, false)
    {
        return Err(offer(problem.at(grid.start)));
    }
    let order = answers.order.or(listed).unwrap_or(Order::Rows);
    let is_small = grid.tokens.len() <= samegame::MAX_SIDE.pow(2);
    let order_guess = (game == GameKind::SameGame && answers.order.is_none() && is_small)
        .then(|| guess_order(&grid, order, line));
    if order != Order::Rows {
        (grid.width, grid.tokens) = upright(&grid, order);
    }
    let read = if game == GameKind::Jump { read_jump } else { tiles::read };
    let mut found = read(context, &grid).map_err(offer)?;
    let guesses = guess.into_iter().chain(found.guesses).chain(grid.guesses).chain(order_guess);
    (found.line, found.guesses) = (line, guesses.collect());
    found.notices.splice(..0, grid.notices);
    Ok(found)
}

fn guess_game(grid: &Grid, prefer: Option<GameKind>, line: usize) -> (GameKind, Option<Guess>) {
    let count =
        |wanted: fn(Symbol) -> bool| grid.tokens.iter().filter(|it| wanted(it.symbol)).count();
    let jumps = count(|symbol| matches!(symbol, Symbol::Number(1..=9)));
    let holes = count(|symbol| symbol == HOLE);
    let strays = grid.tokens.len() - jumps - holes;
    let is_judges_form = grid.is_packed && grid.header.is_some_and(|size| !size.is_product);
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
    let guess =
        Guess { line, taken: Choice::Game(game), other: Choice::Game(game.other()), doubtful };
    (game, (strays == 0).then_some(guess))
}

/// Another order is worth doubting for if tiles float in this one and not in that.
fn guess_order(grid: &Grid, taken: Order, line: usize) -> Guess {
    let floats = |order| {
        let (width, tokens) = upright(grid, order);
        floats(&tokens, width, &|symbol| !symbol.is_tile())
    };
    let others = || Order::ALL.into_iter().filter(|&order| order != taken);
    let has_gaps = grid.tokens.iter().any(|token| !token.symbol.is_tile());
    let settled = (has_gaps && floats(taken)).then(|| others().find(|&it| !floats(it))).flatten();
    let other = Choice::Order(settled.or(others().next()).unwrap_or(taken));
    Guess {
        line,
        taken: Choice::Order(taken),
        other,
        doubtful: settled.is_some() || taken != Order::Rows,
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

fn read_jump(context: &Context, grid: &Grid) -> Result<Found, Fault> {
    let no_jump = |token: &Token, text| Err(Problem::NoJump { text }.at(token.offset()));
    let cell = |token: &Token| match token.symbol {
        Symbol::Number(jump @ 1..=9) => Ok(jump),
        HOLE => Ok(jump::HOLE),
        Symbol::Blank => no_jump(token, String::new()),
        Symbol::Number(number) => no_jump(token, number.to_string()),
        _ => no_jump(token, context.character(token.offset()).into()),
    };
    let (rows, columns, most) = (grid.height(), grid.width, jump::MAX_SIDE);
    let board =
        jump::Board::new(rows, columns, grid.tokens.iter().map(cell).collect::<Result<_, _>>()?);
    let problem = match board {
        Ok(board) => return Ok(Found::new(board.into(), Format::Text)),
        Err(_) if columns > most => Problem::Width { columns, most },
        Err(_) if rows > most => Problem::Height { rows, most },
        Err(_) => Problem::StartOnHole,
    };
    Err(problem.at(grid.tokens[0].offset()))
}
