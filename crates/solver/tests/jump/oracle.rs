//! Slow, plain methods to check against, and boards to check on.

use gridfall::jump::{Answer, Board, Cell, HOLE};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1103);
    ProptestConfig { cases: 600, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Boards from crowded to sparse, so that both kinds of answer are common.
pub fn boards() -> impl Strategy<Value = Board> {
    (1..9_usize, 1..9_usize, 2..10_u8, 1..8_u32).prop_flat_map(|(rows, columns, most, holes)| {
        let cell = prop_oneof![holes => Just(HOLE), 8 => 1..=most];
        proptest::collection::vec(cell, rows * columns).prop_map(move |mut cells| {
            cells[0] = cells[0].max(1);
            Board::new(rows, columns, cells).unwrap()
        })
    })
}

/// A board from rows such as `"12H/3H1"`.
pub fn board(text: &str) -> Board {
    let rows = text.split('/').count();
    let cell = |symbol: char| symbol.to_digit(10).map_or(HOLE, |digit| digit as u8);
    let cells: Vec<_> = text.chars().filter(|&symbol| symbol != '/').map(cell).collect();
    Board::new(rows, cells.len() / rows, cells).unwrap()
}

pub fn index(board: &Board, [row, column]: Cell) -> usize {
    row * board.columns() + column
}

/// The landings from a cell: up, down, left, right.
pub fn landings(board: &Board, from: usize) -> [Option<usize>; 4] {
    let (rows, columns) = (board.rows() as isize, board.columns() as isize);
    let (jump, from) = (isize::from(board.cells()[from]), from as isize);
    [(-jump, 0), (jump, 0), (0, -jump), (0, jump)].map(|(down, across)| {
        let (row, column) = (from / columns + down, from % columns + across);
        let inside = (0..rows).contains(&row) && (0..columns).contains(&column);
        inside.then_some((row * columns + column) as usize).filter(|&to| board.cells()[to] != HOLE)
    })
}

/// Follows every place where the coin can be, jump by jump. A game with more jumps than there are
/// cells has repeated one.
pub fn value(board: &Board, from: usize) -> Answer {
    let mut places = Vec::from_iter((board.cells()[from] != HOLE).then_some(from));
    for jumps in 0..=board.cells().len() {
        if places.is_empty() {
            return Answer::Jumps(jumps as u32);
        }
        places = places.iter().flat_map(|&place| landings(board, place)).flatten().collect();
        places.sort_unstable();
        places.dedup();
    }
    Answer::Endless
}

pub const FAR: usize = 1 << 20;

/// The fewest jumps, one or more, between each two cells (Floyd and Warshall).
pub fn distances(board: &Board) -> Vec<Vec<usize>> {
    let size = board.cells().len();
    let mut table = vec![vec![FAR; size]; size];
    for (from, row) in table.iter_mut().enumerate() {
        landings(board, from).into_iter().flatten().for_each(|to| row[to] = 1);
    }
    for via in 0..size {
        for from in 0..size {
            for to in 0..size {
                table[from][to] = table[from][to].min(table[from][via] + table[via][to]);
            }
        }
    }
    table
}

pub fn from_start(distances: &[Vec<usize>], to: usize) -> usize {
    if to == 0 { 0 } else { distances[0][to] }
}

pub fn assert_walk(board: &Board, cells: &[Cell]) {
    for jump in cells.windows(2) {
        let [from, to] = [jump[0], jump[1]].map(|cell| index(board, cell));
        assert!(landings(board, from).contains(&Some(to)), "{jump:?} is not a jump");
    }
}

pub fn assert_cycle(board: &Board, cycle: &[Cell]) {
    assert_walk(board, &[cycle, &cycle[..1]].concat());
    let distinct: std::collections::BTreeSet<_> = cycle.iter().collect();
    assert_eq!(distinct.len(), cycle.len());
}
