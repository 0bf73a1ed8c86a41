//! What the search of one board needs beside its recursion, which is in [`dfs`](super::dfs).

pub(crate) mod every_path;
pub(crate) mod findings;
pub(crate) mod marks;
pub(crate) mod path;
pub(crate) mod spellable;
pub(crate) mod tiles;
pub(crate) mod trace;
