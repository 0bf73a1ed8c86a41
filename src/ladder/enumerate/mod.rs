//! Counting and listing ladders, of the shortest length or of any other.

pub(crate) mod count;
pub(crate) mod join;
pub(crate) mod list;
pub(crate) mod walk;
