//! A vector of branches, and what one step does to it.
//!
//! The loops over limbs are plain and index their arrays: a closure would not be compiled for the instruction set.
#![allow(clippy::needless_range_loop)]

use super::layout::set_of;
use super::letters::Letters;
use super::lists::Stacks;
use crate::index::trie::BASE_MASK;
use crate::vector::{LaneSet, Vector};

/// A board of four columns uses only these bits, so a stack keeps `used` in the other half of each byte of `next`.
const NARROW_CELLS: u32 = 0x0F0F_0F0F;

/// One board, in the form that its instruction set looks it up in.
#[derive(Clone, Copy)]
pub(super) struct BoardTables<V: Vector, const LIMBS: usize, const BLANKS: usize> {
    tables: [V::Tables; LIMBS],
    pub long_cells: [V; LIMBS],
    /// Each blank as a set of one cell, or of none if the board has fewer, and the number of that cell.
    blanks: [([V; LIMBS], V); BLANKS],
}

impl<V: Vector, const LIMBS: usize, const BLANKS: usize> BoardTables<V, LIMBS, BLANKS> {
    #[inline(always)]
    pub fn new<const COLUMNS: usize>(letters: &Letters) -> Self {
        let none = [V::splat(0); LIMBS];
        let tables = [V::tables::<COLUMNS>(&letters.first[0]); LIMBS];
        let mut board = Self { tables, long_cells: none, blanks: [(none, V::splat(0)); BLANKS] };
        for limb in 0..LIMBS {
            if limb > 0 {
                board.tables[limb] = V::tables::<COLUMNS>(&letters.first[limb]);
            }
            board.long_cells[limb] = V::splat(letters.long_cells[limb]);
        }
        for ((set, cell), &bit) in board.blanks.iter_mut().zip(&letters.blanks) {
            for limb in 0..LIMBS {
                set[limb] = V::splat(set_of([bit])[limb]);
            }
            *cell = V::splat(bit.into());
        }
        board
    }

    /// The letter on each cell, or 32 where there is none.
    #[inline(always)]
    pub fn letter(&self, cell: V) -> V {
        let mut letter = V::splat(0);
        for limb in 0..LIMBS {
            letter = letter.or(cell.minus(V::splat(32 * limb as u32)).letter(&self.tables[limb]));
        }
        letter
    }

    /// The branches of paths that have reached a node with this `mask` and `link`, and have `free` cells beside them.
    #[inline(always)]
    pub fn branches<const COLUMNS: usize>(
        &self,
        (mask, link): (V, V),
        free: [V; LIMBS],
        used: [V; LIMBS],
    ) -> Branches<V, LIMBS, BLANKS> {
        let mut next = free;
        for limb in 0..LIMBS {
            next[limb] = mask.cells_holding::<COLUMNS>(&self.tables[limb]).and(free[limb]);
        }
        let mut blank_letters = [V::splat(0); BLANKS];
        for blank in 0..BLANKS {
            let mut beside = V::splat(0);
            for limb in 0..LIMBS {
                beside = beside.or(free[limb].and(self.blanks[blank].0[limb]));
            }
            blank_letters[blank] = mask.without(beside.ones_if_zero());
        }
        Branches { base: link.and(V::splat(BASE_MASK)), next, used, blank_letters }
    }
}

/// Paths and where they can grow. [`Stacks`] explains the fields.
pub(super) struct Branches<V, const LIMBS: usize, const BLANKS: usize> {
    pub base: V,
    next: [V; LIMBS],
    pub used: [V; LIMBS],
    blank_letters: [V; BLANKS],
}

/// The cell that each branch grows onto, as a number and as a set, and the letter that it adds.
pub(super) struct Branching<V, const LIMBS: usize> {
    pub cell: V,
    pub set: [V; LIMBS],
    pub letter: V,
}

impl<V: Vector, const LIMBS: usize, const BLANKS: usize> Branches<V, LIMBS, BLANKS> {
    #[inline(always)]
    pub fn load<const COLUMNS: usize>(stacks: &Stacks, at: usize) -> Self {
        let none = [V::splat(0); LIMBS];
        let mut branches =
            Self { base: stacks.base.load(at), next: none, used: none, blank_letters: [none[0]; BLANKS] };
        for limb in 0..LIMBS {
            let next: V = stacks.next[limb].load(at);
            if COLUMNS == 4 {
                branches.next[limb] = next.and(V::splat(NARROW_CELLS));
                branches.used[limb] = next.shift_all_right(4).and(V::splat(NARROW_CELLS));
            } else {
                branches.next[limb] = next;
                branches.used[limb] = stacks.used[limb].load(at);
            }
        }
        for blank in 0..BLANKS {
            branches.blank_letters[blank] = stacks.blank_letters[blank].load(at);
        }
        branches
    }

    /// Takes away the lowest of each branch's next cells or, when those have run out, the lowest letter of a blank.
    #[inline(always)]
    pub fn take_step(&mut self, board: &BoardTables<V, LIMBS, BLANKS>) -> Branching<V, LIMBS> {
        let mut set = [V::splat(0); LIMBS];
        let mut bit = V::splat(0);
        let mut bits_before = V::splat(0);
        let mut none_yet = V::splat(!0);
        for limb in 0..LIMBS {
            set[limb] = self.next[limb].lowest_bit().and(none_yet);
            bit = bit.or(set[limb]);
            none_yet = none_yet.and(self.next[limb].ones_if_zero());
            self.next[limb] = self.next[limb].without(set[limb]);
            if limb + 1 < LIMBS {
                bits_before = bits_before.plus(none_yet.and(V::splat(32)));
            }
        }
        let cell = bits_before.plus(bit.bit_number());
        let mut step = Branching { cell, set, letter: board.letter(cell) };

        for blank in 0..BLANKS {
            let letter = self.blank_letters[blank].lowest_bit().and(none_yet);
            self.blank_letters[blank] = self.blank_letters[blank].without(letter);
            let is_elsewhere = letter.ones_if_zero();
            none_yet = none_yet.and(is_elsewhere);
            let (set, cell) = &board.blanks[blank];
            step.cell = is_elsewhere.choose(step.cell, *cell);
            step.letter = is_elsewhere.choose(step.letter, letter.bit_number());
            for limb in 0..LIMBS {
                step.set[limb] = is_elsewhere.choose(step.set[limb], set[limb]);
            }
        }
        step
    }

    /// Pushes those in `lanes` that can still grow.
    #[inline(always)]
    pub fn push<const COLUMNS: usize>(self, lanes: LaneSet, stacks: &mut Stacks, top: &mut u32) {
        let mut any = V::splat(0);
        for limb in 0..LIMBS {
            any = any.or(self.next[limb]);
        }
        for blank in 0..BLANKS {
            any = any.or(self.blank_letters[blank]);
        }
        let kept = any.nonzero(lanes);
        let at = *top as usize;
        stacks.base.store(at, self.base.compress(kept));
        for limb in 0..LIMBS {
            if COLUMNS == 4 {
                stacks.next[limb].store(at, self.next[limb].or(self.used[limb].shift_all_left(4)).compress(kept));
            } else {
                stacks.next[limb].store(at, self.next[limb].compress(kept));
                stacks.used[limb].store(at, self.used[limb].compress(kept));
            }
        }
        for blank in 0..BLANKS {
            stacks.blank_letters[blank].store(at, self.blank_letters[blank].compress(kept));
        }
        *top = at as u32 + V::count(kept);
    }
}
