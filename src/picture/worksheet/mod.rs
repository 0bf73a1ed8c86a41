//! A page to print: a line of rules, numbered puzzles with room to write, and then the answer key.

mod phrases;

use self::phrases::Phrases;
use super::change::Change;
use super::markup::escaped;
use crate::engine::{AnyAnswer, Ladder, LadderAnswer, Request, SolvedBoard};
use crate::grid::generate::theme::theme_words;
use crate::grid::{Board, Rules, Ways};
use crate::ladder::{Difficulty, Moves};
use crate::text::{letters, listed};
use crate::{ErrorKind, Folding, Result};

/// Nothing if the answer is not a set of puzzles.
pub(super) fn of(
    request: &Request,
    answer: &AnyAnswer<'_>,
    title: Option<&str>,
    folding: Folding,
) -> Result<Option<String>> {
    let sheet = match (request, answer) {
        (Request::GenerateLadder(request), AnyAnswer::LadderPuzzles(puzzles)) => {
            let ladders: Vec<_> = puzzles.iter().map(|puzzle| (&puzzle.solution, Some(puzzle.difficulty))).collect();
            of_ladders(&ladders, request.options.moves, folding)
        }
        (Request::BatchLadder(request), AnyAnswer::Ladders(answers)) => {
            let mut ladders = Vec::new();
            for answer in answers {
                match answer {
                    LadderAnswer::Ladder(ladder) => ladders.push((ladder, None)),
                    LadderAnswer::None(missing) => {
                        let why = format!("{missing}: {}; take that pair out", missing.why.reason);
                        return Err(ErrorKind::BadPair.error(why));
                    }
                    _ => return Ok(None),
                }
            }
            of_ladders(&ladders, request.options.moves, folding)
        }
        (Request::GenerateGrid(request), AnyAnswer::Boards(boards)) => {
            of_boards(boards, &request.rules, &theme_words(&request.wanted.contains, &request.rules, folding)?, folding)
        }
        (Request::BatchGrid(request), AnyAnswer::Boards(boards)) => of_boards(boards, &request.rules, &[], folding),
        _ => return Ok(None),
    };
    Ok(Some(sheet.html(title, Phrases::of(folding))))
}

struct Sheet {
    /// The class of its style, and its title unless it is given one.
    kind: &'static str,
    title: &'static str,
    rules: String,
    /// The rest are HTML.
    puzzles: Vec<String>,
    answers: Vec<String>,
}

impl Sheet {
    fn html(&self, title: Option<&str>, phrases: Phrases) -> String {
        let Self { kind, .. } = self;
        let language = phrases.language.code();
        let name = escaped(phrases.get("name"));
        let title = title.unwrap_or(self.title);
        let key_title = escaped(&phrases.filled("answers", &[("title", title)]));
        let title = escaped(title);
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body class=\"{kind}\">\n\
             <header><h1 dir=\"auto\">{title}</h1><p class=\"name\">{name}</p></header>\n<p class=\"rules\">{}</p>\n\
             <main>\n{}\n</main>\n\
             <section id=\"answers\">\n<h1 dir=\"auto\">{key_title}</h1>\n{}\n</section>\n</body>\n</html>",
            include_str!("style.css"),
            escaped(&self.rules),
            self.puzzles.join("\n"),
            self.answers.join("\n"),
        )
    }
}

