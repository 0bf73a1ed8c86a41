//! What the search for one ladder needs beside its loop, which is in [`bfs`](super::bfs).

pub(crate) mod choose;
pub(crate) mod graph;
pub(crate) mod marks;
pub(crate) mod network;
pub(crate) mod via;
