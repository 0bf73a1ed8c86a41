//! The two passes of the kernel, generic over the vector width and the board's size.
//!
//! [`examine`](Passes::examine) reads the trie nodes of new paths, notes their words, and keeps the paths that some
//! neighbour can extend. [`grow`](Passes::grow) extends each of those by one of its cells.
//!
//! The loops over words are plain and index their arrays: a closure would not be compiled for the instruction set.
#![allow(clippy::needless_range_loop)]

use super::layout::{Layout, Letters};
use super::lists::{Lists, ROUND};
use crate::index::trie::{CHILD_BITS, CHILD_MASK, Ending, Node, ROOT, Trie};
use crate::vector::{LaneSet, MOST_LANES, Vector};

/// What the searches of all boards have in common.
pub(super) struct Shared<'a> {
    pub trie: Trie<'a>,
    pub nodes: &'a [Node],
    pub shortest: Ending,
}

/// The search of one board.
pub(super) struct Passes<'p, 'a, V: Vector, const WORDS: usize, const COLUMNS: usize> {
    shared: &'p Shared<'a>,
    layout: &'p Layout,
    letters: &'p Letters,
    tables: [V::Tables; WORDS],
    lists: &'p mut Lists,
}

/// The lanes that hold entries, when `left` entries remain.
#[inline(always)]
fn filled<V: Vector>(left: usize) -> LaneSet {
    (1 << left.min(V::LANES)) - 1
}

#[inline(always)]
fn count<V: Vector>(lanes: LaneSet) -> usize {
    if V::LANES == 1 { lanes as usize } else { lanes.count_ones() as usize }
}

impl<'p, 'a, V: Vector, const WORDS: usize, const COLUMNS: usize> Passes<'p, 'a, V, WORDS, COLUMNS> {
    /// Begins with an empty path for each tile, whose only neighbour is that tile.
    #[inline(always)]
    pub fn start(shared: &'p Shared<'a>, layout: &'p Layout, letters: &'p Letters, lists: &'p mut Lists) -> Self {
        let (paths, tiles) = (&mut lists.paths, layout.bits.len());
        let mut tables = [V::tables::<COLUMNS>(&letters.first[0]); WORDS];
        for word in 0..WORDS {
            if word > 0 {
                tables[word] = V::tables::<COLUMNS>(&letters.first[word]);
            }
            for at in (0..tiles).step_by(V::LANES) {
                paths.node.store(at, V::splat(ROOT));
                paths.used[word].store(at, V::splat(0));
                paths.around[word].store(at, V::load(&layout.singles[word][at..]));
            }
        }
        (paths.count, lists.branches.count, lists.hits.count) = (tiles, 0, 0);
        Self { shared, layout, letters, tables, lists }
    }

    #[inline(always)]
    pub fn examine(&mut self) {
        let Lists { paths, branches, hits } = &mut *self.lists;
        let (nodes, total) = (self.shared.nodes, std::mem::take(&mut paths.count));
        let (mut branch_count, mut hit_count) = (branches.count, hits.count);
        // Added to an ending, this carries into the next bit only if the word is long enough.
        let carry = V::splat(Ending::COUNT as u32 - self.shared.shortest.0);
        let mut at = 0;
        while at < total {
            let filled = filled::<V>(total - at);
            let node: V = paths.node.load(at);
            let (mask, link) = node.nodes(nodes);

            let ending = link.shift_right(V::splat(CHILD_BITS));
            let words = ending.plus(carry).and(V::splat(Ending::COUNT as u32)).nonzero() & filled;
            hits.words.store(hit_count, link.without(V::splat(CHILD_MASK)).or(node).compress(words));
            hit_count += count::<V>(words);

            let (mut next, mut used, mut any) = ([V::splat(0); WORDS], [V::splat(0); WORDS], V::splat(0));
            for word in 0..WORDS {
                used[word] = paths.used[word].load(at);
                let free = paths.around[word].load::<V>(at).without(used[word]);
                next[word] = mask.cells_holding::<COLUMNS>(&self.tables[word]).and(free);
                any = any.or(next[word]);
            }
            let kept = any.nonzero() & filled;
            branches.mask.store(branch_count, mask.compress(kept));
            branches.link.store(branch_count, link.compress(kept));
            for word in 0..WORDS {
                branches.next[word].store(branch_count, next[word].compress(kept));
                branches.used[word].store(branch_count, used[word].compress(kept));
            }
            branch_count += count::<V>(kept);
            at += V::LANES;
        }
        (branches.count, hits.count) = (branch_count, hit_count);
    }

