//! A list as every layout sees it, and the tests of text that they share.

use std::fmt::Display;

use unicode_normalization::char::is_combining_mark;

use crate::lexicon::options::ListOptions;
pub(super) use crate::text::outline::{is_number, most, starts_with_headword};
use crate::text::{content, is_blank, is_invisible, quoted};
use crate::{Error, ErrorKind, Remedy, Setting};

pub(super) const SAMPLE_LINES: usize = 600;
/// Titles and headers are looked for this far down.
pub(super) const HEADING_LINES: usize = 12;

pub(crate) struct List<'a> {
    /// In lower case.
    name: String,
    pub(super) text: &'a str,
    /// The first lines, and others from all over the file.
    pub(super) sample: Vec<&'a str>,
    pub(super) options: &'a ListOptions,
    /// Whether one space is part of an entry, as in `ice cream`.
    pub(super) takes_phrases: bool,
}

/// A piece of a list.
pub(crate) enum Entry<'a> {
    /// It stands where a word should.
    Word(&'a str),
    /// The same in a table, which may have a number that is higher for more frequent words.
    Counted(&'a str, Option<f64>),
    /// A title, a header, or a note under a table.
    Heading(&'a str),
    /// A word in a part of the file that the reading leaves out.
    Unread(&'a str),
}

pub(super) type Take<'t> = &'t mut dyn FnMut(Entry<'_>);

impl<'a> List<'a> {
    pub fn new(name: &str, text: &'a str, options: &'a ListOptions) -> Self {
        let mut sample: Vec<&str> = lines(text).take(SAMPLE_LINES).collect();
        if sample.len() == SAMPLE_LINES {
            sample.truncate(SAMPLE_LINES / 4);
            for at in (0..text.len()).step_by(text.len() / SAMPLE_LINES).skip(1) {
                let rest = memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or("", |end| &text[at + end + 1..]);
                sample.extend(rest.lines().next().and_then(content));
            }
        }
        Self { name: name.to_lowercase(), text, sample, options, takes_phrases: false }
    }

    /// The same list with another text.
    pub(super) fn with_text<'t>(&self, text: &'t str) -> List<'t>
    where
        'a: 't,
    {
        List { takes_phrases: self.takes_phrases, ..List::new(&self.name, text, self.options) }
    }

    pub(super) fn has_extension(&self, extensions: &[&str]) -> bool {
        let name = self.name.trim_end_matches(".gz");
        name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').filter_map(content)
}

pub(super) fn without_comment(line: &str) -> &str {
    match line.bytes().position(|byte| byte == b'#') {
        Some(at) if line[..at].ends_with(is_blank) => line[..at].trim_end_matches(is_blank),
        _ => line,
    }
}

/// Without its quotes, or the `+` that 12dicts puts before a new word.
pub(super) fn bare(entry: &str) -> &str {
    if entry.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) {
        return entry;
    }
    if let Some(word) = entry.strip_prefix('+').filter(|word| is_word(word)) {
        return word;
    }
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
    let inside = pairs.into_iter().find_map(|(open, close)| entry.strip_prefix(open)?.strip_suffix(close));
    inside.map_or(entry, |inside| inside.trim_matches(is_blank))
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

pub(super) fn is_in_words(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c) || is_invisible(c)
}

pub(super) fn is_word(entry: &str) -> bool {
    entry.contains(char::is_alphabetic) && entry.chars().all(is_in_words)
}

/// The words may be those of one column, or all of them.
pub(super) fn ambiguous(why: impl Display, example: &str) -> Error {
    ErrorKind::AmbiguousList
        .error(format_args!("{why}, as in {}", quoted(example)))
        .remedy(Remedy::Give(Setting::Column))
        .remedy(Remedy::Set(Setting::Layout, "inline".into()))
}
