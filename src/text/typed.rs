//! Words as people type and paste them: in a row, in a numbered list, or in Markdown.

use super::json::opens_as_json;
use super::lines::{content, is_blank, is_ruling};
use super::outline::{is_bullet, is_number, without_marker};

const ARROWS: [&str; 9] = ["-->", "->", "=>", "→", "⇒", "➔", "➜", "⟶", ">"];

/// The words of a player's answer or of a list of banned words, which may also be a JSON array.
///
/// Whatever is neither a gap nor the marking of a list is kept, so that a caller can name it as no word.
pub fn typed_words(text: &str) -> Vec<String> {
    if opens_as_json(text)
        && let Ok(words) = json5::from_str::<Vec<String>>(text)
    {
        return words;
    }
    let lines: Vec<&str> = text.split(['\n', '\r']).filter_map(content).filter(|line| !is_ruling(line)).collect();
    // A bare number is a list's own only where it starts every line.
    let is_numbered = lines.len() > 1 && lines.iter().all(|line| parts(line).next().is_some_and(is_number));
    lines.into_iter().flat_map(|line| parts(line).skip(is_numbered.into())).map(String::from).collect()
}

/// What stands between the spaces, commas, semicolons, bars and arrows of a line, without the marking of a list.
pub(crate) fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_blank(c) && c != '\u{AD}' || matches!(c, ',' | ';' | '|' | '"' | '[' | ']' | '`');
    let mut rest = line;
    let next_part = move || {
        loop {
            rest = rest.trim_start_matches(is_gap);
            let Some(after) = ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow)) else { break };
            rest = after;
        }
        let ends = |&(at, c): &(usize, char)| {
            is_gap(c) || (!c.is_alphabetic() && ARROWS.iter().any(|arrow| rest[at..].starts_with(arrow)))
        };
        let part;
        (part, rest) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        (!part.is_empty()).then_some(part)
    };
    std::iter::from_fn(next_part).map(unmarked).filter(|part| !is_bullet(part))
}

/// `cold`, from `1.cold`, `**cold**`, `*cold*`, `'cold'` or `cold.`
fn unmarked(part: &str) -> &str {
    if part.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return part;
    }
    let part = without_marker(part);
    let part = without_marker(part.strip_suffix('.').filter(|word| !word.is_empty()).unwrap_or(part));
    let inside = |mark| part.strip_prefix(mark)?.strip_suffix(mark);
    ["*", "__", "_", "'"].into_iter().find_map(inside).unwrap_or(part)
}

/// The words of several such texts.
pub fn words_of(texts: &[String]) -> Vec<String> {
    texts.iter().flat_map(|text| typed_words(text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marking_of_a_list_is_no_word() {
        for text in [
            "cold;cord; card",
            "1. **cold**\n2. cord\n3. card\n",
            "1) cold 2) cord (3) card.",
            "1.cold\n2.**cord**\n**3.** card",
            "1 cold\n2 cord\n3 card",
            "- cold\n* *cord*\n• `card`",
            "**cold → cord → card**.",
            "```text\ncold - cord - card\n```",
            "| 1 | cold |\n|---|---|\n| 2 | cord |\n| 3 | card |",
        ] {
            assert_eq!(typed_words(text), ["cold", "cord", "card"], "{text:?}");
        }
    }

    #[test]
    fn anything_else_is_kept() {
        assert_eq!(typed_words("42 co* x-ray @more 1.5 r2d2"), ["42", "co*", "x-ray", "@more", "1.5", "r2d2"]);
    }
}
