//! `batch`: lines go to the engine whenever enough have come or the input pauses, and answers come back in order.

use std::path::Path;

use crate::engine::{BatchCheckRequest, BatchGridRequest, BatchLadderRequest, BatchOutput, Order, Request};
use crate::text::counted;
use crate::{Vocabulary, limits};

use super::pictures::puzzles_in;
use crate::cli::context::{Context, Mode};
use crate::cli::failure::{Failure, Outcome, Result, Status, Stopper, complain, show_warnings};
use crate::cli::grammar::{BatchCheckArgs, BatchGridArgs, BatchLadderArgs, all_of};
use crate::cli::input::{self, Input};
use crate::cli::progress::Spinner;
use crate::cli::render::ladder_view;
use crate::cli::signals;

pub fn ladders(args: &BatchLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    if args.question.length.is_some() && !args.question.count {
        return Err(Failure::options("a batch gives one line a pair, so --length needs --count"));
    }
    let mut request = BatchLadderRequest::default();
    request.question = args.question.question();
    request.options = context.ladder_options(&args.rules)?;
    if let Some(page) = context.picture(args.page.title.as_ref()) {
        request.vocabulary_is_chosen = args.rules.vocabulary.is_some();
        request.clues = args.clues.clues;
        request.meanings = context.glossary(args.clues.file())?;
        let (name, text) = read_all(args.file.as_deref(), context)?;
        request.pairs = context.engine.pairs_in(&text).map_err(|error| Failure::from(error).within(&name))?;
        let drawn = context.draw(&Request::BatchLadder(request), &page)?;
        return Ok(Status::answered_if(puzzles_in(&drawn) != Some(0)));
    }
    if args.clues.clues {
        return Err(Failure::options("a batch gives one line a pair, so --clues needs --format html"));
    }
    let has_ladders = !args.question.count && !args.question.hint;
    let stream = Stream { file: args.file.as_deref(), vocabulary: request.options.vocabulary, has_ladders };
    stream.run(&Request::BatchLadder(request), context)
}

pub fn boards(args: &BatchGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = BatchGridRequest::default();
    request.list = args.words;
    request.shape = args.rules.shape();
    request.rules = context.grid_rules(&args.rules)?;
    request.listing = args.listing.listing(Order::Word);
    if let Some(page) = context.picture(args.page.title.as_ref()) {
        let (name, text) = read_all(args.file.as_deref(), context)?;
        request.boards =
            context.engine.boards_in(&text, &request.shape).map_err(|error| Failure::from(error).within(&name))?;
        let drawn = context.draw(&Request::BatchGrid(request), &page)?;
        return Ok(Status::answered_if(puzzles_in(&drawn) != Some(0)));
    }
    let stream = Stream { file: args.file.as_deref(), vocabulary: args.rules.vocabulary, has_ladders: false };
    stream.run(&Request::BatchGrid(request), context)
}

pub fn answers(args: &BatchCheckArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = BatchCheckRequest::default();
    request.moves = all_of(&args.moves);
    request.shape = args.rules.shape();
    request.rules = context.grid_rules(&args.rules)?;
    let stream = Stream { file: args.file.as_deref(), vocabulary: args.rules.vocabulary, has_ladders: false };
    stream.run(&Request::BatchCheck(request), context)
}

/// The batch's own input, or nothing if it is to read on from its script.
fn open(file: Option<&Path>, context: &Context<'_, '_>) -> Result<Option<Input>> {
    match (file.filter(|&file| file != Path::new("-")), context.mode) {
        (None, Mode::Script) => Ok(None),
        (None, Mode::Prompt) => Err(Failure::options("at the prompt, batch needs a file")),
        (file, _) => Input::open(file.unwrap_or(Path::new("-")), context.encoding).map(Some),
    }
}

/// The name and the whole text of the input, for a page.
fn read_all(file: Option<&Path>, context: &mut Context<'_, '_>) -> Result<(String, String)> {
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
    Ok((input::name_of(file.unwrap_or(Path::new("-"))), text))
}

struct Stream<'a> {
    file: Option<&'a Path>,
    vocabulary: Vocabulary,
    /// Whether its answers are ladders, whose changes can be coloured.
    has_ladders: bool,
}

impl Stream<'_> {
    fn run(&self, request: &Request, context: &mut Context<'_, '_>) -> Outcome {
        show_warnings(&context.engine.warnings_of(self.vocabulary)?);
        let mut batch = context.engine.batch(request, context.out.form(), &signals::budget())?;
        let mut own = open(self.file, context)?;
        let Context { out, script, .. } = context;
        let Some(input) = own.as_mut().or(script.as_deref_mut()) else { return Ok(Status::Answered) };
        let spinner = Spinner::start_if(self.file.is_some() && !out.look.is_terminal, "answering");
        let mut status = Status::Answered;
        let mut chunk = String::new();
        loop {
            input.next_chunk(&mut chunk, batch.chunk_bytes())?;
            let mut stopper = Stopper::default();
            let mut write = |output: BatchOutput<'_>| {
                match output {
                    BatchOutput::Answers(lines) if self.has_ladders && out.is_colored_text() => {
                        let look = out.look;
                        out.lines(
                            String::from_utf8_lossy(lines).lines().map(|line| ladder_view::answer_line(line, look)),
                        );
                    }
                    BatchOutput::Answers(lines) => out.send(lines)?,
                    BatchOutput::BadLine { line, item, error, .. } => {
                        status = Status::Errors;
                        let item = item.map(|item| format!(", item {item}")).unwrap_or_default();
                        let failure =
                            Failure::from(error.clone()).within(&format!("{}, line {line}{item}", input.name));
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
                return Ok(status);
            }
            spinner.set_message(format!("answered {}", counted(batch.lines_read(), "line")));
        }
    }
}
