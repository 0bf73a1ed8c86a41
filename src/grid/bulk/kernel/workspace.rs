//! What the passes read and write, kept from one group of boards to the next.

use zerocopy::FromZeros;

use super::layout::CellSet;
use super::letters::Letters;
use super::lists::{GROUP, HitColumn, Lists};
use crate::Result;
use crate::index::trie::{Ending, MASK_LETTERS, Node, ROOT, Trie};

/// Bits for the second letter in a place of [`Workspace::pair_nodes`].
pub(super) const PAIR_BITS: u32 = 6;

pub(super) struct Workspace<'a> {
    pub nodes: &'a [Node],
    /// The node of each prefix of two letters, by those letters. Any other place holds a dead end.
    pub pair_nodes: Vec<Node>,
    pub shortest: Ending,
    pub letters: [Letters; GROUP],
    /// Which boards of the group are within the kernel's limits.
    pub is_fit: [bool; GROUP],
    pub hit_tops: [usize; GROUP],
    pub lists: Box<Lists>,
    /// The cell that a hit's path must use.
    pub through: Option<CellSet>,
    pub notes_cells: bool,
    /// Each limb of each hit's cells. They are large, and so are made when they are first wanted.
    pub hit_cells: Vec<Box<HitColumn>>,
}

impl<'a> Workspace<'a> {
    pub fn new(trie: Trie<'a>, shortest: Ending) -> Result<Self> {
        let mut pair_nodes = vec![Node::default(); usize::from(MASK_LETTERS + 1) << PAIR_BITS];
        for first in 0..MASK_LETTERS {
            for second in 0..MASK_LETTERS {
                if let Some(node) = trie.descend(ROOT, &[first, second])? {
                    pair_nodes[usize::from((first << PAIR_BITS) + second)] = trie.node(node)?;
                }
            }
        }
        Ok(Self {
            nodes: trie.nodes.all()?,
            pair_nodes,
            shortest,
            letters: Default::default(),
            is_fit: [false; GROUP],
            hit_tops: [0; GROUP],
            lists: Lists::new_box_zeroed().expect("out of memory"),
            through: None,
            notes_cells: false,
            hit_cells: Vec::new(),
        })
    }
}
