//! A vector of the network in floating point. Every processor rounds these operations alike.

use std::ops::{Add, Mul};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::samegame::search::evaluation::network::LANES;

/// A vector in memory.
pub type Vector = [f32; LANES];

/// A vector in registers, as its two halves.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(f32x16<S>, f32x16<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(f32x16::splat(simd, 0.0), f32x16::splat(simd, 0.0))
    }

    #[inline(always)]
    pub fn load(simd: S, vector: &Vector) -> Self {
        let (low, high) = vector.split_at(LANES / 2);
        Self(f32x16::from_slice(simd, low), f32x16::from_slice(simd, high))
    }

    #[inline(always)]
    pub fn sum(simd: S, table: &[Vector], rows: impl IntoIterator<Item: Into<usize>>) -> Self {
        let mut sum = Self::zero(simd);
        for row in rows {
            sum = sum + Self::load(simd, &table[row.into()]);
        }
        sum
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0.simd
    }

    #[inline(always)]
    pub fn to_vector(self) -> Vector {
        let mut vector = [0.0; LANES];
        vector[..LANES / 2].copy_from_slice(self.0.as_array());
        vector[LANES / 2..].copy_from_slice(self.1.as_array());
        vector
    }

    #[inline(always)]
    pub fn add_to(self, vector: &mut Vector) {
        *vector = (Self::load(self.simd(), vector) + self).to_vector();
    }

    #[inline(always)]
    pub fn add_to_each(self, table: &mut [Vector], rows: impl IntoIterator<Item: Into<usize>>) {
        for row in rows {
            self.add_to(&mut table[row.into()]);
        }
    }

    #[inline(always)]
    pub fn dot(self, vector: &Vector) -> f32 {
        let other = Self::load(self.simd(), vector);
        let (low, high) = (self.0 * other.0 + self.1 * other.1).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }

    #[inline(always)]
    pub fn swap_halves(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    pub fn clipped(self, cap: f32) -> Self {
        Self(self.0.max(0.0).min(cap), self.1.max(0.0).min(cap))
    }

    /// Zero in the lanes where `value` was [`clipped`](Self::clipped).
    #[inline(always)]
    pub fn where_unclipped(self, value: &Vector, cap: f32) -> Self {
        let (Self(low, high), Self(zero, _)) =
            (Self::load(self.simd(), value), Self::zero(self.simd()));
        Self(
            (low.simd_gt(0.0) & low.simd_lt(cap)).select(self.0, zero),
            (high.simd_gt(0.0) & high.simd_lt(cap)).select(self.1, zero),
        )
    }
}

impl<S: Simd> Add for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<S: Simd> Mul<f32> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
