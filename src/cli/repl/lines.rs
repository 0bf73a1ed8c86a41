//! What the prompt and scripts share: the words of a line, and the rows that follow it.

use crate::text::TextReader;

use crate::cli::failure::{Failure, Result};
use crate::cli::grammar::{Command, Line, Query};
use crate::cli::session::Session;

/// The words of a line, quoted as in a shell. Nothing is expanded, so `?`, `*` and brackets need no quotes.
pub fn split(line: &str) -> Result<Vec<String>> {
    TextReader::check_line(line)?;
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    shlex::split(&line).ok_or_else(|| Failure::options("a quote on this line is never closed"))
}

/// If a line is `grid` with no board, and there is none to go back to, the place for the rows that are to follow.
pub fn missing_board<'l>(line: &'l mut Line, is_alone: bool, session: &Session) -> Option<&'l mut Vec<String>> {
    let Some(Command::Query(Query::Grid(args))) = &mut line.command else { return None };
    let args = &mut args.more.main;
    (args.board.is_empty() && args.file.is_none() && (is_alone || session.last_board.is_none()))
        .then_some(&mut args.board)
}

/// The lines up to an empty one, as one text.
pub fn read_rows(mut next_line: impl FnMut() -> Result<Option<String>>) -> Result<String> {
    let mut rows = String::new();
    while let Some(row) = next_line()?.filter(|row| !row.trim().is_empty()) {
        rows.extend([&row, "\n"]);
    }
    Ok(rows)
}
