//! Many default ladders at once, or counts of shortest ladders, sharing their searches.
//!
//! Pairs are sorted by goal and grouped by component. A group with enough pairs is flooded from 256 goals at a time,
//! after which each of its ladders is only a walk downhill. Any other pair gets a two-way search of its own.

mod components;
mod finder;
mod heap;
mod jobs;
mod sweep;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use rayon::prelude::*;

pub use self::finder::Finder;
use self::heap::{Heap, Ledger, Place};
pub use self::jobs::Pair;
use self::jobs::{Goal, sorted_by_goal};
use self::sweep::Sweep;
use super::Solver;
use super::flood::{GOALS, Region};
use super::search::network::Network;
use crate::Result;
use crate::index::WordId;

/// With a pair for this many words, separate searches would look up most neighbours too.
const WORDS_A_PAIR: usize = 64;

/// How a batch is searched. Only tests have a reason to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Whichever way promises to be faster for each component.
    Fastest,
    /// Floods wherever they can be used.
    #[cfg(any(test, fuzzing))]
    Shared,
}

/// What is wanted of each pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Ladders,
    Counts,
}

/// The ladders of a batch, or their counts.
pub struct Answers {
    /// For each pair, the packed [`Place`] of its ladder.
    places: Vec<u64>,
    /// Ladders, each after its length. A count is kept as a ladder of its two halves.
    heaps: Vec<Vec<WordId>>,
}

impl Answers {
    /// The ladder of the pair at `position`, if it has one.
    #[inline]
    pub fn get(&self, position: usize) -> Option<&[WordId]> {
        let Place { heap, offset } = Place::unpack(self.places[position])?;
        let (&length, rest) = self.heaps[heap][offset..].split_first()?;
        Some(&rest[..length as usize])
    }

    /// The count of the pair at `position`, if a flood gave one and it fits.
    #[inline]
    pub fn count(&self, position: usize) -> Option<u64> {
        self.get(position).map(|halves| u64::from(halves[0]) << u32::BITS | u64::from(halves[1]))
    }
}

/// The goals of one component, and its region if they are to be flooded.
struct Group<'a, 'j> {
    network: Network<'a>,
    goals: &'j [Goal<'j>],
    region: Option<Region>,
}

/// The default ladder of each pair, on every core. Gives nothing if together they hold more than about `most_words`.
pub fn solve(
    solver: &mut Solver<'_>,
    pairs: &[Pair],
    wanted: Wanted,
    strategy: Strategy,
    most_words: usize,
) -> Result<Option<Answers>> {
    let index = solver.networks.index;
    let jobs = sorted_by_goal(pairs, index.word_count());
    let mut goals = Vec::new();
    for jobs in jobs.runs() {
        let id = pairs[jobs[0].position as usize][1];
        let network = solver.networks.of(index.shelf_of(id))?;
        let component = network.words.first + network.component(id - network.words.first);
        let weight = network.words.len() + network.forward.weight(network.words.len());
        goals.push(Goal { component, weight, id, jobs });
    }
    if strategy != Strategy::Fastest || pairs.len() >= index.word_count() / WORDS_A_PAIR {
        components::find(solver, &mut goals)?;
    }
    goals.sort_by_key(|goal| goal.component);

    let solver = &*solver;
    let groups = goals.par_chunk_by_mut(|a, b| a.component == b.component);
    let groups = groups.map_init(|| solver.clone(), |solver, goals| plan(solver, goals, strategy));
    let mut groups: Vec<Group<'_, '_>> = groups.collect::<Result<_>>()?;
    // With the largest region first, a thread's memory for floods never has to grow.
    groups.sort_by_key(|group| Reverse(group.region.as_ref().map(|region| region.members.len())));
    let tasks: Vec<_> =
        groups.iter().flat_map(|group| group.goals.chunks(GOALS).map(move |goals| (group, goals))).collect();

    let ledger = Ledger {
        wanted,
        places: pairs.iter().map(|_| AtomicU64::new(0)).collect(),
        words: AtomicUsize::new(0),
        most_words,
    };
    let heaps = crate::parallel::map(
        &tasks,
        || (solver.clone(), Sweep::default()),
        |(solver, sweep), number, &(group, goals)| {
            let mut heap = Heap { number, words: Vec::new(), reported: 0, ledger: &ledger };
            match &group.region {
                Some(region) => sweep.solve(solver, &group.network, region, goals, &mut heap)?,
                None => goals
                    .iter()
                    .try_for_each(|goal| goal.jobs.iter().try_for_each(|&job| heap.search(solver, goal, job)))?,
            }
            Ok(heap.words)
        },
    )?;
    groups.iter().try_for_each(|group| group.network.check())?;
    let fits = !ledger.is_full();
    Ok(fits.then(|| Answers { places: ledger.places.into_iter().map(AtomicU64::into_inner).collect(), heaps }))
}

