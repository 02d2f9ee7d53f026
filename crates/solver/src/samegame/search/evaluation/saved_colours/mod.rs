//! The evaluator that sweeps the board from one side, saving two colours for large groups.
//!
//! Positions compete only with others that have as many tiles left, and only the few leftmost
//! groups may be played. The beam therefore settles one part of the board at a time, with its
//! whole width, instead of needing luck in every column at once near the end.
//!
//! A move is valued by working out only the few columns that it changes.

mod column_cache;
mod counts;
mod setup;
mod windows;

use std::ops::Range;

use column_cache::{ColumnCache, Stored, Summary};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use setup::{Judge, Setup, colours};
use windows::Windows;

use super::network::board_inputs::{self, Stakes, colour_row, unit, width_row};
use super::network::miniature::Miniature;
use super::network::{Vector, Weights};
use crate::samegame::search::beam::{Brief, Child, Evaluator, Plan};
use crate::samegame::search::packed::{Code, Column, MAIN, Move, MoveList, Position, SECOND, mix};
use crate::samegame::search::{Config, Parameters};
use crate::samegame::{Ending, Game, Settling, Variant};

/// The percent of a whole second group that counts expect once the main colour is out of its way.
const LAST_HOPE: i32 = 70;

pub struct SavedColours<C> {
    variant: Variant,
    parameters: Parameters,
    weights: Weights,
    judge: Judge,
    setup: Setup,
    cache: ColumnCache,
    list: MoveList,
    /// The moves that are open, each with its keys among the windows'.
    open: Vec<(Move, Range<usize>)>,
    windows: Windows<C>,
    /// The summary of the parent's first x columns.
    prefixes: Vec<Stored>,
    slid: Position<C>,
    children: Vec<Child>,
}

/// The first column with a group that counts toward the reach, or 0 if there is none.
#[inline(always)]
fn front<C: Column>(columns: &[C], first_counted: Code) -> usize {
    for (x, column) in columns.iter().enumerate() {
        let right = columns.get(x + 1).copied().unwrap_or_default();
        let saved = column.rows_of(MAIN) | column.rows_of(first_counted - 1);
        if !saved & (column.links_up() | column.links_to(right)) != 0 {
            return x;
        }
    }
    0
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
    fn plan(&mut self, game: &Game, brief: Brief) -> Plan {
        self.setup = Setup::new(game, self.judge, &self.parameters, brief);
        let Parameters { noise, same_bottom, same_savings, same_heights, .. } = self.parameters;
        let same_heights = if self.setup.is_wide { same_heights } else { 0 };
        let scaled = |points: i32| points * unit(self.variant);
        Plan {
            palettes: self.judge.palettes(game, &self.parameters, brief),
            crowding: [same_bottom, same_savings, same_heights].map(scaled),
            noise: scaled(noise),
        }
    }

    fn children(&mut self, parent: &Position<C>) -> &[Child] {
        dispatch!(Level::new(), simd => self.value_children(simd, parent));
        &self.children
    }

    fn layers_after(&self, layer: usize) -> usize {
        let tiles = self.setup.tiles.saturating_sub(layer);
        // The main colour goes in one move, which skips most of its layers.
        tiles.saturating_sub(self.setup.main_tiles * 3 / 4).max(tiles / 4) + 4
    }
}

impl<C: Column> SavedColours<C> {
    /// An evaluator whose cache takes at most so many bytes.
    pub fn new(start: &Game, config: &Config, bytes: usize) -> Self {
        let judge = Judge::of(start, &config.parameters);
        let counted = match judge {
            Judge::Network => config.parameters,
            _ => {
                let saves_second = judge == Judge::CountsWithSecond;
                counts::alone(config.parameters, colours(start.start()), saves_second)
            }
        };
        let (setup, list, open, windows, prefixes, slid, children) = Default::default();
        Self {
            variant: start.variant(),
            parameters: config.parameters,
            weights: config.weights.clone(),
            cache: ColumnCache::new(bytes, counted),
            judge,
            setup,
            list,
            open,
            windows,
            prefixes,
            slid,
            children,
        }
    }

