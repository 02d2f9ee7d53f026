//! Searches for the highest score.
//!
//! A [`Search`] is a value that the caller steps, by nodes or by slices of time, on as many
//! threads as it likes.
//!
//! ```
//! use gridfall::samegame::generate::{Shape, random};
//! use gridfall::samegame::search::{Search, Settings};
//! use gridfall::samegame::{Game, Rules};
//!
//! let board = random(Shape { width: 15, height: 15, colours: 5 }, 1)?;
//! let mut search = Search::new(&board, Rules::Standard, Settings::default());
//! search.run_nodes(100_000);
//! let best = search.best();
//! assert_eq!(Game::replay(board, Rules::Standard, &best.moves)?.score(), best.score);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod auto;
mod beam;
mod best_first;
mod depth_first;
mod pace;
mod packed;
mod playouts;
mod record;
mod settings;
mod table;
pub mod training;
mod value;

use auto::Auto;
use beam::Beams;
use best_first::BestFirst;
use depth_first::DepthFirst;
use pace::Pace;
use packed::{Column, Short, Tall};
use playouts::Playouts;
use record::{Record, Strategy};
use serde::Serialize;
use settings::Share;
pub use settings::{Algorithm, Settings, UnknownAlgorithm};

use super::{Board, Cell, Game, IllegalMove, Rules};
use crate::random::Random;

/// A timed search reads the clock this often: about once a millisecond on the largest boards.
const NODES_A_READING: u64 = 400;
/// The search plans to end this long before its time does, for its last beam to finish.
const MARGIN_SECONDS: f64 = 0.004;

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "SameGame"))]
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
    record: Record,
    /// `None` once it has nothing left to try.
    strategy: Option<Box<dyn Strategy>>,
    pace: Pace,
}

impl Search {
    /// Starts a search, and plays one quick game.
    pub fn new(board: &Board, rules: Rules, settings: Settings) -> Self {
        let start = Game::new(board.clone(), rules);
        if Short::fits(board) {
            Self::packed::<Short>(start, settings)
        } else {
            Self::packed::<Tall>(start, settings)
        }
    }

    fn packed<C: Column>(start: Game, settings: Settings) -> Self {
        let share = Share::of(&settings);
        let mut random = Random::new(packed::stir(settings.seed, 0) ^ share.worker as u64);
        let mut playouts = Playouts::<C>::new(start.board(), Random::new(random.bits()));
        let record = Record::new(start.clone(), playouts.play(start.rules()).1);
        let beams = |share| Beams::<C>::new(&start, random, share);
        let strategy: Box<dyn Strategy> = match settings.algorithm {
            Algorithm::Auto => Box::new(Auto::new(&start, beams, share)),
            Algorithm::Beam => Box::new(beams(share)),
            Algorithm::BestFirst => Box::new(BestFirst::<C>::new(start.board(), &record, share)),
            Algorithm::DepthFirst => Box::new(DepthFirst::<C>::plain(&start, share)),
            Algorithm::Exact => Box::new(DepthFirst::<C>::exact(&start, share)),
            Algorithm::Playouts => Box::new(playouts),
        };
        Self { record, strategy: Some(strategy), pace: Pace::GUESS }
    }

    /// Searches for a fixed number of nodes. The result is the same on every platform.
    /// The search sizes itself to the budget, so one large call beats several small ones.
    pub fn run_nodes(&mut self, nodes: u64) {
        self.run_part(nodes, nodes);
    }

    /// Searches one part of a fixed-node run, which has `left` nodes to go in all. How a run is
    /// cut into parts does not change its result, so long as `left` counts down with
    /// [`nodes`](Self::nodes).
    pub fn run_part(&mut self, part: u64, left: u64) {
        self.record.last_node = self.record.nodes.saturating_add(left);
        self.advance_by(part.min(left));
    }

    /// Searches for one slice of a timed run, which has `left` seconds to go in all.
    /// `clock` gives seconds from any origin.
    pub fn run_slice(&mut self, slice: f64, left: f64, clock: impl Fn() -> f64) {
        let start = clock();
        let mut elapsed = 0.0;
        while elapsed < slice.min(left) && !self.is_finished() {
            let before = self.nodes();
            self.record.last_node =
                before.saturating_add(self.pace.nodes_in(left - elapsed - MARGIN_SECONDS));
            self.advance_by(NODES_A_READING);
            let now = clock() - start;
            self.pace.record(self.nodes() - before, now - elapsed);
            elapsed = now;
        }
    }

    fn advance_by(&mut self, nodes: u64) {
        let end = self.nodes().saturating_add(nodes);
        while let Some(strategy) = &mut self.strategy
            && self.record.nodes < end
        {
            if self.record.is_proved() || !strategy.advance(&mut self.record) {
                self.strategy = None;
            }
        }
    }

    /// Tells the search of a game found elsewhere. It is kept if it is finished and better.
    ///
    /// # Errors
    /// If a move is illegal.
    pub fn offer(&mut self, moves: &[Cell]) -> Result<(), IllegalMove> {
        let game = Game::replay(self.record.start().clone(), self.record.rules(), moves)?;
        self.record.consider(game);
        Ok(())
    }

    /// Whether more time cannot help: the best game is proved, or this worker's share is done.
    pub fn is_finished(&self) -> bool {
        self.strategy.is_none() || self.record.is_proved()
    }

    /// The positions looked at so far.
    pub fn nodes(&self) -> u64 {
        self.record.nodes
    }

    /// The best game so far.
    pub fn best(&self) -> Report {
        Report {
            score: self.record.score(),
            moves: self.record.best().moves().to_vec(),
            left: self.record.best().board().tiles(),
            proved: self.record.is_proved(),
            bound: self.record.bound(),
            nodes: self.nodes(),
        }
    }
}
