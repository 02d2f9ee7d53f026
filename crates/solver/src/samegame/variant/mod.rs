//! A rule set as one value: its mechanics, and what a game is worth.

mod list;
mod mechanics;
mod scoring;

use std::fmt;
use std::str::FromStr;

pub(super) use mechanics::Mechanics;
pub use mechanics::Settling;
pub use scoring::{Ending, Objective, Scoring};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::generate::Shape;

/// A rule set. Boards, games, bounds and generators take all that they know of the rules from it.
/// It is serialised as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    name: &'static str,
    mechanics: Mechanics,
    objective: Objective,
    scoring: Scoring,
    ending: Ending,
    usual_shape: Option<&'static Shape>,
}

/// A name that is none of [`Variant::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown rules \"{name}\"; choose from {}", Variant::ALL.iter().map(|variant| variant.name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownVariant {
    /// The name that was given.
    pub name: String,
}

impl Variant {
    /// The name that `--rules` takes.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The fewest tiles that a move may remove.
    #[inline]
    pub fn smallest_group(self) -> usize {
        self.mechanics.smallest_group()
    }

    /// What happens once the tiles have fallen.
    #[inline]
    pub fn settling(self) -> Settling {
        self.mechanics.settling
    }

    /// What the score counts.
    #[inline]
    pub fn objective(self) -> Objective {
        self.objective
    }

    /// What a group is worth.
    pub fn scoring(self) -> Scoring {
        self.scoring
    }

    /// What the tiles left at the end are worth.
    #[inline]
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// The board of the app that these rules match, if it has only one.
    pub fn usual_shape(self) -> Option<Shape> {
        self.usual_shape.copied()
    }

    /// The points for removing a group; 0 for too few tiles.
    #[inline]
    pub fn points(self, tiles: usize) -> i32 {
        if tiles < self.smallest_group() { 0 } else { self.scoring.points(tiles as i32) }
    }

    /// The bonus or the penalty of a finished game, from the tiles left of each colour.
    #[inline]
    pub fn end_score(self, left: &[u16]) -> i32 {
        self.ending.score(left)
    }

    pub(super) fn mechanics(self) -> Mechanics {
        self.mechanics
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        let known = Self::ALL.iter().find(|variant| variant.name == name);
        known.copied().ok_or_else(|| UnknownVariant { name: name.to_owned() })
    }
}

impl Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
