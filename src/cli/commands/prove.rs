//! `prove`.

use crate::ErrorKind;
use crate::engine::ProveRequest;
use crate::text::counted;

use crate::cli::context::{Context, after_warnings};
use crate::cli::failure::{Outcome, Status, note};
use crate::cli::grammar::ProveArgs;
use crate::cli::progress::Spinner;
use crate::cli::signals::{self, Deferral};

pub fn run(args: &ProveArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = ProveRequest::default();
    (request.min_score, request.part) = (args.min_score, args.part);
    request.shape = args.rules.shape();
    request.rules = context.grid_rules(&args.rules)?;
    let (deferral, bar) = (Deferral::of_interrupts(), Spinner::with_time_left("proving"));
    let reply = context.engine.prove(&request, &signals::budget(), |share| bar.set_share(share));
    drop((deferral, bar));
    if reply.as_ref().is_err_and(|error| error.kind() == ErrorKind::Cancelled) {
        note("nothing is proven, since not every board was gone through");
    }

    let boards = after_warnings(reply?);
    context.out.may_be_empty();
    for board in &boards {
        context.out.answer(board);
        context.out.flush_if_full()?;
    }
    context.out.flush()?;
    *context.last_board = boards.first().map(|best| best.board.clone()).or(context.last_board.take());
    let scope = if args.part.is_some() { " of this part" } else { "" };
    let points = counted(args.min_score.or(boards.first().map(|best| best.score)).unwrap_or(1), "point");
    if boards.is_empty() {
        note(format_args!("proven: no board{scope} reaches {points}"));
    } else if context.out.look.is_terminal {
        note(format_args!("proven: no other board{scope} reaches {points}, but for turns and mirror images"));
    }
    Ok(Status::answered_if(!boards.is_empty()))
}
