//! `ladder`, `neighbors` and `longest`.

use std::time::{Duration, Instant};

use crate::engine::{
    AnyAnswer, GraphRequest, LadderAnswer, LadderRequest, LongestRequest, NeighborsRequest, Request, Why,
};
use crate::ladder::NoLadder;
use crate::picture::Graph;

use crate::cli::context::{Context, after_warnings};
use crate::cli::failure::{Outcome, Result, Status, Stopper, note};
use crate::cli::grammar::{Format, LadderArgs, LongestArgs, NeighborsArgs};
use crate::cli::progress::{Spinner, spinning};
use crate::cli::render::ladder_view;
use crate::cli::{signals, watch};

pub fn run(args: &LadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let engine = context.engine;
    let mut request = args.request(engine.index().folding())?;
    request.rival = context.out.is_terminal_text();
    if args.watch {
        watch::ladder::run(&engine.watch_ladder(&request, &signals::budget())?.answer, context.out.look)?;
    }
    if request.question.is_listing() && context.out.format != Format::Svg {
        return list(&request, context);
    }
    if let Some(kind) = context.picture(None) {
        let drawn = context.draw(&Request::Ladder(request), &kind)?;
        return conclude(missing_from(&drawn), context);
    }
    let work = if request.question.count { "counting" } else { "searching" };
    let answer = after_warnings(spinning(work, || engine.ladder(&request, &signals::budget()))?);
    show(&answer, request.question.length, context)?;
    conclude(why_none(&answer), context)
}

pub fn longest(args: &LongestArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = LongestRequest::default();
    request.letters = args.letters;
    request.from = args.from.clone();
    request.options = context.ladder_options(&args.rules)?;
    let answer = match context.picture(None) {
        Some(kind) => context.draw(&Request::Longest(request), &kind)?,
        None => {
            let answer =
                after_warnings(spinning("searching", || context.engine.longest(&request, &signals::budget()))?);
            if why_none(&answer).is_none() || context.out.format == Format::Json {
                show(&answer, None, context)?;
            }
            AnyAnswer::Ladder(answer)
        }
    };
    let Some(why) = missing_from(&answer) else { return Ok(Status::Answered) };
    note(if matches!(why.kind, NoLadder::UnknownWord(_)) {
        context.engine.advise(&why.kind)?
    } else {
        why.reason.clone()
    });
    Ok(Status::NoAnswer)
}

pub fn neighbors(args: &NeighborsArgs, context: &mut Context<'_, '_>) -> Outcome {
    if let Some(letters) = args.letters {
        return whole_graph(letters, args, context);
    }
    let mut request = NeighborsRequest::default();
    request.word = args.word.clone().unwrap_or_default();
    request.options = context.ladder_options(&args.rules)?;
    let answer = after_warnings(context.engine.neighbors(&request, &signals::budget())?);
    context.answer_words.add([&answer.word]);
    context.answer_words.add(&answer.neighbors);
    let out = &mut *context.out;
    if out.format == Format::Json {
        out.json(&answer);
    } else if out.is_terminal_text() && answer.why.is_none() {
        out.lines(ladder_view::neighbors(&answer.word, &answer.neighbors, context.engine.index(), out.look)?);
    } else {
        out.lines(&answer.neighbors);
    }
    conclude(answer.why.as_ref(), context).map(|_| Status::answered_if(!answer.neighbors.is_empty()))
}

fn whole_graph(letters: usize, args: &NeighborsArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = GraphRequest::default();
    request.letters = letters;
    request.options = context.ladder_options(&args.rules)?;
    if let Some(kind) = context.picture(None) {
        let drawn = context.draw(&Request::Graph(request), &kind)?;
        return Ok(Status::answered_if(matches!(drawn, AnyAnswer::Graph(graph) if !graph.is_empty())));
    }
    let graph = after_warnings(context.engine.graph(&request, &signals::budget())?);
    for answer in &graph {
        match context.out.format {
            Format::Json => context.out.json(answer),
            _ => context.out.line([&[&answer.word[..]], &answer.neighbors[..]].concat().join(" ")),
        }
        context.out.flush_if_full()?;
    }
    Ok(Status::answered_if(!graph.is_empty()))
}

