//! The questions that a text can leave open, and their answers.

use serde::{Deserialize, Serialize};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum GameKind {
    /// SameGame.
    SameGame,
    /// Jump.
    Jump,
}

impl GameKind {
    /// The game's name in a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::SameGame => "SameGame",
            Self::Jump => "Jump",
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::SameGame => Self::Jump,
            Self::Jump => Self::SameGame,
        }
    }
}

/// What 0 stands for on a SameGame board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Zero {
    /// A tile.
    Colour,
    /// No tile.
    Empty,
}

/// What each line or list of a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Order {
    /// A row; the top one comes first.
    Rows,
    /// A row; the bottom one comes first.
    RowsUp,
    /// A column, from its bottom. SameGame columns may differ in length.
    Columns,
    /// A column, from its top.
    ColumnsDown,
}

/// Whether the first line of a board is a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Header {
    /// It gives the size or names the columns.
    Yes,
    /// It is a row.
    No,
}

/// An answer to one of the questions in [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Choice {
    /// Which game?
    Game(GameKind),
    /// Is 0 a colour?
    Zero(Zero),
    /// Rows or columns?
    Order(Order),
    /// Is the first line a header?
    Header(Header),
}

impl Choice {
    /// The answer in words that can follow "read".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Game(GameKind::SameGame) => "as SameGame",
            Self::Game(GameKind::Jump) => "as Jump",
            Self::Zero(Zero::Colour) => "0 as a colour",
            Self::Zero(Zero::Empty) => "0 as empty",
            Self::Order(Order::Rows) => "as rows, top row first",
            Self::Order(Order::RowsUp) => "as rows, bottom row first",
            Self::Order(Order::Columns) => "as columns, from the bottom",
            Self::Order(Order::ColumnsDown) => "as columns, from the top",
            Self::Header(Header::Yes) => "the first line as a header",
            Self::Header(Header::No) => "the first line as a row",
        }
    }
}

/// How to read a text that can be read in more than one way. What is `None` is worked out from
/// the text, and reported as an [`Assumption`](super::Assumption).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(rename = "ReadOptions"))]
pub struct Options {
    /// The game that every board must belong to.
    pub game: Option<GameKind>,
    /// The game to assume for a board that would suit either.
    pub prefer: Option<GameKind>,
    /// What 0 stands for.
    pub zero: Option<Zero>,
    /// Whether lines are rows or columns.
    pub order: Option<Order>,
    /// Whether the first line is a header.
    pub header: Option<Header>,
}

impl Options {
    /// Options that take only boards of one game.
    pub fn only(game: GameKind) -> Self {
        Self { game: Some(game), ..Self::default() }
    }
}
