//! A grid as a SameGame board: which symbols are empty, and which colour each of the rest is.

use super::context::{Context, Fault};
use super::grid::Grid;
use super::symbol::{Symbol, Token, alphabet};
use crate::formats::source::quote;
use crate::formats::{Assumption, Choice, Format, Reading, Zero, palette};
use crate::samegame::{Board, BoardError, Colour, MAX_COLOURS};

const ZERO: Symbol = Symbol::Number(0);

/// Emoji that are the background of a board as often as they are a colour.
const BACKGROUNDS: [char; 8] = ['⬜', '⬛', '▫', '▪', '◻', '◼', '⚪', '⚫'];

pub fn read(context: Context, grid: &Grid) -> Result<Reading, Fault> {
    let refuse = |cause: BoardError| Fault::new(grid.start(), cause.to_string());
    Board::check_size(grid.width, grid.height()).map_err(refuse)?;
    let mut tiles = alphabet(&grid.tokens);
    let (mut assumptions, mut notices) = (Vec::new(), Vec::new());
    let written = |symbol| {
        let first = grid.tokens.iter().find(|token| token.symbol == symbol);
        quote(first.map_or("", |token| context.character(token.offset())))
    };

    if tiles.contains(&ZERO) {
        let (zero, assumption) =
            context.options.zero.map_or_else(|| guess_zero(grid, &tiles), |zero| (zero, None));
        tiles.retain(|&tile| tile != ZERO || zero == Zero::Colour);
        assumptions.extend(assumption);
    }
    if let Some(background) = background(grid, &tiles) {
        tiles.retain(|&tile| tile != background);
        if background != Symbol::Glyph(palette::EMPTY_EMOJI.into()) {
            notices.push(format!("{} was read as an empty cell", written(background)));
        }
    }
    if tiles.len() > MAX_COLOURS {
        return Err(refuse(BoardError::Colours(tiles.len())));
    }
    if let Some(slip) = slip(grid, &tiles) {
        let cause = format!("{} is not like the other tiles; is it a slip?", written(slip.symbol));
        return Err(Fault::new(slip.offset(), cause));
    }
    notices.extend(remarks(context, grid, &tiles));

    let colours = colours(&tiles);
    let colour = |token: &Token| tiles.binary_search(&token.symbol).ok().map(|at| colours[at]);
    let cells: Vec<_> = grid.tokens.iter().map(colour).collect();
    let mut reading =
        Reading::settle(grid.width, grid.height(), &cells, Format::Text).map_err(refuse)?;
    if let Some(characters) = tiles.iter().map(|tile| tile.ascii()).collect::<Option<Vec<_>>>() {
        reading.symbols = vec!['.'; MAX_COLOURS];
        for (&colour, character) in colours.iter().zip(characters) {
            reading.symbols[usize::from(colour)] = character;
        }
    }
    reading.assumptions = assumptions;
    reading.notices.splice(..0, notices);
    Ok(reading)
}

/// Whether any tile stands on an empty cell.
#[inline(never)]
pub fn floats(tokens: &[Token], width: usize, is_empty: &dyn Fn(Symbol) -> bool) -> bool {
    let mut stacked = tokens.iter().zip(&tokens[width..]);
    stacked.any(|(above, below)| !is_empty(above.symbol) && is_empty(below.symbol))
}

/// Whether a symbol lies only where empty cells can, on a board that has no other mark for them.
#[inline(never)]
fn could_be_empty(grid: &Grid, symbol: Symbol) -> bool {
    let bottom = &grid.tokens[grid.tokens.len() - grid.width..];
    grid.tokens.iter().all(|token| token.symbol.is_tile())
        && !floats(&grid.tokens, grid.width, &|it| it == symbol)
        && bottom.iter().skip_while(|it| it.symbol != symbol).all(|it| it.symbol == symbol)
}

