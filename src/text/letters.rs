//! The letters of a word, as a reader counts them: `é` is one however it is encoded.

use unicode_segmentation::UnicodeSegmentation;

pub(crate) const END_OF_CYRILLIC: char = '\u{530}';

/// Whether `c` never joins a neighbour that also stands alone.
#[inline]
pub(crate) fn stands_alone(c: char) -> bool {
    matches!(c, '\0'..'\u{300}' | '\u{370}'..'\u{483}' | '\u{48A}'..END_OF_CYRILLIC)
}

/// The letters of a folded word, as a reader sees them.
pub fn letters(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let mut chars = rest.chars();
        let first = chars.next()?;
        let length = match stands_alone(first) && chars.next().is_none_or(stands_alone) {
            true => first.len_utf8(),
            false => rest.graphemes(true).next()?.len(),
        };
        let letter;
        (letter, rest) = rest.split_at(length);
        Some(letter)
    })
}

/// The letters of a folded word, as searches compare them.
pub(crate) fn plain_letters(word: &str) -> impl Iterator<Item = &str> {
    letters(word).map(|letter| if letter == "ς" { "σ" } else { letter })
}

/// The number of letters in a folded word.
#[inline]
pub fn count_letters(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { letters(word).count() }
}
