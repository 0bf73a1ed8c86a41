//! A set of trie nodes that is quick to clear. The index is read-only, so searches keep their marks here.

use crate::index::trie::NodeId;

#[derive(Clone)]
pub(crate) struct Marks {
    bits: Vec<u64>,
    /// The elements of `bits` that are not 0.
    in_use: Vec<u32>,
}

impl Marks {
    pub fn new(nodes: usize) -> Self {
        Self { bits: vec![0; nodes / 64 + 2], in_use: Vec::new() }
    }

    #[inline]
    pub fn contains(&self, node: NodeId) -> bool {
        self.bits.get(node as usize / 64).is_some_and(|bits| bits >> (node % 64) & 1 != 0)
    }

    /// The node must be one of the trie's.
    #[inline]
    pub fn insert(&mut self, node: NodeId) {
        let bits = &mut self.bits[node as usize / 64];
        if *bits == 0 {
            self.in_use.push(node / 64);
        }
        *bits |= 1 << (node % 64);
    }

    pub fn clear(&mut self) {
        self.in_use.drain(..).for_each(|at| self.bits[at as usize] = 0);
    }
}
