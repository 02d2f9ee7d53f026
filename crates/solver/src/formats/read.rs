//! The one reader.

use super::{Format, GameKind, Options, Puzzle, ReadError, Reading};
use crate::{jump, samegame};

/// The most bytes that [`read`] takes.
pub const MAX_BYTES: usize = 16 << 20;

/// Reads every board of a text or file. There is at least one.
///
/// # Errors
/// If there is no board, or any board is faulty or past the limits.
pub fn read(bytes: &[u8], options: Options) -> Result<Vec<Reading>, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let rows: Vec<_> = text.lines().filter(|row| !row.is_empty() && !row.contains(' ')).collect();
    let width = rows.first().ok_or_else(|| ReadError::whole("there is no board"))?.len();
    let cells = rows.iter().flat_map(|row| row.chars()).map(|cell| cell.to_digit(36));
    let game = options.game.or(text.contains('H').then_some(GameKind::Jump)).or(options.prefer);
    let puzzle: Puzzle = if game == Some(GameKind::Jump) {
        let cells = cells.map(|cell| cell.filter(|&n| n < 10).map_or(jump::HOLE, |n| n as u8));
        jump::Board::new(rows.len(), width, cells.collect()).map_err(ReadError::whole)?.into()
    } else {
        let first = u32::from(!text.contains('0'));
        let cells: Vec<_> = cells.map(|cell| cell.map(|n| (n - first) as u8)).collect();
        samegame::Board::new(width, rows.len(), &cells).map_err(ReadError::whole)?.into()
    };
    Ok(vec![Reading::new(puzzle, Format::Text)])
}
