//! How many more points a position is worth: by a small network, and by counting.
//!
//! ```text
//! tile    = relu(Σ rows picked by the tile's surroundings)       features.rs
//! column  = clip(dense(Σ its tiles))                             kept in cache.rs
//! board   = relu(dense(Σ columns) + rows picked by the counts)
//! value   = the main colour as one group + two outputs × their scales
//!           + the columns' counts                                counted.rs
//! ```
//!
//! A column's vector depends on it and its two neighbours only, so a move changes few of them
//! and a search meets the same ones again and again.

mod cache;
mod counted;
mod evaluator;
pub mod features;
mod lens;
mod miniature;
pub mod network;
pub mod weights;

use std::sync::Arc;

pub use evaluator::{Child, Evaluator};
pub use network::Network;

use crate::samegame::{Board, Ending, Variant};

/// Past this size, the network is not worth the nodes that it costs.
const NETWORK_TILES: usize = 1300;

/// A way to value positions.
#[derive(Clone)]
pub enum Model {
    /// The network alone, as it is trained.
    Learned(Arc<Network>),
    /// The network and the counts, which play better together than either alone.
    Blended(Arc<Network>),
    Counted,
}

impl Model {
    pub fn for_board(board: &Board) -> Self {
        if board.tiles() <= NETWORK_TILES {
            Self::Blended(weights::network())
        } else {
            Self::Counted
        }
    }

    #[inline(always)]
    pub fn network(&self) -> Option<&Network> {
        match self {
            Self::Learned(network) | Self::Blended(network) => Some(network),
            Self::Counted => None,
        }
    }
}

/// The families of rules that call for different play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    PointsAndBonus,
    Points,
    Clear,
}

impl Goal {
    pub fn of(rules: Variant) -> Self {
        match rules.ending() {
            Ending::Nothing => Self::Points,
            Ending::TilesLeft => Self::Clear,
            _ => Self::PointsAndBonus,
        }
    }
}

/// Turns the network's outputs into points: `base + Σ output × scale`. Scaling by what the saved
/// colours are worth lets one network serve many sizes.
pub struct Scales {
    pub base: i32,
    pub outputs: [i32; network::OUTPUTS],
}

impl Scales {
    #[inline(always)]
    pub fn new(rules: Variant, main_tiles: u16, second_tiles: u16) -> Self {
        let (main, second) = (rules.points(main_tiles.into()), rules.points(second_tiles.into()));
        // On large boards the scales follow what one more tile is worth, not the whole group.
        let (main_cap, second_cap) = (8 * i32::from(main_tiles), 16 * i32::from(second_tiles));
        Self { base: main, outputs: [400 + main_cap.min(main / 8), second_cap.min(second / 4)] }
    }
}

/// The end score that the network learns to expect. Under `clear` rules it is magnified to the
/// size of other scores, and the last tile counts for much more than the rest.
pub fn end_value(rules: Variant, counts: &[u16]) -> i32 {
    match (rules, rules.end_score(counts)) {
        (Variant::CLEAR, 0) => 500,
        (Variant::CLEAR, left) => 20 * left,
        (_, score) => score,
    }
}
