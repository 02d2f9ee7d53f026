//! Boards as text. [`read`](super::read) takes all of these back.

use crate::{jump, samegame};

/// The rows of a SameGame board from the top, with `.` for empty. Colours are `1`–`9`, or
/// `A`–`T` where digits would not be enough.
pub fn samegame_rows(board: &samegame::Board) -> Vec<String> {
    let needs_letters = board.colour_counts()[9..].iter().any(|&tiles| tiles > 0);
    let symbols: Vec<char> = if needs_letters { 'A'..='T' } else { '1'..='9' }.collect();
    rows_in(board, &symbols, '.')
}

pub(super) fn rows_in(board: &samegame::Board, symbols: &[char], empty: char) -> Vec<String> {
    let symbol = |cell: &Option<u8>| cell.map_or(empty, |colour| symbols[usize::from(colour)]);
    board.cells().chunks(board.width()).map(|row| row.iter().map(symbol).collect()).collect()
}

/// The rows of a Jump board from the top, with `H` for a hole.
pub fn jump_rows(board: &jump::Board) -> Vec<String> {
    let symbol = |&cell: &u8| if cell == jump::HOLE { 'H' } else { char::from(b'0' + cell) };
    board.cells().chunks(board.columns()).map(|row| row.iter().map(symbol).collect()).collect()
}

/// A SameGame board as [plain rows](samegame_rows), with no line end after the last.
pub fn samegame_text(board: &samegame::Board) -> String {
    samegame_rows(board).join("\n")
}

/// A Jump board in the judge's form, with no line end after the last row.
pub fn jump_text(board: &jump::Board) -> String {
    format!("{} {}\n{}", board.rows(), board.columns(), jump_rows(board).join("\n"))
}
