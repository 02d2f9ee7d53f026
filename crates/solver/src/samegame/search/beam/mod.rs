//! Beam search: one [`Sweep`] after another, each with its own plan and part of the budget.
//!
//! Two narrow sweeps give early answers, and a wide one takes most of the budget. The rest are
//! repairs, which keep an opening of the best game and play on afresh.

pub mod bucket;
pub mod plan;
mod sweep;
mod tally;
mod trail;

use plan::Plan;
use sweep::{Budget, Sweep};

use super::config::WorkerShare;
use super::packed::Column;
use super::progress::{Progress, Strategy};
use super::value::{Evaluator, Model};
use crate::random::Random;
use crate::samegame::Game;

// Each sweep's part of the budget that is left, in hundredths.
const EARLY_PERCENT: u64 = 5;
const WIDE_PERCENT: u64 = 55;
const REPAIR_PERCENT: u64 = 25;

/// The first sweep takes a few milliseconds, however long the search.
const FIRST_NODES_A_TILE: u64 = 50;
/// A repair keeps at least this many hundredths of the best game's moves, and up to so many more.
const LEAST_KEPT: usize = 10;
const KEPT_SPREAD: usize = 70;

pub struct Beams<C> {
    evaluator: Evaluator<C>,
    sweep: Option<Sweep<C>>,
    sweeps: usize,
    random: Random,
    share: WorkerShare,
}

impl<C: Column> Beams<C> {
    pub fn new(start: &Game, random: Random, share: WorkerShare) -> Self {
        let cache_bytes = share.bytes / 8;
        let evaluator =
            Evaluator::new(Model::for_board(start.board()), start.variant(), cache_bytes);
        let share = WorkerShare { bytes: share.bytes - cache_bytes, ..share };
        Self { evaluator, sweep: None, sweeps: 0, random, share }
    }

    pub fn is_between_runs(&self) -> bool {
        self.sweep.is_none()
    }

    fn next_sweep(&mut self, progress: &mut Progress) -> Sweep<C> {
        let first_nodes = FIRST_NODES_A_TILE * progress.start().board().tiles() as u64;
        let (kept_percent, spare_reach, budget) = match self.sweeps {
            0 => (0, 0, Budget { percent: EARLY_PERCENT, most_nodes: first_nodes }),
            1 => (0, 1, Budget::percent(EARLY_PERCENT)),
            // A wide sweep may run out of memory or of positions long before its budget. It is
            // then followed by another, with more groups open.
            sweeps if progress.nodes < progress.nodes_left() / 2 => {
                (0, sweeps - 1, Budget::percent(WIDE_PERCENT))
            }
            _ => (LEAST_KEPT + self.random.below(KEPT_SPREAD), 1, Budget::percent(REPAIR_PERCENT)),
        };
        let game = progress.best_after(progress.found_moves().len() * kept_percent / 100);
        let mirrored = (self.sweeps + self.share.worker) % 2 == 1;
        let plan = Plan::new(&game, mirrored, spare_reach, &mut self.random);
        self.sweeps += 1;
        self.evaluator.set_model(plan.model.clone());
        Sweep::new(&game, plan, budget, self.share.bytes, &mut self.evaluator, progress)
    }
}

impl<C: Column> Strategy for Beams<C> {
    fn advance(&mut self, progress: &mut Progress) -> bool {
        match &mut self.sweep {
            None => self.sweep = Some(self.next_sweep(progress)),
            Some(sweep) => {
                if !sweep.advance(&mut self.evaluator, progress) {
                    self.sweep = None;
                }
            }
        }
        true
    }
}
