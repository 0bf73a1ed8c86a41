//! Judging players' answers.

use std::collections::BTreeSet;

use crate::engine::Engine;
use crate::engine::reply::{GridVerdict, LadderVerdict, PlayerVerdict, Reply, TableVerdict, Verdict, WordFault};
use crate::engine::request::{CheckGridRequest, CheckLadderRequest};
use crate::engine::{grids, ladders};
use crate::grid::solver::total;
use crate::grid::{self, Board, Found};
use crate::ladder::{self, FaultKind};
use crate::text::{count_letters, printable, quoted, typed_words};
use crate::{Budget, ErrorKind, Notice, Result};

fn words_of(texts: &[String]) -> Vec<String> {
    texts.iter().flat_map(|text| typed_words(text)).collect()
}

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
        let mut solver = ladder::Solver::new(self.index(), &ladders::within(&request.options, budget)?)?;
        let verdict =
            self.judge_ladder(&mut solver, &request.ladder, request.from.as_deref(), request.to.as_deref())?;
        Ok(Reply::new(verdict, self.warnings_about(request.options.vocabulary, &request.options.avoid)?))
    }

    /// Which of a player's words are on a board. At a table of players, a word that two have found scores for neither.
    pub fn check_grid(&self, request: &CheckGridRequest, budget: &Budget) -> Result<Reply<Verdict<'_>>> {
        let mut solver = grid::Solver::new(self.index(), &grids::within(&request.rules, budget)?)?;
        let Reply { answer: board, mut notices } = self.board(&request.board, &request.shape)?;
        notices.extend(self.warnings_about(request.rules.vocabulary, &request.rules.avoid)?);
        let verdict = match (&request.players[..], &request.words[..]) {
            ([], words) => self.judge_words(&mut solver, &board, words)?,
            (players, []) => self.judge_table(&mut solver, &board, players)?,
            _ => {
                return Err(ErrorKind::BadOptions.error("at a table of players, every word must be in a player's list"));
            }
        };
        if !verdict.is_valid() && look_like_rows(&request.board, &words_of(&request.words)) {
            let cause = "the first words look like further rows of the board; put / between the rows";
            notices.push(Notice::new(cause));
        }
        Ok(Reply::new(verdict, notices))
    }

    /// The sentence that says what is wrong with a ladder.
    #[doc(hidden)]
    pub fn explain_fault(&self, fault: &ladder::Fault) -> String {
        if fault.kind == FaultKind::UnknownWord { self.lacks(&fault.word) } else { fault.to_string() }
    }

    fn word_fault(&self, fault: &ladder::Fault) -> WordFault {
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

    pub(crate) fn judge_words<'a>(
        &self,
        solver: &mut grid::Solver<'a>,
        board: &Board,
        texts: &[String],
    ) -> Result<Verdict<'a>> {
        let words = words_of(texts);
        let grid::Verdict { score, missing, refused } = solver.check(board, &words)?;
        let fault = |refusal: &grid::Refusal| WordFault {
            word: printable(&refusal.word).into_owned(),
            position: None,
            reason: self.explain(refusal),
            code: refusal.kind.code(),
        };
        let mut faults: Vec<WordFault> = refused.iter().map(fault).collect();
        let extra = faults.iter().map(|fault| fault.word.clone()).collect();
        if words.is_empty() && !missing.is_empty() {
            faults.push(self.word_fault(&ladder::Fault::of_no_words()));
        }
        Ok(Verdict::Grid(GridVerdict { id: None, valid: faults.is_empty(), score, missing, extra, faults }))
    }

    fn judge_table<'a>(
        &self,
        solver: &mut grid::Solver<'a>,
        board: &Board,
        players: &[(String, Vec<String>)],
    ) -> Result<Verdict<'a>> {
        let solution = solver.solve(board)?;
        let list_of = |texts: &[String]| words_of(texts).iter().map(|word| self.echo(word)).collect::<BTreeSet<_>>();
        let lists: Vec<_> = players.iter().map(|(_, texts)| list_of(texts)).collect();
        let finders = |found: &Found<'_>| lists.iter().filter(|list| list.contains(found.word)).count();
        let spelled = |words: &[&Found<'a>]| words.iter().map(|found| found.word).collect();
        let mut verdicts: Vec<PlayerVerdict<'a>> = Vec::new();
        for ((name, _), list) in players.iter().zip(&lists) {
            let name = printable(name).into_owned();
            if verdicts.iter().any(|other| other.name == name) {
                let why = format!("two players are called {}; give each a name of their own", quoted(&name));
                return Err(ErrorKind::BadOptions.error(why));
            }
            let (own, shared): (Vec<_>, Vec<_>) =
                list.iter().filter_map(|word| solution.find(word)).partition(|found| finders(found) == 1);
            let extra = list.iter().filter(|word| solution.find(word).is_none()).cloned().collect();
            verdicts.push(PlayerVerdict {
                name,
                score: total(own.iter().copied()),
                words: spelled(&own),
                shared: spelled(&shared),
                extra,
            });
        }
        let missing = solution.words.iter().filter(|found| finders(found) == 0).map(|found| found.word).collect();
        Ok(Verdict::Table(TableVerdict { players: verdicts, missing }))
    }
}

/// Whether a board is one short run, and enough of the first words are as long to make a square with it.
fn look_like_rows(board: &str, words: &[String]) -> bool {
    let width = count_letters(board);
    let is_run = board.chars().all(|c| c.is_alphabetic() || "?*._".contains(c));
    is_run
        && words.iter().take_while(|word| count_letters(word) == width).count() >= width.saturating_sub(1).clamp(1, 2)
}
