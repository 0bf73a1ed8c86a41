//! The grid game: a player finds words, alone or taking turns with the computer, and each word scores once.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::{GridOutcome, PlayedWord, RefusedMove};
use crate::engine::Engine;
use crate::grid::{Board, Found, Rules, Solution, Solver};
use crate::random::Random;
use crate::text::quoted;
use crate::{Result, Tier};

/// The words that the computer knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Strength {
    /// Common words of up to four letters.
    Easy,
    /// Common and standard words of up to six letters.
    #[default]
    Medium,
    /// Every word, and it plays the best first.
    Hard,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Player {
    /// The one who makes the moves.
    Person,
    /// The one who answers them.
    Computer,
}

/// A game in progress. It takes moves and says what came of them, and has no clock.
pub struct Game<'a> {
    engine: &'a Engine,
    solver: Solver<'a>,
    solution: Solution<'a>,
    /// None in a solo round.
    strength: Option<Strength>,
    random: Random,
    /// The words that may be shown or played by the computer, the best first. A word is its place in the solution.
    best_first: Vec<usize>,
    /// Who has played each word.
    owners: Vec<Option<Player>>,
    /// The words that have scored, in the order of play.
    played: Vec<(Player, usize)>,
    /// How many words had been played before each of the person's turns.
    pub turns: Vec<usize>,
    both_passed: bool,
}

impl<'a> Game<'a> {
    /// A game on `board`, which is solo if the computer has no `strength`. The same `seed` gives the same answers to the same moves.
    pub fn new(
        engine: &'a Engine,
        rules: &Rules,
        board: &Board,
        strength: Option<Strength>,
        seed: u64,
    ) -> Result<Self> {
        let index = engine.index();
        let mut solver = Solver::new(index, rules)?;
        let mut solution = solver.solve(board)?;
        solution.words.iter_mut().for_each(|found| found.shown_tier = Some(found.tier));
        let words = &solution.words;
        let mut best_first: Vec<usize> =
            (0..words.len()).filter(|&at| !index.blocklist().is_unfit(words[at].word)).collect();
        best_first.sort_by_key(|&at| (Reverse(words[at].score), words[at].tier));
        let owners = vec![None; words.len()];
        let random = Random::new(seed);
        Ok(Self {
            engine,
            solver,
            solution,
            strength,
            random,
            best_first,
            owners,
            played: Vec::new(),
            turns: Vec::new(),
            both_passed: false,
        })
    }

    /// The number of words on the board.
    pub fn word_count(&self) -> usize {
        self.solution.words.len()
    }

    /// A player's points.
    pub fn score(&self, player: Player) -> u64 {
        self.played().filter(|(owner, _)| *owner == player).map(|(_, found)| found.score).sum()
    }

    /// Who has more points, if anyone has.
    pub(crate) fn leader(&self) -> Option<Player> {
        match self.score(Player::Person).cmp(&self.score(Player::Computer)) {
            Ordering::Greater => Some(Player::Person),
            Ordering::Equal => None,
            Ordering::Less => Some(Player::Computer),
        }
    }

    /// The words that have scored, in the order of play.
    pub(crate) fn played(&self) -> impl Iterator<Item = (Player, &Found<'a>)> {
        self.played.iter().map(|&(player, at)| (player, &self.solution.words[at]))
    }

    /// Whether no word is left, or both have passed.
    pub fn is_over(&self) -> bool {
        self.both_passed || self.played.len() == self.word_count()
    }

    /// The person plays a word and, if it counts, the computer answers.
    pub fn play(&mut self, word: &str) -> Result<Vec<GridOutcome<'a>>> {
        let word = self.engine.index().folding().fold(word);
        let Ok(at) = self.solution.words.binary_search_by_key(&word.as_str(), |found| found.word) else {
            let refusal = self.solver.why_not(&word)?;
            return Ok(vec![GridOutcome::Refused(RefusedMove {
                reason: self.engine.explain(&refusal),
                code: refusal.kind.code(),
            })]);
        };
        if let Some(player) = self.owners[at] {
            let who = if player == Player::Person { "you have" } else { "the computer has" };
            let reason = format!("{who} already played {}", quoted(&word));
            return Ok(vec![GridOutcome::Refused(RefusedMove { reason, code: "repeated_word" })]);
        }
        self.turns.push(self.played.len());
        Ok([self.take(Player::Person, at)].into_iter().chain(self.answer()).collect())
    }

    /// The person passes. The computer passes too if that wins the game.
    pub fn pass(&mut self) -> GridOutcome<'a> {
        let before = self.played.len();
        let is_ahead = self.leader() == Some(Player::Computer);
        let turn = if is_ahead { None } else { self.answer() }.unwrap_or(GridOutcome::ComputerPassed);
        self.both_passed = matches!(turn, GridOutcome::ComputerPassed);
        self.turns.extend((!self.both_passed).then_some(before));
        turn
    }

    /// Takes back the person's last turn and the answer to it, if there was one, and returns their words.
    pub fn undo(&mut self) -> Option<Vec<&'a str>> {
        let before = self.turns.pop()?;
        self.both_passed = false;
        let mut taken_back = Vec::new();
        for (_, at) in self.played.drain(before..) {
            self.owners[at] = None;
            taken_back.push(self.solution.words[at].word);
        }
        Some(taken_back)
    }

    /// The best of the best-known words that are left.
    pub fn hint(&self) -> Option<&Found<'a>> {
        self.unplayed().into_iter().min_by_key(|found| found.tier)
    }

    /// The words that are left, the best first. None is offensive or sensitive.
    pub fn unplayed(&self) -> Vec<&Found<'a>> {
        self.left().map(|at| &self.solution.words[at]).collect()
    }

    fn left(&self) -> impl Iterator<Item = usize> {
        self.best_first.iter().copied().filter(|&at| self.owners[at].is_none())
    }

    fn answer(&mut self) -> Option<GridOutcome<'a>> {
        let strength = self.strength?;
        let words = &self.solution.words;
        let best_score = self.left().next().map(|at| words[at].score);
        let knows = |found: &Found<'_>| match strength {
            Strength::Easy => found.tier == Tier::Common && found.letters <= 4,
            Strength::Medium => found.tier <= Tier::Standard && found.letters <= 6,
            Strength::Hard => Some(found.score) == best_score,
        };
        let known: Vec<usize> = self.left().filter(|&at| knows(&words[at])).collect();
        Some(self.random.pick(&known).map_or(GridOutcome::ComputerPassed, |&at| self.take(Player::Computer, at)))
    }

    fn take(&mut self, player: Player, at: usize) -> GridOutcome<'a> {
        self.owners[at] = Some(player);
        self.played.push((player, at));
        GridOutcome::Played(PlayedWord { player, found: self.solution.words[at].clone() })
    }
}
