//! What a beam asks of the evaluation that guides it.

use crate::samegame::Game;
use crate::samegame::search::packed::{PackedCell, Palette, Position};

/// The number of ways in which two positions can be alike.
pub const LIKENESSES: usize = 2;

/// The position after a move.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub cell: PackedCell,
    /// How many layers it lies past its parent: at least 1.
    pub layers: u16,
    /// The move's points and the estimate of all that follow.
    pub value: i32,
    /// Equal positions share it. Others very rarely do, so it must not be used in a proof.
    pub hash: u32,
    /// Hashes that positions share when they may share a flaw. The first also picks the noise.
    pub likeness: [u32; LIKENESSES],
}

/// How one sweep is to play.
pub struct Plan {
    /// The sweep starts with the position in each of these, and soon drops the poor ones.
    pub palettes: Vec<Palette>,
    /// The rank lost for each doubling of the better candidates with each likeness.
    pub crowding: [i32; LIKENESSES],
    /// The most that chance adds to a rank, so that no two sweeps take the same course.
    pub noise: i32,
}

pub trait Evaluator<C>: Send {
    /// Gets ready to finish a game that is known to take about `moves` more, with `spare_reach`
    /// more groups open than usual.
    fn plan(&mut self, game: &Game, moves: usize, spare_reach: usize) -> Plan;

    /// The moves worth trying. None if, and only if, the game is over.
    fn children(&mut self, parent: &Position<C>) -> &[Child];

    /// About how many full layers follow this one; at least 1.
    fn layers_after(&self, layer: usize) -> usize;
}
