//! A grid as a SameGame board: which symbols are empty, and which colour each of the rest is.

use super::context::Context;
use super::grid::{Grid, floats};
use super::line::Line;
use super::symbol::Symbol;
use crate::formats::{Assumption, Choice, Format, Notice, Problem, Reading, Result, Zero};
use crate::formats::{Span, excerpt, palette};
use crate::samegame::{BoardError, Colour, MAX_COLOURS};

const ZERO: Symbol = Symbol::Number(0);

pub fn read(grid: &Grid, context: &Context) -> Result<Reading> {
    let refuse = |error| Problem::of_board(error, Format::Text).at(grid.lines[0].body.start);
    let mut tiles = Vec::new();
    for symbol in grid.symbols.iter().filter(|symbol| symbol.is_tile()) {
        tiles.binary_search(symbol).map_or_else(|at| tiles.insert(at, *symbol), drop);
    }
    let is_open = tiles.contains(&ZERO) && context.options.zero.is_none();
    let zero = is_open.then(|| assume_zero(grid, &tiles, context));
    let answer = zero.as_ref().map(|zero| zero.taken).or(context.options.zero.map(Choice::Zero));
    tiles.retain(|&tile| tile != ZERO || answer == Some(Choice::Zero(Zero::Colour)));
    let mut notices = Vec::new();
    if let Some(background) = background(grid, &tiles) {
        tiles.retain(|&tile| tile != background);
        let notice = || Notice::Background { text: excerpt(grid.find(background).text) };
        notices.extend((background != Symbol::Glyph(palette::EMPTY_EMOJI.into())).then(notice));
    }
    if tiles.len() > MAX_COLOURS {
        return Err(refuse(BoardError::Colours(tiles.len())));
    } else if let Some(typo) = typo(grid, &tiles, context) {
        return Err(Problem::Typo { text: excerpt(typo.text) }.at(typo.start));
    }
    notices.extend(oddities(grid, &tiles));

    let colours = colours(&tiles);
    let colour = |symbol| tiles.binary_search(symbol).ok().map(|at| colours[at]);
    let cells = Vec::from_iter(grid.symbols.iter().map(colour));
    let reading = Reading::of_tiles(grid.width, grid.height(), &cells, Format::Text);
    let (reading, mut symbols) = (reading.map_err(refuse)?, [b'.'; MAX_COLOURS]);
    tiles.iter().zip(&colours).for_each(|(it, &at)| symbols[at as usize] = it.ascii().unwrap_or(0));
    let symbols = Some(symbols).filter(|symbols| !symbols.contains(&0));
    notices.extend(reading.notices);
    Ok(Reading { assumptions: Vec::from_iter(zero), notices, symbols, ..reading })
}

/// Whether a symbol lies only where empty cells can, on a board that has no other mark for them.
fn could_be_empty(grid: &Grid, symbol: Symbol) -> bool {
    grid.symbols.iter().all(|it| it.is_tile())
        && !floats(&grid.symbols, grid.width, &|it| it == symbol)
}

/// 0 is a colour, as on the standard boards, unless it fills the sky above a ragged skyline.
fn assume_zero(grid: &Grid, tiles: &[Symbol], context: &Context) -> Assumption {
    let zeros = |x| grid.column(x).filter(|&it| it == ZERO).count();
    let depths = (0..grid.width).fold(0u128, |set, x| set | 1 << zeros(x));
    let doubtful = grid.height() > 1 && could_be_empty(grid, ZERO);
    let is_sky = depths.count_ones() >= 3 && grid.count(|it| it == ZERO) >= 8 && tiles.len() > 3;
    let choices = [Zero::Empty, Zero::Colour].map(Choice::Zero);
    Assumption { doubtful, ..context.doubt(grid.start, doubtful && is_sky, choices) }
}

/// A black or white emoji, or an X among digits, that lies where empty cells would.
fn background(grid: &Grid, tiles: &[Symbol]) -> Option<Symbol> {
    let is_among_digits = matches!(tiles, [Symbol::Number(_), .., Symbol::Letter(b'X')])
        && tiles.iter().filter(|it| it.is_letter()).count() == 1;
    let emoji = "⬜⬛▫▪◻◼⚪⚫".chars().map(|emoji| Symbol::Glyph(emoji.into()));
    let mut candidates = emoji.chain(is_among_digits.then_some(Symbol::Letter(b'X')));
    candidates.find(|symbol| tiles.contains(symbol) && could_be_empty(grid, *symbol))
}

/// A rare letter among digits, or digit among letters, outside a literal. 9 may go on to A.
fn typo<'a>(grid: &Grid<'a>, tiles: &[Symbol], context: &Context) -> Option<Span<'a>> {
    let is_typed = |it: Symbol| it.ascii().is_some() && tiles.contains(&it);
    let letters = grid.count(|it| it.is_letter() && is_typed(it));
    let digits = if letters > 0 { grid.count(is_typed) - letters } else { return None };
    let is_rare = letters.min(digits) <= 2 && letters.min(digits) * 3 <= letters.max(digits);
    let counts_on = tiles.contains(&Symbol::Number(9)) && tiles.contains(&Symbol::Letter(b'A'));
    let is_typo = |&it: &Symbol| is_typed(it) && it.is_letter() == (letters < digits);
    let is_suspect = is_rare && !counts_on && tiles.len() < 10 && context.scope.is_board.is_none();
    grid.symbols.iter().copied().filter(|_| is_suspect).find(is_typo).map(|it| grid.find(it))
}

fn oddities(grid: &Grid, tiles: &[Symbol]) -> impl Iterator<Item = Notice> + use<> {
    let cells = || grid.lines.iter().filter(|line| line.has_letters()).flat_map(Line::cells);
    let has_case = |is: fn(char) -> bool| cells().any(|it| it.1.is_letter() && it.0.has(is));
    let has_digits = matches!(tiles, [Symbol::Number(_), ..]);
    let has_tens = tiles.iter().any(|tile| matches!(tile, Symbol::Number(21..)));
    let oddities = [
        (has_case(char::is_lowercase) && has_case(char::is_uppercase), Notice::MixedCase),
        (has_digits && tiles.iter().any(|tile| tile.is_letter()), Notice::DigitsAndLetters),
        (has_tens, Notice::TwoDigits),
        (grid.height() == 1 && grid.width > 12 && grid.header.is_none(), Notice::OneRow),
    ];
    oddities.into_iter().filter_map(|(applies, notice)| applies.then_some(notice))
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
    let used = |all: &[Colour]| (0..MAX_COLOURS as Colour).filter(|it| all.contains(it)).count();
    let named = tiles.iter().map(named).collect::<Option<Vec<_>>>();
    named.filter(|it| used(it) == it.len()).unwrap_or_else(|| (0..tiles.len() as Colour).collect())
}
