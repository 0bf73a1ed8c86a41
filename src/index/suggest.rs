//! Words to offer a person: completions and near spellings, better-known ones first and never an offensive one.

use super::Index;
use crate::Result;
use crate::lexicon::fold::skeleton;
use crate::text::{count_letters, letters};

impl Index {
    /// Up to `most` words that start with `prefix`: the best known, then the shortest. None is offensive.
    ///
    /// ```
    /// let index = wordpath::Index::from_words(["cold", "colder", "warm"])?;
    /// assert_eq!(index.completions("CO", 5)?, ["cold", "colder"]);
    /// assert_eq!(index.near_spellings("wram", 5)?, ["warm"]);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn completions(&self, prefix: &str, most: usize) -> Result<Vec<&str>> {
        let mut prefix = self.folding().fold(prefix);
        if prefix.ends_with('ς') {
            prefix.pop();
            prefix.push('σ');
        }
        let mut by_tier = [const { Vec::new() }; 3];
        for shelf in self.shelves.iter().filter(|shelf| shelf.letters >= count_letters(&prefix)) {
            let words = self.shelf_words(shelf)?;
            let starting =
                (words.first_from(&prefix)..words.len() as u32).map(|word| (words.text(word), words.tier(word)));
            for (word, tier) in starting.take_while(|(word, _)| word.starts_with(&prefix)) {
                if by_tier[tier as usize].len() < most && !self.is_offensive(word) {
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
    /// Those that differ only in accents, or in `ß` and `ss`, come first.
    pub fn near_spellings(&self, typed: &str, most: usize) -> Result<Vec<&str>> {
        let folded = self.folding().fold(typed);
        let bare = skeleton(&folded);
        let typed: Vec<&str> = letters(&folded).collect();
        let allowed = if typed.len() < 5 { 1 } else { 2 };
        let mut alike = Vec::new();
        let mut near = Vec::new();
        let mut spelling = Vec::new();
        for shelf in self.shelves.iter().filter(|shelf| shelf.letters.abs_diff(typed.len()) <= 2) {
            let words = self.shelf_words(shelf)?;
            for number in words.numbers() {
                let word = words.text(number);
                spelling.clear();
                spelling.extend(letters(word));
                // Far cheaper than the skeleton or the distance, and it rules out nearly every word.
                let strangers = || spelling.iter().filter(|letter| !typed.contains(letter));
                let may_be_alike = strangers().all(|letter| !letter.is_ascii() || bare.contains(letter));
                if may_be_alike && word != folded && skeleton(word) == bare && !self.is_offensive(word) {
                    alike.push((words.tier(number), word));
                } else if shelf.letters.abs_diff(typed.len()) <= 1 && strangers().nth(allowed).is_none() {
                    let slips = strsim::generic_damerau_levenshtein(&typed, &spelling);
                    if (1..=allowed).contains(&slips) && !self.is_offensive(word) {
                        let is_reordered =
                            spelling.len() == typed.len() && typed.iter().all(|letter| spelling.contains(letter));
                        near.push((slips, words.tier(number), !is_reordered, shelf.letters != typed.len(), word));
                    }
                }
            }
        }
        alike.sort_unstable();
        near.sort_unstable();
        let fewest = near.first().map(|best| best.0);
        let nearest = near.into_iter().take_while(|word| Some(word.0) == fewest).map(|word| word.4);
        Ok(alike.into_iter().map(|(_, word)| word).chain(nearest).take(most).collect())
    }
}
