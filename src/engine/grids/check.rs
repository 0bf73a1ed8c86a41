//! Judging the words that players found on a board.

use std::collections::BTreeSet;

use crate::engine::request::Purpose;
use crate::engine::{CheckGridRequest, Engine, GridVerdict, PlayerVerdict, Reply, TableVerdict, Verdict, WordFault};
use crate::grid::solver::total;
use crate::grid::{self, Board, Found};
use crate::text::{count_letters, printable, quoted, words_of};
use crate::{Budget, ErrorKind, Notice, Result, ladder};

impl Engine {
    /// Which of a player's words are on a board. At a table of players, a word that two have found scores for neither.
    pub fn check_grid(&self, request: &CheckGridRequest, budget: &Budget) -> Result<Reply<Verdict<'_>>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Judging, budget)?;
        let board = setup.board(&request.board)?;
        let mut solver = grid::Solver::new(self.index(), &setup.rules)?;
        let verdict = match (&request.players[..], &request.words[..]) {
            ([], words) => self.judge_words(&mut solver, &board, words)?,
            (players, []) => self.judge_table(&mut solver, &board, players)?,
            _ => {
                return Err(ErrorKind::BadOptions.error("at a table of players, every word must be in a player's list"));
            }
        };
        if !verdict.is_valid() && look_like_rows(&request.board, &words_of(&request.words)) {
            let cause = "the first words look like further rows of the board; put / between the rows";
            setup.notices.push(Notice::new(cause));
        }
        Ok(Reply::new(verdict, setup.notices))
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
