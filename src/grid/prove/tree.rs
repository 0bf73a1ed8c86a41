//! The tree of a class's terms, with the bound of each node.

use std::cmp::min_by_key;
use std::mem::{replace, take};
use std::ops::Range;

use super::MOST_TILES;
use super::keys::{Fields, Key, PlacedLetter, Tag, last};
use crate::vector::widest;

/// The row of the root's children.
const ROOT: u8 = MOST_TILES as u8;

/// The terms that begin with some steps, of which `step` is the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The most points that those terms can bring to one board.
    pub bound: u32,
    pub step: PlacedLetter,
    /// If it has none it is a *chain*: a single term, whose points are its bound. Most nodes are chains.
    children: u16,
    /// A chain's further steps, as a key. For any other node: its first child's place in 27 bits, that child's row
    /// in 5, and its own points in 32.
    rest: u64,
}

/// A node's children. That of a chain is not stored, but made when it is wanted.
pub(super) enum Children {
    Stored { row: usize, places: Range<usize> },
    One(Node),
}

impl Node {
    /// The chain of a key that has a step, and no tag. Returns its cell too.
    #[inline(always)]
    fn chain<K: Key>(key: K, points: u32, fields: &Fields) -> (Self, u8) {
        let field = fields.first_used(key);
        let rest = last(key, field.start.into()).low_bits();
        (Self { bound: points, step: field.step(key), children: 0, rest }, field.cell)
    }

    /// The points of the terms that end here, and the nodes that follow.
    #[inline]
    pub fn open(self, fields: &Fields) -> (u32, Children) {
        if self.children > 0 {
            let (first, row) = ((self.rest >> 37) as usize, (self.rest >> 32) as usize % 32);
            (self.rest as u32, Children::Stored { row, places: first..first + usize::from(self.children) })
        } else if self.rest == 0 {
            (self.bound, Children::Stored { row: 0, places: 0..0 })
        } else {
            (0, Children::One(Self::chain(self.rest, self.bound, fields).0))
        }
    }
}

/// The children of all the nodes on one cell, and what is known so far of the node that is being made there.
///
/// No node has another on the same cell below it. So the children of each stand together, in the order of their steps.
#[derive(Default)]
struct Row {
    nodes: Vec<Node>,
    first_child: usize,
    points: u32,
    /// The cell of the latest child, the best bound on that cell, and the sum of those on the earlier cells.
    cell: u8,
    best: u32,
    earlier_cells: u64,
}

impl Row {
    /// A cell gets only one letter, so of the children on each cell only the best counts towards the bound.
    #[inline(always)]
    fn add(&mut self, (child, cell): (Node, u8)) {
        // Multiplying by 0 or 1 spares a branch that nothing could predict.
        let settled = self.best * u32::from(replace(&mut self.cell, cell) != cell);
        self.earlier_cells += u64::from(settled);
        self.best = child.bound.max(self.best - settled);
        self.nodes.push(child);
    }

    /// Makes a node of the points and children so far, and starts on the next. `row` is this row's number.
    #[inline(always)]
    fn finish(&mut self, step: PlacedLetter, row: u8) -> Node {
        let (points, first) = (u64::from(take(&mut self.points)), replace(&mut self.first_child, self.nodes.len()));
        let bound = points + take(&mut self.earlier_cells) + u64::from(take(&mut self.best));
        let children = (self.nodes.len() - first) as u16;
        let rest = if children == 0 { 0 } else { (first as u64) << 37 | u64::from(row) << 32 | points };
        Node { bound: bound.try_into().unwrap_or(u32::MAX), step, children, rest }
    }
}

#[derive(Default)]
pub(super) struct Tree {
    rows: [Row; MOST_TILES + 1],
}

impl Tree {
    /// The root of some sorted terms. `points` has those of a word by its letters.
    pub fn build<K: Key>(&mut self, terms: &[K], points: &[u32], fields: &Fields) -> Node {
        self.shrink_to(&Default::default());
        widest(
            #[inline(always)]
            || self.add_all(terms, points, fields),
        );
        self.rows[usize::from(ROOT)].finish(0, ROOT)
    }

