//! Random games that save the largest colour for last: the first answer, and a baseline.

use super::packed::{self, Column, MAIN, PackedCell, Palette, Position};
use super::progress::{Progress, Strategy};
use crate::random::Random;
use crate::samegame::{Game, MAX_SIDE};

pub struct Playouts<C> {
    start: Game,
    root: Position<C>,
    position: Position<C>,
    moves: Vec<PackedCell>,
    random: Random,
}

impl<C: Column> Playouts<C> {
    pub fn new(start: &Game, random: Random) -> Self {
        let root = Position::new(start.board(), &Palette::saving(start.board(), &[0]));
        Self { start: start.clone(), position: root.clone(), root, moves: Vec::new(), random }
    }

    /// Plays one game, and replays it on the plain board.
    pub fn game(&mut self) -> Game {
        self.play();
        packed::replay(&self.start, &self.moves)
    }

    /// Plays one game to its end, and returns its score.
    fn play(&mut self) -> i32 {
        self.position.clone_from(&self.root);
        self.moves.clear();
        let (variant, mut points) = (self.start.variant(), self.start.points());
        while let Some(cell) = self.next_move() {
            points += variant.points(self.position.play(cell).into());
            self.moves.push(cell);
        }
        points + self.position.end_score(variant)
    }

    fn next_move(&mut self) -> Option<PackedCell> {
        let unsaved = |column: C, rows: u64| rows & !column.rows_of(MAIN);
        let group = self.pick(unsaved);
        if self.position.allows_single_tiles() {
            let single = || self.pick(|column, _| unsaved(column, column.occupied()));
            group.or_else(single).or_else(|| self.pick(|column, _| column.occupied()))
        } else {
            group.or_else(|| self.pick(|_, linked| linked))
        }
    }

    /// A random tile among the rows that `choose` gives for a column and its tiles that match the
    /// one above or to the right. Picking a tile rather than a group needs no flood fill, which
    /// keeps a game on 64×64 to a few milliseconds.
    fn pick(&mut self, choose: impl Fn(C, u64) -> u64) -> Option<PackedCell> {
        let columns = self.position.columns();
        let mut linked = [0; MAX_SIDE];
        let mut total = 0;
        for (x, &column) in columns.iter().enumerate() {
            let right = columns.get(x + 1).map_or(0, |&next| column.links_to(next));
            linked[x] = choose(column, column.links_up() | right);
            total += linked[x].count_ones();
        }
        let mut skip = self.random.below(total as usize) as u32;
        for (x, &rows) in linked[..columns.len()].iter().enumerate() {
            if skip < rows.count_ones() {
                let rest = (0..skip).fold(rows, |rows, _| rows & (rows - 1));
                return Some(PackedCell { x: x as u8, y: rest.trailing_zeros() as u8 });
            }
            skip -= rows.count_ones();
        }
        None
    }
}

impl<C: Column> Strategy for Playouts<C> {
    fn advance(&mut self, progress: &mut Progress) -> bool {
        let score = self.play();
        progress.nodes += self.moves.len() as u64;
        progress.submit(score, &self.start, || self.moves.clone());
        !self.moves.is_empty()
    }
}
