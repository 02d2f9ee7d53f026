//! The name from before [`Trainer`], as a wrapper.

use super::{Exercise, Trainer};

/// Trains a network from random weights on one thread, and returns its file. `progress` is called
/// after each round with its root-mean-square error.
#[deprecated = "use `Trainer`"]
pub fn train(rounds: usize, seed: u64, mut progress: impl FnMut(f32)) -> Vec<u8> {
    let mut trainer = Trainer::new(rounds, seed, None);
    for _ in 0..rounds {
        let games: Vec<_> = trainer.exercises().iter().map(Exercise::play).collect();
        progress(trainer.learn(&games));
    }
    trainer.weights().to_bytes()
}
