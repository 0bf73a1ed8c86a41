//! The forms of one stem.
//!
//! A word has up to two affixes at one end, and up to one at the other. The *double* end is that of the suffixes unless
//! the rules say otherwise. An affix may be called for by the stem, or by the continuation flags of another affix.

use std::cell::Cell;

use super::affix::Affix;
use super::flags::{Flag, Flags};
use super::rules::{Affixes, Rules};
use crate::limits;

/// What is left of the limit on work. Every loop over affixes draws on it, whether or not it makes a form.
pub(super) struct Work(Cell<usize>);

impl Work {
    pub fn new() -> Self {
        Self(Cell::new(limits::HUNSPELL_STEPS))
    }

    /// Returns whether any is left.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// The memory that a form takes in a string of its own.
pub(super) fn bytes_held(form: &str) -> usize {
    2 * size_of::<String>() + form.len()
}

pub(super) struct Inflector<'r> {
    rules: &'r Rules,
    doubles: &'r Affixes,
    singles: &'r Affixes,
    /// Once it is spent, `forms` is incomplete.
    pub work: &'r Work,
    pub forms: Vec<String>,
    bytes: usize,
    most_bytes: usize,
}

impl<'r> Inflector<'r> {
    pub fn new(rules: &'r Rules, work: &'r Work, most_bytes: usize) -> Self {
        let Rules { prefixes, suffixes, .. } = rules;
        let (doubles, singles) = if rules.has_complex_prefixes { (prefixes, suffixes) } else { (suffixes, prefixes) };
        Self { rules, doubles, singles, work, forms: Vec::new(), bytes: 0, most_bytes }
    }

    /// Leaves the distinct forms of `stem` in `forms`.
    pub fn inflect(&mut self, stem: &str, flags: &'r Flags) {
        let rules = self.rules;
        self.forms.clear();
        self.bytes = 0;
        if !flags.has(rules.needs_affix) {
            self.keep(stem.into());
        }
        for single in self.called_for(self.singles, flags.all()) {
            if !single.has(rules.needs_affix) && !single.has(rules.circumfix) {
                self.add_single(stem, single);
            }
            // It may bring affixes of the other end with it.
            for inner in self.called_for(self.doubles, single.continuation.all()) {
                self.add_inner(stem, inner, &[], Some(single));
            }
        }
        for inner in self.called_for(self.doubles, flags.all()) {
            self.add_inner(stem, inner, flags.all(), None);
        }
        if !self.work.is_spent() {
            self.forms.sort_unstable();
            self.forms.dedup();
        }
    }

    /// The forms that have `inner` next to the stem. They all have the `required` affix at the other end, if there is
    /// one, and otherwise any that the stem's `flags` or their own affixes call for.
    fn add_inner(&mut self, stem: &str, inner: &'r Affix, flags: &'r [Flag], required: Option<&'r Affix>) {
        let rules = self.rules;
        let Some(word) = self.apply(inner, stem, rules.has_complex_prefixes) else { return };
        // Half a circumfix goes only with another half at the other end.
        let is_half = |affix: &Affix| affix.has(rules.circumfix);
        let optional =
            self.called_for(self.singles, flags).chain(self.called_for(self.singles, inner.continuation.all()));
        let singles: Vec<&Affix> = match required {
            _ if !inner.crosses => Vec::new(),
            Some(single) => Vec::from_iter(single.crosses.then_some(single)),
            None => optional.filter(|single| single.crosses).collect(),
        };
        let may_stand_alone = required.is_none() && !is_half(inner);

        for single in &singles {
            if is_half(single) == is_half(inner) && !(single.has(rules.needs_affix) && inner.has(rules.needs_affix)) {
                self.add_single(&word, single);
            }
        }
        for outer in self.called_for(self.doubles, inner.continuation.all()) {
            let Some(word) = self.apply(outer, &word, rules.has_complex_prefixes) else { continue };
            if outer.crosses && self.work.spend(singles.len()) {
                let own = self.called_for(self.singles, if may_stand_alone { outer.continuation.all() } else { &[] });
                for single in singles.iter().copied().chain(own.filter(|single| single.crosses)) {
                    if is_half(single) == (is_half(inner) || is_half(outer)) {
                        self.add_single(&word, single);
                    }
                }
            }
            if may_stand_alone && !is_half(outer) {
                self.keep(word);
            }
        }
        if may_stand_alone && !inner.has(rules.needs_affix) {
            self.keep(word);
        }
    }

    fn add_single(&mut self, word: &str, single: &Affix) {
        if let Some(form) = self.apply(single, word, !self.rules.has_complex_prefixes) {
            self.keep(form);
        }
    }

    fn keep(&mut self, form: String) {
        self.bytes += bytes_held(&form);
        self.forms.push(form);
        if self.bytes > self.most_bytes {
            self.work.spend(usize::MAX);
        }
    }

    fn apply(&self, affix: &Affix, word: &str, at_start: bool) -> Option<String> {
        /// Making a string, and sorting it later, costs as much as looking at this many affixes.
        const STEPS_A_FORM: usize = 10;
        let form = self.work.spend(affix.steps).then(|| affix.apply(word, at_start, self.rules.full_strip))??;
        self.work.spend(STEPS_A_FORM + form.len() / 8).then_some(form)
    }

    fn called_for(&self, affixes: &'r Affixes, flags: &'r [Flag]) -> impl Iterator<Item = &'r Affix> + use<'r> {
        let Self { rules, work, .. } = *self;
        let all = flags.iter().take_while(|_| work.spend(1)).filter_map(|flag| affixes.get(flag)).flatten();
        all.take_while(|_| work.spend(1)).filter(|affix| !affix.has(rules.only_in_compound))
    }
}
