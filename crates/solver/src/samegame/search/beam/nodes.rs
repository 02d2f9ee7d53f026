//! The positions that candidates lead from. Their memory is used again and again.

use super::trail::Step;
use crate::samegame::search::packed::{Column, Position};

#[derive(Default)]
pub struct Node<C> {
    pub position: Position<C>,
    pub points: i32,
    pub step: Step,
}

#[derive(Default)]
pub struct Nodes<C> {
    pub slots: Vec<Node<C>>,
    free: Vec<u32>,
    is_parent: Vec<bool>,
}

impl<C: Column> Nodes<C> {
    pub fn in_use(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// The place of a node to overwrite.
    pub fn take(&mut self) -> usize {
        self.free.pop().map(|place| place as usize).unwrap_or_else(|| {
            self.slots.push(Node::default());
            self.slots.len() - 1
        })
    }

    /// Frees all but these, unless there is room for `wanted` more as it is.
    pub fn make_room(&mut self, wanted: usize, parents: impl Iterator<Item = u32>) {
        if self.free.len() < wanted {
            self.is_parent.clear();
            self.is_parent.resize(self.slots.len(), false);
            parents.for_each(|place| self.is_parent[place as usize] = true);
            self.free.clear();
            let places = 0..self.slots.len() as u32;
            self.free.extend(places.filter(|&place| !self.is_parent[place as usize]));
        }
    }
}