    /// Returns whether there are new paths. If there are none and branches remain, the lists are full.
    #[inline(always)]
    pub fn grow(&mut self) -> bool {
        if !self.lists.have_room() {
            return false;
        }
        let Lists { paths, branches, .. } = &mut *self.lists;
        let total = branches.count.min(ROUND);
        let base = branches.count - total;
        let (neighbors, center) = (V::splat(self.layout.neighbors), self.layout.center);
        let has_long_tiles = !self.letters.long_tiles.is_empty();
        let (mut at, mut branch_count) = (0, base);
        while at < total {
            let filled = filled::<V>(total - at);
            let (mask, link): (V, V) = (branches.mask.load(base + at), branches.link.load(base + at));

            // Take the lowest of the next cells, from the first word that has any.
            let (mut rest, mut used, mut taken) = ([V::splat(0); WORDS], [V::splat(0); WORDS], [V::splat(0); WORDS]);
            let (mut bit, mut cell, mut any_rest, mut none_yet) = (V::splat(0), V::splat(0), V::splat(0), V::splat(!0));
            for word in 0..WORDS {
                let next: V = branches.next[word].load(base + at);
                used[word] = branches.used[word].load(base + at);
                taken[word] = next.and(V::splat(0).minus(next)).and(none_yet);
                rest[word] = next.without(taken[word]);
                (bit, any_rest) = (bit.or(taken[word]), any_rest.or(rest[word]));
                if word + 1 < WORDS {
                    none_yet = none_yet.and(next.ones_if_zero());
                    cell = cell.plus(none_yet.and(V::splat(32)));
                }
            }
            cell = cell.plus(bit.bit_number());

            let (mut shift, mut on_long_tile) = (V::splat(0), V::splat(0));
            for word in 0..WORDS {
                let within = cell.minus(V::splat(32 * word as u32));
                shift = shift.or(within.letter_shift(&self.tables[word]));
                let offset = within.minus(V::splat(center));
                paths.around[word]
                    .store(at, neighbors.shift_left(offset).or(neighbors.shift_right(V::splat(0).minus(offset))));
                paths.used[word].store(at, used[word].or(taken[word]));
                on_long_tile = on_long_tile.or(taken[word].and(V::splat(self.letters.long_cells[word])));
            }
            // The shift drops the letter's own bit and all above it, which leaves the children before ours.
            paths.node.store(at, link.and(V::splat(CHILD_MASK)).plus(mask.shift_left(shift).count_ones()));
            if has_long_tiles && on_long_tile.nonzero() & filled != 0 {
                let mut cells = [0; MOST_LANES];
                cell.store(&mut cells);
                finish_long_tiles(
                    self.shared,
                    self.letters,
                    on_long_tile.nonzero() & filled,
                    &cells,
                    &mut paths.node.0[at..],
                );
            }

            let kept = any_rest.nonzero() & filled;
            branches.mask.store(branch_count, mask.compress(kept));
            branches.link.store(branch_count, link.compress(kept));
            for word in 0..WORDS {
                branches.next[word].store(branch_count, rest[word].compress(kept));
                branches.used[word].store(branch_count, used[word].compress(kept));
            }
            branch_count += count::<V>(kept);
            at += V::LANES;
        }
        (paths.count, branches.count) = (total, branch_count);
        total > 0
    }
}

/// Takes the paths in `lanes`, which have stepped onto tiles of several letters, past the first of those letters.
#[cold]
fn finish_long_tiles(shared: &Shared<'_>, letters: &Letters, mut lanes: LaneSet, cells: &[u32], nodes: &mut [u32]) {
    let dead_end = shared.nodes.len() as u32 - 1;
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        let further =
            letters.long_tiles.iter().find(|(cell, _)| *cell == cells[lane]).map_or(&[][..], |(_, further)| further);
        nodes[lane] = shared.trie.descend(nodes[lane], further).ok().flatten().unwrap_or(dead_end);
        lanes &= lanes - 1;
    }
}
