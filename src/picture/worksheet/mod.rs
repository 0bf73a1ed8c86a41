//! Pages to hand to a class: a title, a line for the name, the rules, puzzles with room to write, and then the answer key.

mod boards;
mod ladders;
mod phrases;

use self::phrases::Phrases;
use super::markup::escaped;
use crate::engine::{
    AnyAnswer, BatchGridRequest, Engine, GenerateGridRequest, GridAnswer, LadderAnswer, Printing, Purpose, Request,
    SolvedSearch, Sought,
};
use crate::{Budget, Result};

/// Nothing if the answer is not a set of puzzles.
pub(super) fn of(
    request: &Request,
    answer: &AnyAnswer<'_>,
    title: Option<&str>,
    engine: &Engine,
) -> Result<Option<String>> {
    let (index, budget) = (engine.index(), Budget::default());
    let (phrases, printing) = (Phrases::of(index.folding()), request.printing());
    let options = |given| engine.ladder_setup(given, &budget).map(|setup| setup.options);
    let sheet = match (request, answer) {
        (Request::GenerateLadder(request), AnyAnswer::LadderPuzzles(puzzles)) => {
            let graded: Vec<_> = puzzles
                .iter()
                .map(|puzzle| (&puzzle.solution, Some(puzzle.difficulty), puzzle.daily.and(puzzle.theme)))
                .collect();
            ladders::sheet(&graded, &options(&request.options)?, index, printing)?
        }
        (Request::BatchLadder(request), AnyAnswer::Ladders(answers)) => {
            let ladders = answers.iter().filter_map(|answer| match answer {
                LadderAnswer::Ladder(ladder) => Some((ladder, None, None)),
                _ => None,
            });
            let ungraded = Vec::from_iter(ladders);
            ladders::sheet(&ungraded, &options(&request.options)?, index, printing)?
        }
        (
            Request::GenerateGrid(GenerateGridRequest { rules, .. })
            | Request::BatchGrid(BatchGridRequest { rules, .. }),
            AnyAnswer::Boards(solved),
        ) => boards::sheet(solved, &engine.grid_setup(rules, Purpose::Solving, &budget)?.rules, index, printing)?,
        (_, AnyAnswer::Grid(GridAnswer::Search(search))) => {
            boards::solution(search, &list_of(search, engine), phrases, printing)
        }
        _ => return Ok(None),
    };
    let theme = match answer {
        AnyAnswer::LadderPuzzles(puzzles) => {
            puzzles.first().filter(|first| first.daily.is_none()).and_then(|first| first.theme)
        }
        AnyAnswer::Boards(boards) => boards.first().and_then(|first| first.theme),
        _ => None,
    };
    let usual = theme.map_or(sheet.title.into(), |theme| format!("{}: {theme}", sheet.title));
    Ok(Some(sheet.html(title.unwrap_or(&usual), phrases, printing)))
}

/// The entries of a solved word search. Those that are missing say so.
pub(super) fn list_of(search: &SolvedSearch, engine: &Engine) -> Vec<String> {
    let phrases = Phrases::of(engine.index().folding());
    let line = |Sought { shown, places, .. }: &Sought| {
        if places.is_empty() { phrases.filled("not_found", &[("word", shown)]) } else { shown.clone() }
    };
    search.found.iter().map(line).collect()
}

#[derive(Default)]
struct Sheet {
    /// The class of its style.
    kind: &'static str,
    /// Its title, unless the user gives one.
    title: &'static str,
    /// Sentences for the pupil.
    rules: Vec<String>,
    /// Whether each puzzle is a handout of its own, with the title and the rules above it.
    is_one_to_a_page: bool,
    /// The HTML of each puzzle.
    puzzles: Vec<String>,
    /// Sentences for the teacher, above the key.
    key_notes: Vec<String>,
    /// The HTML of each puzzle's answer.
    answers: Vec<String>,
}

impl Sheet {
    fn html(&self, title: &str, phrases: Phrases, printing: Printing) -> String {
        let Self { kind, .. } = self;
        let language = phrases.language.code();
        let key_title = escaped(&phrases.filled("answers", &[("title", title)]));
        let title = escaped(title);
        let [name, date] = ["name", "date"].map(|key| escaped(phrases.get(key)));
        let rules = escaped(format!("{} {}", self.rules.join(" "), phrases.get("spelling")).trim_end());
        let heading = format!("<h1 dir=\"auto\">{title}</h1>");
        let header = match printing.bare || self.rules.is_empty() {
            true => format!("<header class=\"rules\">{heading}</header>"),
            false => format!(
                "<header><p class=\"blanks\"><span>{name}</span><span>{date}</span></p>\
                 {heading}<p class=\"rules\">{rules}</p></header>"
            ),
        };
        let key = format!(
            "<section id=\"answers\">\n<h1 dir=\"auto\">{key_title}</h1>\n<p class=\"note\">{}</p>\n{}\n</section>\n",
            escaped(&self.key_notes.join(" ")),
            self.answers.join("\n"),
        );
        let handout = |puzzles: &[String]| format!("<div class=\"handout\">{header}\n{}\n</div>", puzzles.join("\n"));
        let to_a_handout = if self.is_one_to_a_page { 1 } else { usize::MAX };
        let handouts: Vec<String> = self.puzzles.chunks(to_a_handout).map(handout).collect();
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body class=\"{kind}\">\n<main>\n{}\n</main>\n\
             {}</body>\n</html>",
            include_str!("style.css"),
            handouts.join("\n"),
            if self.answers.is_empty() { "" } else { &key },
        )
    }
}
