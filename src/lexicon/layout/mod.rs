//! Where the words are in a list. The layout is decided once for the whole file, from a sample of its lines, so that
//! one odd line is skipped and never changes how its neighbours are read.

mod columns;
mod json;
mod table;

use std::fmt::{self, Display};

use unicode_normalization::char::is_combining_mark;

use super::ListOptions;
use crate::text::{content, is_blank, is_invisible, quoted};
use crate::{Error, ErrorKind, Result};

/// How the words of a list are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// One word a line.
    Lines,
    /// One word a row, with counts, ranks or definitions beside it.
    Table,
    /// Words separated by spaces or punctuation.
    Inline,
    /// A JSON array or object.
    Json,
    /// A Hunspell dictionary. Only its stems are read.
    Hunspell,
}

impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "one word a line",
            Self::Table => "a table",
            Self::Inline => "words side by side",
            Self::Json => "JSON",
            Self::Hunspell => "Hunspell stems (affixes are not expanded)",
        })
    }
}

/// A piece of a list.
pub(crate) enum Entry<'a> {
    /// It stands where a word should.
    Word(&'a str),
    Heading(&'a str),
}

const SAMPLE_LINES: usize = 600;
/// Titles and headers are looked for this far down.
const HEADING_LINES: usize = 12;

/// Hands each entry of `text` to `take`. Returns the layout, and the words' column if there are columns.
pub(crate) fn read(
    name: &str,
    text: &str,
    options: &ListOptions,
    mut take: impl FnMut(Entry<'_>),
) -> Result<(Layout, Option<usize>)> {
    let sample = sample(text);
    let layout = match options.layout {
        Some(layout) => layout,
        None => detect(text, &sample, options.column)?,
    };
    let mut column = None;
    match layout {
        Layout::Lines => read_lines(name, text, &sample, options.layout.is_none(), take),
        Layout::Table => column = Some(table::read(text, &sample, options, take)? + 1),
        Layout::Json => json::read(text, options.column, &mut take)?,
        Layout::Inline => {
            let titles = if options.layout.is_none() { sample.len() - 1 } else { 0 };
            let titles = if is_titled_line(&sample) { titles } else { 0 };
            lines(text).take(titles).for_each(|title| take(Entry::Heading(title)));
            lines(text).skip(titles).flat_map(inline_entries).for_each(|word| take(Entry::Word(word)));
        }
        Layout::Hunspell => {
            let entries = lines(text).skip_while(|line| is_number(line));
            entries.for_each(|line| take(Entry::Word(hunspell_stem(line))));
        }
    }
    Ok((layout, column))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').filter_map(content)
}

/// The first lines, and others from all over the file.
fn sample(text: &str) -> Vec<&str> {
    let mut sample: Vec<&str> = lines(text).take(SAMPLE_LINES).collect();
    if sample.len() == SAMPLE_LINES {
        sample.truncate(SAMPLE_LINES / 4);
        for at in (0..text.len()).step_by(text.len() / SAMPLE_LINES).skip(1) {
            let next_line = memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or("", |end| &text[at + end + 1..]);
            sample.extend(next_line.lines().next().and_then(content));
        }
    }
    sample
}

fn detect(text: &str, sample: &[&str], column: Option<usize>) -> Result<Layout> {
    let Some(&first) = sample.first() else { return Ok(Layout::Lines) };
    if first.starts_with('<') && is_markup(sample) {
        let why = "this is a web page or other HTML or XML, not a word list; use the address of the raw file";
        return Err(ErrorKind::BadList.error(why));
    }
    if first.starts_with("version https://git-lfs") {
        return Err(ErrorKind::BadList.error("this is a Git LFS pointer, not a word list; run `git lfs pull`"));
    }
    if json::starts(text) {
        return Ok(Layout::Json);
    }
    if column.is_some() {
        return Ok(Layout::Table);
    }
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
    if most(sample, has_flags) || (is_number(first) && sample.iter().any(has_flags)) {
        return Ok(Layout::Hunspell);
    }
    if is_titled_line(sample) {
        return Ok(Layout::Inline);
    }
    let share = |test: fn(&str) -> bool| sample.iter().skip(1).filter(|line| test(line)).count() * 100 / sample.len();
    let has_columns = |line: &str| without_comment(line).contains(|c| is_separator(c) || c == ':');
    let is_glossed = |line: &str| line.contains(['\t', ',']) || table::starts_with_headword(line);
    if share(has_columns) >= 50 || share(is_glossed) >= 20 || sample.iter().all(|line| has_columns(line)) {
        return Ok(if is_wrapped_list(sample) { Layout::Inline } else { Layout::Table });
    }
    Ok(Layout::Lines)
}

fn is_markup(sample: &[&str]) -> bool {
    let has = |tag: &str| sample.iter().any(|line| line.to_ascii_lowercase().contains(tag));
    ["<!doctype", "<html", "<?xml", "<body", "<head"].into_iter().any(has) || most(sample, |line| line.contains("</"))
}

/// One line of words, perhaps under a title.
fn is_titled_line(sample: &[&str]) -> bool {
    let words = |line: &str| inline_entries(line).take(1000).filter(|entry| is_word(entry)).count();
    match sample {
        [line] => words(line) > 1 && !table::starts_with_headword(line),
        [title, line] => words(line) >= 3 && (title.ends_with(':') || words(line) > 2 * words(title).max(2)),
        _ => false,
    }
}

/// Several words a line that run on in order from line to line, as no table's do.
fn is_wrapped_list(sample: &[&str]) -> bool {
    let lines = &sample[..sample.len().min(HEADING_LINES)];
    let entries: Vec<&str> = lines.iter().flat_map(|line| inline_entries(line).take(100)).collect();
    entries.len() > 2 * lines.len() && entries.iter().all(|entry| is_word(entry)) && entries.is_sorted()
}

fn read_lines(name: &str, text: &str, sample: &[&str], may_have_header: bool, mut take: impl FnMut(Entry<'_>)) {
    // "word" is a word too, so it takes a spreadsheet's file name or a lone capital to make it a header.
    let is_sheet = [".csv", ".tsv"].iter().any(|ending| name.to_ascii_lowercase().contains(ending));
    let is_capitalized = |line: &&str| unquoted(line).starts_with(char::is_uppercase);
    let stands_out = |line: &str| is_capitalized(&line) && !most(&sample[1..], is_capitalized);
    let mut lines = lines(text).map(|line| unquoted(without_comment(line))).peekable();
    while let Some(title) = lines.next_if(|line| line.contains(' ')) {
        take(Entry::Word(title));
    }
    let is_header = |line: &&str| may_have_header && columns::names_words(line) && (is_sheet || stands_out(line));
    if let Some(header) = lines.next_if(is_header) {
        take(Entry::Heading(header));
    }
    lines.for_each(|line| take(Entry::Word(line)));
}

/// Where there is punctuation between the entries, a space is part of one, as in `ice cream`.
fn inline_entries(line: &str) -> impl Iterator<Item = &str> {
    let is_punctuation = |c| matches!(c, ',' | ';' | '|' | '\t' | '、' | '，');
    let marks = line.chars().take(4096).filter(|&c| is_punctuation(c)).count();
    let spaces = line.chars().take(4096).filter(|&c| c == ' ').count();
    let splits = move |c| is_punctuation(c) || (spaces > 4 * marks && is_separator(c));
    line.split(splits).map(|entry| unquoted(entry.trim_matches(is_blank))).filter(|entry| !entry.is_empty())
}

fn hunspell_stem(line: &str) -> &str {
    let stem = line.split(['/', '\t']).next().unwrap_or(line);
    // Fields such as `po:noun` may follow a space.
    stem.split_once(' ').filter(|(_, fields)| fields.contains(':')).map_or(stem, |(stem, _)| stem)
}

fn without_comment(line: &str) -> &str {
    match line.bytes().position(|byte| byte == b'#') {
        Some(at) if line[..at].ends_with(is_blank) => line[..at].trim_end_matches(is_blank),
        _ => line,
    }
}

fn unquoted(entry: &str) -> &str {
    if entry.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) {
        return entry;
    }
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
    let inside = pairs.into_iter().find_map(|(open, close)| entry.strip_prefix(open)?.strip_suffix(close));
    inside.map_or(entry, |inside| inside.trim_matches(is_blank))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

fn is_word(entry: &str) -> bool {
    entry.contains(char::is_alphabetic)
        && entry.chars().all(|c| c.is_alphabetic() || is_combining_mark(c) || is_invisible(c))
}

fn is_number(entry: &str) -> bool {
    entry.contains(|c: char| c.is_ascii_digit())
        && entry.chars().filter(|c| c.is_alphabetic()).all(|c| "eE".contains(c))
}

fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

fn ambiguous(why: impl Display, example: &str) -> Error {
    ErrorKind::AmbiguousList.error(format_args!(
        "{why}, as in {}; give --column N for the words of one column, or --layout inline for every word",
        quoted(example)
    ))
}
