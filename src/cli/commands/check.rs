//! `check ladder` and `check grid`.

use std::path::Path;

use crate::engine::{CheckGridRequest, CheckLadderRequest, Verdict};

use crate::cli::context::{Context, after_warnings};
use crate::cli::failure::{Failure, Outcome, Result, Status};
use crate::cli::grammar::{CheckGridArgs, CheckLadderArgs};
use crate::cli::output::Output;
use crate::cli::render::look::style;
use crate::cli::signals;

pub fn ladder(args: &CheckLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = CheckLadderRequest::default();
    request.ladder = words(&args.words, args.file.as_deref(), context)?;
    if request.ladder.is_empty() {
        return Err(Failure::options("there is no ladder to check; give its words, or --file FILE"));
    }
    request.from = args.from.clone();
    request.to = args.to.clone();
    request.options = context.ladder_options(&args.rules)?;
    Ok(show(&after_warnings(context.engine.check_ladder(&request, &signals::budget())?), context.out))
}

pub fn grid(args: &CheckGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    if args.board.is_none() && context.last_board.is_none() {
        return Err(Failure::options("there is no board; give one, as in --board tdg/aey/sil"));
    }
    let mut request = CheckGridRequest::default();
    (request.board, request.shape) = context.board_text(args.board.as_slice(), None, None, &args.rules)?;
    request.rules = context.grid_rules(&args.rules)?;
    for (name, file) in &args.player {
        request.players.push((name.clone(), vec![context.read(file)?]));
    }
    if request.players.is_empty() {
        request.words = words(&args.words, args.file.as_deref(), context)?;
    }
    Ok(show(&after_warnings(context.engine.check_grid(&request, &signals::budget())?), context.out))
}

/// Those that were typed, else those of the file, else those of a pipe.
fn words(typed: &[String], file: Option<&Path>, context: &Context<'_, '_>) -> Result<Vec<String>> {
    match file.or(context.pipe()) {
        Some(file) if typed.is_empty() => Ok(vec![context.read(file)?]),
        _ => Ok(typed.to_vec()),
    }
}

fn show(verdict: &Verdict<'_>, out: &mut Output<'_>) -> Status {
    let text = verdict.to_string();
    match text.split_once(':') {
        Some((first, rest)) if out.is_colored_text() => {
            let look = if verdict.is_valid() { style::GOOD } else { style::BAD };
            out.line(format_args!("{}{rest}", out.look.paint(look, format_args!("{first}:"))));
        }
        _ => out.answer(verdict),
    }
    Status::answered_if(verdict.is_valid())
}
