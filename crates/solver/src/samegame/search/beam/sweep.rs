//! One beam, from a position to the end of the game, a layer at a time.
//!
//! The evaluator says which moves are open and in which layer each one lands. The caller says how
//! wide each layer is, and sees every position: so play, training and the trace share this beam.

use std::collections::VecDeque;

use super::evaluator::{Child, Evaluator, Plan};
use super::layer::{Candidate, Chooser, Layer};
use super::nodes::{Node, Nodes};
use super::trail::{Step, Trail};
use crate::samegame::search::packed::{Column, PackedCell, Position, mix};
use crate::samegame::{Game, Variant};

/// A position that the beam has taken from its layer.
pub struct Expansion<'a, C> {
    pub node: &'a Node<C>,
    /// Its hash as a child; 0 for the start.
    pub hash: u32,
    pub outcome: Outcome<'a>,
}

pub enum Outcome<'a> {
    /// It cannot beat the score that was given.
    Hopeless,
    /// The game is over, with this score.
    Finished(i32),
    Open(&'a [Child]),
}

pub struct Sweep<C> {
    variant: Variant,
    root: Position<C>,
    mirrored: bool,
    noise: i32,
    salt: u64,
    /// The places of the starting positions that have not been expanded.
    starts: std::ops::Range<usize>,
    chosen: std::vec::IntoIter<Candidate>,
    /// The number of the layer that was chosen from; the start is 0.
    layer: usize,
    /// The layers after it.
    waiting: VecDeque<Layer>,
    nodes: Nodes<C>,
    trail: Trail,
    chooser: Chooser,
    width: usize,
    widest: usize,
    bytes: usize,
}

impl<C: Column> Sweep<C> {
    /// A beam that finishes a game, from the right if `mirrored`. `salt` seeds its noise.
    pub fn new(game: &Game, plan: &Plan, mirrored: bool, salt: u64, bytes: usize) -> Self {
        let mut nodes = Nodes::default();
        for palette in &plan.palettes {
            let mut position = Position::new(game.board(), palette);
            if mirrored {
                position.mirror();
            }
            nodes.slots.push(Node { position, points: game.points(), step: Step::default() });
        }
        // Half of the memory at most goes to the trail, which never shrinks.
        let widest = (bytes / 2 / Trail::STEP_BYTES / game.board().tiles().max(1)).max(1);
        Self {
            variant: game.variant(),
            root: nodes.slots[0].position.clone(),
            mirrored,
            noise: plan.noise,
            salt,
            starts: 0..nodes.slots.len(),
            chosen: Vec::new().into_iter(),
            layer: 0,
            waiting: VecDeque::new(),
            nodes,
            trail: Trail::default(),
            chooser: Chooser::new(plan.crowding),
            width: widest,
            widest,
            bytes,
        }
    }

    pub fn layer(&self) -> usize {
        self.layer
    }

    /// The positions expanded so far.
    pub fn expanded(&self) -> usize {
        self.trail.len()
    }

    /// Chooses the best of the next layer that has candidates. Returns false if none has.
    pub fn open_layer(&mut self, width: usize) -> bool {
        let is_used = |layer: &Layer| !layer.candidates.is_empty();
        let Some(skipped) = self.waiting.iter().position(is_used) else { return false };
        self.fit_memory();
        self.width = width.clamp(1, self.widest);
        self.waiting[skipped].trim(self.width, &mut self.chooser);
        let parents = self.waiting.iter().flat_map(|layer| &layer.candidates);
        let wanted = self.waiting[skipped].candidates.len();
        self.nodes.make_room(wanted, parents.map(|candidate| candidate.parent));
        let opened = self.waiting.drain(..=skipped).next_back().unwrap_or_default();
        self.chosen = opened.candidates.into_iter();
        self.layer += skipped + 1;
        true
    }

    /// Expands the best position left in the open layer, if there is one.
    pub fn expand_next<'a>(
        &'a mut self,
        evaluator: &'a mut dyn Evaluator<C>,
        score_to_beat: i32,
    ) -> Option<Expansion<'a, C>> {
        let (place, hash) = match self.starts.next() {
            Some(place) => (place, 0),
            None => self.chosen.next().map(|chosen| (self.play(chosen), chosen.hash))?,
        };
        let node = &self.nodes.slots[place];
        if node.points + node.position.upper_bound(self.variant) <= score_to_beat {
            return Some(Expansion { node, hash, outcome: Outcome::Hopeless });
        }
        let children = evaluator.children(&node.position);
        for &Child { cell, layers, value, hash, likeness } in children {
            let chance = (mix(self.salt, likeness[0].into()) >> 56) as i32;
            let rank = node.points + value + ((chance * self.noise) >> 8);
            if self.waiting.len() < layers.into() {
                self.waiting.resize_with(layers.into(), Layer::default);
            }
            let candidate = Candidate { rank, parent: place as u32, cell, hash, likeness };
            self.waiting[usize::from(layers) - 1].offer(candidate, self.width, &mut self.chooser);
        }
        let outcome = match children {
            [] => Outcome::Finished(node.points + node.position.end_score(self.variant)),
            _ => Outcome::Open(children),
        };
        Some(Expansion { node, hash, outcome })
    }

    /// Returns the place of the new node.
    fn play(&mut self, candidate: Candidate) -> usize {
        let place = self.nodes.take();
        let both = self.nodes.slots.get_disjoint_mut([place, candidate.parent as usize]);
        let [node, parent] = both.expect("a parent is never free");
        node.position.clone_from(&parent.position);
        let size = node.position.play(candidate.cell);
        node.points = parent.points + self.variant.points(size.into());
        node.step = self.trail.extend(parent.step, candidate.cell);
        place
    }

    /// Narrows the beam for good if it is close to its memory.
    fn fit_memory(&mut self) {
        let nodes = self.nodes.in_use() * (self.root.bytes() + 48);
        let layers: usize = self.waiting.iter().map(Layer::bytes).sum();
        if nodes + layers > self.bytes / 2 && self.widest > 1 {
            self.widest = (self.width * 3 / 4).max(1);
            for layer in &mut self.waiting {
                layer.trim(self.widest, &mut self.chooser);
                layer.candidates.shrink_to_fit();
            }
        }
    }

    /// The moves from the start, as they are played without the mirror.
    pub fn moves_to(&self, step: Step) -> Vec<PackedCell> {
        let mut position = self.root.clone();
        let unmirrored = self.trail.cells_to(step).into_iter().map(|cell| {
            let last = position.columns().len() as u8 - 1;
            position.play(cell);
            PackedCell { x: if self.mirrored { last - cell.x } else { cell.x }, ..cell }
        });
        unmirrored.collect()
    }
}
