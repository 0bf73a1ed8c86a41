//! The best boards of a size, with a proof that there are no others.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::Serialize;

use crate::engine::reply::{Reply, answers, as_rows};
use crate::engine::request::{GridSetup, Purpose};
use crate::engine::{Engine, ProveRequest};
use crate::grid::generate::optimize;
use crate::grid::prove::{self, Claim, MOST_TILES};
use crate::grid::{Board, Rules};
use crate::{Budget, ErrorKind, Remedy, Result, Setting};

answers! {
    /// A board that reaches the score. Of its turns and mirror images, it is the first in code point order.
    pub struct ProvenBoard {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        /// The number of its words.
        pub count: usize,
        pub score: u64,
    }
}

impl Display for ProvenBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.board, self.score)
    }
}

impl ProveRequest {
    fn size(&self, rules: &Rules) -> Result<(usize, usize)> {
        let refusal = |why: &str, remedy| Err(ErrorKind::BadOptions.error(why).remedy(remedy));
        let Rules { values, bonuses, through, straight, forward, .. } = rules;
        let unprovable = [
            (!bonuses.is_empty(), Setting::Bonus),
            (values.is_some(), Setting::Values),
            (through.is_some(), Setting::Through),
            (*straight, Setting::Straight),
            (*forward, Setting::Forward),
        ];
        if let Some((_, setting)) = unprovable.into_iter().find(|&(is_given, _)| is_given) {
            return refusal("a proof counts every path, and scores words by their length", Remedy::Drop(setting));
        }
        if self.part.is_some() && self.min_score.is_none() {
            return refusal("one part cannot know the best score of the others", Remedy::Give(Setting::MinScore));
        }
        match self.rules.size {
            Some((rows, columns)) if (1..=MOST_TILES).contains(&rows.saturating_mul(columns)) => Ok((rows, columns)),
            Some(_) => refusal("a proof takes boards of 1 to 16 tiles", Remedy::Set(Setting::Size, "3x3".into())),
            None => refusal("a proof is about the boards of one size", Remedy::Give(Setting::Size)),
        }
    }
}

impl Engine {
    /// The boards that reach the score, the best first. None is a proof that no board does. `report` hears what share of
    /// the work is done, from 0 to 1.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat", "seat", "tease"])?);
    /// let mut request = ProveRequest::default();
    /// request.rules.size = Some((2, 2));
    /// assert_eq!(engine.prove(&request, &Budget::default(), |_| {})?.answer[0].to_string(), "ae/st: 3");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn prove(
        &self,
        request: &ProveRequest,
        budget: &Budget,
        report: impl Fn(f64) + Sync,
    ) -> Result<Reply<Vec<ProvenBoard>>> {
        let GridSetup { rules, shape, notices, .. } = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        let size = request.size(&rules)?;
        // If no board scores, they all tie, and nobody wants them listed.
        let floor = request.min_score.unwrap_or(1);
        let score_to_beat = || self.score_to_beat(&rules, size, shape.qu);
        let only_best = request.min_score.is_none();
        let claim = Claim { size, always_qu: shape.qu, floor, only_best, part: request.part };
        let boards = prove::prove(self.index(), &rules, &claim, &score_to_beat, &report)?.into_iter();
        let proven = boards.map(|(board, tally)| ProvenBoard { board, count: tally.words, score: tally.score });
        Ok(Reply::new(proven.collect(), notices))
    }

    /// The score of a good board. The better it is the sooner the proof ends, but the answer is the same.
    fn score_to_beat(&self, rules: &Rules, size: (usize, usize), qu: bool) -> Result<u64> {
        let time = Duration::from_millis(1 << (size.0 * size.1).saturating_sub(2));
        let best = optimize::optimize(self.index(), rules, &optimize::Request { size, qu, time, seed: 0 }, |_| {})?;
        // Some languages always get `qu` tiles there, which the boards of this proof may lack.
        let has_stray_qu = !qu && best.board.cells().any(|cell| best.board.tile(cell).is_some_and(|tile| tile == "qu"));
        Ok(if has_stray_qu { 0 } else { best.score })
    }
}
