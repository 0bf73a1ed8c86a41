//! `generate` and `optimize`.

use std::time::Duration;

use crate::engine::{OptimizeRequest, Request, new_seed};
use crate::grid::Board;
use crate::text::{counted, grouped, typed_list};
use crate::{Notice, picture};

use super::pictures::puzzles_in;
use crate::cli::context::{Context, Mode, after_warnings};
use crate::cli::failure::{Failure, Outcome, Result, Status, Stopper, note, show_warnings, worded};
use crate::cli::grammar::{Format, GenerateGridArgs, GenerateLadderArgs, OptimizeArgs, Seed};
use crate::cli::progress::{Spinner, spinning};
use crate::cli::render::ladder_view;
use crate::cli::render::look::duration;
use crate::cli::render::search_view;
use crate::cli::signals::{self, Deferral};
use crate::cli::word_options::file_named_by;

/// A seed that was not given is shown, so that a good run can be had again.
fn shown(seed: Seed) -> Option<u64> {
    seed.seed.or_else(|| Some(new_seed()).inspect(|seed| note(format_args!("repeat this with --seed {seed}"))))
}

pub fn ladders(args: &GenerateLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = args.request(context.engine.index().folding())?;
    request.wanted.from = first_words(&args.from, context)?;
    request.meanings = context.glossary(args.clues.file())?;
    request.seed = if args.daily.is_some() { None } else { shown(args.seed) };
    let wanted = request.wanted.count();
    if let Some(page) = context.picture(args.page.title.as_ref()) {
        let drawn = context.draw(&Request::GenerateLadder(request), &page)?;
        return Ok(Status::answered_if(puzzles_in(&drawn) == Some(wanted)));
    }
    let reply = spinning("setting puzzles", || context.engine.generate_ladder(&request, &signals::budget()))?;
    for puzzle in &reply.answer {
        if request.clues && context.out.is_terminal_text() {
            context.out.lines(ladder_view::with_clues(&puzzle.solution, context.out.look));
        } else {
            context.out.answer(puzzle);
        }
        context.out.flush_if_full()?;
    }
    conclude(reply.answer.len() == wanted, reply.notices, context)
}

/// The words of `--from`. A file is read as typed and not as a word list, which would lose their order.
fn first_words(values: &[String], context: &Context<'_, '_>) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for value in values {
        let text = file_named_by(value)?.map_or_else(|| Ok(value.clone()), |file| context.read(file))?;
        words.extend(typed_list(&text));
    }
    if words.is_empty() && !values.is_empty() {
        return Err(Failure::options("--from holds no words; give some, as in --from rain,cat"));
    }
    Ok(words)
}

pub fn boards(args: &GenerateGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let engine = context.engine;
    let mut request = args.request(engine.index().folding())?;
    request.meanings = context.glossary(args.clues.file())?;
    request.wanted.dice = context.dice(args.dice.as_deref())?;
    request.seed = shown(args.seed);
    if let Some(page) = context.picture(args.page.title.as_ref()) {
        let drawn = context.draw(&Request::GenerateGrid(request), &page)?;
        return Ok(Status::answered_if(puzzles_in(&drawn) == Some(args.puzzles)));
    }

    let Context { out, last_board, .. } = context;
    let form = out.form();
    let look = out.look;
    let is_json = out.format == Format::Json;
    let spinner = Spinner::start("setting boards");
    let mut stopper = Stopper::default();
    let mut write = |answer: &dyn Fn(&mut Vec<u8>), board: &Board| {
        answer(&mut out.buffer);
        **last_board = Some(board.clone());
        stopper.unless(if out.look.is_terminal { spinner.suspend(|| out.flush()) } else { out.flush_if_full() })
    };
    let reply = if is_json {
        engine.each_solved_board(&request, &signals::budget(), |solved| {
            write(&|out| form.write(out, &solved), &solved.board)
        })
    } else if request.rules.is_straight() || request.clues {
        engine.each_solved_board(&request, &signals::budget(), |solved| {
            let lines = if look.is_terminal {
                search_view::for_a_terminal(&solved, look)
            } else {
                search_view::for_a_pipe(&solved)
            };
            write(&|out| lines.iter().for_each(|line| form.write(out, line)), &solved.board)
        })
    } else {
        engine
            .each_board(&request, &signals::budget(), |board| write(&|out| form.write(out, &board.to_string()), &board))
    };
    drop(spinner);
    let reply = stopper.or(reply)?;
    conclude(reply.answer == args.puzzles, reply.notices, context)
}

/// If the puzzles are too few, the last notice says why.
fn conclude(has_all: bool, mut notices: Vec<Notice>, context: &mut Context<'_, '_>) -> Outcome {
    context.out.flush()?;
    let shortfall = notices.pop_if(|_| !has_all);
    show_warnings(&notices);
    shortfall.iter().map(worded).for_each(note);
    Ok(Status::answered_if(has_all))
}

pub fn optimize(args: &OptimizeArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = OptimizeRequest::default();
    request.seconds = Some(args.seconds);
    request.seed = args.seed.seed;
    request.shape = args.rules.shape();
    request.rules = context.grid_rules(&args.rules)?;
    let deferral = Deferral::of_interrupts();
    let spinner = Spinner::start("searching");
    let reply = context.engine.optimize(&request, &signals::budget(), |board, score, time| {
        spinner.set_message(format!("{} points after {}: {board}", grouped(score), duration(time)));
    })?;
    drop((deferral, spinner));
    let was_interrupted = signals::take_cancellation();

    let best = after_warnings(reply);
    match context.out.format {
        Format::Json => context.out.json(&best),
        Format::Svg => context.out.line(picture::board(&best.board, None)),
        _ => {
            context.out.line(&best.board);
            context.out.flush()?;
            let found_after = duration(Duration::from_secs_f64(best.found_after.unwrap_or_default()));
            note(format_args!(
                "{}, {}, found after {found_after}",
                counted(best.score, "point"),
                counted(best.count, "word")
            ));
        }
    }
    *context.last_board = Some(best.board);
    Ok(if was_interrupted && context.mode != Mode::Prompt {
        Status::Interrupted
    } else {
        Status::answered_if(best.count > 0)
    })
}
