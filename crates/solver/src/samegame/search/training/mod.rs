//! Trains the evaluation network by self-play on generated boards.
//!
//! Each round a beam plays new boards with the current weights, and the network is then
//! fitted to the values that the beam backed up. One seed always gives the same weights.

mod course;
mod learner;
mod self_play;

use std::collections::VecDeque;
use std::sync::Arc;

use course::Lesson;
use learner::Learner;
use self_play::Sample;

use super::packed::{Position, Short};
use super::value::{Evaluator, Model, Network, weights};
use crate::random::Random;
use crate::samegame::Variant;

/// The rounds that the crate's own network was trained for, with seed 1.
pub const ROUNDS: usize = 2000;

const BATCH: usize = 256;
const BATCHES_A_ROUND: usize = 32;
/// Samples are drawn from this many recent rounds, so that a batch mixes many games.
const ROUNDS_KEPT: usize = 16;
/// Positions of one game are much alike, so only one in this many is kept.
const THINNING: usize = 16;
const RATE: f32 = 0.0012;
const CACHE_BYTES: usize = 2 << 20;

/// Trains a network, and returns it in the form that the crate embeds. `progress` is called
/// after each round with its root-mean-square error.
pub fn train(rounds: usize, seed: u64, mut progress: impl FnMut(f32)) -> Vec<u8> {
    let mut random = Random::new(seed);
    let mut learner = Learner::random(&mut random);
    let samples_a_round = BATCHES_A_ROUND * BATCH;
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        samples.extend(fresh_samples(Network::new(&learner.rows()), samples_a_round, &mut random));
        samples.drain(..samples.len().saturating_sub(ROUNDS_KEPT * samples_a_round));

        // Level for the first half, then down in a line.
        let rate = RATE * (2.0 - 2.0 * round as f32 / rounds as f32).clamp(0.02, 1.0);
        let mut squared_error = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            for _ in 0..BATCH {
                let error = learner.observe(&samples[random.below(samples.len())]);
                squared_error += error * error;
            }
            learner.update(rate);
        }
        progress((squared_error / samples_a_round as f32).sqrt());
    }
    weights::encode(&learner.rows())
}

fn fresh_samples(network: Network, wanted: usize, random: &mut Random) -> Vec<Sample<Short>> {
    let model = Model::Learned(Arc::new(network));
    let mut evaluator = Evaluator::new(model, Variant::default(), CACHE_BYTES);
    let mut samples = Vec::new();
    while samples.len() < wanted {
        let Lesson { board, rules, palette, reach } = Lesson::new(random);
        let played = self_play::play(&mut evaluator, Position::new(&board, &palette), rules, reach);
        samples.extend(played.into_iter().filter(|_| random.below(THINNING) == 0));
    }
    samples
}