/// 0 is a colour, as on the standard boards, unless it fills the sky above a ragged skyline.
fn guess_zero(grid: &Grid, tiles: &[Symbol]) -> (Zero, Option<Assumption>) {
    let zeros = |x: usize| {
        grid.tokens[x..].iter().step_by(grid.width).filter(|it| it.symbol == ZERO).count()
    };
    let total: usize = (0..grid.width).map(zeros).sum();
    let depths = (0..grid.width).fold(0u128, |set, x| set | 1 << zeros(x)).count_ones();
    let doubtful = could_be_empty(grid, ZERO);
    let is_sky = doubtful && total >= 8 && depths >= 3 && tiles.len() > 3;
    let (zero, other) =
        if is_sky { (Zero::Empty, Zero::Colour) } else { (Zero::Colour, Zero::Empty) };
    (zero, Some(Assumption::between(Choice::Zero(zero), Choice::Zero(other), doubtful)))
}

/// A black or white emoji, or an X among digits, that lies where empty cells would.
fn background(grid: &Grid, tiles: &[Symbol]) -> Option<Symbol> {
    let is_among_digits = matches!(tiles, [Symbol::Number(_), .., Symbol::Letter(b'X')])
        && tiles.iter().filter(|it| it.is_letter()).count() == 1;
    let emoji = BACKGROUNDS.into_iter().map(|emoji| Symbol::Glyph(emoji.into()));
    let mut candidates = emoji.chain(is_among_digits.then_some(Symbol::Letter(b'X')));
    candidates.find(|symbol| tiles.contains(symbol) && could_be_empty(grid, *symbol))
}

/// A rare letter among digits, or digit among letters. Boards that go on from 9 to A are not slips.
fn slip(grid: &Grid, tiles: &[Symbol]) -> Option<Token> {
    let of_kind = |letters: bool| {
        let is_wanted = move |it: Symbol| {
            it.ascii().is_some() && it.is_letter() == letters && tiles.contains(&it)
        };
        grid.tokens.iter().copied().filter(move |token| is_wanted(token.symbol))
    };
    let (letters, digits) = (of_kind(true).count(), of_kind(false).count());
    let is_rare = letters.min(digits) <= 2 && letters.min(digits) * 3 <= letters.max(digits);
    let counts_on = tiles.contains(&Symbol::Number(9)) && tiles.contains(&Symbol::Letter(b'A'));
    (is_rare && !counts_on && tiles.len() < 10).then(|| of_kind(letters < digits).next())?
}

fn remarks(context: Context, grid: &Grid, tiles: &[Symbol]) -> Vec<String> {
    let letters = || {
        grid.tokens
            .iter()
            .filter(|it| it.symbol.is_letter())
            .map(|it| context.character(it.offset()))
    };
    let has_case = |is_case: fn(char) -> bool| letters().any(|letter| letter.starts_with(is_case));
    let has_digits = tiles.iter().any(|tile| matches!(tile, Symbol::Number(_)));
    let remarks = [
        (
            has_case(char::is_lowercase) && has_case(char::is_uppercase),
            "capital and small letters were read as the same colours",
        ),
        (
            has_digits && tiles.iter().any(|tile| tile.is_letter()),
            "both digits and letters were read as colours",
        ),
        (
            tiles.iter().any(|tile| matches!(tile, Symbol::Number(21..))),
            "each number of two digits was read as one tile",
        ),
        (
            grid.height() == 1 && grid.width > 12 && grid.header.is_none(),
            "the board has only one row; a header such as 5x5 would fold it",
        ),
    ];
    remarks.into_iter().filter(|&(applies, _)| applies).map(|(_, remark)| remark.into()).collect()
}

/// The colour of each tile: the one that it names or numbers if they all do, and else its rank.
fn colours(tiles: &[Symbol]) -> Vec<Colour> {
    let first_number = u8::from(!tiles.contains(&ZERO));
    let named = |tile: &Symbol| match *tile {
        Symbol::Number(number) => Some(number - first_number),
        Symbol::Letter(letter) => palette::by_sign(letter.into()),
        Symbol::Glyph(code) => palette::by_sign(char::from_u32(code)?),
        _ => None,
    };
    let is_palette = |colours: &Vec<Colour>| {
        let is_new = |(at, colour): (usize, &Colour)| {
            usize::from(*colour) < MAX_COLOURS && !colours[..at].contains(colour)
        };
        colours.iter().enumerate().all(is_new)
    };
    let named = tiles.iter().map(named).collect::<Option<_>>().filter(is_palette);
    named.unwrap_or_else(|| (0..tiles.len() as Colour).collect())
}
