//! Running a query: its files are read into its request, the engine answers, and the reply is shown.

mod batch;
mod compare;
mod generate;
pub mod index;
mod info;
mod job;
mod ladder;
pub mod shell;
mod show;

use self::job::Job;
use super::context::Context;
use super::dictionary::Dictionary;
use super::failure::{Failure, Outcome, Status, complain, note, show_warnings, worded};
use super::grammar::{Format, Query};
use super::progress::spinning;
use super::{play, signals, watch};
use crate::ErrorKind;
use crate::engine::{AnyAnswer, Printing, Reply, Request};
use crate::picture::{self, Kind};

pub fn run(query: Query, dictionary: &Dictionary, context: &mut Context<'_, '_>) -> Outcome {
    let Job { mut request, file, watch, page, seconds } = Job::of(query, context)?;
    let kind = match context.out.format {
        Format::Html => Some(Kind::Html { title: page.title }),
        _ if page.title.is_some() => return Err(Failure::options("--title heads a page; give --format html")),
        Format::Svg => Some(Kind::Svg),
        Format::Dot => Some(Kind::Dot),
        _ if request.printing() != Printing::default() => {
            return Err(Failure::options("--lowercase and --bare are for print; give --format html or svg"));
        }
        Format::Text | Format::Json => None,
    };
    kind.iter().try_for_each(|kind| picture::check_kind(&request, kind))?;
    if watch {
        watch::run(&request, context)?;
    }
    // Some answers are shown while they are made. The rest, and all pictures of them, are asked for whole.
    match (&mut request, &kind) {
        (Request::Ladder(asked), None | Some(Kind::Dot)) if asked.question.is_listing() => ladder::list(asked, context),
        (Request::BatchLadder(_) | Request::BatchGrid(_) | Request::BatchCheck(_), None) => {
            batch::stream(&request, file.as_deref(), context)
        }
        (Request::GenerateGrid(asked), None) => generate::boards(asked, context),
        (Request::Optimize(asked), _) => generate::optimize(asked, context),
        (Request::Prove(asked), _) => generate::prove(asked, context),
        (Request::CompareLadder(asked), _) => compare::ladders(asked, file.as_deref(), context),
        (Request::PlayLadder(asked), _) => play::ladder::run(asked, seconds, context),
        (Request::PlayGrid(asked), _) => play::grid::run(asked, seconds, context),
        (Request::Info, _) => info::run(dictionary, context),
        (_, kind) => {
            let is_batch = batch::read_whole(&mut request, file.as_deref(), context)?;
            answer(&request, kind.as_ref(), context).map_err(|failure| match &file {
                Some(file)
                    if !is_batch
                        && [ErrorKind::BadBoard, ErrorKind::LimitExceeded].iter().any(|&kind| failure.is(kind)) =>
                {
                    failure.within(&super::input::name_of(file))
                }
                _ => failure,
            })
        }
    }
}

fn answer(request: &Request, kind: Option<&Kind>, context: &mut Context<'_, '_>) -> Outcome {
    let (engine, budget) = (context.engine, signals::budget());
    let Some(kind) = kind else {
        let reply = spinning("searching", || engine.ask(request, &budget))?;
        show::answer(&reply.answer, request, context)?;
        return conclude_with(reply, context);
    };
    match spinning("drawing", || picture::draw(engine, request, kind, &budget)) {
        // Its exit status is that of too few puzzles, in any format.
        Err(error) if error.kind() == ErrorKind::NoPuzzles => {
            complain(Failure::from(error));
            Ok(Status::NoAnswer)
        }
        drawn => {
            let drawn = drawn?;
            context.out.line(&drawn.answer.text);
            conclude_with(drawn.map(|picture| picture.of), context)
        }
    }
}

fn conclude_with(reply: Reply<AnyAnswer<'_>>, context: &mut Context<'_, '_>) -> Outcome {
    let status = conclude(&reply, context)?;
    Ok(status.max(show::status(&reply.answer, context)?))
}

/// After an answer has been written, gives its warnings and says why it fell short, if it did.
pub fn conclude<T>(reply: &Reply<T>, context: &mut Context<'_, '_>) -> Outcome {
    context.out.flush()?;
    show_warnings(&reply.notices);
    reply.shortfall.iter().map(worded).for_each(note);
    Ok(Status::answered_if(reply.shortfall.is_none()))
}
