//! Training the search's network, through the public interface.

use gridfall::samegame::generate::{Shape, random};
use gridfall::samegame::search::training::{CheckpointError, Exercise, Trainer};
use gridfall::samegame::search::{Config, Search, Weights};
use gridfall::samegame::{Game, Variant};

/// Plays a round with only some of its games.
fn play_round(trainer: &mut Trainer, games: usize) {
    let played: Vec<_> = trainer.exercises().iter().take(games).map(Exercise::play).collect();
    trainer.learn(&played);
}

/// The total on boards that training never deals, with no help from the counts.
fn strength(weights: Weights) -> i32 {
    let mut config = Config::default();
    config.weights = weights;
    config.parameters.set("blend", 0).unwrap();
    let score = |seed| {
        let board = random(Shape { width: 15, height: 15, colours: 5 }, seed).unwrap();
        let mut search = Search::from_game(&Game::under(board, Variant::STANDARD), config.clone());
        search.run_nodes(20_000);
        search.best().score
    };
    (1..=20).map(score).sum()
}

#[test]
fn a_short_run_learns_to_play_better() {
    const ROUNDS: usize = 12;
    let mut trainer = Trainer::new(ROUNDS, 1, None);
    let untrained = strength(trainer.weights());
    (0..ROUNDS).for_each(|_| play_round(&mut trainer, 32));
    let trained = strength(trainer.weights());
    assert!(trained > untrained * 105 / 100, "from {untrained} to {trained}");
}

#[test]
fn a_resumed_run_makes_the_same_weights() {
    let [mut whole, mut resumed] = [(); 2].map(|()| Trainer::new(2, 7, None));
    play_round(&mut whole, 2);
    resumed.resume(&whole.checkpoint()).unwrap();
    play_round(&mut whole, 2);
    assert_ne!(resumed.weights().to_bytes(), whole.weights().to_bytes());
    play_round(&mut resumed, 2);
    assert_eq!((resumed.round(), resumed.weights().to_bytes()), (2, whole.weights().to_bytes()));
}

#[test]
fn a_damaged_checkpoint_and_another_runs_are_refused() {
    let mut checkpoint = Trainer::new(2, 7, None).checkpoint();
    let other = Trainer::new(3, 7, None).resume(&checkpoint);
    assert_eq!(other, Err(CheckpointError::OtherRun { seed: 7, rounds: 2 }));
    checkpoint[100] ^= 1;
    for bytes in [&checkpoint[..], &checkpoint[..10], &[]] {
        assert_eq!(Trainer::new(2, 7, None).resume(bytes), Err(CheckpointError::Damaged));
    }
}
