//! What a step of a ladder does to its word.

use std::fmt::{self, Display};
use std::ops::Range;

use crate::ladder::Moves;
use crate::text::letters;

/// The letters that one move takes away and brings. It displays as `l → r`, `+ t`, `− e` or `anagram`.
///
/// ```
/// use wordpath::picture::Change;
///
/// let moves: Vec<_> = Change::along(&["tea", "sea", "seat", "sat", "tas"]).map(|change| change.to_string()).collect();
/// assert_eq!(moves, ["", "t → s", "+ t", "− e", "anagram"]);
/// assert_eq!(Change::between("cold", "cord").parts(), ["co", "r", "d"]);
/// ```
#[derive(Clone, Debug)]
pub struct Change<'a> {
    /// Those of the new word.
    letters: Vec<&'a str>,
    fresh: Range<usize>,
    gone: Vec<&'a str>,
}

impl<'a> Change<'a> {
    /// The move from one word to the next.
    pub fn between(before: &'a str, after: &'a str) -> Self {
        let before: Vec<&str> = letters(before).collect();
        let after: Vec<&str> = letters(after).collect();
        let same = |(a, b): &(&&str, &&str)| a == b || [**a, **b].iter().all(|letter| ["σ", "ς"].contains(letter));
        let start = before.iter().zip(&after).take_while(same).count();
        let end = before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(same).count();
        Self { fresh: start..after.len() - end, gone: before[start..before.len() - end].to_vec(), letters: after }
    }

    /// One for each word of a ladder. The first changes nothing.
    pub fn along(ladder: &[&'a str]) -> impl Iterator<Item = Self> {
        (0..ladder.len()).map(|at| Self::between(ladder[at.saturating_sub(1)], ladder[at]))
    }

    /// Which kind of move it is.
    pub(super) fn kind(&self) -> Moves {
        match (self.gone.len(), self.fresh.len()) {
            (1, 1) => Moves::CHANGE,
            (0, _) => Moves::ADD,
            (_, 0) => Moves::REMOVE,
            _ => Moves::ANAGRAM,
        }
    }

    /// Whether the letter at this place of the new word is new.
    pub(super) fn is_fresh(&self, place: usize) -> bool {
        self.fresh.contains(&place)
    }

    /// The new word in three parts, of which the middle one is new.
    pub fn parts(&self) -> [String; 3] {
        let Range { start, end } = self.fresh;
        [&self.letters[..start], &self.letters[start..end], &self.letters[end..]].map(<[_]>::concat)
    }
}

impl Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.gone[..], &self.letters[self.fresh.clone()]) {
            ([], []) => Ok(()),
            ([], [added]) => write!(f, "+ {added}"),
            ([removed], []) => write!(f, "− {removed}"),
            ([old], [new]) => write!(f, "{old} → {new}"),
            _ => f.write_str("anagram"),
        }
    }
}
