//! The user's own meanings.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;

use crate::text::{counted, is_blank, quoted};
use crate::{Error, Notice, Remedy, Result, Setting};

/// Your own meanings of words, which come before the built-in ones. A word may have several.
///
/// Collect one from pairs, or parse the text of a file. In JSON it is such a text, or an object.
///
/// ```
/// use wordpath::Glossary;
///
/// let typed: Glossary = "cat: our Tom\nDOG our Rex".parse()?;
/// assert_eq!(typed, Glossary::from_iter([("cat", "our Tom"), ("DOG", "our Rex")]));
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Glossary {
    entries: Vec<(String, String)>,
    /// The fronts of cards that are no word or phrase.
    skipped: Vec<String>,
}

impl Glossary {
    /// Whether it has no meanings.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn warning(&self) -> Option<Notice> {
        let (count, example) = (counted(self.skipped.len(), "row"), quoted(self.skipped.first()?));
        let cause = format!("skipped {count} of the meanings with no word or phrase in front, such as {example}");
        Some(Notice::new(cause).remedy(Remedy::Change(Setting::Meanings)))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|(word, _)| word)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(word, text)| (word.as_str(), text.as_str()))
    }
}

impl<Word: AsRef<str>, Text: AsRef<str>> FromIterator<(Word, Text)> for Glossary {
    /// A word whose meaning is blank is left out.
    fn from_iter<Pairs: IntoIterator<Item = (Word, Text)>>(pairs: Pairs) -> Self {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches(is_blank).to_owned();
        let pairs = pairs.into_iter().map(|(word, text)| (tidy(word.as_ref()), tidy(text.as_ref())));
        Self { entries: pairs.filter(|(_, text)| !text.is_empty()).collect(), skipped: Vec::new() }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "meanings are the text of a file, or an object that has a text for each word")]
enum Written {
    File(String),
    ByWord(BTreeMap<String, String>),
}

impl TryFrom<Written> for Glossary {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self> {
        match written {
            Written::File(text) => text.parse(),
            Written::ByWord(texts) => Ok(texts.into_iter().collect()),
        }
    }
}

impl FromStr for Glossary {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (entries, skipped) = super::cards::read(text)?;
        Ok(Self { skipped, ..entries.into_iter().collect() })
    }
}
