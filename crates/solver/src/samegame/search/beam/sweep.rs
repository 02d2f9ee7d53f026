//! Beam search that sweeps the board from one side to the other.
//!
//! Positions compete only with others that have as many tiles left, and only the few leftmost
//! groups may be played. The beam therefore settles one part of the board at a time, with its
//! whole width, instead of needing luck in every column at once near the end.

use std::sync::Arc;

use super::bucket::{Bucket, Candidate, Sieve};
use super::plan::Plan;
use super::trail::{Step, Trail};
use crate::samegame::Game;
use crate::samegame::search::packed::{Column, MAIN, PackedCell, Position, mix};
use crate::samegame::search::progress::Progress;
use crate::samegame::search::value::Evaluator;

/// Past this, choosing from a bucket would hold up a stop.
const MOST_WIDTH: usize = 40_000;

/// The most points that chance adds to a rank.
const NOISE: i32 = 60;
/// The points lost for each doubling of the candidates on the same two bottom rows, and of
/// those with the same numbers of the saved colours.
const SAME_FOOTING: i32 = 60;
const SAME_SAVINGS: i32 = 80;
/// A bucket gets this many hundredths of an even share of the nodes left, so a beam widens as it
/// goes.
const THRIFT: u64 = 75;

/// A sweep's part of what is left of the search.
#[derive(Clone, Copy)]
pub struct Budget {
    pub percent: u64,
    pub most_nodes: u64,
}

impl Budget {
    pub fn percent(percent: u64) -> Self {
        Self { percent, most_nodes: u64::MAX }
    }
}

/// A position that the beam has kept.
struct Node<C> {
    position: Position<C>,
    points: i32,
    step: Step,
    /// Shared by all nodes, so that its count is the number alive.
    _census: Arc<()>,
}

pub struct Sweep<C> {
    plan: Plan,
    opening: Game,
    root: Position<C>,
    /// By the number of tiles left.
    buckets: Vec<Bucket<Arc<Node<C>>>>,
    chosen: std::vec::IntoIter<Candidate<Arc<Node<C>>>>,
    trail: Trail,
    sieve: Sieve,
    census: Arc<()>,
    width: usize,
    widest: usize,
    bytes: usize,
    nodes: u64,
    budget: Budget,
}

impl<C: Column> Sweep<C> {
    /// A beam that finishes a game.
    pub fn new(
        game: &Game,
        plan: Plan,
        budget: Budget,
        bytes: usize,
        evaluator: &mut Evaluator<C>,
        progress: &mut Progress,
    ) -> Self {
        let packed = |palette| {
            let mut root = Position::new(game.board(), palette);
            if plan.mirrored {
                root.mirror();
            }
            root
        };
        let roots: Vec<_> = plan.palettes.iter().map(packed).collect();
        let root = roots[0].clone();
        let tiles = usize::from(root.tiles());
        // Half of the memory at most goes to the trail, which never shrinks.
        let widest = (bytes / 2 / Trail::STEP_BYTES / tiles.max(1)).clamp(1, MOST_WIDTH);
        let mut beam = Self {
            plan,
            opening: game.clone(),
            buckets: (0..tiles).map(|_| Bucket::new()).collect(),
            chosen: Vec::new().into_iter(),
            trail: Trail::default(),
            sieve: Sieve::new(crowding),
            census: Arc::new(()),
            width: usize::from(u16::MAX),
            widest,
            bytes,
            nodes: 0,
            budget,
            root,
        };
        progress.nodes += 1;
        for root in roots {
            beam.expand(root, game.points(), Step::ROOT, evaluator, progress);
        }
        beam
    }

