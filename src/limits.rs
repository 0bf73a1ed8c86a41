//! The stated limits, each far above real use. `docs/limits.md` lists them for users.

/// Bytes in one word list, after gunzip.
pub const LIST_BYTES: usize = 512 << 20;
/// Letters in one word. Longer entries are skipped.
pub const WORD_LETTERS: usize = 255;
/// Distinct letters in one index.
pub const ALPHABET_LETTERS: usize = 65_535;
/// Pairs of neighbouring words in one index.
pub const GRAPH_EDGES: usize = 50_000_000;
/// Distinct prefixes in one index.
pub const TRIE_NODES: usize = 1 << 26;
/// Bytes in one board file, and in one line of a batch or script.
pub const LINE_BYTES: usize = 32 << 20;
/// Tiles on one board.
pub const BOARD_TILES: usize = 2048 * 2048;
/// Steps of one grid search, before the allowance for its tiles.
pub const GRID_STEPS: u64 = 300_000_000;
/// Further steps allowed for each tile, so that size alone never reaches the limit.
pub const GRID_STEPS_A_TILE: u64 = 1_000;
/// Nesting of arrays and objects in JSON. This is serde_json's own limit.
pub const JSON_DEPTH: usize = 128;
