//! Makes examples: the beam plays a board, and what it found is backed up its tree.

use std::collections::HashMap;

use super::course;
use super::examples::{Examples, Rivals};
use crate::random::Random;
use crate::samegame::search::beam::{Child, Evaluator, Expansion, Outcome, Plan, Sweep};
use crate::samegame::search::evaluation::saved_colours::{SavedColours, end_value};
use crate::samegame::search::packed::{Column, Palette, Position, Short, Tall};
use crate::samegame::search::{Config, Weights};
use crate::samegame::{Game, Variant};

/// A wider beam teaches no better for its time.
const WIDTH: usize = 48;
/// The most positions of one layer that are learned from. They are much alike, so few positions
/// from many games teach more than many from few.
const MOST_RIVALS: usize = 3;
/// The weight, in hundredths, of what the beam found below a move against the move's estimate.
const TRUST: i64 = 70;
const CACHE_BYTES: usize = 1 << 20;
const SWEEP_BYTES: usize = 1 << 30;

/// One game of self-play, not yet played.
pub struct Exercise {
    config: Config,
}

/// A position that the beam expanded.
struct Visit<C> {
    position: Position<C>,
    layer: usize,
    hash: u32,
    children: Vec<Child>,
}

impl Exercise {
    pub(super) fn new(weights: &Weights, seed: u64) -> Self {
        let mut config = Config { seed, weights: weights.clone(), ..Config::default() };
        // The values that are backed up must be the network's own.
        config.parameters.blend = 0;
        Self { config }
    }

    /// Plays the game. This is nearly all the work of training.
    pub fn play(&self) -> Examples {
        let mut random = Random::new(self.config.seed);
        let (game, palette) = course::deal(&mut random);
        match Short::fits(game.board()) {
            true => self.play_packed::<Short>(&game, palette, &mut random),
            false => self.play_packed::<Tall>(&game, palette, &mut random),
        }
    }

    fn play_packed<C: Column>(
        &self,
        game: &Game,
        palette: Palette,
        random: &mut Random,
    ) -> Examples {
        let mut evaluator = SavedColours::<C>::new(game.variant(), &self.config, CACHE_BYTES);
        let plan = Plan { palettes: vec![palette], ..evaluator.plan(game, 0, random.below(2)) };
        let mut sweep = Sweep::new(game, &plan, false, random.bits(), SWEEP_BYTES);
        let mut visits = Vec::new();
        loop {
            let layer = sweep.layer();
            while let Some(Expansion { node, hash, outcome }) =
                sweep.expand_next(&mut evaluator, i32::MIN)
            {
                let children = match outcome {
                    Outcome::Open(children) => children.to_vec(),
                    Outcome::Finished(_) | Outcome::Hopeless => Vec::new(),
                };
                visits.push(Visit { position: node.position.clone(), layer, hash, children });
            }
            if !sweep.open_layer(WIDTH) {
                break;
            }
        }

        let values = back_up(&visits, game.variant());
        let valued: Vec<_> = visits.iter().zip(values).collect();
        let layers = valued.chunk_by(|a, b| a.0.layer == b.0.layer);
        let sets = layers.filter(|layer| layer[0].0.position.tiles() > 0).map(|layer| {
            let stride = layer.len().div_ceil(MOST_RIVALS);
            let picked = layer.iter().skip(random.below(stride)).step_by(stride);
            Rivals::new(picked.map(|(visit, value)| (&visit.position, *value)), game.variant())
        });
        Examples { sets: sets.collect() }
    }
}

/// The points that each position should be expected to bring.
fn back_up<C: Column>(visits: &[Visit<C>], variant: Variant) -> Vec<i32> {
    let mut found = HashMap::new();
    let mut values = vec![0; visits.len()];
    for (visit, value) in visits.iter().zip(&mut values).rev() {
        let worth = |child: &Child| {
            let below = found.get(&(visit.layer + usize::from(child.layers), child.hash));
            let surprise =
                below.map_or(0, |below| variant.points(child.layers.into()) + below - child.value);
            child.value + (i64::from(surprise) * TRUST / 100) as i32
        };
        let best = visit.children.iter().map(worth).max();
        *value = best.unwrap_or_else(|| end_value(variant, visit.position.counts()));
        found.insert((visit.layer, visit.hash), *value);
    }
    values
}
