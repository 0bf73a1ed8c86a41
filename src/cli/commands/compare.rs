//! `compare`.

use serde_json::json;
use wordpath::internal::compare::{self, Trial};
use wordpath::ladder::{NoLadder, Solver};

use super::Context;
use crate::failure::{Outcome, Status};
use crate::grammar::{CompareGridArgs, CompareLadderArgs, Format};
use crate::output::Output;
use crate::progress::Spinner;
use crate::render::compare_view;

pub fn ladder(args: &CompareLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let index = &context.dictionary.index;
    let options = super::ladder::options(&args.rules, context.dictionary)?;
    if let Err(slip @ (NoLadder::UnknownWord(_) | NoLadder::DifferentLengths)) =
        Solver::new(index, &options)?.shortest(&args.from, &args.to)?
    {
        if context.out.format == Format::Json {
            context.out.line(json!({"reason": context.dictionary.reason(&slip), "code": slip.code()}));
        }
        return super::ladder::explain(&slip, context).map(|()| Status::NoAnswer);
    }
    report(context.out, "ladders of", |report| {
        compare::ladder(index, &options, [&args.from, &args.to], args.seconds, report)
    })
}

pub fn grid(args: &CompareGridArgs, Context { dictionary, out, .. }: &mut Context<'_, '_>) -> Outcome {
    let (rules, board) =
        (super::grid::rules(&args.rules, dictionary)?, super::grid::typed_board(&args.board, &args.rules, dictionary)?);
    report(out, "found", |report| compare::grid(&dictionary.index, &rules, &board, args.seconds, report))
}

/// `reached` introduces the number of words that an unfinished method had got to.
fn report(
    out: &mut Output<'_>,
    reached: &str,
    run: impl FnOnce(&mut dyn FnMut(Trial)) -> wordpath::Result<()>,
) -> Outcome {
    let (spinner, mut trials) = (Spinner::start("timing method 1"), Vec::new());
    run(&mut |trial| {
        trials.push(trial);
        spinner.set_message(format!("timing method {}", trials.len() + 1));
    })?;
    drop(spinner);
    if out.is_for_the_eye() {
        out.lines(compare_view::table(&trials, reached, out.look));
    } else {
        for trial @ Trial { method, time, finished, progress } in &trials {
            let seconds = time.as_secs_f64();
            out.line(match out.format {
                Format::Json => json!({
                    "method": method, "seconds": seconds, "finished": finished, "result": progress.result,
                    "lookups": progress.lookups, "share": if *finished { Some(1.0) } else { progress.share },
                })
                .to_string(),
                _ => format!("{method}\t{seconds:.6}\t{}", compare_view::outcome(trial, reached)),
            });
        }
    }
    Ok(Status::answered_if(trials.iter().any(|trial| trial.finished && trial.progress.result > 0)))
}
