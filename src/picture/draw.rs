//! From a request to its picture.

use serde::{Deserialize, Serialize};

use super::{dot, svg, worksheet};
use crate::engine::{AnyAnswer, Engine, GridAnswer, GridRequest, Hidden, LadderAnswer, Question, Reply, Request};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting};

/// A kind of picture.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Picture"))]
#[serde(tag = "format", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Up to 200 ladders, merged, a board with the path of the word to show, or a word search.
    Svg,
    /// Ladders, merged into one Graphviz graph, or the whole graph of one length.
    Dot,
    /// One page to print, of puzzles that were generated or given as a batch, with their answer key.
    Html {
        /// Its heading.
        title: Option<String>,
    },
}

impl Kind {
    /// Reads a kind, as in `{"format": "html", "title": "Week 1"}`.
    pub fn from_json(text: &str) -> Result<Self> {
        crate::text::read_options(text)
    }
}

/// A picture, and the answer that it shows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Picture<'a> {
    /// The whole file.
    pub text: String,
    /// What it shows.
    #[serde(skip)]
    pub of: AnyAnswer<'a>,
}

/// Answers `request` and draws the answer.
pub fn draw<'a>(engine: &'a Engine, request: &Request, kind: &Kind, budget: &Budget) -> Result<Reply<Picture<'a>>> {
    check_kind(request, kind)?;
    let mut request = request.clone();
    if let (Request::Ladder(listing), Kind::Svg) = (&mut request, kind) {
        listing.question.limit = Some(listing.question.limit.unwrap_or(usize::MAX).min(svg::MOST_LADDERS + 1));
    }
    let Reply { mut answer, mut notices, shortfall } = match (&request, kind) {
        (Request::BatchLadder(pairs), Kind::Html { .. }) => {
            engine.ladders_for_a_sheet(pairs, budget)?.map(AnyAnswer::Ladders)
        }
        _ => engine.ask(&request, budget)?,
    };
    if let (AnyAnswer::Ladders(ladders), Kind::Svg) = (&mut answer, kind)
        && ladders.len() > svg::MOST_LADDERS
    {
        ladders.truncate(svg::MOST_LADDERS);
        notices.push(Notice::new(format_args!("the picture holds only the first {} ladders", svg::MOST_LADDERS)));
    }
    if matches!((kind, &request), (Kind::Html { .. }, _) | (_, Request::GenerateGrid(_))) {
        refuse_an_empty_sheet(&request, &answer, shortfall.as_ref())?;
    }
    let printing = request.printing();
    let text = match (kind, &request, &answer) {
        (Kind::Html { title }, ..) => worksheet::of(&request, &answer, title.as_deref(), engine)?,
        (_, _, AnyAnswer::Ladder(one)) => of_ladders(std::slice::from_ref(one), kind),
        (_, Request::Ladder(_), AnyAnswer::Ladders(many)) => of_ladders(many, kind),
        (Kind::Dot, _, AnyAnswer::Graph(graph)) => Some(dot::neighborhood(graph)),
        (Kind::Svg, _, AnyAnswer::Grid(GridAnswer::Words(solved))) => {
            Some(svg::board_with_path(&solved.board, solved.show.as_ref(), printing))
        }
        (Kind::Svg, _, AnyAnswer::Grid(GridAnswer::Search(search))) => {
            let paths = Vec::from_iter(search.found.iter().flat_map(|entry| &entry.places).map(Vec::as_slice));
            Some(svg::search(&search.board, &paths, &worksheet::list_of(search, engine), printing))
        }
        (Kind::Svg, Request::GenerateGrid(asked), AnyAnswer::Boards(made)) => made.first().map(|made| {
            if made.hidden.is_empty() && !asked.rules.straight && !asked.rules.forward {
                return svg::board_with_path(&made.board, None, printing);
            }
            svg::search(&made.board, &[], &Vec::from_iter(made.hidden.iter().map(Hidden::to_find)), printing)
        }),
        _ => None,
    };
    let refusal = || ErrorKind::BadOptions.error("this answer has no picture of that kind");
    let text = text.ok_or_else(|| refusal().remedy(Remedy::Drop(Setting::Format)))?;
    Ok(Reply::new(Picture { text, of: answer }, notices).short_because(shortfall))
}

/// Refuses a picture that the request's answer cannot have, before any work is done.
pub(crate) fn check_kind(request: &Request, kind: &Kind) -> Result<()> {
    let has_ladders = |question: &Question| !question.count && !question.hint;
    let (is_drawn, what) = match kind {
        Kind::Svg | Kind::Dot if matches!(request, Request::Ladder(asked) if has_ladders(&asked.question)) => {
            return Ok(());
        }
        Kind::Svg => (
            matches!(
                request,
                Request::Longest(_) | Request::Optimize(_) | Request::Grid(GridRequest { hint: false, .. })
            ) || matches!(request, Request::GenerateGrid(asked) if asked.wanted.count() == 1),
            "svg draws only ladders and single boards",
        ),
        Kind::Dot => (matches!(request, Request::Longest(_) | Request::Graph(_)), "dot draws only ladders and graphs"),
        Kind::Html { .. } => (
            matches!(request, Request::GenerateLadder(_) | Request::GenerateGrid(_) | Request::BatchGrid(_))
                || matches!(request, Request::Grid(GridRequest { find, rules, .. }) if !find.is_empty() || rules.straight || rules.forward)
                || matches!(request, Request::BatchLadder(asked) if has_ladders(&asked.question)),
            "html prints only word searches with a list, and puzzles that were generated or given as a batch",
        ),
    };
    if is_drawn { Ok(()) } else { Err(ErrorKind::BadOptions.error(what).remedy(Remedy::Drop(Setting::Format))) }
}

fn refuse_an_empty_sheet(request: &Request, answer: &AnyAnswer<'_>, shortfall: Option<&Notice>) -> Result<()> {
    let is_empty = match answer {
        AnyAnswer::LadderPuzzles(puzzles) => puzzles.is_empty(),
        AnyAnswer::Ladders(ladders) => ladders.is_empty(),
        AnyAnswer::Boards(boards) => boards.is_empty(),
        _ => false,
    };
    if !is_empty {
        return Ok(());
    }
    let why = shortfall.cloned().unwrap_or_else(|| match request {
        Request::BatchLadder(_) => Notice::new("there are no pairs; give some, such as cold warm"),
        _ => Notice::new("there are no boards; give some, such as tdg/aey/sil"),
    });
    Err(ErrorKind::NoPuzzles.because(why).within("the worksheet would be empty"))
}

fn of_ladders(answers: &[LadderAnswer<'_>], kind: &Kind) -> Option<String> {
    if let [LadderAnswer::None(missing)] = answers {
        return Some(if *kind == Kind::Svg { svg::sentence } else { dot::Graph::sentence }(&missing.to_string()));
    }
    let ladders = answers
        .iter()
        .map(|answer| if let LadderAnswer::Ladder(ladder) = answer { Some(ladder.words()) } else { None });
    let ladders: Vec<Vec<&str>> = ladders.collect::<Option<_>>().filter(|_| !answers.is_empty())?;
    Some(if *kind == Kind::Svg { svg::ladders(&ladders) } else { dot::whole(&ladders) })
}
