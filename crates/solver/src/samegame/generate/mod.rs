//! Boards from a seed. One seed gives one board, on every platform.

mod backwards;
mod clearable;

pub use clearable::clearable;

use super::{Board, BoardError, Colour, MAX_COLOURS};
use crate::random::Random;

/// The size of a board to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Colours to draw from.
    pub colours: usize,
}

impl Shape {
    fn check(self) -> Result<(), BoardError> {
        Board::check_size(self.width, self.height)?;
        if !(1..=MAX_COLOURS).contains(&self.colours) {
            return Err(BoardError::Colours(self.colours));
        }
        Ok(())
    }
}

/// A full board whose tiles are drawn independently.
///
/// # Errors
/// If the shape is past the limits.
pub fn random(shape: Shape, seed: u64) -> Result<Board, BoardError> {
    shape.check()?;
    let mut random = Random::new(seed);
    let tile = |_| Some(random.below(shape.colours) as Colour);
    let cells: Vec<_> = (0..shape.width * shape.height).map(tile).collect();
    Board::new(shape.width, shape.height, &cells)
}
