//! Random games that save the largest colour for last: the first answer, and a baseline.

use super::packed::{Column, MAIN, Palette, Position, Spot};
use super::record::{Record, Strategy};
use crate::random::Random;
use crate::samegame::{Board, MAX_SIDE, Rules};

pub struct Playouts<C> {
    start: Position<C>,
    position: Position<C>,
    moves: Vec<Spot>,
    random: Random,
}

impl<C: Column> Playouts<C> {
    pub fn new(board: &Board, random: Random) -> Self {
        let start = Position::new(board, &Palette::saving(board, &[0]));
        Self { position: start.clone(), start, moves: Vec::new(), random }
    }

    /// Plays one game to its end, and returns its score and moves.
    pub fn play(&mut self, rules: Rules) -> (i32, &[Spot]) {
        self.position.clone_from(&self.start);
        self.moves.clear();
        let mut points = 0;
        while let Some(spot) = self.pick(|column| column.rows_of(MAIN)).or_else(|| self.pick(|_| 0))
        {
            points += rules.points(self.position.play(spot).into());
            self.moves.push(spot);
        }
        (points + self.position.end_score(rules), &self.moves)
    }

    /// A random tile that matches the one above or to its right. Picking a tile rather than a
    /// group needs no flood fill, which keeps a game on 64×64 to a few milliseconds.
    fn pick(&mut self, avoided: impl Fn(C) -> u64) -> Option<Spot> {
        let columns = self.position.columns();
        let mut linked = [0; MAX_SIDE];
        let mut total = 0;
        for (x, &column) in columns.iter().enumerate() {
            let right = columns.get(x + 1).map_or(0, |&next| column.links_to(next));
            linked[x] = (column.links_up() | right) & !avoided(column);
            total += linked[x].count_ones();
        }
        let mut skip = self.random.below(total as usize) as u32;
        for (x, &rows) in linked[..columns.len()].iter().enumerate() {
            if skip < rows.count_ones() {
                let rest = (0..skip).fold(rows, |rows, _| rows & (rows - 1));
                return Some(Spot { x: x as u8, y: rest.trailing_zeros() as u8 });
            }
            skip -= rows.count_ones();
        }
        None
    }
}

impl<C: Column> Strategy for Playouts<C> {
    fn advance(&mut self, record: &mut Record) -> bool {
        let (score, moves) = self.play(record.rules());
        record.nodes += moves.len() as u64;
        record.submit(score, || moves.to_vec());
        !moves.is_empty()
    }
}
