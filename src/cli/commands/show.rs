//! Whole answers, on a terminal or in a pipe, and the exit status of each.

use std::cmp::Reverse;

use super::compare;
use crate::cli::context::{Context, Mode};
use crate::cli::failure::{Failure, Outcome, Result, Status, note};
use crate::cli::grammar::Format;
use crate::cli::render::layout::{columns, fitted, indented};
use crate::cli::render::look::style;
use crate::cli::render::{board, grid_view, ladder_view, meaning_view, search_view, swipe_view};
use crate::engine::{AnyAnswer, Definition, GridAnswer, GridRequest, LadderAnswer, Request, SolvedBoard, Why};
use crate::ladder::NoLadder;
use crate::text::quoted;

pub fn answer(answer: &AnyAnswer<'_>, request: &Request, context: &mut Context<'_, '_>) -> Result<()> {
    let Context { engine, out, answer_words, .. } = context;
    let (is_terminal, look) = (out.is_terminal_text(), out.look);
    match (answer, request) {
        (AnyAnswer::Ladder(LadderAnswer::None(_)), Request::Longest(_)) if out.format == Format::Text => {}
        (AnyAnswer::Ladder(LadderAnswer::Count(count)), Request::Ladder(asked)) if is_terminal => {
            out.line(ladder_view::count(&count.ladders, asked.question.length, look));
        }
        (AnyAnswer::Ladder(answer), _) => {
            match answer {
                LadderAnswer::Ladder(ladder) => answer_words.add(&ladder.ladder),
                LadderAnswer::Hint(hint) => answer_words.add([&hint.next]),
                LadderAnswer::Count(_) | LadderAnswer::None(_) => {}
            }
            match answer {
                LadderAnswer::Ladder(ladder) if is_terminal => {
                    out.lines(ladder_view::single(ladder, engine.index(), look)?)
                }
                LadderAnswer::Ladder(ladder) if out.is_colored_text() => {
                    out.line(ladder_view::in_a_line(&ladder.words(), look))
                }
                LadderAnswer::Hint(hint) if is_terminal => out.line(ladder_view::hint(hint, look)),
                _ => out.answer(answer),
            }
        }
        (AnyAnswer::Neighbors(near), _) => {
            answer_words.add([&near.word[..]].iter().chain(&near.neighbors));
            match out.format {
                Format::Json => out.json(near),
                _ if is_terminal && near.why.is_none() => {
                    out.lines(ladder_view::neighbors(&near.word, &near.neighbors, engine.index(), look)?);
                }
                _ => out.lines(&near.neighbors),
            }
        }
        (AnyAnswer::Graph(graph), _) => out.answers(graph)?,
        (AnyAnswer::Verdict(verdict), _) => match verdict.to_string().split_once(':') {
            Some((first, rest)) if out.is_colored_text() => {
                let color = if verdict.is_valid() { style::GOOD } else { style::BAD };
                out.line(format_args!("{}{rest}", look.paint(color, format_args!("{first}:"))));
            }
            _ => out.answer(verdict),
        },
        (AnyAnswer::LadderPuzzles(puzzles), _) if is_terminal => {
            for puzzle in puzzles {
                let day = puzzle
                    .daily
                    .zip(puzzle.theme)
                    .map(|(day, theme)| look.paint(style::FAINT, format!("{day}, {theme}")));
                match puzzle.solution.clues {
                    Some(_) => {
                        out.lines(indented(day).into_iter().chain(ladder_view::with_clues(&puzzle.solution, look)))
                    }
                    None => out.line(format_args!("{puzzle}{}", day.map(|day| format!("  {day}")).unwrap_or_default())),
                }
            }
        }
        (AnyAnswer::Themes(themes), _) if is_terminal => {
            let names: Vec<String> = themes.iter().map(|entry| entry.theme.into()).collect();
            out.lines(indented(columns(&names, look.width.saturating_sub(2))));
        }
        (AnyAnswer::Themes(themes), _) => out.answers(themes)?,
        (AnyAnswer::LadderPuzzles(puzzles), _) => out.answers(puzzles)?,
        (AnyAnswer::Grid(GridAnswer::Words(solved)), Request::Grid(asked)) => words_of_a_board(solved, asked, context),
        (AnyAnswer::Grid(GridAnswer::Hint(hint)), _) if is_terminal => out.lines(grid_view::hint(hint, look)),
        (AnyAnswer::Grid(GridAnswer::Search(search)), _) if is_terminal => out.lines(search_view::solved(search, look)),
        (AnyAnswer::Grid(answer), _) => out.answer(answer),
        (AnyAnswer::Trials(trials), _) => compare::show(trials, "found", out),
        (AnyAnswer::Words(words), _) => {
            answer_words.add(words.iter().map(|entry| entry.word));
            if !is_terminal {
                return out.answers(words);
            }
            let words: Vec<String> = words.iter().map(ToString::to_string).collect();
            out.lines(indented(columns(&words, look.width.saturating_sub(2))));
        }
        (AnyAnswer::Definitions(definitions), _) => return meanings(definitions, context),
        // No command asks for the others whole.
        _ => out.json(answer),
    }
    Ok(())
}

