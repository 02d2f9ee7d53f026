//! The usual ways to get Jump wrong, each run on a board to see what it would answer.

use serde::{Deserialize, Serialize};

use super::graph::{ROOT, Routes};
use super::search::{Event, Search};
use super::{Analysis, Answer, Board, Direction, START};

/// A fault in an otherwise correct program that tries up, down, left and right in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "Jump"))]
pub enum Mistake {
    /// Any cell seen before counts as a cycle.
    SeenIsCycle,
    /// A cell seen before is never entered again.
    NeverAgain,
    /// The depth of a breadth-first search is taken for the longest game.
    BreadthFirst,
    /// A cycle that the coin cannot reach counts.
    CycleOutOfReach,
    /// Only a cycle through the start counts.
    StartCycleOnly,
    /// The jump that ends the game is not counted.
    LastJump,
}

impl Mistake {
    /// Every mistake.
    pub const ALL: [Self; 6] = [
        Self::SeenIsCycle,
        Self::NeverAgain,
        Self::BreadthFirst,
        Self::CycleOutOfReach,
        Self::StartCycleOnly,
        Self::LastJump,
    ];

    /// What a program with this mistake answers. On many boards that is the right answer.
    pub fn answer(self, analysis: &Analysis) -> Answer {
        let board = analysis.board();
        let components = analysis.components();
        let mut search = Search::new(board);
        match (self, analysis.answer()) {
            (Self::SeenIsCycle, _) if search.any(|event| matches!(event, Event::Reuse(_))) => {
                Answer::Endless
            }
            (Self::NeverAgain, Answer::Jumps(_)) => {
                Answer::Jumps(depth_entering_once(board, Direction::ALL))
            }
            (Self::BreadthFirst, Answer::Jumps(_)) => Answer::Jumps(breadth_first_depth(board)),
            (Self::CycleOutOfReach, _) if !components.is_empty() => Answer::Endless,
            (Self::StartCycleOnly, Answer::Endless) if components[0].cycle[0] != START => {
                search.by_ref().for_each(drop);
                Answer::Jumps(search.value(ROOT))
            }
            (Self::LastJump, Answer::Jumps(jumps)) => Answer::Jumps(jumps - 1),
            (_, right) => right,
        }
    }
}

/// The longest path of a depth-first search that enters each cell once.
pub(super) fn depth_entering_once(board: &Board, order: [Direction; 4]) -> u32 {
    let mut search = Search::in_order(board, order);
    let depths = std::iter::from_fn(|| search.next().map(|_| search.path().len()));
    depths.max().unwrap_or(0) as u32
}

/// The cells on a shortest way to the farthest cell.
pub(super) fn breadth_first_depth(board: &Board) -> u32 {
    let mut routes = Routes::new(board);
    let farthest = routes.reachable().last().copied().unwrap_or(ROOT);
    routes.route_to(farthest).len() as u32
}
