use thiserror::Error;

use super::{Board, Cell, Rules};

/// A move on an empty cell or a lone tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {number} ({cell}) is not on a group of two or more tiles")]
pub struct IllegalMove {
    /// Which move of the game it is, from 1.
    pub number: usize,
    /// Where it was played.
    pub cell: Cell,
}

/// A board, its rules, and the legal moves played on it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    rules: Rules,
    moves: Vec<Cell>,
    board: Board,
    points: i32,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Board, rules: Rules) -> Self {
        Self { board: start.clone(), start, rules, moves: Vec::new(), points: 0 }
    }

    /// Plays a list of moves from the start.
    ///
    /// # Errors
    /// At the first move that is not on a group.
    pub fn replay(start: Board, rules: Rules, moves: &[Cell]) -> Result<Self, IllegalMove> {
        let mut game = Self::new(start, rules);
        for &cell in moves {
            game.play(cell)?;
        }
        Ok(game)
    }

    /// Removes the group on a cell, and returns its size.
    ///
    /// # Errors
    /// If there is no group; the game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<usize, IllegalMove> {
        let illegal = IllegalMove { number: self.moves.len() + 1, cell };
        let size = self.board.take_group(cell).ok_or(illegal)?.len();
        self.points += self.rules.points(size);
        self.moves.push(cell);
        Ok(size)
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How the game is scored.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves played.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whether no group is left.
    pub fn is_over(&self) -> bool {
        self.board.is_over()
    }

    /// The points of the groups removed, without the bonus or the penalty.
    pub fn points(&self) -> i32 {
        self.points
    }

    /// The points so far, with the bonus or the penalty once the game is over.
    pub fn score(&self) -> i32 {
        let end = self.is_over().then(|| self.rules.end_score(&self.board.colour_counts()));
        self.points + end.unwrap_or(0)
    }
}
