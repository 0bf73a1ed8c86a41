//! Boards to find words on, and word searches.

use super::Sheet;
use super::phrases::Phrases;
use crate::engine::{Hidden, Printing, SolvedBoard, SolvedSearch};
use crate::grid::{Board, Found, Rules, Ways};
use crate::picture::markup::escaped;
use crate::picture::tiles;
use crate::{Folding, Index, Result, Tier, Vocabulary};

/// The millimetres that a board and its list share, under the header of a Letter page.
const HEIGHT: usize = 190;

/// A size of type for the list of theme words, as the style sheet sets it.
struct Type {
    class: &'static str,
    characters_across: usize,
    /// In millimetres.
    line_height: usize,
    most_columns: usize,
}

const LARGE: Type = Type { class: "short", characters_across: 72, line_height: 7, most_columns: 4 };
const SMALL: Type = Type { class: "long", characters_across: 86, line_height: 5, most_columns: 6 };

pub(super) fn sheet(boards: &[SolvedBoard<'_>], rules: &Rules, index: &Index, printing: Printing) -> Result<Sheet> {
    let folding = index.folding();
    let phrases = Phrases::of(folding);
    let theme = boards.first().map_or(&[][..], |solved| &solved.hidden);
    let is_word_search = rules.is_straight() && !theme.is_empty();
    let mut sheet = Sheet {
        kind: if is_word_search { "boards searches" } else { "boards" },
        title: phrases.get(if is_word_search { "search_title" } else { "grid_title" }),
        rules: sentences(rules, theme, phrases),
        is_one_to_a_page: is_word_search,
        ..Sheet::default()
    };
    for (number, solved) in (1..).zip(boards) {
        // A word search is only about its list.
        let others = if is_word_search { Vec::new() } else { other_words(solved, index)? };
        let count =
            escaped(&phrases.counted(if theme.is_empty() { others.len() } else { solved.hidden.len() }, "words"));
        let number = if boards.len() > 1 { number.to_string() } else { String::new() };
        let heading = format!("<h2>{number} <small>{count}</small></h2>");
        let board = &solved.board;
        let lines = if is_word_search { 0 } else { 2 * (board.rows() + 1).clamp(6, 12) };
        sheet.puzzles.push(puzzle(board, &heading, &tiles::plain(board, printing), lines, theme_list(&solved.hidden)));
        let places = if rules.is_straight() { ringed(solved, printing) } else { paths(solved, printing) };
        let others = by_length(others, !theme.is_empty(), folding);
        sheet.answers.push(format!("<article style=\"{}\">{heading}{places}{others}</article>", shape(board)));
    }

    if !theme.is_empty() && !rules.is_straight() {
        sheet.key_notes.push(phrases.get("grid_key_paths").into());
    }
    match rules.vocabulary {
        _ if is_word_search => {}
        _ if !theme.is_empty() => sheet.key_notes.push(phrases.get("grid_key_common").into()),
        Vocabulary::Basic | Vocabulary::Common => sheet.key_notes.push(phrases.get("grid_key_common").into()),
        Vocabulary::Standard => sheet.key_notes.push(phrases.get("grid_key_standard").into()),
        Vocabulary::All => {}
    }
    Ok(sheet)
}

/// What the key lists besides the theme. A board that is large enough for a theme has pages of rare words, so the key
/// of such a board keeps to the common ones.
fn other_words<'a, 'w>(solved: &'a SolvedBoard<'w>, index: &Index) -> Result<Vec<&'a Found<'w>>> {
    let mut others = Vec::new();
    for found in &solved.words {
        let is_theme = solved.hidden.iter().any(|hidden| hidden.word == found.word);
        let is_wanted = solved.hidden.is_empty() || index.tier(found.word)? == Some(Tier::Common);
        if is_wanted && !is_theme && !index.is_offensive(found.word) {
            others.push(found);
        }
    }
    Ok(others)
}

/// What to find, and then how words may lie.
fn sentences(rules: &Rules, theme: &[Hidden], phrases: Phrases) -> Vec<String> {
    let task = match theme.first() {
        None => "find_any",
        Some(Hidden { clue: None, .. }) => "find_listed",
        Some(_) => "find_clued",
    };
    let lie = match (rules.is_straight(), rules.forward) {
        (false, _) => "lie_joined",
        (true, false) => "lie_straight",
        (true, true) => "lie_forward",
    };
    let shortest = phrases.counted(rules.min_letters.max(1), "letters");
    let ways = phrases.get(if rules.ways == Ways::Four { "four_ways" } else { "eight_ways" });
    let mut sentences = vec![phrases.filled(task, &[("letters", &shortest)]), phrases.filled(lie, &[("ways", ways)])];
    if let Some((row, column)) = rules.through {
        let [row, column] = [row, column].map(|place| (place + 1).to_string());
        sentences.push(phrases.filled("grid_through", &[("row", &row), ("column", &column)]));
    }
    if !theme.is_empty() && !rules.is_straight() {
        sentences.push(phrases.get("find_more").into());
    }
    sentences
}

fn shape(board: &Board) -> String {
    format!("--rows:{};--columns:{}", board.rows(), board.columns())
}

/// A board's `picture` over its list, and beside it any `lines` to write on.
fn puzzle(board: &Board, heading: &str, picture: &str, lines: usize, (list, list_height): (String, usize)) -> String {
    /// In millimetres. A list that leaves less goes on over the page.
    const SMALLEST_TILE: usize = 5;
    let board_height = HEIGHT.saturating_sub(list_height).max((SMALLEST_TILE * board.rows()).min(HEIGHT * 2 / 3));
    let lines = if lines == 0 {
        String::new()
    } else {
        format!("<div class=\"lines\">{}</div>", "<span></span>".repeat(lines))
    };
    let whole = if board_height + list_height <= HEIGHT { " class=\"whole\"" } else { "" };
    format!(
        "<article{whole} style=\"{};--height:{board_height}mm\">{heading}<div class=\"play\">{picture}{lines}</div>{list}</article>",
        shape(board),
    )
}

/// A word search with its entries ringed, over the lines of its list.
pub(super) fn solution(search: &SolvedSearch, entries: &[String], phrases: Phrases, printing: Printing) -> Sheet {
    let paths = search.found.iter().flat_map(|entry| &entry.places).map(Vec::as_slice);
    let picture = tiles::with_rings(&search.board, paths, printing);
    Sheet {
        kind: "boards searches",
        title: phrases.get("search_title"),
        puzzles: vec![puzzle(&search.board, "", &picture, 0, list(entries, "ul"))],
        ..Sheet::default()
    }
}

/// The theme words to tick off, or their clues, and about how many millimetres that takes.
fn theme_list(theme: &[Hidden]) -> (String, usize) {
    let tag = if theme.iter().any(|hidden| hidden.clue.is_some()) { "ol" } else { "ul" };
    list(&Vec::from_iter(theme.iter().map(Hidden::to_find)), tag)
}

/// A list is in large type if that leaves the board two thirds of the page.
fn list(entries: &[String], tag: &str) -> (String, usize) {
    const BULLET: usize = 4;
    if entries.is_empty() {
        return (String::new(), 0);
    }
    let items: String = entries.iter().map(|entry| format!("<li dir=\"auto\">{}</li>", escaped(entry))).collect();
    let [large, small] = [LARGE, SMALL].map(|Type { class, characters_across, line_height, most_columns }| {
        let widths = || entries.iter().map(|entry| entry.chars().count() + BULLET);
        let columns = (characters_across / widths().max().unwrap_or(1)).clamp(1, most_columns);
        let lines = widths().map(|width| width.div_ceil(characters_across)).sum::<usize>().div_ceil(columns);
        (format!("<{tag} class=\"{class}\" style=\"--across:{columns}\">{items}</{tag}>"), (lines + 1) * line_height)
    });
    if 3 * large.1 <= HEIGHT { large } else { small }
}

/// A theme word in the key, with the number of its clue if it has one.
fn label(number: usize, hidden: &Hidden) -> String {
    escaped(&if hidden.clue.is_some() { format!("{number}.\u{a0}{}", hidden.shown) } else { hidden.shown.clone() })
}

fn ringed(solved: &SolvedBoard<'_>, printing: Printing) -> String {
    if solved.hidden.is_empty() {
        return String::new();
    }
    let picture = tiles::with_rings(&solved.board, solved.hidden.iter().map(|hidden| &hidden.path[..]), printing);
    let labels: Vec<String> = (1..).zip(&solved.hidden).map(|(number, hidden)| label(number, hidden)).collect();
    format!("<figure>{picture}<figcaption dir=\"auto\">{}</figcaption></figure>", labels.join(", "))
}

fn paths(solved: &SolvedBoard<'_>, printing: Printing) -> String {
    let figure = |(number, hidden): (usize, &Hidden)| {
        let picture = tiles::with_path(&solved.board, &hidden.path, printing);
        format!("<figure>{picture}<figcaption dir=\"auto\">{}</figcaption></figure>", label(number, hidden))
    };
    (1..).zip(&solved.hidden).map(figure).collect()
}

/// A line for each length, the longest first.
fn by_length(mut words: Vec<&Found<'_>>, are_extra: bool, folding: Folding) -> String {
    let phrases = Phrases::of(folding);
    words.sort_by_key(|found| std::cmp::Reverse(found.letters));
    let mut html = String::new();
    if are_extra && !words.is_empty() {
        html += &format!("<h3>{}</h3>", escaped(phrases.get("other_words")));
    }
    for group in words.chunk_by(|a, b| a.letters == b.letters) {
        let length = escaped(&phrases.counted(group[0].letters, "letters"));
        let words = escaped(&group.iter().map(|found| folding.as_printed(found.word)).collect::<Vec<_>>().join(", "));
        html += &format!("<p><small>{length}</small> <span dir=\"auto\">{words}</span></p>");
    }
    html
}
