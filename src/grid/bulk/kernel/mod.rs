//! The pruned search of `dfs`, over work lists, for boards by the thousand.
//!
//! The plain loop, with a stack in place of recursion:
//!
//! ```text
//! while the stack has a branch:                    a branch is a path, and the cells that it can grow onto
//!     take one of its cells, and put it back if it has more                                           (grow)
//!     node = the trie's child for the letter on that cell                                            (fetch)
//!     if a word ends at node, note a hit                                                           (examine)
//!     next = the cell's unused neighbours whose letters node has children for
//!     if next is not empty, push the longer path as a branch
//! ```
//!
//! Its lists, and the pass that fills each:
//!
//! ```text
//!   seed ──> stacks ──plan──> tasks ──grow──> paths ──fetch──> paths with nodes ──examine──> hits
//!             ^  ^                     │                                             │
//!             │  └──cells left over────┘                                             │
//!             └─────────────────────────────paths that can grow──────────────────────┘
//! ```
//!
//! That loop spends its time on mispredicted branches and on waiting for nodes. These changes remove both:
//!
//! 1. A set of cells is a few 32-bit *limbs*, so that the neighbours of a cell are one pattern, shifted (`layout`).
//! 2. A node has a bit for each child's letter. Byte shuffles turn that set of letters into a set of cells, so that no
//!    neighbour is tried in vain (`vector`).
//! 3. A child is at its parent's base plus its letter, with no search: a double-array trie (Aoe, "An Efficient Digital
//!    Search Algorithm by Using a Double-Array Structure", 1989).
//! 4. Each step works on a vector of branches. Every result is written, and a list grows by only those that are worth
//!    keeping, so nothing branches on the data (Ross, "Selection Conditions in Main Memory", 2004; Polychroniou,
//!    Raghavan and Ross, "Rethinking SIMD Vectorization for In-Memory Databases", 2015).
//! 5. The steps are separate passes over many branches, so that the reads of nodes overlap (`passes`).
//! 6. One board has too few branches at a time to fill those passes, so a group of boards shares them (`lists`).
//! 7. Paths of two tiles are the same on every board of a size, so the search starts from them.
//! 8. Next to a blank, a branch also keeps the letters that the blank has yet to be, and takes one in each step.
//!
//! Hits have repeats and no paths. `counter` removes the repeats, and `lister` traces the paths that are wanted.
//!
//! Some rules ask which cells a path uses, though not in what order. Each has a pass of its own before `examine`, so
//! that a search without them pays nothing.

mod branches;
mod layout;
mod letters;
mod lists;
mod passes;
mod workspace;

use zerocopy::{FromZeros, transmute_ref};

use self::layout::MOST_LIMBS;
pub(crate) use self::layout::{CellBits, CellSet};
use self::letters::{LetterTable, MOST_BLANKS};
pub(crate) use self::lists::GROUP;
pub(crate) use self::lists::Hit;
use self::lists::HitColumn;
use self::passes::Passes;
use self::workspace::Workspace;
use crate::Result;
use crate::grid::board::{Board, Cell};
use crate::index::alphabet::Alphabet;
use crate::index::trie::{Ending, Trie};
use crate::vector::{InstructionSet, Job, Vector};

/// Past this, a board is one that only the depth-first search, which skips exhausted words, can finish.
const MOST_ROUNDS: usize = 1 << 13;

/// What a search must do about the cells of its paths.
#[derive(Clone, Copy)]
pub(crate) struct CellRules {
    /// Only a path with this cell is a hit.
    pub through: Option<Cell>,
    /// Whether each hit's [cells](Kernel::cells) are kept.
    pub are_noted: bool,
}

pub(crate) struct Kernel<'a> {
    instructions: InstructionSet,
    letter_table: LetterTable<'a>,
    workspace: Workspace<'a>,
}

impl<'a> Kernel<'a> {
    /// Words with an ending below `shortest` are not reported.
    pub fn new(trie: Trie<'a>, alphabet: &'a Alphabet, shortest: Ending, instructions: InstructionSet) -> Result<Self> {
        Ok(Self { instructions, letter_table: LetterTable::new(alphabet), workspace: Workspace::new(trie, shortest)? })
    }

    /// Searches up to [`GROUP`] boards of the layout's size.
    pub fn search(&mut self, boards: &[Board], layout: &CellBits, rules: CellRules) {
        let Workspace { letters, is_fit, through, notes_cells, hit_cells, .. } = &mut self.workspace;
        *through = rules.through.map(|(row, column)| layout.set_of([row * boards[0].columns + column]));
        *notes_cells = rules.are_noted;
        while rules.are_noted && hit_cells.len() < MOST_LIMBS {
            hit_cells.push(HitColumn::new_box_zeroed().expect("out of memory"));
        }
        *is_fit = [false; GROUP];
        let mut has_blanks = false;
        for ((board, letters), is_fit) in boards.iter().zip(letters).zip(is_fit) {
            *is_fit = letters.load(board, layout, &self.letter_table);
            has_blanks |= *is_fit && !letters.blanks.is_empty();
        }
        if has_blanks { self.search_with::<MOST_BLANKS>(layout) } else { self.search_with::<0>(layout) }
    }

    fn search_with<const BLANKS: usize>(&mut self, layout: &CellBits) {
        let workspace = &mut self.workspace;
        match layout.limbs {
            1 if layout.is_narrow => self.instructions.run(Group::<1, 4, BLANKS> { workspace, layout }),
            1 => self.instructions.run(Group::<1, 8, BLANKS> { workspace, layout }),
            2 => self.instructions.run(Group::<2, 8, BLANKS> { workspace, layout }),
            3 => self.instructions.run(Group::<3, 8, BLANKS> { workspace, layout }),
            4 => self.instructions.run(Group::<4, 8, BLANKS> { workspace, layout }),
            _ => self.instructions.run(Group::<6, 8, BLANKS> { workspace, layout }),
        }
    }

    /// The words of the group's board `number`, with repeats. Nothing if that board was beyond the kernel.
    #[inline]
    pub fn hits(&self, number: usize) -> Option<&[[Hit; Hit::BUNCH]]> {
        let Workspace { lists, hit_tops, is_fit, .. } = &self.workspace;
        let hits: &[Hit] = transmute_ref!(lists.hits.slice(HitColumn::BOTTOMS[number] as usize..hit_tops[number]));
        is_fit[number].then_some(hits.as_chunks().0)
    }

    /// One limb of the cells of each of those hits, if the search noted them.
    pub fn cells(&self, number: usize, limb: usize) -> &[u32] {
        self.workspace.hit_cells[limb].slice(HitColumn::BOTTOMS[number] as usize..self.workspace.hit_tops[number])
    }
}

/// The search of one group, whose sets of cells are `LIMBS` limbs with `COLUMNS` cells to a byte.
struct Group<'g, 'a, const LIMBS: usize, const COLUMNS: usize, const BLANKS: usize> {
    workspace: &'g mut Workspace<'a>,
    layout: &'g CellBits,
}

impl<const LIMBS: usize, const COLUMNS: usize, const BLANKS: usize> Job for Group<'_, '_, LIMBS, COLUMNS, BLANKS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut passes = Passes::<V, LIMBS, COLUMNS, BLANKS>::new(self.workspace, self.layout);
        passes.seed();
        for _ in 0..MOST_ROUNDS {
            if !passes.plan() {
                break;
            }
            passes.grow();
            passes.fetch();
            passes.keep_to_the_cell();
            passes.note_cells();
            passes.examine();
        }
        passes.finish();
    }
}
