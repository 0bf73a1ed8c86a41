//! One word a line, perhaps with marks of usage after it.

use super::columns::names_words;
use super::list::{Entry, List, Take, bare, is_in_words, lines, most, starts_with_headword, without_comment};
use crate::text::outline::without_marker;

/// Those of Knuth's `words.dat` and of the 12dicts lists.
const USAGE_MARKS: [char; 11] = ['*', '+', '%', '!', '^', '&', '#', '=', '<', '~', '$'];

pub(super) fn read(list: &List<'_>, take: Take<'_>) {
    let is_capitalized = |line: &&str| bare(line).starts_with(char::is_uppercase);
    // A list may well begin with "entry" or "term", so those take a spreadsheet's file name or a lone capital.
    let is_header = |line: &&str| {
        let is_plain = ["word", "words"].contains(&&*line.trim_end_matches([',', ';']).to_lowercase());
        let stands_out = is_capitalized(line) && !most(&list.sample[1..], is_capitalized);
        list.options.layout.is_none()
            && (is_plain || (names_words(line) && (stands_out || list.has_extension(&["csv", "tsv"]))))
    };
    let mut lines = lines(list.text).map(|line| bare(without_comment(line))).peekable();
    if let Some(header) = lines.next_if(is_header) {
        take(Entry::Heading(header));
    }
    for line in lines {
        // A few marks in a long list escape the sample.
        let is_marked = line.ends_with(USAGE_MARKS);
        take(Entry::Word(if is_marked { split_marks(line).map_or(line, |(word, _)| word) } else { line }));
    }
}

/// Fits if phrases are wanted, and each line is one, perhaps after its number.
pub(super) fn has_phrases(list: &List<'_>) -> bool {
    let is_phrase = |line: &str| {
        let is_one_entry = line.chars().all(|c| is_in_words(c) || " -'’.".contains(c)) && !line.contains("  ");
        is_one_entry && !line.contains(" - ") && !starts_with_headword(line)
    };
    let is_one_long_line = matches!(list.sample[..], [line] if without_marker(line).split(' ').count() > 2);
    list.takes_phrases && !is_one_long_line && list.sample.iter().all(|line| is_phrase(without_marker(line)))
}

/// Fits if nearly every line is a word and its marks, and marks are more usual than bare counts.
pub(super) fn has_usage_marks(list: &List<'_>) -> bool {
    let entries: Vec<&str> = list.sample.iter().copied().filter(|line| !is_remark(line)).collect();
    let tails: Vec<&str> = entries.iter().filter_map(|line| split_marks(line)).map(|(_, tail)| tail).collect();
    // `cold=120` is a row of a table.
    let is_mark = |tail: &str| tail.starts_with(['*', '+']) || tail.ends_with(USAGE_MARKS);
    let marked = tails.iter().filter(|tail| is_mark(tail)).count();
    let counted = tails.iter().filter(|tail| !tail.is_empty()).count() - marked;
    marked > counted && 10 * tails.len() >= 9 * entries.len()
}

pub(super) fn read_marked(list: &List<'_>, take: Take<'_>) {
    for line in lines(list.text).filter(|line| !is_remark(line)).map(without_comment).map(bare) {
        take(Entry::Word(split_marks(line).map_or(line, |(word, _)| word)));
    }
}

/// A comment of the Stanford GraphBase.
fn is_remark(line: &str) -> bool {
    line.starts_with("* ")
}

/// `aback*2,2,3` is `aback` and `*2,2,3`. But `c++` is not `c`, and `mp3` is not `mp`.
fn split_marks(line: &str) -> Option<(&str, &str)> {
    let (word, tail) = line.split_at(line.find(|c| !is_in_words(c)).unwrap_or(line.len()));
    let is_note = |c: char| USAGE_MARKS.contains(&c) || c.is_ascii_digit() || matches!(c, ',' | ' ');
    let is_set_off = word.chars().count() > 1 && !tail.starts_with(|c: char| c.is_ascii_digit());
    (tail.is_empty() || (is_set_off && tail.chars().all(is_note))).then_some((word, tail))
}
