//! The one grammar of the shell, the REPL, scripts, completions and the manual page.
//!
//! Most flags are derived on the engine's requests. Only those about files and the terminal are declared here.

mod extras;
mod help;
mod line;
mod lists;
mod shortcut;

pub use self::extras::*;
pub use self::help::*;
pub use self::line::*;
pub use self::lists::*;
