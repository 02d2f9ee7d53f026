//! A program written against the whole public API of the first release. It must keep compiling
//! unchanged: add to it at a release, and never edit it to suit the library.

#![allow(deprecated, clippy::type_complexity)]

/// The listed types keep the listed traits.
macro_rules! implement {
    ($($($kind:ty),+ => [$($bounds:tt)+];)+) => {$({
        fn check<T: Send + $($bounds)+>() {}
        $(check::<$kind>();)+
    })+};
}

/// The listed functions and constants keep their types.
macro_rules! signatures {
    ($($item:expr => $kind:ty;)+) => {$(let _: $kind = $item;)+};
}

/// A struct literal with these fields still compiles, so none was added, removed or retyped.
macro_rules! literals {
    ($($name:ident { $($field:ident: $kind:ty),+ })+) => {$(
        let _ = |$($field: $kind),+| $name { $($field),+ };
    )+};
}

/// A match with these arms is still exhaustive.
macro_rules! exhaustive {
    ($($kind:ty => $arms:pat,)+) => {$(let _ = |value: $kind| match value { $arms => () };)+};
}

mod formats;
mod jump;
mod samegame;

use gridfall::formats::{Options, Puzzle, link, read};
use gridfall::samegame::search::{Algorithm, Search, Settings};
use gridfall::samegame::{Game, Rules};

#[test]
fn a_program_for_the_first_release_reads_solves_and_links() {
    let puzzle = read(b"ABBA\nABBA\nAABB", Options::default()).unwrap().remove(0).puzzle;
    let Puzzle::SameGame { board, .. } = puzzle else { panic!("letters are SameGame tiles") };
    let settings =
        Settings { algorithm: Algorithm::Exact, seed: 0, memory_mb: 16, workers: 1, worker: 0 };
    for (rules, best) in Rules::ALL.into_iter().zip([1032, 1032, 32, 50, 60, 0]) {
        let mut search = Search::new(&board, rules, settings);
        search.run_nodes(10_000);
        let moves = search.best().moves;
        let game = Game::replay(board.clone(), rules, &moves).unwrap();
        assert_eq!((game.score(), game.rules()), (best, rules));

        let puzzle = Puzzle::SameGame { board: board.clone(), rules: Some(rules), moves };
        let fragment = link::write(&puzzle, link::Playback::default()).unwrap();
        assert_eq!(link::read(&fragment).unwrap().puzzle, puzzle);
    }
}
