//! The tree of a class's terms, with the bound of each node.

use std::cmp::min_by_key;
use std::ops::Range;

use super::keys::{Fields, Key, Step, Tag, last};

/// The terms that begin with some steps, of which `step` is the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The most points that those terms can bring to one board.
    pub bound: u32,
    pub step: Step,
    /// If it has none it is a *chain*: a single term, whose points are its bound. Most nodes are chains.
    children: u16,
    /// A chain's further steps, as a key. For any other node, the place of its first child, and its own points.
    rest: u64,
}

#[derive(Default)]
pub(super) struct Tree {
    /// The children of a node stand together, in the order of their steps.
    pub nodes: Vec<Node>,
    /// The children of the nodes that are being made.
    pending: Vec<Node>,
}

/// A node's children. That of a chain is not stored, but made when it is wanted.
pub(super) enum Children {
    Stored(Range<usize>),
    One(Node),
}

impl Node {
    const CHAIN_BITS: usize = u64::BITS as usize;

    fn chain<K: Key>(step: Step, rest: K, points: u32) -> Self {
        Self { bound: points, step, children: 0, rest: rest.low_bits() }
    }

    /// The points of the terms that end here, and the nodes that follow.
    #[inline]
    pub fn open(self, fields: &Fields) -> (u32, Children) {
        if self.children > 0 {
            let first = (self.rest >> 32) as usize;
            (self.rest as u32, Children::Stored(first..first + usize::from(self.children)))
        } else if self.rest == 0 {
            (self.bound, Children::Stored(0..0))
        } else {
            let (step, bits) = fields.first_step(self.rest);
            (0, Children::One(Self { step, rest: last(self.rest, bits), ..self }))
        }
    }
}

impl Tree {
    /// The root of some sorted terms. `points` has those of a word by its letters.
    pub fn build<K: Key>(&mut self, terms: &[K], points: &[u32], fields: &Fields) -> Node {
        self.nodes.clear();
        self.node_of(terms, 0, fields.bits, points, fields)
    }

    /// `terms` differ only in their last `bits` bits before the tag.
    fn node_of<K: Key>(&mut self, terms: &[K], step: Step, bits: usize, points: &[u32], fields: &Fields) -> Node {
        let rest = |term: K| last(term >> Tag::BITS, bits);
        let (Some(&first), Some(&final_term)) = (terms.first(), terms.last()) else { return Node::default() };
        if rest(first) == rest(final_term) && bits <= Node::CHAIN_BITS {
            return Node::chain(step, rest(first), points_of(terms, points));
        }
        let (ending, mut going_on) = terms.split_at(terms.iter().take_while(|&&term| rest(term).is_zero()).count());
        let first_child = self.pending.len();
        while let Some(&first) = going_on.first() {
            let (step, bits) = fields.first_step(rest(first));
            let last_alike = first | last(K::max_value(), bits + Tag::BITS);
            let alike;
            (alike, going_on) = going_on.split_at(going_on.iter().take_while(|&&term| term <= last_alike).count());
            // Most children have one term, and are not worth a call.
            let child = if alike.len() == 1 && bits <= Node::CHAIN_BITS {
                Node::chain(step, last(first >> Tag::BITS, bits), points[Tag::of(first).letters()])
            } else {
                self.node_of(alike, step, bits, points, fields)
            };
            self.pending.push(child);
        }
        self.adopt(step, points_of(ending, points), first_child, fields)
    }

    /// One node for the terms of two, as if they stood in the same place.
    pub fn merge(&mut self, a: Node, b: Node, fields: &Fields) -> Node {
        let ((a_points, a_children), (b_points, b_children)) = (a.open(fields), b.open(fields));
        let first_child = self.pending.len();
        let (mut a_places, mut b_places) = (self.stored(a_children), self.stored(b_children));
        while !a_places.is_empty() && !b_places.is_empty() {
            let (a, b) = (self.nodes[a_places.start], self.nodes[b_places.start]);
            a_places.start += usize::from(a.step <= b.step);
            b_places.start += usize::from(b.step <= a.step);
            let child = if a.step == b.step { self.merge(a, b, fields) } else { min_by_key(a, b, |node| node.step) };
            self.pending.push(child);
        }
        self.pending.extend_from_slice(&self.nodes[if a_places.is_empty() { b_places } else { a_places }]);
        self.adopt(a.step, a_points.saturating_add(b_points), first_child, fields)
    }

    /// Parts a node's children into those after `cell`, as a new node, and those on it.
    pub fn divide(&mut self, node: Node, cell: usize, fields: &Fields) -> (Node, Vec<Node>) {
        let (points, children) = node.open(fields);
        let places = self.stored(children);
        let children = &self.nodes[places];
        let (later, here) =
            children.split_at(children.partition_point(|child| usize::from(child.step) < fields.steps[cell].start));
        let (first_child, here) = (self.pending.len(), here.to_vec());
        self.pending.extend_from_slice(later);
        (self.adopt(0, points, first_child, fields), here)
    }

    fn stored(&mut self, children: Children) -> Range<usize> {
        match children {
            Children::Stored(places) => places,
            Children::One(child) => {
                self.nodes.push(child);
                self.nodes.len() - 1..self.nodes.len()
            }
        }
    }

    /// Makes a node of the pending children from `first_child` on. A cell gets only one letter, so of the children on
    /// each cell only the best counts towards its bound.
    #[inline]
    fn adopt(&mut self, step: Step, points: u32, first_child: usize, fields: &Fields) -> Node {
        let children = &self.pending[first_child..];
        let (mut earlier_cells, mut cell, mut best) = (u64::from(points), u8::MAX, 0);
        for child in children {
            // Multiplying by 0 or 1 spares a branch that nothing could predict.
            let is_new_cell = std::mem::replace(&mut cell, fields.cells[usize::from(child.step)]) != cell;
            earlier_cells += u64::from(best) * u64::from(is_new_cell);
            best = child.bound.max(best * u32::from(!is_new_cell));
            self.nodes.push(*child);
        }
        let bound = u32::try_from(earlier_cells + u64::from(best)).unwrap_or(u32::MAX);
        let rest = if children.is_empty() {
            0
        } else {
            ((self.nodes.len() - children.len()) as u64) << 32 | u64::from(points)
        };
        let node = Node { bound, step, children: children.len() as u16, rest };
        self.pending.truncate(first_child);
        node
    }
}

/// The points of terms that have the same letters on the same cells. A word counts once, however many paths it has.
#[inline]
fn points_of<K: Key>(terms: &[K], points: &[u32]) -> u32 {
    let (mut seen, mut total) = (0_u32, 0_u32);
    for tag in terms.iter().map(|&term| Tag::of(term)) {
        let is_new = seen >> tag.anagram() & 1 == 0 || tag.anagram() == Tag::LAST_ANAGRAM;
        seen |= 1 << tag.anagram();
        total = total.saturating_add(points[tag.letters()] * u32::from(is_new));
    }
    total
}
