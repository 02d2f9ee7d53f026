//! Remembers columns' vectors, since a search meets the same three columns again and again.

use std::ops::{Add, Sub};

use fearless_simd::prelude::*;

use super::counts;
use crate::samegame::search::Parameters;
use crate::samegame::search::evaluation::network::{Aligned, Network, Vector};
use crate::samegame::search::packed::{Column, mix};

/// A wide beam on 15×15 misses half as often with this many as with an eighth of them.
const MOST_SLOTS: usize = 131_072;

/// A column, or a sum of columns.
#[derive(Clone, Copy)]
pub struct Summary<S: Simd> {
    pub vector: Vector<S>,
    /// Two hashes that add up: of the columns in the high half, and of their bottom rows in the low.
    pub hashes: u64,
    pub count: i32,
}

impl<S: Simd> Add for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            vector: self.vector + other.vector,
            hashes: self.hashes.wrapping_add(other.hashes),
            count: self.count + other.count,
        }
    }
}

impl<S: Simd> Sub for Summary<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            vector: self.vector - other.vector,
            hashes: self.hashes.wrapping_sub(other.hashes),
            count: self.count - other.count,
        }
    }
}

/// The hashes double as keys. They are kept apart from the vectors so that they stay in the
/// processor's cache: a hit is then known at once, and the vectors load in the background.
pub struct ColumnCache {
    hashes: Vec<u64>,
    counts: Vec<i16>,
    vectors: Vec<Aligned>,
}

impl ColumnCache {
    pub fn new(bytes: usize) -> Self {
        let room = bytes / (size_of::<u64>() + size_of::<i16>() + size_of::<Aligned>());
        let slots = 1 << room.clamp(1, MOST_SLOTS).ilog2();
        Self {
            hashes: vec![0; slots],
            counts: vec![0; slots],
            vectors: vec![Aligned::default(); slots],
        }
    }

    /// The summary of the middle column, given each column's digest too.
    #[inline(always)]
    pub fn get<S: Simd, C: Column>(
        &mut self,
        simd: S,
        triple: &[(C, u64); 3],
        network: Option<&Network>,
        parameters: &Parameters,
    ) -> Summary<S> {
        let [(left, a), (middle, b), (right, c)] = triple;
        let key = mix(a.rotate_left(21).wrapping_add(*b), c.rotate_left(42));
        let slot = key as usize & (self.hashes.len() - 1);
        if (self.hashes[slot] ^ key) >> 32 != 0 {
            // A call of its own, so that the loops around the hits stay small.
            simd.vectorize(
                #[inline(always)]
                || {
                    let bottom = mix(mix(mix(0, left.bottom_rows()), middle.bottom_rows()), 0);
                    self.hashes[slot] = key >> 32 << 32 | bottom >> 32;
                    let columns = [*left, *middle, *right];
                    self.counts[slot] = counts::column(columns, parameters);
                    if let Some(network) = network {
                        self.vectors[slot].0 = network.column(simd, columns).to_array();
                    }
                },
            );
        }
        let vector = match network {
            Some(_) => Vector::load_array_ref(simd, &self.vectors[slot].0),
            None => Vector::splat(simd, 0),
        };
        Summary { vector, hashes: self.hashes[slot], count: self.counts[slot].into() }
    }
}
