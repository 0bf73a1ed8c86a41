//! One prefix or suffix, and the words that it fits.

use super::flags::{Flag, Flags};

/// What one character of a word must be.
struct Condition {
    is_negated: bool,
    chars: Vec<char>,
}

pub(super) struct Affix {
    /// Whether it may share a word with an affix at the other end.
    pub crosses: bool,
    /// What it takes off the word, and what it puts there.
    pub strip: String,
    pub add: String,
    /// The flags that the new word has.
    pub continuation: Flags,
    conditions: Vec<Condition>,
    /// The work of trying it on a word.
    pub steps: usize,
}

impl Affix {
    /// Nothing if `condition` has a `[` with no `]`.
    pub fn new(crosses: bool, strip: String, add: String, continuation: Flags, condition: &str) -> Option<Self> {
        let mut conditions = Vec::new();
        let mut rest = if condition == "." { "" } else { condition };
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            conditions.push(match first {
                '.' => Condition { is_negated: true, chars: Vec::new() },
                '[' => {
                    let set;
                    (set, rest) = rest.split_once(']')?;
                    Condition { is_negated: set.starts_with('^'), chars: set.trim_start_matches('^').chars().collect() }
                }
                _ => Condition { is_negated: false, chars: vec![first] },
            });
        }
        let steps = 1 + (conditions.len() + strip.len()) / 8 + condition.len() / 64;
        Some(Self { crosses, strip, add, continuation, conditions, steps })
    }

    pub fn has(&self, flag: Option<Flag>) -> bool {
        self.continuation.has(flag)
    }

    /// `word` with this at its start or its end, if it fits. It may take off the whole word only with `full_strip`.
    pub fn apply(&self, word: &str, at_start: bool, full_strip: bool) -> Option<String> {
        let rest = if at_start { word.strip_prefix(&self.strip) } else { word.strip_suffix(&self.strip) }?;
        let fits = if at_start {
            holds(self.conditions.iter(), word.chars())
        } else {
            holds(self.conditions.iter().rev(), word.chars().rev())
        };
        (fits && (full_strip || !rest.is_empty()))
            .then(|| if at_start { [&self.add, rest] } else { [rest, &self.add] }.concat())
    }
}

fn holds<'c>(mut conditions: impl Iterator<Item = &'c Condition>, mut chars: impl Iterator<Item = char>) -> bool {
    conditions.all(|condition| chars.next().is_some_and(|c| condition.chars.contains(&c) != condition.is_negated))
}
