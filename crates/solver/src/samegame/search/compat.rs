//! The names from before [`Config`], as conversions and wrappers.

#![allow(deprecated)]

use serde::{Deserialize, Serialize};

use super::{Algorithm, Config, Search};
use crate::samegame::{Board, Game, Rules};

/// The first fields of a [`Config`]. This struct cannot grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[deprecated = "use `Config`"]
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

impl Default for Settings {
    fn default() -> Self {
        let Config { method, seed, memory_mb, workers, worker, .. } = Config::default();
        Self { algorithm: method.algorithm, seed, memory_mb, workers, worker }
    }
}

impl From<Settings> for Config {
    fn from(settings: Settings) -> Self {
        let mut config = Self { method: settings.algorithm.into(), ..Self::default() };
        (config.seed, config.memory_mb) = (settings.seed, settings.memory_mb);
        (config.workers, config.worker) = (settings.workers, settings.worker);
        config
    }
}

impl Search {
    /// Starts a search, and plays one quick game.
    #[deprecated = "use `Search::from_game`"]
    pub fn new(board: &Board, rules: Rules, settings: Settings) -> Self {
        Self::from_game(&Game::under(board.clone(), rules.into()), settings.into())
    }
}
