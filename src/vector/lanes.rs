//! What the kernel asks of a vector.

use crate::index::trie::Node;

/// No vector has more lanes than this.
pub(crate) const MOST_LANES: usize = 16;
pub(crate) const LANE_NUMBERS: [u32; MOST_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// One bit for each lane of a vector, the first lane lowest.
pub(crate) type LaneSet = u32;

/// The letter on each of 32 cells: a code below 32, or [`NO_LETTER`].
pub(crate) type CellLetters = [u8; 32];
pub(crate) const NO_LETTER: u8 = 0x80;

/// Operations work on each lane by itself, unless they say otherwise. Arithmetic wraps.
pub(crate) trait Vector: Copy {
    const LANES: usize;
    const ALL: LaneSet = (1 << Self::LANES) - 1;
    /// [`CellLetters`] in the form that this instruction set looks them up in.
    type Tables: Copy;

    fn splat(value: u32) -> Self;
    fn load(lanes: &[u32]) -> Self;
    fn store(self, lanes: &mut [u32]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// A shift by 32 or more gives 0.
    fn shift_left(self, by: Self) -> Self;
    /// A shift by 32 or more gives 0.
    fn shift_right(self, by: Self) -> Self;

    #[inline(always)]
    fn shift_all_left(self, by: u32) -> Self {
        self.shift_left(Self::splat(by))
    }
    #[inline(always)]
    fn shift_all_right(self, by: u32) -> Self {
        self.shift_right(Self::splat(by))
    }

    /// Takes from `if_set` where this has ones, and elsewhere from `if_clear`.
    #[inline(always)]
    fn choose(self, if_set: Self, if_clear: Self) -> Self {
        if_set.and(self).or(if_clear.without(self))
    }
    /// Clears every bit but the lowest that is set.
    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self.and(Self::splat(0).minus(self))
    }
    /// The number of the only bit that is set. Any other lane gives some number.
    fn bit_number(self) -> Self;
    /// All ones where the lane is 0, and otherwise 0.
    fn ones_if_zero(self) -> Self;

    /// Clears every lane but `lanes`.
    #[inline(always)]
    fn only(self, lanes: LaneSet) -> Self {
        let own_bit = Self::splat(1).shift_left(Self::load(&LANE_NUMBERS));
        self.without(Self::splat(lanes).and(own_bit).ones_if_zero())
    }
    /// Those of `lanes` that are not 0.
    fn nonzero(self, lanes: LaneSet) -> LaneSet;
    #[inline(always)]
    fn count(lanes: LaneSet) -> u32 {
        if Self::LANES == 1 { lanes } else { lanes.count_ones() }
    }

    /// Moves the lanes in `kept` to the front. What follows them is unspecified.
    fn compress(self, kept: LaneSet) -> Self;

    /// The masks and the links of the nodes with these numbers. A number past the end reads the last node.
    fn nodes(self, nodes: &[Node]) -> (Self, Self);

    /// Only the first `COLUMNS` of every eight cells may have a letter.
    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Self::Tables;
    /// From a set of letters to the set of cells that hold them.
    fn cells_holding<const COLUMNS: usize>(self, tables: &Self::Tables) -> Self;
    /// From a cell's number, from -160 to 191, to its letter, or 32 if it has none. One outside the 32 gives 0.
    fn letter(self, tables: &Self::Tables) -> Self;
}

/// Work that is generic over the instruction set. `run`, and what it calls with `V`, must be `#[inline(always)]`: only
/// code that is inlined is compiled for the instructions.
pub(crate) trait Job {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}
