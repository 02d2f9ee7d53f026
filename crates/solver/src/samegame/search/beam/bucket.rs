//! The candidates that leave one number of tiles, and the choice among them.
//!
//! A beam left to itself fills with near copies that share one fatal flaw. So a candidate loses
//! rank for the better ones that are like it, and must be that much better than a novel one.

use std::cmp::Reverse;

use super::tally::Tally;
use crate::samegame::search::packed::mix;
use crate::samegame::search::value::Child;

/// The points that a candidate loses for being the nth to stand on its two bottom rows, and the
/// nth to keep its numbers of both saved colours. `None` drops it.
pub type Crowding = fn(by_footing: u32, by_savings: u32) -> Option<i32>;

/// A move that the beam may play from `parent`.
pub struct Candidate<P> {
    /// The estimate of the final score.
    pub rank: i32,
    pub child: Child,
    pub parent: P,
}

pub struct Bucket<P> {
    candidates: Vec<Candidate<P>>,
    /// A full bucket has no use for a rank this low.
    floor: i32,
}

/// The buffers that all the buckets of a beam choose with.
pub struct Sieve {
    crowding: Crowding,
    /// Of hashes and footings alike.
    tally: Tally,
    savings: Tally,
    /// Each candidate's rank after its losses, then its place, which settles ties.
    standings: Vec<(Reverse<i32>, u32)>,
    selection: Vec<(Reverse<i32>, u32)>,
}

impl Sieve {
    pub fn new(crowding: Crowding) -> Self {
        let (tally, savings, standings, selection) = Default::default();
        Self { crowding, tally, savings, standings, selection }
    }
}

impl<P> Bucket<P> {
    pub fn new() -> Self {
        Self { candidates: Vec::new(), floor: i32::MIN }
    }

    pub fn bytes(&self) -> usize {
        self.candidates.capacity() * size_of::<Candidate<P>>()
    }

    pub fn wants(&self, rank: i32) -> bool {
        rank > self.floor
    }

    pub fn push(&mut self, candidate: Candidate<P>, width: usize, sieve: &mut Sieve) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * width + 8 {
            self.trim(width, sieve);
        }
    }

    /// Keeps the best, without duplicates.
    fn trim(&mut self, width: usize, sieve: &mut Sieve) {
        let Sieve { crowding, tally, savings, standings, selection } = sieve;
        // A stable sort, since an unstable one may order ties differently on another platform.
        self.candidates.sort_by_key(|candidate| Reverse(candidate.rank));
        tally.reset(3 * self.candidates.len());
        savings.reset(self.candidates.len());
        standings.clear();
        self.candidates.retain(|Candidate { rank, child, .. }| {
            if tally.add(child.hash) > 1 {
                return false;
            }
            let saved = mix(mix(1, child.main.into()), child.second.into()) as u32;
            let loss = crowding(tally.add(child.footing), savings.add(saved));
            let place = standings.len() as u32;
            standings.extend(loss.map(|loss| (Reverse(rank - loss), place)));
            loss.is_some()
        });
        if standings.len() > width {
            selection.clone_from(standings);
            let last = *selection.select_nth_unstable(width - 1).1;
            let mut standings = standings.iter();
            self.candidates.retain(|_| standings.next().is_some_and(|&standing| standing <= last));
            (Reverse(self.floor), _) = last;
        }
    }

    /// Keeps the best, and gives the memory back.
    pub fn shrink(&mut self, width: usize, sieve: &mut Sieve) {
        self.trim(width, sieve);
        self.candidates.shrink_to_fit();
    }

    /// The chosen candidates, best first.
    pub fn into_best(mut self, width: usize, sieve: &mut Sieve) -> Vec<Candidate<P>> {
        self.trim(width, sieve);
        self.candidates
    }
}
