//! A board's theme words as its answer lists them, with their clues.

use crate::engine::Engine;
use crate::engine::reply::Hidden;
use crate::engine::request::GridSetup;
use crate::engine::words::clues::Clues;
use crate::grid::Wanted;
use crate::grid::generate::theme::{self, BETWEEN_SPELLINGS, ThemeWord};
use crate::lexicon::filter::is_basic;
use crate::lexicon::theme::Theme;
use crate::random::Random;
use crate::text::{count_letters, listed};
use crate::{ErrorKind, Remedy, Result, Setting, Vocabulary};

/// The words of a word search that wordpath chooses.
const WORDS_A_SEARCH: usize = 12;

impl Engine {
    /// The words that a board is to contain. Their paths are still empty.
    pub(super) fn hidden(
        &self,
        wanted: &Wanted,
        clues: Option<&Clues<'_>>,
        setup: &mut GridSetup,
    ) -> Result<Vec<Hidden>> {
        let entries = theme::read(&wanted.contains, Setting::Contains, &setup.rules.avoid, self.index().folding())?;
        if setup.rules.is_straight() {
            setup.notices.extend(theme::warn_of_doubles(&entries, &setup.rules));
        }
        let hidden = |ThemeWord { word, shown }| {
            // It is looked up as it was typed, because `we'll` does not mean `well`.
            let clue = clues.and_then(|clues| shown.split(BETWEEN_SPELLINGS).find_map(|spelling| clues.take(spelling)));
            Hidden { word, shown, path: Vec::new(), clue }
        };
        let words: Vec<Hidden> = entries.into_iter().map(hidden).collect();
        let Some(clues) = clues else { return Ok(words) };
        if words.is_empty() {
            let error = ErrorKind::BadOptions.error("clues are for theme words, and there are none");
            return Err(error.remedy(Remedy::Give(Setting::Contains)).remedy(Remedy::Drop(Setting::Clues)));
        }
        let clueless: Vec<&str> = words.iter().filter(|word| word.clue.is_none()).map(|word| &word.shown[..]).collect();
        if clueless.is_empty() {
            return Ok(words);
        }
        let place = if clues.has_own { ", in your meanings or elsewhere" } else { "" };
        let mut causes = vec![format!("no clue is known for {}{place}", listed(&clueless, "or"))];
        causes.extend(clues.warnings().into_iter().map(|warning| warning.cause));
        let error = ErrorKind::BadOptions.error(causes.join(", and "));
        Err(clues.remedies().into_iter().fold(error, |error, remedy| error.remedy(remedy)))
    }

    /// The words of a theme that may be chosen for a board. Those of a named one must suit the readers.
    pub(super) fn choosable(
        &self,
        theme: &Theme,
        clues: Option<&Clues<'_>>,
        setup: &GridSetup,
    ) -> Result<Vec<ThemeWord>> {
        let folding = self.index().folding();
        let mut words = theme::read(&theme.words, Setting::Theme, &[], folding)?;
        let avoided: Vec<String> = setup.rules.avoid.iter().map(|word| folding.fold(word)).collect();
        let suits = |word: &str| {
            (setup.rules.vocabulary != Vocabulary::Basic || is_basic(word))
                && clues.is_none_or(|clues| clues.written(word).is_some())
        };
        words.retain(|entry| !avoided.contains(&entry.word) && (theme.name.is_none() || suits(&entry.word)));
        Ok(words)
    }
}

/// Some of `words` for one board, with at most so many `letters`. None spells another.
pub(super) fn choose(words: &mut [ThemeWord], longest: usize, mut letters: usize, random: &mut Random) -> Vec<String> {
    random.shuffle(words);
    let mut chosen: Vec<&ThemeWord> = Vec::new();
    for entry in &*words {
        let length = count_letters(&entry.word);
        let clashes =
            |other: &&ThemeWord| theme::spells(&other.word, &entry.word) || theme::spells(&entry.word, &other.word);
        if chosen.len() < WORDS_A_SEARCH && length <= longest.min(letters) && !chosen.iter().any(clashes) {
            letters -= length;
            chosen.push(entry);
        }
    }
    chosen.sort_by_key(|entry| &entry.word);
    // The comma keeps a long phrase in one piece.
    chosen.iter().flat_map(|entry| entry.shown.split(BETWEEN_SPELLINGS)).map(|shown| format!("{shown},")).collect()
}
