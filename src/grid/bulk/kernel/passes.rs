//! The passes of the kernel's rounds, generic over the vector width and the board's size.
//!
//! Each is one flat loop over the vectors of all the group's boards, so the processor can work on several at once, and
//! mispredicts only the loop's end.
//!
//! The loops over limbs are plain and index their arrays: a closure would not be compiled for the instruction set.
#![allow(clippy::needless_range_loop)]

use super::branches::{BoardTables, Branches};
use super::layout::{CellBits, MOST_LIMBS, Seeds};
use super::letters::Letters;
use super::lists::{BranchColumn, GROUP, Hit, HitColumn, Lists, MOST_IN_A_ROUND, MOST_PATHS, Paths, Task};
use super::workspace::{PAIR_BITS, Workspace};
use crate::index::trie::{BASE_BITS, Ending, Node, ROOT};
use crate::vector::{LANE_NUMBERS, LaneSet, MOST_LANES, Vector};

pub(super) struct Passes<'p, 'a, V: Vector, const LIMBS: usize, const COLUMNS: usize, const BLANKS: usize> {
    workspace: &'p mut Workspace<'a>,
    layout: &'p CellBits,
    boards: [BoardTables<V, LIMBS, BLANKS>; GROUP],
    /// Where each board's branches and hits end.
    tops: [u32; GROUP],
    hit_tops: [u32; GROUP],
    task_count: usize,
}

