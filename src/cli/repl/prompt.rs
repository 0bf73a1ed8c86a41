//! The REPL at a terminal.

use crate::ErrorKind;
use crate::text::content;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::bare;
use super::helper::Helper;
use super::history::HistoryFile;
use super::lines::{missing_board, read_rows};
use crate::cli::context::Editor as _;
use crate::cli::failure::{Failure, Outcome, Result, Status, complain, note};
use crate::cli::grammar::{self, Command, Line};
use crate::cli::session::Session;
use crate::cli::signals::{self, Cleanup, Deferral};

pub fn prompt(session: &mut Session) -> Outcome {
    let dictionary = session.dictionary()?;
    note(format_args!("wordpath {}: {}.", env!("CARGO_PKG_VERSION"), dictionary.describe()));
    note("Try: cold warm, or help");
    let _stays_open = Deferral::of_interrupts();
    // This turns off bracketed paste.
    let _restores = Cleanup::of_terminal("\x1b[?2004l\n")?;
    let mut terminal = Terminal::open()?;
    loop {
        let helper = Helper::new(session.dictionary()?, session.output(None).look);
        terminal.editor.set_helper(Some(helper));
        let outcome = match terminal.read_line("wordpath> ") {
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
    history: Option<HistoryFile>,
    /// Those that were pasted with `play`, the next one last.
    pasted_moves: Vec<String>,
}

impl Terminal {
    fn open() -> Result<Self> {
        const HISTORY_LINES: usize = 2000;
        let config = Config::builder().behavior(Behavior::PreferTerm).completion_type(CompletionType::List);
        let editor = config.max_history_size(HISTORY_LINES).and_then(|config| Editor::with_config(config.build()));
        let mut editor = editor.map_err(unusable)?;
        let history = HistoryFile::of_user();
        // Without a history the prompt still works.
        let _ = history.as_ref().map(|file| file.load(editor.history_mut()));
        Ok(Self { editor, history, pasted_moves: Vec::new() })
    }

    /// Gives nothing after Ctrl-D.
    fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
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
            let _ = self.history.as_ref().map(|file| file.append(self.editor.history_mut()));
        }
        while let Some(first) = lines.next() {
            let mut rows: Vec<&str> =
                std::iter::from_fn(|| lines.next_if(|line| !bare::starts_with_command(line))).collect();
            if first.split_whitespace().next() == Some("play") {
                self.pasted_moves = rows.drain(..).rev().map(String::from).collect();
            }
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
                board.push(read_rows(|| self.read("     row> "))?);
            }
            let outcome = session.run(line, Some(self));
            self.pasted_moves.clear();
            outcome?;
        }
        Ok(Flow::GoOn)
    }
}

impl crate::cli::context::Editor for Terminal {
    /// Rows and moves are not commands, so nothing is completed or coloured.
    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        self.editor.set_helper(None);
        self.pasted_moves.pop().map_or_else(|| self.read_line(prompt), |pasted| Ok(Some(pasted)))
    }
}

fn unusable(cause: ReadlineError) -> Failure {
    Failure::io("read from the terminal", std::io::Error::other(cause))
}
