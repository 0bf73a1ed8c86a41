//! The passes of the kernel's rounds, generic over the vector width and the board's size.
//!
//! Each is one flat loop over the vectors of all the group's boards, so the processor can work on several at once, and
//! mispredicts only the loop's end.
//!
//! The loops over words are plain and index their arrays: a closure would not be compiled for the instruction set.
#![allow(clippy::needless_range_loop)]

use super::layout::{Layout, Letters, MOST_WORDS, Seeds};
use super::lists::{BranchColumn, HitColumn, Lists, MOST_IN_A_ROUND, MOST_PATHS, Paths, Stacks, Task};
use super::{GROUP, Hit, Kernel, PAIR_BITS};
use crate::index::trie::{BASE_BITS, BASE_MASK, Ending, Node, ROOT};
use crate::vector::{LANE_NUMBERS, LaneSet, MOST_LANES, Vector};

pub(super) struct Passes<'p, 'a, V: Vector, const WORDS: usize, const COLUMNS: usize> {
    kernel: &'p mut Kernel<'a>,
    layout: &'p Layout,
    boards: [BoardTables<V, WORDS>; GROUP],
    /// Where each board's branches and hits end.
    tops: [u32; GROUP],
    hit_tops: [u32; GROUP],
    task_count: usize,
}

#[derive(Clone, Copy)]
struct BoardTables<V: Vector, const WORDS: usize> {
    tables: [V::Tables; WORDS],
    long_cells: [V; WORDS],
}

impl<V: Vector, const WORDS: usize> BoardTables<V, WORDS> {
    /// The letter on each cell, or 32 where there is none.
    #[inline(always)]
    fn letter(&self, cell: V) -> V {
        let mut letter = V::splat(0);
        for word in 0..WORDS {
            letter = letter.or(cell.minus(V::splat(32 * word as u32)).letter(&self.tables[word]));
        }
        letter
    }

    /// The vector of seeds that starts `at` some lane, given the `mask` and `link` of their nodes.
    #[inline(always)]
    fn branches<const COLUMNS: usize>(&self, (mask, link): (V, V), seeds: &Seeds, at: usize) -> Branches<V, WORDS> {
        let [mut next, mut used] = [[V::splat(0); WORDS]; 2];
        for word in 0..WORDS {
            next[word] = mask.cells_holding::<COLUMNS>(&self.tables[word]).and(V::load(&seeds.free[word][at..]));
            used[word] = V::load(&seeds.used[word][at..]);
        }
        Branches { base: link.and(V::splat(BASE_MASK)), next, used }
    }
}

/// A vector of paths, and the cells that they can grow onto.
struct Branches<V, const WORDS: usize> {
    base: V,
    next: [V; WORDS],
    used: [V; WORDS],
}

impl<V: Vector, const WORDS: usize> Branches<V, WORDS> {
    /// Pushes those in `lanes` that have such a cell.
    #[inline(always)]
    fn push(self, lanes: LaneSet, stacks: &mut Stacks, top: &mut u32) {
        let mut any = self.next[0];
        for word in 1..WORDS {
            any = any.or(self.next[word]);
        }
        let (kept, at) = (any.nonzero(lanes), *top as usize);
        stacks.base.store(at, self.base.compress(kept));
        for word in 0..WORDS {
            stacks.next[word].store(at, self.next[word].compress(kept));
            stacks.used[word].store(at, self.used[word].compress(kept));
        }
        *top = at as u32 + V::count(kept);
    }
}

impl<'p, 'a, V: Vector, const WORDS: usize, const COLUMNS: usize> Passes<'p, 'a, V, WORDS, COLUMNS> {
    const PATHS_LENGTH: usize = Paths::fields(WORDS) * V::LANES;

    #[inline(always)]
    pub fn new(kernel: &'p mut Kernel<'a>, layout: &'p Layout) -> Self {
        let tables = [V::tables::<COLUMNS>(&kernel.letters[0].first[0]); WORDS];
        let boards = [BoardTables { tables, long_cells: [V::splat(0); WORDS] }; GROUP];
        Self { kernel, layout, boards, tops: BranchColumn::BOTTOMS, hit_tops: HitColumn::BOTTOMS, task_count: 0 }
    }

