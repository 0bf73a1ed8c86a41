//! The clues of a puzzle's words.

use std::cell::RefCell;

use crate::engine::reply::Ladder;
use crate::engine::{Cluing, Engine};
use crate::meanings::{Audience, Meanings};
use crate::text::{listed, quoted};
use crate::{ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

pub(crate) struct Clues<'g> {
    pub meanings: Meanings<'g>,
    audience: Audience,
    pub has_own: bool,
    /// The words that got a dictionary's text.
    from_the_dictionary: RefCell<Vec<String>>,
    /// Those whose meaning, as the user wrote it, could not be their clue.
    overruled: RefCell<Vec<String>>,
    /// The user's entries that are neither in the word list nor in a puzzle, and so may be misspelled.
    unmatched: RefCell<Vec<String>>,
}

impl Engine {
    /// The clues of a request, if it wants any. Its vocabulary says who is to read them.
    pub(crate) fn clues<'g>(&self, cluing: &'g Cluing, vocabulary: Vocabulary) -> Result<Option<Clues<'g>>> {
        let (are_wanted, own) = (cluing.clues, &cluing.meanings);
        let folding = self.index().folding();
        let has_own = !own.is_empty();
        if has_own && !are_wanted {
            let error = ErrorKind::BadOptions.error("the meanings are only used for clues");
            return Err(error.remedy(Remedy::Give(Setting::Clues)));
        }
        if are_wanted && !has_own && !self.index().is_built_in() {
            let language = Some(self.way_to_tiers()?).filter(|remedy| remedy.setting() == Some(Setting::Language));
            if !folding.is_english() || language.is_some() {
                let cause = "the built-in clues are English, and this list is in another language";
                let remedies =
                    [Remedy::Give(Setting::Meanings), Remedy::Drop(Setting::Clues)].into_iter().chain(language);
                return Err(remedies.fold(ErrorKind::BadOptions.error(cause), |error, remedy| error.remedy(remedy)));
            }
        }
        let mut unmatched = Vec::new();
        for word in own.words() {
            unmatched.extend((!self.index().contains(word)?).then(|| word.to_owned()));
        }
        Ok(are_wanted.then(|| Clues {
            meanings: Meanings::new(folding, own),
            audience: vocabulary.into(),
            has_own,
            from_the_dictionary: RefCell::default(),
            overruled: RefCell::default(),
            unmatched: unmatched.into(),
        }))
    }
}

impl Clues<'_> {
    /// The user's clue or a written one. Only a word that has one may be picked for a puzzle.
    pub fn written(&self, word: &str) -> Option<&str> {
        self.meanings.own_clue(word).or_else(|| self.meanings.written_clue(word, self.audience))
    }

    /// Whether a word that the user named can have a clue of any kind.
    pub fn has_any(&self, word: &str) -> bool {
        self.written(word).is_some() || self.meanings.dictionary_clue(word).is_some()
    }

    /// The clue to print for a word. What the user should know of it is kept for the [warnings](Self::warnings).
    pub fn take(&self, word: &str) -> Option<String> {
        let note = |words: &RefCell<Vec<String>>| {
            if !words.borrow().iter().any(|noted| noted == word) {
                words.borrow_mut().push(word.into());
            }
        };
        self.unmatched.borrow_mut().retain(|entry| !self.meanings.are_one_entry(entry, word));
        if self.meanings.is_users(word) && self.meanings.own_clue(word).is_none() {
            note(&self.overruled);
        }
        let fall_back = || self.meanings.dictionary_clue(word).inspect(|_| note(&self.from_the_dictionary));
        self.written(word).map(String::from).or_else(fall_back)
    }

    pub fn add_to(&self, ladder: &mut Ladder<'_>) {
        ladder.clues = ladder.ladder[1..].iter().map(|word| self.take(word)).collect();
    }

    /// Those about the clues that have been taken since the last call.
    pub fn warnings(&self) -> Vec<Notice> {
        let warning = |words: &RefCell<Vec<String>>, before: &str, after: &str| {
            const MOST_NAMED: usize = 20;
            let mut words = Vec::from_iter(words.take().iter().map(|word| quoted(word)));
            if words.len() > MOST_NAMED {
                let others = format!("{} more", words.len() - MOST_NAMED);
                words.splice(MOST_NAMED.., [others]);
            }
            let names = listed(&Vec::from_iter(words.iter().map(String::as_str)), "and");
            let notice = Notice::new(format_args!("{before} {names}{after}")).remedy(self.remedies().remove(0));
            (!words.is_empty()).then_some(notice)
        };
        let overruled = warning(&self.overruled, "your meaning of", " gives it away or is offensive, and is not used");
        let copied =
            warning(&self.from_the_dictionary, "no clue was written for", ", so a dictionary's text stands in");
        let unmatched = warning(&self.unmatched, "your meaning of", " matches no word");
        [overruled, copied, unmatched].into_iter().flatten().collect()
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
