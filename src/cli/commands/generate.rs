//! The long searches for boards, which show their progress: `generate grid`, `optimize` and `prove`.

use std::time::Duration;

use super::conclude;
use crate::cli::context::{Context, Mode};
use crate::cli::failure::{Outcome, Status, Stopper, note};
use crate::cli::grammar::Format;
use crate::cli::progress::Spinner;
use crate::cli::render::look::duration;
use crate::cli::render::search_view;
use crate::cli::signals::{self, Deferral};
use crate::engine::{GenerateGridRequest, OptimizeRequest, ProveRequest};
use crate::text::{counted, grouped};
use crate::{ErrorKind, picture};

pub fn boards(request: &GenerateGridRequest, context: &mut Context<'_, '_>) -> Outcome {
    let Context { engine, out, last_board, .. } = context;
    let has_a_list =
        request.rules.straight || request.rules.forward || request.cluing.clues || !request.theme.is_empty();
    let (spinner, mut stopper) = (Spinner::start("setting boards"), Stopper::default());
    let reply = engine.each_board(request, &signals::budget(), out.format == Format::Json, |made| {
        match out.format {
            Format::Json => out.json(&made),
            _ if has_a_list && out.look.is_terminal => out.lines(search_view::for_a_terminal(&made, out.look)),
            _ if has_a_list => out.lines(search_view::for_a_pipe(&made)),
            _ => out.line(&made.board),
        }
        **last_board = Some(made.board);
        stopper.unless(if out.look.is_terminal { spinner.suspend(|| out.flush()) } else { out.flush_if_full() })
    });
    drop(spinner);
    conclude(&stopper.or(reply)?, context)
}

pub fn optimize(request: &OptimizeRequest, context: &mut Context<'_, '_>) -> Outcome {
    let deferral = Deferral::of_interrupts();
    let spinner = Spinner::start("searching");
    let reply = context.engine.optimize(request, &signals::budget(), |board, score, time| {
        spinner.set_message(format!("{} points after {}: {board}", grouped(score), duration(time)));
    })?;
    drop((deferral, spinner));
    let was_interrupted = signals::take_cancellation();

    conclude(&reply, context)?;
    let best = reply.answer;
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

pub fn prove(request: &ProveRequest, context: &mut Context<'_, '_>) -> Outcome {
    let (deferral, bar) = (Deferral::of_interrupts(), Spinner::with_time_left("proving"));
    let reply = context.engine.prove(request, &signals::budget(), |share| bar.set_share(share));
    drop((deferral, bar));
    if reply.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled) {
        note("nothing is proven, since not every board was gone through");
    }

    let reply = reply?;
    context.out.may_be_empty();
    context.out.answers(&reply.answer)?;
    conclude(&reply, context)?;
    let best = reply.answer.first();
    *context.last_board = best.map(|best| best.board.clone()).or(context.last_board.take());
    let scope = if request.part.is_some() { " of this part" } else { "" };
    let points = counted(request.min_score.or(best.map(|best| best.score)).unwrap_or(1), "point");
    if best.is_none() {
        note(format_args!("proven: no board{scope} reaches {points}"));
    } else if context.out.look.is_terminal {
        note(format_args!("proven: no other board{scope} reaches {points}, but for turns and mirror images"));
    }
    Ok(Status::answered_if(best.is_some()))
}
