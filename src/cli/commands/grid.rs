//! `grid`.

use crate::Index;
use crate::engine::{AnyAnswer, GridAnswer, GridRequest, Order, Request, SolvedBoard};
use crate::grid::Solver;

use crate::cli::context::Context;
use crate::cli::failure::{Outcome, Status, note, show_warnings};
use crate::cli::grammar::{Format, GridArgs};
use crate::cli::output::Output;
use crate::cli::progress::spinning;
use crate::cli::render::{board, grid_view, swipe_view};
use crate::cli::{signals, watch};

pub fn run(args: &GridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let engine = context.engine;
    // On a terminal words are grouped by score, so a limit keeps the best.
    let usual_order = if context.out.is_terminal_text() { Order::Score } else { Order::Word };
    let mut request = args.request(engine.index().folding(), usual_order)?;
    (request.board, request.shape) =
        context.board_text(&args.board, args.file.as_deref(), context.pipe(), &args.rules)?;
    let board = context.last_board.insert(engine.board(&request.board, &request.shape)?.answer);
    if args.watch {
        watch::grid::run(&mut Solver::new(engine.index(), &request.rules)?, board, context.out.look)?;
    }
    if let Some(kind) = context.picture(None) {
        let AnyAnswer::Grid(answer) = context.draw(&Request::Grid(request), &kind)? else {
            return Ok(Status::NoAnswer);
        };
        return Ok(conclude(&answer));
    }

    let reply = spinning("searching", || engine.grid(&request, &signals::budget()))?;
    if let GridAnswer::Words(solved) = &reply.answer {
        let shown = if request.show.is_some() { solved.show.as_slice() } else { &solved.words };
        context.answer_words.add(shown.iter().map(|found| &found.word));
    }
    let out = &mut *context.out;
    match &reply.answer {
        GridAnswer::Words(solved) if out.format == Format::Text => show(solved, &request, engine.index(), out),
        GridAnswer::Hint(hint) if out.is_terminal_text() => out.lines(grid_view::hint(hint, out.look)),
        answer => out.answer(answer),
    }
    out.flush()?;
    let status = conclude(&reply.answer);
    show_warnings(&reply.notices);
    Ok(status)
}

fn conclude(answer: &GridAnswer<'_>) -> Status {
    match answer {
        GridAnswer::Words(solved) => {
            solved.not_shown.iter().for_each(note);
            Status::answered_if(solved.count > 0 && solved.not_shown.is_none())
        }
        GridAnswer::Hint(hint) => Status::answered_if(hint.count > 0),
    }
}

fn show(solved: &SolvedBoard<'_>, request: &GridRequest, index: &Index, out: &mut Output<'_>) {
    match &solved.show {
        _ if !out.is_terminal_text() => {
            out.line(solved);
            if let Some(found) = &solved.show {
                out.line(format_args!("\n{}:", found.word));
                out.lines(board::with_path(&solved.board, &found.path, out.look));
            }
        }
        Some(found) => out.lines(grid_view::one_word(solved, found, out.look)),
        None if solved.not_shown.is_some() => {}
        None if request.paths => out.lines(swipe_view::cards(solved, request.listing.sort, out.look)),
        None => out.lines(grid_view::all_words(solved, request.listing.sort, index, out.look)),
    }
}
