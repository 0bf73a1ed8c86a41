//! The REPL at a terminal, and the same commands from a pipe.

mod bare;
mod complete;
mod helper;
mod highlight;
mod settings;
mod tokens;

use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};
use serde_json::json;
use wordpath::ErrorKind;
use wordpath::internal::text::content;

use self::helper::Helper;
pub use self::settings::Settings;
use crate::batch::check_length;
use crate::dictionary::Dictionary;
use crate::failure::{Failure, Outcome, Result, Status, complain, note};
use crate::grammar::{self, Command, Format, Line, Query};
use crate::render::counted;
use crate::session::Session;
use crate::signals::{self, Deferral};

pub fn describe(dictionary: &Dictionary) -> String {
    format!("{}, {}", dictionary.name, counted(dictionary.index.word_count(), "word"))
}

/// The words of a line, quoted as in a shell. Nothing is expanded, so `?`, `*` and brackets need no quotes.
fn split(line: &str) -> Result<Vec<String>> {
    check_length(line)?;
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    shlex::split(&line).ok_or_else(|| Failure::options("a quote on this line is never closed"))
}

/// If a line is `grid` with no board, and there is none to go back to, the place for the rows that are to follow.
fn missing_board<'l>(line: &'l mut Line, is_alone: bool, session: &Session) -> Option<&'l mut Vec<String>> {
    let Some(Command::Query(Query::Grid(args))) = &mut line.command else { return None };
    (args.board.is_empty() && args.file.is_none() && (is_alone || session.last_board.is_none()))
        .then_some(&mut args.board)
}

/// The lines up to an empty one, as one text.
fn read_rows(mut next_line: impl FnMut() -> Result<Option<String>>) -> Result<String> {
    let mut rows = String::new();
    while let Some(row) = next_line()?.filter(|row| !row.trim().is_empty()) {
        rows.extend([&row, "\n"]);
    }
    Ok(rows)
}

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
                session.run(line)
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
                    out.line(json!({"error": failure.to_string().lines().next(), "code": failure.code}));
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

pub fn prompt(session: &mut Session) -> Outcome {
    let dictionary = session.dictionary()?;
    note(format_args!("wordpath {}: {}. Try: cold warm, or help", env!("CARGO_PKG_VERSION"), describe(&dictionary)));
    let _stays_open = Deferral::of_interrupts();
    let mut terminal = Terminal::open()?;
    loop {
        let helper = Helper::new(session.dictionary()?, session.output(None).look);
        terminal.editor.set_helper(Some(helper));
        let outcome = match terminal.read("wordpath> ") {
            Ok(Some(text)) => terminal.run(&text, session),
            Ok(None) => Ok(Flow::Quit),
            Err(failure) if failure.is(ErrorKind::Cancelled) => continue,
            Err(failure) => return Err(failure),
        };
        match outcome {
            Ok(Flow::Quit) => return Ok(Status::Answered),
            Ok(Flow::GoOn) => {}
            Err(failure) if failure.is(ErrorKind::Cancelled) => note("cancelled"),
            Err(failure) if failure.ends_the_session() && !session.output(None).look.is_terminal => {
                return Err(failure);
            }
            Err(failure) => complain(failure),
        }
    }
}

enum Flow {
    GoOn,
    Quit,
}

struct Terminal {
    editor: Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
}

impl Terminal {
    fn open() -> Result<Self> {
        const HISTORY_LINES: usize = 2000;
        let config = Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
        let editor = config.max_history_size(HISTORY_LINES).and_then(|config| Editor::with_config(config.build()));
        let mut editor = editor.map_err(unusable)?;
        let folder = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("wordpath"));
        let history =
            folder.filter(|folder| std::fs::create_dir_all(folder).is_ok()).map(|folder| folder.join("history"));
        // Without a history the prompt still works.
        let _ = history.as_ref().map(|file| editor.load_history(file));
        Ok(Self { editor, history })
    }

    /// Gives nothing after Ctrl-D.
    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let line = self.editor.readline(prompt);
        signals::take_cancellation();
        match line {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Failure::new(ErrorKind::Cancelled.code(), "interrupted")),
            Err(ReadlineError::Io(cause)) if cause.kind() == std::io::ErrorKind::InvalidData => {
                complain("that was not UTF-8; check the terminal's encoding");
                Ok(Some(String::new()))
            }
            Err(cause) => Err(unusable(cause)),
        }
    }

    /// Runs what was entered, which a paste can make several commands, or a command and the rows of its board.
    fn run(&mut self, text: &str, session: &mut Session) -> Result<Flow> {
        let mut lines = text.split(['\n', '\r']).filter(|line| content(line).is_some()).peekable();
        if lines.peek().is_some() && self.editor.add_history_entry(text.trim_end()).is_ok() {
            let _ = self.history.as_ref().map(|file| self.editor.append_history(file));
        }
        while let Some(first) = lines.next() {
            let rows: Vec<&str> =
                std::iter::from_fn(|| lines.next_if(|line| !bare::starts_with_command(line))).collect();
            let mut line = match bare::parse(first, &rows, session)? {
                Ok(Line { command: Some(Command::Quit), .. }) => return Ok(Flow::Quit),
                Ok(line) => line,
                Err(refusal) => {
                    grammar::explain(&refusal)?;
                    continue;
                }
            };
            if let Some(board) = missing_board(&mut line, first.trim() == "grid", session) {
                note("Type the rows, and then an empty line.");
                self.editor.set_helper(None);
                board.push(read_rows(|| self.read("     row> "))?);
            }
            session.run(line)?;
        }
        Ok(Flow::GoOn)
    }
}

fn unusable(cause: ReadlineError) -> Failure {
    Failure::io("read from the terminal", std::io::Error::other(cause))
}
