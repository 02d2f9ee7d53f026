//! Searches for the highest score.

mod settings;

use serde::Serialize;
pub use settings::{Algorithm, Settings, UnknownAlgorithm};

use super::{Board, Cell, Game, IllegalMove, Rules};
use crate::random::Random;

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// The score of the best game, replayed on the plain board.
    pub score: i32,
    /// Its moves, to the end of the game.
    pub moves: Vec<Cell>,
    /// The tiles that it leaves.
    pub left: usize,
    /// Whether no game can score more.
    pub proved: bool,
    /// No game scores more than this.
    pub bound: i32,
    /// The positions looked at.
    pub nodes: u64,
}

/// A search that the caller steps. It holds a finished game from the moment it is made.
pub struct Search {
    best: Game,
    random: Random,
    nodes: u64,
}

impl Search {
    /// Starts a search, and plays one quick game.
    pub fn new(board: &Board, rules: Rules, settings: Settings) -> Self {
        let random = Random::new(settings.seed ^ u64::from(settings.worker) << 32);
        let mut search = Self { best: Game::new(board.clone(), rules), random, nodes: 0 };
        search.best = search.playout();
        search
    }

    /// Searches for a fixed number of nodes. The result is the same on every platform.
    pub fn run_nodes(&mut self, nodes: u64) {
        let end = self.nodes.saturating_add(nodes);
        while self.nodes < end && !self.is_finished() {
            let game = self.playout();
            if game.score() > self.best.score() {
                self.best = game;
            }
        }
    }

    /// Searches for one slice of a timed run, which has `left` seconds to go in all.
    /// `clock` gives seconds from any origin.
    pub fn run_slice(&mut self, slice: f64, left: f64, clock: impl Fn() -> f64) {
        let end = clock() + slice.min(left);
        while clock() < end && !self.is_finished() {
            self.run_nodes(1);
        }
    }

    /// Tells the search of a game found elsewhere. It is kept if it is finished and better.
    ///
    /// # Errors
    /// If a move is illegal.
    pub fn offer(&mut self, moves: &[Cell]) -> Result<(), IllegalMove> {
        let game = Game::replay(self.best.start().clone(), self.best.rules(), moves)?;
        if game.is_over() && game.score() > self.best.score() {
            self.best = game;
        }
        Ok(())
    }

    /// Whether more time cannot help.
    pub fn is_finished(&self) -> bool {
        self.best.score() == self.bound()
    }

    /// The best game so far.
    pub fn best(&self) -> Report {
        Report {
            score: self.best.score(),
            moves: self.best.moves().to_vec(),
            left: self.best.board().tiles(),
            proved: self.is_finished(),
            bound: self.bound(),
            nodes: self.nodes,
        }
    }

    fn bound(&self) -> i32 {
        let (start, rules) = (self.best.start(), self.best.rules());
        if start.is_over() {
            return self.best.score();
        }
        let groups = start.colour_counts().map(|tiles| rules.points(tiles.into()));
        groups.iter().sum::<i32>() + rules.bonus()
    }

    fn playout(&mut self) -> Game {
        let mut game = Game::new(self.best.start().clone(), self.best.rules());
        loop {
            let groups = game.board().groups();
            let choice = groups.get(self.random.below(groups.len()));
            if choice.is_none_or(|group| game.play(group[0]).is_err()) {
                return game;
            }
            self.nodes += 1;
        }
    }
}
