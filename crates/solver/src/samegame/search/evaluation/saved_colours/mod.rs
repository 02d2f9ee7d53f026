//! The evaluator that sweeps the board from one side, saving two colours for large groups.
//!
//! Positions compete only with others that have as many tiles left, and only the few leftmost
//! groups may be played. The beam therefore settles one part of the board at a time, with its
//! whole width, instead of needing luck in every column at once near the end.
//!
//! A move is valued by working out only the few columns that it changes.

mod column_cache;
mod counts;
mod plan;

use column_cache::{ColumnCache, Summary};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use plan::Outlook;

use super::network::board_inputs::BoardInputs;
use super::network::{Row, Vector, Weights};
use crate::samegame::search::beam::{Child, Evaluator, Plan};
use crate::samegame::search::packed::{Column, MAIN, Move, MoveList, Position, SECOND, mix};
use crate::samegame::search::{Config, Parameters};
use crate::samegame::{Ending, Game, Settling, Variant};

/// Smaller groups of a saved colour wait for the end once the front has passed them.
const LARGE_GROUP: u16 = 20;

pub struct SavedColours<C> {
    variant: Variant,
    parameters: Parameters,
    weights: Weights,
    outlook: Outlook,
    cache: ColumnCache,
    list: MoveList<C>,
    /// The parent's columns and their digests, with two empty columns on each side.
    padded: Vec<(C, u64)>,
    /// The summary of the parent's first x columns.
    prefixes: Vec<(Row, u64, i32)>,
    /// The columns that a move changes, with two more on each side.
    window: Vec<(C, u64)>,
    slid: Position<C>,
    children: Vec<Child>,
}

#[inline(always)]
fn digested<C: Column>(column: C) -> (C, u64) {
    (column, mix(mix(0, column.digest()), 1))
}

/// What a point of the standard rules is worth under these.
#[inline(always)]
pub fn unit(variant: Variant) -> i32 {
    variant.scoring().square.max(1)
}

/// The end score that the network learns to expect. Where only the tiles left count, it is
/// magnified to the size of other scores, and the last tile counts for much more than the rest.
pub fn end_value(variant: Variant, counts: &[u16]) -> i32 {
    match (variant.ending(), variant.end_score(counts)) {
        (Ending::TilesLeft, 0) => 500,
        (Ending::TilesLeft, left) => 20 * left,
        (_, score) => score,
    }
}

impl<C: Column> Evaluator<C> for SavedColours<C> {
    fn plan(&mut self, game: &Game, _: usize, spare_reach: usize) -> Plan {
        self.outlook = Outlook::new(game, &self.parameters, spare_reach);
        let Parameters { noise, same_bottom, same_savings, .. } = self.parameters;
        let scaled = |points: i32| points * unit(self.variant);
        Plan {
            palettes: self.outlook.palettes(game),
            crowding: [same_bottom, same_savings].map(scaled),
            noise: scaled(noise),
        }
    }

    fn children(&mut self, parent: &Position<C>) -> &[Child] {
        dispatch!(Level::new(), simd => self.value_children(simd, parent));
        &self.children
    }

    fn layers_after(&self, layer: usize) -> usize {
        let tiles = self.outlook.tiles.saturating_sub(layer);
        // The main colour goes in one move, which skips most of its layers.
        tiles.saturating_sub(self.outlook.main_tiles * 3 / 4).max(tiles / 4) + 4
    }
}

impl<C: Column> SavedColours<C> {
    /// An evaluator whose cache takes at most so many bytes.
    pub fn new(variant: Variant, config: &Config, bytes: usize) -> Self {
        let (outlook, list, padded, prefixes, window, slid, children) = Default::default();
        Self {
            variant,
            parameters: config.parameters,
            weights: config.weights.clone(),
            cache: ColumnCache::new(bytes),
            outlook,
            list,
            padded,
            prefixes,
            window,
            slid,
            children,
        }
    }

    #[inline(always)]
    fn value_children<S: Simd>(&mut self, simd: S, parent: &Position<C>) {
        let first_counted = self.outlook.first_counted;
        self.list.fill(simd, parent, self.outlook.reach, first_counted);
        self.read_parent(simd, parent.columns());
        self.children.clear();
        let front = self.list.moves().iter().find(|group| group.code >= first_counted);
        let is_swept = self.outlook.is_learned || self.list.is_full();
        let front = front.filter(|_| is_swept).map_or(0, |group| group.cell.x);
        for index in 0..self.list.moves().len() {
            let group = self.list.moves()[index];
            if group.cell.x + group.span >= front || group.size >= LARGE_GROUP {
                let child = self.child(simd, parent, &group);
                self.children.push(child);
            }
        }
    }