impl<'p, 'a, V: Vector, const LIMBS: usize, const COLUMNS: usize, const BLANKS: usize>
    Passes<'p, 'a, V, LIMBS, COLUMNS, BLANKS>
{
    const PATHS_LENGTH: usize = Paths::fields(LIMBS) * V::LANES;

    #[inline(always)]
    pub fn new(workspace: &'p mut Workspace<'a>, layout: &'p CellBits) -> Self {
        let boards = [BoardTables::new::<COLUMNS>(&workspace.letters[0]); GROUP];
        Self { workspace, layout, boards, tops: BranchColumn::BOTTOMS, hit_tops: HitColumn::BOTTOMS, task_count: 0 }
    }

    /// Fills each board's stack with its first branches.
    ///
    /// As a rule those are its paths of two tiles, whose cells are the same on every board and whose nodes are in a
    /// small table. If a word could end sooner, or a tile is not just a letter, the search starts from the root.
    #[inline(always)]
    pub fn seed(&mut self) {
        let Workspace { lists, letters, nodes, pair_nodes, is_fit, shortest, .. } = self.workspace;
        let root = nodes[ROOT as usize];
        let pair_nodes = &pair_nodes[..];
        for number in (0..GROUP).filter(|&number| is_fit[number]) {
            // Copies stay in registers, where no store to the stacks can be taken to change them.
            let board = BoardTables::new::<COLUMNS>(&letters[number]);
            let mut top = self.tops[number];
            let is_plain = letters[number].long_cells == [0; MOST_LIMBS] && letters[number].blanks.is_empty();
            if shortest.letters() > 2 && is_plain {
                for seeds in &self.layout.pairs {
                    for at in (0..MOST_LANES).step_by(V::LANES).take_while(|&at| at < seeds.count) {
                        let first = board.letter(V::load(&seeds.cells[0][at..]));
                        let second = board.letter(V::load(&seeds.cells[1][at..]));
                        let node = first.shift_all_left(PAIR_BITS).plus(second).nodes(pair_nodes);
                        Self::sprout(&board, node, seeds, at).push::<COLUMNS>(V::ALL, &mut lists.stacks, &mut top);
                    }
                }
            } else {
                for seeds in &self.layout.singles {
                    for at in (0..seeds.count).step_by(V::LANES) {
                        let node = (V::splat(root.mask.get()), V::splat(root.link.get()));
                        Self::sprout(&board, node, seeds, at).push::<COLUMNS>(V::ALL, &mut lists.stacks, &mut top);
                    }
                }
            }
            self.boards[number] = board;
            self.tops[number] = top;
        }
    }

    /// The vector of seeds that starts `at` some lane, given their nodes.
    #[inline(always)]
    fn sprout(
        board: &BoardTables<V, LIMBS, BLANKS>,
        node: (V, V),
        seeds: &Seeds,
        at: usize,
    ) -> Branches<V, LIMBS, BLANKS> {
        let mut free = [V::splat(0); LIMBS];
        let mut used = free;
        for limb in 0..LIMBS {
            free[limb] = V::load(&seeds.free[limb][at..]);
            used[limb] = V::load(&seeds.used[limb][at..]);
        }
        board.branches::<COLUMNS>(node, free, used)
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
                self.workspace.is_fit[board] = false;
                self.tops[board] = BranchColumn::BOTTOMS[board];
                self.hit_tops[board] = HitColumn::BOTTOMS[board];
            }
        }

        let width = V::LANES as u32;
        let mut firsts = [0; GROUP];
        let mut counts = [0; GROUP];
        for board in 0..GROUP {
            let waiting = (self.tops[board] - BranchColumn::BOTTOMS[board]).min(MOST_IN_A_ROUND as u32);
            let whole = waiting - waiting % width;
            let lanes = waiting.min(width);
            self.tops[board] -= whole.max(lanes);
            firsts[board] = Task::new(self.tops[board], V::ALL >> (width - lanes)).0;
            counts[board] = whole.max(lanes).div_ceil(width);
        }

        // Going through memory keeps the compiler from picking the vectors apart again.
        let [firsts, counts] = std::hint::black_box([&firsts, &counts]);
        let spacing = V::load(&LANE_NUMBERS).shift_all_left(width.ilog2());
        let mut count = 0;
        let tasks = &mut self.workspace.lists.tasks;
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
        let Workspace { lists, letters, nodes, .. } = self.workspace;
        let Lists { stacks, paths, tasks, .. } = &mut **lists;
        let neighbors = V::splat(self.layout.neighbors);
        let center = V::splat(self.layout.center);
        for (&task, paths) in tasks[..self.task_count].iter().zip(paths.chunks_exact_mut(Self::PATHS_LENGTH)) {
            let task = Task(task);
            let mut paths = Paths(paths);
            let board = &self.boards[task.board()];
            let mut branches = Branches::load::<COLUMNS>(stacks, task.source());
            let step = branches.take_step(board);

            let mut on_long_tile = V::splat(0);
            for limb in 0..LIMBS {
                let within = step.cell.minus(V::splat(32 * limb as u32));
                let around = neighbors.shift_left(within.minus(center)).or(neighbors.shift_right(center.minus(within)));
                paths.set(Paths::free(limb), around.without(branches.used[limb]));
                paths.set(Paths::used(limb), branches.used[limb].or(step.set[limb]));
                on_long_tile = on_long_tile.or(step.set[limb].and(board.long_cells[limb]));
            }
            // An idle lane reads the root, which is in the cache.
            paths.set(Paths::NODE, branches.base.plus(step.letter).only(task.lanes::<V>()));
            branches.push::<COLUMNS>(task.lanes::<V>(), stacks, &mut self.tops[task.board()]);

            let on_long_tile = on_long_tile.nonzero(task.lanes::<V>());
            if on_long_tile != 0 {
                let mut cells = [0; MOST_LANES];
                step.cell.store(&mut cells);
                finish_long_tiles(nodes, &letters[task.board()], on_long_tile, &cells, paths.0);
            }
        }
    }

    /// Reads the new paths' nodes. In a loop this short, the waits for memory overlap.
    #[inline(always)]
    pub fn fetch(&mut self) {
        let Workspace { lists, nodes, .. } = self.workspace;
        let nodes = *nodes;
        for paths in lists.paths[..self.task_count * Self::PATHS_LENGTH].chunks_exact_mut(Self::PATHS_LENGTH) {
            let mut paths = Paths(paths);
            let (mask, link): (V, V) = paths.get::<V>(Paths::NODE).nodes(nodes);
            paths.set(Paths::MASK, mask);
            paths.set(Paths::LINK, link);
        }
    }

    /// Takes the ending from each new path that has not been through the cell that it must use, so that it is no hit.
    #[inline(always)]
    pub fn keep_to_the_cell(&mut self) {
        let Some(through) = self.workspace.through else { return };
        let paths = &mut self.workspace.lists.paths[..self.task_count * Self::PATHS_LENGTH];
        for paths in paths.chunks_exact_mut(Self::PATHS_LENGTH) {
            let mut paths = Paths(paths);
            let mut has_it = V::splat(0);
            for limb in 0..LIMBS {
                has_it = has_it.or(paths.get::<V>(Paths::used(limb)).and(V::splat(through[limb])));
            }
            let lost_ending = has_it.ones_if_zero().shift_all_left(BASE_BITS);
            paths.set(Paths::LINK, paths.get::<V>(Paths::LINK).without(lost_ending));
        }
    }

    /// Keeps the cells of each new path that spells a word, at the place that its hit will have.
    #[inline(always)]
    pub fn note_cells(&mut self) {
        let Workspace { lists, shortest, notes_cells: true, hit_cells, .. } = self.workspace else { return };
        let mut tops = self.hit_tops;
        for (&task, paths) in
            lists.tasks[..self.task_count].iter().zip(lists.paths.chunks_exact_mut(Self::PATHS_LENGTH))
        {
            let (task, paths) = (Task(task), Paths(paths));
            let words = Self::words(paths.get::<V>(Paths::LINK).shift_all_right(BASE_BITS), *shortest, task);
            for limb in 0..LIMBS {
                hit_cells[limb].store(tops[task.board()] as usize, paths.get::<V>(Paths::used(limb)).compress(words));
            }
            tops[task.board()] += V::count(words);
        }
    }

    /// The task's lanes whose `ending` is that of a word, and no less than `shortest`.
    #[inline(always)]
    fn words(ending: V, shortest: Ending, task: Task) -> LaneSet {
        // Added to an ending, this carries into the next bit only if the word is long enough.
        let carry = V::splat(Ending::COUNT as u32 - shortest.0);
        ending.plus(carry).and(V::splat(Ending::COUNT as u32)).nonzero(task.lanes::<V>())
    }

    /// Notes the words that the new paths spell, and pushes those that a neighbour can extend.
    #[inline(always)]
    pub fn examine(&mut self) {
        let Lists { stacks, paths, tasks, hits } = &mut *self.workspace.lists;
        let shortest = self.workspace.shortest;
        for (&task, paths) in tasks[..self.task_count].iter().zip(paths.chunks_exact_mut(Self::PATHS_LENGTH)) {
            let task = Task(task);
            let paths = Paths(paths);
            let link: V = paths.get(Paths::LINK);
            let mut free = [V::splat(0); LIMBS];
            let mut used = free;
            for limb in 0..LIMBS {
                free[limb] = paths.get(Paths::free(limb));
                used[limb] = paths.get(Paths::used(limb));
            }
            let branches = self.boards[task.board()].branches::<COLUMNS>((paths.get(Paths::MASK), link), free, used);

            let ending = link.shift_all_right(BASE_BITS);
            let words = Self::words(ending, shortest, task);
            let hit = paths.get::<V>(Paths::NODE).shift_all_left(Hit::NODE_SHIFT).or(ending);
            let hit_top = self.hit_tops[task.board()];
            hits.store(hit_top as usize, hit.compress(words));
            self.hit_tops[task.board()] = hit_top + V::count(words);
            branches.push::<COLUMNS>(task.lanes::<V>(), stacks, &mut self.tops[task.board()]);
        }
    }

    /// Notes where each board's hits end. A board that still has branches was too much for the kernel.
    #[inline(always)]
    pub fn finish(self) {
        for board in 0..GROUP {
            self.workspace.is_fit[board] &= self.tops[board] == BranchColumn::BOTTOMS[board];
            let hit_top = self.hit_tops[board] as usize;
            for padding in (0..Hit::BUNCH).step_by(V::LANES) {
                self.workspace.lists.hits.store(hit_top + padding, V::splat(0));
            }
            self.workspace.hit_tops[board] = hit_top.next_multiple_of(Hit::BUNCH);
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
