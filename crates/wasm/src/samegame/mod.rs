//! SameGame: boards, play and search.

pub mod board;
mod history;
mod names;
mod rules;
mod search;
mod trace;
