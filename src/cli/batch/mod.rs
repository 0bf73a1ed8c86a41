//! `batch`: one puzzle a line in, one answer a line out, on every core.
//!
//! Input is taken a chunk at a time, which ends early when the input pauses. A chunk is cut into pieces that workers
//! answer side by side, and the answers are written in order. Memory is bounded by the chunk, not by the input.

pub mod grid;
mod json;
pub mod ladder;
mod pairs;
mod sheets;

use std::borrow::Cow;
use std::path::Path;

use wordpath::internal::index::verify_checksums;
use wordpath::internal::limits;
use wordpath::internal::text::{TextReader, content, opens_as_json};
use wordpath::{Encoding, ErrorKind};

use self::sheets::Printer;
use crate::commands::Context;
use crate::failure::{Failure, Outcome, Result, Status};
use crate::input::Input;
use crate::progress::Spinner;
use crate::render::counted;
use crate::session::Mode;

/// Some whole lines of the input.
struct Piece<'a> {
    text: Cow<'a, str>,
    first_line: usize,
    /// If the text is one puzzle out of a JSON array, its number there.
    item: Option<usize>,
}

impl Piece<'_> {
    /// The lines that hold a puzzle, with their numbers.
    #[inline]
    fn puzzles(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut start = 0;
        let lines = memchr::memchr_iter(b'\n', self.text.as_bytes())
            .map(move |end| &self.text[std::mem::replace(&mut start, end + 1)..end]);
        (self.first_line..).zip(lines).filter_map(|(number, line)| Some((number, content(line)?)))
    }
}

/// One kind of batch.
trait Answerer {
    /// How much input to take at once.
    const CHUNK_BYTES: usize;
    /// How much of it to hand a worker at once, at most.
    const PIECE_BYTES: usize;

    /// The puzzles of a JSON value, as lines.
    fn puzzles_in(value: &serde_json::Value) -> Vec<String>;

    fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_, '_>) -> Result<()>;
}

fn run<A: Answerer>(
    file: Option<&Path>,
    encoding: Option<Encoding>,
    context: &mut Context<'_, '_>,
    answerer: impl FnOnce() -> Result<A>,
) -> Outcome {
    verify_checksums(&context.dictionary.index)?;
    let mut answerer = answerer()?;
    let file = file.filter(|&file| file != Path::new("-"));
    let mut opened = None;
    let input = match (file, &mut context.script) {
        (None, Some(script)) => &mut **script,
        (None, None) if context.mode == Mode::Prompt => {
            return Err(Failure::options("at the prompt, batch needs a file"));
        }
        _ => opened.insert(Input::open(file.unwrap_or(Path::new("-")), encoding)?),
    };

    let spinner = Spinner::start_if(file.is_some() && !context.out.look.is_terminal, "answering");
    let printer = Printer::new(context.out, input.name.clone(), &spinner);
    let (mut chunk, mut first_line, mut is_first) = (String::new(), 1, true);
    loop {
        input.next_chunk(&mut chunk, A::CHUNK_BYTES)?;
        if chunk.is_empty() {
            return Ok(if printer.had_errors() { Status::Errors } else { Status::Answered });
        }
        let is_json = chunk.lines().find_map(content).map(opens_as_json);
        let pieces = match is_json {
            Some(true) => json::pieces(&mut chunk, first_line, is_first.then_some(&mut *input), A::puzzles_in)?,
            _ => cut(&chunk, first_line, A::PIECE_BYTES),
        };
        is_first &= is_json.is_none();
        answerer.answer(&pieces, &printer)?;
        drop(pieces);
        printer.flush()?;
        first_line += count_lines(&chunk);
        spinner.set_message(format!("answered {}", counted(first_line - 1, "line")));
    }
}

/// Enough pieces for every core even if the lines are few, since each may be slow.
fn cut(mut chunk: &str, mut first_line: usize, most_bytes: usize) -> Vec<Piece<'_>> {
    let size = (chunk.len() / (8 * rayon::current_num_threads())).min(most_bytes);
    let mut pieces = Vec::new();
    while !chunk.is_empty() {
        let at_least = size.min(chunk.len() - 1);
        let text;
        (text, chunk) =
            chunk.split_at(at_least + memchr::memchr(b'\n', &chunk.as_bytes()[at_least..]).map_or(0, |end| end + 1));
        pieces.push(Piece { text: text.into(), first_line, item: None });
        first_line += count_lines(text);
    }
    pieces
}

fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// Fails if the text reader has put its mark in place of the line.
pub fn check_length(line: &str) -> Result<()> {
    if line == TextReader::OVERLONG_LINE {
        let limit = limits::LINE_BYTES >> 20;
        return Err(Failure::new(
            ErrorKind::LimitExceeded.code(),
            format_args!("the line is past the limit of {limit} MiB"),
        ));
    }
    Ok(())
}
