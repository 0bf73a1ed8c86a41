//! The same pruned search as `search`, over work lists, for boards by the thousand.
//!
//! Depth-first search spends its time on mispredicted branches. Here nothing branches on the data: a vector of paths
//! is worked on at once, every result is written, and a list grows by only those that are worth keeping. One board
//! has too few paths at a time to keep the processor busy, so a group of boards shares each of the `passes`.

mod layout;
mod lists;
mod passes;

use zerocopy::{FromBytes, FromZeros, Immutable, transmute_ref};

pub(super) use self::layout::Layout;
use self::layout::{LetterTable, Letters};
use self::lists::{HitColumn, Lists};
use self::passes::Passes;
use super::Board;
use crate::Result;
use crate::index::alphabet::Alphabet;
use crate::index::trie::{Ending, MASK_LETTERS, Node, NodeId, ROOT, Trie};
use crate::vector::{InstructionSet, Job, Vector};

/// Boards that are searched together.
pub(super) const GROUP: usize = 8;

/// Past this, a board is one that only the depth-first search, which skips exhausted words, can finish.
const MOST_ROUNDS: usize = 1 << 13;

/// Bits for the second letter in a place of [`Kernel::pair_nodes`].
const PAIR_BITS: u32 = 6;

pub(super) struct Kernel<'a> {
    instructions: InstructionSet,
    nodes: &'a [Node],
    /// The node of each prefix of two letters, by those letters. Any other place holds a dead end.
    pair_nodes: Vec<Node>,
    shortest: Ending,
    alphabet: &'a Alphabet,
    letter_table: LetterTable,
    letters: [Letters; GROUP],
    /// Which boards of the group are within the kernel's limits.
    is_fit: [bool; GROUP],
    hit_tops: [usize; GROUP],
    lists: Box<Lists>,
}

impl<'a> Kernel<'a> {
    /// Words with an ending below `shortest` are not reported.
    pub fn new(trie: Trie<'a>, alphabet: &'a Alphabet, shortest: Ending, instructions: InstructionSet) -> Result<Self> {
        let (nodes, lists) = (trie.nodes.all()?, Lists::new_box_zeroed().expect("out of memory"));
        let mut pair_nodes = vec![Node::default(); usize::from(MASK_LETTERS + 1) << PAIR_BITS];
        for (first, second) in (0..MASK_LETTERS).flat_map(|first| (0..MASK_LETTERS).map(move |second| (first, second)))
        {
            if let Some(node) = trie.descend(ROOT, &[first, second])? {
                pair_nodes[usize::from((first << PAIR_BITS) + second)] = trie.node(node)?;
            }
        }
        Ok(Self {
            instructions,
            nodes,
            pair_nodes,
            shortest,
            alphabet,
            letter_table: LetterTable::new(alphabet),
            letters: Default::default(),
            is_fit: [false; GROUP],
            hit_tops: [0; GROUP],
            lists,
        })
    }

    /// Searches up to [`GROUP`] boards of the layout's size.
    pub fn search(&mut self, boards: &[Board], layout: &Layout) {
        self.is_fit = std::array::from_fn(|at| {
            boards.get(at).is_some_and(|board| self.letters[at].load(board, layout, &self.letter_table, self.alphabet))
        });
        let set = self.instructions;
        match layout.words {
            1 if layout.is_narrow => set.run(Group::<1, 4>(self, layout)),
            1 => set.run(Group::<1, 8>(self, layout)),
            2 => set.run(Group::<2, 8>(self, layout)),
            3 => set.run(Group::<3, 8>(self, layout)),
            _ => set.run(Group::<4, 8>(self, layout)),
        }
    }

    /// The words of the group's board `number`, with repeats. Nothing if that board was beyond the kernel.
    #[inline]
    pub fn hits(&self, number: usize) -> Option<&[[Hit; Hit::BUNCH]]> {
        let hits: &[Hit] =
            transmute_ref!(self.lists.hits.slice(HitColumn::BOTTOMS[number] as usize..self.hit_tops[number]));
        self.is_fit[number].then_some(hits.as_chunks().0)
    }
}

/// A word that a path has spelled: the number of its node, over that node's ending.
#[derive(Clone, Copy, FromBytes, Immutable)]
#[repr(transparent)]
pub(super) struct Hit(u32);

impl Hit {
    /// Hits come in bunches, padded with ones that have no ending, so that a loop over them can be unrolled.
    pub const BUNCH: usize = 4;
    const NODE_SHIFT: u32 = Ending::COUNT.ilog2();

    #[inline]
    pub fn node(self) -> NodeId {
        self.0 >> Self::NODE_SHIFT
    }

    #[inline]
    pub fn ending(self) -> Ending {
        Ending(self.0 % Ending::COUNT as u32)
    }
}

/// The search of one group, whose sets of cells are `WORDS` words with `COLUMNS` cells to a byte.
struct Group<'g, 'a, const WORDS: usize, const COLUMNS: usize>(&'g mut Kernel<'a>, &'g Layout);

impl<const WORDS: usize, const COLUMNS: usize> Job for Group<'_, '_, WORDS, COLUMNS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut passes = Passes::<V, WORDS, COLUMNS>::new(self.0, self.1);
        passes.seed();
        for _ in 0..MOST_ROUNDS {
            if !passes.plan() {
                break;
            }
            passes.grow();
            passes.fetch();

            passes.examine();
        }
        passes.finish();
    }
}
