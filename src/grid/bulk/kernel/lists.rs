//! The kernel's work lists, laid out so that a vector holds one field of several entries.
//!
//! The boards of a group share each column, a segment each. An entry's position thus tells its board too.

use std::ops::Range;

use zerocopy::{FromBytes, FromZeros, Immutable};

use super::layout::MOST_LIMBS;
use super::letters::MOST_BLANKS;
use crate::index::trie::{Ending, NodeId};
use crate::vector::{LaneSet, MOST_LANES, Vector};

/// Boards that are searched together.
pub(crate) const GROUP: usize = 8;
/// Entries that one round takes from a board's stack. Taking the newest keeps the stack short and in the fastest cache.
pub(super) const MOST_IN_A_ROUND: usize = 128;
/// Paths in one round of a group.
pub(super) const MOST_PATHS: usize = GROUP * MOST_IN_A_ROUND;
/// Room for the seeds of the largest board, and for a round.
const BRANCHES: usize = 2048;
/// Tests lower the limit, so that ordinary boards reach it.
const HITS: usize = if cfg!(test) { 2048 } else { 1 << 16 };

/// A segment for each board, and room for a vector to overhang the last.
#[derive(FromZeros)]
#[repr(align(64))]
pub(super) struct Column<const LENGTH: usize>([u32; LENGTH]);

pub(super) type BranchColumn = Column<{ GROUP * BRANCHES + MOST_LANES }>;
pub(super) type HitColumn = Column<{ GROUP * HITS + MOST_LANES }>;

impl<const LENGTH: usize> Column<LENGTH> {
    const CAPACITY: usize = LENGTH - MOST_LANES;
    const SEGMENT: usize = Self::CAPACITY / GROUP;

    /// Where each board's entries start. The starts are staggered, or they would all compete for the same cache sets.
    pub const BOTTOMS: [u32; GROUP] = spaced(0, Self::SEGMENT + if cfg!(test) { 16 } else { 80 });
    /// A board whose entries end past this has no room for another round.
    pub const BRIMS: [u32; GROUP] = spaced(Self::SEGMENT - MOST_IN_A_ROUND - MOST_LANES, Self::SEGMENT);

    /// Positions wrap, which proves them in bounds at the cost of one instruction. The kernel stops before they would.
    #[inline(always)]
    pub fn load<V: Vector>(&self, at: usize) -> V {
        V::load(&self.0[at % Self::CAPACITY..])
    }

    #[inline(always)]
    pub fn store<V: Vector>(&mut self, at: usize, vector: V) {
        vector.store(&mut self.0[at % Self::CAPACITY..]);
    }

    pub fn slice(&self, range: Range<usize>) -> &[u32] {
        &self.0[range]
    }
}

const fn spaced(first: usize, step: usize) -> [u32; GROUP] {
    let (mut places, mut board) = ([0; GROUP], 0);
    while board < GROUP {
        places[board] = (first + board * step) as u32;
        board += 1;
    }
    places
}

/// For each board, a stack of *branches*: paths that can grow.
#[derive(FromZeros)]
pub(super) struct Stacks {
    /// The base of a branch's trie node.
    pub base: BranchColumn,
    /// The cells that a branch has still to grow onto.
    pub next: [BranchColumn; MOST_LIMBS],
    /// The cells of a branch's path. Boards up to 4x4 keep these in `next` too, which saves a column.
    pub used: [BranchColumn; MOST_LIMBS],
    /// For each blank that a branch can grow onto, the letters that it has still to be.
    pub blank_letters: [BranchColumn; MOST_BLANKS],
}

/// A vector of branches to grow: the lanes that hold one, over their position in the stacks.
#[derive(Clone, Copy)]
pub(super) struct Task(pub u32);

impl Task {
    #[inline(always)]
    pub fn new(source: u32, lanes: LaneSet) -> Self {
        Self(lanes << 16 | source)
    }

    /// No task is empty. Saying so keeps the compiler from putting a branch into code of one lane.
    #[inline(always)]
    pub fn lanes<V: Vector>(self) -> LaneSet {
        if V::LANES == 1 { 1 } else { self.0 >> 16 }
    }

    #[inline(always)]
    pub fn source(self) -> usize {
        self.0 as usize % BranchColumn::CAPACITY
    }

    #[inline(always)]
    pub fn board(self) -> usize {
        self.source() / BRANCHES
    }
}

/// The paths that one task has grown: a vector for each field, one after another.
pub(super) struct Paths<'p>(pub &'p mut [u32]);

impl Paths<'_> {
    pub const NODE: usize = 0;
    pub const MASK: usize = 1;
    pub const LINK: usize = 2;

    /// The unused neighbours of the path's last cell.
    pub const fn free(limb: usize) -> usize {
        3 + 2 * limb
    }

    pub const fn used(limb: usize) -> usize {
        4 + 2 * limb
    }

    pub const fn fields(limbs: usize) -> usize {
        3 + 2 * limbs
    }

    #[inline(always)]
    pub fn get<V: Vector>(&self, field: usize) -> V {
        V::load(&self.0[field * V::LANES..])
    }

    #[inline(always)]
    pub fn set<V: Vector>(&mut self, field: usize, vector: V) {
        vector.store(&mut self.0[field * V::LANES..]);
    }
}

#[derive(FromZeros)]
#[repr(C)]
pub(super) struct Lists {
    pub stacks: Stacks,
    /// The [`Paths`] of this round's tasks.
    pub paths: [u32; MOST_PATHS * Paths::fields(MOST_LIMBS)],
    pub tasks: [u32; MOST_PATHS + MOST_LANES],
    /// The words that paths have spelled, with repeats: each a [`Hit`].
    pub hits: HitColumn,
}

/// A word that a path has spelled: the number of its node, over that node's ending.
#[derive(Clone, Copy, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Hit(u32);

impl Hit {
    /// Hits come in bunches, padded with ones that have no ending, so that a loop over them can be unrolled.
    pub const BUNCH: usize = 4;
    pub(super) const NODE_SHIFT: u32 = Ending::COUNT.ilog2();

    #[inline]
    pub fn node(self) -> NodeId {
        self.0 >> Self::NODE_SHIFT
    }

    #[inline]
    pub fn ending(self) -> Ending {
        Ending(self.0 % Ending::COUNT as u32)
    }
}
