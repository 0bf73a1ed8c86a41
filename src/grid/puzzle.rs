//! A word search as it is printed: a grid, a list above, beneath or beside it, and perhaps a title and a label.
//!
//! 1. Cut the lines into blocks of one form. The grid is one of the largest.
//! 2. What stands on one side of it is its list, if the grid has a word of it.
//! 3. If none has, the text is just a board, unless the other lines cannot be its rows.

use std::cmp::Reverse;
use std::ops::Range;

use super::generate::theme::spelled;
use super::parse::{is_one_tile, is_row_separator};
use super::{Board, BoardOptions, Rules, find};
use crate::Result;
use crate::lexicon::entries;
use crate::text::outline::{is_label, unfolded, without_headings};
use crate::text::table::Column;
use crate::text::{content, count_letters, is_ruling, opens_as_json};

/// How a line is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `B E A R`
    Tiles,
    /// `bear/like`
    Rows,
    /// `BEAR`, which may be a row or a word.
    Run {
        is_lowercase: bool,
    },
    Other,
}

struct Line<'t> {
    text: &'t str,
    form: Form,
    follows_a_gap: bool,
}

/// The grid and the entries of its list, if the text has both.
pub(crate) fn split(text: &str, shape: &BoardOptions, rules: &Rules) -> Result<Option<(Board, Vec<String>)>> {
    const MOST_TRIED: usize = 4;
    let lines = lines_of(text);
    let mut blocks = blocks_of(&lines);
    if opens_as_json(text) || blocks.iter().any(|block| block.len() == lines.len()) {
        return Ok(None);
    }
    let letters = |block: &Range<usize>| lines[block.clone()].iter().map(|line| line.text.len()).sum::<usize>();
    let could_be_words = |block: &Range<usize>| matches!(lines[block.start].form, Form::Run { .. });
    blocks.sort_by_key(|block| (could_be_words(block), Reverse(letters(block))));

    let mut unproven = None;
    for (rank, block) in blocks.into_iter().take(MOST_TRIED).enumerate() {
        let rows: Vec<&str> = lines[block.clone()].iter().map(|line| line.text).collect();
        let board = match Board::parse(&rows.join("\n"), shape) {
            Err(error) if rank == 0 => return Err(error),
            Err(_) => continue,
            Ok(board) => board,
        };
        let above = if block.start == 1 && !lines[0].text.contains(',') { &[] } else { &lines[..block.start] };
        let [above, beneath] = [above, &lines[block.end..]].map(|side| list_of(side, &board, rules));
        let (above, beneath) = (above?, beneath?);
        let is_above = above.found > beneath.found || beneath.entries.is_empty();
        let List { entries, found } = if is_above { above } else { beneath };
        if found > 0 {
            return Ok(Some((board, entries)));
        }
        let is_set_off =
            lines.get(if is_above { block.start } else { block.end }).is_some_and(|line| line.follows_a_gap);
        let is_plain_board = |whole: Board| could_be_words(&block) || whole.rows() == board.rows();
        let is_apart = is_set_off || !could_be_words(&block);
        if rank == 0 && is_apart && !entries.is_empty() && !Board::parse(text, shape).is_ok_and(is_plain_board) {
            unproven = Some((board, entries));
        }
    }
    Ok(unproven)
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let (rows, beside): (Vec<&str>, Vec<&str>) = text.lines().map(row_and_words_beside).unzip();
    let mut lines = Vec::new();
    let mut follows_a_gap = false;
    for text in rows.into_iter().chain([""]).chain(beside.into_iter().filter(|words| !words.is_empty())) {
        if content(text).is_none() {
            follows_a_gap = true;
        } else if !is_ruling(text) && !text.chars().all(|c| c.is_numeric() || is_row_separator(c)) {
            lines.push(Line { text, form: form_of(text), follows_a_gap: std::mem::take(&mut follows_a_gap) });
        }
    }
    lines
}

/// Cuts `B E A R   OTTER` at its wide gap. Any other line is left whole.
fn row_and_words_beside<'t>(line: &'t str) -> (&'t str, &'t str) {
    let first_word = |rest: &'t str| rest.split(is_row_separator).find(|part| part.contains(char::is_alphabetic));
    let gaps = ["  ", "\t", ",,"].into_iter().flat_map(|gap| line.match_indices(gap));
    gaps.map(|(at, _)| line.split_at(at))
        .find(|&(_, rest)| first_word(rest).is_some_and(|word| !is_one_tile(word)))
        .filter(|&(row, _)| form_of(row) == Form::Tiles)
        .map_or((line, ""), |(row, rest)| (row.trim_end_matches(is_row_separator), rest.trim_matches(is_row_separator)))
}

