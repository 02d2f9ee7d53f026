//! Follows each tile through a game.

use super::board::take_out;
use super::{Cell, Game};

/// What a game does with the tiles of one of its positions, each named by its cell there.
pub struct Fate {
    /// The groups removed, in order, each sorted.
    pub groups: Vec<Vec<Cell>>,
    /// The tiles at the end, laid out as the board's columns.
    pub left: Vec<Vec<Cell>>,
    pub end_score: i32,
}

impl Fate {
    pub fn of(position: &Game, game: &Game) -> Self {
        let mut board = position.board().clone();
        let (mut groups, mut left) = (Vec::new(), board.own_cells());
        for &cell in &game.moves()[position.moves().len()..] {
            let group = board.take_group(cell).expect("a game holds only legal moves");
            groups.push(sorted(group.iter().map(|tile| left[tile.x][tile.y])));
            take_out(&mut left, &group, game.variant().settling(), board.width());
        }
        Self { groups, left, end_score: game.score() - game.points() }
    }

    /// The group in which it removes all these tiles at once.
    pub fn group_with(&self, tiles: &[Cell]) -> Option<&Vec<Cell>> {
        self.groups.iter().find(|group| tiles.iter().all(|tile| group.binary_search(tile).is_ok()))
    }
}

pub fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}
