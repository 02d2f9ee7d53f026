//! The names from before [`Variant`], as conversions and wrappers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::history::History;
use super::{Board, Cell, Game, IllegalMove, Variant};

/// The first six rule sets. This list cannot grow; [`Variant`] has them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
        Variant::from(self).name()
    }

    /// The points for removing a group; 0 for fewer than two tiles.
    pub fn points(self, tiles: usize) -> i32 {
        Variant::from(self).points(tiles)
    }

    /// The bonus for clearing the board.
    pub fn bonus(self) -> i32 {
        self.end_score(&[])
    }

    /// The points lost for a colour that ends with this many tiles.
    pub fn penalty(self, tiles: usize) -> i32 {
        -self.end_score(&[tiles as u16]).min(0)
    }

    /// The bonus or the penalty of a finished game, from the tiles left of each colour.
    pub fn end_score(self, left: &[u16]) -> i32 {
        Variant::from(self).end_score(left)
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Standard => Self::STANDARD,
            Rules::Codingame => Self::CODINGAME,
            Rules::Tatham => Self::TATHAM,
            Rules::TathamS1 => Self::TATHAM_S1,
            Rules::Pairs => Self::PAIRS,
            Rules::Clear => Self::CLEAR,
        }
    }
}

impl TryFrom<Variant> for Rules {
    type Error = UnknownRules;

    fn try_from(variant: Variant) -> Result<Self, UnknownRules> {
        variant.name().parse()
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

impl Game {
    /// A game with no moves yet.
    #[deprecated = "use `Game::under`"]
    pub fn new(start: Board, rules: Rules) -> Self {
        Self::under(start, rules.into())
    }

    /// Plays a list of moves from the start.
    ///
    /// # Errors
    /// At the first move that is not on a group.
    #[deprecated = "use `Game::under` and `Game::after`"]
    pub fn replay(start: Board, rules: Rules, moves: &[Cell]) -> Result<Self, IllegalMove> {
        Self::under(start, rules.into()).after(moves)
    }

    /// How the game is scored; the default for a rule set that [`Rules`] cannot name.
    #[deprecated = "use `Game::variant`"]
    pub fn rules(&self) -> Rules {
        self.variant().try_into().unwrap_or_default()
    }
}

impl History {
    /// A history with no moves.
    #[deprecated = "use `History::under`"]
    pub fn new(start: Board, rules: Rules) -> Self {
        Self::under(start, rules.into())
    }
}
