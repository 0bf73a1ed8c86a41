//! The search for a ladder, recorded to be shown at leisure.

use crate::engine::request::LadderSetup;
use crate::engine::{Engine, LadderRequest, Reply};
use crate::ladder::{Event, Options, Solver, Step};
use crate::{Budget, Notice, Result};

impl Engine {
    /// All that the search does. It keeps off offensive words, other than its ends.
    ///
    /// A ladder by way of a word takes two searches, one to that word and one from it. Each begins at depth 0.
    pub fn trace_ladder(&self, request: &LadderRequest, budget: &Budget) -> Result<Reply<Vec<Step<'_>>>> {
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let mut solver = Solver::new(self.index(), &Options { clean: true, ..options })?;
        let mut recording = Reply::new(Vec::new(), notices);
        let stops = Vec::from_iter([&request.from].into_iter().chain(&request.question.via).chain([&request.to]));
        for leg in stops.windows(2) {
            if let Err(reason) = solver.trace(leg[0], leg[1], |step| recording.record(step))? {
                return Ok(recording.short_because(Some(Notice::new(self.advise(&reason)?))));
            }
        }
        Ok(recording)
    }

    /// The milestones of [`trace_ladder`](Self::trace_ladder): each word that is reached, and each meeting.
    pub fn watch_ladder(&self, request: &LadderRequest, budget: &Budget) -> Result<Reply<Vec<Event<'_>>>> {
        Ok(self.trace_ladder(request, budget)?.map(|steps| steps.into_iter().filter_map(Step::event).collect()))
    }
}
