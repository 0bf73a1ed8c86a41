//! Ladders for the eye. Whatever colour shows is also said in words or marks.

use wordpath::internal::text::letters;
use wordpath::ladder::Count;
use wordpath::{Index, Tier};

use super::layout::{MARGIN, columns, indented, padded, side_by_side, widest};
use super::{Look, counted, style};
use crate::failure::Result;

const RARE_MARK: &str = "†";

/// What one move does to a word.
pub struct Change<'a> {
    /// The letters of the new word.
    pub letters: Vec<&'a str>,
    /// Which of them are new.
    pub fresh: std::ops::Range<usize>,
    gone: Vec<&'a str>,
}

impl<'a> Change<'a> {
    pub fn between(before: &'a str, after: &'a str) -> Self {
        let (before, after): (Vec<&str>, Vec<&str>) = (letters(before).collect(), letters(after).collect());
        let same = |(a, b): &(&&str, &&str)| a == b || [**a, **b].iter().all(|letter| ["σ", "ς"].contains(letter));
        let start = before.iter().zip(&after).take_while(same).count();
        let end = before[start..].iter().rev().zip(after[start..].iter().rev()).take_while(same).count();
        Self { fresh: start..after.len() - end, gone: before[start..before.len() - end].to_vec(), letters: after }
    }

    fn painted(&self, look: Look) -> String {
        let (start, end) = (self.fresh.start, self.fresh.end);
        let fresh =
            if start < end { look.paint(style::CHANGED, self.letters[start..end].concat()) } else { String::new() };
        self.letters[..start].concat() + &fresh + &self.letters[end..].concat()
    }

    fn describe(&self) -> String {
        match (&self.gone[..], &self.letters[self.fresh.clone()]) {
            ([], []) => String::new(),
            ([], [added]) => format!("+ {added}"),
            ([removed], []) => format!("− {removed}"),
            ([old], [new]) => format!("{old} → {new}"),
            _ => "anagram".into(),
        }
    }
}

pub fn changes<'a>(ladder: &[&'a str]) -> impl Iterator<Item = Change<'a>> {
    (0..ladder.len()).map(|at| Change::between(ladder[at.saturating_sub(1)], ladder[at]))
}

pub fn with_changes(ladder: &[&str], look: Look) -> Vec<String> {
    changes(ladder).map(|change| change.painted(look)).collect()
}

fn size(words: usize) -> String {
    format!("{}, {}", counted(words, "word"), counted(words - 1, "step"))
}

fn rungs(ladder: &[&str], index: &Index, look: Look) -> Result<Vec<String>> {
    let (words, moves) =
        (with_changes(ladder, look), changes(ladder).map(|change| change.describe()).collect::<Vec<_>>());
    let (word_width, move_width) = (widest(&words), widest(&moves));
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

pub fn single(ladder: &[&str], common: Option<&[&str]>, index: &Index, look: Look) -> Result<Vec<String>> {
    let Some(common) = common else { return Ok(indented(rungs(ladder, index, look)?)) };
    let titled = |title, ladder| {
        rungs(ladder, index, look).map(|rungs| [vec![look.paint(style::ACCENT, title)], rungs].concat())
    };
    let blocks = [titled("shortest", ladder)?, titled("common words only", common)?];
    Ok(indented(side_by_side(&blocks, look.width.saturating_sub(MARGIN.len()))))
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

pub fn count(count: &Count, length: Option<usize>, look: Look) -> String {
    let text = length.map_or_else(
        || counted(count, "shortest ladder"),
        |length| format!("{} of {}", counted(count, "ladder"), size(length)),
    );
    summary(text, false, look)
}

pub fn hint(ladder: &[&str], look: Look) -> String {
    let shown = with_changes(&ladder[..ladder.len().min(2)], look);
    format!(
        "{MARGIN}{}  {}",
        shown.join(" → "),
        look.paint(style::FAINT, format_args!("{} in all", counted(ladder.len() - 1, "step")))
    )
}

pub fn neighbors(word: &str, near: &[&str], index: &Index, look: Look) -> Result<Vec<String>> {
    let mut has_rare = false;
    let items =
        near.iter().map(|other| marked(other, Change::between(word, other).painted(look), index, &mut has_rare));
    let mut lines = indented(columns(&items.collect::<Result<Vec<_>>>()?, look.width.saturating_sub(MARGIN.len())));
    lines.push(summary(counted(near.len(), "neighbour"), has_rare, look));
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_move_is_named() {
        let moves: Vec<_> = changes(&["tea", "sea", "seat", "sat", "tas"]).map(|change| change.describe()).collect();
        assert_eq!(moves, ["", "t → s", "+ t", "− e", "anagram"]);
    }
}
