use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
pub enum Algorithm {
    /// The strongest mix of the others.
    #[default]
    Auto,
    /// A priority queue of positions by score, with a visited set.
    BestFirst,
    /// Depth first, best-scoring moves first.
    DepthFirst,
    /// Beam search, guided by a learned evaluation.
    Beam,
    /// Branch and bound with a transposition table.
    Exact,
    /// Random games that save the largest colour for last.
    Playouts,
}

/// A name that is none of [`Algorithm::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown algorithm \"{0}\"; choose from {names}", names = Algorithm::ALL.map(Algorithm::name).join(", "))]
pub struct UnknownAlgorithm(String);

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 6] =
        [Self::Auto, Self::BestFirst, Self::DepthFirst, Self::Beam, Self::Exact, Self::Playouts];

    /// The name that `--algorithm` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::BestFirst => "best-first",
            Self::DepthFirst => "depth-first",
            Self::Beam => "beam",
            Self::Exact => "exact",
            Self::Playouts => "playouts",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(name: &str) -> Result<Self, UnknownAlgorithm> {
        let known = Self::ALL.into_iter().find(|algorithm| algorithm.name() == name);
        known.ok_or_else(|| UnknownAlgorithm(name.to_owned()))
    }
}

/// How one [`Search`](super::Search) runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
pub struct Settings {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The seed of every random choice.
    pub seed: u64,
    /// The most memory that all the workers together may take, in megabytes.
    pub memory_mb: u32,
    /// How many searches share this board, each on its own thread or worker.
    pub workers: u32,
    /// Which of them this is, from 0. Each takes a different share of the work.
    pub worker: u32,
}

/// One worker's part of the work and of the memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub worker: usize,
    pub workers: usize,
    pub bytes: usize,
}

impl Share {
    pub fn of(settings: &Settings) -> Self {
        let workers = settings.workers.clamp(1, 1 << 16);
        // A quarter is left for the program, the network and the allocator's slack.
        let bytes = (u64::from(settings.memory_mb) << 20) / u64::from(workers) * 3 / 4;
        Self {
            worker: (settings.worker % workers) as usize,
            workers: workers as usize,
            // Within a 32-bit address space, so that every platform searches alike.
            bytes: bytes.min(1 << 31) as usize,
        }
    }

    /// Whether the item at this place in a list is this worker's.
    pub fn owns(self, index: usize) -> bool {
        index % self.workers == self.worker
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { algorithm: Algorithm::Auto, seed: 0, memory_mb: 256, workers: 1, worker: 0 }
    }
}
