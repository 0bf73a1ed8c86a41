//! The built-in meanings of a word, which may be a form of another: `cats` means what `cat` does, "(more than one)".

use super::Explanation;
use super::built_in::Part::{self, Adjective, Noun, Other, Verb};
use super::built_in::{Base, Clue, Entry, Sense};
use crate::lexicon::built_in::tier_of;

/// A form's ending, its base's ending, and the parts of speech that take it. The first row that fits is the one.
///
/// `index/derive_meanings.py` has the same table, and gives a line of its own to each word that it would get wrong.
const ENDINGS: [(&str, &str, &[Part]); 15] = [
    ("s", "", &[Noun, Verb]),
    ("es", "", &[Noun, Verb]),
    ("ies", "y", &[Noun, Verb]),
    ("men", "man", &[Noun]),
    ("ed", "e", &[Verb]),
    ("ed", "", &[Verb]),
    ("ied", "y", &[Verb]),
    ("ing", "e", &[Verb]),
    ("ing", "", &[Verb]),
    ("er", "e", &[Adjective]),
    ("er", "", &[Adjective]),
    ("ier", "y", &[Adjective]),
    ("est", "e", &[Adjective]),
    ("est", "", &[Adjective]),
    ("iest", "y", &[Adjective]),
];

/// `word` must be folded.
pub(super) fn explain(word: &str) -> Explanation {
    let clue = Clue::of(word);
    let entry = if tier_of(word).is_some() { Entry::of(word).or_else(|| by_ending(word)) } else { None };
    let Entry { mut bases, senses } = entry.unwrap_or_default();
    // A clue has the last word on what its word is: `saw` is a tool, and not a form of `see`.
    bases.retain(|base| clue.is_none_or(|clue| clue.base == Some(&base.word)));

    let of_bases: Vec<_> = bases.iter().map(senses_of).collect();
    let parts = of_bases.first().into_iter().flatten().map(|sense| sense.part).collect();
    let base = clue.and_then(|clue| clue.base).or(bases.first().map(|base| &*base.word)).unwrap_or(word);
    // Each base gives its best sense before any gives its second.
    let mut borrowed: Vec<_> = of_bases.iter().flat_map(|senses| senses.iter().enumerate()).collect();
    borrowed.sort_by_key(|&(place, _)| place);
    let mut borrowed = borrowed.into_iter().map(|(_, sense)| match clue {
        // Its own clue has shown what the form does, and no one note suits `was`, `been` and `being`.
        Some(_) => format!("{} (a form of \"{base}\")", sense.text),
        None => format!("{} ({})", sense.text, note(word, sense.part)),
    });
    let first = clue.map(|clue| clue.text.to_owned()).or_else(|| borrowed.next());
    let own = senses.iter().filter(|sense| !sense.is_for_forms).map(|sense| sense.text.to_owned());
    let meanings = first.into_iter().chain(own).chain(borrowed).collect();
    Explanation { base: base.into(), parts, meanings }
}

/// What the user's meaning of a base says of its form, which has these `parts`. "A race" says nothing of `ran`.
pub(super) fn lend(text: &str, form: &str, parts: &[Part]) -> Option<String> {
    let part = evident_part(text).or(parts.first().copied()).filter(|part| parts.contains(part))?;
    Some(format!("{text} ({})", note(form, part)))
}

fn by_ending(word: &str) -> Option<Entry> {
    ENDINGS.iter().find_map(|&(ending, base_ending, parts)| {
        let base = format!("{}{base_ending}", word.strip_suffix(ending)?);
        let fits = Entry::of(&base)?.senses.iter().any(|sense| parts.contains(&sense.part));
        fits.then(|| Entry { bases: vec![Base { word: base, parts: parts.into() }], senses: Vec::new() })
    })
}

/// The base's clue and senses, in the parts of speech that have the form.
fn senses_of(base: &Base) -> Vec<Sense> {
    let senses = Entry::of(&base.word).unwrap_or_default().senses;
    // No form fits the blank that was left for its base.
    let clue = Clue::of(&base.word).filter(|clue| clue.base.is_none() && !clue.text.contains("___"));
    let clue = clue.map(|clue| Sense { part: part_of(clue, &senses), text: clue.text, is_for_forms: false });
    clue.into_iter().chain(senses).filter(|sense| base.parts.contains(&sense.part)).collect()
}

/// Only a verb's clue starts with "to". One that does not start like a noun's goes by the word's best known sense.
fn part_of(clue: Clue, senses: &[Sense]) -> Part {
    let best_known = senses.iter().map(|sense| sense.part).find(|&part| part != Verb);
    evident_part(clue.text).or(best_known).unwrap_or(Noun)
}

fn evident_part(text: &str) -> Option<Part> {
    match &*text.split(' ').next()?.to_lowercase() {
        "to" => Some(Verb),
        "a" | "an" => Some(Noun),
        _ => None,
    }
}

fn note(form: &str, part: Part) -> &'static str {
    match part {
        Noun => "more than one",
        Verb if form.ends_with("ing") => "doing it now",
        Verb if ["am", "are"].contains(&form) => "in the present",
        Verb if form.ends_with('s') && form != "was" => "he or she does this",
        Verb => "in the past",
        Adjective | Other if form.ends_with("st") => "most of all",
        Adjective | Other => "even more so",
    }
}
