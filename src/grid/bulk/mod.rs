//! Boards by the thousand. The `kernel` finds their words, `counter` adds them up, and `lister` puts them in order.
//! The [`Scorer`](super::Scorer) drives all three, and hands a board that they cannot take to the depth-first search.

pub(crate) mod counter;
pub(crate) mod kernel;
pub(crate) mod lister;
pub(crate) mod scorer;
pub(crate) mod short_trace;
mod valuer;
