use std::fmt;

use thiserror::Error;

use super::{Board, Cell, Variant};

/// A move on an empty cell or a lone tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {number} ({cell}) is not on a group of two or more tiles")]
pub struct IllegalMove {
    /// Which move of the game it is, from 1.
    pub number: usize,
    /// Where it was played.
    pub cell: Cell,
}

impl IllegalMove {
    /// The message in the words of a rule set: where single tiles may go, only a gap is no move.
    pub fn under(self, variant: Variant) -> impl fmt::Display {
        fmt::from_fn(move |f| match variant.smallest_group() {
            1 => write!(f, "move {} ({}) is not on a tile", self.number, self.cell),
            _ => write!(f, "{self}"),
        })
    }
}

/// A board, its rules, and the legal moves played on it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    variant: Variant,
    moves: Vec<Cell>,
    board: Board,
    points: i32,
}

impl Game {
    /// A game with no moves yet. The board first settles as the rules say.
    pub fn under(start: Board, variant: Variant) -> Self {
        let start = start.under(variant);
        Self { board: start.clone(), start, variant, moves: Vec::new(), points: 0 }
    }

    /// The game with more moves played.
    ///
    /// # Errors
    /// At the first move that is not on a group.
    pub fn after(mut self, moves: &[Cell]) -> Result<Self, IllegalMove> {
        for &cell in moves {
            self.play(cell)?;
        }
        Ok(self)
    }

    /// The game as it stood after some of its moves, or all if it has fewer.
    pub fn rewound_to(&self, moves: usize) -> Self {
        let start = Self::under(self.start.clone(), self.variant);
        start.after(&self.moves[..moves.min(self.moves.len())]).expect("its moves were legal")
    }

    /// Removes the group on a cell, and returns its size.
    ///
    /// # Errors
    /// If there is no group; the game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<usize, IllegalMove> {
        let illegal = IllegalMove { number: self.moves.len() + 1, cell };
        let size = self.board.take_group(cell).ok_or(illegal)?.len();
        self.points += self.variant.points(size);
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

    /// The rule set.
    pub fn variant(&self) -> Variant {
        self.variant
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
        let end = self.is_over().then(|| self.variant.end_score(&self.board.colour_counts()));
        self.points + end.unwrap_or(0)
    }
}
