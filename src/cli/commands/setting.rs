//! `generate` and `optimize`.

use std::fmt::Display;

use serde_json::json;
use wordpath::internal::text::count_letters;
use wordpath::internal::{grid as boards, ladder as ladders};
use wordpath::{grid, ladder};

use super::Context;
use crate::failure::{Outcome, Result, Status, note};
use crate::grammar::{Format, GenerateGridArgs, GenerateLadderArgs, Listing, OptimizeArgs};
use crate::progress::{Spinner, spinning};
use crate::render::{counted, duration, grouped};
use crate::session::Mode;
use crate::signals::{self, Deferral};

pub const DEFAULT_SIZE: (usize, usize) = (4, 4);

pub fn ladders(args: &GenerateLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let dictionary = context.dictionary;
    let mut solver = ladder::Solver::new(&dictionary.index, &super::ladder::options(&args.rules, dictionary)?)?;
    let letters = args.letters.or(args.to.as_deref().map(|to| count_letters(&dictionary.echo(to)))).unwrap_or_default();
    let GenerateLadderArgs { steps, unique, puzzles, .. } = *args;
    let request = ladders::Request { letters, steps, to: args.to.clone(), unique, puzzles, seed: args.seed.get() };
    let (found, shortfall) = match spinning("setting puzzles", || ladders::generate(&mut solver, &request))? {
        Ok(generated) => generated,
        Err(reason) => return super::ladder::explain(&reason, context).map(|()| Status::NoAnswer),
    };
    for ladder in &found {
        let (from, to) = (ladder[0], ladder[ladder.len() - 1]);
        match context.out.format {
            Format::Json => context
                .out
                .line(json!({"from": from, "to": to, "ladder": ladder, "steps": steps, "seed": request.seed})),
            _ => context.out.line(format_args!("{from} {to}")),
        }
    }
    conclude(found.len(), puzzles, shortfall, context)
}

pub fn boards(args: &GenerateGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (index, rules) = (&context.dictionary.index, super::grid::rules(&args.rules, context.dictionary)?);
    let (size, seed) = (args.rules.size.unwrap_or(DEFAULT_SIZE), args.seed.get());
    let request =
        boards::Request { size, min_words: args.min_words, contains: args.contains.clone(), qu: args.rules.qu, seed };
    let (mut generator, mut solver) =
        (boards::Generator::new(index, &rules, &request)?, grid::Solver::new(index, &rules)?);
    let mut spinner = Spinner::start("setting boards");
    for made in 0..args.puzzles {
        let board = match generator.next_board()? {
            Ok(board) => board,
            Err(shortfall) => {
                drop(spinner);
                return conclude(made, args.puzzles, Some(shortfall), context);
            }
        };
        match context.out.format {
            Format::Json => super::grid::show(
                &board,
                &solver.solve(&board)?,
                Listing::default(),
                None,
                &format!(",\"seed\":{seed}"),
                context,
            ),
            _ => context.out.line(&board),
        }
        *context.last_board = Some(board);
        if context.out.look.is_terminal {
            drop(spinner);
            context.out.flush()?;
            spinner = Spinner::start("setting boards");
        }
        context.out.flush_if_full()?;
    }
    Ok(Status::Answered)
}

fn conclude(
    found: usize,
    wanted: usize,
    shortfall: Option<impl Display>,
    context: &mut Context<'_, '_>,
) -> Result<Status> {
    let Some(shortfall) = shortfall else { return Ok(Status::Answered) };
    context.out.flush()?;
    note(format_args!("found {found} of {}: {shortfall}", counted(wanted, "puzzle")));
    Ok(Status::NoAnswer)
}

pub fn optimize(args: &OptimizeArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (index, rules) = (&context.dictionary.index, super::grid::rules(&args.rules, context.dictionary)?);
    let size = args.rules.size.unwrap_or(DEFAULT_SIZE);
    let request = boards::OptimizeRequest { size, qu: args.rules.qu, time: args.seconds, seed: args.seed.get() };
    let (deferral, spinner) = (Deferral::of_interrupts(), Spinner::start("searching"));
    let best = boards::optimize(index, &rules, &request, |best| {
        spinner.set_message(format!(
            "{} points after {}: {}",
            grouped(best.score),
            duration(best.found_after),
            best.board
        ));
    })?;
    drop((deferral, spinner));
    let was_interrupted = signals::take_cancellation();

    let solution = grid::Solver::new(index, &rules)?.solve(&best.board)?;
    if context.out.format == Format::Text {
        context.out.line(&best.board);
    } else {
        let more = format!(",\"found_after\":{},\"seed\":{}", json!(best.found_after.as_secs_f64()), request.seed);
        super::grid::show(&best.board, &solution, Listing::default(), None, &more, context);
    }
    context.out.flush()?;
    if context.out.format == Format::Text {
        let (points, words) = (counted(solution.score, "point"), counted(solution.words.len(), "word"));
        note(format_args!("{points}, {words}, found after {}", duration(best.found_after)));
    }
    *context.last_board = Some(best.board);
    Ok(if was_interrupted && context.mode != Mode::Prompt {
        Status::Interrupted
    } else {
        Status::answered_if(!solution.words.is_empty())
    })
}
