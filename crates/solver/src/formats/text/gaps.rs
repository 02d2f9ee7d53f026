//! Rows in which a space is an empty cell, so that a tile's place on its line gives its column.

use super::grid::Grid;
use super::line::{Line, Style, characters};
use super::symbol::{Symbol, Token};
use crate::samegame::MAX_SIDE;

/// Room for the widest board, spaced out and indented.
const MAX_CHARACTERS: usize = 8 * MAX_SIDE;

/// The grid of some lines, if their spaces make sense as empty cells. A row that is only short
/// does not: it may as well have been cut.
pub fn grid(lines: &[Line]) -> Option<Grid> {
    if lines.len() > MAX_SIDE || lines.iter().any(|line| line.style == Style::Fields) {
        return None;
    }
    let rows: Vec<Vec<Token>> =
        lines.iter().map(|line| characters(line.span).take(MAX_CHARACTERS).collect()).collect();
    let written = || {
        rows.iter()
            .flat_map(|row| row.iter().enumerate())
            .filter(|(_, token)| token.symbol != Symbol::Blank)
    };
    if written().any(|(_, token)| token.symbol == Symbol::Bad)
        || rows.iter().any(|row| row.len() == MAX_CHARACTERS)
    {
        return None;
    }
    let places = || written().map(|(place, _)| place);
    let (left, right) = (places().min()?, places().max()?);
    let pitch = places().fold(0, |pitch, place| gcd(pitch, place - left)).max(1);

    let cell = |row: usize, place: usize| {
        rows[row].get(place).copied().unwrap_or(Token::new(lines[row].span.end(), Symbol::Blank))
    };
    let row = |row| (left..=right).step_by(pitch).map(move |place| cell(row, place));
    let tokens: Vec<_> = (0..rows.len()).flat_map(row).collect();
    let width = tokens.len() / rows.len();

    let is_blank = |token: &Token| token.symbol == Symbol::Blank;
    let has_inner_gap = tokens
        .chunks(width)
        .any(|row| row.windows(2).any(|pair| is_blank(&pair[0]) && !is_blank(&pair[1])));
    let floats = tokens
        .iter()
        .zip(&tokens[width..])
        .any(|(above, below)| !is_blank(above) && is_blank(below));
    let has_empty_column = (0..width).any(|x| tokens[x..].iter().step_by(width).all(is_blank));
    let is_padded = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    let notices = vec!["spaces were read as empty cells".into()];
    let makes_sense = !has_empty_column && (is_padded || (has_inner_gap && !floats));
    makes_sense.then(|| Grid { width, tokens, notices, has_gaps: true, ..Grid::default() })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
