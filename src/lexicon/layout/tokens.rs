//! As much of the syntax of JavaScript, Python, Java and their kin as it takes to find their literals.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In quotes of any kind.
    Text,
    Name,
    Number,
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// For a text, what is between the quotes, with its escapes as they were written.
    pub source: &'a str,
    /// Counted from 1.
    pub line: u32,
}

/// Everything but spaces, comments and Markdown fences.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    let mut line = 1;
    std::iter::from_fn(move || {
        loop {
            let (length, found) = first_piece(rest)?;
            let token = found.map(|(kind, source)| Token { kind, source, line });
            line += rest[..length].matches('\n').count() as u32;
            rest = &rest[length..];
            if token.is_some() {
                return token;
            }
        }
    })
}

/// The length of the piece that `text` starts with, and its token if it is one.
fn first_piece(text: &str) -> Option<(usize, Option<(Kind, &str)>)> {
    let first = text.chars().next()?;
    let until = |ends: &dyn Fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    let is_in_names = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let whole = |kind, length: usize| (length, Some((kind, &text[..length])));
    Some(match first {
        _ if crate::text::is_blank(first) => (first.len_utf8(), None),
        _ if ["#", "//", "```"].iter().any(|start| text.starts_with(start)) => (until(&|c| c == '\n'), None),
        _ if text.starts_with("/*") => (text.find("*/").map_or(text.len(), |end| end + 2), None),
        '"' | '\'' | '`' => quoted(text).unwrap_or(whole(Kind::Mark(first), 1)),
        '0'..='9' => whole(Kind::Number, until(&|c| !is_in_names(c) && c != '.')),
        _ if is_in_names(first) => whole(Kind::Name, until(&|c| !is_in_names(c))),
        _ => whole(Kind::Mark(first), first.len_utf8()),
    })
}

/// Nothing if the quote is never closed, as an apostrophe in prose is not.
fn quoted(text: &str) -> Option<(usize, Option<(Kind, &str)>)> {
    let quote = ["\"\"\"", "'''"].into_iter().find(|triple| text.starts_with(triple)).unwrap_or(&text[..1]);
    let may_span_lines = quote.len() == 3 || quote == "`";
    let inside = &text[quote.len()..];
    let mut chars = inside.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            _ if inside[at..].starts_with(quote) => {
                return Some((at + 2 * quote.len(), Some((Kind::Text, &inside[..at]))));
            }
            '\\' => drop(chars.next()),
            '\n' if !may_span_lines => break,
            _ => {}
        }
    }
    None
}
