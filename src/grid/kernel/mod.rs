//! The same pruned search as `search`, over work lists, for boards by the thousand.
//!
//! Depth-first search spends its time on mispredicted branches. Here nothing branches on the data: a vector of paths
//! is worked on at once, every result is written, and the list grows by only those that are worth keeping. A board's
//! search alternates two passes, which are in `passes`. Each pass waits on the one before, so a group of boards takes
//! turns, and one board's work fills another's waiting.

mod layout;
mod lists;
mod passes;

use zerocopy::FromZeros;

pub(super) use self::layout::Layout;
use self::layout::Letters;
use self::lists::Lists;
use self::passes::{Passes, Shared};
use super::Board;
use crate::Result;
use crate::index::alphabet::Alphabet;
use crate::index::trie::{Ending, Trie};
use crate::vector::{InstructionSet, Job, Vector};

/// Boards that are searched together.
pub(super) const GROUP: usize = 4;

/// Past this, a board is one that only the depth-first search, which skips exhausted words, can finish.
const MOST_ROUNDS: usize = 1 << 13;

pub(super) struct Kernel<'a> {
    instructions: InstructionSet,
    shared: Shared<'a>,
    slots: Vec<Slot>,
}

struct Slot {
    letters: Letters,
    lists: Box<Lists>,
    is_sound: bool,
}

impl<'a> Kernel<'a> {
    /// Words with an ending below `shortest` are not reported.
    pub fn new(trie: Trie<'a>, shortest: Ending, instructions: InstructionSet) -> Result<Self> {
        let slot = |_| Slot {
            letters: Letters::default(),
            lists: Lists::new_box_zeroed().expect("out of memory"),
            is_sound: false,
        };
        Ok(Self {
            instructions,
            shared: Shared { trie, nodes: trie.nodes.all()?, shortest },
            slots: (0..GROUP).map(slot).collect(),
        })
    }

    /// Searches up to [`GROUP`] boards of the layout's size.
    pub fn search(&mut self, boards: &[Board], layout: &Layout, alphabet: &Alphabet) {
        let slots = &mut self.slots[..boards.len()];
        for (slot, board) in slots.iter_mut().zip(boards) {
            slot.is_sound = slot.letters.load(board, layout, alphabet);
        }
        let (set, shared) = (self.instructions, &self.shared);
        match layout.words {
            1 if layout.is_narrow => set.run(Group::<1, 4> { slots, shared, layout }),
            1 => set.run(Group::<1, 8> { slots, shared, layout }),
            2 => set.run(Group::<2, 8> { slots, shared, layout }),
            3 => set.run(Group::<3, 8> { slots, shared, layout }),
            _ => set.run(Group::<4, 8> { slots, shared, layout }),
        }
    }

    /// The words of the group's board `number`, with repeats, each as a link with the word's node in place of a child.
    /// Nothing if that board was beyond the kernel.
    pub fn hits(&self, number: usize) -> Option<&[u32]> {
        let Slot { lists, is_sound, .. } = &self.slots[number];
        is_sound.then(|| &lists.hits.words.0[..lists.hits.count])
    }
}

/// The search of one group, whose sets of cells are `WORDS` words with `COLUMNS` cells to a byte.
struct Group<'g, 'a, const WORDS: usize, const COLUMNS: usize> {
    slots: &'g mut [Slot],
    shared: &'g Shared<'a>,
    layout: &'g Layout,
}

impl<const WORDS: usize, const COLUMNS: usize> Job for Group<'_, '_, WORDS, COLUMNS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut searches: [Option<Passes<'_, '_, V, WORDS, COLUMNS>>; GROUP] = [const { None }; GROUP];
        for (search, slot) in searches.iter_mut().zip(&mut *self.slots) {
            if slot.is_sound {
                *search = Some(Passes::start(self.shared, self.layout, &slot.letters, &mut slot.lists));
            }
        }
        for _ in 0..MOST_ROUNDS {
            for search in searches.iter_mut().flatten() {
                search.examine();
            }
            let mut is_growing = false;
            for search in searches.iter_mut().flatten() {
                is_growing |= search.grow();
            }
            if !is_growing {
                break;
            }
        }
        for slot in self.slots {
            slot.is_sound &= slot.lists.paths.count + slot.lists.branches.count == 0;
        }
    }
}
