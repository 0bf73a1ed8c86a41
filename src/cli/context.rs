//! What a command has to work with.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::engine::{Engine, Reply};
use crate::grid::Dice;
use crate::grid::{Board, BoardOptions, Rules};
use crate::ladder::Options;
use crate::text::read_text;
use crate::{Encoding, Glossary, Remedy, Setting, limits};

use crate::cli::failure::{Failure, Result, show_warnings, warn, with_flags};
use crate::cli::grammar::{GridRules, LadderRules};
use crate::cli::input::{self, Input};
use crate::cli::last_words::LastWords;
use crate::cli::output::Output;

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
    /// That of the puzzles' files.
    pub encoding: Option<Encoding>,
    /// Whether `--encoding` would speak of those files, and not of a `--dict`.
    pub takes_encoding: bool,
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

    pub fn ladder_options(&self, args: &LadderRules) -> Result<Options> {
        args.options(self.engine.index().folding())
    }

    pub fn grid_rules(&self, args: &GridRules) -> Result<Rules> {
        args.rules(self.engine.index().folding())
    }

    /// The text of a board and how to read it: from the arguments, else a file, else the last board, else a pipe.
    pub fn board_text(
        &self,
        typed: &[String],
        file: Option<&Path>,
        pipe: Option<&Path>,
        args: &GridRules,
    ) -> Result<(String, BoardOptions)> {
        let mut shape = args.shape();
        let file = match (file, &self.last_board, pipe) {
            _ if !typed.is_empty() => return Ok((Board::join_arguments(typed), shape)),
            (Some(file), ..) | (None, None, Some(file)) => file,
            (None, Some(last), _) => {
                shape.size = None;
                return Ok((last.to_string(), shape));
            }
            (None, None, None) => {
                return Err(Failure::new("bad_board", "there is no board; give one, such as tdg/aey/sil, or a --file"));
            }
        };
        let text = self.read(file)?;
        self.engine.board(&text, &shape).map_err(|error| Failure::from(error).within(&input::name_of(file)))?;
        Ok((text, shape))
    }

    /// The meanings of `--meanings`, if it was given.
    pub fn glossary(&self, file: Option<&Path>) -> Result<Glossary> {
        let Some(file) = file else { return Ok(Glossary::default()) };
        let name = input::name_of(file);
        let glossary: Glossary = self.read(file)?.parse().map_err(|error| Failure::from(error).within(&name))?;
        if glossary.is_empty() {
            warn(format_args!("{name} holds no meanings"));
        }
        Ok(glossary)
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
        let wording = if self.takes_encoding { with_flags } else { without_encoding };
        let text = read_text(&input::name_of(file), input::open(file)?, self.encoding, limits::LINE_BYTES)
            .map_err(|error| Failure::new(error.kind().code(), error.notice().worded(wording)))?;
        if let Some(warning) = text.warning {
            warn(warning.worded(wording));
        }
        Ok(text.lines)
    }
}

/// A remedy for a file that `--encoding` does not reach.
fn without_encoding(remedy: &Remedy) -> String {
    if remedy.setting() == Some(Setting::Encoding) { "save it as UTF-8".into() } else { with_flags(remedy) }
}

/// The answer of a reply, once the user has been warned of the rest.
pub fn after_warnings<T>(reply: Reply<T>) -> T {
    show_warnings(&reply.notices);
    reply.answer
}
