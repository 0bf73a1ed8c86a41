//! Choosing the ends of puzzles, as evenly over the kinds that are wanted as the list allows.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::reach::{End, Reach};
use super::wanted::{Difficulty, Wanted, detour};
use crate::index::words::Words;
use crate::ladder::search::network::Word;
use crate::random::Random;
use crate::text::counted;
use crate::{Budget, Remedy, Result, Setting};

/// Neighbours that may be looked at for one more puzzle. Counting work, not time, keeps seeds repeatable.
const PATIENCE: usize = 200_000_000;

/// Puzzles of one number of steps and, if that matters, one difficulty.
struct Kind {
    steps: u32,
    difficulty: Option<Difficulty>,
    /// The words that may still begin one.
    origins: VecDeque<Word>,
    /// Whether the plain ends have run out.
    takes_inflected: bool,
    is_used_up: bool,
    made: usize,
    /// Settles ties, so that a few puzzles are not always the shortest.
    luck: u64,
}

/// What a word is to a setter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    NoEnd,
    Plain,
    Inflected,
}

pub(super) struct Spread<'s> {
    wanted: Wanted,
    words: Words<'s>,
    reach: Reach<'s>,
    /// The one goal, or else every word that can be an end.
    origins: Vec<Word>,
    standings: Vec<Standing>,
    used_pairs: HashSet<(Word, Word)>,
    random: Random,
    kinds: Vec<Kind>,
    /// The conditions that have turned a pair down.
    lacked_uniqueness: bool,
    lacked_difficulty: bool,
}

