//! The `wordpath` program, run as its users run it. The searches' own property tests are in the library.

mod batch;
mod boards;
mod clean;
mod clues;
mod dictionaries;
mod downloads;
mod engine;
mod faults;
mod finding;
mod front_ends;
mod games;
mod generate;
mod grids;
mod index;
mod ladders;
mod languages;
mod lists;
mod manual;
mod meanings;
mod misreads;
mod one_reader;
mod pictures;
mod playing;
mod remedies;
mod sandbox;
mod scripts;
#[cfg(unix)]
mod terminal;
mod themes;
mod toolkit;
mod word_searches;
mod worksheets;
