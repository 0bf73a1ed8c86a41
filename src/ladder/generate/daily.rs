//! The ladder of each day.
//!
//! A day's puzzle must not depend on the days before it, and yet no pair may come twice in 1,000 days. So the themes take
//! turns, and each goes through pairs of its own in a fixed order.
//!
//! A list may lack the themes' words. Then a hash puts every pair of words in one of 1,024 *slots*, and each day takes
//! its pair from the next slot in turn.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::reach::Reach;
use super::spread::Standing;
use super::stock::Stock;
use super::{Generated, SetLadder, Wanted, contradiction};
use crate::ladder::search::network::Word;
use crate::ladder::solver::Solver;
use crate::lexicon::filter::is_basic;
use crate::lexicon::theme;
use crate::random::Random;
use crate::text::quoted;
use crate::{Budget, Error, ErrorKind, Notice, Remedy, Result, Setting};

const SLOTS: usize = 1024;
/// The turns of a theme before it starts over. They are whole weeks, and all themes together have over 1,000.
const TURNS: usize = 28;
/// A theme with fewer ends has too few pairs for its turns.
const FEWEST_ENDS: usize = 24;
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
            (!wanted.theme.is_empty(), Setting::Theme),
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
            let stock = self.stock(shelf, &|_| true, &[])?;
            let mut calendar = Calendar::new(&stock, index.folding().is_english());
            let mut puzzles = Vec::new();
            for day in first.onwards().take(wanted.count()) {
                let (theme, pair) = calendar.themed_pair(day, &self.networks.budget)?.unzip();
                let unthemed = if pair.is_none() { calendar.pair_of(day, &self.networks.budget)? } else { None };
                let Some(pair) = pair.or(unthemed) else { break };
                puzzles.push(SetLadder { theme, ..self.solve_set(&stock, pair)? });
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
    /// Each theme with its ends, unless some have too few.
    themes: Vec<(&'static str, Vec<Word>)>,
}

impl<'s> Calendar<'s> {
    fn new(stock: &'s Stock<'s>, is_english: bool) -> Self {
        let is_plain = |&word: &Word| stock.standings[word as usize] == Standing::Plain;
        let is_familiar = |&word: &Word| !is_english || is_basic(stock.words.text(word));
        let best = stock.ends.iter().copied().filter(is_plain).filter(is_familiar).collect();
        let by_text: HashMap<&str, Word> = stock.ends.iter().map(|&end| (stock.words.text(end), end)).collect();
        let ends_among = |words: Vec<&str>| Vec::from_iter(words.iter().filter_map(|word| by_text.get(word)).copied());
        let mut themes = Vec::from_iter(theme::built_in().map(|(name, words)| (name, ends_among(words))));
        if !is_english || themes.iter().any(|(_, ends)| ends.len() < FEWEST_ENDS) {
            themes.clear();
        }
        let reach = Reach::new(stock.network.forward, &stock.fair, 6);
        Self { stock, reach, choices: [best, stock.ends.clone()], themes }
    }

    /// The day's theme and a pair of it. That takes going through the theme's earlier turns, which have used up theirs.
    fn themed_pair(&mut self, day: Day, budget: &Budget) -> Result<Option<(&'static str, (Word, Word))>> {
        let (number, count) = (day.number() as usize, self.themes.len());
        let Some(place) = number.checked_rem(count) else { return Ok(None) };
        let (name, ends) = &self.themes[place];
        // A pair that is in several themes belongs to one of them.
        let is_its_own = |from: Word, to: Word| {
            let sharers = (0..count).filter(|&other| [from, to].iter().all(|end| self.themes[other].1.contains(end)));
            sharers.min_by_key(|&other| self.themes[other].1.len()) == Some(place)
        };
        let mut pairs = Vec::new();
        for (&from, steps) in ends.iter().flat_map(|from| [4, 5, 6].map(|steps| (from, steps))) {
            let reached = self.reach.ends(from, steps, budget)?.iter().map(|end| end.word);
            pairs.extend(reached.filter(|to| ends.contains(to) && is_its_own(from, *to)).map(|to| (from, to, steps)));
        }
        Random::new(place as u64).shuffle(&mut pairs);

        let mut used = Vec::new();
        for turns_ago in (0..=number / count % TURNS).rev() {
            let weekday = (day.0.weekday() as usize + 7 * TURNS * count - turns_ago * count) % 7;
            let dullness = |&&(from, to, steps): &&(Word, Word, u32)| {
                let is_inflected = |end: &Word| self.stock.standings[*end as usize] != Standing::Plain;
                let repeats = used.iter().filter(|&&end| end == from || end == to).count();
                (steps != STEPS[weekday], repeats + [from, to].into_iter().filter(is_inflected).count())
            };
            let Some(&(from, to, _)) = pairs.iter().min_by_key(dullness) else { return Ok(None) };
            pairs.retain(|&(a, b, _)| (a, b) != (from, to) && (a, b) != (to, from));
            used.extend([from, to]);
        }
        Ok(Some((name, (used[used.len() - 2], used[used.len() - 1]))))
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
