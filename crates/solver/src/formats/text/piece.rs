//! What a text is cut into.

use super::line::Line;
use crate::formats::{GameKind, Order, Result, Span};

pub enum Piece<'a> {
    Line(Line<'a>),
    /// No board goes on past here, and what follows is in this scope.
    Break(Scope<'a>),
    /// The rows of a literal, which need no guess at where they start and end.
    Rows(Vec<Line<'a>>),
    Game(Span<'a>),
    Rules(Span<'a>),
    /// With whether they have a label. Without one they may be something else.
    Moves(Span<'a>, bool),
}

/// Takes each piece as it is found.
pub type Emit<'e, 'a> = &'e mut dyn FnMut(Piece<'a>) -> Result;

/// What a literal says of the boards in it.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    pub game: Option<GameKind>,
    pub rules: Option<Span<'a>>,
    /// Folds a flat list.
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub order: Option<Order>,
    /// Whether its key or its place says that it is a board. Outside literals, `None`.
    pub is_board: Option<bool>,
}

pub fn game_named(name: Span) -> Option<GameKind> {
    [GameKind::SameGame, GameKind::Jump].into_iter().find(|game| name.is_in(game.title()))
}
