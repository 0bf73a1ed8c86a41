//! `play ladder`.

use std::cmp::Ordering;
use std::time::Duration;

use crate::engine::{LadderGame, LadderOutcome, PlayLadderRequest};
use crate::text::counted;

use super::table::Table;
use crate::cli::commands::conclude;
use crate::cli::context::Context;
use crate::cli::failure::{Outcome, Status};
use crate::cli::render::ladder_view::in_a_line;
use crate::cli::render::look::style;
use crate::cli::signals;

pub fn run(request: &mut PlayLadderRequest, time: Option<Duration>, context: &mut Context<'_, '_>) -> Outcome {
    let (engine, daily) = (context.engine, request.daily);
    let reply = engine.play_ladder(request, &signals::budget())?;
    conclude(&reply, context)?;
    let Some(mut game) = reply.answer else { return Ok(Status::NoAnswer) };
    // Naming the puzzle saves setting it again for each move.
    (request.from, request.to) = (Some(game.from.clone()), Some(game.to.into()));
    (request.letters, request.steps, request.daily) = (None, None, None);

    let mut table = Table::open(context, time)?;
    let ends = table.look.paint(style::STRONG, format_args!("{} → {}", game.from, game.to));
    let par = counted(game.par, "step");
    let theme = game.theme.map(|theme| format!(": {theme}")).unwrap_or_default();
    daily.iter().for_each(|day| table.say(format_args!("The ladder of {day}{theme}")));
    table.say(format_args!("{ends}, par {par}. Type one word a line, or :hint, :undo or :quit."));
    while !game.over {
        request.history.push(table.next_move(&format!("{} → {}", game.ladder[game.steps], game.to))?);
        let Some(next) = engine.play_ladder(request, &signals::budget())?.answer else { break };
        game = next;
        tell(&game, &mut table);
    }
    sum_up(&game, &mut table);
    Ok(Status::Answered)
}

fn tell(game: &LadderGame<'_>, table: &mut Table<'_, '_, '_>) {
    match &game.last {
        Some(LadderOutcome::Climbed | LadderOutcome::Undone) => {
            let words: Vec<&str> = game.ladder.iter().map(String::as_str).collect();
            table.say(format_args!("  {}", in_a_line(&words, table.look)));
        }
        Some(LadderOutcome::Refused(refused)) => table.refuse(&refused.reason),
        Some(LadderOutcome::Hint { word, steps, .. }) => {
            table.say(format_args!("Try {word}. The goal is {} away.", counted(*steps, "step")));
        }
        Some(LadderOutcome::Clue { position, clue, .. }) => {
            let clue = clue.as_ref().map(|clue| format!(": {clue}")).unwrap_or_default();
            let stop = if clue.ends_with(['.', '?', '!']) { "" } else { "." };
            table.say(format_args!("Change letter {position}{clue}{stop} Another :hint gives the word."));
        }
        Some(LadderOutcome::NoHint) => table.say("No way on from here is left to suggest; try :undo."),
        _ => {}
    }
}

fn sum_up(game: &LadderGame<'_>, table: &mut Table<'_, '_, '_>) {
    if game.won {
        let hints = if game.hints > 0 { format!(", with {}", counted(game.hints, "hint")) } else { String::new() };
        let against_par = match game.steps.cmp(&game.par) {
            Ordering::Less => format!("{} under par", game.par - game.steps),
            Ordering::Equal => "on par".into(),
            Ordering::Greater => format!("{} over par", game.steps - game.par),
        };
        let steps = counted(game.steps, "step");
        table.say(table.look.paint(style::GOOD, format_args!("Solved in {steps}: {against_par}{hints}.")));
    }
    if let Some(solution) = &game.solution {
        table.say(format_args!("One way: {}", in_a_line(solution, table.look)));
    }
}
