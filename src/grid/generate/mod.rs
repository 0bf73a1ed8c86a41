//! Making boards: fair ones to play, word searches, and the highest-scoring one there is.

pub(crate) mod bag;
pub(crate) mod boards;
pub(crate) mod dice;
mod make;
pub(crate) mod optimize;
pub(crate) mod order;
mod pack;
mod shortfall;
mod strays;
pub(crate) mod theme;
mod word_search;
