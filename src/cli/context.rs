//! What a command has to work with.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::failure::{Failure, Result};
use super::input::{self, Input};
use super::last_words::LastWords;
use super::output::Output;
use super::session::refuse_to_replace;
use crate::engine::Engine;
use crate::grid::{Board, Dice};
use crate::text::read_text;
use crate::{Encoding, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One command, from the program's arguments.
    Shell,
    /// The REPL at a terminal.
    Prompt,
    /// Commands from a pipe or a file.
    Script,
}

/// The REPL's line editor. It may already hold lines that were typed ahead, so a game must read its moves there too.
pub trait Editor: Send {
    /// Gives nothing after Ctrl-D.
    fn read(&mut self, prompt: &str) -> Result<Option<String>>;
}

pub struct Context<'c, 's> {
    pub engine: &'c Engine,
    pub out: &'c mut Output<'s>,
    pub mode: Mode,
    /// The files that answers will replace, which therefore must not be read.
    pub outputs: [Option<&'c Path>; 2],
    /// That of every file.
    pub encoding: Option<Encoding>,
    /// The rest of the script that the command is a line of.
    pub script: Option<&'c mut Input>,
    pub editor: Option<&'c mut dyn Editor>,
    pub last_board: &'c mut Option<Board>,
    pub last_words: &'c LastWords,
    /// The words of this command's answer, which become the last words if it does not fail.
    pub answer_words: LastWords,
}

impl Context<'_, '_> {
    /// Standard input, if it is a pipe or a file that holds no commands.
    pub fn pipe(&self) -> Option<&'static Path> {
        (self.mode == Mode::Shell && !io::stdin().is_terminal()).then(|| Path::new("-"))
    }

    pub fn may_read(&self, file: &Path) -> Result<()> {
        self.outputs.iter().try_for_each(|&output| refuse_to_replace(output, &[file.into()]))
    }

    /// The dice of that name, or else those of that file.
    pub fn dice(&self, name: Option<&Path>) -> Result<Option<Dice>> {
        let Some(name) = name else { return Ok(None) };
        if let Some(dice) = name.to_str().and_then(Dice::named) {
            return Ok(Some(dice));
        }
        let shown = input::name_of(name);
        if name != Path::new("-") && !name.exists() {
            return Err(Failure::options(format_args!(
                "{shown} is no file of dice; give one, or standard, classic or big"
            )));
        }
        self.read(name)?.parse().map(Some).map_err(|error| Failure::options(format_args!("{shown}: {error}")))
    }

    /// The text of a file that holds one puzzle or one answer.
    pub fn read(&self, file: &Path) -> Result<String> {
        if file == Path::new("-") && self.mode != Mode::Shell {
            return Err(Failure::options("standard input holds the commands here; name a file"));
        }
        self.may_read(file)?;
        Ok(read_text(&input::name_of(file), input::open(file)?, self.encoding, limits::LINE_BYTES)?)
    }
}
