//! Beam search: one [`Sweep`] after another, each with its own part of the budget.
//!
//! Two narrow sweeps give early answers, and a wide one takes most of the budget. The rest are
//! repairs, which keep an opening of the best game and play on afresh.

mod evaluator;
mod layer;
mod nodes;
mod sweep;
mod tally;
mod trail;

pub use evaluator::{Child, Evaluator, Plan};
pub use sweep::{Expansion, Outcome, Sweep};
use trail::Step;

use super::config::WorkerShare;
use super::packed::{self, Column};
use super::progress::{Progress, Strategy};
use super::{Config, Parameters, evaluation};
use crate::random::Random;
use crate::samegame::Game;

/// The first sweep takes a few milliseconds, however long the search.
const FIRST_NODES_A_TILE: u64 = 50;

pub struct Beams<C> {
    evaluator: Box<dyn Evaluator<C>>,
    parameters: Parameters,
    run: Option<Run<C>>,
    runs: usize,
    random: Random,
    share: WorkerShare,
}

/// A sweep with its budget.
struct Run<C> {
    sweep: Sweep<C>,
    opening: Game,
    /// The best position of the open layer, once that is expanded, and of the last before.
    leader: (usize, Step),
    nodes: u64,
    /// Its part of what is left of the search.
    percent: u64,
    most_nodes: u64,
}

impl<C: Column> Beams<C> {
    pub fn new(start: &Game, config: &Config, random: Random, share: WorkerShare) -> Self {
        let cache_bytes = share.bytes / 8;
        Self {
            evaluator: evaluation::evaluator(start.variant(), config, cache_bytes),
            parameters: config.parameters,
            run: None,
            runs: 0,
            random,
            share: WorkerShare { bytes: share.bytes - cache_bytes, ..share },
        }
    }

    pub fn is_between_runs(&self) -> bool {
        self.run.is_none()
    }

    fn next_run(&mut self, progress: &Progress) -> Run<C> {
        let Parameters { early_share, wide_share, repair_share, least_kept, most_kept, .. } =
            self.parameters;
        let (kept_percent, spare_reach, percent) = match self.runs {
            runs @ (0 | 1) => (0, runs, early_share),
            // A wide sweep may run out of memory or of positions long before its budget. It is
            // then followed by another, with more groups open.
            runs if progress.nodes < progress.nodes_left() / 2 => (0, runs - 1, wide_share),
            _ => {
                let spread = self.random.below((most_kept - least_kept) as usize);
                (least_kept as usize + spread, 1, repair_share)
            }
        };
        let moves = progress.found_moves().len();
        let kept = moves * kept_percent / 100;
        let opening = progress.best_after(kept);
        let plan = self.evaluator.plan(&opening, moves - kept, self.random.below(spare_reach + 1));
        let mirrored = (self.runs + self.share.worker) % 2 == 1;
        let most_nodes = match self.runs {
            0 => FIRST_NODES_A_TILE * opening.board().tiles() as u64,
            _ => u64::MAX,
        };
        self.runs += 1;
        Run {
            sweep: Sweep::new(&opening, &plan, mirrored, self.random.bits(), self.share.bytes),
            opening,
            leader: Default::default(),
            nodes: 0,
            percent: percent as u64,
            most_nodes,
        }
    }
}

impl<C: Column> Run<C> {
    /// Expands one position. Returns false if the open layer has none left.
    fn expand(&mut self, evaluator: &mut dyn Evaluator<C>, progress: &mut Progress) -> bool {
        let layer = self.sweep.layer();
        let Some(Expansion { node, outcome, .. }) =
            self.sweep.expand_next(evaluator, progress.score_to_beat())
        else {
            return false;
        };
        let (step, mut nodes) = (node.step, 1);
        if layer > self.leader.0 {
            self.leader = (layer, step);
        }
        match outcome {
            Outcome::Hopeless => {}
            Outcome::Open(children) => nodes += children.len() as u64,
            Outcome::Finished(score) => {
                progress.submit(score, &self.opening, || self.sweep.moves_to(step));
            }
        }
        self.nodes += nodes;
        progress.nodes += nodes;
        true
    }

    /// The nodes that the budget has left, counted in positions expanded.
    fn affordable_positions(&self, progress: &Progress) -> u64 {
        let whole = self.nodes.saturating_add(progress.nodes_left()) / 100 * self.percent;
        let nodes_each = self.nodes / self.sweep.expanded().max(1) as u64 + 1;
        whole.min(self.most_nodes).saturating_sub(self.nodes) / nodes_each
    }
}

impl<C: Column> Strategy for Beams<C> {
    fn advance(&mut self, progress: &mut Progress) -> bool {
        let Some(run) = &mut self.run else {
            self.run = Some(self.next_run(progress));
            return self.advance(progress);
        };
        while !run.expand(&mut *self.evaluator, progress) {
            let layers = self.evaluator.layers_after(run.sweep.layer()) as u64;
            let even_share = run.affordable_positions(progress) / layers;
            let width = even_share.saturating_mul(self.parameters.thrift as u64) / 100;
            if !run.sweep.open_layer(width.min(self.parameters.most_width as u64) as usize) {
                self.run = None;
                break;
            }
        }
        true
    }

    fn best_position(&self) -> Option<Game> {
        let run = self.run.as_ref()?;
        Some(packed::replay(&run.opening, &run.sweep.moves_to(run.leader.1)))
    }
}
