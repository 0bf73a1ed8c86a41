//! How a command ends, and what goes to standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

use wordpath::ErrorKind;
use wordpath::internal::text::printable;

use crate::render::style;

pub type Result<T, E = Failure> = std::result::Result<T, E>;
pub type Outcome = Result<Status>;

/// The exit status of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    NoAnswer = 1,
    /// Some lines of a batch or a script were errors.
    Errors = 2,
    /// Ctrl-C cut it short, and it still gave an answer.
    Interrupted = 130,
}

impl Status {
    pub fn answered_if(condition: bool) -> Self {
        if condition { Self::Answered } else { Self::NoAnswer }
    }
}

/// Why a command stopped.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Stable, for programs.
    pub code: &'static str,
    message: String,
}

const READER_LEFT: &str = "reader_left";
const WRITE_FAILED: &str = "write_failed";

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: printable(&message.to_string()).into_owned() }
    }

    /// For a message of several lines, such as clap's.
    pub fn with_lines(code: &'static str, message: &str) -> Self {
        Self { code, message: message.trim_end().split('\n').map(printable).collect::<Vec<_>>().join("\n") }
    }

    pub fn options(message: impl Display) -> Self {
        Self::new(ErrorKind::BadOptions.code(), message)
    }

    pub fn io(action: impl Display, cause: io::Error) -> Self {
        match cause.downcast::<wordpath::Error>() {
            Ok(ours) => ours.into(),
            Err(cause) => Self::new(ErrorKind::Io.code(), format_args!("cannot {action}: {cause}")),
        }
    }

    pub fn writing(name: &str, cause: &io::Error) -> Self {
        let code = if cause.kind() == io::ErrorKind::BrokenPipe { READER_LEFT } else { WRITE_FAILED };
        Self::new(code, format_args!("cannot write to {name}: {cause}"))
    }

    /// Says which file is at fault.
    pub fn within(self, name: &str) -> Self {
        Self::new(self.code, format_args!("{name}: {self}"))
    }

    pub fn is(&self, kind: ErrorKind) -> bool {
        self.code == kind.code()
    }

    /// Whether there is nowhere left to send answers.
    pub fn ends_the_session(&self) -> bool {
        [READER_LEFT, WRITE_FAILED].contains(&self.code)
    }

    /// Tells the user, and returns the exit status.
    pub fn report(&self) -> u8 {
        match self.code {
            READER_LEFT => Status::Answered as u8,
            _ if self.is(ErrorKind::Cancelled) => Status::Interrupted as u8,
            _ => {
                complain(self);
                Status::Errors as u8
            }
        }
    }
}

impl From<wordpath::Error> for Failure {
    fn from(error: wordpath::Error) -> Self {
        Self { code: error.kind().code(), message: error.to_string() }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

pub fn complain(message: impl Display) {
    tell(format_args!("{0}error:{0:#} {message}", style::BAD));
}

pub fn warn(message: impl Display) {
    tell(format_args!("{0}warning:{0:#} {1}", style::NOTICE, printable(&message.to_string())));
}

pub fn note(message: impl Display) {
    tell(format_args!("{}", printable(&message.to_string())));
}

/// If standard error cannot be written there is no one left to tell.
fn tell(line: fmt::Arguments<'_>) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
