//! Removes the repeats from the kernel's hits and adds up the rest.

use super::kernel::Hit;
use crate::grid::rules::Rules;
use crate::index::trie::Ending;

/// Three sums in one number, so that a word costs one addition: points, words that count, and words that are too long.
#[derive(Clone, Copy)]
pub(crate) struct Sums(u64);

impl Sums {
    const WORDS_SHIFT: u32 = 38;
    const TOO_LONG_SHIFT: u32 = 55;

    pub fn score(self) -> u64 {
        self.0 % (1 << Self::WORDS_SHIFT)
    }

    pub fn words(self) -> usize {
        ((self.0 % (1 << Self::TOO_LONG_SHIFT)) >> Self::WORDS_SHIFT) as usize
    }

    pub fn has_too_long(self) -> bool {
        self.0 >> Self::TOO_LONG_SHIFT != 0
    }
}

pub(crate) struct Counter {
    /// What a word of each ending adds.
    values: [u64; Ending::COUNT],
    /// Whether the rules allow words so long that their ending does not tell their length.
    allows_longest: bool,
    /// For each node, the number of the last board that had its word.
    seen: Vec<u16>,
    board: u16,
}

impl Counter {
    pub fn new(rules: &Rules, nodes: usize) -> Self {
        let value = |ending: Ending| match ending.tier() {
            _ if rules.wants(ending, ending.letters()) => 1 << Sums::WORDS_SHIFT | rules.points(ending.letters()),
            Some(tier) if ending.letters() > rules.max_letters && rules.vocabulary.includes(tier) => {
                1 << Sums::TOO_LONG_SHIFT
            }
            _ => 0,
        };
        let values = std::array::from_fn(|ending| value(Ending(ending as u32)));
        Self { values, allows_longest: rules.max_letters >= Ending::LONGEST, seen: vec![0; nodes], board: 0 }
    }

    /// Also lists the words that count, if asked to. Gives nothing if a word is too long to tell how long.
    #[inline]
    pub fn count(&mut self, hits: &[[Hit; Hit::BUNCH]], words: Option<&mut Vec<Hit>>) -> Option<Sums> {
        if self.allows_longest && hits.iter().flatten().any(|hit| hit.ending().letters() == Ending::LONGEST) {
            return None;
        }
        if self.board == u16::MAX {
            self.seen.fill(0);
            self.board = 0;
        }
        self.board += 1;
        let Some(words) = words else { return Some(self.add_up(hits, |_, _| {})) };
        words.extend_from_slice(hits.as_flattened());
        let sums = self.add_up(hits, |counted, hit| words[counted] = hit);
        words.truncate(sums.words());
        Some(sums)
    }

    /// `note` gets each hit, with the number of words that have counted before it.
    #[inline(never)]
    fn add_up(&mut self, hits: &[[Hit; Hit::BUNCH]], mut note: impl FnMut(usize, Hit)) -> Sums {
        let seen = &mut self.seen[..];
        let board = self.board;
        let mut sums = Sums(0);
        for bunch in hits {
            for &hit in bunch {
                // Only a damaged trie has other nodes.
                let Some(seen) = seen.get_mut(hit.node() as usize) else { return sums };
                note(sums.words(), hit);
                let is_new = std::mem::replace(seen, board) != board;
                let value = std::hint::select_unpredictable(is_new, self.values[hit.ending().0 as usize], 0);
                sums = Sums(sums.0.wrapping_add(value));
            }
        }
        sums
    }
}
