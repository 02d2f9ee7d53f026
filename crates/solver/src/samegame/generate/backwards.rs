//! Plays a game backwards: groups are pushed into an empty frame until it is full.

use std::ops::Range;

use super::Shape;
use crate::random::Random;
use crate::samegame::{Board, Cell, Colour, Settling};

/// Groups go in among this many columns, from the first that has room. Filling from the left
/// means that a dead end can be mended by taking back recent groups.
const WINDOW: usize = 8;
/// Failures in a row that count as a dead end.
const PATIENCE: usize = 500;
const MOST_DEAD_ENDS: usize = 200;

/// A full board of two or more colours and a game that clears it, unless the filling jams.
pub fn build(shape: Shape, settling: Settling, random: &mut Random) -> Option<(Board, Vec<Cell>)> {
    let (staircase, mirrored) = match settling {
        Settling::CloseLeft => (false, false),
        Settling::CloseRight => (false, true),
        Settling::Stay => (true, false),
        Settling::SlideRight => (true, true),
    };
    let mut builder = Builder { shape, staircase, random, columns: Vec::new() };
    let mut groups: Vec<Vec<Run>> = Vec::new();
    let mut dead_ends = 0..MOST_DEAD_ENDS;
    while builder.tiles() < shape.width * shape.height {
        if let Some(group) = (0..PATIENCE).find_map(|_| builder.try_group()) {
            groups.push(group);
            continue;
        }
        dead_ends.next()?;
        // Mostly a group or two, so that progress outweighs the losses, but now and then many.
        let reach = 2 << (builder.random.bits().trailing_zeros() / 2).min(8);
        let kept = groups.len().saturating_sub(1 + builder.random.below(reach));
        groups.drain(kept..).rev().for_each(|group| builder.take_out(&group));
    }
    if mirrored {
        builder.columns.reverse();
    }
    let moves = groups.iter().rev().map(|group| {
        let Run { x, rows } = &group[0];
        Cell { x: if mirrored { shape.width - 1 - x } else { *x }, y: rows.start }
    });
    Some((Board::from_columns(shape.width, shape.height, builder.columns), moves.collect()))
}

/// A group's tiles in one column.
struct Run {
    x: usize,
    rows: Range<usize>,
}

struct Builder<'a> {
    shape: Shape,
    /// Whether no column may ever be higher than the one to its left. No tile of such a game
    /// moves sideways, whether columns stay or rows slide left.
    staircase: bool,
    random: &'a mut Random,
    columns: Vec<Vec<Colour>>,
}

impl Builder<'_> {
    fn tiles(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    /// Pushes in a random group, unless it does not fit or would join other tiles.
    fn try_group(&mut self) -> Option<Vec<Run>> {
        let full = self.columns.iter().take_while(|tiles| tiles.len() == self.shape.height).count();
        let open = (self.columns.len() - full).min(WINDOW);
        // The last gaps of a column are the hard ones, so they are faced as soon as they appear.
        let nearly_full = open > 0 && self.columns[full].len() + 3 >= self.shape.height;
        let first = full + if nearly_full { 0 } else { self.random.below(open + 1) };
        // New columns start on the bottom row.
        let widening =
            open < WINDOW && self.columns.len() < self.shape.width && self.random.below(2) == 0;
        let height = self.columns.get(first).map_or(0, Vec::len);
        let row = if widening { 0 } else { self.random.below(height + 1) };
        // Later groups split more rows than columns, so most groups lie across. Fewer do in a
        // staircase, where no new column splits a row.
        let upright = if self.staircase { 4 } else { 1 };
        let room = if widening { self.shape.width } else { self.columns.len() } - first;
        let roll = self.random.below(8);
        let span = (1 + usize::from(roll >= upright) + usize::from(roll == 7)).min(room.max(1));
        let colour = self.random.below(self.shape.colours) as Colour;
        // Few colours make for larger groups, which also leave more room for later ones.
        let rarity = 3 * self.shape.colours.max(3) - 7;

        let mut group = Vec::new();
        for x in first..first + span {
            let tiles = 1 + usize::from(span == 1) + usize::from(self.random.below(rarity) == 0);
            let bottom = row.saturating_sub(self.random.below(tiles));
            let run = Run { x, rows: bottom..bottom + tiles };
            let in_new_column = match self.staircase {
                true => widening && x == self.columns.len(),
                false => widening && self.random.below(2) == 0,
            };
            if !self.push_in(&run, colour, in_new_column) {
                break;
            }
            group.push(run);
        }
        let sound = |run| self.stands_apart(run, &group, colour) && self.fills_in_order(run.x);
        if group.len() == span && group.iter().all(sound) {
            return Some(group);
        }
        self.take_out(&group);
        None
    }

    fn push_in(&mut self, run: &Run, colour: Colour, in_new_column: bool) -> bool {
        let tiles = vec![colour; run.rows.len()];
        if in_new_column {
            let fits = self.columns.len() < self.shape.width && tiles.len() <= self.shape.height;
            if fits {
                self.columns.insert(run.x, tiles);
            }
            return fits;
        }
        let Some(column) = self.columns.get_mut(run.x) else { return false };
        let fits =
            run.rows.start <= column.len() && column.len() + tiles.len() <= self.shape.height;
        if fits {
            column.splice(run.rows.start..run.rows.start, tiles);
        }
        fits
    }

    /// A full column would wall in a gap to its left.
    fn fills_in_order(&self, x: usize) -> bool {
        let height = |x: usize| self.columns[x].len();
        x == 0 || height(x) <= height(x - 1) || !self.staircase && height(x) < self.shape.height
    }

    fn stands_apart(&self, run: &Run, group: &[Run], colour: Colour) -> bool {
        let x = run.x;
        let around =
            |y: usize| [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        run.rows.clone().flat_map(around).all(|(x, y)| {
            let tile = self.columns.get(x).and_then(|column| column.get(y));
            tile != Some(&colour) || group.iter().any(|run| run.x == x && run.rows.contains(&y))
        })
    }

    fn take_out(&mut self, group: &[Run]) {
        for run in group {
            self.columns[run.x].drain(run.rows.clone());
        }
        self.columns.retain(|column| !column.is_empty());
    }
}
