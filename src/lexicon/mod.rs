//! Text to words: list layouts, folding, tiers, languages and the built-in list.

mod blocklist;
pub(crate) mod built_in;
mod collect;
pub(crate) mod filter;
pub(crate) mod fold;
mod hunspell;
mod language;
mod layout;
mod options;
pub(crate) mod pattern;
mod report;
mod respell;
mod setup;
mod sorted;
pub(crate) mod theme;
mod tier;

pub(crate) use self::blocklist::Blocklist;
pub(crate) use self::blocklist::language_named_by;
pub use self::collect::Lexicon;
pub(crate) use self::collect::adds_words;
pub use self::fold::{Folding, Locale};
pub use self::hunspell::Hunspell;
pub use self::language::Language;
pub(crate) use self::language::SystemWords;
pub(crate) use self::layout::entries;
pub use self::options::{Layout, ListOptions};
pub use self::report::{ListReport, SkipReason, Skipped};
pub use self::setup::Setup;
pub(crate) use self::sorted::{SortedShelf, SortedWords};
pub use self::tier::{Tier, Vocabulary};