impl<'s> Spread<'s> {
    pub fn new(
        wanted: Wanted,
        steps: RangeInclusive<u32>,
        words: Words<'s>,
        reach: Reach<'s>,
        mut origins: Vec<Word>,
        standings: Vec<Standing>,
        seed: u64,
    ) -> Self {
        let mut random = Random::new(seed);
        random.shuffle(&mut origins);
        let difficulties = match wanted.difficulty {
            Some(Difficulty::Mixed) => vec![Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)],
            one => vec![one],
        };
        let mut kinds = Vec::new();
        for (steps, &difficulty) in steps.flat_map(|steps| difficulties.iter().map(move |one| (steps, one))) {
            let origins = origins.clone().into();
            let luck = random.bits();
            kinds.push(Kind { steps, difficulty, origins, takes_inflected: false, is_used_up: false, made: 0, luck });
        }
        let used_pairs = HashSet::default();
        Self {
            wanted,
            words,
            reach,
            origins,
            standings,
            used_pairs,
            random,
            kinds,
            lacked_uniqueness: false,
            lacked_difficulty: false,
        }
    }

    /// An origin and an end, of the kind that has fewest so far.
    pub fn next_pair(&mut self, budget: &Budget) -> Result<Option<(Word, Word)>> {
        loop {
            let open = self.kinds.iter().enumerate().filter(|(_, kind)| !kind.is_used_up);
            let neediest = open.min_by_key(|(_, kind)| (self.as_hard(kind), kind.difficulty, kind.made, kind.luck));
            // A mixed set stops with the difficulty that runs out, and so stays even.
            let fewest = self.kinds.iter().map(|kind| self.as_hard(kind)).min();
            let Some((number, _)) = neediest.filter(|(_, kind)| Some(self.as_hard(kind)) == fewest) else {
                return Ok(None);
            };
            if let Some(pair) = self.pair_of_kind(number, budget)? {
                return Ok(Some(pair));
            }
            let kind = &mut self.kinds[number];
            kind.is_used_up = std::mem::replace(&mut kind.takes_inflected, true);
            kind.origins = self.origins.clone().into();
        }
    }

    /// The puzzles so far that have this kind's difficulty.
    fn as_hard(&self, kind: &Kind) -> usize {
        self.kinds.iter().filter(|other| other.difficulty == kind.difficulty).map(|other| other.made).sum()
    }

    fn pair_of_kind(&mut self, number: usize, budget: &Budget) -> Result<Option<(Word, Word)>> {
        self.reach.work = 0;
        while let Some(origin) = self.kinds[number].origins.pop_front().filter(|_| self.reach.work < PATIENCE) {
            budget.check()?;
            let Some(end) = self.end_for(origin, number, budget)? else { continue };
            if self.wanted.reuse_ends {
                self.used_pairs.insert((origin.min(end), origin.max(end)));
            } else {
                self.standings[origin as usize] = Standing::NoEnd;
                self.standings[end as usize] = Standing::NoEnd;
            }
            self.kinds[number].origins.push_back(origin);
            self.kinds[number].made += 1;
            return Ok(Some((origin, end)));
        }
        Ok(None)
    }

    fn end_for(&mut self, origin: Word, number: usize, budget: &Budget) -> Result<Option<Word>> {
        let Kind { steps, difficulty, takes_inflected, .. } = self.kinds[number];
        let may_end = |word: Word| match self.standings[word as usize] {
            Standing::NoEnd => false,
            Standing::Plain => true,
            Standing::Inflected => takes_inflected,
        };
        if self.wanted.to.is_none() && !may_end(origin) {
            return Ok(None);
        }
        let ends = self.reach.ends(origin, steps, budget)?;
        let (before, after) = ends.split_at(self.random.below(ends.len()));
        for &End { word, is_unique } in after.iter().chain(before) {
            if !may_end(word) || self.used_pairs.contains(&(origin.min(word), origin.max(word))) {
                continue;
            }
            let grade = || Difficulty::of(detour(self.words.text(origin), self.words.text(word), steps));
            if difficulty.is_some_and(|difficulty| difficulty != grade()) {
                self.lacked_difficulty = true;
            } else if self.wanted.unique && !is_unique {
                self.lacked_uniqueness = true;
            } else {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }

    /// Whether it can give as many pairs as are wanted.
    fn has_enough(mut self, budget: &Budget) -> Result<bool> {
        for _ in 0..self.wanted.puzzles.unwrap_or(1) {
            if self.next_pair(budget)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The condition that stands in the way of more puzzles.
    pub fn obstacle(&self) -> String {
        if self.is_too_far() {
            format!("the longest fair ladder found has {}", counted(self.reach.longest, "step"))
        } else if let Some(grade) = self.scarcest_grade() {
            format!("no {grade} puzzle is left, and a mixed set has equal numbers of easy, medium and hard ones")
        } else if self.lacked_uniqueness {
            "the other fair ladders have rivals as short".into()
        } else if self.lacked_difficulty {
            "the other fair ladders have another difficulty".into()
        } else {
            "no unused ends are left that far apart".into()
        }
    }

    /// The obstacle, where the one origin has given no puzzle at all.
    pub fn obstacle_from_one_word(&self) -> String {
        match self.reach.longest {
            0 => "no allowed word is one step away".into(),
            steps if self.is_too_far() => format!("no fair ladder has more than {}", counted(steps, "step")),
            _ if self.lacked_uniqueness => "each fair ladder has a rival as short".into(),
            _ if self.lacked_difficulty => "each fair ladder is easier or harder".into(),
            _ => "no fair ladder ends at a word of that length".into(),
        }
    }

    /// The remedies that are seen to work, by trying each with a new spread.
    pub fn remedies(&self, spread_for: impl Fn(Wanted) -> Result<Self>, budget: &Budget) -> Result<Vec<Remedy>> {
        let mut remedies = Vec::new();
        for (remedy, eased) in self.concessions() {
            if let Ok(spread) = spread_for(eased)
                && spread.has_enough(budget)?
            {
                remedies.push(remedy);
            }
        }
        Ok(remedies)
    }

    /// The remedies that are worth a try, each with what would be wanted after it.
    fn concessions(&self) -> Vec<(Remedy, Wanted)> {
        let wanted = || self.wanted.clone();
        if self.is_too_far() {
            let longest = self.reach.longest;
            let remedy = match self.wanted.steps {
                Some(_) => Remedy::Lower(Setting::Steps),
                None => Remedy::Set(Setting::Steps, longest.to_string()),
            };
            return vec![(remedy, Wanted { steps: Some(longest..=longest), ..wanted() })];
        }
        let has_used_ends =
            !self.wanted.reuse_ends && self.wanted.to.is_none() && self.kinds.iter().any(|kind| kind.made > 0);
        let concessions = [
            (self.lacked_uniqueness, Remedy::Drop(Setting::Unique), Wanted { unique: false, ..wanted() }),
            (self.lacked_difficulty, Remedy::Drop(Setting::Difficulty), Wanted { difficulty: None, ..wanted() }),
            (self.wanted.steps.is_some(), Remedy::Drop(Setting::Steps), Wanted { steps: None, ..wanted() }),
            (has_used_ends, Remedy::Give(Setting::ReuseEnds), Wanted { reuse_ends: true, ..wanted() }),
        ];
        concessions.into_iter().filter_map(|(may_help, remedy, wanted)| may_help.then_some((remedy, wanted))).collect()
    }

    fn scarcest_grade(&self) -> Option<Difficulty> {
        let scarcest = self.kinds.iter().min_by_key(|kind| self.as_hard(kind))?;
        scarcest.difficulty.filter(|_| self.wanted.difficulty == Some(Difficulty::Mixed))
    }

    fn is_too_far(&self) -> bool {
        self.kinds.iter().all(|kind| kind.steps > self.reach.longest)
    }
}
