//! Trains the evaluation networks by self-play on generated boards.
//!
//! Each round a narrow beam plays new boards with the current weights, and the network is then
//! fitted to the values that the beam backed up. One seed always gives the same weights.

mod course;
mod learner;
mod self_play;

use std::collections::VecDeque;
use std::sync::Arc;

pub use course::Course;
use learner::Learner;
use self_play::Sample;

use super::packed::{Column, Position, Short, Tall};
use super::value::{Evaluator, Network, weights};
use crate::random::Random;
use crate::samegame::Rules;

const BATCHES_A_ROUND: usize = 32;
/// Samples are drawn from this many recent rounds, so that a batch mixes many games.
const ROUNDS_KEPT: usize = 16;

/// Trains a network, and returns it in the form that the crate embeds. `progress` is called
/// after each round with its root-mean-square error.
pub fn train(course: Course, rounds: usize, seed: u64, progress: impl FnMut(f32)) -> Vec<u8> {
    let mut random = Random::new(seed);
    match course {
        Course::Small => {
            run::<Short>(course, Learner::random(&mut random), rounds, random, progress)
        }
        Course::Large => {
            let learner = Learner::resume(&weights::decode(weights::SMALL));
            run::<Tall>(course, learner, rounds, random, progress)
        }
    }
}

fn run<C: Column>(
    course: Course,
    mut learner: Learner,
    rounds: usize,
    mut random: Random,
    mut progress: impl FnMut(f32),
) -> Vec<u8> {
    let samples_a_round = BATCHES_A_ROUND * course.batch();
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let network = Arc::new(Network::new(&learner.rows()));
        samples.extend(fresh_samples::<C>(course, network, samples_a_round, &mut random));
        samples.drain(..samples.len().saturating_sub(ROUNDS_KEPT * samples_a_round));

        // Level for the first half, then down in a line.
        let rate = course.rate() * (2.0 - 2.0 * round as f32 / rounds as f32).clamp(0.02, 1.0);
        let mut squared_error = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            for _ in 0..course.batch() {
                let error = learner.observe(&samples[random.below(samples.len())]);
                squared_error += error * error;
            }
            learner.update(rate);
        }
        progress((squared_error / samples_a_round as f32).sqrt());
    }
    weights::encode(&learner.rows())
}

fn fresh_samples<C: Column>(
    course: Course,
    network: Arc<Network>,
    wanted: usize,
    random: &mut Random,
) -> Vec<Sample<C>> {
    let mut evaluator = Evaluator::new(network, Rules::default());
    let mut samples = Vec::new();
    while samples.len() < wanted {
        let lesson = course.lesson(random);
        let start = Position::new(&lesson.board, &lesson.palette);
        let played =
            self_play::play(&mut evaluator, start, lesson.rules, lesson.width, lesson.reach);
        // Positions of one game are much alike, so only some are kept.
        samples.extend(played.into_iter().filter(|_| random.below(course.thinning()) == 0));
    }
    samples
}
