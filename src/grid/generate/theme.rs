//! The words that a made board must spell, and those that it must not.

use std::collections::HashSet;

use crate::grid::board::{Board, Tile};
use crate::grid::rules::Rules;
use crate::text::{letters, plain_letters, quoted};
use crate::{ErrorKind, Folding, Index, Lexicon, Notice, Remedy, Result, Setting, Tier, limits};

/// Steps of packing, about a second's worth.
pub(super) const PACKING_PATIENCE: usize = 40_000_000;

/// The theme words, folded.
pub(crate) fn theme_words(typed: &[String], rules: &Rules, folding: Folding) -> Result<Vec<String>> {
    let avoided: HashSet<String> = rules.avoid.iter().map(|word| folding.fold(word)).collect();
    let mut seen = HashSet::new();
    let mut words = Vec::new();
    for word in typed {
        let mut folded = String::new();
        let fault = match folding.fold_into(word, &mut folded) {
            Some(1..=limits::WORD_LETTERS) if !avoided.contains(&folded) => None,
            Some(1..=limits::WORD_LETTERS) => Some("is also a word to avoid"),
            Some(0) | None => Some("holds something other than letters"),
            Some(_) => Some("is too long"),
        };
        if let Some(fault) = fault {
            let error = ErrorKind::BadOptions.error(format_args!("the theme word {} {fault}", quoted(word)));
            return Err(error.remedy(Remedy::Change(Setting::Contains)));
        }
        words.extend(seen.insert(folded.clone()).then_some(folded));
    }
    Ok(words)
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
pub(super) fn banned(rules: &Rules, theme: &[String], unfiltered: bool, folding: Folding) -> Result<Option<Index>> {
    let backwards = |word: &String| letters(word).collect::<Vec<_>>().into_iter().rev().collect::<String>();
    let unavoidable: Vec<String> = theme.iter().flat_map(|word| [word.clone(), backwards(word)]).collect();
    let mut lexicon = Lexicon::new(folding);
    let mut is_empty = true;
    for word in rules
        .avoid
        .iter()
        .map(String::as_str)
        .chain(folding.offensive_words().filter(|_| !unfiltered).map(|word| word as &str))
    {
        rules.budget.check()?;
        let word = folding.fold(word);
        if !unavoidable.iter().any(|theme| theme.contains(&word)) {
            is_empty &= !lexicon.add_word(&word, Tier::Common);
        }
    }
    (!is_empty).then(|| Index::build_within(lexicon, &rules.budget)).transpose()
}
