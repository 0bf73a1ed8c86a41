//! Every word over its path, to swipe from. The first words come last, where they are nearest the prompt.

use crate::engine::{Order, SolvedBoard};
use crate::grid::Found;

use super::layout::{BLOCK_GAP, MARGIN, indented, padded, side_by_side, widest};
use super::look::{Look, style};
use super::{board, grid_view};

pub fn cards(solved: &SolvedBoard<'_>, order: Order, look: Look) -> Vec<String> {
    let card = |found: &Found<'_>| {
        let title = format!("{} {}", look.paint(style::STRONG, found.word), look.paint(style::ACCENT, found.score));
        [vec![title], board::to_swipe(&solved.board, &found.path, look)].concat()
    };
    let cards: Vec<Vec<String>> = solved.words.iter().map(card).collect();
    let width = cards.iter().map(|card| widest(card)).max().unwrap_or(0);
    let room = look.width.saturating_sub(MARGIN.len());
    let in_a_row = ((room + BLOCK_GAP) / (width + BLOCK_GAP)).max(1);

    // A stem's words are swiped with much the same movement, so a long run of them starts a row of its own.
    let mut rows: Vec<Vec<Vec<String>>> = Vec::new();
    let mut cards = cards.into_iter();
    for group in solved.words.chunk_by(|a, b| order == Order::Stem && Order::stem(a.word) == Order::stem(b.word)) {
        for (at, mut card) in cards.by_ref().take(group.len()).enumerate() {
            card[0] = padded(&card[0], width);
            match rows.last_mut() {
                Some(row) if row.len() + if at == 0 { group.len() } else { 1 } <= in_a_row => row.push(card),
                _ => rows.push(vec![card]),
            }
        }
    }
    let mut lines = Vec::new();
    for row in rows.iter().rev() {
        lines.extend(side_by_side(row, room));
        lines.push(String::new());
    }
    let how = look.paint(style::FAINT, "Start at the tile in brackets. Read the rows from the bottom up.");
    lines.extend([grid_view::summary(solved.count, solved.score, look), how]);
    indented(lines)
}
