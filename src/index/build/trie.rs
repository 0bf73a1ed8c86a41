//! Builds the trie a level at a time, which yields its nodes in breadth-first order with no tree of pointers.
//!
//! A level is a list of the words that reach it, those of one node together. Sorting a node's words by their next
//! letter splits them into its children.

use zerocopy::little_endian::{U16, U32};

use super::past_limit;
use super::spellings::Spellings;
use crate::index::WordId;
use crate::index::alphabet::Code;
use crate::index::trie::{Ending, MASK_LETTERS, Node};
use crate::{Budget, Result, Tier, limits};

#[derive(Default)]
pub(super) struct Trie {
    pub nodes: Vec<Node>,
    pub words: Vec<U32>,
    pub labels: Vec<U16>,
}

/// A word on its way down the trie.
#[derive(Clone, Copy)]
struct Walker {
    id: WordId,
    shelf: u8,
    next: Code,
}

pub(super) fn build(spellings: &Spellings, tiers: &[u8], budget: &Budget) -> Result<Trie> {
    let (mut walkers, mut first_ids) = (Vec::with_capacity(tiers.len()), Vec::new());
    for (shelf, rows) in spellings.shelves.iter().enumerate() {
        first_ids.push(walkers.len() as WordId);
        let ids = walkers.len()..walkers.len() + rows.len();
        walkers.extend(ids.map(|id| Walker { id: id as WordId, shelf: shelf as u8, next: 0 }));
    }
    let needs_labels = spellings.alphabet.letters().len() > usize::from(MASK_LETTERS);
    let mut trie = Trie { labels: if needs_labels { vec![U16::ZERO] } else { Vec::new() }, ..Trie::default() };
    // The number of words at each node of this level and of the next.
    let (mut sizes, mut next_sizes) = (vec![walkers.len() as u32], Vec::new());
    let mut depth = 0;
    while !sizes.is_empty() {
        budget.check()?;
        for walker in &mut walkers {
            let word = spellings.shelves[usize::from(walker.shelf)]
                .word((walker.id - first_ids[usize::from(walker.shelf)]) as usize);
            walker.next = word.get(depth).copied().unwrap_or(ENDED);
        }
        let first_of_next_level = trie.nodes.len() + sizes.len();
        let mut rest = &mut walkers[..];
        for size in sizes.drain(..) {
            let here;
            (here, rest) = rest.split_at_mut(size as usize);
            here.sort_by_key(|walker| walker.next);
            let first_child = first_of_next_level + next_sizes.len();
            if first_child + 1 >= limits::TRIE_NODES {
                return Err(past_limit("distinct prefixes", limits::TRIE_NODES));
            }
            let (mut mask, mut ending, mut word) = (0, Ending::NONE, 0);
            for child in here.chunk_by(|a, b| a.next == b.next) {
                let Walker { id, next, .. } = child[0];
                if next == ENDED {
                    (ending, word) = (Ending::new(depth, Tier::from_stored(tiers[id as usize])), id);
                    continue;
                }
                mask |= 1u32.checked_shl(next.into()).unwrap_or(0);
                next_sizes.push(child.len() as u32);
                if needs_labels {
                    trie.labels.push(next.into());
                }
            }
            trie.nodes.push(Node::new(mask, first_child as u32, ending));
            trie.words.push(word.into());
        }
        walkers.retain(|walker| walker.next != ENDED);
        std::mem::swap(&mut sizes, &mut next_sizes);
        depth += 1;
    }
    trie.nodes.push(Node::new(0, trie.nodes.len() as u32, Ending::NONE));
    trie.words.push(U32::ZERO);
    Ok(trie)
}

/// The next letter of a word that has none.
const ENDED: Code = Code::MAX;
