//! Patterns of letters, in which `?` is any one letter and `*` any number.

use super::fold::Folding;
use crate::text::{plain_letters, quoted};
use crate::{ErrorKind, Remedy, Result, Setting};

#[derive(Clone, Debug)]
pub(crate) struct Pattern(Vec<String>);

impl Pattern {
    pub fn new(text: &str, folding: Folding) -> Result<Self> {
        let mut pieces = Vec::new();
        for part in text.split_inclusive(['?', '*']) {
            let letters = part.trim_end_matches(['?', '*']);
            let mut folded = String::new();
            if folding.fold_into(letters, &mut folded).is_none() {
                let why = format!("the pattern {} holds more than letters, ? and *", quoted(text));
                return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Match)));
            }
            pieces.extend(plain_letters(&folded).chain([&part[letters.len()..]]).map(String::from));
        }
        pieces.retain(|piece| !piece.is_empty());
        // A run of stars says no more than one, and every word would have to go through it.
        pieces.dedup_by(|next, piece| next == "*" && piece == "*");
        Ok(Self(pieces))
    }

    /// After a mismatch only the latest `*` takes another letter, as no earlier one could do better.
    pub fn matches(&self, word: &str) -> bool {
        let letters: Vec<&str> = plain_letters(word).collect();
        let mut piece = 0;
        let mut letter = 0;
        let mut latest_star = None;
        while letter < letters.len() {
            match (self.0.get(piece).map(String::as_str), latest_star) {
                (Some("*"), _) => {
                    piece += 1;
                    latest_star = Some((piece, letter));
                }
                (Some(wanted), _) if wanted == "?" || wanted == letters[letter] => {
                    piece += 1;
                    letter += 1;
                }
                (_, Some((after_star, taken_up_to))) => {
                    piece = after_star;
                    letter = taken_up_to + 1;
                    latest_star = Some((piece, letter));
                }
                (_, None) => return false,
            }
        }
        self.0[piece..].iter().all(|piece| piece == "*")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_stand_for_whole_letters() {
        let words = ["a", "ab", "aab", "abab", "ba", "किम", "φως"];
        for (pattern, wanted) in
            [("*AB", "ab aab abab"), ("a*a*", "aab abab"), ("??", "ab ba किम"), ("?", "a"), ("*Σ", "φως"), ("", "")]
        {
            let pattern = Pattern::new(pattern, Folding::default()).unwrap();
            assert_eq!(Vec::from_iter(words.into_iter().filter(|word| pattern.matches(word))).join(" "), wanted);
        }
    }

    #[test]
    fn a_run_of_stars_is_one() {
        assert_eq!(Pattern::new("***aa??**", Folding::default()).unwrap().0, ["*", "a", "a", "?", "?", "*"]);
    }
}
