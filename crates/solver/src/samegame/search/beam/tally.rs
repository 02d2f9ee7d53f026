//! Counts hashes. They are mixed already, so open addressing needs no hasher.

#[derive(Default)]
pub struct Tally {
    /// A hash and its count; a free slot counts 0.
    slots: Vec<(u32, u32)>,
}

impl Tally {
    /// Forgets everything, and makes room for this many hashes.
    pub fn reset(&mut self, hashes: usize) {
        self.slots.clear();
        self.slots.resize((hashes * 3 / 2 + 1).next_power_of_two(), (0, 0));
    }

    /// How many times the hash has now been added.
    pub fn add(&mut self, hash: u32) -> u32 {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        while self.slots[index].1 > 0 && self.slots[index].0 != hash {
            index = (index + 1) & mask;
        }
        self.slots[index] = (hash, self.slots[index].1 + 1);
        self.slots[index].1
    }
}
