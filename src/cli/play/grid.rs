//! `play grid`: the player and the computer take turns, and each word scores once.

use std::cmp::Reverse;

use wordpath::grid::{Board, Found, Rules, Solution, Solver};
use wordpath::internal::Random;
use wordpath::internal::grid::{Generator, Request};
use wordpath::internal::index::is_offensive;
use wordpath::internal::text::{letters, quoted};
use wordpath::{Index, Tier};

use super::{Move, Table};
use crate::commands::Context;
use crate::commands::grid::{rules, typed_board, why_not};
use crate::commands::setting::DEFAULT_SIZE;
use crate::failure::{Outcome, Result, Status, note};
use crate::grammar::{PlayGridArgs, Strength};
use crate::render::layout::indented;
use crate::render::{board, counted, grid_view, style};

pub fn run(args: &PlayGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (dictionary, seed) = (context.dictionary, args.seed.get());
    let rules = rules(&args.rules, dictionary)?;
    let board = match &args.board[..] {
        [] => throw_dice(args, &dictionary.index, &rules, seed)?,
        typed => Some(typed_board(typed, &args.rules, dictionary)?),
    };
    let mut solver = Solver::new(&dictionary.index, &rules)?;
    let solved = board.map(|board| solver.solve(&board).map(|solution| (board, solution))).transpose()?;
    let Some((board, solution)) = solved.filter(|(_, solution)| !solution.words.is_empty()) else {
        note("there is no word to play for; try another board, or other rules");
        return Ok(Status::NoAnswer);
    };
    *context.last_board = Some(board.clone());
    let table = Table::open(context, args.seconds)?;
    let mut game = Game {
        table,
        board: &board,
        solution: &solution,
        strength: args.strength,
        random: Random::new(seed),
        played: Vec::new(),
    };
    game.show_board();
    let words = counted(solution.words.len(), "word");
    game.table.say(format_args!(
        "{words} to find. You and the computer take turns: type a word, or :hint, :undo, :pass or :quit."
    ));
    game.play(&solver)?;
    game.sum_up();
    Ok(Status::Answered)
}

/// A board with plenty to find, if the dictionary allows.
fn throw_dice(args: &PlayGridArgs, index: &Index, rules: &Rules, seed: u64) -> Result<Option<Board>> {
    let size = args.rules.size.unwrap_or(DEFAULT_SIZE);
    for min_words in [size.0.saturating_mul(size.1).saturating_mul(4).min(100), 1] {
        if let Ok(board) =
            Generator::new(index, rules, &Request { size, min_words, contains: None, qu: args.rules.qu, seed })?
                .next_board()?
        {
            return Ok(Some(board));
        }
    }
    Ok(None)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Player,
    Computer,
}

struct Game<'g, 't, 'c, 's> {
    table: Table<'t, 'c, 's>,
    board: &'g Board,
    solution: &'g Solution<'c>,
    strength: Strength,
    random: Random,
    played: Vec<(Side, &'g Found<'c>)>,
}

impl<'g, 'c> Game<'g, '_, 'c, '_> {
    fn play(&mut self, solver: &Solver<'_>) -> Result<()> {
        // How many words had been played before each of the player's turns.
        let mut turns = Vec::new();
        while self.played.len() < self.solution.words.len() {
            let before = self.played.len();
            let prompt = format!("you {}, computer {}", self.score(Side::Player), self.score(Side::Computer));
            match self.table.next_move(&prompt)? {
                Move::Word(word) => {
                    match (self.solution.find(&word), self.played.iter().find(|(_, found)| found.word == word)) {
                        (_, Some((side, _))) => {
                            let who = if *side == Side::Player { "you have" } else { "the computer has" };
                            self.table.refuse(format_args!("{who} already played {}", quoted(&word)));
                        }
                        (Some(found), None) => {
                            turns.push(before);
                            self.take(Side::Player, found);
                            self.reply(false);
                        }
                        (None, None) => self.table.refuse(why_not(&word, solver, self.table.context.dictionary)?),
                    }
                }
                Move::Pass if self.reply(true) => turns.push(before),
                Move::Pass | Move::Quit => break,
                Move::Hint => self.hint(),
                Move::Undo => match turns.pop() {
                    Some(before) => {
                        let words: Vec<&str> = self.played.drain(before..).map(|(_, found)| found.word).collect();
                        self.table.say(format_args!("Taken back: {}", words.join(", ")));
                    }
                    None => self.table.refuse("there is nothing to undo"),
                },
                Move::TimeIsUp => {
                    self.table.say("Time is up.");
                    break;
                }
            }
            if self.table.look.is_terminal && self.played.len() > before && turns.len() % 4 == 0 {
                self.show_board();
            }
        }
        Ok(())
    }

