//! Many puzzles at once, on every core: as lists in memory, or as a stream with one answer a line.
//!
//! A stream comes a chunk at a time. A chunk is cut into pieces that workers answer side by side, and the answers are
//! handed over in order. Memory is bounded by the chunk, not by the input.

mod boards;
mod check;
mod grid;
mod keys;
mod ladder;
mod pieces;
mod sheets;
mod stream;
mod team;

pub use self::sheets::BatchOutput;
pub use self::stream::Batch;
