//! The clues of a ladder's rungs.

use crate::engine::reply::Ladder;
use crate::engine::{Cluing, Engine};
use crate::lexicon::filter::is_basic;
use crate::meanings::{Explanation, Meanings};
use crate::text::{count_letters, quoted};
use crate::{ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

/// The clues that will do for a rung. Each kind takes in those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClueKind {
    Own,
    ForAChild,
    Any,
}

impl ClueKind {
    /// The kinds to try in turn. A child who knows only basic words cannot read a dictionary.
    pub fn suiting(vocabulary: Vocabulary) -> &'static [Self] {
        if vocabulary == Vocabulary::Basic { &[Self::ForAChild, Self::Any] } else { &[Self::Any] }
    }
}

pub(crate) struct Clues<'g> {
    meanings: Meanings<'g>,
    has_own: bool,
}

impl Engine {
    /// The clues of a request, if it wants any.
    pub(crate) fn clues<'g>(&self, cluing: &'g Cluing) -> Result<Option<Clues<'g>>> {
        let (are_wanted, own) = (cluing.clues, &cluing.meanings);
        let folding = self.index().folding();
        let has_own = !own.is_empty();
        if has_own && !are_wanted {
            let error = ErrorKind::BadOptions.error("the meanings are only used for clues");
            return Err(error.remedy(Remedy::Give(Setting::Clues)));
        }
        if are_wanted && !has_own && !folding.is_english() {
            let error =
                ErrorKind::BadOptions.error("the built-in clues are English, and this list is in another language");
            return Err(error.remedy(Remedy::Give(Setting::Meanings)).remedy(Remedy::Drop(Setting::Clues)));
        }
        Ok(are_wanted.then(|| Clues { meanings: Meanings::new(folding, own), has_own }))
    }
}

impl Clues<'_> {
    pub fn has(&self, word: &str, kind: ClueKind) -> bool {
        let is_own = self.meanings.is_users(word);
        match kind {
            ClueKind::Own if !is_own => false,
            ClueKind::ForAChild if !is_own => is_basic(word) && self.has_childs_clue(word),
            _ => self.meanings.clue(word).is_some(),
        }
    }

    /// A short basic word has a child's clue as its first meaning, which its forms may borrow.
    fn has_childs_clue(&self, word: &str) -> bool {
        let is_short_and_basic = |word: &str| is_basic(word) && (3..=5).contains(&count_letters(word));
        let Explanation { base, meanings, .. } = self.meanings.explain(word);
        let Some(clue) = self.meanings.clue(word).filter(|clue| meanings.first() == Some(clue)) else { return false };
        // A form puts a note in brackets after what it borrows.
        match clue.rsplit_once(" (").filter(|_| base != word && clue.ends_with(')')) {
            Some((borrowed, _)) => is_short_and_basic(&base) && self.meanings.clue(&base).as_deref() == Some(borrowed),
            None => is_short_and_basic(word),
        }
    }

    /// Gives a ladder its clues, and warns of each of the user's own that could not be used.
    pub fn add_to(&self, ladder: &mut Ladder<'_>, notices: &mut Vec<Notice>) {
        let rungs = &ladder.ladder[1..];
        ladder.clues = rungs.iter().map(|word| self.meanings.clue(word)).collect();
        for (word, clue) in rungs.iter().zip(ladder.clues.iter().flatten()) {
            if self.meanings.is_users(word) && self.meanings.explain(word).meanings.first() != Some(clue) {
                let cause =
                    format!("your meaning of {} gives it away or is offensive, so it has another clue", quoted(word));
                let notice = Notice::new(cause).remedy(Remedy::Change(Setting::Meanings));
                if !notices.contains(&notice) {
                    notices.push(notice);
                }
            }
        }
    }

    /// What to do when too few words have a clue.
    pub fn remedies(&self) -> Vec<Remedy> {
        if self.has_own {
            vec![Remedy::Change(Setting::Meanings)]
        } else {
            vec![Remedy::Give(Setting::Meanings), Remedy::Drop(Setting::Clues)]
        }
    }
}
