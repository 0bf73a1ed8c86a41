//! The one grammar of the shell, the REPL, scripts, completions and the manual page.

mod define;
mod grid;
mod ladder;
mod line;
mod lists;
mod rules;
mod shortcut;
mod values;

pub use self::define::*;
pub use self::grid::*;
pub use self::ladder::*;
pub use self::line::*;
pub use self::lists::*;
pub use self::rules::*;
pub use self::values::*;
