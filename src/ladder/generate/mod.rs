//! Setting fair ladder puzzles.

mod daily;
mod inflected;
mod reach;
mod spread;
mod starts;
mod stock;
mod themed;
mod wanted;

pub use self::daily::Day;
use self::reach::Reach;
use self::spread::Spread;
use self::stock::Stock;
pub(crate) use self::wanted::detour;
pub use self::wanted::{Difficulty, Wanted};
use super::enumerate::count::Count;
use super::options::Answer;
use super::solver::Solver;
use crate::text::counted;
use crate::{Error, ErrorKind, Notice, Remedy, Result, Setting};

/// No range of steps is wider than this.
const MOST_KINDS_OF_STEPS: u32 = 100;

/// Whether a word may be in a puzzle, besides being fair.
pub(crate) type Rungs<'r> = &'r dyn Fn(&str) -> bool;

pub(crate) struct SetLadder<'a> {
    pub ladder: Vec<&'a str>,
    pub detour: u32,
    /// The shortest ladders in common words.
    pub solutions: Count,
    /// That of a daily puzzle.
    pub theme: Option<&'static str>,
}

pub(crate) struct Generated<'a> {
    /// The easiest first, or in the order of their first words if those were given.
    pub puzzles: Vec<SetLadder<'a>>,
    /// Why there are no more, if they are too few.
    pub shortfall: Option<Notice>,
}

impl Generated<'_> {
    fn none(cause: &str, setting: Setting) -> Self {
        Self { puzzles: Vec::new(), shortfall: Some(Notice::new(cause).remedy(Remedy::Change(setting))) }
    }
}

fn contradiction(cause: impl std::fmt::Display, remedy: Remedy) -> Error {
    ErrorKind::BadOptions.error(cause).remedy(remedy)
}

/// `letters` are those of every rung, if they are all alike.
fn steps_of(wanted: &Wanted, letters: Option<usize>) -> Result<std::ops::RangeInclusive<u32>> {
    let steps = wanted.steps.clone().unwrap_or(3..=10);
    let fewest = *steps.start();
    let most = *steps.end();
    if fewest == 0 || fewest > most || most - fewest >= MOST_KINDS_OF_STEPS {
        let cause = format!("{fewest} to {most} is no range of steps: it rises, from 1 up, by less than 100");
        return Err(contradiction(cause, Remedy::Change(Setting::Steps)));
    }
    let (cause, remedy) = match (wanted.difficulty, letters) {
        (Some(Difficulty::Easy), Some(letters)) if fewest as usize > letters => (
            format!("an easy ladder of {letters} letters has at most {letters} steps"),
            Remedy::Set(Setting::Steps, letters.to_string()),
        ),
        (Some(Difficulty::Hard), _) if most < 4 => {
            (format!("a ladder of {} is never hard", counted(most, "step")), Remedy::Drop(Setting::Steps))
        }
        _ => return Ok(steps),
    };
    Err(contradiction(cause, remedy).remedy(Remedy::Drop(Setting::Difficulty)))
}

impl<'a> Solver<'a> {
    /// Sets puzzles under the solver's moves and avoided words.
    pub(crate) fn generate(&mut self, wanted: &Wanted, seed: u64) -> Result<Answer<Generated<'a>>> {
        self.generate_among(&|_| true, wanted, seed)
    }

    /// The same, of only some words. The theme of `wanted` must be its folded words.
    pub(crate) fn generate_among(
        &mut self,
        rungs: Rungs<'_>,
        wanted: &Wanted,
        seed: u64,
    ) -> Result<Answer<Generated<'a>>> {
        match wanted.daily {
            Some(day) => self.generate_daily(day, wanted).map(Ok),
            None if !wanted.from.is_empty() => self.generate_from(rungs, wanted, seed).map(Ok),
            None if !wanted.theme.is_empty() && wanted.to.is_none() => {
                self.generate_themed(rungs, wanted, seed).map(Ok)
            }
            None => self.generate_pairs(rungs, wanted, seed),
        }
    }

    fn generate_pairs(&mut self, rungs: Rungs<'_>, wanted: &Wanted, seed: u64) -> Result<Answer<Generated<'a>>> {
        const NO_WORDS: &str = "there are no common words of that length";
        let index = self.networks.index;
        let goal = match wanted.to.as_deref().map(|to| self.id(to)).transpose()?.transpose() {
            Ok(goal) => goal,
            Err(unknown) => return Ok(Err(unknown)),
        };
        let letters = wanted.letters.or(goal.map(|goal| index.shelf_of(goal).letters));
        let letters =
            letters.ok_or_else(|| contradiction("the ends have no length", Remedy::Give(Setting::Letters)))?;
        let letters_of_rungs = self.networks.moves.keep_length().then_some(letters);
        steps_of(wanted, letters_of_rungs)?;
        let Some(shelf) = index.shelf(letters) else { return Ok(Ok(Generated::none(NO_WORDS, Setting::Letters))) };
        if self.networks.moves.keep_length() && goal.is_some_and(|goal| !shelf.ids.contains(&goal)) {
            return Err(contradiction(
                format_args!("the goal must have {letters} letters"),
                Remedy::Change(Setting::To),
            ));
        }

        let stock = self.stock(shelf, rungs, &wanted.theme)?;
        let Stock { network, words, fair, ends, standings, .. } = &stock;
        let goal = goal.map(|goal| goal - words.first);
        // A setter may name a sensitive word, which would never be chosen for them.
        let may_be_named =
            |goal| stock.is_common(goal) && !index.is_offensive(words.text(goal)) && rungs(words.text(goal));
        if goal.is_some_and(|goal| !may_be_named(goal)) {
            return Ok(Ok(Generated::none("the goal is not a common, allowed word", Setting::To)));
        }
        if ends.is_empty() {
            return Ok(Ok(Generated::none(NO_WORDS, Setting::Letters)));
        }

        let graph = if goal.is_some() { network.backward } else { network.forward };
        let origins = goal.map_or_else(|| ends.clone(), |goal| vec![goal]);
        let spread_for = |wanted: Wanted| -> Result<Spread<'_>> {
            let steps = steps_of(&wanted, letters_of_rungs)?;
            let reach = Reach::new(graph, fair, *steps.end());
            Ok(Spread::new(wanted, steps, *words, reach, origins.clone(), standings.clone(), seed))
        };
        let mut spread = spread_for(wanted.clone())?;
        let mut puzzles = Vec::new();
        while puzzles.len() < wanted.count()
            && let Some((origin, end)) = spread.next_pair(&self.networks.budget)?
        {
            puzzles.push(self.solve_set(&stock, if goal.is_some() { (end, origin) } else { (origin, end) })?);
        }
        network.check()?;
        puzzles.sort_by_key(|set| (wanted.difficulty.map(|_| Difficulty::of(set.detour)), set.ladder.len()));
        if puzzles.len() == wanted.count() {
            return Ok(Ok(Generated { puzzles, shortfall: None }));
        }

        let mut shortfall = Notice::new(spread.obstacle());
        shortfall.remedies = spread.remedies(spread_for, &self.networks.budget)?;
        if !puzzles.is_empty() {
            shortfall.remedies.push(Remedy::Lower(Setting::Puzzles));
        } else if shortfall.remedies.is_empty() {
            shortfall.remedies.push(Remedy::Change(if goal.is_some() { Setting::To } else { Setting::Letters }));
        }
        Ok(Ok(Generated { puzzles, shortfall: Some(shortfall) }))
    }
}