    #[inline(always)]
    fn read_parent<S: Simd>(&mut self, simd: S, columns: &[C]) {
        let edge = [digested(C::default()); 2];
        self.padded.clear();
        self.padded.extend(edge);
        self.padded.extend(columns.iter().copied().map(digested));
        self.padded.extend(edge);

        let network = self.outlook.is_learned.then(|| self.weights.network());
        let mut sum = Summary { vector: Vector::splat(simd, 0), hashes: 0, count: 0 };
        self.prefixes.clear();
        self.prefixes.push((sum.vector.to_array(), sum.hashes, sum.count));
        for triple in self.padded[1..].array_windows().take(columns.len()) {
            if triple[1].0 != C::default() {
                sum = sum + self.cache.get(simd, triple, network, &self.parameters);
            }
            self.prefixes.push((sum.vector.to_array(), sum.hashes, sum.count));
        }
    }

    #[inline(always)]
    fn child<S: Simd>(&mut self, simd: S, parent: &Position<C>, group: &Move) -> Child {
        let (first, end) = self.fill_window(parent, group);
        let summary = self.summary_after(simd, first, end);
        let width = parent.columns().len() - (end - first) + self.window.len() - 4;
        let (mut counts, tiles) = (*parent.counts(), parent.tiles() - group.size);
        counts[usize::from(group.code)] -= group.size;
        let [main, second] = [MAIN, SECOND].map(|code| counts[usize::from(code)]);

        let points = |tiles: u16| self.variant.points(tiles.into());
        let counted = counts::points(summary.count, main) * unit(self.variant);
        let future = if tiles == 0 {
            end_value(self.variant, &[])
        } else if self.outlook.is_learned {
            let inputs = BoardInputs::new(self.variant, &counts, tiles, width);
            self.weights.network().value(simd, summary.vector, &inputs)
                + counted * self.outlook.blend / 100
        } else {
            points(main) + points(second) * self.outlook.second_hope / 100 + counted
        };
        Child {
            cell: group.cell,
            layers: group.size,
            value: points(group.size) + future,
            hash: (summary.hashes >> 32) as u32,
            likeness: [summary.hashes as u32, mix(mix(1, main.into()), second.into()) as u32],
        }
    }

    /// Returns the parent's columns that the window replaces.
    #[inline(always)]
    fn fill_window(&mut self, parent: &Position<C>, group: &Move) -> (usize, usize) {
        let settling = self.variant.settling();
        let (first, end, remains) = if settling == Settling::SlideRight {
            self.slid.clone_from(parent);
            self.slid.play(group.cell);
            (0, parent.columns().len(), self.slid.columns())
        } else {
            (group.cell.x.into(), (group.cell.x + group.span).into(), self.list.remains(group))
        };
        self.window.clear();
        self.window.extend_from_slice(&self.padded[first..first + 2]);
        for &column in remains {
            if column != C::default() || settling == Settling::Stay {
                self.window.push(digested(column));
            }
        }
        self.window.extend_from_slice(&self.padded[end + 2..end + 4]);
        (first, end)
    }

    /// The sum of a child's columns.
    #[inline(always)]
    fn summary_after<S: Simd>(&mut self, simd: S, first: usize, end: usize) -> Summary<S> {
        let width = self.prefixes.len() - 1;
        // Start from the columns that the move leaves alone, along with their neighbours.
        let mut sum = self.prefix(simd, first.saturating_sub(1)) + self.prefix(simd, width)
            - self.prefix(simd, width.min(end + 1));
        let network = self.outlook.is_learned.then(|| self.weights.network());
        for triple @ [_, (middle, _), _] in self.window.array_windows() {
            if *middle != C::default() {
                sum = sum + self.cache.get(simd, triple, network, &self.parameters);
            }
        }
        sum
    }

    #[inline(always)]
    fn prefix<S: Simd>(&self, simd: S, columns: usize) -> Summary<S> {
        let (vector, hashes, count) = &self.prefixes[columns];
        Summary { vector: Vector::load_array_ref(simd, vector), hashes: *hashes, count: *count }
    }
}
