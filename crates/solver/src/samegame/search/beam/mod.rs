//! Beam search: one [`Sweep`] after another, each with its own plan and part of the budget.

pub mod bucket;
mod sweep;
mod trail;

use std::sync::Arc;

use sweep::{Budget, Plan, Sweep};

use super::packed::{Column, Palette};
use super::record::{Record, Strategy};
use super::settings::Share;
use super::value::{Evaluator, Network};
use crate::random::Random;
use crate::samegame::{Board, Game, Rules};

/// After a quick first sweep come this many from the start, each with this part of the budget.
const FULL_SWEEPS: u64 = 2;
const FULL_PERCENT: u64 = 30;
/// The rest keep an opening of the best game, in hundredths of its moves, and play on afresh,
/// each with this part of what is left.
const CUT_FROM: usize = 10;
const CUT_SPREAD: usize = 60;
const REPAIR_PERCENT: u64 = 25;
const EXTRA_REACH: usize = 0;
/// The colours to save are chosen among this many largest.
const COLOURS_TRIED: usize = 5;

/// How many groups a sweep keeps open: about as many as lie in two full columns.
pub fn usual_reach(board: &Board) -> usize {
    let height = board.columns().iter().map(Vec::len).max().unwrap_or(0);
    4 + height.saturating_sub(8) / 8
}

pub struct Beams<C> {
    evaluator: Evaluator<C>,
    sweep: Option<Sweep<C>>,
    runs: u64,
    random: Random,
    share: Share,
}

impl<C: Column> Beams<C> {
    pub fn new(network: Arc<Network>, rules: Rules, random: Random, share: Share) -> Self {
        let share = Share { bytes: share.bytes.saturating_sub(Evaluator::<C>::BYTES), ..share };
        Self { evaluator: Evaluator::new(network, rules), sweep: None, runs: 0, random, share }
    }

    pub fn is_between_runs(&self) -> bool {
        self.sweep.is_none()
    }

    fn next_sweep(&mut self, record: &mut Record) -> Sweep<C> {
        let (kept_moves, budget) = match self.runs {
            0 => (0, Budget { percent: 5, most_nodes: 50 * record.start().tiles() as u64 }),
            run if run <= FULL_SWEEPS => {
                let percent_left = 100 - FULL_PERCENT * (run - 1);
                (0, Budget::percent(100 * FULL_PERCENT / percent_left))
            }
            _ => {
                let kept_percent = CUT_FROM + self.random.below(CUT_SPREAD);
                (record.best().moves().len() * kept_percent / 100, Budget::percent(REPAIR_PERCENT))
            }
        };
        let game = record.best_after(kept_moves);
        let mirrored = match kept_moves {
            0 => (self.runs + self.share.worker as u64) % 2 == 1,
            _ => is_lower_on_the_right(game.board()),
        };
        let reach = usual_reach(record.start()) + EXTRA_REACH + self.random.below(2);
        let plan = Plan { palettes: palettes(&game), mirrored, reach, salt: self.random.bits() };
        self.runs += 1;
        Sweep::new(&game, plan, budget, self.share.bytes, &mut self.evaluator, record)
    }
}

impl<C: Column> Strategy for Beams<C> {
    fn advance(&mut self, record: &mut Record) -> bool {
        match &mut self.sweep {
            None => self.sweep = Some(self.next_sweep(record)),
            Some(sweep) => {
                if !sweep.advance(&mut self.evaluator, record) {
                    self.sweep = None;
                }
            }
        }
        true
    }
}

/// The choices of colours to save. They all start in one beam, which soon drops the poor ones.
fn palettes(game: &Game) -> Vec<Palette> {
    let board = game.board();
    if game.rules() == Rules::Clear {
        return vec![Palette::plain(board)];
    }
    let ranks = 0..COLOURS_TRIED;
    let pairs = ranks.clone().flat_map(|main| ranks.clone().map(move |second| (main, second)));
    let colours = board.colour_counts().iter().filter(|&&tiles| tiles > 0).count().max(2);
    let distinct = pairs.filter(|&(main, second)| main != second && main.max(second) < colours);
    distinct.map(|(main, second)| Palette::saving(board, main, second)).collect()
}

/// Which side the sweep that led to this position began on.
fn is_lower_on_the_right(board: &Board) -> bool {
    let (left, right) = board.columns().split_at(board.columns().len() / 2);
    let tiles = |columns: &[Vec<u8>]| columns.iter().map(Vec::len).sum::<usize>();
    tiles(right) * left.len() < tiles(left) * right.len()
}
