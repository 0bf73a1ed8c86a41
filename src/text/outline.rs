//! What stands around the rows of a file: its title, its headings and notes, and the numbers or bullets of a list.

use std::borrow::Cow;

use super::lines::{content, is_blank};

const BULLETS: [char; 14] = ['-', '*', '+', '•', '◦', '▪', '·', '–', '—', '□', '☐', '■', '○', '●'];
/// The habits of a file are judged by this many of its lines.
const SAMPLE_LINES: usize = 200;

/// The text with an empty line for each title, heading and note, which go to `set_aside`, and without its bullets.
pub(crate) fn without_headings<'t>(text: &'t str, mut set_aside: impl FnMut(&str)) -> Cow<'t, str> {
    if memchr::memchr2(b' ', b':', text.as_bytes()).is_none() {
        return text.into();
    }
    let sample: Vec<&str> = text.lines().filter_map(content).take(SAMPLE_LINES).collect();
    // Headings may outnumber the rows of a very short list, so they have no say in what it is like.
    let is_marked = |line: &&str| without_marker(line).len() < line.len();
    let rows: Vec<&str> = sample.iter().copied().filter(|line| is_marked(line) || !is_prose(line)).collect();
    let is_a_list = most(&rows, is_marked) && 3 * rows.len() >= sample.len();
    let has_counts = most(&sample, |line| line.contains(char::is_numeric));
    let mut title = set_off_title(text);

    let mut kept = String::with_capacity(text.len());
    for line in text.lines() {
        let held = content(line).unwrap_or_default();
        let is_note = is_a_list && !is_marked(&held) && is_prose(held);
        if title.take_if(|title| *title == held).is_some()
            || is_note
            || is_label(held)
            || (!has_counts && is_numbered_heading(held))
        {
            set_aside(held);
        } else {
            kept.push_str(after_bullet(held).filter(|_| is_a_list).unwrap_or(line));
        }
        kept.push('\n');
    }
    kept.into()
}

/// The text with a line for each entry of `1. rain  2. snow`, and for the heading and the entries of `Week 1: rain, snow`.
pub(crate) fn unfolded(text: &str) -> Cow<'_, str> {
    let is_marker = |part: &str| part.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    let unfold = |line: &str| match line.split_once(": ") {
        Some((name, words)) if is_numbered_heading(name) && words.contains(',') => {
            Some(format!("{name}:\n{}", words.replace(", ", "\n").replace(',', "\n")))
        }
        None if line.split_whitespace().next().is_some_and(is_marker) && !line.contains([',', '-', '=']) => {
            let parts = line.split_whitespace().map(|part| [if is_marker(part) { "\n" } else { " " }, part]);
            Some(parts.flatten().skip(1).collect()).filter(|lines: &String| lines.contains('\n'))
        }
        _ => None,
    };
    if !text.lines().take(SAMPLE_LINES).any(|line| unfold(line).is_some()) {
        return text.into();
    }
    text.lines().map(|line| unfold(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

/// A first line of several words, if an empty line follows it and does not follow every line.
fn set_off_title(text: &str) -> Option<&str> {
    let is_empty = |line: &&str| content(line).is_none() && !line.starts_with('#');
    let start: Vec<&str> = text.lines().skip_while(|line| content(line).is_none()).take(12).collect();
    let has_close_lines = start.windows(2).any(|pair| !pair.iter().any(is_empty));
    let others = start.iter().skip(2).filter(|line| content(line).is_some()).count();
    let first = content(start.first()?).filter(|first| is_prose(first) && without_marker(first) == *first)?;
    (is_empty(start.get(1)?) && others > 0 && (has_close_lines || others == 1)).then_some(first)
}

/// Several words with nothing that would part them into cells. A spreadsheet pads a title with empty cells.
fn is_prose(line: &str) -> bool {
    let line = line.trim_end_matches([',', ';', '\t']);
    let has_cells = line.contains(['\t', ',', ';', '|', ':', '=', '"']) || line.contains("  ") || line.contains(" - ");
    !has_cells
        && !starts_with_headword(line)
        && line.split(' ').filter(|part| part.contains(char::is_alphabetic)).count() > 1
}

/// `Words to find:`
pub(crate) fn is_label(line: &str) -> bool {
    line.trim_end_matches([',', ';', '\t', '*']).ends_with(':')
        && !line.trim_end_matches([',', ';']).contains(['\t', '"', ','])
}

/// `Week 3`, or `Unit 12: weather`
pub(crate) fn is_numbered_heading(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(name, rest)| {
        name.starts_with(char::is_uppercase)
            && name.chars().all(char::is_alphabetic)
            && rest.starts_with(char::is_numeric)
    })
}

/// `AA rough lava`: a word in capitals before its definition, as Scrabble lists have them.
pub(crate) fn starts_with_headword(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(word, rest)| {
        word.len() > 1 && word.chars().all(char::is_uppercase) && rest.contains(char::is_lowercase)
    })
}

fn after_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(BULLETS).filter(|rest| rest.starts_with(is_blank)).map(|rest| rest.trim_start_matches(is_blank))
}

pub(crate) fn is_bullet(part: &str) -> bool {
    part.chars().all(|c| BULLETS.contains(&c))
}

/// What follows a bullet, or `1.`, `1)`, `(1)`, `1:` or `1 `, without bold type. A number such as `1.5` stays whole.
pub(crate) fn without_marker(entry: &str) -> &str {
    // Bold type may span several words, so either end of it can come alone.
    fn plain(text: &str) -> &str {
        text.trim_matches(is_blank).trim_start_matches("**").trim_end_matches("**")
    }
    let entry = plain(after_bullet(entry).unwrap_or(entry));
    let number = entry.strip_prefix('(').unwrap_or(entry);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')', ':', ' ', '\t']) {
        Some(rest) if after_digits.len() < number.len() && !is_number(rest) => plain(plain(rest)),
        _ => entry,
    }
}

/// Whether a cell is a number in any notation, such as `4`, `1.5`, `2e3` or `#12`.
pub(crate) fn is_number(cell: &str) -> bool {
    let is_exponent = |c: char| "eE".contains(c) && cell.starts_with(|c: char| c.is_ascii_digit());
    cell.contains(|c| matches!(c, '0'..='9' | '０'..='９'))
        && cell.chars().filter(|c| c.is_alphabetic()).all(is_exponent)
}

pub(crate) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
