//! The candidates that leave one number of tiles, and the choice among them.

use std::cmp::Reverse;

use crate::samegame::search::value::Child;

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

    pub fn push(&mut self, candidate: Candidate<P>, width: usize, tally: &mut Tally) {
        self.candidates.push(candidate);
        if self.candidates.len() >= 2 * width + 8 {
            self.trim(width, tally);
        }
    }

    /// Keeps the best, without duplicates or too many alike.
    pub fn trim(&mut self, width: usize, tally: &mut Tally) {
        // A stable sort, since an unstable one may order ties differently on another platform.
        self.candidates.sort_by_key(|candidate| Reverse(candidate.rank));
        tally.reset(2 * self.candidates.len());
        let mut room = width;
        let most = tally.most_alike;
        self.candidates.retain(|Candidate { child, .. }| {
            let kept = room > 0 && tally.add(child.hash) == 1 && tally.add(child.footing) <= most;
            room -= usize::from(kept);
            kept
        });
        if let (0, Some(last)) = (room, self.candidates.last()) {
            self.floor = last.rank;
        }
    }

    /// [`trim`](Self::trim), and gives the memory back.
    pub fn shrink(&mut self, width: usize, tally: &mut Tally) {
        self.trim(width, tally);
        self.candidates.shrink_to_fit();
    }

    /// The chosen candidates, best first.
    pub fn into_best(mut self, width: usize, tally: &mut Tally) -> Vec<Candidate<P>> {
        self.trim(width, tally);
        self.candidates
    }
}

/// Counts hashes. They are mixed already, so open addressing needs no hasher.
pub struct Tally {
    slots: Vec<(u32, u8)>,
    /// How many of a bucket may share a footing.
    most_alike: u8,
}

impl Tally {
    pub fn new(most_alike: u8) -> Self {
        Self { slots: Vec::new(), most_alike }
    }

    fn reset(&mut self, hashes: usize) {
        self.slots.clear();
        self.slots.resize((hashes + hashes / 2 + 1).next_power_of_two(), (0, 0));
    }

    /// How many times the hash has now been added.
    fn add(&mut self, hash: u32) -> u8 {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        while self.slots[index].1 > 0 && self.slots[index].0 != hash {
            index = (index + 1) & mask;
        }
        self.slots[index] = (hash, self.slots[index].1.saturating_add(1));
        self.slots[index].1
    }
}
