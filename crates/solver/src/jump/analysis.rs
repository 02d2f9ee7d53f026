//! Everything about a board: each cell's value, what can be reached, and every cycle.

use serde::Serialize;

use super::components::visit_components;
use super::graph::{Node, ROOT, Routes};
use super::{Answer, Board, Cell, HOLE};

/// A strongly connected component that holds a cycle: from each of its cells the coin can get to
/// every other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "Jump"))]
pub struct Component {
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Whether the coin can get to it from the start.
    pub reachable: bool,
    /// A shortest cycle through `cycle[0]`, which is the component's nearest cell to the start or,
    /// out of reach, its first in reading order.
    pub cycle: Vec<Cell>,
}

/// The values and cycles of a whole board, found in linear time.
#[derive(Clone, Debug)]
pub struct Analysis {
    board: Board,
    values: Vec<Answer>,
    reachable: Vec<bool>,
    components: Vec<Component>,
}

impl Analysis {
    /// Analyses a board.
    pub fn new(board: Board) -> Self {
        let size = board.cells().len();
        let solid = (0..size as Node).filter(|&node| board.cells()[node as usize] != HOLE);
        let mut values = vec![Answer::Jumps(0); size];
        let mut component_of = vec![None; size];
        let mut unlisted = Vec::new();
        visit_components(&board, solid.clone(), |members| {
            if let &[node] = members {
                let best = board.successors(node).map(|next| values[next as usize]).max();
                values[node as usize] = best.unwrap_or(Answer::Jumps(0)).plus(1);
                return;
            }
            for &node in members {
                values[node as usize] = Answer::Endless;
                component_of[node as usize] = Some(unlisted.len());
            }
            unlisted.push(Some(board.cells_of(members)));
        });

        let mut routes = Routes::new(&board);
        let nearest_first = routes.reachable().to_vec();
        let mut reachable = vec![false; size];
        nearest_first.iter().for_each(|&node| reachable[node as usize] = true);

        let list = |entry: Node| {
            let id = component_of[entry as usize]?;
            let cells = unlisted[id].take()?;
            let cycle = routes.cycle(entry, |node| component_of[node as usize] == Some(id))?;
            let reachable = reachable[entry as usize];
            Some(Component { cells, reachable, cycle: board.cells_of(&cycle) })
        };
        let components = nearest_first.into_iter().chain(solid).filter_map(list).collect();
        Self { board, values, reachable, components }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The most jumps from the start.
    pub fn answer(&self) -> Answer {
        self.values[ROOT as usize]
    }

    /// The most jumps from each cell, row by row; 0 from a hole.
    pub fn values(&self) -> &[Answer] {
        &self.values
    }

    /// Whether the coin can stand on each cell, row by row.
    pub fn reachable(&self) -> &[bool] {
        &self.reachable
    }

    /// Every component that holds a cycle: those in reach, nearest first, and then the others.
    pub fn components(&self) -> &[Component] {
        &self.components
    }

    /// A shortest way from the start to a cell, with both ends; `None` if there is none.
    pub fn way_to(&self, cell: Cell) -> Option<Vec<Cell>> {
        self.board.jump_at(cell)?;
        let node = self.board.node(cell);
        self.reachable[node as usize].then(|| {
            let mut routes = Routes::new(&self.board);
            routes.reachable();
            self.board.cells_of(&routes.route_to(node))
        })
    }

    /// A shortest loop through a cell, each of its cells once and this one first; `None` if the
    /// cell is on no loop. The coin need not be able to reach it.
    pub fn loop_through(&self, cell: Cell) -> Option<Vec<Cell>> {
        self.board.jump_at(cell)?;
        let cycle = Routes::new(&self.board).cycle(self.board.node(cell), |_| true)?;
        Some(self.board.cells_of(&cycle))
    }

    pub(super) fn value(&self, cell: Cell) -> Answer {
        self.values[self.board.node(cell) as usize]
    }
}
