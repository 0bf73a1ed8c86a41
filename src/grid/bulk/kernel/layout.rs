//! Where a board's cells are in a set of bits.
//!
//! Rows follow one another with at least one unused bit between them. A cell's neighbours are then one fixed pattern
//! shifted to the cell, and whatever falls off the board lands on bits that have no letter.

use std::array::from_fn;

use crate::grid::board::Cell;
use crate::grid::rules::Ways;
use crate::vector::MOST_LANES;

/// A set of cells is at most this many limbs of 32 bits, which is room for 13x13.
pub(super) const MOST_LIMBS: usize = 6;

pub(crate) type CellSet = [u32; MOST_LIMBS];

pub(super) fn set_of(bits: impl IntoIterator<Item = u8>) -> CellSet {
    let mut set = [0; MOST_LIMBS];
    for bit in bits {
        set[usize::from(bit) / 32] |= 1 << (bit % 32);
    }
    set
}

#[derive(Clone, Debug, Default)]
pub(crate) struct CellBits {
    /// The limbs of a set of cells.
    pub(super) limbs: usize,
    /// Whether only the first four of every eight bits are cells, which halves the work of finding letters.
    pub(super) is_narrow: bool,
    /// The bit of each tile, in the board's order.
    pub(super) bits: Vec<u8>,
    /// The neighbours of the cell at bit `center`.
    pub(super) neighbors: u32,
    pub(super) center: u32,
    /// An empty path for each tile, which can grow onto only that tile.
    pub(super) singles: Vec<Seeds>,
    /// Every path of two tiles.
    pub(super) pairs: Vec<Seeds>,
}

/// A path that every board of a layout starts from.
struct Seed {
    /// The bits of a pair's first and second cells.
    cells: [u8; 2],
    /// The cells that it can grow onto.
    free: CellSet,
    used: CellSet,
}

/// The fields of some [`Seed`]s, padded with zeros to the widest vector.
#[derive(Clone, Debug)]
pub(super) struct Seeds {
    pub count: usize,
    pub cells: [[u32; MOST_LANES]; 2],
    pub free: [[u32; MOST_LANES]; MOST_LIMBS],
    pub used: [[u32; MOST_LANES]; MOST_LIMBS],
}

impl Seeds {
    fn new(seeds: &[Seed]) -> Self {
        let column = |field: &dyn Fn(&Seed) -> u32| from_fn(|lane| seeds.get(lane).map_or(0, field));
        Self {
            count: seeds.len(),
            cells: from_fn(|at| column(&|seed| seed.cells[at].into())),
            free: from_fn(|limb| column(&|seed| seed.free[limb])),
            used: from_fn(|limb| column(&|seed| seed.used[limb])),
        }
    }
}

impl CellBits {
    /// The set of some tiles, which are counted in reading order.
    #[inline]
    pub fn set_of(&self, tiles: impl IntoIterator<Item = usize>) -> CellSet {
        set_of(tiles.into_iter().map(|tile| self.bits[tile]))
    }

    /// The layout of boards of this size, unless they are too large.
    pub fn new(size @ (rows, columns): (usize, usize), ways: Ways) -> Option<Self> {
        // The short side runs across, which wastes the fewest bits. Adjacency is the same either way round.
        let short = rows.min(columns);
        let long = rows.max(columns);
        let is_narrow = long <= 4;
        let stride = if is_narrow { 8 } else { short + 1 };
        let limbs = ((long - 1) * stride + short).div_ceil(32);
        if limbs > MOST_LIMBS {
            return None;
        }
        let center = stride as isize + 1;
        let neighbors =
            ways.steps().iter().fold(0, |set, (down, across)| set | 1 << (center + down * stride as isize + across));

        let (down, across) = if columns == short { (stride, 1) } else { (1, stride) };
        let bit = |(row, column): Cell| (row * down + column * across) as u8;

        let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let singles: Vec<_> =
            cells().map(|cell| Seed { cells: [0; 2], free: set_of([bit(cell)]), used: set_of([]) }).collect();
        let pair = |a: Cell, b: Cell| Seed {
            cells: [a, b].map(bit),
            free: set_of(ways.around(b, size).filter(|&cell| cell != a).map(bit)),
            used: set_of([a, b].map(bit)),
        };
        let pairs: Vec<_> = cells().flat_map(|a| ways.around(a, size).map(move |b| pair(a, b))).collect();
        let [singles, pairs] = [singles, pairs].map(|seeds| seeds.chunks(MOST_LANES).map(Seeds::new).collect());
        Some(Self {
            limbs,
            is_narrow,
            bits: cells().map(bit).collect(),
            neighbors,
            center: center as u32,
            singles,
            pairs,
        })
    }
}
