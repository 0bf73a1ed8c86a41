//! `play ladder`: climb from one word to another, against par.

use wordpath::internal::ladder::{Request, generate};
use wordpath::ladder::{FaultKind, Options, Solver};

use super::{Move, Table};
use crate::commands::Context;
use crate::commands::ladder::{explain, inoffensive, options};
use crate::failure::{Outcome, Result, Status, note};
use crate::grammar::PlayLadderArgs;
use crate::render::ladder::no_ladder;
use crate::render::ladder_view::with_changes;
use crate::render::{counted, style};

pub fn run(args: &PlayLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let dictionary = context.dictionary;
    let options = options(&args.rules, dictionary)?;
    let mut solver = Solver::new(&dictionary.index, &options)?;
    let best = match args.from.as_deref().zip(args.to.as_deref()) {
        Some((from, to)) => match solver.shortest(from, to)? {
            Ok(best) => best,
            Err(reason) => {
                context.out.line(no_ladder(&dictionary.echo(from), &dictionary.echo(to)));
                return explain(&reason, context).map(|()| Status::NoAnswer);
            }
        },
        None => match set_puzzle(args, &mut solver)? {
            Some(best) => best,
            None => {
                note("found no fair puzzle; change --letters or --steps, or name two words");
                return Ok(Status::NoAnswer);
            }
        },
    };
    let (from, goal, par) = (best[0], best[best.len() - 1], best.len() - 1);
    let mut game =
        Game { table: Table::open(context, args.seconds)?, solver, options, goal, ladder: vec![from.into()], hints: 0 };
    let ends = game.table.look.paint(style::STRONG, format_args!("{from} → {goal}"));
    game.table
        .say(format_args!("{ends}, par {}. Type one word a line, or :hint, :undo or :quit.", counted(par, "step")));
    let has_arrived = game.play()?;

    let steps = game.ladder.len() - 1;
    if has_arrived {
        let hints = if game.hints > 0 { format!(", with {}", counted(game.hints, "hint")) } else { String::new() };
        let against_par = if steps == par { "on par".into() } else { format!("{} over par", steps - par) };
        game.table.say(
            game.table
                .look
                .paint(style::GOOD, format_args!("Solved in {}: {against_par}{hints}.", counted(steps, "step"))),
        );
    }
    if let Some(shown) = inoffensive(&dictionary.index, game.options, from, goal)?
        .ok()
        .filter(|shown| !has_arrived || shown.len() <= steps)
    {
        game.table.say(format_args!("One way: {}", with_changes(&shown, game.table.look).join(" ")));
    }
    Ok(Status::Answered)
}

/// A puzzle that is neither trivial nor long, or the nearest that the dictionary has.
fn set_puzzle<'a>(args: &PlayLadderArgs, solver: &mut Solver<'a>) -> Result<Option<Vec<&'a str>>> {
    let seed = args.seed.get();
    for steps in args.steps.map_or(vec![4, 3, 2, 1], |steps| vec![steps]) {
        for letters in args.letters.map_or(vec![4, 5, 3, 6, 7, 8, 2], |letters| vec![letters]) {
            let request = Request { letters, steps, to: None, unique: false, puzzles: 1, seed };
            if let Some(ladder) = generate(solver, &request)?.ok().and_then(|(mut ladders, _)| ladders.pop()) {
                return Ok(Some(ladder));
            }
        }
    }
    Ok(None)
}

struct Game<'t, 'c, 's> {
    table: Table<'t, 'c, 's>,
    solver: Solver<'c>,
    options: Options,
    goal: &'c str,
    ladder: Vec<String>,
    hints: usize,
}

impl Game<'_, '_, '_> {
    fn top(&self) -> &str {
        &self.ladder[self.ladder.len() - 1]
    }

    /// Returns whether the player reached the goal.
    fn play(&mut self) -> Result<bool> {
        while self.top() != self.goal {
            match self.table.next_move(&format!("{} → {}", self.top(), self.goal))? {
                Move::Word(word) => self.climb(word)?,
                Move::Hint => self.hint()?,
                Move::Undo if self.ladder.len() > 1 => {
                    self.ladder.pop();
                    self.show();
                }
                Move::Undo => self.table.refuse("there is nothing to undo"),
                Move::Pass | Move::Quit => return Ok(false),
                Move::TimeIsUp => {
                    self.table.say("Time is up.");
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn climb(&mut self, word: String) -> Result<()> {
        self.ladder.push(word);
        let fault = self.solver.check(&self.ladder, None, Some(self.goal))?.fault;
        let Some(fault) = fault.filter(|fault| fault.kind != FaultKind::WrongEnd) else {
            self.show();
            return Ok(());
        };
        self.ladder.pop();
        let dictionary = self.table.context.dictionary;
        self.table.refuse(if fault.kind == FaultKind::UnknownWord {
            dictionary.lacks(&fault.word)
        } else {
            fault.to_string()
        });
        Ok(())
    }

    fn hint(&mut self) -> Result<()> {
        let mut options = self.options.clone();
        options.avoid.extend_from_slice(&self.ladder[..self.ladder.len() - 1]);
        self.hints += 1;
        match inoffensive(&self.table.context.dictionary.index, options, self.top(), self.goal)? {
            Ok(rest) => {
                self.table.say(format_args!("Try {}. The goal is {} away.", rest[1], counted(rest.len() - 1, "step")))
            }
            Err(_) => self.table.say("No way on from here is left to suggest; try :undo."),
        }
        Ok(())
    }

    fn show(&mut self) {
        let words: Vec<&str> = self.ladder.iter().map(String::as_str).collect();
        self.table.say(format_args!("  {}", with_changes(&words, self.table.look).join(" ")));
    }
}