fn words_of_a_board(solved: &SolvedBoard<'_>, request: &GridRequest, context: &mut Context<'_, '_>) {
    let Context { engine, out, answer_words, .. } = context;
    let listed = if request.show.is_some() { solved.show.as_slice() } else { &solved.words };
    answer_words.add(listed.iter().map(|found| found.word));
    let (order, look) = (request.listing.sort.unwrap_or_default(), out.look);
    let draw = |solved: &SolvedBoard<'_>| match request.paths {
        true => swipe_view::cards(solved, order, look),
        false => grid_view::all_words(solved, order, engine.index(), look),
    };
    match &solved.show {
        Some(found) if out.is_terminal_text() => out.lines(grid_view::one_word(solved, found, look)),
        Some(found) if out.format == Format::Text => {
            out.line(format_args!("{solved}\n\n{}:", found.word));
            out.lines(board::with_path(&solved.board, &found.path, look));
        }
        _ if !out.is_terminal_text() => out.answer(solved),
        _ if solved.not_shown.is_some() => {}
        _ if request.listing.limit.is_some() => out.lines(draw(solved)),
        _ => {
            let mut best_first = Vec::from_iter(0..solved.words.len());
            best_first.sort_by_key(|&at| {
                let found = &solved.words[at];
                (Reverse(found.score), found.tier, Reverse(found.letters))
            });
            out.lines(fitted(solved.count, look, &format!("add --limit {} to list them all", solved.count), |count| {
                let mut best = best_first[..count].to_vec();
                best.sort_unstable();
                draw(&SolvedBoard {
                    words: best.iter().map(|&at| solved.words[at].clone()).collect(),
                    ..solved.clone()
                })
            }));
        }
    }
}

fn meanings(definitions: &[Definition], Context { out, mode, .. }: &mut Context<'_, '_>) -> Result<()> {
    match definitions {
        [] if *mode == Mode::Shell => {
            return Err(Failure::options("there is no word to define; give one, as in `define ladder`"));
        }
        [] => note("there is no uncommon word to explain; name a word, as in `define ladder`"),
        _ => {}
    }
    let (known, unknown): (Vec<_>, Vec<_>) = definitions.iter().partition(|entry| !entry.meanings.is_empty());
    let mut unknown: Vec<_> = unknown.iter().map(|definition| quoted(&definition.word)).collect();
    match out.format {
        Format::Json => out.answers(definitions)?,
        _ if out.is_terminal_text() => {
            const MOST_UNKNOWN: usize = 5;
            if unknown.len() > MOST_UNKNOWN {
                let others = format!("and {} more", unknown.len() - MOST_UNKNOWN);
                unknown.splice(MOST_UNKNOWN.., [others]);
            }
            let look = out.look;
            let rest = "name one, as in `define WORD`";
            out.lines(fitted(known.len(), look, rest, |count| meaning_view::definitions(&known[..count], look)));
        }
        _ => out.answers(known)?,
    }
    out.flush()?;
    if !unknown.is_empty() {
        let link = definitions.iter().find_map(|definition| definition.link.as_deref()).unwrap_or_default();
        let which = if unknown.len() > 1 { "for the first, " } else { "" };
        note(format_args!("no meaning is known for {}; {which}try {link}", unknown.join(", ")));
    }
    Ok(())
}

/// Whether an answer has what was asked for. It also says why not, and keeps a board for later commands.
pub fn status(answer: &AnyAnswer<'_>, context: &mut Context<'_, '_>) -> Outcome {
    let of_a_pair = |answer: &LadderAnswer<'_>, context: &mut Context<'_, '_>| match answer {
        LadderAnswer::None(missing) if missing.from.is_none() => {
            note(&missing.why.reason);
            Ok(Status::NoAnswer)
        }
        LadderAnswer::None(missing) => no_ladder(&missing.why, context),
        _ => Ok(Status::Answered),
    };
    Ok(Status::answered_if(match answer {
        AnyAnswer::Ladder(answer) => return of_a_pair(answer, context),
        AnyAnswer::Ladders(answers) if answers.len() == 1 => return of_a_pair(&answers[0], context),
        AnyAnswer::Neighbors(near) => match &near.why {
            Some(why) => return no_ladder(why, context),
            None => !near.neighbors.is_empty(),
        },
        AnyAnswer::Grid(GridAnswer::Words(solved)) => {
            *context.last_board = Some(solved.board.clone());
            solved.not_shown.iter().for_each(note);
            solved.count > 0 && solved.not_shown.is_none()
        }
        AnyAnswer::Grid(GridAnswer::Hint(hint)) => {
            *context.last_board = Some(hint.board.clone());
            hint.count > 0
        }
        AnyAnswer::Grid(GridAnswer::Search(search)) => {
            *context.last_board = Some(search.board.clone());
            search.missing().is_empty()
        }
        AnyAnswer::Verdict(verdict) => verdict.is_valid(),
        AnyAnswer::Trials(trials) => trials.iter().any(|trial| trial.finished && trial.result > 0),
        AnyAnswer::Words(words) => !words.is_empty(),
        AnyAnswer::Definitions(definitions) => definitions.iter().all(|entry| !entry.meanings.is_empty()),
        _ => true,
    }))
}

/// Gives the reason for no ladder on standard error, where it is likely a slip or a person is reading.
pub fn no_ladder(why: &Why, context: &mut Context<'_, '_>) -> Outcome {
    if matches!(why.kind, NoLadder::UnknownWord(_) | NoLadder::DifferentLengths) || context.out.look.is_terminal {
        context.out.flush()?;
        note(context.engine.advise(&why.kind)?);
    }
    Ok(Status::NoAnswer)
}
