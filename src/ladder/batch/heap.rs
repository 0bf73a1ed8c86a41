//! Where the workers of a batch put their ladders.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Wanted;
use super::jobs::{Goal, Job};
use crate::Result;
use crate::index::WordId;
use crate::ladder::Solver;

/// Where a ladder is. It is packed into one number so that workers can store it with no lock, and 0 is no ladder.
pub(super) struct Place {
    pub heap: usize,
    pub offset: usize,
}

impl Place {
    fn pack(self) -> u64 {
        (self.heap as u64 + 1) << u32::BITS | self.offset as u64
    }

    #[inline]
    pub fn unpack(packed: u64) -> Option<Self> {
        Some(Self { heap: ((packed >> u32::BITS) as usize).checked_sub(1)?, offset: packed as u32 as usize })
    }
}

/// Where each pair's ladder is, and how much memory the ladders take.
pub(super) struct Ledger {
    pub wanted: Wanted,
    pub places: Vec<AtomicU64>,
    pub words: AtomicUsize,
    pub most_words: usize,
}

impl Ledger {
    pub fn is_full(&self) -> bool {
        self.words.load(Relaxed) > self.most_words
    }
}

/// The ladders of one task.
pub(super) struct Heap<'l> {
    pub number: usize,
    pub words: Vec<WordId>,
    /// How many of them the ledger has been told of.
    pub reported: usize,
    pub ledger: &'l Ledger,
}

impl Heap<'_> {
    /// Records the ladder that `append` adds, if it adds one. Does nothing once the ledger is full.
    #[inline]
    pub fn record(&mut self, job: Job, append: impl FnOnce(&mut Vec<WordId>) -> Result<()>) -> Result<()> {
        const UNREPORTED_WORDS: usize = 1 << 12;
        if self.ledger.is_full() {
            return Ok(());
        }
        let start = self.words.len();
        self.words.push(0);
        append(&mut self.words)?;
        self.words[start] = (self.words.len() - start - 1) as u32;
        if self.words[start] > 0 {
            self.ledger.places[job.position as usize].store(Place { heap: self.number, offset: start }.pack(), Relaxed);
        }
        if self.words.len() - self.reported > UNREPORTED_WORDS {
            self.ledger.words.fetch_add(self.words.len() - self.reported, Relaxed);
            self.reported = self.words.len();
        }
        Ok(())
    }

    /// Answers one pair by a search of its own. A count is left to the caller, since it may be of any size.
    pub fn search(&mut self, solver: &mut Solver<'_>, goal: &Goal<'_>, job: Job) -> Result<()> {
        if self.ledger.wanted == Wanted::Counts {
            return Ok(());
        }
        self.record(job, |words| {
            let Ok(puzzle) = solver.pose_ids(job.start, goal.id)? else { return Ok(()) };
            let start = words.len();
            solver.append_shortest(&puzzle, words)?;
            words[start..].iter_mut().for_each(|word| *word += puzzle.network.words.first);
            Ok(())
        })
    }
}
