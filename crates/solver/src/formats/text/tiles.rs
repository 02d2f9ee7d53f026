//! A grid as a SameGame board: which symbols are empty, and which colour each of the rest is.

use super::Context;
use super::grid::{Grid, floats};
use super::symbol::{Symbol, Token};
use crate::formats::refusal::Fault;
use crate::formats::{Choice, Format, Found, Guess, Layout, Notice, Problem, Zero, palette};
use crate::samegame::{Board, BoardError, Colour, MAX_COLOURS};

const ZERO: Symbol = Symbol::Number(0);

/// Emoji that are the background of a board as often as they are a colour.
const BACKGROUNDS: [char; 8] = ['⬜', '⬛', '▫', '▪', '◻', '◼', '⚪', '⚫'];

pub fn read(context: &Context, grid: &Grid) -> Result<Found, Fault> {
    let refuse = |error| Problem::of_board(error, Format::Text).at(grid.tokens[0].offset());
    Board::check_size(grid.width, grid.height()).map_err(refuse)?;
    let mut tiles = Vec::new();
    for token in grid.tokens.iter().filter(|token| token.symbol.is_tile()) {
        if let Err(at) = tiles.binary_search(&token.symbol) {
            tiles.insert(at, token.symbol);
        }
    }
    let (mut guesses, mut notices) = (Vec::new(), Vec::new());
    let written = |token: &Token| context.character(token.offset()).to_owned();

    if tiles.contains(&ZERO) {
        guesses.extend(context.answers.zero.is_none().then(|| guess_zero(context, grid, &tiles)));
        let zero =
            guesses.first().map(|guess| guess.taken).or(context.answers.zero.map(Choice::Zero));
        tiles.retain(|&tile| tile != ZERO || zero == Some(Choice::Zero(Zero::Colour)));
    }
    if let Some(background) = background(grid, &tiles) {
        tiles.retain(|&tile| tile != background);
        let is_usual = background == Symbol::Glyph(palette::EMPTY_EMOJI.into());
        let first = grid.tokens.iter().find(|token| token.symbol == background && !is_usual);
        notices.extend(first.map(|token| Notice::Background { text: written(token) }));
    }
    if tiles.len() > MAX_COLOURS {
        return Err(refuse(BoardError::Colours(tiles.len())));
    }
    if let Some(slip) = slip(grid, &tiles) {
        return Err(Problem::Slip { text: written(&slip) }.at(slip.offset()));
    }
    notices.extend(remarks(context, grid, &tiles));

    let colours = colours(&tiles);
    let colour = |token: &Token| tiles.binary_search(&token.symbol).ok().map(|at| colours[at]);
    let layout = Layout::new(grid.width, grid.height(), grid.tokens.iter().map(colour).collect());
    let found = Found::new(layout.map_err(refuse)?.into(), Format::Text);
    let symbols =
        tiles.iter().zip(&colours).try_fold([b'.'; MAX_COLOURS], |mut all, (tile, &colour)| {
            all[usize::from(colour)] = tile.ascii()?;
            Some(all)
        });
    notices.extend(found.notices);
    Ok(Found { guesses, notices, symbols, ..found })
}

/// Whether a symbol lies only where empty cells can, on a board that has no other mark for them.
#[inline(never)]
fn could_be_empty(grid: &Grid, symbol: Symbol) -> bool {
    grid.tokens.iter().all(|token| token.symbol.is_tile())
        && !floats(&grid.tokens, grid.width, &|it| it == symbol)
}

/// 0 is a colour, as on the standard boards, unless it fills the sky above a ragged skyline.
fn guess_zero(context: &Context, grid: &Grid, tiles: &[Symbol]) -> Guess {
    let zeros = |x: usize| {
        grid.tokens[x..].iter().step_by(grid.width).filter(|it| it.symbol == ZERO).count()
    };
    let total: usize = (0..grid.width).map(zeros).sum();
    let depths = (0..grid.width).fold(0u128, |set, x| set | 1 << zeros(x)).count_ones();
    let doubtful = grid.height() > 1 && could_be_empty(grid, ZERO);
    let is_sky = doubtful && total >= 8 && depths >= 3 && tiles.len() > 3;
    let choices = [Zero::Empty, Zero::Colour].map(Choice::Zero);
    Guess { doubtful, ..context.doubt(grid.start, is_sky, choices) }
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
    (tiles.iter().any(|it| it.is_letter()) && matches!(tiles[0], Symbol::Number(_)))
        .then_some(())?;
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

fn remarks(
    context: &Context,
    grid: &Grid,
    tiles: &[Symbol],
) -> impl Iterator<Item = Notice> + use<> {
    let letters = || grid.tokens.iter().filter(|token| token.symbol.is_letter());
    let has_case = |is_case: fn(char) -> bool| {
        letters().any(|it| context.character(it.offset()).starts_with(is_case))
    };
    let has_digits = tiles.iter().any(|tile| matches!(tile, Symbol::Number(_)));
    let remarks = [
        (has_case(char::is_lowercase) && has_case(char::is_uppercase), Notice::MixedCase),
        (has_digits && tiles.iter().any(|tile| tile.is_letter()), Notice::DigitsAndLetters),
        (tiles.iter().any(|tile| matches!(tile, Symbol::Number(21..))), Notice::TwoDigits),
        (grid.height() == 1 && grid.width > 12 && grid.header.is_none(), Notice::OneRow),
    ];
    remarks.into_iter().filter_map(|(applies, notice)| applies.then_some(notice))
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
