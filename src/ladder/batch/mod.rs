//! Many default ladders at once, sharing their searches.
//!
//! Pairs are sorted by goal and grouped by component. A group with enough pairs is flooded from 256 goals at a time,
//! after which each of its ladders is only a walk downhill. Any other pair gets a two-way search of its own.

mod finder;
mod sweep;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

pub use self::finder::Finder;
use self::sweep::Sweep;
use super::flood::{GOALS, Region};
use super::network::Network;
use super::{Moves, Solver};
use crate::Result;
use crate::index::WordId;

/// The two ends of a ladder.
pub type Pair = [WordId; 2];

/// How a batch is searched. Only tests have a reason to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Whichever way promises to be faster for each component.
    Fastest,
    /// Floods wherever they can be used.
    Shared,
}

/// The ladders of a batch.
pub struct Answers {
    /// For each pair, a heap's number plus one over an offset in that heap. Zero if it has no ladder.
    places: Vec<u64>,
    /// Ladders, each after its length.
    heaps: Vec<Vec<WordId>>,
}

impl Answers {
    /// The ladder of the pair at `position`, if it has one.
    #[inline]
    pub fn get(&self, position: usize) -> Option<&[WordId]> {
        let place = self.places[position];
        let heap = &self.heaps[((place >> 32) as usize).checked_sub(1)?][place as u32 as usize..];
        Some(&heap[1..=heap[0] as usize])
    }
}

/// A pair, under its goal.
#[derive(Clone, Copy, Default)]
struct Job {
    start: WordId,
    position: u32,
}

struct Goal<'j> {
    /// The first word of its component.
    component: WordId,
    id: WordId,
    jobs: &'j [Job],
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
    strategy: Strategy,
    most_words: usize,
) -> Result<Option<Answers>> {
    let index = solver.networks.index;
    let jobs = sorted_by_goal(pairs, index.word_count());
    let mut goals = Vec::new();
    for jobs in jobs.runs() {
        let id = pairs[jobs[0].position as usize][1];
        let network = solver.networks.of(index.shelf_of(id))?;
        goals.push(Goal { component: network.words.first + network.component(id - network.words.first), id, jobs });
    }
    goals.sort_by_key(|goal| goal.component);

    let solver = &*solver;
    let groups = goals.par_chunk_by_mut(|a, b| a.component == b.component);
    let groups = groups.map_init(|| solver.clone(), |solver, goals| plan(solver, goals, strategy));
    let groups: Vec<Group<'_, '_>> = groups.collect::<Result<_>>()?;
    let tasks: Vec<_> =
        groups.iter().flat_map(|group| group.goals.chunks(GOALS).map(move |goals| (group, goals))).collect();

    let ledger =
        Ledger { places: pairs.iter().map(|_| AtomicU64::new(0)).collect(), words: AtomicUsize::new(0), most_words };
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
    let fits = !ledger.is_full();
    Ok(fits.then(|| Answers { places: ledger.places.into_iter().map(AtomicU64::into_inner).collect(), heaps }))
}

struct SortedJobs {
    jobs: Vec<Job>,
    /// Where the jobs of each goal end.
    ends: Vec<u32>,
}

impl SortedJobs {
    fn runs(&self) -> impl Iterator<Item = &[Job]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts
            .zip(&self.ends)
            .filter(|(start, end)| start < end)
            .map(|(&start, &end)| &self.jobs[start as usize..end as usize])
    }
}

fn sorted_by_goal(pairs: &[Pair], words: usize) -> SortedJobs {
    let numbered = || pairs.iter().zip(0..).map(|(&[start, goal], position)| (goal, Job { start, position }));
    if pairs.len() < words / 64 {
        let mut sorted: Vec<_> = numbered().collect();
        sorted.sort_unstable_by_key(|&(goal, _)| goal);
        let ends = sorted.chunk_by(|a, b| a.0 == b.0).scan(0, |end, run| {
            *end += run.len() as u32;
            Some(*end)
        });
        return SortedJobs { ends: ends.collect(), jobs: sorted.iter().map(|&(_, job)| job).collect() };
    }
    let mut cursors = vec![0u32; words];
    pairs.iter().for_each(|&[_, goal]| cursors[goal as usize] += 1);
    cursors.iter_mut().fold(0, |start, cursor| start + std::mem::replace(cursor, start));
    let mut jobs = vec![Job::default(); pairs.len()];
    for (goal, job) in numbered() {
        jobs[cursors[goal as usize] as usize] = job;
        cursors[goal as usize] += 1;
    }
    SortedJobs { jobs, ends: cursors }
}

