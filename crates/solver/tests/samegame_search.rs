//! Every search algorithm, through the public interface. Budgets are in nodes.

use std::cell::Cell;

use gridfall::samegame::generate::{Shape, clearable, random};
use gridfall::samegame::search::{Algorithm, Report, Search, Settings};
use gridfall::samegame::{Board, Game, Rules};

fn board(width: usize, height: usize, colours: usize, seed: u64) -> Board {
    random(Shape { width, height, colours }, seed).unwrap()
}

fn with(algorithm: Algorithm) -> Settings {
    Settings { algorithm, ..Settings::default() }
}

/// The search's report, once it has been checked on the plain rules.
fn solve(board: &Board, rules: Rules, settings: Settings, nodes: u64) -> Report {
    let mut search = Search::new(board, rules, settings);
    search.run_nodes(nodes);
    let report = search.best();
    let game = Game::replay(board.clone(), rules, &report.moves).unwrap();
    assert!(game.is_over());
    assert_eq!((game.score(), game.board().tiles()), (report.score, report.left));
    assert!(report.score <= report.bound);
    report
}

fn brute_force(game: &Game) -> i32 {
    let after = |group: &Vec<_>| {
        let mut next = game.clone();
        next.play(group[0]).unwrap();
        brute_force(&next)
    };
    game.board().groups().iter().map(after).max().unwrap_or(game.score())
}

#[test]
fn every_algorithm_finishes_a_legal_game_on_every_shape() {
    let shapes = [
        (1, 1, 1),
        (1, 64, 2),
        (64, 1, 2),
        (16, 16, 13),
        (16, 16, 14),
        (17, 9, 3),
        (64, 64, 1),
        (64, 64, 20),
        (40, 64, 4),
    ];
    for (index, (width, height, colours)) in shapes.into_iter().enumerate() {
        let board = board(width, height, colours, 1);
        for (offset, algorithm) in Algorithm::ALL.into_iter().enumerate() {
            let rules = Rules::ALL[(index + offset) % Rules::ALL.len()];
            solve(&board, rules, Settings { memory_mb: 1, ..with(algorithm) }, 20_000);
        }
    }
}

#[test]
fn an_empty_board_and_a_stuck_one_are_proved_at_once() {
    for (cells, score) in [([None, None], 1000), ([Some(0), Some(1)], -2)] {
        let board = Board::new(2, 1, &cells).unwrap();
        for algorithm in Algorithm::ALL {
            let report = solve(&board, Rules::Standard, with(algorithm), 0);
            assert_eq!((report.score, report.proved), (score, true));
        }
    }
}

