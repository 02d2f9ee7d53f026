//! The memoised depth-first search, as a stream of events. It keeps its own stack, so no board is
//! too deep for it. Solving and the step-by-step trace both run this one search.

use super::graph::{Node, ROOT};
use super::{Board, Direction};

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// Puts a new cell on the path.
    Enter(Node),
    /// A jump ends in a hole or off the board.
    Fall,
    /// A jump lands on a finished cell, whose value is reused.
    Reuse(Node),
    /// A jump lands on the current path. A search that is driven on ignores that jump.
    Cycle(Node),
    /// Takes a cell off the path, with its value.
    Finish(Node, u32),
}

/// A cell on the current path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub node: Node,
    /// The most jumps found from it so far.
    pub best: u32,
    tried: u8,
}

// A finished cell's mark is its value, which lies between these two.
const UNSEEN: u32 = 0;
const ON_PATH: u32 = u32::MAX;

pub(super) struct Search<'a> {
    board: &'a Board,
    order: [Direction; 4],
    marks: Vec<u32>,
    path: Vec<Frame>,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self::in_order(board, Direction::ALL)
    }

    /// A search that tries the directions in this order.
    pub fn in_order(board: &'a Board, order: [Direction; 4]) -> Self {
        Self { board, order, marks: vec![UNSEEN; board.cells().len()], path: Vec::new() }
    }

    /// The direction tried last from a cell on the path.
    pub fn direction(&self, frame: Frame) -> Option<Direction> {
        frame.tried.checked_sub(1).map(|index| self.order[usize::from(index)])
    }

    /// The current path, from the start.
    pub fn path(&self) -> &[Frame] {
        &self.path
    }

    /// The most jumps from a finished cell.
    pub fn value(&self, node: Node) -> u32 {
        self.marks[node as usize]
    }

    fn enter(&mut self, node: Node) -> Event {
        self.marks[node as usize] = ON_PATH;
        // Whatever else happens, there is one jump to make.
        self.path.push(Frame { node, best: 1, tried: 0 });
        Event::Enter(node)
    }

    fn finish(&mut self, Frame { node, best, .. }: Frame) -> Event {
        self.marks[node as usize] = best;
        self.path.pop();
        if let Some(parent) = self.path.last_mut() {
            parent.best = parent.best.max(best + 1);
        }
        Event::Finish(node, best)
    }
}

impl Iterator for Search<'_> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let Some(frame) = self.path.last_mut() else {
            return (self.value(ROOT) == UNSEEN).then(|| self.enter(ROOT));
        };
        let Some(&direction) = self.order.get(usize::from(frame.tried)) else {
            let done = *frame;
            return Some(self.finish(done));
        };
        frame.tried += 1;
        let Some(next) = self.board.successor(frame.node, direction) else {
            return Some(Event::Fall);
        };
        Some(match self.marks[next as usize] {
            UNSEEN => self.enter(next),
            ON_PATH => Event::Cycle(next),
            value => {
                frame.best = frame.best.max(value + 1);
                Event::Reuse(next)
            }
        })
    }
}
