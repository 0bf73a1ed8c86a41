//! A listing of ladders, which may have no end.

use std::time::{Duration, Instant};

use super::{conclude, show};
use crate::cli::context::Context;
use crate::cli::failure::{Outcome, Status, Stopper};
use crate::cli::grammar::Format;
use crate::cli::progress::Spinner;
use crate::cli::render::ladder_view;
use crate::cli::signals;
use crate::engine::LadderRequest;
use crate::picture::Graph;

pub fn list(request: &LadderRequest, context: &mut Context<'_, '_>) -> Outcome {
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
    let reply = stopper.or(reply)?;
    graph.end(&mut out.buffer);
    match &reply.answer {
        Some(missing) if out.format == Format::Dot => out.line(Graph::sentence(&missing.to_string())),
        Some(missing) => out.answer(missing),
        None if out.is_terminal_text() => {
            let is_cut = Some(count) == request.question.limit;
            out.line(ladder_view::list_summary(count, is_cut, length, has_rare, out.look));
        }
        None => {}
    }
    conclude(&reply, context)?;
    reply.answer.map_or(Ok(Status::Answered), |missing| show::no_ladder(&missing.why, context))
}
