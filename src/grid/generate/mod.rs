//! Making boards: fair ones to play, and the highest-scoring one there is.

pub(crate) mod bag;
pub(crate) mod boards;
pub(crate) mod optimize;
mod pack;
mod shortfall;
pub(crate) mod theme;
