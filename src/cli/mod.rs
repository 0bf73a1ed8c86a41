//! The `wordpath` program. One grammar serves the shell, the REPL and scripts, and one session runs its commands.

mod attempt;
mod cache;
mod commands;
mod context;
mod dictionary;
mod download;
mod failure;
mod grammar;
mod input;
mod last_words;
mod lists;
mod output;
mod play;
mod progress;
mod render;
mod repl;
mod session;
mod settings;
mod signals;
mod watch;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::cli::context::Mode;
use crate::cli::failure::Outcome;
use crate::cli::grammar::Line;
use crate::cli::session::Session;

/// Runs the `wordpath` program on this process's arguments. It is the one part of this crate that prints.
pub fn run_program() -> ExitCode {
    ExitCode::from(run().map_or_else(|failure| failure.report(), |status| status as u8))
}

fn run() -> Outcome {
    signals::install()?;
    let arguments = Vec::from_iter(std::env::args_os().map(grammar::without_hyphen_arrow));
    let in_full = || Line::read(&mut Line::grammar(), &arguments);
    let line = match Line::by_shortcut(&arguments).map_or_else(in_full, Ok) {
        Ok(line) => line,
        Err(refusal) => return grammar::explain(&refusal),
    };
    output::set_color(line.globals.color);
    if line.command.is_some() {
        let mut session = Session::new(Mode::Shell, &Default::default())?;
        let outcome = session.run(line, None);
        // Unmapping and freeing would only delay the exit.
        std::mem::forget(session);
        return outcome;
    }
    let mode = if io::stdin().is_terminal() { Mode::Prompt } else { Mode::Script };
    let mut session = Session::new(mode, &line.globals)?;
    let status = if mode == Mode::Prompt { repl::prompt(&mut session) } else { repl::script(&mut session) }?;
    session.finish().map(|()| status)
}
