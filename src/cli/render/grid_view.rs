//! Solved boards for the eye. The best words come last, where they are nearest the prompt.

use std::cmp::Reverse;

use wordpath::Tier;
use wordpath::grid::{Board, Found, Solution};
use wordpath::internal::index::is_offensive;

use super::layout::{BLOCK_GAP, MARGIN, columns, indented, side_by_side, widest};
use super::{Look, board, counted, grouped, style};
use crate::grammar::Order;

const MOST_DRAWINGS: usize = 6;

pub fn all_words(
    board: &Board,
    solution: &Solution<'_>,
    words: &[&Found<'_>],
    order: Order,
    look: Look,
) -> Vec<String> {
    let room = look.width.saturating_sub(MARGIN.len());
    let rank = |found: &Found<'_>| match order {
        Order::Word => None,
        Order::Length => Some((found.letters as u64, "letter")),
        Order::Score => Some((found.score, "point")),
    };
    let mut ranked = words.to_vec();
    ranked.sort_by_key(|found| rank(found));
    let mut lines = Vec::new();
    for group in ranked.chunk_by(|a, b| rank(a) == rank(b)) {
        lines.extend(rank(group[0]).map(|(number, unit)| look.paint(style::ACCENT, counted(number, unit))));
        let marked = |found: &&Found<'_>| {
            if found.tier == Tier::Rare { format!("{}†", found.word) } else { found.word.into() }
        };
        lines.extend(indented(columns(
            &group.iter().map(marked).collect::<Vec<_>>(),
            room.saturating_sub(MARGIN.len()),
        )));
    }
    lines.extend((!lines.is_empty()).then(String::new));

    let mut facts = vec![String::new(), summary(solution, look)];
    if words.len() < solution.words.len() {
        facts.push(format!("{} listed", grouped(words.len())));
    }
    if words.iter().any(|found| found.tier == Tier::Rare) {
        facts.push(look.paint(style::FAINT, "† rare"));
    }
    let framed = board::framed(board, look);
    lines.extend(if framed.is_empty() { facts.split_off(1) } else { side_by_side(&[framed, facts], room) });
    lines.extend(best_few(board, words, look));
    indented(lines)
}

/// As many of the best words as fit side by side, each over its path, after an empty line.
pub fn best_few(board: &Board, words: &[&Found<'_>], look: Look) -> Vec<String> {
    let mut best: Vec<_> = words.iter().filter(|found| !is_offensive(found.word)).collect();
    best.sort_by_key(|found| (Reverse(found.score), found.tier, Reverse(found.letters)));
    let drawing = |found: &Found<'_>| {
        let title = format!("{} {}", look.paint(style::STRONG, found.word), look.paint(style::ACCENT, found.score));
        [vec![String::new(), title], board::path_alone(board, &found.path, look)].concat()
    };
    let (room, mut used) = (look.width.saturating_sub(MARGIN.len()), 0);
    let mut blocks = Vec::new();
    for block in best.into_iter().take(MOST_DRAWINGS).map(|found| drawing(found)) {
        used += widest(&block) + BLOCK_GAP;
        if used > room + BLOCK_GAP && !blocks.is_empty() {
            break;
        }
        blocks.push(block);
    }
    side_by_side(&blocks, room)
}

pub fn one_word(board: &Board, solution: &Solution<'_>, found: &Found<'_>, look: Look) -> Vec<String> {
    let title =
        format!("{}  {}, {}", look.paint(style::STRONG, found.word), counted(found.score, "point"), found.tier.name());
    let drawing = board::with_path(board, &found.path, look);
    indented([drawing, vec![String::new(), title, format!("the board has {}", summary(solution, look))]].concat())
}

fn summary(solution: &Solution<'_>, look: Look) -> String {
    look.paint(
        style::STRONG,
        format_args!("{}, {}", counted(solution.words.len(), "word"), counted(solution.score, "point")),
    )
}
