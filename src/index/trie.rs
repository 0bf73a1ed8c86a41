//! The prefix trie.
//!
//! Invariants, of which searches rely on none for memory safety:
//!
//! - Nodes are in breadth-first order from the root at 0, and the children of a node are adjacent, in order of letter.
//! - A node's mask has a bit for each child among the [`MASK_LETTERS`] most frequent letters, so a population count
//!   finds that child. Children with rarer letters come after those, and are found through their labels.
//! - The last node is a dead end that belongs to no prefix. So each real node's children end where the next node's
//!   begin, and a search that clamps a node number lands on nothing.

use std::ops::Range;

use zerocopy::little_endian::{U16, U32};
use zerocopy::{FromBytes, Immutable, IntoBytes, Unaligned};

use super::alphabet::Code;
use super::format::Part;
use super::table::Table;
use super::{Index, WordId};
use crate::{Result, Tier};

pub(crate) type NodeId = u32;

pub(crate) const ROOT: NodeId = 0;
pub(crate) const MASK_LETTERS: Code = 32;

/// A node's link has its first child in this many low bits, and its [`Ending`] above them.
pub(crate) const CHILD_BITS: u32 = 26;
pub(crate) const CHILD_MASK: u32 = (1 << CHILD_BITS) - 1;

#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, Unaligned)]
#[repr(C)]
pub(crate) struct Node {
    pub mask: U32,
    pub link: U32,
}

impl Node {
    pub fn new(mask: u32, first_child: NodeId, ending: Ending) -> Self {
        Self { mask: mask.into(), link: (first_child | ending.0 << CHILD_BITS).into() }
    }

    #[inline]
    pub fn first_child(self) -> NodeId {
        self.link.get() & CHILD_MASK
    }

    #[inline]
    pub fn ending(self) -> Ending {
        Ending(self.link.get() >> CHILD_BITS)
    }
}

/// The length and tier of the word that ends at a node, in six bits: enough to score it with no other read.
/// Longer words have higher numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending(pub u32);

impl Ending {
    pub const COUNT: usize = 1 << (u32::BITS - CHILD_BITS);
    pub const NONE: Self = Self(0);
    /// Stands for this many letters or more.
    pub const LONGEST: usize = 21;

    pub fn new(letters: usize, tier: Tier) -> Self {
        Self(1 + 3 * (letters.clamp(1, Self::LONGEST) as u32 - 1) + tier as u32)
    }

    #[inline]
    pub fn tier(self) -> Option<Tier> {
        self.0.checked_sub(1).map(|kind| Tier::ALL[kind as usize % 3])
    }

    pub fn letters(self) -> usize {
        self.0.div_ceil(3) as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trie<'a> {
    pub nodes: Table<'a, Node>,
    /// The word that ends at each node.
    pub words: Table<'a, U32>,
    /// The last letter of each node. Empty if the masks cover the whole alphabet.
    labels: Table<'a, U16>,
}

impl Trie<'_> {
    #[inline]
    pub fn node(&self, id: NodeId) -> Result<Node> {
        self.nodes.get(id as usize).copied()
    }

    pub fn word(&self, id: NodeId) -> Result<WordId> {
        self.words.get(id as usize).map(|word| word.get())
    }

    #[inline]
    pub fn child(&self, id: NodeId, node: Node, letter: Code) -> Result<Option<NodeId>> {
        if letter >= MASK_LETTERS {
            let (first, labels) = self.rare_children(id, node)?;
            return Ok(labels.binary_search_by_key(&letter, |label| label.get()).ok().map(|at| first + at as u32));
        }
        let (mask, bit) = (node.mask.get(), 1 << letter);
        Ok((mask & bit != 0).then(|| node.first_child() + (mask & (bit - 1)).count_ones()))
    }

    /// The node that `letters` lead to from the node `id`.
    pub fn descend(&self, mut id: NodeId, letters: &[Code]) -> Result<Option<NodeId>> {
        for &letter in letters {
            let Some(child) = self.child(id, self.node(id)?, letter)? else { return Ok(None) };
            id = child;
        }
        Ok(Some(id))
    }

    #[inline]
    pub fn child_range(&self, id: NodeId, node: Node) -> Result<Range<NodeId>> {
        let (first_rare, labels) = self.rare_children(id, node)?;
        let children = node.first_child()..first_rare + labels.len() as u32;
        if children.end as usize <= self.nodes.len() { Ok(children) } else { Err(self.nodes.nonsense()) }
    }

    /// Each child with its letter.
    pub fn children(&self, id: NodeId, node: Node) -> Result<impl Iterator<Item = (Code, NodeId)> + use<'_>> {
        let mut mask = node.mask.get();
        let frequent = std::iter::from_fn(move || {
            let letter = (mask != 0).then_some(mask.trailing_zeros() as Code)?;
            mask &= mask - 1;
            Some(letter)
        });
        let rare = self.rare_children(id, node)?.1.iter().map(|label| label.get());
        Ok(frequent.chain(rare).zip(self.child_range(id, node)?))
    }

    #[inline]
    fn rare_children(&self, id: NodeId, node: Node) -> Result<(NodeId, &[U16])> {
        let first = node.first_child() + node.mask.get().count_ones();
        if self.labels.len() == 0 {
            return Ok((first, &[]));
        }
        Ok((first, self.labels.slice(first as usize..self.node(id + 1)?.first_child() as usize)?))
    }

    pub(super) fn verify(&self, word_count: usize) -> Result<()> {
        let mut next_child = ROOT + 1;
        for id in ROOT..self.nodes.len() as NodeId - 1 {
            let node = self.node(id)?;
            let children = self.child_range(id, node)?;
            let has_word = node.ending() == Ending::NONE || (self.word(id)? as usize) < word_count;
            if children.start != next_child || children.start <= id || !has_word {
                return Err(self.nodes.nonsense());
            }
            next_child = children.end;
        }
        Ok(())
    }
}

impl Index {
    pub(crate) fn trie(&self) -> Result<Trie<'_>> {
        let trie = Trie {
            nodes: self.archive.table(Part::TrieNodes)?,
            words: self.archive.table(Part::TrieWords)?,
            labels: self.archive.table(Part::TrieLabels)?,
        };
        let is_sound =
            (2..=crate::limits::TRIE_NODES).contains(&trie.nodes.len()) && trie.words.len() == trie.nodes.len();
        if is_sound { Ok(trie) } else { Err(trie.nodes.nonsense()) }
    }
}