fn plan<'a, 'j>(solver: &mut Solver<'a>, goals: &'j mut [Goal<'j>], strategy: Strategy) -> Result<Group<'a, 'j>> {
    let moves = solver.networks.moves;
    let network = solver.networks.of(solver.networks.index.shelf_of(goals[0].id))?;
    // Distance modulo 3 tells downhill from uphill only where every step can be taken back.
    let floods =
        moves == Moves::reversed(moves) && (strategy == Strategy::Shared || flooding_pays(solver, &network, goals)?);
    let region = floods.then(|| Region::around(&network, goals.iter().map(|goal| goal.id - network.words.first)));
    if let Some(region) = region.as_ref().filter(|_| goals.len() > GOALS) {
        let ranks = region.ranks();
        goals.sort_by_cached_key(|goal| {
            region.number(goal.id - network.words.first).map(|number| ranks[number as usize])
        });
    }
    Ok(Group { network, goals, region })
}

/// Tries a few pairs by two-way search, and weighs what all of them would cost against the floods.
fn flooding_pays<'a>(solver: &mut Solver<'a>, network: &Network<'a>, goals: &[Goal<'_>]) -> Result<bool> {
    const FEWEST_JOBS: usize = 32;
    const SAMPLES: usize = 8;
    let jobs: usize = goals.iter().map(|goal| goal.jobs.len()).sum();
    if jobs < FEWEST_JOBS {
        return Ok(false);
    }
    let (work_before, mut steps, mut tried) = (solver.two_way.work, 0, 0);
    let pairs = goals.iter().flat_map(|goal| goal.jobs.iter().map(|job| (job.start, goal.id)));
    for (start, goal) in pairs.step_by(jobs / FEWEST_JOBS).take(FEWEST_JOBS) {
        tried += 1;
        if let Ok(puzzle) = solver.pose_ids(start, goal)? {
            let meeting = solver.two_way.search(&puzzle, &solver.networks.budget, &mut ())?;
            steps = steps.max(meeting.map_or(0, |meeting| meeting.steps as usize));
        }
        if tried >= SAMPLES && steps > 0 {
            break;
        }
    }
    // In nanoseconds, roughly: a flood passes each edge once for each distance that its goals have from it.
    let searching = 5 * (solver.two_way.work - work_before + 20) * jobs / tried;
    let passes = goals.len().div_ceil(GOALS) * steps.min(goals.len()).min(GOALS);
    let flooding = (network.forward.arcs() + network.words.len()) * (10 + passes) + steps * network.words.len() / 8;
    Ok(flooding < searching)
}

/// Where each pair's ladder is, and how much memory the ladders take.
struct Ledger {
    places: Vec<AtomicU64>,
    words: AtomicUsize,
    most_words: usize,
}

impl Ledger {
    fn is_full(&self) -> bool {
        self.words.load(Relaxed) > self.most_words
    }
}

/// The ladders of one task.
struct Heap<'l> {
    number: usize,
    words: Vec<WordId>,
    /// How many of them the ledger has been told of.
    reported: usize,
    ledger: &'l Ledger,
}

impl Heap<'_> {
    /// Records the ladder that `append` adds, if it adds one. Does nothing once the ledger is full.
    #[inline]
    fn record(&mut self, job: Job, append: impl FnOnce(&mut Vec<WordId>) -> Result<()>) -> Result<()> {
        const UNREPORTED_WORDS: usize = 1 << 12;
        if self.ledger.is_full() {
            return Ok(());
        }
        let start = self.words.len();
        self.words.push(0);
        append(&mut self.words)?;
        self.words[start] = (self.words.len() - start - 1) as u32;
        if self.words[start] > 0 {
            self.ledger.places[job.position as usize].store((self.number as u64 + 1) << 32 | start as u64, Relaxed);
        }
        if self.words.len() - self.reported > UNREPORTED_WORDS {
            self.ledger.words.fetch_add(self.words.len() - self.reported, Relaxed);
            self.reported = self.words.len();
        }
        Ok(())
    }

    /// Answers one pair by a search of its own.
    fn search(&mut self, solver: &mut Solver<'_>, goal: &Goal<'_>, job: Job) -> Result<()> {
        self.record(job, |words| {
            let Ok(puzzle) = solver.pose_ids(job.start, goal.id)? else { return Ok(()) };
            let start = words.len();
            solver.append_shortest(&puzzle, words, &mut ())?;
            words[start..].iter_mut().for_each(|word| *word += puzzle.network.words.first);
            Ok(())
        })
    }
}
