//! Where answers go, and how they should look there.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use wordpath::internal::index::Replacement;

use crate::failure::{Failure, Result};
use crate::grammar::{Color, Format};
use crate::render::Look;
use crate::signals::Deferral;

const FLUSH_BYTES: usize = 64 << 10;

pub fn set_color(color: Option<Color>) {
    match color {
        Some(Color::Always) => ColorChoice::Always,
        Some(Color::Never) => ColorChoice::Never,
        Some(Color::Auto) | None => ColorChoice::Auto,
    }
    .write_global();
}

pub enum Sink {
    Standard,
    /// The file is replaced only once its answers are complete. Ctrl-C is deferred so as to leave nothing behind.
    File {
        file: Replacement,
        name: String,
        _tidy: Deferral,
    },
}

impl Sink {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        Ok(match path.filter(|&path| path != Path::new("-")) {
            None => Self::Standard,
            Some(path) => Self::File {
                _tidy: Deferral::of_interrupts(),
                file: Replacement::create(path)?,
                name: path.display().to_string(),
            },
        })
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Standard => Ok(()),
            Self::File { file, .. } => Ok(file.commit()?),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let (written, name) = match self {
            Self::Standard => (io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()), "standard output"),
            Self::File { file, name, .. } => (file.write_all(bytes), name.as_str()),
        };
        written.map_err(|cause| Failure::writing(name, &cause))
    }
}

/// The answer of one command.
pub struct Output<'s> {
    sink: &'s mut Sink,
    /// Renderers append here, and call [`flush_if_full`](Self::flush_if_full) if they may go on for long.
    pub buffer: Vec<u8>,
    pub format: Format,
    pub look: Look,
    /// Whether anything has left the buffer.
    pub has_begun: bool,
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
        let columns =
            is_terminal.then(crossterm::terminal::size).and_then(Result::ok).map(|(columns, _)| usize::from(columns));
        let look = Look { is_terminal, color, width: columns.filter(|&columns| columns > 0).unwrap_or(80) };
        Self { sink, buffer: Vec::new(), format, look, has_begun: false }
    }

    /// Whether the answer is for the eye, and so free of the fixed forms that programs read.
    pub fn is_for_the_eye(&self) -> bool {
        self.format == Format::Text && self.look.is_terminal
    }

    pub fn line(&mut self, line: impl Display) {
        self.buffer.extend_from_slice(line.to_string().as_bytes());
        self.buffer.push(b'\n');
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Display>) {
        lines.into_iter().for_each(|line| self.line(line));
    }

    /// Sends a large block without copying it.
    pub fn send(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.len() < FLUSH_BYTES / 2 {
            self.buffer.extend_from_slice(bytes);
            return self.flush_if_full();
        }
        self.flush()?;
        self.has_begun = true;
        self.sink.write(bytes)
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result<()> {
        if self.buffer.len() >= FLUSH_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        self.has_begun = true;
        let written = self.sink.write(&self.buffer);
        self.buffer.clear();
        written
    }
}