    /// The steps that a key shares with the key before or after it are nodes. The rest of it is a chain below them.
    #[inline(always)]
    fn add_all<K: Key>(&mut self, terms: &[K], points: &[u32], fields: &Fields) {
        let key_of = |term: K| term ^ last(term, Tag::BITS);
        let longest_chain = fields.of_cell.iter().find(|field| u32::from(field.start) <= u64::BITS);
        let most_own_bits = longest_chain.map_or(0, |field| field.end);
        let (mut unlike_previous, mut later) = (most_own_bits, terms);
        while let [term, others @ ..] = later {
            let (key, alike) = (key_of(*term), others.iter().take_while(|&&other| key_of(other) == key_of(*term)));
            let (alike, rest) = later.split_at(1 + alike.count());
            let next = rest.first().map_or(K::zero(), |&term| key_of(term));
            let unlike_next = fields.first_used(key ^ next).end;
            let own = last(key, unlike_next.min(unlike_previous).into());
            let row = &mut self.rows[usize::from(fields.last_used(key ^ own).cell)];
            if own.is_zero() {
                row.points = points_of(alike, points);
            } else {
                row.add(Node::chain(own, points_of(alike, points), fields));
            }
            self.finish_nodes(key ^ own, unlike_next, fields);
            (unlike_previous, later) = (unlike_next.min(most_own_bits), rest);
        }
    }

    /// Finishes the nodes for those of some `steps` that are in the last `bits` bits, and adds each to its parent.
    #[inline(always)]
    fn finish_nodes<K: Key>(&mut self, mut steps: K, bits: u8, fields: &Fields) {
        let mut field = fields.last_used(steps);
        while field.start < bits {
            let node = self.rows[usize::from(field.cell)].finish(field.step(steps), field.cell);
            steps = steps ^ last(steps, field.end.into());
            let parent = fields.last_used(steps);
            self.rows[usize::from(parent.cell)].add((node, field.cell));
            field = parent;
        }
    }

    /// One root for the terms of two nodes, as if they stood in the same place.
    pub fn merge(&mut self, a: Node, b: Node, fields: &Fields) -> Node {
        self.merge_in(ROOT, a, b, fields)
    }

    fn merge_in(&mut self, row: u8, a: Node, b: Node, fields: &Fields) -> Node {
        let ((a_points, a_children), (b_points, b_children)) = (a.open(fields), b.open(fields));
        let (mut a_taken, mut b_taken) = (0, 0);
        let cell_of = |node: Node| fields.cells[usize::from(node.step)];
        loop {
            let child = match (self.child(&a_children, a_taken), self.child(&b_children, b_taken)) {
                (Some(a), Some(b)) => {
                    a_taken += usize::from(a.step <= b.step);
                    b_taken += usize::from(b.step <= a.step);
                    if a.step == b.step {
                        self.merge_in(cell_of(a), a, b, fields)
                    } else {
                        min_by_key(a, b, |node| node.step)
                    }
                }
                (Some(child), None) | (None, Some(child)) => {
                    (a_taken, b_taken) = (a_taken + 1, b_taken + 1);
                    child
                }
                (None, None) => break,
            };
            self.rows[usize::from(row)].add((child, cell_of(child)));
        }
        self.rows[usize::from(row)].points = a_points.saturating_add(b_points);
        self.rows[usize::from(row)].finish(a.step, row)
    }

    /// Parts a root's children into those after `cell`, as a new root, and those on it.
    pub fn divide(&mut self, root: Node, cell: usize, fields: &Fields) -> (Node, Vec<Node>) {
        let (points, children) = root.open(fields);
        let mut later = Vec::from_iter((0..).map_while(|at| self.child(&children, at)));
        let here = later.split_off(later.partition_point(|child| usize::from(child.step) < fields.steps[cell].start));
        let row = &mut self.rows[usize::from(ROOT)];
        row.points = points;
        later.into_iter().for_each(|child| row.add((child, fields.cells[usize::from(child.step)])));
        (row.finish(0, ROOT), here)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[Node] {
        &self.rows[row].nodes
    }

    #[inline]
    fn child(&self, children: &Children, at: usize) -> Option<Node> {
        match children {
            Children::Stored { row, places } => places.clone().nth(at).map(|place| self.row(*row)[place]),
            Children::One(child) => (at == 0).then_some(*child),
        }
    }

    pub fn sizes(&self) -> [usize; MOST_TILES + 1] {
        self.rows.each_ref().map(|row| row.nodes.len())
    }

    /// Forgets the nodes that were made since it had these `sizes`.
    pub fn shrink_to(&mut self, sizes: &[usize; MOST_TILES + 1]) {
        for (row, &size) in self.rows.iter_mut().zip(sizes) {
            row.nodes.truncate(size);
            row.first_child = size;
        }
    }
}

/// The points of terms that have the same letters on the same cells. A word counts once, however many paths it has.
#[inline(always)]
fn points_of<K: Key>(terms: &[K], points: &[u32]) -> u32 {
    if let [only] = terms {
        return points[Tag::of(*only).letters()];
    }
    let (mut seen, mut total) = (0_u32, 0_u32);
    for tag in terms.iter().map(|&term| Tag::of(term)) {
        let is_new = seen >> tag.anagram() & 1 == 0 || tag.anagram() == Tag::LAST_ANAGRAM;
        seen |= 1 << tag.anagram();
        total = total.saturating_add(points[tag.letters()] * u32::from(is_new));
    }
    total
}
