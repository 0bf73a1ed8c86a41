//! Puzzles whose ends are in a theme. It has words of several lengths, and so few that an end may have to serve twice.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Difficulty, Generated, Rungs, SetLadder, Wanted, steps_of};
use crate::ladder::solver::Solver;
use crate::random::Random;
use crate::text::count_letters;
use crate::{Notice, Remedy, Result, Setting};

impl<'a> Solver<'a> {
    pub(super) fn generate_themed(&mut self, rungs: Rungs<'_>, wanted: &Wanted, seed: u64) -> Result<Generated<'a>> {
        let mut pool = self.pool(rungs, wanted, seed)?;
        Random::new(seed).shuffle(&mut pool);
        let grade = |set: &SetLadder<'_>| wanted.difficulty.map(|_| Difficulty::of(set.detour));
        let mut puzzles: Vec<SetLadder<'a>> = Vec::new();
        let mut uses: HashMap<&str, usize> = HashMap::new();
        let mut made: BTreeMap<(Option<Difficulty>, usize), usize> = BTreeMap::new();
        while puzzles.len() < wanted.count() {
            self.networks.budget.check()?;
            // A mixed set takes the three difficulties in turn.
            let turn = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][puzzles.len() % 3];
            let is_due = |at: &usize| wanted.difficulty != Some(Difficulty::Mixed) || grade(&pool[*at]) == Some(turn);
            let staleness = |&at: &usize| {
                let repeats: usize =
                    ends(&pool[at]).iter().filter_map(|end| uses.get(end)).map(|times| times * times).sum();
                (repeats, made.get(&(grade(&pool[at]), pool[at].ladder.len())).copied())
            };
            let Some(freshest) = (0..pool.len()).filter(is_due).min_by_key(staleness) else { break };
            let set = pool.swap_remove(freshest);
            ends(&set).into_iter().for_each(|end| *uses.entry(end).or_default() += 1);
            *made.entry((grade(&set), set.ladder.len())).or_default() += 1;
            puzzles.push(set);
        }
        puzzles.sort_by_key(|set| (grade(set), set.ladder.len()));

        let remedies = [
            (!puzzles.is_empty(), Remedy::Lower(Setting::Puzzles)),
            (wanted.letters.is_some(), Remedy::Drop(Setting::Letters)),
            (wanted.steps.is_some(), Remedy::Drop(Setting::Steps)),
            (wanted.difficulty.is_some(), Remedy::Drop(Setting::Difficulty)),
            (wanted.unique, Remedy::Drop(Setting::Unique)),
            (true, Remedy::Change(Setting::Theme)),
        ];
        let remedies = remedies.into_iter().filter_map(|(applies, remedy)| applies.then_some(remedy));
        let shortfall = remedies.fold(Notice::new("too few such fair ladders join the theme's words"), Notice::remedy);
        Ok(Generated { shortfall: (puzzles.len() < wanted.count()).then_some(shortfall), puzzles })
    }

    /// Distinct puzzles to choose from, of each length and each difficulty that is wanted.
    fn pool(&mut self, rungs: Rungs<'_>, wanted: &Wanted, seed: u64) -> Result<Vec<SetLadder<'a>>> {
        steps_of(wanted, None)?;
        let lengths: BTreeSet<usize> = wanted.theme.iter().map(|word| count_letters(word)).collect();
        let difficulties = match wanted.difficulty {
            Some(Difficulty::Mixed) => vec![Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)],
            one => vec![one],
        };
        let mut pool = Vec::new();
        for letters in lengths.into_iter().filter(|&letters| wanted.letters.is_none_or(|given| given == letters)) {
            for &difficulty in &difficulties {
                let puzzles = Some(wanted.count().saturating_mul(4));
                let some = Wanted { letters: Some(letters), difficulty, puzzles, reuse_ends: true, ..wanted.clone() };
                if steps_of(&some, Some(letters)).is_ok() {
                    pool.extend(self.generate_pairs(rungs, &some, seed)?.into_iter().flat_map(|made| made.puzzles));
                }
            }
        }
        Ok(pool)
    }
}

fn ends<'a>(set: &SetLadder<'a>) -> [&'a str; 2] {
    [set.ladder[0], set.ladder[set.ladder.len() - 1]]
}