    #[inline(always)]
    fn value_children<S: Simd>(&mut self, simd: S, parent: &Position<C>) {
        self.open_moves(simd, parent);
        self.cache.fetch(self.windows.keys());
        let network = (self.judge == Judge::Network).then(|| self.weights.network());
        let (keys, width) = (self.windows.keys(), parent.columns().len());

        let mut whole = Summary::load(simd, &Stored::default());
        self.prefixes.resize(width + 1, Stored::default());
        for (prefix, &key) in self.prefixes[1..].iter_mut().zip(keys) {
            whole = whole + self.cache.get(simd, &self.windows, key, network);
            *prefix = whole.store();
        }

        let mut rows = Vector::splat(simd, 0);
        if let Some(network) = network {
            for row in board_inputs::rows(self.variant, parent) {
                rows += network.board_row(simd, row);
            }
        }

        self.children.clear();
        for (group, window) in &self.open {
            // The columns that the move leaves alone, along with their neighbours, and the rest.
            let old = changed_columns(self.variant, group, width);
            let mut sum = whole + Summary::load(simd, &self.prefixes[old.start.saturating_sub(1)])
                - Summary::load(simd, &self.prefixes[width.min(old.end + 1)]);
            for &key in &keys[window.clone()] {
                sum = sum + self.cache.get(simd, &self.windows, key, network);
            }
            let child =
                self.child(simd, parent, rows, group, sum, width - old.len() + window.len() - 2);
            self.children.push(child);
        }
    }

    #[inline(always)]
    fn open_moves<S: Simd>(&mut self, simd: S, parent: &Position<C>) {
        let Setup { is_wide, mut reach, .. } = self.setup;
        reach.groups +=
            usize::from(is_wide && i32::from(parent.tiles()) < self.parameters.late_tiles);
        let front = front(parent.columns(), reach.first_counted);
        self.list.fill(simd, parent, front.saturating_sub(1), reach);
        // Counts cannot tell when to stop saving, so near the end they are shown every group.
        if self.judge != Judge::Network && !self.list.is_full() {
            self.list.fill(simd, parent, 0, reach);
        }
        // While there is choice enough, the main colour goes nearly whole, or as a stray pair.
        let parts = 3..i32::from(parent.saved()[0]) - self.parameters.most_missed;
        let are_parts_closed = is_wide && self.list.is_full();
        let settling = self.variant.settling();
        self.windows.begin(parent.columns());
        self.open.clear();
        for group in self.list.moves() {
            if are_parts_closed && group.code == MAIN && parts.contains(&group.size.into()) {
                continue;
            }
            let old = changed_columns(self.variant, group, parent.columns().len());
            let window = if settling == Settling::SlideRight {
                self.slid.clone_from(parent);
                self.slid.play(group.cell);
                self.windows.replace(old, self.slid.columns().iter().copied())
            } else {
                let stays = |column: &C| !column.is_empty() || settling == Settling::Stay;
                self.windows.replace(old, self.list.remains(group, parent.columns()).filter(stays))
            };
            self.open.push((*group, window));
        }
    }

    /// The position after a move, given its parent's board rows, the sum of its columns and their
    /// number.
    #[inline(always)]
    fn child<S: Simd>(
        &self,
        simd: S,
        parent: &Position<C>,
        mut rows: Vector<S>,
        group: &Move,
        summary: Summary<S>,
        width: usize,
    ) -> Child {
        let left = |code: Code| {
            parent.counts()[usize::from(code)] - if code == group.code { group.size } else { 0 }
        };
        let [main, second] = [MAIN, SECOND].map(left);
        let points = |tiles: u16| self.variant.points(tiles.into());
        let (count, [hash, bottom, heights]) = summary.words();
        let counted = counts::points(count, main) * unit(self.variant);
        let future = if group.size == parent.tiles() {
            end_value(self.variant, &[])
        } else if self.judge == Judge::Network {
            let (network, miniature) = (self.weights.network(), Miniature::of(parent.tiles()));
            rows += network.board_row(simd, width_row(miniature, width))
                - network.board_row(simd, width_row(miniature, parent.columns().len()));
            if let Some(row) = colour_row(miniature, group.code, left(group.code) + group.size) {
                rows -= network.board_row(simd, row);
            }
            if let Some(row) = colour_row(miniature, group.code, left(group.code)) {
                rows += network.board_row(simd, row);
            }
            let stakes = Stakes::new(self.variant, miniature, [main, second]);
            network.value(simd, summary.vector, rows, stakes) + counted * self.setup.blend / 100
        } else {
            let hope = if main < second / 2 { LAST_HOPE } else { self.parameters.second_hope };
            points(main) + points(second) * hope / 100 + counted
        };
        Child {
            cell: group.cell,
            layers: group.size,
            value: points(group.size) + future,
            hash,
            likeness: [bottom, mix(mix(1, main.into()), second.into()) as u32, heights],
        }
    }
}

#[inline(always)]
fn changed_columns(variant: Variant, group: &Move, width: usize) -> Range<usize> {
    match variant.settling() {
        Settling::SlideRight => 0..width,
        _ => group.cell.x.into()..(group.cell.x + group.span).into(),
    }
}