    /// Fills each board's stack with its first branches.
    ///
    /// As a rule those are its paths of two tiles, whose cells are the same on every board and whose nodes are in a
    /// small table. If a word could end sooner, or a tile holds more than a letter, the search starts from the root.
    #[inline(always)]
    pub fn seed(&mut self) {
        let Kernel { lists, letters, nodes, pair_nodes, is_fit, shortest, .. } = self.kernel;
        let (root, pair_nodes) = (nodes[ROOT as usize], &pair_nodes[..]);
        for number in (0..GROUP).filter(|&number| is_fit[number]) {
            // Copies stay in registers, where no store to the stacks can be taken to change them.
            let (mut board, mut top) = (self.boards[number], self.tops[number]);
            for word in 0..WORDS {
                board.tables[word] = V::tables::<COLUMNS>(&letters[number].first[word]);
                board.long_cells[word] = V::splat(letters[number].long_cells[word]);
            }
            if shortest.letters() > 2 && letters[number].long_cells == [0; MOST_WORDS] {
                for seeds in &self.layout.pairs {
                    for at in (0..MOST_LANES).step_by(V::LANES).take_while(|&at| at < seeds.count) {
                        let first = board.letter(V::load(&seeds.cells[0][at..]));
                        let second = board.letter(V::load(&seeds.cells[1][at..]));
                        let node = first.shift_left(V::splat(PAIR_BITS)).plus(second).nodes(pair_nodes);
                        board.branches::<COLUMNS>(node, seeds, at).push(V::ALL, &mut lists.stacks, &mut top);
                    }
                }
            } else {
                for seeds in &self.layout.singles {
                    for at in (0..seeds.count).step_by(V::LANES) {
                        let node = (V::splat(root.mask.get()), V::splat(root.link.get()));
                        board.branches::<COLUMNS>(node, seeds, at).push(V::ALL, &mut lists.stacks, &mut top);
                    }
                }
            }
            (self.boards[number], self.tops[number]) = (board, top);
        }
    }

    /// Takes a round's branches off the top of each stack, in whole vectors where it can. Returns whether any were left.
    ///
    /// The arithmetic is in loops of its own over the boards, which the compiler turns into vector code.
    #[inline(always)]
    pub fn plan(&mut self) -> bool {
        let mut is_any_full = false;
        for board in 0..GROUP {
            is_any_full |= self.is_full(board);
        }
        for board in (0..GROUP).filter(|_| is_any_full) {
            if self.is_full(board) {
                self.kernel.is_fit[board] = false;
                (self.tops[board], self.hit_tops[board]) = (BranchColumn::BOTTOMS[board], HitColumn::BOTTOMS[board]);
            }
        }

        let (width, [mut firsts, mut counts]) = (V::LANES as u32, [[0; GROUP]; 2]);
        for board in 0..GROUP {
            let waiting = (self.tops[board] - BranchColumn::BOTTOMS[board]).min(MOST_IN_A_ROUND as u32);
            let (whole, lanes) = (waiting - waiting % width, waiting.min(width));
            self.tops[board] -= whole.max(lanes);
            firsts[board] = Task::new(self.tops[board], V::ALL >> (width - lanes)).0;
            counts[board] = whole.max(lanes).div_ceil(width);
        }

        // Going through memory keeps the compiler from picking the vectors apart again.
        let [firsts, counts] = std::hint::black_box([&firsts, &counts]);
        let (spacing, mut count) = (V::load(&LANE_NUMBERS).shift_left(V::splat(width.ilog2())), 0);
        let tasks = &mut self.kernel.lists.tasks;
        for (&first, &more) in firsts.iter().zip(counts) {
            // Wide vectors write all that there could be in a store or two, with no branch.
            let written = if V::LANES == 1 { more as usize } else { (MOST_IN_A_ROUND / V::LANES).max(V::LANES) };
            let mut vector = V::splat(first).plus(spacing);
            for room in tasks[count % MOST_PATHS..][..written].chunks_exact_mut(V::LANES) {
                vector.store(room);
                vector = vector.plus(V::splat(width * width));
            }
            count += more as usize;
        }
        self.task_count = count;
        count > 0
    }

    /// Whether another round could overrun one of the board's lists.
    #[inline(always)]
    fn is_full(&self, board: usize) -> bool {
        (self.tops[board] > BranchColumn::BRIMS[board]) | (self.hit_tops[board] > HitColumn::BRIMS[board])
    }

