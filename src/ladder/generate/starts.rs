//! One puzzle from each of the setter's own words.

use std::collections::hash_map::{Entry, HashMap};

use super::reach::Reach;
use super::spread::{Spread, Standing};
use super::stock::Stock;
use super::{Difficulty, Generated, Rungs, SetLadder, Wanted, contradiction, steps_of};
use crate::index::WordId;
use crate::ladder::search::network::Word;
use crate::ladder::solver::Solver;
use crate::random::Random;
use crate::text::{listed, quoted};
use crate::{Notice, Remedy, Result, Setting};

/// A puzzle, or why a word starts none.
type Outcome<'a> = std::result::Result<SetLadder<'a>, Notice>;

impl<'a> Solver<'a> {
    pub(super) fn generate_from(&mut self, rungs: Rungs<'_>, wanted: &Wanted, seed: u64) -> Result<Generated<'a>> {
        let clashes = [
            (wanted.letters.is_some(), Setting::Letters),
            (wanted.to.is_some(), Setting::To),
            (wanted.puzzles.is_some_and(|puzzles| puzzles != 1), Setting::Puzzles),
        ];
        if let Some((_, setting)) = clashes.into_iter().find(|clash| clash.0) {
            return Err(contradiction("each first word starts one puzzle, of its own length", Remedy::Drop(setting)));
        }
        let starts = wanted.from.iter().map(|word| self.id(word)).collect::<Result<Vec<_>>>()?;
        let mut setter = Setter {
            solver: self,
            rungs,
            stocks: HashMap::new(),
            used: starts.iter().flatten().copied().collect(),
            random: Random::new(seed),
        };
        let (mut puzzles, mut failures) = (Vec::new(), Vec::new());
        for (word, start) in wanted.from.iter().zip(starts) {
            let outcome = match start {
                Ok(start) => setter.puzzle(start, wanted, &puzzles)?,
                Err(_) => Err(Notice::new("not in the word list")),
            };
            match outcome {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(why) => failures.push((quoted(word), why)),
            }
        }
        Ok(Generated { puzzles, shortfall: shortfall(&failures) })
    }
}

struct Setter<'s, 'a> {
    solver: &'s mut Solver<'a>,
    rungs: Rungs<'s>,
    /// By the letters of the ends.
    stocks: HashMap<usize, Stock<'a>>,
    /// The words that are an end of some puzzle.
    used: Vec<WordId>,
    random: Random,
}

impl<'a> Setter<'_, 'a> {
    fn puzzle(&mut self, start: WordId, wanted: &Wanted, earlier: &[SetLadder<'_>]) -> Result<Outcome<'a>> {
        if self.solver.networks.is_avoided(start) {
            return Ok(Err(Notice::new("avoided").remedy(Remedy::Change(Setting::Avoid))));
        }
        let budget = self.solver.networks.budget.clone();
        let shelf = self.solver.networks.index.shelf_of(start);
        let seed = self.random.bits();
        let stock = match self.stocks.entry(shelf.letters) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(self.solver.stock(shelf, self.rungs, &wanted.theme)?),
        };
        let origin = start - stock.words.first;
        for goals in goals_to_try(stock, if wanted.reuse_ends { &[] } else { &self.used }) {
            for difficulty in difficulties_to_try(wanted, earlier) {
                let wanted = Wanted { difficulty, from: Vec::new(), ..wanted.clone() };
                if let Some(pair) = spread(stock, origin, goals.clone(), wanted, seed)?.next_pair(&budget)? {
                    self.used.push(pair.1 + stock.words.first);
                    return self.solver.solve_set(stock, pair).map(Ok);
                }
            }
        }
        stock.network.check()?;

        let spread_for = |wanted| spread(stock, start - stock.words.first, stock.standings.clone(), wanted, seed);
        let mut failed = spread_for(wanted.clone())?;
        failed.next_pair(&budget)?;
        let mut why = Notice::new(failed.obstacle_from_one_word());
        why.remedies = failed.remedies(spread_for, &budget)?;
        Ok(Err(why))
    }
}

fn spread<'s>(
    stock: &'s Stock<'_>,
    origin: Word,
    mut goals: Vec<Standing>,
    wanted: Wanted,
    seed: u64,
) -> Result<Spread<'s>> {
    // A length that rules out an easy ladder is one word's failure, and no error.
    let steps = steps_of(&wanted, None)?;
    let reach = Reach::new(stock.network.forward, &stock.fair, *steps.end());
    goals[origin as usize] = Standing::Plain;
    Ok(Spread::new(wanted, steps, stock.words, reach, vec![origin], goals, seed))
}

/// Plain words that are no end yet, then their plurals and past tenses too, and then any, since no word may go without.
fn goals_to_try(stock: &Stock<'_>, used: &[WordId]) -> [Vec<Standing>; 3] {
    let mut unused = stock.standings.clone();
    for word in used.iter().filter_map(|&id| stock.network.number(id)) {
        unused[word as usize] = Standing::NoEnd;
    }
    let plain = unused.iter().map(|&standing| if standing == Standing::Plain { standing } else { Standing::NoEnd });
    [plain.collect(), unused, stock.standings.clone()]
}

/// For a mixed set, the difficulty that has fewest puzzles comes first.
fn difficulties_to_try(wanted: &Wanted, earlier: &[SetLadder<'_>]) -> Vec<Option<Difficulty>> {
    if wanted.difficulty != Some(Difficulty::Mixed) {
        return vec![wanted.difficulty];
    }
    let mut grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    grades.sort_by_key(|&grade| earlier.iter().filter(|set| Difficulty::of(set.detour) == grade).count());
    grades.map(Some).into()
}

/// Names the words that start no puzzle, those with one cause together, and the remedies that work for all of them.
fn shortfall(failures: &[(String, Notice)]) -> Option<Notice> {
    let mut remedies = failures.first()?.1.remedies.clone();
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for (word, why) in failures {
        remedies.retain(|remedy| why.remedies.contains(remedy));
        match groups.iter_mut().find(|(cause, _)| *cause == why.cause) {
            Some((_, words)) => words.push(word),
            None => groups.push((&why.cause, vec![word])),
        }
    }
    let groups: Vec<String> =
        groups.iter().map(|(cause, words)| format!("{} ({cause})", listed(words, "or"))).collect();
    let notice = Notice::new(format_args!("none starts from {}", groups.join(", nor from ")));
    Some(Notice { remedies, ..notice }.remedy(Remedy::Change(Setting::From)))
}
