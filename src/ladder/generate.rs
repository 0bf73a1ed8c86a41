//! Setting fair ladder puzzles.
//!
//! A *fair* word is common, not avoided and not offensive. A fair ladder has only fair words, and no ladder over the
//! whole dictionary is shorter. One breadth-first search over the whole dictionary finds all that begin at a word.

use std::fmt::{self, Display};

use super::network::{Puzzle, Word};
use super::{Answer, Solver};
use crate::index::graph::Adjacency;
use crate::lexicon::built_in::is_offensive;
use crate::random::Random;
use crate::{ErrorKind, Result, Tier};

/// Neighbours that may be looked at since the last puzzle was found. Counting work, not time, keeps seeds repeatable.
const PATIENCE: usize = 400_000_000;

/// The puzzles that are wanted.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Request {
    /// The letters of both ends.
    pub letters: usize,
    pub steps: u32,
    /// The word at which every puzzle ends.
    pub to: Option<String>,
    /// Whether no other ladder may be as short.
    pub unique: bool,
    pub puzzles: usize,
    pub seed: u64,
}

/// The condition that stood in the way of more puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shortfall {
    NoWords,
    /// Fair ladders reach only this many steps.
    Steps(u32),
    Unique,
    EndsUsedUp,
    UnfairGoal,
}

impl Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoWords => f.write_str("there are no common words of that length; change --letters"),
            Self::Steps(most) => write!(f, "the longest fair ladder found has {most} steps; lower --steps"),
            Self::Unique => f.write_str("the other fair ladders have rivals as short; drop --unique"),
            Self::EndsUsedUp => {
                f.write_str("no unused ends are left that far apart; lower --puzzles, or change --steps")
            }
            Self::UnfairGoal => f.write_str("the goal is not a common, allowed word; choose another --to"),
        }
    }
}

/// The solutions of the puzzles that were found, and why there are no more if they are too few.
pub type Generated<'a> = (Vec<Vec<&'a str>>, Option<Shortfall>);

/// Sets puzzles under the solver's moves and avoided words.
pub fn generate<'a>(solver: &mut Solver<'a>, request: &Request) -> Result<Answer<Generated<'a>>> {
    let goal = match request.to.as_deref().map(|to| solver.id(to)).transpose()?.transpose() {
        Ok(goal) => goal,
        Err(unknown) => return Ok(Err(unknown)),
    };
    let (index, budget) = (solver.networks.index, solver.networks.budget.clone());
    let Some(shelf) = index.shelf(request.letters) else { return Ok(Ok((Vec::new(), Some(Shortfall::NoWords)))) };
    if solver.networks.moves.keep_length() && goal.is_some_and(|goal| !shelf.ids.contains(&goal)) {
        return Err(ErrorKind::BadOptions.error(format_args!("the word of --to must have {} letters", request.letters)));
    }
    let network = solver.networks.of(shelf)?;
    let words = network.words;
    let is_fair = |word| network.is_open(word) && words.tier(word) == Tier::Common && !is_offensive(words.text(word));
    let mut search = FairSearch::new(words.numbers().map(is_fair).collect());
    let mut ends: Vec<Word> =
        shelf.ids.clone().map(|id| id - words.first).filter(|&word| search.fair[word as usize]).collect();
    let fair_network = network.with_open(&search.fair);
    let mut is_free = vec![false; words.len()];
    ends.iter().for_each(|&word| is_free[word as usize] = true);
    let mut random = Random::new(request.seed);
    random.shuffle(&mut ends);

    let goal = goal.map(|goal| goal - words.first);
    let mut shortfall = match goal {
        Some(goal) if !search.fair[goal as usize] => return Ok(Ok((Vec::new(), Some(Shortfall::UnfairGoal)))),
        _ if ends.is_empty() => Shortfall::NoWords,
        _ => Shortfall::Steps(0),
    };
    let mut puzzles = Vec::new();
    for origin in goal.map_or(ends, |goal| vec![goal]) {
        if puzzles.len() >= request.puzzles || search.work > PATIENCE {
            break;
        }
        if goal.is_none() && !is_free[origin as usize] {
            continue;
        }
        budget.check()?;
        let graph = if goal.is_some() { network.backward } else { network.forward };
        let (reach, mut others) = search.run(graph, origin, request.steps);
        others.retain(|&word| is_free[word as usize]);
        let had_others = !others.is_empty();
        others.retain(|&word| !request.unique || search.visits[word as usize].ways == 1);
        shortfall = match shortfall {
            _ if had_others && others.is_empty() => Shortfall::Unique,
            Shortfall::Steps(_) if reach == request.steps => Shortfall::EndsUsedUp,
            Shortfall::Steps(most) => Shortfall::Steps(most.max(reach)),
            known => known,
        };
        random.shuffle(&mut others);
        for other in others.into_iter().take(if goal.is_some() { request.puzzles } else { 1 }) {
            (is_free[origin as usize], is_free[other as usize], search.work) = (false, false, 0);
            let (from, to) = if goal.is_some() { (other, origin) } else { (origin, other) };
            let (puzzle, mut ladder) = (Puzzle { network: fair_network.clone(), from, to }, Vec::new());
            solver.append_shortest(&puzzle, &mut ladder, &mut ())?;
            puzzles.push(puzzle.spell(&ladder));
        }
    }
    let shortfall = (puzzles.len() < request.puzzles).then_some(shortfall);
    Ok(Ok((puzzles, shortfall)))
}

#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    distance: u32,
    /// Shortest ladders from the origin, counted up to 2.
    ways: u8,
    /// Whether one of them is fair.
    is_fair: bool,
}

struct FairSearch {
    fair: Vec<bool>,
    visits: Vec<Visit>,
    searches: u32,
    work: usize,
}

impl FairSearch {
    fn new(fair: Vec<bool>) -> Self {
        Self { visits: vec![Visit::default(); fair.len()], fair, searches: 0, work: 0 }
    }

    /// Returns how far fair ladders reach from `origin`, up to `steps`, and where those of `steps` steps end.
    fn run(&mut self, graph: Adjacency<'_>, origin: Word, steps: u32) -> (u32, Vec<Word>) {
        self.searches += 1;
        self.visits[origin as usize] = Visit { search: self.searches, distance: 0, ways: 1, is_fair: true };
        let mut level = vec![origin];
        for distance in 1..=steps {
            let mut next = Vec::new();
            for &word in &level {
                let here = self.visits[word as usize];
                self.work += graph.of(word).len();
                for other in graph.of(word) {
                    let there = &mut self.visits[other as usize];
                    if there.search != self.searches {
                        *there = Visit { search: self.searches, distance, ways: 0, is_fair: false };
                        next.push(other);
                    }
                    if there.distance == distance {
                        there.ways = (there.ways + here.ways).min(2);
                        there.is_fair |= here.is_fair && self.fair[other as usize];
                    }
                }
            }
            if !next.iter().any(|&word| self.visits[word as usize].is_fair) {
                return (distance - 1, Vec::new());
            }
            level = next;
        }
        level.retain(|&word| self.visits[word as usize].is_fair);
        (steps, level)
    }
}