    /// Grows each of those branches onto one of its cells, and puts it back if it has more.
    #[inline(always)]
    pub fn grow(&mut self) {
        let Kernel { lists, letters, nodes, .. } = self.kernel;
        let Lists { stacks, paths, tasks, .. } = &mut **lists;
        let (neighbors, center) = (V::splat(self.layout.neighbors), V::splat(self.layout.center));
        for (&task, paths) in tasks[..self.task_count].iter().zip(paths.chunks_exact_mut(Self::PATHS_LENGTH)) {
            let (task, mut paths) = (Task(task), Paths(paths));
            let board = &self.boards[task.board()];
            let base: V = stacks.base.load(task.source());

            // Take the lowest of the next cells, from the first word that has any.
            let [mut rest, mut used, mut taken] = [[V::splat(0); WORDS]; 3];
            let (mut bit, mut cell, mut none_yet) = (V::splat(0), V::splat(0), V::splat(!0));
            for word in 0..WORDS {
                let next: V = stacks.next[word].load(task.source());
                used[word] = stacks.used[word].load(task.source());
                taken[word] = next.and(V::splat(0).minus(next)).and(none_yet);
                rest[word] = next.without(taken[word]);
                bit = bit.or(taken[word]);
                if word + 1 < WORDS {
                    none_yet = none_yet.and(next.ones_if_zero());
                    cell = cell.plus(none_yet.and(V::splat(32)));
                }
            }
            cell = cell.plus(bit.bit_number());

            let mut on_long_tile = V::splat(0);
            for word in 0..WORDS {
                let within = cell.minus(V::splat(32 * word as u32));

                let around = neighbors.shift_left(within.minus(center)).or(neighbors.shift_right(center.minus(within)));
                paths.set(Paths::free(word), around.without(used[word]));
                paths.set(Paths::used(word), used[word].or(taken[word]));
                on_long_tile = on_long_tile.or(taken[word].and(board.long_cells[word]));
            }
            paths.set(Paths::NODE, base.plus(board.letter(cell)));
            Branches { base, next: rest, used }.push(task.lanes::<V>(), stacks, &mut self.tops[task.board()]);

            let on_long_tile = on_long_tile.nonzero(task.lanes::<V>());
            if on_long_tile != 0 {
                let mut cells = [0; MOST_LANES];
                cell.store(&mut cells);
                finish_long_tiles(nodes, &letters[task.board()], on_long_tile, &cells, paths.0);
            }
        }
    }

    /// Reads the new paths' nodes. In a loop this short, the waits for memory overlap.
    #[inline(always)]
    pub fn fetch(&mut self) {
        let Kernel { lists, nodes, .. } = self.kernel;
        let nodes = *nodes;
        for paths in lists.paths[..self.task_count * Self::PATHS_LENGTH].chunks_exact_mut(Self::PATHS_LENGTH) {
            let mut paths = Paths(paths);
            let (mask, link): (V, V) = paths.get::<V>(Paths::NODE).nodes(nodes);
            paths.set(Paths::MASK, mask);
            paths.set(Paths::LINK, link);
        }
    }

    /// Notes the words that the new paths spell, and pushes those that a neighbour can extend.
    #[inline(always)]
    pub fn examine(&mut self) {
        let Lists { stacks, paths, tasks, hits } = &mut *self.kernel.lists;
        // Added to an ending, this carries into the next bit only if the word is long enough.
        let carry = V::splat(Ending::COUNT as u32 - self.kernel.shortest.0);
        for (&task, paths) in tasks[..self.task_count].iter().zip(paths.chunks_exact_mut(Self::PATHS_LENGTH)) {
            let (task, paths) = (Task(task), Paths(paths));
            let board = &self.boards[task.board()];
            let (mask, link): (V, V) = (paths.get(Paths::MASK), paths.get(Paths::LINK));

            let [mut next, mut used] = [[V::splat(0); WORDS]; 2];
            for word in 0..WORDS {
                next[word] = mask.cells_holding::<COLUMNS>(&board.tables[word]).and(paths.get(Paths::free(word)));
                used[word] = paths.get(Paths::used(word));
            }
            let ending = link.shift_right(V::splat(BASE_BITS));
            let words = ending.plus(carry).and(V::splat(Ending::COUNT as u32)).nonzero(task.lanes::<V>());
            let hit = paths.get::<V>(Paths::NODE).shift_left(V::splat(Hit::NODE_SHIFT)).or(ending);
            let hit_top = self.hit_tops[task.board()];
            hits.store(hit_top as usize, hit.compress(words));
            self.hit_tops[task.board()] = hit_top + V::count(words);
            Branches { base: link.and(V::splat(BASE_MASK)), next, used }.push(
                task.lanes::<V>(),
                stacks,
                &mut self.tops[task.board()],
            );
        }
    }

    /// Tells the kernel where each board's hits end. A board that still has branches was too much for it.
    #[inline(always)]
    pub fn finish(self) {
        for board in 0..GROUP {
            self.kernel.is_fit[board] &= self.tops[board] == BranchColumn::BOTTOMS[board];
            let hit_top = self.hit_tops[board] as usize;
            for padding in (0..Hit::BUNCH).step_by(V::LANES) {
                self.kernel.lists.hits.store(hit_top + padding, V::splat(0));
            }
            self.kernel.hit_tops[board] = hit_top.next_multiple_of(Hit::BUNCH);
        }
    }
}

/// Takes the paths in `lanes`, which have stepped onto tiles of several letters, past the first of those letters.
#[cold]
fn finish_long_tiles(nodes: &[Node], letters: &Letters, mut lanes: LaneSet, cells: &[u32], reached: &mut [u32]) {
    let dead_end = nodes.len() as u32 - 1;
    let step = |id: u32, &letter| nodes.get(id as usize)?.frequent_child(letter);
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        reached[lane] = letters.further(cells[lane]).iter().try_fold(reached[lane], step).unwrap_or(dead_end);
        lanes &= lanes - 1;
    }
}
