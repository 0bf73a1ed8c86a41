//! Removes the repeats from the kernel's hits and adds up the rest.

use super::kernel::Hit;
use crate::grid::search::findings::Findings;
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
    /// For each node, the number of the last board that had its word. Boards count from 2: 0 is a word that has not
    /// been judged, and 1 is one that has passed.
    seen: Vec<u16>,
    board: u16,
    /// Whether some words are unwanted for their spelling.
    is_picky: bool,
}

/// A word that is unwanted is marked as seen on a board that never comes, and so is never new.
const NEVER: u16 = u16::MAX;

impl Counter {
    pub fn new(findings: &Findings<'_>) -> Self {
        let (rules, nodes) = (&findings.rules, findings.trie.nodes.len());
        let value = |ending: Ending| match ending.tier() {
            _ if rules.wants(ending, ending.letters()) => 1 << Sums::WORDS_SHIFT | rules.points(ending.letters()),
            Some(tier) if ending.letters() > rules.max_letters && rules.vocabulary.includes(tier) => {
                1 << Sums::TOO_LONG_SHIFT
            }
            _ => 0,
        };
        let values = std::array::from_fn(|ending| value(Ending(ending as u32)));
        Self {
            values,
            allows_longest: rules.max_letters >= Ending::LONGEST,
            seen: vec![0; nodes],
            board: 1,
            is_picky: findings.needs_spelling(),
        }
    }

    /// Also lists the words that count, if asked to. Gives nothing if a word is too long to tell how long, or
    /// cannot be read.
    #[inline]
    pub fn count(
        &mut self,
        hits: &[[Hit; Hit::BUNCH]],
        words: Option<&mut Vec<Hit>>,
        findings: &Findings<'_>,
    ) -> Option<Sums> {
        if self.allows_longest && hits.iter().flatten().any(|hit| hit.ending().letters() == Ending::LONGEST) {
            return None;
        }
        if self.board == NEVER - 1 {
            self.seen.fill(0);
            self.board = 1;
        }
        self.board += 1;
        if self.is_picky { self.list::<true>(hits, words, findings) } else { self.list::<false>(hits, words, findings) }
    }

    #[inline]
    fn list<const IS_PICKY: bool>(
        &mut self,
        hits: &[[Hit; Hit::BUNCH]],
        words: Option<&mut Vec<Hit>>,
        findings: &Findings<'_>,
    ) -> Option<Sums> {
        let Some(words) = words else { return self.add_up::<IS_PICKY>(hits, findings, |_, _| {}) };
        words.extend_from_slice(hits.as_flattened());
        let sums = self.add_up::<IS_PICKY>(hits, findings, |counted, hit| words[counted] = hit)?;
        words.truncate(sums.words());
        Some(sums)
    }

    /// `note` gets each hit, with the number of words that have counted before it.
    #[inline(never)]
    fn add_up<const IS_PICKY: bool>(
        &mut self,
        hits: &[[Hit; Hit::BUNCH]],
        findings: &Findings<'_>,
        mut note: impl FnMut(usize, Hit),
    ) -> Option<Sums> {
        let seen = &mut self.seen[..];
        let board = self.board;
        let mut sums = Sums(0);
        for bunch in hits {
            for &hit in bunch {
                // Only a damaged trie has other nodes.
                let Some(seen) = seen.get_mut(hit.node() as usize) else { return Some(sums) };
                if IS_PICKY && *seen == 0 {
                    *seen = first_mark(hit, findings)?;
                }
                note(sums.words(), hit);
                let is_new = *seen < board;
                *seen = if IS_PICKY { board.max(*seen) } else { board };
                let value = std::hint::select_unpredictable(is_new, self.values[hit.ending().0 as usize], 0);
                sums = Sums(sums.0.wrapping_add(value));
            }
        }
        Some(sums)
    }
}

/// A word's fate is the same on every board, so it is judged only when it is first seen. A fault in the index is left
/// for the depth-first search to report.
#[cold]
fn first_mark(hit: Hit, findings: &Findings<'_>) -> Option<u16> {
    let is_unwanted = hit.ending() != Ending::NONE && findings.is_unwanted(findings.text(hit.node()).ok()?);
    Some(if is_unwanted { NEVER } else { 1 })
}
