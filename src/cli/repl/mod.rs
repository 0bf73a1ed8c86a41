//! The REPL at a terminal, and the same commands from a pipe.

mod bare;
mod complete;
mod helper;
mod highlight;
mod history;
mod lines;
mod prompt;
mod script;
mod tokens;

pub use self::prompt::prompt;
pub use self::script::script;