fn plan<'a, 'j>(solver: &mut Solver<'a>, goals: &'j mut [Goal<'j>], strategy: Strategy) -> Result<Group<'a, 'j>> {
    let network = solver.networks.of(solver.networks.index.shelf_of(goals[0].id))?;
    // Distance modulo 3 tells downhill from uphill only where every step can be taken back.
    let floods = network.is_reversible && (strategy != Strategy::Fastest || flooding_pays(solver, goals)?);
    let ends = goals.iter().map(|goal| goal.id - network.words.first);
    let region = floods.then(|| Region::around(&network, ends, &solver.networks.budget)).transpose()?;
    if let Some(region) = region.as_ref().filter(|_| goals.len() > GOALS) {
        let ranks = region.ranks();
        goals.sort_by_cached_key(|goal| {
            region.number(goal.id - network.words.first).map(|number| ranks[number as usize])
        });
    }
    Ok(Group { network, goals, region })
}

/// Tries a few pairs by two-way search, and weighs what all of them would cost against the floods.
fn flooding_pays(solver: &mut Solver<'_>, goals: &[Goal<'_>]) -> Result<bool> {
    const FEWEST_JOBS: usize = 32;
    const SAMPLES: usize = 8;
    let jobs: usize = goals.iter().map(|goal| goal.jobs.len()).sum();
    if jobs < FEWEST_JOBS {
        return Ok(false);
    }
    let work_before = solver.bfs.work;
    let mut steps = 0;
    let mut tried = 0;
    let pairs = goals.iter().flat_map(|goal| goal.jobs.iter().map(|job| (job.start, goal.id)));
    for (start, goal) in pairs.step_by(jobs / FEWEST_JOBS).take(FEWEST_JOBS) {
        tried += 1;
        if let Ok(puzzle) = solver.pose_ids(start, goal)? {
            let meeting = solver.bfs.search(&puzzle, &solver.networks.budget, &mut ())?;
            steps = steps.max(meeting.map_or(0, |meeting| meeting.steps as usize));
        }
        if tried >= SAMPLES && steps > 0 {
            break;
        }
    }
    // Both costs are in nanoseconds, roughly. The products would overflow a `usize` of 32 bits.
    let neighbors_seen = solver.bfs.work.wrapping_sub(work_before) as u64;
    let searching = 5 * (neighbors_seen + 20) * jobs as u64 / tried as u64;
    Ok(cost_of_flooding(goals[0].weight as u64, goals.len() as u64, steps as u64) < searching)
}

/// What it takes to flood a network of some `weight` from `goals` goals, whose ladders have up to about `steps` steps.
fn cost_of_flooding(weight: u64, goals: u64, steps: u64) -> u64 {
    let floods = goals.div_ceil(GOALS as u64);
    // A flood passes each edge once for each distance that its goals have from it.
    let passes = floods * steps.min(goals).min(GOALS as u64);
    weight * (10 + passes + steps / 32)
}
