//! The words that a made board must spell, and those that it must not.

use std::collections::{HashMap, HashSet};

use crate::grid::board::{Board, Tile};
use crate::grid::rules::Rules;
use crate::lexicon::entries;
use crate::text::{count_letters, is_blank, letters, plain_letters, quoted};
use crate::{ErrorKind, Folding, Index, Lexicon, Notice, Remedy, Result, Setting, Tier, limits};

/// Steps of packing, about a second's worth.
pub(super) const PACKING_PATIENCE: usize = 40_000_000;

/// Parts the spellings of entries that have the same letters.
pub(crate) const BETWEEN_SPELLINGS: &str = " / ";

/// A word that every board spells.
pub(crate) struct ThemeWord {
    /// Its folded letters.
    pub word: String,
    /// How it was typed.
    pub shown: String,
}

/// The theme words, folded.
pub(crate) fn theme_words(typed: &[String], rules: &Rules, folding: Folding) -> Result<Vec<String>> {
    Ok(read(typed, Setting::Contains, &rules.avoid, folding)?.into_iter().map(|entry| entry.word).collect())
}

/// The distinct entries of a `setting`, in the order given. They may be phrases, and a text may list several.
pub(crate) fn read(typed: &[String], setting: Setting, avoid: &[String], folding: Folding) -> Result<Vec<ThemeWord>> {
    let entries = entries(typed)?;
    let name = if setting == Setting::Find { "word" } else { "theme word" };
    let refusal = |why: String| ErrorKind::BadOptions.error(why).remedy(Remedy::Change(setting));
    if entries.is_empty() && !typed.is_empty() {
        return Err(refusal(format!("the list of {name}s is empty")));
    }
    let avoided: HashSet<String> = avoid.iter().map(|word| folding.fold(word)).collect();
    let mut places: HashMap<String, usize> = HashMap::new();
    let mut theme: Vec<ThemeWord> = Vec::new();
    for shown in entries {
        let fault = |fault| Err(refusal(format!("the {name} {} {fault}", quoted(&shown))));
        let word = match spelled(&shown, folding) {
            None => return fault("holds something other than letters"),
            Some(word) if count_letters(&word) > limits::WORD_LETTERS => return fault("is too long"),
            Some(word) if avoided.contains(&word) => return fault("is also a word to avoid"),
            Some(word) => word,
        };
        let place = *places.entry(word.clone()).or_insert(theme.len());
        match theme.get_mut(place) {
            None => theme.push(ThemeWord { word, shown }),
            // `its` and `it's` share a line, but a spelling list must lose neither.
            Some(same)
                if same.shown.to_lowercase().split(BETWEEN_SPELLINGS).all(|known| known != shown.to_lowercase()) =>
            {
                same.shown.extend([BETWEEN_SPELLINGS, &shown]);
            }
            Some(_) => {}
        }
    }
    Ok(theme)
}

/// The folded letters of an entry, without its spaces and hyphens. Its apostrophes and dots go too, unless the language
/// has a use for them.
pub(crate) fn spelled(entry: &str, folding: Folding) -> Option<String> {
    let is_gap = |c: char| (is_blank(c) && !c.is_control()) || matches!(c, '-' | '‐' | '‑' | '–');
    let joined = entry.replace(is_gap, "");
    [joined.clone(), joined.replace(['\'', '’', '.'], "")].into_iter().find_map(|letters| {
        let mut word = String::new();
        folding.fold_into(&letters, &mut word).filter(|&letters| letters > 0).map(|_| word)
    })
}

/// A warning for each theme word that another spells too, so that it cannot have exactly one line.
pub(crate) fn warn_of_doubles(theme: &[ThemeWord], rules: &Rules) -> Vec<Notice> {
    let warning = |entry: &ThemeWord| {
        let spells_it = |other: &&ThemeWord| {
            other.word != entry.word
                && if rules.forward { other.word.contains(&entry.word) } else { spells(&other.word, &entry.word) }
        };
        let other = theme.iter().find(spells_it)?;
        let how = if other.word.contains(&entry.word) { "" } else { " backwards" };
        let cause = format!("{} is on two lines, since {} spells it{how}", quoted(&entry.shown), quoted(&other.shown));
        Some(Notice::new(cause).remedy(Remedy::Change(Setting::Contains)))
    };
    theme.iter().filter_map(warning).collect()
}

/// Whether a word has another in it, forwards or backwards.
pub(crate) fn spells(word: &str, other: &str) -> bool {
    word.contains(other) || backwards(word).contains(other)
}

fn backwards(word: &str) -> String {
    letters(word).collect::<Vec<_>>().into_iter().rev().collect()
}

/// The tiles that spell `word`. `qu` is one if every `q` is, or if the word would not fit otherwise.
pub(super) fn tiles_of(word: &str, always_qu: bool, board: &mut Board) -> Result<Vec<Tile>, Notice> {
    let must_save_room = plain_letters(word).count() > board.tiles.len();
    let mut letters = plain_letters(word).peekable();
    let mut tiles = Vec::new();
    while let Some(letter) = letters.next() {
        let is_qu = letter == "q" && (always_qu || must_save_room) && letters.next_if_eq(&"u").is_some();
        if letter == "q" && always_qu && !is_qu {
            let cause = format!("every q is qu, so no tile spells the q of {}", quoted(word));
            return Err(Notice::new(cause).remedy(Remedy::Change(Setting::Contains)));
        }
        tiles.push(board.tile_of(if is_qu { "qu" } else { letter }));
    }
    Ok(tiles)
}

/// An index of the words that a board must not spell, if there are any. It cannot help what a theme word spells.
pub(super) fn banned(index: &Index, rules: &Rules, theme: &[String], unfiltered: bool) -> Result<Option<Index>> {
    let unavoidable: Vec<String> = theme.iter().flat_map(|word| [word.clone(), backwards(word)]).collect();
    let mut lexicon = Lexicon::new(index.folding());
    let mut is_empty = true;
    for word in unwelcome(index, rules, unfiltered)? {
        rules.budget.check()?;
        if !unavoidable.iter().any(|theme| theme.contains(&word)) {
            is_empty &= !lexicon.add_word(&word, Tier::Common);
        }
    }
    (!is_empty).then(|| Index::build_within(lexicon, &rules.budget)).transpose()
}

/// The avoided words and, unless boards are `unfiltered`, the offensive ones. They come folded.
fn unwelcome(index: &Index, rules: &Rules, unfiltered: bool) -> Result<Vec<String>> {
    let mut words: Vec<&str> = Vec::new();
    if !unfiltered {
        words = index.blocklist().offensive_words().collect();
        // The list may keep accents that the blocklist drops.
        words.extend(index.words()?.map(|(word, _)| word).filter(|word| !word.is_ascii() && index.is_offensive(word)));
    }
    words.extend(rules.avoid.iter().map(String::as_str));
    Ok(words.into_iter().map(|word| index.folding().fold(word)).collect())
}
