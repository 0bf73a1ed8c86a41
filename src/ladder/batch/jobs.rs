//! The pairs of a batch, sorted by goal.

use crate::index::WordId;

/// The two ends of a ladder.
pub type Pair = [WordId; 2];

/// A pair, under its goal.
#[derive(Clone, Copy, Default)]
pub(super) struct Job {
    pub start: WordId,
    pub position: u32,
}

pub(super) struct Goal<'j> {
    /// Goals that differ in this are not connected.
    pub component: u32,
    /// What it costs at most to go once through its component, in words and arcs.
    pub weight: usize,
    pub id: WordId,
    pub jobs: &'j [Job],
}

pub(super) struct SortedJobs {
    pub jobs: Vec<Job>,
    /// Where the jobs of each goal end.
    pub ends: Vec<u32>,
}

impl SortedJobs {
    pub fn runs(&self) -> impl Iterator<Item = &[Job]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts
            .zip(&self.ends)
            .filter(|(start, end)| start < end)
            .map(|(&start, &end)| &self.jobs[start as usize..end as usize])
    }
}

pub(super) fn sorted_by_goal(pairs: &[Pair], words: usize) -> SortedJobs {
    let numbered = || pairs.iter().zip(0..).map(|(&[start, goal], position)| (goal, Job { start, position }));
    // Counting needs memory for every word, and fresh memory is slow.
    if pairs.len() < words / 16 {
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
