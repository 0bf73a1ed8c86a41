//! The grid game: a player and the computer take turns, and each word scores once.

use std::cmp::Reverse;

use super::board::Board;
use super::check::Refusal;
use super::rules::Rules;
use super::solver::{Found, Solution, Solver};
use crate::random::Random;
use crate::text::is_offensive;
use crate::{Index, Result, Tier};

/// The words that the computer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// Common words of up to four letters.
    Easy,
    /// Common and standard words of up to six letters.
    Medium,
    /// Every word, and it plays the best first.
    Hard,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The one who makes the moves.
    Person,
    /// The one who answers them.
    Computer,
}

/// One thing that came of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn<'a> {
    /// A word scored.
    Played(Player, Found<'a>),
    /// The word has been played before, by this player.
    Repeated(Player, &'a str),
    /// The word does not count.
    Refused(Refusal),
    /// The computer played no word.
    ComputerPassed,
}

/// A game in progress. It takes moves and says what came of them, and has no clock.
///
/// ```
/// use wordpath::Index;
/// use wordpath::grid::{Game, Player, Rules, Strength, Turn};
///
/// let index = Index::from_words(["eat", "tea"])?;
/// let mut game = Game::new(&index, &Rules::default(), &"te/ax".parse()?, Strength::Hard, 1)?;
/// let turns = game.play("TEA")?;
/// assert!(matches!(&turns[1], Turn::Played(Player::Computer, found) if found.word == "eat"));
/// assert!(game.is_over() && game.score(Player::Person) == 1);
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Game<'a> {
    solver: Solver<'a>,
    solution: Solution<'a>,
    strength: Strength,
    random: Random,
    played: Vec<(Player, Found<'a>)>,
    /// How many words had been played before each of the person's turns.
    turns: Vec<usize>,
    both_passed: bool,
}

impl<'a> Game<'a> {
    /// A game on `board`. The same `seed` gives the same answers to the same moves.
    pub fn new(index: &'a Index, rules: &Rules, board: &Board, strength: Strength, seed: u64) -> Result<Self> {
        let mut solver = Solver::new(index, rules)?;
        let solution = solver.solve(board)?;
        let random = Random::new(seed);
        Ok(Self { solver, solution, strength, random, played: Vec::new(), turns: Vec::new(), both_passed: false })
    }

    /// The number of words on the board.
    pub fn word_count(&self) -> usize {
        self.solution.words.len()
    }

    /// The number of turns that the person has taken.
    pub fn turns_taken(&self) -> usize {
        self.turns.len()
    }

    /// A player's points.
    pub fn score(&self, player: Player) -> u64 {
        self.played.iter().filter(|played| played.0 == player).map(|played| played.1.score).sum()
    }

    /// Whether no word is left, or both have passed.
    pub fn is_over(&self) -> bool {
        self.both_passed || self.played.len() == self.word_count()
    }

    /// The person plays a word and, if it counts, the computer answers.
    pub fn play(&mut self, word: &str) -> Result<Vec<Turn<'a>>> {
        let word = self.solver.index.folding().fold(word);
        if let Some((player, found)) = self.played.iter().find(|(_, found)| found.word == word) {
            return Ok(vec![Turn::Repeated(*player, found.word)]);
        }
        let Some(found) = self.solution.find(&word).cloned() else {
            return Ok(vec![Turn::Refused(self.solver.why_not(&word)?)]);
        };
        self.turns.push(self.played.len());
        Ok(vec![self.take(Player::Person, found), self.answer()])
    }

    /// The person passes. The computer passes too if that wins the game.
    pub fn pass(&mut self) -> Turn<'a> {
        let before = self.played.len();
        let is_ahead = self.score(Player::Computer) > self.score(Player::Person);
        let turn = if is_ahead { Turn::ComputerPassed } else { self.answer() };
        self.both_passed = turn == Turn::ComputerPassed;
        self.turns.extend((!self.both_passed).then_some(before));
        turn
    }

    /// Takes back the person's last turn and the answer to it, if there was one, and returns their words.
    pub fn undo(&mut self) -> Option<Vec<&'a str>> {
        let before = self.turns.pop()?;
        self.both_passed = false;
        Some(self.played.drain(before..).map(|(_, found)| found.word).collect())
    }

    /// The best of the best-known words that are left.
    pub fn hint(&self) -> Option<&Found<'a>> {
        self.unplayed().into_iter().min_by_key(|found| found.tier)
    }

    /// The words that are left, the best first. None is offensive.
    pub fn unplayed(&self) -> Vec<&Found<'a>> {
        let is_played = |found: &Found<'_>| self.played.iter().any(|(_, played)| played.word == found.word);
        let mut words: Vec<_> =
            self.solution.words.iter().filter(|found| !is_offensive(found.word) && !is_played(found)).collect();
        words.sort_by_key(|found| (Reverse(found.score), found.tier));
        words
    }

    fn answer(&mut self) -> Turn<'a> {
        let unplayed = self.unplayed();
        let knows = |found: &&&Found<'_>| match self.strength {
            Strength::Easy => found.tier == Tier::Common && found.letters <= 4,
            Strength::Medium => found.tier <= Tier::Standard && found.letters <= 6,
            Strength::Hard => found.score == unplayed[0].score,
        };
        let known: Vec<Found<'a>> = unplayed.iter().filter(knows).map(|&found| found.clone()).collect();
        match self.random.pick(&known) {
            Some(found) => self.take(Player::Computer, found.clone()),
            None => Turn::ComputerPassed,
        }
    }

    fn take(&mut self, player: Player, found: Found<'a>) -> Turn<'a> {
        self.played.push((player, found.clone()));
        Turn::Played(player, found)
    }
}
