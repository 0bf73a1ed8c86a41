//! Ladders for a terminal. Whatever colour shows is also said in words or marks.

use crate::engine::{Ladder, LadderHint};
use crate::picture::Change;
use crate::text::{count_letters, counted, letters, printable};
use crate::{Index, Result, Tier};

use super::layout::{MARGIN, columns, indented, padded, side_by_side, widest, wrapped};
use super::look::{Look, style};

const RARE_MARK: &str = "†";

fn painted(change: &Change<'_>, look: Look) -> String {
    let [before, fresh, after] = change.parts();
    if fresh.is_empty() { before + &after } else { before + &look.paint(style::CHANGED, fresh) + &after }
}

fn with_changes(ladder: &[&str], look: Look) -> Vec<String> {
    Change::along(ladder).map(|change| painted(&change, look)).collect()
}

pub fn in_a_line(ladder: &[&str], look: Look) -> String {
    with_changes(ladder, look).join(" ")
}

/// A line of a batch's answers. Only a ladder has neither a capital nor a colon.
pub fn answer_line(line: &str, look: Look) -> String {
    if line.starts_with('T') || line.contains(':') {
        line.into()
    } else {
        in_a_line(&Vec::from_iter(line.split(' ')), look)
    }
}

fn size(words: usize) -> String {
    format!("{}, {}", counted(words, "word"), counted(words - 1, "step"))
}

fn rungs(ladder: &[&str], index: &Index, look: Look) -> Result<Vec<String>> {
    let words = with_changes(ladder, look);
    let moves: Vec<String> = Change::along(ladder).map(|change| change.to_string()).collect();
    let word_width = widest(&words);
    let move_width = widest(&moves);
    let mut lines = Vec::new();
    for ((word, painted), how) in ladder.iter().zip(&words).zip(&moves) {
        let tier = match index.tier(word)? {
            Some(Tier::Rare) => look.paint(style::NOTICE, "rare"),
            Some(Tier::Standard) => look.paint(style::FAINT, "uncommon"),
            _ => String::new(),
        };
        let line =
            format!("{}  {}  {tier}", padded(painted, word_width), padded(&look.paint(style::FAINT, how), move_width));
        lines.push(line.trim_end().to_owned());
    }
    lines.push(look.paint(style::STRONG, size(ladder.len())));
    Ok(lines)
}

pub fn single(ladder: &Ladder<'_>, index: &Index, look: Look) -> Result<Vec<String>> {
    let Some(common) = &ladder.common else { return Ok(indented(rungs(&ladder.words(), index, look)?)) };
    let common: Vec<&str> = common.iter().map(String::as_str).collect();
    let ladder = ladder.words();
    let titled = |title, ladder| {
        rungs(ladder, index, look).map(|rungs| [vec![look.paint(style::ACCENT, title)], rungs].concat())
    };
    let blocks = [titled("shortest", &ladder)?, titled("common words only", &common)?];
    Ok(indented(side_by_side(&blocks, look.width.saturating_sub(MARGIN.len()))))
}

/// A puzzle to solve: the first word, then for each rung its blanks, with a box for the new letter, and its clue.
pub fn with_clues(ladder: &Ladder<'_>, look: Look) -> Vec<String> {
    const GAP: &str = "   ";
    let words = ladder.words();
    let blanks = |change: Change<'_>| {
        let [before, fresh, after] = change.parts().map(|part| count_letters(&part));
        let marks = [("_".into(), before), (look.paint(style::CHANGED, "□"), fresh), ("_".into(), after)];
        marks.into_iter().flat_map(|(mark, times)| vec![mark; times]).collect::<Vec<String>>().join(" ")
    };
    let rungs: Vec<String> = Change::along(&words).skip(1).map(blanks).collect();
    let rung_width = widest(&rungs);
    let room = look.width.saturating_sub(MARGIN.len() + rung_width + GAP.len());
    let mut lines = vec![look.paint(style::STRONG, Vec::from_iter(letters(words[0])).join(" "))];
    for (mut rung, clue) in rungs.into_iter().zip(ladder.clues.iter().flatten()) {
        for line in wrapped(&printable(clue), room) {
            lines.push(padded(&std::mem::take(&mut rung), rung_width) + GAP + &line);
        }
    }
    [indented(lines), vec![String::new()]].concat()
}

fn marked(word: &str, painted: String, index: &Index, has_rare: &mut bool) -> Result<String> {
    let is_rare = index.tier(word)? == Some(Tier::Rare);
    *has_rare |= is_rare;
    Ok(painted + if is_rare { RARE_MARK } else { " " })
}

/// One ladder of many.
pub fn row(ladder: &[&str], index: &Index, look: Look, has_rare: &mut bool) -> Result<String> {
    let words =
        ladder.iter().zip(with_changes(ladder, look)).map(|(word, painted)| marked(word, painted, index, has_rare));
    Ok(MARGIN.to_owned() + words.collect::<Result<Vec<_>>>()?.join(" ").trim_end())
}

fn summary(text: String, has_rare: bool, look: Look) -> String {
    let legend = if has_rare { look.paint(style::FAINT, format_args!("  {RARE_MARK} rare")) } else { String::new() };
    format!("{MARGIN}{}{legend}", look.paint(style::STRONG, text))
}

pub fn list_summary(count: usize, was_limited: bool, length: usize, has_rare: bool, look: Look) -> String {
    summary(
        format!("{}{} of {}", if was_limited { "the first " } else { "" }, counted(count, "ladder"), size(length)),
        has_rare,
        look,
    )
}

pub fn count(count: &str, length: Option<usize>, look: Look) -> String {
    let text = length.map_or_else(
        || counted(count, "shortest ladder"),
        |length| format!("{} of {}", counted(count, "ladder"), size(length)),
    );
    summary(text, false, look)
}

pub fn hint(hint: &LadderHint, look: Look) -> String {
    let shown = with_changes(&[&*hint.from, &hint.next][..=hint.steps.min(1)], look);
    let steps = look.paint(style::FAINT, format_args!("{} in all", counted(hint.steps, "step")));
    format!("{MARGIN}{}  {steps}", shown.join(" → "))
}

pub fn neighbors(word: &str, near: &[&str], index: &Index, look: Look) -> Result<Vec<String>> {
    let mut has_rare = false;
    let items =
        near.iter().map(|other| marked(other, painted(&Change::between(word, other), look), index, &mut has_rare));
    let mut lines = indented(columns(&items.collect::<Result<Vec<_>>>()?, look.width.saturating_sub(MARGIN.len())));
    lines.push(summary(counted(near.len(), "neighbour"), has_rare, look));
    Ok(lines)
}
