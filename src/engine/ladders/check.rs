//! Judging a player's ladder.

use crate::engine::request::LadderSetup;
use crate::engine::{CheckLadderRequest, Engine, LadderVerdict, Reply, Verdict, WordFault};
use crate::ladder::{self, FaultKind};
use crate::text::{printable, words_of};
use crate::{Budget, Result};

impl Engine {
    /// Whether some words form a ladder, and how short it could be.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
    /// let mut request = CheckLadderRequest::default();
    /// request.ladder = vec!["cat → cot → cog".into()];
    /// assert!(engine.check_ladder(&request, &Budget::default())?.answer.is_valid());
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn check_ladder(&self, request: &CheckLadderRequest, budget: &Budget) -> Result<Reply<Verdict<'_>>> {
        let LadderSetup { options, notices } = self.ladder_setup(&request.options, budget)?;
        let mut solver = ladder::Solver::new(self.index(), &options)?;
        let verdict =
            self.judge_ladder(&mut solver, &request.ladder, request.from.as_deref(), request.to.as_deref())?;
        Ok(Reply::new(verdict, notices))
    }

    /// The sentence that says what is wrong with a ladder.
    pub(crate) fn explain_fault(&self, fault: &ladder::Fault) -> String {
        if fault.kind == FaultKind::UnknownWord { self.lacks(&fault.word) } else { fault.to_string() }
    }

    pub(crate) fn word_fault(&self, fault: &ladder::Fault) -> WordFault {
        WordFault {
            word: printable(&fault.word).into_owned(),
            position: (fault.kind != FaultKind::EmptyAnswer).then_some(fault.position + 1),
            reason: self.explain_fault(fault),
            code: fault.kind.code(),
        }
    }

    pub(crate) fn judge_ladder(
        &self,
        solver: &mut ladder::Solver<'_>,
        texts: &[String],
        from: Option<&str>,
        to: Option<&str>,
    ) -> Result<Verdict<'static>> {
        let words = words_of(texts);
        let verdict = solver.check(&words, from, to)?;
        let fault = verdict.fault.map(|fault| self.word_fault(&fault));
        Ok(Verdict::Ladder(LadderVerdict {
            id: None,
            valid: fault.is_none(),
            length: words.len(),
            shortest: verdict.shortest,
            fault,
        }))
    }
}
