//! Bytes to text: the one way in for lists, boards, pairs and scripts, and the way back out to a terminal.

mod decode;
mod reader;

use std::borrow::Cow;

pub use decode::Encoding;
pub use reader::{TextReader, read_text};

use crate::{Error, ErrorKind, limits};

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

/// Whether `c` is one of the marks that editors and web pages leave behind and no reader sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether `c` is a space of any kind, or invisible.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// What a line holds, or nothing if it is empty, a comment, a spreadsheet's empty row or its `sep=` hint.
#[inline]
pub fn content(line: &str) -> Option<&str> {
    if let [first, .., last] = line.as_bytes()
        && first.is_ascii_alphanumeric()
        && last.is_ascii_alphanumeric()
    {
        return Some(line);
    }
    let line = line.trim_matches(is_blank);
    let is_empty_row = line.chars().all(|c| matches!(c, ',' | ';' | '"') || is_blank(c));
    let is_hint = line.len() <= "sep=;".len() && line.starts_with("sep=");
    (!is_empty_row && !is_hint && !line.starts_with('#')).then_some(line)
}

/// Whether a line is only the ruling of a drawn table, such as `+---+---+`.
pub fn is_ruling(line: &str) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257F}').contains(&c);
    line.contains(['-', '=', '─', '═', '━']) && line.chars().all(|c| "-=+|: ".contains(c) || is_box_drawing(c))
}

/// Whether a puzzle opens as JSON does, and not with a tile in brackets.
pub fn opens_as_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|&c| !is_blank(c));
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('"' | '[' | '{' | ']') | None))
}

/// Parses one JSON value, or several in a row as in JSON Lines.
pub fn parse_json(text: &str, kind: ErrorKind) -> Result<Vec<serde_json::Value>, Error> {
    serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().map_err(|error| {
        if error.to_string().starts_with("recursion limit") {
            let limit = limits::JSON_DEPTH;
            return ErrorKind::LimitExceeded.error(format_args!("the JSON is nested past the limit of {limit} levels"));
        }
        kind.error(format_args!("this is not valid JSON: {error}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("é\x1b[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J\n\u{9b}\u{202e}");
    }

    #[test]
    fn lines_without_content() {
        for line in ["", " \u{a0}", "# note", ",,,", "\"\";\"\"", "sep=;", "\u{feff}", "\x1a"] {
            assert_eq!(content(line), None, "{line:?}");
        }
        assert_eq!(content("\u{feff} cold warm\t"), Some("cold warm"));
    }
}
