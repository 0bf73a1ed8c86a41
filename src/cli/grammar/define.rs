//! The arguments of `define`.

use std::path::PathBuf;

use clap::Args;

#[derive(Debug, Args)]
pub struct DefineArgs {
    /// The words [default: those of a pipe, or at the prompt the uncommon words of the last answer]
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    /// Your own meanings, which come first: lines such as "cat: our pet"
    #[arg(long, value_name = "FILE")]
    pub meanings: Option<PathBuf>,
}