fn of_ladders(ladders: &[(&Ladder<'_>, Option<Difficulty>)], moves: Moves, folding: Folding) -> Sheet {
    let phrases = Phrases::of(folding);
    let named = [
        (Moves::CHANGE, phrases.get("move_change")),
        (Moves::ADD, phrases.get("move_add")),
        (Moves::REMOVE, phrases.get("move_remove")),
        (Moves::ANAGRAM, phrases.get("move_anagram")),
    ];
    let allowed: Vec<&str> = named.iter().filter(|named| moves.contains(named.0)).map(|named| named.1).collect();
    let rules = phrases.filled("ladder_rules", &[("moves", &listed(&allowed, phrases.get("or")))]);
    let title = phrases.get("ladder_title");
    let mut sheet = Sheet { kind: "ladders", title, rules, puzzles: Vec::new(), answers: Vec::new() };
    for (number, (ladder, difficulty)) in (1..).zip(ladders) {
        let words = ladder.words();
        let rung = |(step, word): (usize, &&str)| {
            let is_given = step == 0 || step == ladder.steps;
            let cell = |letter| {
                format!("<span>{}</span>", if is_given { escaped(&folding.capitalized(letter)) } else { String::new() })
            };
            let class = if is_given { "rung given" } else { "rung" };
            format!("<div class=\"{class}\" dir=\"auto\">{}</div>", letters(word).map(cell).collect::<String>())
        };
        let grade = difficulty.map(|difficulty| escaped(phrases.get(difficulty.name())));
        let grade = grade.map(|grade| format!(" <small>{grade}</small>")).unwrap_or_default();
        let widest = words.iter().map(|word| letters(word).count()).max().unwrap_or(1);
        sheet.puzzles.push(format!(
            "<article style=\"--rows:{};--columns:{widest}\"><h2>{number}{grade}</h2>{}</article>",
            words.len(),
            words.iter().enumerate().map(rung).collect::<String>()
        ));
        let marked = |change: Change<'_>| {
            let [before, fresh, after] = change.parts().map(|part| escaped(&part));
            if fresh.is_empty() { before + &after } else { format!("{before}<b>{fresh}</b>{after}") }
        };
        let key: Vec<String> = Change::along(&words).map(marked).collect();
        sheet.answers.push(format!("<article><h2>{number}</h2><p dir=\"auto\">{}</p></article>", key.join(" – ")));
    }
    sheet.answers.push(format!("<p class=\"rules\">{}</p>", escaped(phrases.get("ladder_key"))));
    sheet
}

fn of_boards(boards: &[SolvedBoard<'_>], rules: &Rules, theme: &[String], folding: Folding) -> Sheet {
    let phrases = Phrases::of(folding);
    let ways = phrases.get(if rules.ways == Ways::Four { "four_ways" } else { "eight_ways" });
    let shortest = phrases.counted(rules.min_letters.max(1), "letters");
    let mut sentences = vec![phrases.filled("grid_rules", &[("letters", &shortest), ("ways", ways)])];
    if let Some((row, column)) = rules.through {
        let [row, column] = [row, column].map(|place| (place + 1).to_string());
        sentences.push(phrases.filled("grid_through", &[("row", &row), ("column", &column)]));
    }
    if !theme.is_empty() {
        sentences.push(phrases.counted(theme.len(), "grid_theme"));
    }
    let mut sheet = Sheet {
        kind: "boards",
        title: phrases.get("grid_title"),
        rules: sentences.join(" "),
        puzzles: Vec::new(),
        answers: Vec::new(),
    };
    for (number, solved) in (1..).zip(boards) {
        let mut words: Vec<_> = solved.words.iter().filter(|found| !folding.is_offensive(found.word)).collect();
        words.sort_by_key(|found| std::cmp::Reverse(found.letters));
        let heading = format!("<h2>{number} <small>{}</small></h2>", escaped(&phrases.counted(words.len(), "words")));
        let board = &solved.board;
        sheet.puzzles.push(format!(
            "<article style=\"--rows:{};--columns:{}\">{heading}<div class=\"play\">{}<div class=\"lines\">{}</div></div></article>",
            board.rows(),
            board.columns(),
            tiles(board),
            "<span></span>".repeat(3 * (board.rows() + 1).clamp(5, 12)),
        ));
        let line = |label: &str, words: String| {
            format!("<p><small>{}</small> <span dir=\"auto\">{}</span></p>", escaped(label), escaped(&words))
        };
        let mut key = if theme.is_empty() { String::new() } else { line(phrases.get("theme"), theme.join(", ")) };
        for group in words.chunk_by(|a, b| a.letters == b.letters) {
            key += &line(
                &phrases.counted(group[0].letters, "letters"),
                group.iter().map(|found| found.word).collect::<Vec<_>>().join(", "),
            );
        }
        sheet.answers.push(format!("<article>{heading}{key}</article>"));
    }
    sheet
}

fn tiles(board: &Board) -> String {
    let tile = |face: String| if face == "." { "<i></i>".into() } else { format!("<span>{}</span>", escaped(&face)) };
    format!(
        "<div class=\"tiles\">{}</div>",
        board.cells().filter_map(|cell| board.face(cell)).map(tile).collect::<String>()
    )
}
