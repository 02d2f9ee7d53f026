//! The evaluator that sweeps the board from one side, saving two colours for large groups.
//!
//! Positions compete only with others that have as many tiles left, and only the few leftmost
//! groups may be played. The beam therefore settles one part of the board at a time, with its
//! whole width, instead of needing luck in every column at once near the end.
//!
//! A move is valued by working out only what it changes: a few columns, and at times the ending
//! of those [behind] the front.

pub mod behind;
mod column_cache;
mod counts;
pub mod overview;
mod plan;

use behind::{Endings, is_live};
use column_cache::{ColumnCache, Summary};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use overview::{Overview, end_value, unit};
use plan::Outlook;

use super::network::{Row, Vector, Weights};
use crate::samegame::search::beam::{Child, Evaluator, Plan};
use crate::samegame::search::packed::{Column, FIRST_PLAIN, Move, MoveList, Position, mix};
use crate::samegame::search::{Config, Parameters};
use crate::samegame::{Game, Settling, Variant};

/// Smaller groups of a saved colour wait for the end once the front has passed them.
const LARGE_GROUP: u16 = 20;
/// Positions are alike at the front if this many columns there are the same.
const FRONT_COLUMNS: usize = 4;

pub struct SavedColours<C> {
    variant: Variant,
    parameters: Parameters,
    weights: Weights,
    outlook: Outlook,
    cache: ColumnCache,
    endings: Endings<C>,
    list: MoveList<C>,
    /// The parent's columns and their digests, with two empty columns on each side.
    padded: Vec<(C, u64)>,
    /// The summary of the parent's first x columns.
    prefixes: Vec<(Row, u64, i32)>,
    /// The hash of the parent's first x columns, up to its front.
    settled: Vec<u64>,
    live: u128,
    /// The columns that a move changes, with two more on each side.
    window: Vec<(C, u64)>,
    slid: Position<C>,
    children: Vec<Child>,
}

#[inline(always)]
fn digested<C: Column>(column: C) -> (C, u64) {
    (column, mix(mix(0, column.digest()), 1))
}

impl<C: Column> Evaluator<C> for SavedColours<C> {
    fn plan(&mut self, game: &Game, _: usize, spare_reach: usize) -> Plan {
        let outlook = Outlook::new(game, &self.parameters, spare_reach);
        if outlook.is_learned != self.outlook.is_learned {
            self.cache.clear();
        }
        self.outlook = outlook;
        let Parameters { noise, same_bottom, same_savings, same_front, .. } = self.parameters;
        let percent = if outlook.is_learned { 100 } else { self.parameters.counted_noise };
        let scaled = |points: i32| points * unit(self.variant) * percent / 100;
        Plan {
            palettes: outlook.palettes(game),
            crowding: [same_bottom, same_savings, same_front].map(scaled),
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
        let (outlook, list, padded, prefixes, settled, window, slid, children) = Default::default();
        Self {
            variant,
            parameters: config.parameters,
            weights: config.weights.clone(),
            cache: ColumnCache::new(bytes),
            endings: Endings::new(variant),
            outlook,
            list,
            padded,
            prefixes,
            settled,
            live: 0,
            window,
            slid,
            children,
        }
    }

    #[inline(always)]
    fn value_children<S: Simd>(&mut self, simd: S, parent: &Position<C>) {
        let first_counted = if self.parameters.second_free == 1 || !self.outlook.is_learned {
            FIRST_PLAIN
        } else {
            2
        };
        self.list.fill(simd, parent, self.outlook.reach, first_counted);
        self.read_parent(simd, parent.columns());
        self.children.clear();
        let front = self.list.moves().iter().find(|group| group.code >= first_counted);
        let front = front
            .filter(|_| first_counted == 2 || self.list.is_full())
            .map(|group| usize::from(group.cell.x));
        for index in 0..self.list.moves().len() {
            let group = self.list.moves()[index];
            let (first, end) = (usize::from(group.cell.x), usize::from(group.cell.x + group.span));
            let is_near = |front: usize| end >= front && first <= front + self.outlook.depth;
            if front.is_none_or(is_near) || group.size >= LARGE_GROUP {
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

        let mut hash = 0;
        self.settled.clear();
        self.settled.push(hash);
        self.live = 0;
        for (x, [(own, digest), (right, _)]) in
            self.padded[2..].array_windows().take(columns.len()).enumerate()
        {
            self.live |= u128::from(is_live(*own, *right)) << x;
            hash = mix(hash, *digest);
            self.settled.push(hash);
        }
    }

    #[inline(always)]
    fn child<S: Simd>(&mut self, simd: S, parent: &Position<C>, group: &Move) -> Child {
        let (first, end) = self.fill_window(parent, group);
        let summary = self.summary_after(simd, first, end);
        let (changed, padded) = (&self.window[2..self.window.len() - 2], &self.padded[2..]);
        let width = parent.columns().len() - (end - first) + changed.len();
        let at = |x: usize| match x.checked_sub(first) {
            None => &padded[x],
            Some(past) => changed.get(past).unwrap_or_else(|| &padded[end + past - changed.len()]),
        };

        let (from, to) = (first.saturating_sub(1), first + changed.len());
        let mut live = self.live & ((1 << from) - 1) | self.live >> end << to;
        for x in from..to {
            live |= u128::from(is_live(at(x).0, at(x + 1).0)) << x;
        }
        let front = behind::front(live, width, self.parameters.run);
        let same = front.min(first);
        let hash = (same..front).fold(self.settled[same], |hash, x| mix(hash, at(x).1));
        let mut counts = *parent.counts();
        counts[usize::from(group.code)] -= group.size;
        let overview = Overview {
            variant: self.variant,
            counts,
            tiles: parent.tiles() - group.size,
            width,
            ahead: width - front,
            behind: self.endings.get(hash, front == width, (0..front).map(|x| at(x).0)),
        };

        let counted = counts::points(summary.count, overview.main()) * unit(self.variant);
        let future = if overview.tiles == 0 {
            end_value(self.variant, &[])
        } else if self.outlook.is_learned {
            let learned = self.weights.network().value(simd, summary.vector, &overview);
            learned
                + counted * self.parameters.blend / 100
                + (overview.points(overview.main()) - overview.main_points())
                    * (100 - self.parameters.split)
                    / 100
        } else {
            overview.main_points()
                + overview.second_points(self.outlook.second_hope)
                + counted
                + (overview.points(overview.main()) - overview.main_points())
                    * (100 - self.parameters.split)
                    / 100
        };
        let savings = mix(mix(1, overview.main().into()), overview.second().into());
        let at_front = (front..width.min(front + FRONT_COLUMNS))
            .fold(hash * u64::from(front == width), |hash, x| mix(hash, at(x).1));
        Child {
            cell: group.cell,
            layers: group.size,
            value: overview.points(group.size) + future,
            hash: (summary.hashes >> 32) as u32,
            likeness: [summary.hashes as u32, savings as u32, at_front as u32],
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
