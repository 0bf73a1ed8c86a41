//! How a command ends, and what goes to standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::text::printable;
use crate::{ErrorKind, Notice, Remedy, Setting};

use crate::cli::render::look::style;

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
        match cause.downcast::<crate::Error>() {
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

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        Self { code: error.kind().code(), message: worded(error.notice()) }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Carries a failure out of a callback, which can only tell the library to stop.
#[derive(Default)]
pub struct Stopper(Option<Failure>);

impl Stopper {
    #[inline]
    pub fn unless(&mut self, outcome: Result<()>) -> ControlFlow<()> {
        let Err(failure) = outcome else { return ControlFlow::Continue(()) };
        self.0.get_or_insert(failure);
        ControlFlow::Break(())
    }

    /// The failure that stopped the work, or else the work's own outcome.
    pub fn or<T>(self, outcome: crate::Result<T>) -> Result<T> {
        self.0.map_or_else(|| Ok(outcome?), Err)
    }
}

/// A remedy in the terms of the command line.
pub fn with_flags(remedy: &Remedy) -> String {
    let flag = |setting: Setting| format!("--{}", setting.name().replace('_', "-"));
    match remedy {
        Remedy::Give(Setting::Column) => "give --column N for the words of one column".into(),
        Remedy::Give(Setting::Common) => "index it with --common LIST, a list of its everyday words".into(),
        Remedy::Set(Setting::Common, list) => format!("index it with --common {list}"),
        Remedy::Set(Setting::Language, code) => format!("index it with --language {code}"),
        Remedy::Give(Setting::Top) => "with --top N if it has counts or is in order of frequency".into(),
        Remedy::Give(Setting::Affixes) => "put that file beside it".into(),
        Remedy::Give(Setting::Stems) => "give --stems for its stems alone".into(),
        Remedy::Give(Setting::FoldAccents) => "index it with --fold-accents".into(),
        Remedy::Give(Setting::Delimiter) => "give --delimiter C".into(),
        Remedy::Give(Setting::Encoding) => "give --encoding NAME, such as windows-1252".into(),
        Remedy::Give(Setting::Layout) => "if that is wrong, give --layout".into(),
        Remedy::Give(Setting::Meanings) => "give --meanings FILE".into(),
        Remedy::Give(Setting::Size) => "give --size ROWSxCOLS".into(),
        Remedy::Set(Setting::Layout, layout) if layout == "inline" => "give --layout inline for every word".into(),
        Remedy::Set(setting, value) => format!("give {} {value}", flag(*setting)),
        Remedy::BuildIndex => "`wordpath index` builds one".into(),
        Remedy::RebuildIndex => "build it again with `wordpath index`".into(),
        Remedy::OpenAsIndex => "open it with --index".into(),
        Remedy::ReadAsList => "if it is a word list, use it with --dict or `wordpath index`".into(),
        other => other.naming(flag),
    }
}

pub fn worded(notice: &Notice) -> String {
    notice.worded(with_flags)
}

pub fn show_warnings<'n>(notices: impl IntoIterator<Item = &'n Notice>) {
    notices.into_iter().map(worded).for_each(warn);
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
