//! The built-in meanings of a word, which may be a form of another: `liens` is the "plural of lien".

use super::built_in::Part::{self, Adjective, Noun, Other, Verb};
use super::built_in::{Base, Clue, Entry, Sense};
use super::{Audience, Explanation, Meaning};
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
    let clue = Clue::of(word, Audience::Children);
    let entry = if tier_of(word).is_some() { Entry::of(word).or_else(|| by_ending(word)) } else { None };
    let Entry { mut bases, senses } = entry.unwrap_or_default();
    // A clue has the last word on what its word is: `saw` is a tool, and not a form of `see`.
    bases.retain(|base| clue.is_none_or(|clue| clue.base == Some(&base.word)));

    let of_bases: Vec<_> = bases.iter().map(|base| (&base.word, senses_of(base))).collect();
    let parts = of_bases.first().into_iter().flat_map(|(_, senses)| senses).map(|(sense, _)| sense.part).collect();
    let base = clue.and_then(|clue| clue.base).or(bases.first().map(|base| &*base.word)).unwrap_or(word);
    let mut borrowed = Vec::new();
    for (base, senses) in &of_bases {
        for (place, &(Sense { part, text, .. }, is_for_a_child)) in senses.iter().enumerate() {
            borrowed
                .push((place, Meaning { text: text.into(), form: Some(form_of(word, base, part)), is_for_a_child }));
        }
    }
    // Each base gives its best sense before any gives its second.
    borrowed.sort_by_key(|&(place, _)| place);
    let mut borrowed = borrowed.into_iter().map(|(_, meaning)| meaning);
    let first =
        clue.map(|clue| Meaning { is_for_a_child: true, ..Meaning::new(clue.text) }).or_else(|| borrowed.next());
    let own = senses.iter().filter(|sense| !sense.is_for_forms).map(|sense| Meaning::new(sense.text));
    let meanings = first.into_iter().chain(own).chain(borrowed).collect();
    Explanation { base: base.into(), parts, meanings }
}

/// What the user's meaning of a base says of its form. "A race" says nothing of `ran`.
pub(super) fn lend(text: &str, form: &str, Explanation { base, parts, .. }: &Explanation) -> Option<Meaning> {
    let part = evident_part(text).or(parts.first().copied()).filter(|part| parts.contains(part))?;
    Some(Meaning { form: Some(form_of(form, base, part)), ..Meaning::new(text) })
}

fn by_ending(word: &str) -> Option<Entry> {
    ENDINGS.iter().find_map(|&(ending, base_ending, parts)| {
        let base = format!("{}{base_ending}", word.strip_suffix(ending)?);
        let fits = Entry::of(&base)?.senses.iter().any(|sense| parts.contains(&sense.part));
        fits.then(|| Entry { bases: vec![Base { word: base, parts: parts.into() }], senses: Vec::new() })
    })
}

/// The base's clue and senses, in the parts of speech that have the form. Each says whether it is the clue.
fn senses_of(base: &Base) -> Vec<(Sense, bool)> {
    let senses = Entry::of(&base.word).unwrap_or_default().senses;
    // No form fits the blank that was left for its base.
    let clue =
        Clue::of(&base.word, Audience::Children).filter(|clue| clue.base.is_none() && !clue.text.contains("___"));
    let clue = clue.map(|clue| (Sense { part: part_of(clue, &senses), text: clue.text, is_for_forms: false }, true));
    let all = clue.into_iter().chain(senses.into_iter().map(|sense| (sense, false)));
    all.filter(|(sense, _)| base.parts.contains(&sense.part)).collect()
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

/// What a dictionary calls a form.
fn form_of(form: &str, base: &str, part: Part) -> String {
    let name = match part {
        Noun => "plural",
        Verb if form.ends_with("ing") => "present participle",
        Verb if ["am", "are"].contains(&form) => "present tense",
        Verb if form.ends_with('s') && form != "was" => "third-person singular",
        Verb if form.ends_with("ed") => "past tense",
        // It may be a tense, as `took` is, or a participle, as `taken` is.
        Verb => "past form",
        Adjective | Other if form.ends_with("st") => "superlative",
        Adjective | Other => "comparative",
    };
    format!("{name} of {base}")
}
