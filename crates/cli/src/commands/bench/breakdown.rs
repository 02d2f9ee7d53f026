//! Where a game's points come from. Most are in one large group, a second one, and the bonus.

use std::cmp::Reverse;

use anyhow::Result;
use gridfall::samegame::{Cell, Game};
use serde::Serialize;

/// The parts of one game, or their means over several.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Breakdown {
    /// The tiles of the largest group removed.
    pub main_group: f64,
    /// The other tiles of its colour.
    pub missed: f64,
    /// The tiles of the next largest.
    pub second_group: f64,
    /// The bonus, or the penalty, at the end.
    pub bonus: f64,
}

impl Breakdown {
    pub fn of(start: &Game, moves: &[Cell]) -> Result<Self> {
        let mut game = start.clone();
        let mut groups = Vec::new();
        for &cell in moves {
            let colour = game.board().tile(cell);
            groups.push((game.play(cell)?, colour));
        }
        groups.sort_by_key(|&(size, _)| Reverse(size));
        let size = |rank: usize| groups.get(rank).map_or(0.0, |&(size, _)| size as f64);
        let colour = groups.first().and_then(|&(_, colour)| colour);
        let whole = colour.map_or(0, |colour| start.board().colour_counts()[usize::from(colour)]);
        Ok(Self {
            main_group: size(0),
            missed: f64::from(whole) - size(0),
            second_group: size(1),
            bonus: (game.score() - game.points()).into(),
        })
    }

    pub fn mean(games: &[Self]) -> Self {
        let mean =
            |part: fn(&Self) -> f64| games.iter().map(part).sum::<f64>() / games.len() as f64;
        Self {
            main_group: mean(|game| game.main_group),
            missed: mean(|game| game.missed),
            second_group: mean(|game| game.second_group),
            bonus: mean(|game| game.bonus),
        }
    }
}
