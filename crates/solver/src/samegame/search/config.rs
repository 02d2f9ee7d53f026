//! What a search is asked to do.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Algorithm, Parameters, Weights};

/// What `--algorithm` names: an [`Algorithm`], and how far it goes. It is serialised as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Method {
    pub(super) algorithm: Algorithm,
    pub(super) stops_at_first_game: bool,
}

/// A name that is none of [`Method::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown algorithm \"{0}\"; choose from {names}", names = Method::ALL.iter().map(|method| method.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownMethod(String);

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::whole(Algorithm::Auto),
        Self::whole(Algorithm::BestFirst),
        Self::whole(Algorithm::DepthFirst),
        Self::whole(Algorithm::Beam),
        Self::whole(Algorithm::Exact),
        Self::whole(Algorithm::Playouts),
        Self::GREEDY,
    ];

    /// Depth-first search, stopped at its first game. That game always takes the largest group:
    /// of equal ones the leftmost, then the lowest.
    pub const GREEDY: Self = Self { algorithm: Algorithm::DepthFirst, stops_at_first_game: true };

    const fn whole(algorithm: Algorithm) -> Self {
        Self { algorithm, stops_at_first_game: false }
    }

    /// The name that `--algorithm` takes.
    pub const fn name(self) -> &'static str {
        if self.stops_at_first_game { "greedy" } else { self.algorithm.name() }
    }
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self::whole(algorithm)
    }
}

impl From<Method> for &str {
    fn from(method: Method) -> Self {
        method.name()
    }
}

impl TryFrom<String> for Method {
    type Error = UnknownMethod;

    fn try_from(name: String) -> Result<Self, UnknownMethod> {
        Self::ALL.iter().copied().find(|method| method.name() == name).ok_or(UnknownMethod(name))
    }
}

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(name: &str) -> Result<Self, UnknownMethod> {
        name.to_owned().try_into()
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How one [`Search`](super::Search) runs. Start from the default, and set the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The algorithm.
    pub method: Method,
    /// The seed of every random choice.
    pub seed: u64,
    /// The most memory that all the workers together may take, in megabytes.
    pub memory_mb: u32,
    /// How many searches share this board, each on its own thread or worker.
    pub workers: u32,
    /// Which of them this is, from 0. Each takes a different share of the work.
    pub worker: u32,
    /// The constants of the beam.
    pub parameters: Parameters,
    /// The network that guides it.
    pub weights: Weights,
}

impl Default for Config {
    fn default() -> Self {
        let (method, parameters, weights) = Default::default();
        Self { method, seed: 0, memory_mb: 256, workers: 1, worker: 0, parameters, weights }
    }
}

/// One worker's part of the work and of the memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct WorkerShare {
    pub worker: usize,
    pub workers: usize,
    pub bytes: usize,
}

impl WorkerShare {
    pub fn of(config: &Config) -> Self {
        let workers = config.workers.clamp(1, 1 << 16);
        // A quarter is left for the program, the network and the allocator's slack.
        let bytes = (u64::from(config.memory_mb) << 20) / u64::from(workers) * 3 / 4;
        Self {
            worker: (config.worker % workers) as usize,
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
