//! The exact search's transposition table.

use super::packed::{Column, Position};

const FIRST_SLOTS: usize = 1 << 10;
/// Growing a larger table would hold up a stop.
const MOST_BYTES: usize = 48 << 20;

/// For positions searched to the end, the most that they can still bring. Whole positions are
/// stored rather than hashes, so a collision cannot spoil a proof. A newer one takes the slot.
pub struct Transpositions<C> {
    /// `width` columns a slot, padded with empty ones.
    positions: Vec<C>,
    bounds: Vec<i32>,
    width: usize,
    most_slots: usize,
    stored: usize,
}

impl<C: Column> Transpositions<C> {
    pub fn new(root: &Position<C>, bytes: usize) -> Self {
        let width = root.columns().len().max(1);
        // The tables outgrown on the way may never be given back, and add up to as much again.
        let most_slots = (bytes / 3).min(MOST_BYTES) / (width * size_of::<C>() + size_of::<i32>());
        let mut table =
            Self { positions: Vec::new(), bounds: Vec::new(), width, most_slots, stored: 0 };
        table.resize(FIRST_SLOTS.min(most_slots).max(1));
        table
    }

    pub fn get(&self, position: &Position<C>) -> Option<i32> {
        let slot = self.slot(position);
        let (stored, padding) =
            self.positions[slot * self.width..][..self.width].split_at(position.columns().len());
        let same =
            stored == position.columns() && padding.first().is_none_or(|next| next.is_empty());
        // An unused slot looks like the empty board, which is never stored.
        (same && position.tiles() > 0).then(|| self.bounds[slot])
    }

    pub fn put(&mut self, position: &Position<C>, bound: i32) {
        self.stored += 1;
        if self.stored > self.bounds.len() && self.bounds.len() < self.most_slots {
            self.resize((4 * self.bounds.len()).min(self.most_slots));
        }
        let slot = self.slot(position);
        let (stored, padding) = self.positions[slot * self.width..][..self.width]
            .split_at_mut(position.columns().len());
        stored.copy_from_slice(position.columns());
        padding.fill(C::default());
        self.bounds[slot] = bound;
    }

    /// Starts afresh: finding the lost entries again takes a fraction of filling the new table.
    fn resize(&mut self, slots: usize) {
        self.positions = vec![C::default(); slots * self.width];
        self.bounds = vec![0; slots];
        self.stored = 0;
    }

    fn slot(&self, position: &Position<C>) -> usize {
        (((position.digest() >> 32) * self.bounds.len() as u64) >> 32) as usize
    }
}
