//! SameGame: remove groups of one colour; tiles fall and columns close.

mod board;
mod game;
pub mod generate;
pub mod history;
mod rules;
pub mod search;

pub use board::{Board, BoardError, Cell, Change, Colour, MAX_COLOURS, MAX_SIDE, Travel};
pub use game::{Game, IllegalMove};
pub use rules::{Rules, UnknownRules};