/// Gives the reason for no ladder on standard error, where it is likely a slip or a person is reading.
pub fn conclude(why: Option<&Why>, context: &mut Context<'_, '_>) -> Outcome {
    let Some(why) = why else { return Ok(Status::Answered) };
    if matches!(why.kind, NoLadder::UnknownWord(_) | NoLadder::DifferentLengths) || context.out.look.is_terminal {
        context.out.flush()?;
        note(context.engine.advise(&why.kind)?);
    }
    Ok(Status::NoAnswer)
}

fn why_none<'a>(answer: &'a LadderAnswer<'_>) -> Option<&'a Why> {
    if let LadderAnswer::None(missing) = answer { Some(&missing.why) } else { None }
}

fn missing_from<'a>(answer: &'a AnyAnswer<'_>) -> Option<&'a Why> {
    match answer {
        AnyAnswer::Ladder(answer) => why_none(answer),
        AnyAnswer::Ladders(answers) => answers.first().and_then(why_none),
        _ => None,
    }
}

fn show(
    answer: &LadderAnswer<'_>,
    length: Option<usize>,
    Context { engine, out, answer_words, .. }: &mut Context<'_, '_>,
) -> Result<()> {
    match answer {
        LadderAnswer::Ladder(ladder) => answer_words.add(&ladder.ladder),
        LadderAnswer::Hint(hint) => answer_words.add([&hint.next]),
        _ => {}
    }
    match answer {
        LadderAnswer::Ladder(ladder) if out.is_terminal_text() => {
            out.lines(ladder_view::single(ladder, engine.index(), out.look)?)
        }
        LadderAnswer::Hint(hint) if out.is_terminal_text() => out.line(ladder_view::hint(hint, out.look)),
        LadderAnswer::Count(count) if out.is_terminal_text() => {
            out.line(ladder_view::count(&count.ladders, length, out.look))
        }
        LadderAnswer::Ladder(ladder) if out.is_colored_text() => {
            out.line(ladder_view::in_a_line(&ladder.words(), out.look))
        }
        _ => out.answer(answer),
    }
    Ok(())
}

fn list(request: &LadderRequest, context: &mut Context<'_, '_>) -> Outcome {
    const LONGEST_SILENCE: Duration = Duration::from_millis(100);
    let Context { engine, out, answer_words, .. } = context;
    let mut spinner = Some(Spinner::start("searching"));
    let mut graph = Graph::default();
    let mut stopper = Stopper::default();
    let mut flushed = Instant::now();
    let mut count = 0;
    let mut length = 0;
    let mut has_rare = false;
    let mut write = |ladder: &[&str]| {
        spinner = None;
        answer_words.add(ladder);
        match out.format {
            Format::Dot => graph.add(ladder, &mut out.buffer),
            _ if out.is_terminal_text() => out.line(ladder_view::row(ladder, engine.index(), out.look, &mut has_rare)?),
            _ if out.is_colored_text() => out.line(ladder_view::in_a_line(ladder, out.look)),
            _ => out.form().write_ladder(&mut out.buffer, ladder),
        }
        count += 1;
        length = ladder.len();
        // The next ladder may be long in coming, so early ones go out at once and later ones without much delay.
        if count <= 16 || (count % 64 == 0 && flushed.elapsed() > LONGEST_SILENCE) {
            flushed = out.flush().map(|()| Instant::now())?;
        }
        out.flush_if_full()
    };
    let reply = engine.each_ladder(request, &signals::budget(), |ladder| stopper.unless(write(ladder)));
    drop(spinner);
    let missing = after_warnings(stopper.or(reply)?);
    graph.end(&mut out.buffer);
    match &missing {
        Some(missing) if out.format == Format::Dot => out.line(Graph::sentence(&missing.to_string())),
        Some(missing) => out.answer(missing),
        None if out.is_terminal_text() => {
            out.line(ladder_view::list_summary(
                count,
                Some(count) == request.question.limit,
                length,
                has_rare,
                out.look,
            ));
        }
        None => {}
    }
    conclude(missing.as_ref().map(|missing| &missing.why), context)
}
