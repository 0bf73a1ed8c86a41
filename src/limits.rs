//! The stated limits, each far above real use. `docs/limits.md` lists them for users.

use crate::{Error, ErrorKind};

/// Bytes in one word list, after gunzip.
pub const LIST_BYTES: usize = 512 << 20;
/// Forms of the stems of one Hunspell dictionary.
pub(crate) const HUNSPELL_FORMS: usize = if cfg!(any(test, fuzzing)) { 10_000 } else { 10_000_000 };
/// Bytes in those forms, however large the dictionary.
pub(crate) const HUNSPELL_BYTES: usize = 256 << 20;
/// Steps of making them. Looking at an affix is one step.
pub(crate) const HUNSPELL_STEPS: usize = 50 * HUNSPELL_FORMS;
/// Letters in one word. Longer entries are skipped.
pub(crate) const WORD_LETTERS: usize = 255;
/// Distinct letters in one index.
pub(crate) const ALPHABET_LETTERS: usize = 65_535;
/// Pairs of neighbouring words in one index.
pub(crate) const GRAPH_EDGES: usize = 50_000_000;
/// Distinct prefixes in one index.
pub(crate) const TRIE_NODES: usize = 1 << 26;
/// Bytes in one board file, and in one line of a batch or script.
pub const LINE_BYTES: usize = 32 << 20;
/// Tiles on one board.
pub(crate) const BOARD_TILES: usize = 2048 * 2048;
/// Steps of one grid search, before the allowance for its tiles.
pub(crate) const GRID_STEPS: u64 = 300_000_000;
/// Further steps allowed for each tile, so that size alone never reaches the limit.
pub(crate) const GRID_STEPS_A_TILE: u64 = 1_000;
/// Steps of the search that weighs every path of a board.
pub(crate) const EVERY_PATH_STEPS: u64 = 50_000_000;
/// Words in all the ladders of a listing that is held in memory.
pub(crate) const LISTED_WORDS: usize = 4_000_000;
/// Boards that one proof lists.
pub(crate) const PROVEN_BOARDS: usize = 1_000_000;
/// Steps of a search that are recorded for watching.
pub(crate) const RECORDED_EVENTS: usize = 200_000;
/// Nesting of arrays and objects in JSON. This is serde_json's own limit.
pub(crate) const JSON_DEPTH: usize = 128;

/// Bytes in the forms of a Hunspell dictionary whose two files have `file_bytes`.
pub(crate) fn hunspell_bytes(file_bytes: usize) -> usize {
    file_bytes.saturating_mul(1000).saturating_add(16 << 20).min(HUNSPELL_BYTES)
}

pub(crate) fn past_limit(what: &str, limit: usize) -> Error {
    ErrorKind::LimitExceeded.error(format_args!("the list is past the limit of {limit} {what}; use a smaller one"))
}