fn form_of(line: &str) -> Form {
    let parts: Vec<&str> = line.split(is_row_separator).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [only] if only.contains('/') => Form::Rows,
        [only] if only.chars().all(|c| !c.is_ascii_punctuation() || "?*._[]".contains(c)) => {
            Form::Run { is_lowercase: only.contains(char::is_lowercase) }
        }
        [_, _, ..] if parts.iter().all(|part| is_one_tile(part)) => Form::Tiles,
        _ => Form::Other,
    }
}

/// The stretches of lines that could be a grid. One with a row that is a letter off stays whole, to be refused.
fn blocks_of(lines: &[Line<'_>]) -> Vec<Range<usize>> {
    let width = |line: &Line<'_>| count_letters(line.text.trim_matches(is_row_separator));
    let (mut blocks, mut start) = (Vec::new(), 0);
    for group in lines.chunk_by(|a, b| a.form == b.form && (a.form == Form::Tiles || !b.follows_a_gap)) {
        let usual = width(&group[group.len() / 2]);
        let misfits: Vec<usize> = group.iter().map(width).filter(|&other| other != usual).collect();
        let has_slips = 3 * misfits.len() < group.len() && misfits.iter().all(|other| other.abs_diff(usual) == 1);
        let is_whole = has_slips || !matches!(group[0].form, Form::Run { .. });
        for rows in group.chunk_by(|a, b| is_whole || width(a) == width(b)) {
            let is_a_grid = rows[0].form == Form::Rows || (rows[0].form != Form::Other && rows.len() > 1);
            blocks.extend(is_a_grid.then_some(start..start + rows.len()));
            start += rows.len();
        }
    }
    blocks
}

struct List {
    entries: Vec<String>,
    /// How many of them the grid has.
    found: usize,
}

/// Beside its grid, a list in several columns is all entries, and the grid tells a phrase from a row of words.
fn list_of(mut lines: &[Line<'_>], board: &Board, rules: &Rules) -> Result<List> {
    const MOST_TITLES: usize = 4;
    if let Some(label) = lines.iter().take(MOST_TITLES).position(|line| is_label(line.text.trim())) {
        lines = &lines[label + 1..];
    }
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let text = unfolded(&text);
    let text = without_headings(&text, |_| {});
    let rows =
        text.lines().map(|line| line.rsplit(':').next().unwrap_or(line).replace(" / ", ", ").replace(" - ", ", "));
    let mut typed = entries(&rows.chain([String::new()]).collect::<Vec<_>>())?;
    typed.iter_mut().for_each(|entry| entry.truncate(without_length(entry).len()));
    typed.retain(|entry| entry.contains(char::is_alphabetic));

    let sought = typed.iter().flat_map(|entry| entry.split(' ').chain([&entry[..]]));
    let words: Vec<String> = sought.filter_map(|entry| spelled(entry, board.folding)).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let places = words.iter().zip(find::places(board, &words, rules)?);
    let present: foldhash::HashSet<&str> =
        places.filter(|(_, places)| !places.is_empty()).map(|(word, _)| *word).collect();
    let is_found = |entry: &str| spelled(entry, board.folding).is_some_and(|word| present.contains(&*word));
    // Short words are on any grid by chance.
    let is_a_row = |entry: &str| {
        2 * entry.split(' ').filter(|word| word.len() > 2 && is_found(word)).count() > entry.split(' ').count()
    };

    let mut entries = Vec::new();
    for (at, entry) in typed.iter().enumerate() {
        let names_words = || entry.split(' ').any(|word| Column::named(word) == Some(Column::Word));
        let is_a_sentence = entry.ends_with(['.', '!', '?']) && entry.split(' ').count() > 2;
        let pair = entry.trim_end_matches('.').split_once(" and ").map(<[&str; 2]>::from);
        if let Some(pair) = pair.filter(|pair| !is_found(entry) && pair.iter().any(|word| is_found(word))) {
            entries.extend(pair.map(String::from));
        } else if is_a_sentence {
            continue;
        } else if !is_found(entry) && is_a_row(entry) {
            entries.extend(entry.split(' ').map(String::from));
        } else if at > 0 || is_found(entry) || !(names_words() || stands_alone(lines)) {
            entries.push(entry.clone());
        }
    }
    Ok(List { found: entries.iter().filter(|entry| is_found(entry)).count(), entries })
}

/// `Milky Way (5,3)` is `Milky Way`.
fn without_length(entry: &str) -> &str {
    let is_a_length =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains(char::is_alphabetic);
    entry.rsplit_once(" (").filter(|(_, rest)| is_a_length(rest)).map_or(entry, |(words, _)| words)
}

/// Whether the first line is set off from the others, as a title is.
fn stands_alone(lines: &[Line<'_>]) -> bool {
    matches!(lines, [first, second, rest @ ..] if second.follows_a_gap
        && !first.text.contains(',')
        && rest.first().is_none_or(|third| !third.follows_a_gap))
}
