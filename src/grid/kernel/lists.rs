//! The kernel's work lists: an array for each field, so that a vector holds one field of several entries.

use zerocopy::FromZeros;

use super::layout::MOST_WORDS;
use crate::vector::{MOST_LANES, Vector};

/// Entries that one round takes from a board's stack. Taking the newest keeps the stack short and in the fastest cache.
pub(super) const ROUND: usize = 256;
/// Tests lower the limits, so that ordinary boards reach them.
pub(super) const MOST_BRANCHES: usize = if cfg!(test) { 512 } else { 4096 };
pub(super) const MOST_HITS: usize = if cfg!(test) { 1024 } else { 1 << 16 };

/// Room for a power of two of values, and for a vector to overhang them.
#[derive(FromZeros)]
#[repr(align(64))]
pub(super) struct Column<const LENGTH: usize>(pub [u32; LENGTH]);

impl<const LENGTH: usize> Column<LENGTH> {
    const CAPACITY: usize = LENGTH - MOST_LANES;

    /// Positions wrap, which proves them in bounds at the cost of one instruction. The kernel stops before they would.
    #[inline(always)]
    pub fn load<V: Vector>(&self, at: usize) -> V {
        V::load(&self.0[at % Self::CAPACITY..])
    }

    #[inline(always)]
    pub fn store<V: Vector>(&mut self, at: usize, vector: V) {
        vector.store(&mut self.0[at % Self::CAPACITY..]);
    }
}

type PathColumn = Column<{ ROUND + MOST_LANES }>;
type BranchColumn = Column<{ MOST_BRANCHES + MOST_LANES }>;

/// Paths that have just grown, and whose trie nodes are yet to be read.
#[derive(FromZeros)]
pub(super) struct Paths {
    pub count: usize,
    pub node: PathColumn,
    /// The neighbours of the path's last cell.
    pub around: [PathColumn; MOST_WORDS],
    pub used: [PathColumn; MOST_WORDS],
}

/// Paths that can grow.
#[derive(FromZeros)]
pub(super) struct Branches {
    pub count: usize,
    pub mask: BranchColumn,
    pub link: BranchColumn,
    /// The cells that the path has still to be grown onto. Never empty.
    pub next: [BranchColumn; MOST_WORDS],
    pub used: [BranchColumn; MOST_WORDS],
}

/// The words that paths have spelled, with repeats: each a node's number under the node's ending, as in a link.
#[derive(FromZeros)]
pub(super) struct Hits {
    pub count: usize,
    pub words: Column<{ MOST_HITS + MOST_LANES }>,
}

/// The lists of one board.
#[derive(FromZeros)]
pub(super) struct Lists {
    pub paths: Paths,
    pub branches: Branches,
    pub hits: Hits,
}

impl Lists {
    /// Whether another round is sure to fit.
    #[inline(always)]
    pub fn have_room(&self) -> bool {
        self.branches.count + ROUND <= MOST_BRANCHES && self.hits.count + ROUND <= MOST_HITS
    }
}
