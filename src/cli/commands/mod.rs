//! The commands. Each makes a request of its arguments, asks the engine, and shows the reply.

mod batch;
mod check;
mod compare;
mod define;
mod generate;
mod grid;
pub mod index;
mod info;
mod ladder;
mod pictures;
mod prove;
pub mod shell;

use crate::cli::context::Context;
use crate::cli::dictionary::Dictionary;
use crate::cli::failure::Outcome;
use crate::cli::grammar::{Batch, Check, Compare, Generate, Play, Query};
use crate::cli::play;

pub fn run(query: &Query, dictionary: &Dictionary, context: &mut Context<'_, '_>) -> Outcome {
    match query {
        Query::Ladder(args) => ladder::run(args, context),
        Query::Grid(args) => grid::run(args, context),
        Query::Batch(Batch::Ladder(args)) => batch::ladders(args, context),
        Query::Batch(Batch::Grid(args)) => batch::boards(args, context),
        Query::Batch(Batch::Check(args)) => batch::answers(args, context),
        Query::Neighbors(args) => ladder::neighbors(args, context),
        Query::Longest(args) => ladder::longest(args, context),
        Query::Check(Check::Ladder(args)) => check::ladder(args, context),
        Query::Check(Check::Grid(args)) => check::grid(args, context),
        Query::Generate(Generate::Ladder(args)) => generate::ladders(args, context),
        Query::Generate(Generate::Grid(args)) => generate::boards(args, context),
        Query::Optimize(args) => generate::optimize(args, context),
        Query::Prove(args) => prove::run(args, context),
        Query::Compare(Compare::Ladder(args)) => compare::ladder(args, context),
        Query::Compare(Compare::Grid(args)) => compare::grid(args, context),
        Query::Play(Play::Ladder(args)) => play::ladder::run(args, context),
        Query::Play(Play::Grid(args)) => play::grid::run(args, context),
        Query::Words(args) => info::words(args, context),
        Query::Define(args) => define::run(args, context),
        Query::Info => info::run(dictionary, context),
    }
}
