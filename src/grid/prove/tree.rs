//! The tree of a class's terms, with the bound of each node.

use std::hint::select_unpredictable;
use std::mem::{replace, take};

use super::MOST_TILES;
use super::keys::{Fields, Key, PlacedLetter, Tag, last};
use crate::vector::widest;

/// The row of the root's children.
const ROOT: u8 = MOST_TILES as u8;

/// The terms that begin with some steps. It is two plain numbers, so that it travels in registers.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Its number of children in 16 bits, its step in 16, and its bound in 32. With no children it is a *chain*: a
    /// single term, whose points are its bound. Most nodes are chains.
    head: u64,
    /// A chain's further steps, as a key. For any other node: its first child's place in 27 bits, that child's row
    /// in 5, and its own points in 32.
    rest: u64,
}

impl Node {
    /// Comes after every node in the order of steps.
    const LAST: Self = Self::new(0, PlacedLetter::MAX, 0, 0);

    #[inline(always)]
    const fn new(children: usize, step: PlacedLetter, bound: u32, rest: u64) -> Self {
        Self { head: (children as u64) << 48 | (step as u64) << 32 | bound as u64, rest }
    }

    /// The chain of a key that has a step, and no tag. Returns its cell too.
    #[inline(always)]
    fn chain<K: Key>(key: K, points: u32, fields: &Fields) -> (Self, u8) {
        let field = fields.first_used(key);
        (Self::new(0, field.step(key), points, last(key, field.start.into()).low_bits()), field.cell)
    }

    /// The most points that its terms can bring to one board.
    #[inline(always)]
    pub fn bound(self) -> u32 {
        self.head as u32
    }

    /// The last of its steps.
    #[inline(always)]
    pub fn step(self) -> usize {
        usize::from((self.head >> 32) as PlacedLetter)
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
        self.best = child.bound().max(self.best - settled);
        self.nodes.push(child);
    }

    /// Makes a node of the points and children so far, and starts on the next. `row` is this row's number.
    #[inline(always)]
    fn finish(&mut self, step: PlacedLetter, row: u8) -> Node {
        let (points, first) = (u64::from(take(&mut self.points)), replace(&mut self.first_child, self.nodes.len()));
        let bound = points + take(&mut self.earlier_cells) + u64::from(take(&mut self.best));
        let children = self.nodes.len() - first;
        let rest = if children == 0 { 0 } else { (first as u64) << 37 | u64::from(row) << 32 | points };
        Node::new(children, step, bound.try_into().unwrap_or(u32::MAX), rest)
    }
}

/// A stack of nodes that may be written past its end.
#[derive(Default)]
pub(super) struct Room {
    pub nodes: Vec<Node>,
    pub filled: usize,
}

impl Room {
    /// Ends a list of children. Opening a node leaves room for that.
    #[inline(always)]
    fn end_list(&mut self) {
        self.nodes[self.filled] = Node::LAST;
        self.filled += 1;
    }
}

#[derive(Default)]
pub(super) struct Tree {
    rows: [Row; MOST_TILES + 1],
    /// The children of the nodes that are being merged.
    merging: Room,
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
        let mut room = take(&mut self.merging);
        let merged = self.merge_in(ROOT, a, b, fields, &mut room);
        self.merging = room;
        merged
    }

    fn merge_in(&mut self, row: u8, a: Node, b: Node, fields: &Fields, room: &mut Room) -> Node {
        let first = room.filled;
        let a_points = self.open_into(a, fields, room);
        room.end_list();
        let (mut at_a, mut at_b) = (first, room.filled);
        let b_points = self.open_into(b, fields, room);
        room.end_list();
        loop {
            let (a, b) = (room.nodes[at_a], room.nodes[at_b]);
            let mut child = room.nodes[select_unpredictable(a.step() < b.step(), at_a, at_b)];
            let Some(&cell) = fields.cells.get(child.step()) else { break };
            at_a += usize::from(a.step() <= b.step());
            at_b += usize::from(b.step() <= a.step());
            if a.step() == b.step() {
                child = self.merge_in(cell, a, b, fields, room);
            }
            self.rows[usize::from(row)].add((child, cell));
        }
        room.filled = first;
        self.rows[usize::from(row)].points = a_points.saturating_add(b_points);
        self.rows[usize::from(row)].finish(a.step() as PlacedLetter, row)
    }

    /// Parts a root's children into those after `cell`, as a new root, and those on it.
    pub fn divide(&mut self, root: Node, cell: usize, fields: &Fields) -> (Node, Vec<Node>) {
        let mut room = Room::default();
        let points = self.open_into(root, fields, &mut room);
        let children = &room.nodes[..room.filled];
        let (later, here) =
            children.split_at(children.partition_point(|child| child.step() < fields.steps[cell].start));
        let row = &mut self.rows[usize::from(ROOT)];
        row.points = points;
        later.iter().for_each(|&child| row.add((child, fields.cells[child.step()])));
        (row.finish(0, ROOT), here.to_vec())
    }

    /// Adds a node's children to `room`, and returns the points of the terms that end at it. A chain's child is not
    /// stored, but made here.
    #[inline(always)]
    pub fn open_into(&self, node: Node, fields: &Fields, room: &mut Room) -> u32 {
        /// Copying this many, whether or not they are all children, spares most loops of unpredictable length.
        const AT_ONCE: usize = 8;
        let count = (node.head >> 48) as usize;
        if room.nodes.len() < room.filled + count + AT_ONCE {
            room.nodes.resize(2 * (room.filled + count + AT_ONCE), node);
        }
        let free = &mut room.nodes[room.filled..];
        if count == 0 {
            let is_end = node.rest == 0;
            free[0] = Node::chain(node.rest | u64::from(is_end) << Tag::BITS, node.bound(), fields).0;
            room.filled += usize::from(!is_end);
            return node.bound() * u32::from(is_end);
        }
        let stored = &self.rows[(node.rest >> 32) as usize % 32].nodes[(node.rest >> 37) as usize..];
        match stored.first_chunk::<AT_ONCE>() {
            Some(some) if count <= AT_ONCE => free[..AT_ONCE].copy_from_slice(some),
            _ => free[..count].copy_from_slice(&stored[..count]),
        }
        room.filled += count;
        node.rest as u32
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