#[test]
fn proofs_and_bounds_agree_with_brute_force() {
    for seed in 0..120 {
        let rules = Rules::ALL[seed % Rules::ALL.len()];
        let (width, height) = [(4, 4), (5, 4), (17, 1), (2, 8), (1, 18)][seed % 5];
        let board = board(width, height, 2 + seed / 6 % 3, seed as u64);
        let best = brute_force(&Game::new(board.clone(), rules));
        for algorithm in Algorithm::ALL {
            let early = solve(&board, rules, with(algorithm), 30);
            assert!(early.bound >= best && (!early.proved || early.score == best), "seed {seed}");
        }
        let second_worker = Settings { workers: 2, worker: 1, ..with(Algorithm::Exact) };
        for settings in [
            with(Algorithm::Auto),
            with(Algorithm::Exact),
            with(Algorithm::DepthFirst),
            second_worker,
        ] {
            let report = solve(&board, rules, settings, 10_000_000);
            assert_eq!(
                (report.score, report.bound, report.proved),
                (best, best, true),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_crowded_table_still_proves_the_same_score() {
    for seed in 0..10 {
        let board = board(6, 6, 4, seed);
        let crowded = Settings { memory_mb: 1, workers: 64, ..with(Algorithm::Exact) };
        let [tight, roomy] = [crowded, with(Algorithm::Exact)]
            .map(|settings| solve(&board, Rules::Standard, settings, u64::MAX));
        assert!(tight.proved && roomy.proved);
        assert_eq!(tight.score, roomy.score);
    }
}

#[test]
fn workers_that_split_the_first_moves_find_the_best_between_them() {
    for algorithm in [Algorithm::DepthFirst, Algorithm::BestFirst] {
        for seed in 0..10 {
            let board = board(5, 4, 3, seed);
            let best = brute_force(&Game::new(board.clone(), Rules::Standard));
            let reports = [0, 1].map(|worker| {
                solve(
                    &board,
                    Rules::Standard,
                    Settings { workers: 2, worker, ..with(algorithm) },
                    u64::MAX,
                )
            });
            assert_eq!(reports[0].score.max(reports[1].score), best);
            assert!(reports.iter().all(|report| report.bound >= best));
        }
    }
}

#[test]
fn workers_and_seeds_take_different_courses() {
    let board = board(15, 15, 5, 1);
    let courses = [(0, 0), (0, 1), (0, 2), (1, 0)].map(|(seed, worker)| {
        solve(
            &board,
            Rules::Standard,
            Settings { seed, workers: 3, worker, ..Settings::default() },
            30_000,
        )
        .moves
    });
    assert_eq!(courses.iter().collect::<std::collections::BTreeSet<_>>().len(), courses.len());
}

#[test]
fn a_clearable_board_is_cleared_and_so_proved() {
    for (width, height, colours) in [(15, 15, 5), (20, 15, 4)] {
        let (board, _) = clearable(Shape { width, height, colours }, 1).unwrap();
        let report = solve(&board, Rules::Clear, Settings::default(), 1_000_000);
        assert_eq!((report.left, report.proved), (0, true));
    }
}

#[test]
fn only_a_better_finished_game_is_taken_from_an_offer() {
    let board = board(15, 15, 5, 2);
    let good = solve(&board, Rules::Standard, Settings::default(), 50_000);
    let mut search = Search::new(&board, Rules::Standard, Settings::default());
    let first = search.best();
    search.offer(&good.moves[..good.moves.len() - 1]).unwrap();
    assert_eq!(search.best(), first);
    assert!(search.offer(&[[99, 0].into()]).is_err());
    search.offer(&good.moves).unwrap();
    search.offer(&first.moves).unwrap();
    assert_eq!(search.best().moves, good.moves);
}

#[test]
fn a_run_cut_into_parts_gives_the_same_game() {
    let board = board(15, 15, 5, 3);
    let mut search = Search::new(&board, Rules::Standard, Settings::default());
    while search.nodes() < 40_000 {
        search.run_part(777, 40_000 - search.nodes());
    }
    assert_eq!(search.best(), solve(&board, Rules::Standard, Settings::default(), 40_000));
}

#[test]
fn a_slice_ends_by_the_clock_that_it_is_given() {
    let mut search = Search::new(&board(15, 15, 5, 4), Rules::Standard, Settings::default());
    let readings = Cell::new(0);
    let millisecond_a_reading = || f64::from(readings.replace(readings.get() + 1)) / 1000.0;
    search.run_slice(1.0, 0.0105, millisecond_a_reading);
    assert_eq!(readings.get(), 12);
    assert!(search.nodes() > 0);
}

/// The signature of the search: any change in its behaviour, meant or not, shows here.
#[test]
fn fixed_nodes_give_these_scores() {
    let scores = |board: Board| {
        Algorithm::ALL
            .map(|algorithm| solve(&board, Rules::Standard, with(algorithm), 100_000).score)
    };
    assert_eq!(
        [scores(board(15, 15, 5, 1)), scores(board(30, 30, 5, 1))],
        [[2241, 183, 183, 3229, 183, 1757], [32112, 4544, 4544, 33850, 4544, 23204]]
    );
}
