use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A way to search. This list cannot grow; [`Method`](super::Method) is the one that does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// The strongest mix of the others, and the only one that borrows games.
    #[default]
    Auto,
    /// A priority queue of positions by score, with a visited set.
    BestFirst,
    /// Depth first, largest groups first.
    DepthFirst,
    /// Beam search, guided by an evaluation that suits the rules.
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
    pub const fn name(self) -> &'static str {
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
