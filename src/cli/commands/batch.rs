//! `batch`: lines go to the engine whenever enough have come or the input pauses, and answers come back in order.

use std::path::Path;

use crate::cli::context::{Context, Mode};
use crate::cli::failure::{Failure, Outcome, Result, Status, Stopper, complain, note, show_warnings};
use crate::cli::input::{self, Input};
use crate::cli::progress::Spinner;
use crate::cli::render::ladder_view;
use crate::cli::signals;
use crate::engine::{BatchOutput, Request};
use crate::limits;
use crate::text::{counted, grouped};

pub fn stream(request: &Request, file: Option<&Path>, context: &mut Context<'_, '_>) -> Outcome {
    let mut batch = context.engine.batch(request, context.out.form(), &signals::budget())?;
    let mut own = open(file, context)?;
    let Context { out, script, .. } = context;
    let Some(input) = own.as_mut().or(script.as_deref_mut()) else { return Ok(Status::Answered) };
    let has_ladders = matches!(request, Request::BatchLadder(asked) if !asked.question.count && !asked.question.hint && !asked.cluing.clues);
    let spinner = Spinner::start_if(file.is_some() && !out.look.is_terminal, "answering");
    let (mut bad_lines, mut first_bad_line) = (0, None);
    let mut chunk = String::new();
    loop {
        input.next_chunk(&mut chunk, batch.chunk_bytes())?;
        let mut stopper = Stopper::default();
        let mut write = |output: BatchOutput<'_>| {
            match output {
                BatchOutput::Answers(lines) if has_ladders && out.is_colored_text() => {
                    let look = out.look;
                    out.lines(String::from_utf8_lossy(lines).lines().map(|line| ladder_view::answer_line(line, look)));
                }
                BatchOutput::Answers(lines) => out.send(lines)?,
                BatchOutput::BadLine { line, item, error } => {
                    (bad_lines, first_bad_line) = (bad_lines + 1, first_bad_line.or(Some(line)));
                    let item = item.map(|item| format!(", item {item}")).unwrap_or_default();
                    let failure = Failure::from(error.clone()).within(&format!("{}, line {line}{item}", input.name));
                    spinner.suspend(|| complain(failure));
                }
                BatchOutput::Notice(notice) => spinner.suspend(|| show_warnings([notice])),
            }
            out.flush_if_full()
        };
        let outcome = batch.feed(&chunk, |output| stopper.unless(write(output)));
        stopper.or(outcome)?;
        out.flush()?;
        if chunk.is_empty() {
            break;
        }
        spinner.set_message(format!("answered {}", counted(batch.lines_read(), "line")));
    }
    let Some(first) = first_bad_line else { return Ok(Status::Answered) };
    if out.look.is_terminal {
        let (bad, all) = (grouped(bad_lines), counted(batch.lines_read(), "line"));
        note(format_args!("{bad} of {all} could not be read; the first is line {first}"));
    }
    Ok(Status::Errors)
}

/// Gives a batch all its puzzles at once, for a page. Returns whether the request is a batch.
pub fn read_whole(request: &mut Request, file: Option<&Path>, context: &mut Context<'_, '_>) -> Result<bool> {
    let engine = context.engine;
    let named = |error| Failure::from(error).within(&input::name_of(file.unwrap_or(Path::new("-"))));
    match request {
        Request::BatchLadder(asked) => asked.pairs = engine.pairs_in(&read_all(file, context)?).map_err(named)?,
        Request::BatchGrid(asked) => {
            asked.boards = engine.boards_in(&read_all(file, context)?, asked).map_err(named)?
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn read_all(file: Option<&Path>, context: &mut Context<'_, '_>) -> Result<String> {
    let mut own = open(file, context)?;
    let mut text = String::new();
    if let Some(input) = own.as_mut().or(context.script.as_deref_mut()) {
        while let Some(line) = input.next_line()? {
            text.extend([&line, "\n"]);
            if text.len() > limits::LINE_BYTES / 32 {
                return Err(Failure::new("limit_exceeded", "a page takes at most 1 MiB of puzzles; split them up"));
            }
        }
    }
    Ok(text)
}

/// The batch's own input, or nothing if it is to read on from its script.
fn open(file: Option<&Path>, context: &Context<'_, '_>) -> Result<Option<Input>> {
    let file = match (file.filter(|&file| file != Path::new("-")), context.mode) {
        (None, Mode::Script) => return Ok(None),
        (None, Mode::Prompt) => return Err(Failure::options("at the prompt, batch needs a file")),
        (file, _) => file.unwrap_or(Path::new("-")),
    };
    context.may_read(file)?;
    Input::open(file, context.encoding).map(Some)
}
