//! The ladders to up to 256 goals, from one flood.
//!
//! Neighbours differ in distance by at most one, so a word's distance modulo 3, its *phase*, is enough to tell which
//! of them are closer to a goal.

use super::Wanted;
use super::heap::Heap;
use super::jobs::Goal;
use crate::Result;
use crate::ladder::flood::{Flood, Goals, Region, refill};
use crate::ladder::search::choose::{Chooser, Slope};
use crate::ladder::search::graph::Graph;
use crate::ladder::search::network::{Network, Word};
use crate::ladder::solver::Solver;
use crate::vector;

/// The walks to this many goals share one narrow copy of the phases, which fits the fastest cache.
const BAND: usize = Band::BITS as usize;
type Band = u16;

#[derive(Default)]
pub(super) struct Sweep {
    flood: Flood,
    /// For each phase and word, the goals from which the word has that phase.
    phases: [Vec<Goals>; 3],
    bands: [Vec<Band>; 3],
    chooser: Chooser,
}

/// `has_phase` gives a test of whether a word has a phase, on the way to one goal.
struct PhaseSlope<'s, F> {
    has_phase: &'s F,
    start_phase: u32,
}

impl<F: Fn(usize) -> Test, Test: Fn(Word) -> bool> Slope for PhaseSlope<'_, F> {
    #[inline]
    fn after(&self, taken: u32) -> impl Fn(Word) -> bool {
        (self.has_phase)(((self.start_phase + 2 * taken) % 3) as usize)
    }
}

impl Sweep {
    pub fn solve<'a>(
        &mut self,
        solver: &mut Solver<'a>,
        network: &Network<'a>,
        region: &Region,
        goals: &[Goal<'_>],
        heap: &mut Heap<'_>,
    ) -> Result<()> {
        let first = network.words.first;
        let mut flooded = Vec::new();
        for goal in goals {
            match region.number(goal.id - first) {
                Some(number) => flooded.push((goal, number)),
                None => goal.jobs.iter().try_for_each(|&job| heap.search(solver, goal, job))?,
            }
        }
        let Self { flood, phases, bands, chooser } = self;
        phases.iter_mut().for_each(|phase| refill(phase, region.members.len(), Goals::default()));
        let numbers: Vec<Word> = flooded.iter().map(|&(_, number)| number).collect();
        vector::widest(
            #[inline(always)]
            || {
                flood.run(region, &numbers, &solver.networks.budget, |distance, words, fresh| {
                    let phase = &mut phases[distance as usize % 3][..];
                    words.iter().zip(fresh).for_each(|(&word, goals)| phase[word as usize].add(goals));
                })
            },
        )?;

        // A few walks read the phases where they are, in less time than copying them would take.
        let walks: usize = flooded.iter().map(|(goal, _)| goal.jobs.len()).sum();
        let is_banded = walks > region.members.len() / 4;
        for (at, &(goal, number)) in flooded.iter().enumerate() {
            if is_banded && at % BAND == 0 {
                for (band, phase) in bands.iter_mut().zip(&*phases) {
                    band.clear();
                    band.extend(phase.iter().map(|goals| (goals.0[at / 64] >> (at % 64)) as Band));
                }
            }
            solver.networks.budget.check()?;
            match heap.ledger.wanted {
                Wanted::Ladders => chooser.aim(number, network.has_tiers.then_some(&region.tiers)),
                Wanted::Counts => chooser.aim_to_count(number, region.members.len()),
            }
            let mut walker = Walker { solver, network, region, chooser, heap };
            if is_banded {
                walker.walk_to(goal, |phase| {
                    let (band, bit) = (&bands[phase][..], 1 << (at % BAND));
                    move |word| band[word as usize] & bit != 0
                })?;
            } else {
                walker.walk_to(goal, |phase| {
                    let goals = &phases[phase][..];
                    move |word| goals[word as usize].0[at / 64] & 1 << (at % 64) != 0
                })?;
            }
        }
        Ok(())
    }
}

struct Walker<'w, 'a, 'h> {
    solver: &'w mut Solver<'a>,
    network: &'w Network<'a>,
    region: &'w Region,
    chooser: &'w mut Chooser,
    heap: &'w mut Heap<'h>,
}

impl Walker<'_, '_, '_> {
    /// Walks downhill from the start of each of a goal's pairs.
    #[inline]
    fn walk_to<Test: Fn(Word) -> bool>(&mut self, goal: &Goal<'_>, has_phase: impl Fn(usize) -> Test) -> Result<()> {
        let Self { solver, network, region, chooser, heap } = self;
        let first = network.words.first;
        for &job in goal.jobs {
            let Some(start) = region.number(job.start.wrapping_sub(first)) else {
                // A word that the vocabulary closes may still begin a ladder.
                if network.number(job.start).is_some_and(|start| !network.is_open(start)) {
                    heap.search(solver, goal, job)?;
                }
                continue;
            };
            let [level, above, highest] = [0, 1, 2].map(|phase| u32::from(has_phase(phase)(start)));
            if level + above + highest == 0 {
                continue;
            }
            let slope = PhaseSlope { has_phase: &has_phase, start_phase: above + 2 * highest };
            let (graph, wanted) = (Graph::Listed(region.forward.view()), heap.ledger.wanted);
            heap.record(job, |words| {
                if wanted == Wanted::Counts {
                    let count = chooser.count(start, graph, &slope);
                    words.extend(count.iter().flat_map(|&count| [(count >> u32::BITS) as u32, count as u32]));
                    return Ok(());
                }
                let ladder = words.len();
                chooser.descend(start, graph, &region.tiers, &slope, words);
                words[ladder..].iter_mut().for_each(|word| *word = first + region.members[*word as usize]);
                Ok(())
            })?;
        }
        Ok(())
    }
}
