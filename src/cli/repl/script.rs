//! Commands from a pipe, one a line.

use crate::ErrorKind;
use crate::engine::ErrorAnswer;
use crate::text::content;

use super::lines::{missing_board, read_rows, split};
use crate::cli::failure::{Outcome, Status, complain};
use crate::cli::grammar::{self, Command, Format, Line};
use crate::cli::session::Session;

pub fn script(session: &mut Session) -> Outcome {
    let next_line = |session: &mut Session| session.script.as_mut().map_or(Ok(None), |script| script.next_line());
    let mut status = Status::Answered;
    while let Some(text) = next_line(session)? {
        let Some(text) = content(&text) else { continue };
        let words = split(text);
        let parsed = words.as_deref().map(|words| session.settings.parse(words));
        let outcome = match parsed {
            Ok(Ok(Line { command: Some(Command::Quit), .. })) => break,
            Ok(Ok(mut line)) => {
                if let Some(board) = missing_board(&mut line, text == "grid", session).filter(|_| text == "grid") {
                    board.push(read_rows(|| next_line(session))?);
                }
                session.run(line, None)
            }
            Ok(Err(refusal)) => grammar::explain(&refusal),
            Err(failure) => Err(failure.clone()),
        };
        match outcome {
            Ok(Status::Interrupted) => return outcome,
            Ok(Status::Errors) => status = Status::Errors,
            Ok(_) => {}
            Err(failure) if failure.ends_the_session() || failure.is(ErrorKind::Cancelled) => return Err(failure),
            Err(failure) => {
                status = Status::Errors;
                complain(&failure);
                let mut out = session.output(words.ok().and_then(|words| format_named_in(&words)));
                if out.format == Format::Json {
                    out.json(&ErrorAnswer {
                        line: None,
                        error: failure.to_string().lines().take(1).collect(),
                        code: failure.code,
                    });
                    out.flush()?;
                }
            }
        }
    }
    Ok(status)
}

/// The format that a line asks for, even if the rest of it makes no sense.
fn format_named_in(words: &[String]) -> Option<Format> {
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&part| part != "--format");
    clap::ValueEnum::from_str(parts.nth(1)?, false).ok()
}
