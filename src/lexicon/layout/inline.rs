//! Words side by side.

use super::list::{Entry, HEADING_LINES, List, Take, bare, is_separator, is_word, lines, starts_with_headword};
use crate::text::outline::without_marker;
use crate::text::table::Column;
use crate::text::{is_blank, quoted, typed};
use crate::{ErrorKind, Remedy, Result, Setting};

/// Beside a word these show a label or code, and the word may be a name.
const SYNTAX: [char; 6] = ['[', ']', '{', '}', '=', ':'];

/// Fits one line of words, or lines that run on from one to the next.
pub(super) fn fits(list: &List<'_>) -> bool {
    let is_a_header = |line: &str| entries(line).count() > 1 && entries(line).all(|cell| Column::named(cell).is_some());
    !list.sample.first().is_some_and(|first| is_a_header(first))
        && ((list.takes_phrases && runs_on(&list.sample))
            || is_one_line(&list.sample)
            || is_wrapped(&list.sample)
            || is_ragged(&list.sample))
}

pub(super) fn read(list: &List<'_>, take: Take<'_>) -> Result<()> {
    let has_title = list.options.layout.is_none() && list.sample.len() == 2 && is_one_line(&list.sample);
    for (number, line) in lines(list.text).enumerate() {
        if has_title && number == 0 {
            take(Entry::Heading(line));
            continue;
        }
        for entry in if list.takes_phrases { phrases(line, list.sample.len() <= 2) } else { entries(line).collect() } {
            if list.options.layout.is_none()
                && entry.contains(SYNTAX)
                && entry.split(SYNTAX).any(|part| is_word(bare(part.trim())))
            {
                let why = format!("its words stand among labels or code, as in {}", quoted(entry));
                return Err(ErrorKind::AmbiguousList.error(why).remedy(Remedy::Set(Setting::Layout, "inline".into())));
            }
            let parts = entry.split(SYNTAX).map(|part| bare(part.trim_matches(is_blank)));
            parts.filter(|part| !part.is_empty()).for_each(|word| take(Entry::Word(word)));
        }
    }
    Ok(())
}

/// One line of words, perhaps under a title.
fn is_one_line(sample: &[&str]) -> bool {
    let words = |line: &str| entries(line).take(1000).filter(|entry| is_word(entry)).count();
    match sample {
        [line] => line.split(SYNTAX).take(1000).map(words).sum::<usize>() > 1 && !starts_with_headword(line),
        [title, line] => words(line) >= 3 && (title.ends_with(':') || words(line) > 2 * words(title).max(2)),
        _ => false,
    }
}

/// A list with commas, whose lines are broken only after one.
fn runs_on(sample: &[&str]) -> bool {
    let [unfinished @ .., _] = sample else { return false };
    sample[0].contains(", ") && unfinished.iter().all(|line| line.trim_end().ends_with(','))
}

/// Several words a line that run on in order from line to line, as no table's do.
fn is_wrapped(sample: &[&str]) -> bool {
    let lines = &sample[..sample.len().min(HEADING_LINES)];
    let entries: Vec<&str> = lines.iter().flat_map(|line| entries(line).take(100)).collect();
    entries.len() > 2 * lines.len() && entries.iter().all(|entry| is_word(entry)) && entries.is_sorted()
}

/// A typed list in which some lines have a second word, as in `its, it's`. A table would have one in most rows.
fn is_ragged(sample: &[&str]) -> bool {
    let more: Vec<&str> = sample.iter().filter_map(|line| Some(line.split_once([',', ';'])?.1)).collect();
    let is_typed = |rest: &&str| rest.starts_with(' ') && entries(rest).all(|word| is_word(&word.replace('\'', "")));
    (2 * more.len()..=5 * more.len()).contains(&sample.len())
        && !sample.iter().any(|line| starts_with_headword(line) || line.contains(SYNTAX) || line.contains(" - "))
        && more.iter().all(|rest| is_typed(rest) && rest.split_whitespace().count() == rest.split([',', ';']).count())
}

/// Where there is punctuation between the entries, a space is part of one, as in `ice cream`.
fn entries(line: &str) -> impl Iterator<Item = &str> {
    let marks = line.chars().take(4096).filter(|&c| is_punctuation(c)).count();
    let spaces = line.chars().take(4096).filter(|&c| c == ' ').count();
    let splits = move |c| is_punctuation(c) || (spaces > 4 * marks && is_separator(c));
    line.split(splits).map(|entry| bare(entry.trim_matches(is_blank))).filter(|entry| !entry.is_empty())
}

/// The same where phrases are wanted. A line that `is_alone` and has three words or more, with nothing else, is those words.
pub(super) fn phrases(line: &str, is_alone: bool) -> Vec<&str> {
    let parts = line.split(is_punctuation).flat_map(|part| part.split("  "));
    let parts: Vec<&str> = parts.map(|part| bare(without_marker(part))).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [only] if is_alone && !line.contains(is_punctuation) && only.split(' ').count() > 2 => {
            typed::parts(only).collect()
        }
        _ => parts,
    }
}

fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '•' | '、' | '，')
}
