//! Solved boards for a terminal. The best words come last, where they are nearest the prompt.

use std::cmp::Reverse;

use crate::engine::{GridHint, Order, SolvedBoard};
use crate::grid::{Board, Found};
use crate::text::{counted, grouped};
use crate::{Index, Tier};

use super::board;
use super::layout::{BLOCK_GAP, MARGIN, columns, indented, padded, side_by_side, widest};
use super::look::{Look, style};

const MOST_DRAWINGS: usize = 6;

pub fn all_words(solved: &SolvedBoard<'_>, order: Order, index: &Index, look: Look) -> Vec<String> {
    let SolvedBoard { board, words, .. } = solved;
    let room = look.width.saturating_sub(MARGIN.len());
    let heading = |found: &Found<'_>| match order {
        Order::Length => Some(counted(found.letters, "letter")),
        Order::Score => Some(counted(found.score, "point")),
        _ => None,
    };
    let together = |a: &Found<'_>, b: &Found<'_>| {
        if order == Order::Stem { Order::stem(a.word) == Order::stem(b.word) } else { heading(a) == heading(b) }
    };
    let marked =
        |found: &Found<'_>| if found.tier == Tier::Rare { format!("{}†", found.word) } else { found.word.into() };
    let mut lines = Vec::new();
    for group in words.chunk_by(together).rev() {
        lines.extend(heading(&group[0]).map(|heading| look.paint(style::ACCENT, heading)));
        lines.extend(indented(columns(
            &group.iter().map(marked).collect::<Vec<_>>(),
            room.saturating_sub(MARGIN.len()),
        )));
    }
    lines.extend((!lines.is_empty()).then(String::new));

    let mut facts = vec![String::new(), summary(solved.count, solved.score, look)];
    if words.len() < solved.count {
        facts.push(format!("{} listed", grouped(words.len())));
    }
    if words.iter().any(|found| found.tier == Tier::Rare) {
        facts.push(look.paint(style::FAINT, "† rare"));
    }
    let framed = board::framed(board, look);
    lines.extend(if framed.is_empty() { facts.split_off(1) } else { side_by_side(&[framed, facts], room) });
    lines.extend(best_few(board, words.iter().filter(|found| !index.is_offensive(found.word)), look));
    indented(lines)
}

/// As many of the best words as fit side by side, each over its path, after an empty line.
pub fn best_few<'w>(board: &Board, words: impl IntoIterator<Item = &'w Found<'w>>, look: Look) -> Vec<String> {
    let mut best: Vec<_> = words.into_iter().collect();
    best.sort_by_key(|found| (Reverse(found.score), found.tier, Reverse(found.letters)));
    let drawing = |found: &Found<'_>| {
        let title = format!("{} {}", look.paint(style::STRONG, found.word), look.paint(style::ACCENT, found.score));
        [vec![String::new(), title], board::path_alone(board, &found.path, look)].concat()
    };
    let room = look.width.saturating_sub(MARGIN.len());
    let mut used = 0;
    let mut blocks = Vec::new();
    for block in best.into_iter().take(MOST_DRAWINGS).map(drawing) {
        used += widest(&block) + BLOCK_GAP;
        if used > room + BLOCK_GAP && !blocks.is_empty() {
            break;
        }
        blocks.push(block);
    }
    side_by_side(&blocks, room)
}

pub fn one_word(solved: &SolvedBoard<'_>, found: &Found<'_>, look: Look) -> Vec<String> {
    let title =
        format!("{}  {}, {}", look.paint(style::STRONG, found.word), counted(found.score, "point"), found.tier.name());
    let drawing = board::with_path(&solved.board, &found.path, look);
    indented(
        [drawing, vec![String::new(), title, format!("the board has {}", summary(solved.count, solved.score, look))]]
            .concat(),
    )
}

pub fn summary(words: usize, score: u64, look: Look) -> String {
    look.paint(style::STRONG, format_args!("{}, {}", counted(words, "word"), counted(score, "point")))
}

pub fn hint(hint: &GridHint, look: Look) -> Vec<String> {
    let titled = |title: &str, lines: Vec<String>| [vec![look.paint(style::ACCENT, title)], lines].concat();
    let by_tile = |counts: &[Vec<usize>]| {
        let tile = |cell @ (row, column): (usize, usize)| {
            let face = hint.board.face(cell).unwrap_or_default();
            match counts[row][column] {
                0 => look.paint(style::FAINT, face),
                words => format!("{} {words}", look.paint(style::STRONG, face)),
            }
        };
        let rows: Vec<Vec<String>> =
            (0..counts.len()).map(|row| (0..counts[row].len()).map(|column| tile((row, column))).collect()).collect();
        let pitch = widest(&rows.concat()) + 2;
        rows.iter()
            .map(|row| row.iter().map(|tile| padded(tile, pitch)).collect::<String>().trim_end().into())
            .collect()
    };
    let lengths = hint.lengths.iter().map(|(letters, words)| format!("{words:>4} of {}", counted(letters, "letter")));
    let blocks = [
        titled("words", lengths.collect()),
        titled("starting on a tile", by_tile(&hint.starts)),
        titled("using a tile", by_tile(&hint.uses)),
    ];
    let mut lines = side_by_side(&blocks, look.width.saturating_sub(MARGIN.len()));
    lines.extend([String::new(), summary(hint.count, hint.score, look)]);
    indented(lines)
}
