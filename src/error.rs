//! The one error type: a kind for programs and a sentence for people.

use std::fmt::{self, Display};
use std::io;

use crate::notice::{Notice, Remedy};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure. It displays as a sentence that names the cause and, where there is one, the remedy.
#[derive(Clone, Debug)]
pub struct Error(Box<(ErrorKind, Notice)>);

/// What went wrong, in a form that programs can match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or stream could not be read or written.
    Io,
    /// The input is not text, or not in the encoding named for it.
    BadText,
    /// The text is not a word list.
    BadList,
    /// A word list can be read in more than one way.
    AmbiguousList,
    /// The text is not a board.
    BadBoard,
    /// The options are out of range or contradict each other.
    BadOptions,
    /// The file is not an index.
    NotAnIndex,
    /// The index is cut short, fails a checksum or contradicts itself.
    DamagedIndex,
    /// The index was written in a format that only later versions read.
    NewerIndex,
    /// The input or the work exceeds a stated limit.
    LimitExceeded,
    /// The [`Budget`](crate::Budget)'s flag was raised.
    Cancelled,
    /// The [`Budget`](crate::Budget)'s deadline passed.
    TimedOut,
    /// The text is not a pair of words.
    BadPair,
    /// A worksheet would have no puzzle on it.
    NoPuzzles,
}

impl ErrorKind {
    /// The kind's stable name, as in the command line's JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }

    #[cold]
    pub(crate) fn error(self, message: impl Display) -> Error {
        self.because(Notice::new(message))
    }

    pub(crate) fn because(self, notice: Notice) -> Error {
        Error(Box::new((self, notice)))
    }
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// The cause and its remedies, for a front end to word.
    pub fn notice(&self) -> &Notice {
        &self.0.1
    }

    pub(crate) fn remedy(mut self, remedy: Remedy) -> Self {
        self.0.1.remedies.push(remedy);
        self
    }

    /// A reader that is one of ours passes its own errors through `io::Error`.
    pub(crate) fn io(action: impl Display, cause: io::Error) -> Error {
        cause.downcast().unwrap_or_else(|cause| ErrorKind::Io.error(format_args!("cannot {action}: {cause}")))
    }

    /// Says which file or other input is at fault.
    pub(crate) fn within(mut self, name: impl Display) -> Error {
        self.0.1.cause = Notice::new(format_args!("{name}: {}", self.0.1.cause)).cause;
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notice().fmt(f)
    }
}

impl std::error::Error for Error {}
