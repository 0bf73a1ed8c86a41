//! Ladders as boxes to fill in, with or without a clue for each rung.

use super::Sheet;
use super::phrases::Phrases;
use crate::engine::{Ladder, Printing};
use crate::ladder::{Difficulty, Moves, Options};
use crate::picture::change::Change;
use crate::picture::markup::escaped;
use crate::text::{count_letters, letters, listed};
use crate::{Folding, Index, Result, Tier, Vocabulary};

const MOVE_PHRASES: [(Moves, &str); 4] = [
    (Moves::CHANGE, "move_change"),
    (Moves::ADD, "move_add"),
    (Moves::REMOVE, "move_remove"),
    (Moves::ANAGRAM, "move_anagram"),
];

/// A ladder, with its difficulty and its own theme if it has them.
type Puzzle<'p> = (&'p Ladder<'p>, Option<Difficulty>, Option<&'p str>);

pub(super) fn sheet(ladders: &[Puzzle<'_>], options: &Options, index: &Index, printing: Printing) -> Result<Sheet> {
    let folding = index.folding();
    let phrases = Phrases::of(folding);
    let has_clues = ladders.iter().any(|(ladder, ..)| ladder.clues.is_some());
    let mut puzzles = Vec::new();
    let mut answers = Vec::new();
    let mut has_rare_words = false;
    for (number, &(ladder, difficulty, theme)) in (1..).zip(ladders) {
        let words = ladder.words();
        // Clues lead the pupil round any detour, so the grade would mislead.
        let grade = difficulty.filter(|_| !has_clues).map_or("", |difficulty| phrases.get(&difficulty.to_string()));
        let widest = words.iter().map(|word| count_letters(word)).max().unwrap_or(1);
        let rungs = match &ladder.clues {
            Some(clues) => rungs_with_clues(&words, clues, options.moves, folding, printing),
            None => unclued_rungs(&words, folding, printing),
        };
        puzzles.push(format!(
            "<article style=\"--rows:{};--columns:{widest}\"><h2>{number} <small>{}</small></h2><div>{rungs}</div></article>",
            words.len(),
            escaped(theme.unwrap_or(grade))
        ));

        let mut key = Vec::new();
        for (step, change) in Change::along(&words).enumerate() {
            let is_chosen_by_us = step != 0 && step != ladder.steps && options.vocabulary != Vocabulary::Basic;
            let is_rare = is_chosen_by_us && index.tier(words[step])? != Some(Tier::Common);
            has_rare_words |= is_rare;
            key.push(with_change_marked(&change, folding.as_printed(words[step])) + if is_rare { "*" } else { "" });
        }
        answers.push(format!("<article><h2>{number}</h2><p dir=\"auto\">{}</p></article>", key.join(" – ")));
    }

    let allowed = MOVE_PHRASES.iter().filter(|(kind, _)| options.moves.contains(*kind));
    let moves = listed(&allowed.map(|(_, key)| phrases.get(key)).collect::<Vec<_>>(), phrases.get("or"));
    let mut key_notes = Vec::new();
    if index.has_tiers()? {
        key_notes.push(phrases.get(if has_rare_words { "ladder_key_rare" } else { "ladder_key_common" }).into());
    }
    if !has_clues {
        key_notes.push(phrases.get("ladder_key").into());
    }
    Ok(Sheet {
        kind: if has_clues { "ladders clued" } else { "ladders" },
        title: phrases.get("ladder_title"),
        rules: vec![phrases.filled(if has_clues { "clue_rules" } else { "ladder_rules" }, &[("moves", &moves)])],
        is_one_to_a_page: false,
        puzzles,
        key_notes,
        answers,
    })
}

/// Both ends are given.
fn unclued_rungs(words: &[&str], folding: Folding, printing: Printing) -> String {
    let rung = |(step, word): (usize, &&str)| {
        let is_given = step == 0 || step + 1 == words.len();
        if is_given { given_boxes(word, folding, printing) } else { empty_boxes(word, |_| false) }
    };
    words.iter().enumerate().map(rung).collect()
}

/// Only the first word is given.
fn rungs_with_clues(words: &[&str], clues: &[String], moves: Moves, folding: Folding, printing: Printing) -> String {
    let phrases = Phrases::of(folding);
    let mut rungs = format!("<div class=\"step\">{}</div>", given_boxes(words[0], folding, printing));
    for (pair, clue) in words.windows(2).zip(clues) {
        let change = Change::between(pair[0], pair[1]);
        let kind = change.kind();
        let boxes = empty_boxes(pair[1], |place| !printing.bare && kind != Moves::ANAGRAM && change.is_fresh(place));
        // Where there is a choice of moves, the boxes alone do not say which to make.
        let named = MOVE_PHRASES.iter().find(|(named, _)| *named == kind && moves != kind);
        let advice =
            named.map(|(_, key)| format!(" <small>({})</small>", escaped(phrases.get(key)))).unwrap_or_default();
        rungs += &format!("<div class=\"step\">{boxes}<p dir=\"auto\">{}{advice}</p></div>", escaped(clue));
    }
    rungs
}

fn given_boxes(word: &str, folding: Folding, printing: Printing) -> String {
    let boxed = |letter| format!("<span>{}</span>", escaped(&printing.letters(letter, folding)));
    format!("<div class=\"rung\" dir=\"auto\">{}</div>", letters(word).map(boxed).collect::<String>())
}

fn empty_boxes(word: &str, is_marked: impl Fn(usize) -> bool) -> String {
    let boxed = |place| if is_marked(place) { "<span class=\"changes\"></span>" } else { "<span></span>" };
    format!("<div class=\"rung\">{}</div>", (0..count_letters(word)).map(boxed).collect::<String>())
}

/// `word` is the change's own, perhaps with accents.
fn with_change_marked(change: &Change<'_>, word: &str) -> String {
    let mut letters = letters(word);
    let [before, fresh, after] =
        change.parts().map(|part| escaped(&letters.by_ref().take(count_letters(&part)).collect::<String>()));
    if fresh.is_empty() { before + &after } else { format!("{before}<b>{fresh}</b>{after}") }
}
