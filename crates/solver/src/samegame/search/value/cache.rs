//! Remembers columns' vectors, since a search meets the same three columns again and again.

use std::ops::{Add, Sub};
use std::sync::Arc;

use fearless_simd::prelude::*;

use super::network::{Aligned, Network, Vector};
use crate::samegame::search::packed::{Column, stir};

const SLOTS: usize = 1 << 14;

/// A column, or a sum of columns.
#[derive(Clone, Copy)]
pub struct Summary<S: Simd> {
    pub vector: Vector<S>,
    /// Two hashes that add up: of the columns in the high half, and of their footing in the low.
    pub hashes: u64,
}

impl<S: Simd> Add for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { vector: self.vector + other.vector, hashes: self.hashes.wrapping_add(other.hashes) }
    }
}

impl<S: Simd> Sub for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { vector: self.vector - other.vector, hashes: self.hashes.wrapping_sub(other.hashes) }
    }
}

/// The hashes double as keys. They are kept apart from the vectors so that they stay in the
/// processor's cache: a hit is then known at once, and the vectors load in the background.
pub struct Cache {
    network: Arc<Network>,
    hashes: Vec<u64>,
    vectors: Vec<Aligned>,
}

impl Cache {
    pub const BYTES: usize = SLOTS * (size_of::<u64>() + size_of::<Aligned>());

    pub fn new(network: Arc<Network>) -> Self {
        Self { network, hashes: vec![0; SLOTS], vectors: vec![Aligned::default(); SLOTS] }
    }

    #[inline(always)]
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The summary of the middle column, given each column's digest too.
    #[inline(always)]
    pub fn get<S: Simd, C: Column>(&mut self, simd: S, triple: &[(C, u64); 3]) -> Summary<S> {
        let [(left, a), (middle, b), (right, c)] = triple;
        let key = stir(a.rotate_left(21).wrapping_add(*b), c.rotate_left(42));
        let slot = key as usize % SLOTS;
        if (self.hashes[slot] ^ key) >> 32 != 0 {
            // A call of its own, so that the loops around the hits stay small.
            simd.vectorize(
                #[inline(always)]
                || {
                    let footing = stir(stir(stir(0, left.footing()), middle.footing()), 0);
                    self.hashes[slot] = key >> 32 << 32 | footing >> 32;
                    self.vectors[slot].0 =
                        self.network.column(simd, [*left, *middle, *right]).to_array();
                },
            );
        }
        Summary {
            vector: Vector::load_array_ref(simd, &self.vectors[slot].0),
            hashes: self.hashes[slot],
        }
    }
}
