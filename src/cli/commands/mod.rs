//! The commands: from parsed arguments to the library's options, and from its answers to a renderer.

mod check;
mod compare;
mod explore;
pub mod grid;
pub mod index;
mod info;
pub mod ladder;
pub mod setting;
pub mod shell;

use wordpath::grid::Board;

use crate::dictionary::Dictionary;
use crate::failure::Outcome;
use crate::grammar::{Batch, Check, Compare, Generate, Play, Query};
use crate::input::Input;
use crate::output::Output;
use crate::session::Mode;
use crate::{batch, play};

/// What a command has to work with.
pub struct Context<'c, 's> {
    pub dictionary: &'c Dictionary,
    pub out: &'c mut Output<'s>,
    pub mode: Mode,
    /// The rest of the script that the command is a line of.
    pub script: Option<&'c mut Input>,
    pub last_board: &'c mut Option<Board>,
}

pub fn run(query: &Query, context: &mut Context<'_, '_>) -> Outcome {
    match query {
        Query::Ladder(args) => ladder::run(args, context),
        Query::Grid(args) => grid::run(args, context),
        Query::Batch(Batch::Ladder(args)) => batch::ladder::run(args, context),
        Query::Batch(Batch::Grid(args)) => batch::grid::run(args, context),
        Query::Neighbors(args) => explore::neighbors(args, context),
        Query::Longest(args) => explore::longest(args, context),
        Query::Check(Check::Ladder(args)) => check::ladder(args, context),
        Query::Check(Check::Grid(args)) => check::grid(args, context),
        Query::Generate(Generate::Ladder(args)) => setting::ladders(args, context),
        Query::Generate(Generate::Grid(args)) => setting::boards(args, context),
        Query::Optimize(args) => setting::optimize(args, context),
        Query::Compare(Compare::Ladder(args)) => compare::ladder(args, context),
        Query::Compare(Compare::Grid(args)) => compare::grid(args, context),
        Query::Play(Play::Ladder(args)) => play::ladder::run(args, context),
        Query::Play(Play::Grid(args)) => play::grid::run(args, context),
        Query::Info => info::run(context),
    }
}
