//! Values the moves of a position, working out only what each one changes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::cache::{Cache, Summary};
use super::features::{board_rows, count_row, width_row};
use super::miniature::Miniature;
use super::network::{Network, Row, Vector};
use super::{Goal, Model, Scales, counted, end_value};
use crate::samegame::Variant;
use crate::samegame::search::packed::{
    CODES, Code, Column, MAIN, Move, MoveList, PackedCell, Position, SECOND, mix,
};

/// Smaller groups of the main colour wait for the end once the sweep has passed them.
const LARGE_GROUP: u16 = 20;

/// The position after a move.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub cell: PackedCell,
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
    rules: Variant,
    cache: Cache,
    list: MoveList<C>,
    /// The parent's columns and their digests, with two empty columns on each side.
    padded: Vec<(C, u64)>,
    /// The summary of the parent's first x columns.
    prefixes: Vec<(Row, u64, i32)>,
    /// The part of a child around its move.
    window: Vec<(C, u64)>,
    children: Vec<Child>,
}

#[inline(always)]
fn digested<C: Column>(column: C) -> (C, u64) {
    (column, mix(mix(0, column.digest()), 1))
}

#[inline(always)]
fn left_after<C: Column>(parent: &Position<C>, group: &Move, code: Code) -> u16 {
    parent.counts()[usize::from(code)] - if code == group.code { group.size } else { 0 }
}

impl<C: Column> Evaluator<C> {
    /// An evaluator whose cache takes at most so many bytes.
    pub fn new(model: Model, rules: Variant, bytes: usize) -> Self {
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

    pub fn set_rules(&mut self, rules: Variant) {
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
        self.list.fill(simd, parent, reach);
        self.sum_prefixes(simd, parent.columns());
        let bias = match self.cache.model().network() {
            Some(network) => self.bias(simd, network, parent.counts(), parent.columns().len()),
            None => Vector::splat(simd, 0),
        };
        self.children.clear();
        let front = self.list.moves().iter().find(|group| group.code != MAIN);
        let front = front.map_or(0, |group| group.cell.x);
        for index in 0..self.list.moves().len() {
            let group = self.list.moves()[index];
            if group.cell.x + group.span < front && group.size < LARGE_GROUP {
                continue;
            }
            let (summary, width) = self.summary_after(simd, &group);
            let (main, second) =
                (left_after(parent, &group, MAIN), left_after(parent, &group, SECOND));
            let future = match width {
                0 => end_value(self.rules, &[]),
                _ => {
                    self.estimate(simd, parent, &group, width, summary.vector, bias)
                        + counted::points(summary.count, main)
                }
            };
            self.children.push(Child {
                cell: group.cell,
                size: group.size,
                main,
                second,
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
        let mut sum = Summary { vector: Vector::splat(simd, 0), hashes: 0, count: 0 };
        self.prefixes.clear();
        self.prefixes.push((sum.vector.to_array(), sum.hashes, sum.count));
        for triple in self.padded[1..].array_windows().take(columns.len()) {
            sum = sum + self.cache.get(simd, triple);
            self.prefixes.push((sum.vector.to_array(), sum.hashes, sum.count));
        }
    }

    #[inline(always)]
    fn prefix<S: Simd>(&self, simd: S, columns: usize) -> Summary<S> {
        let (vector, hashes, count) = &self.prefixes[columns];
        Summary { vector: Vector::load_array_ref(simd, vector), hashes: *hashes, count: *count }
    }

    /// The sum of a child's columns, and their number.
    #[inline(always)]
    fn summary_after<S: Simd>(&mut self, simd: S, group: &Move) -> (Summary<S>, usize) {
        let width = self.prefixes.len() - 1;
        let (first, end) = (usize::from(group.cell.x), usize::from(group.cell.x + group.span));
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

    /// The sum of a board's rows.
    #[inline(always)]
    fn bias<S: Simd>(
        &self,
        simd: S,
        network: &Network,
        counts: &[u16; CODES],
        width: usize,
    ) -> Vector<S> {
        let mut bias = Vector::splat(simd, 0);
        for row in board_rows(Goal::of(self.rules), counts, width) {
            bias += network.board_row(simd, row);
        }
        bias
    }

    /// The points to come after a move, but for the counts. It is given the sums of the child's
    /// columns and of the parent's board rows.
    #[inline(always)]
    fn estimate<S: Simd>(
        &self,
        simd: S,
        parent: &Position<C>,
        group: &Move,
        width: usize,
        mut columns: Vector<S>,
        mut bias: Vector<S>,
    ) -> i32 {
        let after = |code| left_after(parent, group, code);
        let Some(network) = self.cache.model().network() else {
            return counted::savings(self.rules, after(MAIN), after(SECOND));
        };
        let Scales { base, mut outputs } = Scales::new(self.rules, after(MAIN), after(SECOND));
        if let Some(miniature) = Miniature::of(parent.tiles() - group.size) {
            let counts = std::array::from_fn(|code| miniature.count(after(code as Code)));
            bias = self.bias(simd, network, &counts, miniature.count(width as u16).into());
            columns = Vector::load_array_ref(simd, &miniature.columns(columns.to_array()));
            outputs = miniature.scales(outputs);
        } else {
            let code = usize::from(group.code);
            bias -= network.board_row(simd, count_row(code, parent.counts()[code]));
            if after(group.code) > 0 {
                bias += network.board_row(simd, count_row(code, after(group.code)));
            }
            bias -= network.board_row(simd, width_row(parent.columns().len()));
            bias += network.board_row(simd, width_row(width));
        }
        base + network.board(simd, columns, bias, outputs)
    }
}
