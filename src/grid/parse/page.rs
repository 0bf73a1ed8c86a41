//! What surrounds a board in a file: a title above it, a score beside it, and spaces that stand for holes.

use super::row::{is_one_tile, is_row_separator};
use crate::Notice;
use crate::text::outline::is_label;
use crate::text::{content, count_letters, is_blank, is_ruling, quoted};

/// The lines of `text` that are no comment, ruling or title, and a warning if one was only likely a title.
pub(super) fn lines(text: &str) -> (Vec<&str>, Option<Notice>) {
    const MOST_TITLES: usize = 3;
    let is_kept = |line: &str| content(line).is_some_and(|line| !is_ruling(line));
    let all: Vec<&str> = text.lines().flat_map(|line| line.split('\r')).collect();
    let mut kept: Vec<(usize, &str)> = all.iter().copied().enumerate().filter(|(_, line)| is_kept(line)).collect();
    let mut warning = None;
    for _ in 0..MOST_TITLES {
        let [(at, first), (next_at, next), ..] = kept[..] else { break };
        let last = kept[kept.len() - 1].1;
        let is_set_off = next_at > at + 1 && kept[1..].windows(2).all(|pair| pair[1].0 == pair[0].0 + 1);
        let stands_out = has_capitalized_word(first) && !has_capitalized_word(last);
        let differs = count_letters(first.trim()) != count_letters(next.trim());
        let is_sure = (is_prose(first) && !is_prose(last)) || (stands_out && is_set_off);
        if !is_sure && !(differs && (stands_out || is_set_off) && long_words(first).any(|word| word.len() > 4)) {
            break;
        }
        if !is_sure && !is_set_off {
            warning = Some(Notice::new(format_args!("{} was taken for a title, not a row", quoted(first))));
        }
        kept.remove(0);
    }
    (kept.into_iter().map(|(_, line)| line).collect(), warning)
}

fn long_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 2)
}

fn has_capitalized_word(line: &str) -> bool {
    long_words(line).any(|word| word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase))
}

/// `Board:`, `Puzzle 12` or `my first board`.
fn is_prose(line: &str) -> bool {
    let line = line.trim_matches(|c| is_blank(c) || matches!(c, ',' | ';'));
    long_words(line).any(|word| word.len() > 3) && (is_label(line) || line.contains(' ')) && !line.contains('/')
}

/// `tdgaeysil: 120` or `120 tdgaeysil` without its number.
pub(super) fn without_numbers(mut line: &str) -> &str {
    let is_gap = |c: char| is_blank(c) || matches!(c, ':' | ',' | ';' | '|' | '=');
    let is_number = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_digit()) && part.chars().all(|c| c.is_ascii_digit() || ".)".contains(c))
    };
    while let Some((rest, last)) = line.trim_end_matches(is_gap).rsplit_once(is_gap)
        && is_number(last)
    {
        line = rest.trim_end_matches(is_gap);
    }
    // Only one is dropped from the front, since two there may be the board's size.
    match line.trim_start_matches(is_gap).split_once(is_gap) {
        Some((first, rest)) if is_number(first) => rest.trim_start_matches(is_gap),
        _ => line,
    }
}

/// `te/ax to/ax`, which would otherwise be one board with the tiles `ax` and `to`.
pub(super) fn holds_several_boards(line: &str) -> bool {
    let is_board = |part: &str| part.contains('/') && !part.split('/').any(is_one_tile);
    line.split(is_row_separator).filter(|part| is_board(part)).count() > 1
        && line.split(is_row_separator).all(|part| part.is_empty() || is_board(part))
}

/// The rows with a `.` for each space, if they are of one width and their spaces do not merely part the tiles.
pub(super) fn with_holes(lines: &[&str]) -> Option<Vec<String>> {
    let width = lines.iter().map(|line| count_letters(line)).max()?;
    // Editors trim the holes at the end of a row, but then it usually starts with some too.
    let is_whole = |line: &&str| count_letters(line) == width || line.starts_with(' ');
    let has_other_gaps = |line: &&str| line.contains(['\t', ',', ';', '|', '[', '"', '│']);
    let is_spaced = |line: &&str| line.split(' ').all(is_one_tile);
    let fits = lines.iter().all(is_whole)
        && lines.iter().any(|line| line.contains(' '))
        && !lines.iter().any(has_other_gaps)
        && !lines.iter().all(is_spaced);
    let filled = |line: &&str| line.replace(' ', ".") + &".".repeat(width - count_letters(line));
    fits.then(|| lines.iter().map(filled).collect())
}

/// Whether every line has as many parts between spaces as the first.
pub(super) fn splits_evenly(lines: &[&str]) -> bool {
    let parts = |line: &str| line.split_whitespace().count();
    lines.iter().all(|line| parts(line) == parts(lines[0]))
}
