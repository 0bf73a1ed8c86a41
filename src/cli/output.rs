//! Where answers go, and how they should look there.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use crate::engine::Form;
use crate::{Index, Replacement};
use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use crate::cli::attempt;
use crate::cli::failure::{Failure, Result};
use crate::cli::grammar::Format;
use crate::cli::render::look::Look;
use crate::cli::signals::{self, Cleanup, Deferral};

const FLUSH_BYTES: usize = 64 << 10;

pub fn set_color(color: Option<clap::ColorChoice>) {
    match color {
        Some(clap::ColorChoice::Always) => ColorChoice::Always,
        Some(clap::ColorChoice::Never) => ColorChoice::Never,
        Some(clap::ColorChoice::Auto) | None => ColorChoice::Auto,
    }
    .write_global();
}

/// The next contents of a file. Whatever ends the program first, short of a kill, leaves nothing behind.
pub struct Draft {
    target: Target,
    name: String,
    is_empty: bool,
}

enum Target {
    File {
        file: Replacement,
        _tidy: (Cleanup, Deferral),
    },
    /// A pipe or a device. It has nothing to tidy, but may keep its writer waiting.
    Stream(Arc<File>),
}

impl Draft {
    fn create(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let target = if path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir()) {
            let path = path.to_owned();
            let opened = signals::wait_for(|| File::options().append(true).open(path));
            Target::Stream(Arc::new(opened.map_err(|cause| Failure::io(format_args!("write {name}"), cause))?))
        } else {
            let deferral = Deferral::of_interrupts();
            let (file, cleanup) = Cleanup::of(|| {
                let file = Replacement::create(path)?;
                let temporary = file.temporary_path().map(Path::to_owned);
                Ok((file, move || drop(temporary.map(std::fs::remove_file))))
            })?;
            Target::File { file, _tidy: (cleanup, deferral) }
        };
        Ok(Self { target, name, is_empty: true })
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_empty &= bytes.is_empty();
        match &mut self.target {
            Target::File { file, .. } => file.write_all(bytes),
            Target::Stream(stream) => {
                let (mut stream, bytes) = (stream.clone(), bytes.to_vec());
                signals::wait_for(move || stream.write_all(&bytes))
            }
        }
    }

    fn commit(self) -> Result<()> {
        signals::budget().check()?;
        match self.target {
            Target::File { file, _tidy } if !self.is_empty => Ok(file.commit()?),
            _ => Ok(()),
        }
    }
}

/// Ctrl-C is after_warnings up to the moment that the old file is replaced.
pub fn save_index(index: &Index, path: &Path) -> Result<()> {
    const PIECE_BYTES: usize = 8 << 20;
    let mut draft = Draft::create(path)?;
    let unwritable = |cause| Failure::io(format_args!("write {}", path.display()), cause);
    for piece in index.as_bytes().chunks(PIECE_BYTES) {
        signals::budget().check()?;
        draft.write(piece).map_err(unwritable)?;
    }
    if let Target::File { file, .. } = &draft.target {
        file.sync()?;
    }
    draft.commit()
}

pub enum Sink {
    Standard,
    /// The file is replaced only once its answers are complete, and only if there are any.
    File(Draft),
}

impl Sink {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        path.filter(|&path| path != Path::new("-"))
            .map_or(Ok(Self::Standard), |path| Draft::create(path).map(Self::File))
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::File(draft) => draft.commit(),
            Self::Standard => Ok(signals::budget().check()?),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Self::File(draft) = self else {
            let written = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
            return written.map_err(|cause| Failure::writing("standard output", &cause));
        };
        draft.write(bytes).or_else(|cause| {
            signals::budget().check()?;
            Err(Failure::writing(&draft.name, &cause))
        })
    }
}

/// The answer of one command.
pub struct Output<'s> {
    sink: &'s mut Sink,
    /// Renderers append here, and call [`flush_if_full`](Self::flush_if_full) if they may go on for long.
    pub buffer: Vec<u8>,
    pub format: Format,
    pub look: Look,
}

impl<'s> Output<'s> {
    pub fn new(sink: &'s mut Sink, format: Format) -> Self {
        let is_standard = matches!(sink, Sink::Standard);
        let is_terminal = is_standard && io::stdout().is_terminal();
        let color = match ColorChoice::global() {
            ColorChoice::Auto => {
                is_terminal && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
            }
            choice => choice != ColorChoice::Never,
        };
        let size = is_terminal.then(crossterm::terminal::size).and_then(Result::ok);
        let (width, height) = size.filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
        let look = Look { is_terminal, color, width: width.into(), height: height.into() };
        Self { sink, buffer: Vec::new(), format, look }
    }

    /// Whether the answer is for a terminal, and so free of the fixed forms that programs read.
    pub fn is_terminal_text(&self) -> bool {
        self.format == Format::Text && self.look.is_terminal
    }

    pub fn is_colored_text(&self) -> bool {
        self.format == Format::Text && self.look.color
    }

    pub fn form(&self) -> Form {
        if self.format == Format::Json { Form::Json } else { Form::Text }
    }

    /// Writes an answer in the form that programs read.
    pub fn answer(&mut self, answer: &(impl Display + Serialize)) {
        self.form().write(&mut self.buffer, answer);
    }

    pub fn json(&mut self, answer: &impl Serialize) {
        self.line(serde_json::to_string(answer).expect("every answer is JSON"));
    }

    pub fn line(&mut self, line: impl Display) {
        self.buffer.extend_from_slice(line.to_string().as_bytes());
        self.buffer.push(b'\n');
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Display>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    /// Writes each of many answers in that form.
    pub fn answers<'a, T: Display + Serialize + 'a>(&mut self, answers: impl IntoIterator<Item = &'a T>) -> Result<()> {
        answers.into_iter().try_for_each(|answer| {
            self.answer(answer);
            self.flush_if_full()
        })
    }

    /// Lets an answer of no lines replace a file.
    pub fn may_be_empty(&mut self) {
        if let Sink::File(draft) = self.sink {
            draft.is_empty = false;
        }
    }

    /// Sends a large block without copying it.
    pub fn send(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.len() < FLUSH_BYTES / 2 {
            self.buffer.extend_from_slice(bytes);
            return self.flush_if_full();
        }
        attempt::commit()?;
        self.flush()?;
        self.sink.write(bytes)
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result<()> {
        if self.buffer.len() >= FLUSH_BYTES { attempt::commit().and_then(|()| self.flush()) } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        attempt::commit_unchecked();
        let written = self.sink.write(&self.buffer);
        self.buffer.clear();
        written
    }
}
