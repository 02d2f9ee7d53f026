//! The candidates that compete with each other, and the choice among them.
//!
//! A beam left to itself fills with near copies that share one fatal flaw. So a candidate loses
//! rank for the better ones that are like it, and must be that much better than a novel one.

use super::evaluator::LIKENESSES;
use super::tally::Tally;
use crate::samegame::search::packed::PackedCell;

/// A move that the beam may play.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The estimate of the final score.
    pub rank: i32,
    /// A place among the sweep's nodes.
    pub parent: u32,
    pub cell: PackedCell,
    pub hash: u32,
    pub likeness: [u32; LIKENESSES],
}

#[derive(Default)]
pub struct Layer {
    pub candidates: Vec<Candidate>,
    /// A full layer has no use for a rank this low.
    floor: Option<i32>,
}

/// The buffers that all the layers of a sweep choose with.
#[derive(Default)]
pub struct Chooser {
    crowding: [i32; LIKENESSES],
    hashes: Tally,
    likenesses: [Tally; LIKENESSES],
    order: Vec<Standing>,
    selection: Vec<Standing>,
    kept: Vec<Candidate>,
}

/// A rank and a place in a list, as one number that is lowest for the best. No two are equal, so
/// every platform sorts them alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing(i64);

impl Standing {
    fn new(rank: i32, place: usize) -> Self {
        Self(-i64::from(rank) << 32 | place as i64)
    }

    fn rank(self) -> i32 {
        -(self.0 >> 32) as i32
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

impl Chooser {
    pub fn new(crowding: [i32; LIKENESSES]) -> Self {
        Self { crowding, ..Self::default() }
    }

    /// Puts the candidates in order, best first, without repeats, each with its rank after losses.
    fn rank(&mut self, candidates: &[Candidate]) {
        let Self { crowding, hashes, likenesses, order, .. } = self;
        order.clear();
        order.extend(candidates.iter().enumerate().map(|(at, one)| Standing::new(one.rank, at)));
        order.sort_unstable();
        hashes.reset(candidates.len());
        likenesses.iter_mut().for_each(|tally| tally.reset(candidates.len()));
        order.retain_mut(|standing| {
            let candidate = &candidates[standing.place()];
            let is_new = hashes.add(candidate.hash) == 1;
            if is_new {
                let loss = |kind: usize| {
                    let rivals = likenesses[kind].add(candidate.likeness[kind]);
                    crowding[kind] * u64::from(rivals).pow(2).ilog2() as i32
                };
                let loss = (0..LIKENESSES).map(loss).sum::<i32>() / 2;
                *standing = Standing::new(candidate.rank - loss, standing.place());
            }
            is_new
        });
    }
}

impl Layer {
    pub fn bytes(&self) -> usize {
        self.candidates.capacity() * size_of::<Candidate>()
    }

    pub fn offer(&mut self, candidate: Candidate, width: usize, chooser: &mut Chooser) {
        if self.floor < Some(candidate.rank) {
            self.candidates.push(candidate);
            if self.candidates.len() >= 2 * width + 8 {
                self.trim(width, chooser);
            }
        }
    }

    /// Keeps the best, best first and without repeats.
    pub fn trim(&mut self, width: usize, chooser: &mut Chooser) {
        chooser.rank(&self.candidates);
        let Chooser { order, selection, kept, .. } = chooser;
        if order.len() > width {
            selection.clone_from(order);
            let last = *selection.select_nth_unstable(width - 1).1;
            order.retain(|&standing| standing <= last);
            self.floor = Some(last.rank());
        }
        kept.clear();
        kept.extend(order.iter().map(|standing| self.candidates[standing.place()]));
        self.candidates.clone_from(kept);
    }
}
