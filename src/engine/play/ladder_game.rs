//! The ladder game: climb from one word to another, against par.

use crate::ladder::{Answer, Fault, FaultKind, Options, Solver, Wanted};
use crate::{Index, Result, Vocabulary};

/// A game in progress. It takes moves and says what came of them, and has no clock.
pub struct Game<'a> {
    index: &'a Index,
    options: Options,
    solver: Solver<'a>,
    pub goal: &'a str,
    /// The steps of the shortest ladder in any words.
    pub shortest: usize,
    /// The player's words so far, from the first.
    pub ladder: Vec<String>,
}

impl<'a> Game<'a> {
    /// A game between two words, if a ladder joins them.
    pub fn new(index: &'a Index, options: &Options, from: &str, to: &str) -> Result<Answer<Self>> {
        let mut solver = Solver::new(index, options)?;
        Ok(solver.shortest(from, to)?.map(|best| {
            let shortest = best.len() - 1;
            Self {
                index,
                options: options.clone(),
                solver,
                goal: best[shortest],
                shortest,
                ladder: vec![best[0].into()],
            }
        }))
    }

    /// A game on a fair puzzle. What is not given is neither trivial nor long, or the nearest that the index has.
    pub fn set(
        index: &'a Index,
        options: &Options,
        letters: Option<usize>,
        steps: Option<u32>,
        seed: u64,
    ) -> Result<Option<Self>> {
        let mut solver = Solver::new(index, options)?;
        for steps in steps.map_or(vec![4, 3, 2, 1], |steps| vec![steps]) {
            for letters in letters.map_or(vec![4, 5, 3, 6, 7, 8, 2], |letters| vec![letters]) {
                let wanted = Wanted { letters: Some(letters), steps: Some(steps..=steps), ..Wanted::default() };
                if let Some(puzzle) = solver.generate(&wanted, seed)?.ok().and_then(|mut set| set.puzzles.pop()) {
                    return Ok(Self::new(index, options, puzzle.ladder[0], puzzle.ladder[steps as usize])?.ok());
                }
            }
        }
        Ok(None)
    }

    /// The steps to beat: those of the shortest ladder in common words, if there is one. A player may take fewer.
    pub fn par(&self) -> Result<usize> {
        Ok(self.best_known(&self.ladder[0], &[])?.map_or(self.shortest, |ladder| ladder.len() - 1))
    }

    /// The steps taken.
    pub fn steps(&self) -> usize {
        self.ladder.len() - 1
    }

    /// Whether the ladder has reached the goal.
    pub fn is_won(&self) -> bool {
        self.ladder[self.steps()] == self.goal
    }

    /// Adds a word to the ladder, or says why it cannot be added.
    pub fn climb(&mut self, word: &str) -> Result<Option<Fault>> {
        let word = self.index.folding().fold(word);
        // The ladder is sound so far, so the word is judged only against its earlier use, or else the word before it.
        let earlier = self.ladder.iter().find(|used| **used == word).unwrap_or(&self.ladder[self.steps()]);
        let fault = self.solver.first_fault(&[earlier.clone(), word.clone()], earlier, self.goal)?;
        let Some(mut fault) = fault.filter(|fault| fault.kind != FaultKind::WrongEnd) else {
            self.ladder.push(word);
            return Ok(None);
        };
        fault.position = self.ladder.len();
        Ok(Some(fault))
    }

    /// Takes back the last step, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.steps() > 0 && self.ladder.pop().is_some()
    }

    /// A next word and the steps to the goal by way of it, unless the player's ladder has cut off every way. It
    /// keeps to common words if they reach the goal.
    pub fn hint(&self) -> Result<Option<(&'a str, usize)>> {
        let rest = self.best_known(&self.ladder[self.steps()], &self.ladder[..self.steps()])?;
        Ok(rest.and_then(|rest| Some((*rest.get(1)?, rest.len() - 1))))
    }

    /// A ladder to show at the end, unless the player's own was as short.
    pub fn solution(&self) -> Result<Option<Vec<&'a str>>> {
        let ladder = self.best_known(&self.ladder[0], &[])?;
        Ok(ladder.filter(|ladder| !self.is_won() || ladder.len() < self.ladder.len()))
    }

    /// The shortest clean ladder to the goal in common words, or else in any that the rules allow. It has a sensitive
    /// word only if no ladder as short does without.
    fn best_known(&self, from: &str, used: &[String]) -> Result<Option<Vec<&'a str>>> {
        let mut options = Options { clean: true, ..self.options.clone() };
        options.avoid.extend_from_slice(used);
        let allowed = options.vocabulary;
        for vocabulary in [if allowed == Vocabulary::Basic { allowed } else { Vocabulary::Common }, allowed] {
            options.vocabulary = vocabulary;
            if let Ok(clean) = Solver::new(self.index, &options)?.shortest(from, self.goal)? {
                let for_print = Options { is_for_print: true, ..options };
                let fit = Solver::new(self.index, &for_print)?.shortest(from, self.goal)?;
                return Ok(Some(fit.ok().filter(|fit| fit.len() == clean.len()).unwrap_or(clean)));
            }
        }
        Ok(None)
    }
}
