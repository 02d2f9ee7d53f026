//! The board as a directed graph whose nodes are cell indices.

use super::{Board, Cell, Direction};

/// A cell's index, row by row. 32 bits halve the memory that a search needs.
pub(super) type Node = u32;

/// The node of the cell where the coin starts.
pub(super) const ROOT: Node = 0;

impl Board {
    pub(super) fn node(&self, [row, column]: Cell) -> Node {
        (row * self.columns() + column) as Node
    }

    pub(super) fn cell(&self, node: Node) -> Cell {
        let columns = self.columns() as Node;
        [(node / columns) as usize, (node % columns) as usize]
    }

    pub(super) fn cells_of(&self, nodes: &[Node]) -> Vec<Cell> {
        nodes.iter().map(|&node| self.cell(node)).collect()
    }

    pub(super) fn successor(&self, node: Node, direction: Direction) -> Option<Node> {
        self.landing(self.cell(node), direction).map(|cell| self.node(cell))
    }

    pub(super) fn successors(&self, node: Node) -> impl Iterator<Item = Node> {
        Direction::ALL.into_iter().filter_map(move |direction| self.successor(node, direction))
    }
}

/// Breadth-first search. The table is kept between searches, and only the entries that a search
/// wrote are cleared, so many searches of separate regions stay linear in all.
pub(super) struct Routes<'a> {
    board: &'a Board,
    came_from: Vec<Node>,
    found: Vec<Node>,
}

const UNSEEN: Node = Node::MAX;

impl<'a> Routes<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, came_from: vec![UNSEEN; board.cells().len()], found: Vec::new() }
    }

    /// A shortest route of one jump or more to a `goal`, over `allowed` nodes, with both ends.
    pub fn shortest(
        &mut self,
        from: Node,
        allowed: impl Fn(Node) -> bool,
        goal: impl Fn(Node) -> bool,
    ) -> Option<Vec<Node>> {
        for node in self.found.drain(..) {
            self.came_from[node as usize] = UNSEEN;
        }
        self.came_from[from as usize] = from;
        self.found.push(from);
        let mut expanded = 0;
        while let Some(&node) = self.found.get(expanded) {
            expanded += 1;
            for next in self.board.successors(node).filter(|&next| allowed(next)) {
                if goal(next) {
                    let mut route = self.route_to(node);
                    route.push(next);
                    return Some(route);
                }
                if self.came_from[next as usize] == UNSEEN {
                    self.came_from[next as usize] = node;
                    self.found.push(next);
                }
            }
        }
        None
    }

    /// A shortest cycle through a node, over `allowed` nodes: each of its nodes once.
    pub fn cycle(&mut self, through: Node, allowed: impl Fn(Node) -> bool) -> Option<Vec<Node>> {
        let mut cycle = self.shortest(through, allowed, |node| node == through)?;
        cycle.pop();
        Some(cycle)
    }

    /// Every node that the coin can reach, nearest first.
    pub fn reachable(&mut self) -> &[Node] {
        self.shortest(ROOT, |_| true, |_| false);
        &self.found
    }

    /// The route by which the last search reached a node.
    pub fn route_to(&self, node: Node) -> Vec<Node> {
        let back = |&node: &Node| Some(self.came_from[node as usize]).filter(|&from| from != node);
        let mut route: Vec<_> = std::iter::successors(Some(node), back).collect();
        route.reverse();
        route
    }
}
