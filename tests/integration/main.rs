//! The `wordpath` program, run as its users run it. The searches' own property tests are in the library.

mod any_bytes;
mod batch;
mod boards;
mod downloads;
mod faults;
mod grids;
mod index;
mod ladders;
mod lists;
mod pictures;
mod sandbox;
mod scripts;
#[cfg(unix)]
mod terminal;
mod toolkit;
