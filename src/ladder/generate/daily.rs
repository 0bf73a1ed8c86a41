//! The ladder of each day.
//!
//! A day's puzzle must not depend on the days before it, and yet no pair may come twice in 1,000 days. So a hash puts
//! every pair of words in one of 1,024 *slots*, and each day takes its pair from the next slot in turn.

use std::fmt::{self, Display};
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::reach::Reach;
use super::spread::Standing;
use super::stock::Stock;
use super::{Generated, Wanted, contradiction};
use crate::ladder::search::network::Word;
use crate::ladder::solver::Solver;
use crate::lexicon::filter::is_basic;
use crate::random::Random;
use crate::text::quoted;
use crate::{Budget, Error, ErrorKind, Notice, Remedy, Result, Setting};

const SLOTS: usize = 1024;
/// From Monday to Sunday.
const STEPS: [u32; 7] = [4, 4, 5, 4, 5, 5, 6];
/// The first of these that the list has puzzles of.
const LETTERS: [usize; 6] = [4, 5, 3, 6, 7, 8];

/// A date, as in `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(into = "String")]
pub struct Day(#[cfg_attr(test, schemars(with = "String"))] NaiveDate);

impl Day {
    /// This day and those that follow it.
    pub(crate) fn onwards(self) -> impl Iterator<Item = Self> {
        self.0.iter_days().map(Self)
    }

    pub(crate) fn number(self) -> u64 {
        self.0.num_days_from_ce().unsigned_abs().into()
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        #[cfg(feature = "cli")]
        if text == "today" {
            return Ok(Self(chrono::Local::now().date_naive()));
        }
        let date = text.trim().parse::<NaiveDate>().ok().filter(|date| (1000..=9999).contains(&date.year()));
        let why = || format!("{} is no date; give the year, the month and the day, as in 2027-01-31", quoted(text));
        date.map(Self).ok_or_else(|| ErrorKind::BadOptions.error(why()))
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl<'a> Solver<'a> {
    /// The puzzles of `first` and the days after it, in that order.
    pub(super) fn generate_daily(&mut self, first: Day, wanted: &Wanted) -> Result<Generated<'a>> {
        let given = [
            (wanted.steps.is_some(), Setting::Steps),
            (wanted.difficulty.is_some(), Setting::Difficulty),
            (!wanted.from.is_empty(), Setting::From),
            (wanted.to.is_some(), Setting::To),
            (wanted.unique, Setting::Unique),
        ];
        if let Some((_, setting)) = given.into_iter().find(|&(is_given, _)| is_given) {
            return Err(contradiction("the date alone decides a daily puzzle", Remedy::Drop(setting)));
        }
        let index = self.networks.index;
        for shelf in wanted
            .letters
            .map_or(LETTERS.into(), |letters| vec![letters])
            .into_iter()
            .flat_map(|letters| index.shelf(letters))
        {
            let stock = self.stock(shelf, &|_| true)?;
            let mut calendar = Calendar::new(&stock, index.folding().is_english());
            let mut puzzles = Vec::new();
            for day in first.onwards().take(wanted.count()) {
                let Some(pair) = calendar.pair_of(day, &self.networks.budget)? else { break };
                puzzles.push(self.solve_set(&stock, pair)?);
            }
            stock.network.check()?;
            if puzzles.len() == wanted.count() {
                return Ok(Generated { puzzles, shortfall: None });
            }
        }
        let mut shortfall = Notice::new("the list has no fair ladder of four to six steps");
        shortfall.remedies.extend(wanted.letters.map(|_| Remedy::Drop(Setting::Letters)));
        Ok(Generated { puzzles: Vec::new(), shortfall: Some(shortfall.remedy(Remedy::Drop(Setting::Daily))) })
    }
}

struct Calendar<'s> {
    stock: &'s Stock<'s>,
    reach: Reach<'s>,
    /// The words that may be ends: first the best, and then all.
    choices: [Vec<Word>; 2],
}

impl<'s> Calendar<'s> {
    fn new(stock: &'s Stock<'s>, is_english: bool) -> Self {
        let is_plain = |&word: &Word| stock.standings[word as usize] == Standing::Plain;
        let is_familiar = |&word: &Word| !is_english || is_basic(stock.words.text(word));
        let best = stock.ends.iter().copied().filter(is_plain).filter(is_familiar).collect();
        Self { stock, reach: Reach::new(stock.network.forward, &stock.fair, 6), choices: [best, stock.ends.clone()] }
    }

    /// A pair from the day's slot. A short list may have none there, and then gives one from the nearest slot.
    fn pair_of(&mut self, day: Day, budget: &Budget) -> Result<Option<(Word, Word)>> {
        let hash = |word: Word| xxh3_64(self.stock.words.text(word).as_bytes());
        let slots_away = |from: Word, to: Word| {
            let slot = Random::new(hash(from).wrapping_add(hash(to))).below(SLOTS);
            (slot + SLOTS - day.number() as usize % SLOTS) % SLOTS
        };
        let mut nearest: Option<(usize, (Word, Word))> = None;
        for ends in &self.choices {
            let mut origins = ends.clone();
            Random::new(day.number()).shuffle(&mut origins);
            for steps in [STEPS[day.0.weekday() as usize], 4, 5, 6] {
                for &origin in &origins {
                    budget.check()?;
                    let reached = self.reach.ends(origin, steps, budget)?.iter().map(|end| end.word);
                    let allowed = reached.filter(|end| ends.binary_search(end).is_ok());
                    nearest = allowed.map(|end| (slots_away(origin, end), (origin, end))).chain(nearest).min();
                    if let Some((0, pair)) = nearest {
                        return Ok(Some(pair));
                    }
                }
            }
        }
        Ok(nearest.map(|(_, pair)| pair))
    }
}