    /// The computer's turn. Returns whether it played: after a pass it passes too if that wins the game.
    fn reply(&mut self, player_has_passed: bool) -> bool {
        let knows = |found: &&Found<'_>| match self.strength {
            Strength::Easy => found.tier == Tier::Common && found.letters <= 4,
            Strength::Medium => found.tier <= Tier::Standard && found.letters <= 6,
            Strength::Hard => true,
        };
        let mut known: Vec<_> = self.unplayed().into_iter().filter(knows).collect();
        if self.strength == Strength::Hard {
            let best = known.first().map(|found| found.score);
            known.retain(|found| Some(found.score) == best);
        }
        let wins_by_passing = player_has_passed && self.score(Side::Computer) > self.score(Side::Player);
        let choice = self.random.pick(&known).copied().filter(|_| !wins_by_passing);
        match choice {
            Some(found) => self.take(Side::Computer, found),
            None => self.table.say("  the computer passes"),
        }
        choice.is_some()
    }

    fn take(&mut self, side: Side, found: &'g Found<'c>) {
        self.played.push((side, found));
        let (who, look) =
            if side == Side::Player { ("you play", style::GOOD) } else { ("the computer plays", style::NOTICE) };
        self.table.say(format_args!("  {who} {}  +{}", self.table.look.paint(look, found.word), found.score));
    }

    /// The words that the program may still play or mention, the best first.
    fn unplayed(&self) -> Vec<&'g Found<'c>> {
        let is_free = |found: &&Found<'_>| {
            !is_offensive(found.word) && self.played.iter().all(|(_, played)| played.word != found.word)
        };
        let mut words: Vec<_> = self.solution.words.iter().filter(is_free).collect();
        words.sort_by_key(|found| (Reverse(found.score), found.tier));
        words
    }

    fn score(&self, side: Side) -> u64 {
        self.played.iter().filter(|played| played.0 == side).map(|played| played.1.score).sum()
    }

    fn hint(&mut self) {
        let Some(found) = self.unplayed().into_iter().min_by_key(|found| found.tier) else {
            return self.table.say("No hints are left.");
        };
        let (start, (row, column)) = (letters(found.word).take(found.letters / 2).collect::<String>(), found.path[0]);
        let length = counted(found.letters, "letter");
        self.table.say(format_args!("Try {start}…, {length}, from row {}, column {}.", row + 1, column + 1));
    }

    fn show_board(&mut self) {
        let framed = indented(board::framed(self.board, self.table.look));
        if framed.is_empty() { self.table.say(self.board) } else { self.table.context.out.lines(framed) }
    }

    fn sum_up(&mut self) {
        const MOST_MISSED: usize = 10;
        let (player, computer, look) = (self.score(Side::Player), self.score(Side::Computer), self.table.look);
        let verdict = match player.cmp(&computer) {
            std::cmp::Ordering::Greater => "You win.",
            std::cmp::Ordering::Equal => "It is a draw.",
            std::cmp::Ordering::Less => "The computer wins.",
        };
        self.table.say(look.paint(style::STRONG, format_args!("You {player}, computer {computer}. {verdict}")));
        let missed = self.unplayed();
        if !missed.is_empty() {
            let best: Vec<String> =
                missed.iter().take(MOST_MISSED).map(|found| format!("{} ({})", found.word, found.score)).collect();
            self.table.say(format_args!("The best words missed: {}", best.join(", ")));
        }
        if look.is_terminal {
            self.table.context.out.lines(indented(grid_view::best_few(self.board, &missed, look)));
        }
    }
}
