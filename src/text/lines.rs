//! What is only the packing of a line.

/// Whether `c` is one of the marks that editors and web pages leave behind and no reader sees.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether `c` is a space of any kind, or invisible.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// What a line holds, or nothing if it is empty, a comment, a Markdown fence, a spreadsheet's empty row or its `sep=` hint.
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
    let is_fence = line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric));
    (!is_empty_row && !is_hint && !is_fence && !line.starts_with('#')).then_some(line)
}

/// Whether a line is only the ruling of a drawn table, such as `+---+---+`.
pub(crate) fn is_ruling(line: &str) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257F}').contains(&c);
    line.contains(['-', '=', '─', '═', '━']) && line.chars().all(|c| "-=+|: ".contains(c) || is_box_drawing(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_without_content() {
        for line in ["", " \u{a0}", "# note", ",,,", "\"\";\"\"", "sep=;", "```", "```text", "\u{feff}", "\x1a"] {
            assert_eq!(content(line), None, "{line:?}");
        }
        assert_eq!(content("\u{feff} cold warm\t"), Some("cold warm"));
    }
}
