//! Arranging text by the columns that it takes on a terminal, whatever its letters and colours.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

use super::look::{Look, style};
use crate::text::grouped;

pub const MARGIN: &str = "  ";

pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

pub fn indented(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    lines.into_iter().map(|line| if line.is_empty() { line } else { MARGIN.to_owned() + &line }).collect()
}

/// Items in as many even columns as fit, reading across.
pub fn columns(items: &[String], room: usize) -> Vec<String> {
    const GAP: usize = 2;
    let pitch = widest(items) + GAP;
    let line = |row: &[String]| row.iter().map(|item| padded(item, pitch)).collect::<String>().trim_end().to_owned();
    items.chunks(((room + GAP) / pitch).max(1)).map(line).collect()
}

/// A sentence broken at its spaces into lines that fit.
pub fn wrapped(text: &str, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= room => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The lines that `draw` makes of as many of `count` items as fit the screen. If that is not all, `rest` says what to do.
pub fn fitted(count: usize, look: Look, rest: &str, draw: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    /// The command, the line about the rest, and the next prompt.
    const OTHER_LINES: usize = 3;
    let numbers = Vec::from_iter(1..=count.min(look.height * look.width));
    let shown = numbers.partition_point(|&shown| draw(shown).len() + OTHER_LINES <= look.height).max(1).min(count);
    let more = format!("{MARGIN}{} more: {rest}", grouped(count - shown));
    (shown < count).then(|| look.paint(style::FAINT, more)).into_iter().chain(draw(shown)).collect()
}

pub const BLOCK_GAP: usize = 4;

/// Blocks of lines next to each other, or one under another if they do not fit.
pub fn side_by_side(blocks: &[Vec<String>], room: usize) -> Vec<String> {
    let pitches: Vec<usize> = blocks.iter().map(|block| widest(block) + BLOCK_GAP).collect();
    if pitches.iter().sum::<usize>() > room + BLOCK_GAP {
        return blocks.join(&String::new());
    }
    let line = |row: usize| {
        let cells =
            blocks.iter().zip(&pitches).map(|(block, &pitch)| padded(block.get(row).map_or("", String::as_str), pitch));
        cells.collect::<String>().trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_wraps_at_its_spaces() {
        assert_eq!(wrapped("a small bed extraordinarily so", 7), ["a small", "bed", "extraordinarily", "so"]);
    }

    #[test]
    fn wide_combining_and_coloured_letters_line_up() {
        let items = ["漢字", "e\u{301}a", "\x1b[1mab\x1b[0m", "x"].map(String::from);
        assert_eq!(columns(&items, 10), ["漢字  e\u{301}a", "\x1b[1mab\x1b[0m    x"]);
    }
}
