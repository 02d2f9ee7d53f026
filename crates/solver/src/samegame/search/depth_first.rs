//! Depth-first search, best-scoring moves first. With a [`Table`] it is branch and bound.

use super::packed::{Column, MoveList, Palette, Position, Spot};
use super::record::{Record, Strategy, ceiling};
use super::settings::Share;
use super::table::Table;
use crate::samegame::Game;

/// A position on the current path.
#[derive(Default)]
struct Frame<C> {
    position: Position<C>,
    points: i32,
    /// The last is tried next.
    untried: Vec<Spot>,
    /// No game through the moves tried so far scores more.
    bound: i32,
}

pub struct DepthFirst<C> {
    /// Frames past `depth` are kept for their allocations.
    frames: Vec<Frame<C>>,
    depth: usize,
    /// The moves to the current position, those before the root included.
    path: Vec<Spot>,
    /// Whether the root is the start and has all its moves, so that finishing is a proof.
    covers_everything: bool,
    table: Option<Table<C>>,
    list: MoveList<C>,
}

impl<C: Column> DepthFirst<C> {
    /// Tries every game that begins with one of this worker's first moves.
    pub fn plain(start: &Game, share: Share) -> Self {
        let mut search = Self::new(start, None);
        let untried = &mut search.frames[0].untried;
        let owned = untried.iter().rev().enumerate().filter(|&(index, _)| share.owns(index));
        *untried = owned.map(|(_, &spot)| spot).rev().collect();
        search.covers_everything &= share.workers == 1;
        search
    }

    /// Finds the best end of a game, or shows that none beats the record. A proof must be whole
    /// in one worker, so each takes its own first moves first and only then the others'.
    pub fn exact(game: &Game, share: Share) -> Self {
        let mut search = Self::new(game, Some(Table::new(game.board(), share.bytes)));
        let untried = &mut search.frames[0].untried;
        let ranked = untried.iter().copied().rev().enumerate();
        let (own, others): (Vec<_>, Vec<_>) = ranked.partition(|&(index, _)| share.owns(index));
        *untried = own.into_iter().chain(others).map(|(_, spot)| spot).rev().collect();
        search
    }

    fn new(game: &Game, table: Option<Table<C>>) -> Self {
        let position = Position::new(game.board(), &Palette::plain(game.board()));
        let mut search = Self {
            frames: vec![Frame { position, points: game.points(), ..Frame::default() }],
            depth: 0,
            path: game.moves().iter().map(|&cell| cell.into()).collect(),
            covers_everything: game.moves().is_empty() && !game.is_over(),
            table,
            list: MoveList::default(),
        };
        search.open(0);
        search
    }

    fn open(&mut self, depth: usize) {
        let frame = &mut self.frames[depth];
        frame.position.list_moves(&mut self.list);
        self.list.sort_by_size();
        frame.untried.clear();
        frame.untried.extend(self.list.moves().iter().map(|group| group.spot));
        frame.bound = i32::MIN;
    }

    /// Plays the last move of the path into the next frame. Returns a bound on the games
    /// through it, or `None` if they have to be searched.
    fn enter(&mut self, spot: Spot, record: &mut Record) -> Option<i32> {
        let (rules, depth) = (record.rules(), self.depth + 1);
        if self.frames.len() == depth {
            self.frames.push(Frame::default());
        }
        let (path, spare) = self.frames.split_at_mut(depth);
        let (parent, child) = (&path[depth - 1], &mut spare[0]);
        child.position.clone_from(&parent.position);
        child.points = parent.points + rules.points(child.position.play(spot).into());

        if let Some(table) = &self.table {
            let future = table.get(&child.position);
            let bound =
                child.points + future.unwrap_or_else(|| ceiling(rules, child.position.counts()));
            if bound <= record.score() {
                return Some(bound);
            }
        }
        self.open(depth);
        let child = &self.frames[depth];
        // Listing is most of the work on a large board.
        record.nodes += child.untried.len() as u64;
        child.untried.is_empty().then(|| {
            let score = child.points + child.position.end_score(rules);
            record.submit(score, || self.path.clone());
            score
        })
    }

    /// Leaves a position whose moves have all been tried, and returns its bound.
    fn leave(&mut self) -> i32 {
        let frame = &self.frames[self.depth];
        if let Some(table) = &mut self.table {
            table.put(&frame.position, frame.bound - frame.points);
        }
        self.depth -= 1;
        frame.bound
    }
}

impl<C: Column> Strategy for DepthFirst<C> {
    fn advance(&mut self, record: &mut Record) -> bool {
        record.nodes += 1;
        let bound = match self.frames[self.depth].untried.pop() {
            Some(spot) => {
                self.path.push(spot);
                let Some(bound) = self.enter(spot, record) else {
                    self.depth += 1;
                    return true;
                };
                bound
            }
            None if self.depth > 0 => self.leave(),
            None => {
                if self.covers_everything {
                    record.lower_bound_to(self.frames[0].bound);
                }
                return false;
            }
        };
        self.path.pop();
        let frame = &mut self.frames[self.depth];
        frame.bound = frame.bound.max(bound);
        true
    }
}
