//! Time and memory per cell of solving Jump, at two sizes: `cargo bench -p gridfall --bench jump`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridfall::jump::generate::{Difficulty, Kind, Recipe, puzzle};
use gridfall::jump::{Board, solve};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDES: [usize; 2] = [200, 2000];

fn main() {
    println!("| Board | Size | Answer | ms | ns a cell | Bytes a cell |");
    println!("|---|---|--:|--:|--:|--:|");
    for side in SIDES {
        // The search for components stacks up every cell of this one.
        measure(
            "All ones (deepest)",
            &Board::new(side, side, vec![1; side * side]).expect("a board"),
        );
    }
    for side in SIDES {
        let recipe =
            Recipe { rows: side, columns: side, kind: Kind::Longest, difficulty: Difficulty::Easy };
        measure("Long finite game", &puzzle(recipe, 1).expect("a board"));
    }
}

/// Prints the best time of the runs that fit in half a second, and the peak of the heap.
fn measure(name: &str, board: &Board) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let answer = solve(board).answer;
    let bytes = HEAP.peak_usage() - before;

    let began = Instant::now();
    let mut best = Duration::MAX;
    while began.elapsed() < Duration::from_millis(500) {
        let run = Instant::now();
        black_box(solve(black_box(board)));
        best = best.min(run.elapsed());
    }
    let (side, cells, seconds) = (board.rows(), board.cells().len() as f64, best.as_secs_f64());
    let (ms, ns, bytes) = (seconds * 1e3, seconds * 1e9 / cells, bytes as f64 / cells);
    println!("| {name} | {side}×{side} | {answer} | {ms:.1} | {ns:.0} | {bytes:.1} |");
}
