//! Words to offer a person: completions and near spellings, better-known ones first and never an offensive one.

use super::Index;
use crate::Result;
use crate::lexicon::built_in::is_offensive;
use crate::lexicon::fold::{count_letters, letters};

/// Up to `most` words that start with `prefix`: the best known, then the shortest.
pub fn completions<'a>(index: &'a Index, prefix: &str, most: usize) -> Result<Vec<&'a str>> {
    let mut prefix = index.folding().fold(prefix);
    if prefix.ends_with('ς') {
        prefix.pop();
        prefix.push('σ');
    }
    let mut by_tier = [const { Vec::new() }; 3];
    for shelf in index.shelves.iter().filter(|shelf| shelf.letters >= count_letters(&prefix)) {
        let words = index.shelf_words(shelf)?;
        let starting = (words.first_from(&prefix)..words.len() as u32).map(|word| (words.text(word), words.tier(word)));
        for (word, tier) in starting.take_while(|(word, _)| word.starts_with(&prefix)) {
            if by_tier[tier as usize].len() < most && !is_offensive(word) {
                by_tier[tier as usize].push(word);
            }
        }
        if by_tier[0].len() == most {
            break;
        }
    }
    Ok(by_tier.into_iter().flatten().take(most).collect())
}

/// Up to `most` words that one slip of the fingers would turn into `typed`, or two slips if no word is that near.
pub fn near_spellings<'a>(index: &'a Index, typed: &str, most: usize) -> Result<Vec<&'a str>> {
    let folded = index.folding().fold(typed);
    let typed: Vec<&str> = letters(&folded).collect();
    let allowed = if typed.len() < 5 { 1 } else { 2 };
    let (mut near, mut spelling) = (Vec::new(), Vec::new());
    for shelf in index.shelves.iter().filter(|shelf| shelf.letters.abs_diff(typed.len()) <= 1) {
        let words = index.shelf_words(shelf)?;
        for word in words.numbers() {
            spelling.clear();
            spelling.extend(letters(words.text(word)));
            // Far cheaper than the distance, and it rules out nearly every word.
            if spelling.iter().filter(|letter| !typed.contains(letter)).nth(allowed).is_some() {
                continue;
            }
            let slips = strsim::generic_damerau_levenshtein(&typed, &spelling);
            if (1..=allowed).contains(&slips) && !is_offensive(words.text(word)) {
                let is_reordered =
                    spelling.len() == typed.len() && typed.iter().all(|letter| spelling.contains(letter));
                near.push((slips, words.tier(word), !is_reordered, shelf.letters != typed.len(), words.text(word)));
            }
        }
    }
    near.sort_unstable();
    let fewest = near.first().map(|best| best.0);
    Ok(near.into_iter().take_while(|word| Some(word.0) == fewest).take(most).map(|word| word.4).collect())
}
