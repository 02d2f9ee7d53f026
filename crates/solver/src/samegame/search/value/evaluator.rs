//! Values the moves of a position, working out only what each one changes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::cache::{Cache, Summary};
use super::features::{board_rows, count_row, width_row};
use super::network::{Row, Vector};
use super::{Goal, Model, Scales, counted, end_value};
use crate::samegame::Rules;
use crate::samegame::search::packed::{
    Code, Column, MAIN, Move, MoveList, Position, SECOND, Spot, stir,
};

/// Smaller groups of the main colour wait for the end once the sweep has passed them.
const LARGE_GROUP: u16 = 20;

/// The position after a move.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub spot: Spot,
    pub size: u16,
    /// The tiles left of each saved colour.
    pub main: u16,
    pub second: u16,
    /// The move's points and the estimate of all that follow.
    pub value: i32,
    /// Equal positions share it. Others very rarely do, so it must not be used in a proof.
    pub hash: u32,
    /// Positions with the same two bottom rows share it.
    pub footing: u32,
}

pub struct Evaluator<C> {
    rules: Rules,
    cache: Cache,
    list: MoveList<C>,
    /// The parent's columns and their digests, with two empty columns on each side.
    padded: Vec<(C, u64)>,
    /// The summary of the parent's first x columns.
    prefixes: Vec<(Row, u64)>,
    /// The part of a child around its move.
    window: Vec<(C, u64)>,
    children: Vec<Child>,
}

#[inline(always)]
fn digested<C: Column>(column: C) -> (C, u64) {
    (column, stir(stir(0, column.digest()), 1))
}

#[inline(always)]
fn left_after<C: Column>(parent: &Position<C>, group: &Move, code: Code) -> u16 {
    parent.counts()[usize::from(code)] - if code == group.code { group.size } else { 0 }
}

impl<C: Column> Evaluator<C> {
    /// An evaluator whose cache takes at most so many bytes.
    pub fn new(model: Model, rules: Rules, bytes: usize) -> Self {
        Self {
            rules,
            cache: Cache::new(model, bytes),
            list: MoveList::default(),
            padded: Vec::new(),
            prefixes: Vec::new(),
            window: Vec::new(),
            children: Vec::new(),
        }
    }

    pub fn set_model(&mut self, model: Model) {
        self.cache.set_model(model);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// The children by the `reach` leftmost moves, and by any moves of the main colour among
    /// them. None if the game is over.
    pub fn children(&mut self, parent: &Position<C>, reach: usize) -> &[Child] {
        dispatch!(Level::new(), simd => self.value_children(simd, parent, reach));
        &self.children
    }

    #[inline(always)]
    fn value_children<S: Simd>(&mut self, simd: S, parent: &Position<C>, reach: usize) {
        self.list.fill(simd, parent.columns(), reach);
        self.sum_prefixes(simd, parent.columns());
        let mut bias = Vector::splat(simd, 0);
        if let Model::Learned(network) = self.cache.model() {
            for row in board_rows(Goal::of(self.rules), parent.counts(), parent.columns().len()) {
                bias += network.board_row(simd, row);
            }
        }
        self.children.clear();
        let front = self.list.moves().iter().find(|group| group.code != MAIN);
        let front = front.map_or(0, |group| group.spot.x);
        for index in 0..self.list.moves().len() {
            let group = self.list.moves()[index];
            if group.spot.x + group.span < front && group.size < LARGE_GROUP {
                continue;
            }
            let (summary, width) = self.summary_after(simd, &group);
            let future = match width {
                0 => end_value(self.rules, &[]),
                _ => self.estimate(simd, parent, &group, width, summary.vector, bias),
            };
            self.children.push(Child {
                spot: group.spot,
                size: group.size,
                main: left_after(parent, &group, MAIN),
                second: left_after(parent, &group, SECOND),
                value: self.rules.points(group.size.into()) + future,
                hash: (summary.hashes >> 32) as u32,
                footing: summary.hashes as u32,
            });
        }
    }

    #[inline(always)]
    fn sum_prefixes<S: Simd>(&mut self, simd: S, columns: &[C]) {
        let edge = [digested(C::default()); 2];
        self.padded.clear();
        self.padded.extend(edge);
        self.padded.extend(columns.iter().copied().map(digested));
        self.padded.extend(edge);
        let mut sum = Summary { vector: Vector::splat(simd, 0), hashes: 0 };
        self.prefixes.clear();
        self.prefixes.push((sum.vector.to_array(), sum.hashes));
        for triple in self.padded[1..].array_windows().take(columns.len()) {
            sum = sum + self.cache.get(simd, triple);
            self.prefixes.push((sum.vector.to_array(), sum.hashes));
        }
    }

    #[inline(always)]
    fn prefix<S: Simd>(&self, simd: S, columns: usize) -> Summary<S> {
        let (vector, hashes) = &self.prefixes[columns];
        Summary { vector: Vector::load_array_ref(simd, vector), hashes: *hashes }
    }

    /// The sum of a child's columns, and their number.
    #[inline(always)]
    fn summary_after<S: Simd>(&mut self, simd: S, group: &Move) -> (Summary<S>, usize) {
        let width = self.prefixes.len() - 1;
        let (first, end) = (usize::from(group.spot.x), usize::from(group.spot.x + group.span));
        self.window.clear();
        self.window.extend_from_slice(&self.padded[first..first + 2]);
        for &column in self.list.remains(group) {
            if column != C::default() {
                self.window.push(digested(column));
            }
        }
        let remaining = self.window.len() - 2;
        self.window.extend_from_slice(&self.padded[end + 2..end + 4]);

        // Start from the columns that the move leaves alone, along with their neighbours.
        let mut sum = self.prefix(simd, first.saturating_sub(1)) + self.prefix(simd, width)
            - self.prefix(simd, width.min(end + 1));
        for triple @ [_, (middle, _), _] in self.window.array_windows() {
            if *middle != C::default() {
                sum = sum + self.cache.get(simd, triple);
            }
        }
        (sum, width - usize::from(group.span) + remaining)
    }

    /// The points to come after a move, given the sums of the child's columns and of the
    /// parent's board rows.
    #[inline(always)]
    fn estimate<S: Simd>(
        &self,
        simd: S,
        parent: &Position<C>,
        group: &Move,
        width: usize,
        columns: Vector<S>,
        mut bias: Vector<S>,
    ) -> i32 {
        let count = |code| parent.counts()[usize::from(code)];
        let after = |code| left_after(parent, group, code);
        let Model::Learned(network) = self.cache.model() else {
            return counted::board(self.rules, columns.to_array(), after(MAIN), after(SECOND));
        };
        bias -= network.board_row(simd, count_row(group.code.into(), count(group.code)));
        if after(group.code) > 0 {
            bias += network.board_row(simd, count_row(group.code.into(), after(group.code)));
        }
        bias -= network.board_row(simd, width_row(parent.columns().len()));
        bias += network.board_row(simd, width_row(width));
        let scales = Scales::new(self.rules, after(MAIN), after(SECOND));
        scales.base + network.board(simd, columns, bias, scales.outputs)
    }
}
