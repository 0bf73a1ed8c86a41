//! `compare`.

use crate::engine::{CompareGridRequest, CompareLadderRequest, Reply, Trial};

use crate::cli::context::{Context, after_warnings};
use crate::cli::failure::{Failure, Outcome, Result, Status};
use crate::cli::grammar::{CompareGridArgs, CompareLadderArgs, Format};
use crate::cli::output::Output;
use crate::cli::progress::Spinner;
use crate::cli::render::compare_view;
use crate::cli::{input, signals};

pub fn ladder(args: &CompareLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let engine = context.engine;
    let pairs = match &args.file {
        Some(file) => {
            engine.pairs_in(&context.read(file)?).map_err(|error| Failure::from(error).within(&input::name_of(file)))?
        }
        None => args.from.clone().zip(args.to.clone()).map(<[_; 2]>::from).into_iter().collect(),
    };
    if pairs.is_empty() {
        return Err(Failure::new("bad_pair", "the file holds no pair; write one a line, such as: cold warm"));
    }
    let mut request = CompareLadderRequest::default();
    request.seconds = Some(args.seconds);
    request.options = context.ladder_options(&args.rules)?;
    let mut status = Status::Answered;
    for pair in pairs {
        [request.from, request.to] = pair;
        let (trials, slip) = timed(|report| engine.compare_ladder(&request, &signals::budget(), report))?;
        if args.file.is_some() && context.out.is_terminal_text() {
            context.out.line(crate::text::printable(&format!("{} → {}", request.from, request.to)));
        }
        status = status.max(match &slip {
            Some(why) if context.out.format == Format::Json => {
                context.out.json(why);
                Status::NoAnswer
            }
            Some(_) => Status::NoAnswer,
            None => show(&trials, "ladders of", context.out),
        });
        super::ladder::conclude(slip.as_ref(), context)?;
        context.out.flush()?;
    }
    Ok(status)
}

pub fn grid(args: &CompareGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = CompareGridRequest::default();
    (request.board, request.shape) =
        context.board_text(&args.board, args.file.as_deref(), context.pipe(), &args.rules)?;
    request.seconds = Some(args.seconds);
    request.rules = context.grid_rules(&args.rules)?;
    let (trials, ()) = timed(|report| context.engine.compare_grid(&request, &signals::budget(), report))?;
    Ok(show(&trials, "found", context.out))
}

fn timed<T>(run: impl FnOnce(&mut dyn FnMut(Trial)) -> crate::Result<Reply<T>>) -> Result<(Vec<Trial>, T)> {
    let spinner = Spinner::start("timing method 1");
    let mut trials = Vec::new();
    let reply = run(&mut |trial| {
        trials.push(trial);
        spinner.set_message(format!("timing method {}", trials.len() + 1));
    })?;
    drop(spinner);
    Ok((trials, after_warnings(reply)))
}

/// `reached` introduces the number of words that an unfinished method had got to.
fn show(trials: &[Trial], reached: &str, out: &mut Output<'_>) -> Status {
    let row =
        |trial: &Trial| format!("{}\t{:.6}\t{}", trial.method, trial.seconds, compare_view::outcome(trial, reached));
    match out.format {
        Format::Json => trials.iter().for_each(|trial| out.json(trial)),
        _ if out.is_terminal_text() => out.lines(compare_view::table(trials, reached, out.look)),
        _ => out.lines(trials.iter().map(row)),
    }
    Status::answered_if(trials.iter().any(|trial| trial.finished && trial.result > 0))
}
