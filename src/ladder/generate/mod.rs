//! Setting fair ladder puzzles.

mod inflected;
mod reach;
mod spread;
mod wanted;

use self::inflected::is_inflected;
use self::reach::Reach;
use self::spread::{Spread, Standing};
pub(crate) use self::wanted::detour;
pub use self::wanted::{Difficulty, Wanted};
use super::enumerate::count::{self, Count};
use super::options::Answer;
use super::search::network::{Network, Puzzle, Word};
use super::solver::Solver;
use crate::index::moves::Moves;
use crate::{Error, ErrorKind, Notice, Remedy, Result, Setting, Tier, Vocabulary};

/// No range of steps is wider than this.
const MOST_KINDS_OF_STEPS: u32 = 100;

pub(crate) struct SetLadder<'a> {
    pub ladder: Vec<&'a str>,
    pub detour: u32,
    /// The shortest ladders in common words.
    pub solutions: Count,
}

pub(crate) struct Generated<'a> {
    /// The easiest first.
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

fn steps_of(wanted: &Wanted, letters: usize, moves: Moves) -> Result<std::ops::RangeInclusive<u32>> {
    let steps = wanted.steps.clone().unwrap_or(3..=10);
    let fewest = *steps.start();
    let most = *steps.end();
    if fewest == 0 || fewest > most || most - fewest >= MOST_KINDS_OF_STEPS {
        let cause = format!("{fewest} to {most} is no range of steps: it rises, from 1 up, by less than 100");
        return Err(contradiction(cause, Remedy::Change(Setting::Steps)));
    }
    let (cause, remedy) = match wanted.difficulty {
        Some(Difficulty::Easy) if fewest as usize > letters && moves.keep_length() => (
            format!("an easy ladder of {letters} letters has at most {letters} steps"),
            Remedy::Set(Setting::Steps, letters.to_string()),
        ),
        Some(Difficulty::Hard) if most < 4 => {
            (format!("a ladder of {most} steps is never hard"), Remedy::Drop(Setting::Steps))
        }
        _ => return Ok(steps),
    };
    Err(contradiction(cause, remedy).remedy(Remedy::Drop(Setting::Difficulty)))
}

impl<'a> Solver<'a> {
    /// Sets puzzles under the solver's moves and avoided words.
    pub(crate) fn generate(&mut self, wanted: &Wanted, seed: u64) -> Result<Answer<Generated<'a>>> {
        const NO_WORDS: &str = "there are no common words of that length";
        let index = self.networks.index;
        let goal = match wanted.to.as_deref().map(|to| self.id(to)).transpose()?.transpose() {
            Ok(goal) => goal,
            Err(unknown) => return Ok(Err(unknown)),
        };
        let letters = wanted.letters.or(goal.map(|goal| index.shelf_of(goal).letters));
        let letters =
            letters.ok_or_else(|| contradiction("the ends have no length", Remedy::Give(Setting::Letters)))?;
        let moves = self.networks.moves;
        steps_of(wanted, letters, moves)?;
        let Some(shelf) = index.shelf(letters) else { return Ok(Ok(Generated::none(NO_WORDS, Setting::Letters))) };
        if self.networks.moves.keep_length() && goal.is_some_and(|goal| !shelf.ids.contains(&goal)) {
            return Err(contradiction(
                format_args!("the goal must have {letters} letters"),
                Remedy::Change(Setting::To),
            ));
        }

        let network = self.networks.of(shelf)?;
        let words = if self.networks.moves == Moves::CHANGE { network.words } else { index.all_words()? };
        // A child knows a basic word, even if this list calls it rare.
        let is_basic = self.networks.filter.vocabulary == Vocabulary::Basic;
        let is_common = |word| network.is_open(word) && (is_basic || words.tier(word) == Tier::Common);
        let common: Vec<bool> = words.numbers().map(is_common).collect();
        let fair: Vec<bool> =
            words.numbers().map(|word| is_common(word) && !index.folding().is_offensive(words.text(word))).collect();
        let ends: Vec<Word> =
            shelf.ids.clone().map(|id| id - words.first).filter(|&word| fair[word as usize]).collect();
        let goal = goal.map(|goal| goal - words.first);
        if goal.is_some_and(|goal| !fair[goal as usize]) {
            return Ok(Ok(Generated::none("the goal is not a common, allowed word", Setting::To)));
        }
        if ends.is_empty() {
            return Ok(Ok(Generated::none(NO_WORDS, Setting::Letters)));
        }
        let mut standings = vec![Standing::NoEnd; words.len()];
        for &word in &ends {
            let is_inflected = is_inflected(index, words.text(word))?;
            standings[word as usize] = if is_inflected { Standing::Inflected } else { Standing::Plain };
        }

        let graph = if goal.is_some() { network.backward } else { network.forward };
        let origins = goal.map_or(ends, |goal| vec![goal]);
        let spread_for = |wanted: Wanted| -> Result<Spread<'_>> {
            let steps = steps_of(&wanted, letters, moves)?;
            let reach = Reach::new(graph, &fair, *steps.end());
            Ok(Spread::new(wanted, steps, words, reach, origins.clone(), standings.clone(), seed))
        };
        let mut spread = spread_for(wanted.clone())?;
        let networks = [&fair, &common].map(|open| network.with_open(open));
        let mut puzzles = Vec::new();
        while puzzles.len() < wanted.puzzles
            && let Some((origin, end)) = spread.next_pair(&self.networks.budget)?
        {
            puzzles.push(self.solve_set(&networks, if goal.is_some() { (end, origin) } else { (origin, end) })?);
        }
        network.check()?;
        puzzles.sort_by_key(|set| (wanted.difficulty.map(|_| Difficulty::of(set.detour)), set.ladder.len()));
        if puzzles.len() == wanted.puzzles {
            return Ok(Ok(Generated { puzzles, shortfall: None }));
        }

        // A remedy is named only once it has been seen to work.
        let mut shortfall = Notice::new(spread.obstacle());
        for (remedy, eased) in spread.concessions() {
            if let Ok(spread) = spread_for(eased)
                && spread.has_enough(&self.networks.budget)?
            {
                shortfall.remedies.push(remedy);
            }
        }
        if !puzzles.is_empty() {
            shortfall.remedies.push(Remedy::Lower(Setting::Puzzles));
        } else if shortfall.remedies.is_empty() {
            shortfall.remedies.push(Remedy::Change(if goal.is_some() { Setting::To } else { Setting::Letters }));
        }
        Ok(Ok(Generated { puzzles, shortfall: Some(shortfall) }))
    }

    fn solve_set(&mut self, [fair, common]: &[Network<'a>; 2], (from, to): (Word, Word)) -> Result<SetLadder<'a>> {
        let mut ladder = Vec::new();
        let puzzle = Puzzle { network: fair.clone(), from, to };
        self.append_shortest(&puzzle, &mut ladder, &mut ())?;
        let puzzle = Puzzle { network: common.clone(), from, to };
        let slope = self.bfs.search(&puzzle, &self.networks.budget, &mut ())?;
        let solutions = slope.map(|slope| count::descents(&puzzle, &slope, &self.networks.budget)).transpose()?;
        let detour = detour(fair.words.text(from), fair.words.text(to), ladder.len().saturating_sub(1) as u32);
        Ok(SetLadder { ladder: puzzle.spell(&ladder), detour, solutions: solutions.unwrap_or_default() })
    }
}
