//! Users' text and numbers, made fit for a sentence.

use std::borrow::Cow;
use std::fmt::Display;

/// `text` with control characters and direction overrides escaped, so that it cannot drive a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let drives = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    if !text.contains(drives) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if drives(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// The start of `text` in quotes, short enough for a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `1,234,567`
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 word`, `2 words`
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a 4x4`, `an 8x8`
pub fn a_size(rows: usize, columns: usize) -> String {
    let has_a_vowel = rows.to_string().starts_with('8') || [11, 18].contains(&rows);
    format!("{} {rows}x{columns}", if has_a_vowel { "an" } else { "a" })
}

/// `a, b or c`
pub fn listed(items: &[&str], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("é\x1b[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