    /// Expands one position. Returns false when the beam has ended.
    pub fn advance(&mut self, evaluator: &mut Evaluator<C>, progress: &mut Progress) -> bool {
        loop {
            if let Some(Candidate { child, parent, .. }) = self.chosen.next() {
                let mut position = parent.position.clone();
                let points =
                    parent.points + progress.variant().points(position.play(child.cell).into());
                progress.nodes += 1;
                self.nodes += 1;
                if points + position.upper_bound(progress.variant()) > progress.score_to_beat() {
                    let step = self.trail.extend(parent.step, child.cell);
                    self.expand(position, points, step, evaluator, progress);
                }
                return true;
            }
            let Some(bucket) = self.buckets.pop() else { return false };
            self.fit_memory();
            self.width = self.affordable_width(progress).min(self.widest);
            self.chosen = bucket.into_best(self.width, &mut self.sieve).into_iter();
        }
    }

    fn expand(
        &mut self,
        position: Position<C>,
        points: i32,
        step: Step,
        evaluator: &mut Evaluator<C>,
        progress: &mut Progress,
    ) {
        let children = evaluator.children(&position, self.plan.reach);
        progress.nodes += children.len() as u64;
        self.nodes += children.len() as u64;
        if children.is_empty() {
            let score = points + position.end_score(progress.variant());
            return progress.submit(score, &self.opening, || self.moves_to(step));
        }
        let tiles = position.tiles();
        let node = Arc::new(Node { position, points, step, _census: Arc::clone(&self.census) });
        for &child in children {
            let noise = ((mix(self.plan.salt, child.footing.into()) >> 56) as i32 * NOISE) >> 8;
            let rank = points + child.value + noise;
            let bucket = &mut self.buckets[usize::from(tiles - child.size)];
            if bucket.wants(rank) {
                let candidate = Candidate { rank, child, parent: Arc::clone(&node) };
                bucket.push(candidate, self.width, &mut self.sieve);
            }
        }
    }

    /// The width that the rest of the budget allows, with the buckets still to come.
    fn affordable_width(&self, progress: &Progress) -> usize {
        let whole = self.nodes.saturating_add(progress.nodes_left()) / 100 * self.budget.percent;
        let nodes_left = whole.min(self.budget.most_nodes).saturating_sub(self.nodes);
        let (tiles, main) =
            (self.buckets.len() as u64, u64::from(self.root.counts()[usize::from(MAIN)]));
        // The main colour goes in one move, which skips most of its buckets.
        let buckets_left = tiles.saturating_sub(main * 3 / 4).max(tiles / 4) + 4;
        let nodes_each = self.nodes / self.trail.len().max(1) as u64 + 1;
        (nodes_left / nodes_each * THRIFT / 100 / buckets_left).clamp(1, MOST_WIDTH as u64) as usize
    }

    /// Narrows the beam for good if it is close to its memory.
    fn fit_memory(&mut self) {
        let nodes = Arc::strong_count(&self.census) + self.width.min(self.widest);
        let buckets: usize = self.buckets.iter().map(Bucket::bytes).sum();
        if nodes * (self.root.bytes() + 48) + buckets > self.bytes / 2 && self.widest > 1 {
            self.widest = (self.width.min(self.widest) * 3 / 4).max(1);
            for bucket in &mut self.buckets {
                bucket.shrink(self.widest, &mut self.sieve);
            }
        }
    }

    /// The moves after the opening, as they are played without the mirror.
    fn moves_to(&self, step: Step) -> Vec<PackedCell> {
        let mut position = self.root.clone();
        let unmirrored = self.trail.cells_to(step).into_iter().map(|cell| {
            let last = position.columns().len() as u8 - 1;
            position.play(cell);
            PackedCell { x: if self.plan.mirrored { last - cell.x } else { cell.x }, ..cell }
        });
        unmirrored.collect()
    }
}

fn crowding(by_footing: u32, by_savings: u32) -> Option<i32> {
    let half_doublings = |count: u32| u64::from(count).pow(2).ilog2() as i32;
    Some(
        (SAME_FOOTING * half_doublings(by_footing) + SAME_SAVINGS * half_doublings(by_savings)) / 2,
    )
}
