//! Remembers columns' vectors, since a search meets the same three columns again and again.

use std::hint::black_box;
use std::ops::{Add, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x4};

use super::counts;
use super::windows::{Key, Windows};
use crate::samegame::search::Parameters;
use crate::samegame::search::evaluation::network::{LANES, Network, Row, Vector};
use crate::samegame::search::packed::{Column, mix};

/// More miss less often, but no longer stay in the processor's own cache.
const MOST_SLOTS: usize = 131_072;

/// A column, or a sum of columns.
#[derive(Clone, Copy)]
pub struct Summary<S: Simd> {
    pub vector: Vector<S>,
    /// The count, and three hashes that add up: of the tiles, the bottom rows and the heights.
    words: u32x4<S>,
}

/// A [`Summary`] in memory.
pub type Stored = (Row, [u32; 4]);

impl<S: Simd> Summary<S> {
    #[inline(always)]
    pub fn load(simd: S, (vector, words): &Stored) -> Self {
        Self {
            vector: Vector::load_array_ref(simd, vector),
            words: u32x4::load_array_ref(simd, words),
        }
    }

    #[inline(always)]
    pub fn store(self) -> Stored {
        (self.vector.to_array(), self.words.to_array())
    }

    /// The count, and the hashes of the tiles, the bottom rows and the heights.
    #[inline(always)]
    pub fn words(self) -> (i32, [u32; 3]) {
        let [count, hashes @ ..] = self.words.to_array();
        (count as i32, hashes)
    }
}

impl<S: Simd> Add for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { vector: self.vector + other.vector, words: self.words + other.words }
    }
}

impl<S: Simd> Sub for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { vector: self.vector - other.vector, words: self.words - other.words }
    }
}

/// One line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slot {
    vector: [u8; LANES],
    words: [u32; 4],
    key: u64,
}

impl Slot {
    #[inline(always)]
    fn fill<S: Simd, C: Column>(
        &mut self,
        simd: S,
        key: u64,
        columns @ [left, middle, _]: [C; 3],
        network: Option<&Network>,
        parameters: &Parameters,
    ) {
        *self = Self { key, ..Self::default() };
        if middle.is_empty() {
            return;
        }
        let pair = |a: u64, b: u64| (mix(mix(mix(0, a), b), 0) >> 32) as u32;
        self.words = [
            counts::column(columns, parameters) as u32,
            (key >> 32) as u32,
            pair(left.bottom_rows(), middle.bottom_rows()),
            pair(left.occupied(), middle.occupied()),
        ];
        if let Some(network) = network {
            self.vector = network.column(simd, columns);
        }
    }
}

pub struct ColumnCache {
    slots: Vec<Slot>,
    parameters: Parameters,
}

impl ColumnCache {
    pub fn new(bytes: usize, parameters: Parameters) -> Self {
        let slots = 1 << (bytes / size_of::<Slot>()).clamp(1, MOST_SLOTS).ilog2();
        Self { slots: vec![Slot::default(); slots], parameters }
    }

    #[inline(always)]
    fn place(&self, key: Key) -> usize {
        key.hash as usize & (self.slots.len() - 1)
    }

    /// Reads each key's slot, so that the waits for memory overlap. WebAssembly has no prefetch.
    #[inline(always)]
    pub fn fetch(&self, keys: &[Key]) {
        black_box(keys.iter().fold(0, |all, &key| all ^ self.slots[self.place(key)].key));
    }

    #[inline(always)]
    pub fn get<S: Simd, C: Column>(
        &mut self,
        simd: S,
        windows: &Windows<C>,
        key: Key,
        network: Option<&Network>,
    ) -> Summary<S> {
        let place = self.place(key);
        let slot = &mut self.slots[place];
        if slot.key != key.hash {
            // A call of its own, so that the loops around the hits stay small.
            simd.vectorize(
                #[inline(always)]
                || slot.fill(simd, key.hash, windows.triple(key), network, &self.parameters),
            );
        }
        let (low, high) = u8x32::load_array_ref(simd, &slot.vector).widen();
        let words = u32x4::load_array_ref(simd, &slot.words);
        Summary { vector: low.combine(high).cast_signed(), words }
    }
}
