//! Jump (BOJ 1103): a coin jumps by its cell's number until it falls in a hole or off the board.

mod board;
mod game;

pub use board::{Board, BoardError, Cell, Direction, HOLE, MAX_SIDE, START};
pub use game::{Game, IllegalMove};
