//! Plurals and conjugated verbs, which make dull ends for a puzzle.

use crate::{Index, Result};

/// An ending, and what stands in its place in the word that it is a form of.
const ENDINGS: [(&str, &str); 6] = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")];

const IRREGULAR: &str = "ate began begun bent bled blew blown bought bred broke brought built came caught chose clung \
    crept dealt did done drank drawn drew drove dug eaten fed feet felt fled flew flown flung fought froze gave geese \
    given gone got grew grown had heard held hid hung kept knelt knew known laid led lent lice lost made meant men met \
    mice paid ran rang rode said sang sank sat seen sent shone shook shown slept slid sold sought spent spoke spun stole \
    stood stuck stung sung sunk swam swept swore sworn swum swung taken taught teeth threw told took tore torn was went \
    wept were woke women won wore worn wove wrote";

/// Whether a word looks like a form of another word of the index.
pub(super) fn is_inflected(index: &Index, word: &str) -> Result<bool> {
    if index.folding().language().is_some_and(|language| language.is_conjugated(word)) {
        return Ok(true);
    }
    if word.ends_with("ss") {
        return Ok(false);
    }
    let regular = ENDINGS.iter().filter_map(|(ending, plain)| Some(word.strip_suffix(ending)?.to_owned() + plain));
    let doubled = word.strip_suffix("ed").and_then(|stem| stem.strip_suffix(stem.chars().last()?));
    for stem in regular.chain(doubled.map(String::from)) {
        if index.find(&stem)?.is_some() {
            return Ok(true);
        }
    }
    Ok(IRREGULAR.split(' ').any(|form| form == word))
}
