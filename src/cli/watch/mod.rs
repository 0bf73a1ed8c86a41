//! `--watch`: the real search, slowed down by drawing each of its events.

mod grid;
mod ladder;
mod stage;

use super::context::Context;
use super::failure::Result;
use super::signals;
use crate::engine::{BoardRequest, Request};

/// Plays the search for a ladder or of a board.
pub fn run(request: &Request, Context { engine, out, .. }: &Context<'_, '_>) -> Result<()> {
    match request {
        Request::Ladder(asked) => ladder::run(&engine.watch_ladder(asked, &signals::budget())?.answer, out.look),
        Request::Grid(asked) => {
            let read = engine.read_board(&BoardRequest { board: asked.board.clone(), rules: asked.rules.clone() })?;
            grid::run(engine.watch_grid(asked, &signals::budget())?.answer, &read.answer.board, out.look)
        }
        _ => Ok(()),
    }
}
