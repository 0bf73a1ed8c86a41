//! `compare`.

use std::path::Path;

use super::conclude;
use crate::cli::context::Context;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::grammar::Format;
use crate::cli::output::Output;
use crate::cli::progress::spinning;
use crate::cli::render::compare_view;
use crate::cli::{input, signals};
use crate::engine::{CompareLadderRequest, Trial};
use crate::text::printable;

/// For the pair that was typed, and those of a `file`.
pub fn ladders(request: &mut CompareLadderRequest, file: Option<&Path>, context: &mut Context<'_, '_>) -> Outcome {
    let mut pairs = Vec::from_iter((!request.to.is_empty()).then(|| [request.from.clone(), request.to.clone()]));
    if let Some(file) = file {
        let read = context.engine.pairs_in(&context.read(file)?);
        pairs.extend(read.map_err(|error| Failure::from(error).within(&input::name_of(file)))?);
    }
    if pairs.is_empty() {
        return Err(Failure::new("bad_pair", "there is no pair; give two words, or a --file with two on each line"));
    }
    let mut status = Status::Answered;
    for pair in pairs {
        [request.from, request.to] = pair;
        let (engine, mut trials) = (context.engine, Vec::new());
        let reply =
            spinning("timing", || engine.compare_ladder(request, &signals::budget(), |trial| trials.push(trial)))?;
        if file.is_some() && context.out.is_terminal_text() {
            context.out.line(printable(&format!("{} → {}", request.from, request.to)));
        }
        match &reply.answer {
            Some(slip) if context.out.format == Format::Json => context.out.json(slip),
            Some(_) => {}
            None => show(&trials, "ladders of", context.out),
        }
        conclude(&reply, context)?;
        status = status.max(Status::answered_if(trials.iter().any(|trial| trial.finished && trial.result > 0)));
    }
    Ok(status)
}

/// `reached` introduces the number of words that an unfinished method had got to.
pub fn show(trials: &[Trial], reached: &str, out: &mut Output<'_>) {
    let row =
        |trial: &Trial| format!("{}\t{:.6}\t{}", trial.method, trial.seconds, compare_view::outcome(trial, reached));
    match out.format {
        Format::Json => trials.iter().for_each(|trial| out.json(trial)),
        _ if out.is_terminal_text() => out.lines(compare_view::table(trials, reached, out.look)),
        _ => out.lines(trials.iter().map(row)),
    }
}
