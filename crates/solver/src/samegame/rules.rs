use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How a game is scored. The moves are the same under all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
pub enum Rules {
    /// (n−2)² a group, 1000 for clearing, −(k−2)² for each colour with k tiles left.
    #[default]
    Standard,
    /// (n−2)² a group, 1000 for clearing.
    Codingame,
    /// (n−2)² a group.
    Tatham,
    /// (n−1)² a group.
    TathamS1,
    /// n(n−1) a group.
    Pairs,
    /// −1 for each tile left.
    Clear,
}

/// A name that is none of [`Rules::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown rules \"{0}\"; choose from {names}", names = Rules::ALL.map(Rules::name).join(", "))]
pub struct UnknownRules(String);

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 6] =
        [Self::Standard, Self::Codingame, Self::Tatham, Self::TathamS1, Self::Pairs, Self::Clear];

    /// The name that `--rules` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Codingame => "codingame",
            Self::Tatham => "tatham",
            Self::TathamS1 => "tatham-s1",
            Self::Pairs => "pairs",
            Self::Clear => "clear",
        }
    }

    /// The points for removing a group; 0 for fewer than two tiles.
    pub fn points(self, tiles: usize) -> i32 {
        let n = tiles as i32;
        match self {
            _ if n < 2 => 0,
            Self::Standard | Self::Codingame | Self::Tatham => (n - 2) * (n - 2),
            Self::TathamS1 => (n - 1) * (n - 1),
            Self::Pairs => n * (n - 1),
            Self::Clear => 0,
        }
    }

    /// The bonus for clearing the board.
    pub fn bonus(self) -> i32 {
        match self {
            Self::Standard | Self::Codingame => 1000,
            _ => 0,
        }
    }

    /// The points lost for a colour that ends with this many tiles.
    pub fn penalty(self, tiles: usize) -> i32 {
        let k = tiles as i32;
        match self {
            Self::Standard if k > 0 => (k - 2) * (k - 2),
            Self::Clear => k,
            _ => 0,
        }
    }

    /// The bonus or the penalty of a finished game, from the tiles left of each colour.
    pub fn end_score(self, left: &[u16]) -> i32 {
        if left.iter().all(|&tiles| tiles == 0) {
            self.bonus()
        } else {
            -left.iter().map(|&tiles| self.penalty(tiles.into())).sum::<i32>()
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let known = Self::ALL.into_iter().find(|rules| rules.name() == name);
        known.ok_or_else(|| UnknownRules(name.to_owned()))
    }
}
