//! `play grid`.

use std::time::Duration;

use crate::engine::{GridGame, GridOutcome, PlayGridRequest, PlayedWord, Player, Scores, new_seed};
use crate::grid::Board;
use crate::text::counted;

use super::table::Table;
use crate::cli::commands::conclude;
use crate::cli::context::Context;
use crate::cli::failure::{Outcome, Status};
use crate::cli::render::layout::indented;
use crate::cli::render::look::style;
use crate::cli::render::{board, grid_view};
use crate::cli::signals;

/// That of Boggle's sand timer.
const SOLO_SECONDS: u32 = 180;

pub fn run(request: &mut PlayGridRequest, time: Option<Duration>, context: &mut Context<'_, '_>) -> Outcome {
    let engine = context.engine;
    request.seed.get_or_insert_with(new_seed);
    let reply = engine.play_grid(request, &signals::budget())?;
    conclude(&reply, context)?;
    let Some(mut game) = reply.answer else { return Ok(Status::NoAnswer) };
    // Naming the board saves throwing the dice again for each move.
    request.board.get_or_insert_with(|| game.board.to_string());
    *context.last_board = Some(game.board.clone());

    let round = request.rules.game.and_then(|game| game.described().seconds).unwrap_or(SOLO_SECONDS);
    let time = time.or(request.solo.then(|| Duration::from_secs(round.into())));
    let mut table = Table::open(context, time)?;
    show_board(&game.board, &mut table);
    let words = counted(game.count, "word");
    table.say(match time.filter(|_| request.solo) {
        Some(time) => {
            format!("{words} to find in {}. Type one a line, or :hint or :quit.", counted(time.as_secs_f64(), "second"))
        }
        None => {
            format!("{words} to find. You and the computer take turns: type a word, or :hint, :undo, :pass or :quit.")
        }
    });
    while !game.over {
        let turns_before = game.turns;
        let Scores { person, computer, .. } = game.scores;
        let prompt = if request.solo { counted(person, "point") } else { format!("you {person}, computer {computer}") };
        request.history.push(table.next_move(&prompt)?);
        let Some(next) = engine.play_grid(request, &signals::budget())?.answer else { break };
        game = next;
        game.last.iter().for_each(|outcome| tell(outcome, &mut table));
        if table.look.is_terminal && game.turns > turns_before && game.turns % 4 == 0 {
            show_board(&game.board, &mut table);
        }
    }
    sum_up(&game, request.solo, &mut table);
    Ok(Status::Answered)
}

fn tell(outcome: &GridOutcome<'_>, table: &mut Table<'_, '_, '_>) {
    match outcome {
        GridOutcome::Played(PlayedWord { player, found, .. }) => {
            let (who, look) = if *player == Player::Person {
                ("you play", style::GOOD)
            } else {
                ("the computer plays", style::NOTICE)
            };
            table.say(format_args!("  {who} {}  +{}", table.look.paint(look, found.word), found.score));
        }
        GridOutcome::Refused(refused) => table.refuse(&refused.reason),
        GridOutcome::ComputerPassed => table.say("  the computer passes"),
        GridOutcome::Hint { start, letters, row, column, .. } => {
            table.say(format_args!("Try {start}…, {}, from row {row}, column {column}.", counted(*letters, "letter")));
        }
        GridOutcome::NoHint => table.say("No hints are left."),
        GridOutcome::Undone { words, .. } => table.say(format_args!("Taken back: {}", words.join(", "))),
        GridOutcome::Quit => {}
    }
}

fn show_board(board: &Board, table: &mut Table<'_, '_, '_>) {
    let framed = indented(board::framed(board, table.look));
    if framed.is_empty() { table.say(board) } else { table.context.out.lines(framed) }
}

fn sum_up(game: &GridGame<'_>, is_solo: bool, table: &mut Table<'_, '_, '_>) {
    const MOST_MISSED: usize = 10;
    let GridGame { board, missed, scores: Scores { person, computer, .. }, .. } = game;
    let verdict = match game.winner {
        _ if is_solo => format!("You found {}, for {}.", counted(game.played.len(), "word"), counted(person, "point")),
        Some(Player::Person) => format!("You {person}, computer {computer}. You win."),
        Some(_) => format!("You {person}, computer {computer}. The computer wins."),
        None => format!("You {person}, computer {computer}. It is a draw."),
    };
    table.say(table.look.paint(style::STRONG, verdict));
    if !missed.is_empty() {
        let best: Vec<String> =
            missed.iter().take(MOST_MISSED).map(|found| format!("{} ({})", found.word, found.score)).collect();
        table.say(format_args!("The best common words missed: {}", best.join(", ")));
    }
    if table.look.is_terminal {
        table.context.out.lines(indented(grid_view::best_few(board, missed, table.look)));
    }
}
