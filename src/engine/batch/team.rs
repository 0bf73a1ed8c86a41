//! The workers that answer pairs: those that can share a search do, and the rest are searched one by one.

use std::borrow::Cow;

use rayon::prelude::*;

use super::pieces::{Piece, Place};
use super::sheets::{Printer, Sheet};
use crate::engine::Engine;
use crate::engine::ladders::as_asked;
use crate::engine::reply::text::no_ladder;
use crate::engine::reply::{Form, LadderAnswer, LadderCount};
use crate::engine::request::Question;
use crate::index::words::Words;
use crate::ladder::batch::{self, Answers, Finder, Pair, Strategy, Wanted};
use crate::ladder::pairs::Top;
use crate::ladder::{Options, Solver, pairs};
use crate::{Budget, Index, Result, parallel};

/// The words of all the ladders that are held at once. A chunk with more is answered in parts.
const MOST_LADDER_WORDS: usize = 24 << 20;

/// A solver for each thread, over one index.
pub(super) struct Team<'e, 'a> {
    pub shared: Shared<'e, 'a>,
    solvers: Vec<Solver<'a>>,
}

pub(super) struct Shared<'e, 'a> {
    pub engine: &'e Engine,
    pub question: &'e Question,
    words: Words<'a>,
    finder: Finder<'a>,
    pub top: Top,
}

/// The lines of a piece.
#[derive(Default)]
struct Parsed<'t> {
    /// Those that are two known words, and so can share a search.
    pairs: Vec<Pair>,
    /// The rest, each with the number of pairs before it.
    others: Vec<(usize, Place, Cow<'t, str>)>,
}

impl<'e, 'a> Team<'e, 'a> {
    pub fn new(engine: &'e Engine, index: &'a Index, question: &'e Question, options: &Options) -> Result<Self> {
        let shared =
            Shared { engine, question, words: index.all_words()?, finder: Finder::new(index)?, top: Top::default() };
        Ok(Self { shared, solvers: vec![Solver::new(index, options)?; rayon::current_num_threads()] })
    }

    pub fn answer_all(
        &mut self,
        pairs: &[[String; 2]],
        budget: &Budget,
        mut take: impl FnMut(Vec<LadderAnswer<'a>>),
    ) -> Result<()> {
        const PAIRS_A_PART: usize = 2048;
        let shared = &self.shared;
        let known: Vec<_> = pairs.par_iter().map(|[from, to]| shared.find(from, to, 2 * pairs.len())).collect();
        // A pair that cannot share a search keeps its place with one that needs none.
        let ids: Vec<Pair> = known.iter().map(|pair| pair.unwrap_or([0, 0])).collect();
        let ladders = batch::solve(&mut self.solvers[0], &ids, shared.wanted(), Strategy::Fastest, usize::MAX)?;
        let shared_ladder = |at: usize| known[at].and(ladders.as_ref()).and_then(|ladders| ladders.get(at));
        // Ladders repeat few words, and each is checked to be text only once.
        let mut spelled = foldhash::HashMap::default();
        let mut text_of = |word| *spelled.entry(word).or_insert_with(|| shared.words.text(word));
        for start in (0..pairs.len()).step_by(PAIRS_A_PART) {
            budget.check()?;
            let part = start..pairs.len().min(start + PAIRS_A_PART);
            let unshared: Vec<&[String; 2]> =
                part.clone().filter(|&at| shared_ladder(at).is_none()).map(|at| &pairs[at]).collect();
            let mut own_answers = parallel::map(
                &unshared,
                || self.solvers[0].clone(),
                |solver, _, [from, to]| shared.engine.answer_pair(solver, shared.question, from, to),
            )?
            .into_iter();
            let mut words = Vec::new();
            let answer = |at| {
                let Some(ladder) = shared_ladder(at) else { return own_answers.next() };
                if shared.question.count {
                    return Some(shared.counted(ids[at], ladders.as_ref()?.count(at)?));
                }
                words.clear();
                words.extend(ladder.iter().map(|&word| text_of(word)));
                Some(as_asked(shared.question, &words))
            };
            take(part.filter_map(answer).collect());
        }
        Ok(())
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let lookups = pieces.iter().map(|piece| piece.text.len()).sum::<usize>() / 8;
        let parsed = pieces.par_iter().map(|piece| self.shared.parse(piece, lookups)).collect::<Result<Vec<_>>>()?;
        self.answer_parsed(&parsed, printer)
    }

    fn answer_parsed(&mut self, parsed: &[Parsed<'_>], printer: &Printer<'_>) -> Result<()> {
        let mut pairs = Vec::with_capacity(parsed.iter().map(|piece| piece.pairs.len()).sum());
        let mut firsts = Vec::new();
        for piece in parsed {
            firsts.push(pairs.len());
            pairs.extend_from_slice(&piece.pairs);
        }
        let answers =
            batch::solve(&mut self.solvers[0], &pairs, self.shared.wanted(), Strategy::Fastest, MOST_LADDER_WORDS)?;
        drop(pairs);
        if answers.is_none() && parsed.len() > 1 {
            let (first_half, second_half) = parsed.split_at(parsed.len() / 2);
            self.answer_parsed(first_half, printer)?;
            return self.answer_parsed(second_half, printer);
        }
        let shared = &self.shared;
        printer.print(parsed.len(), &mut self.solvers, |solver, number, sheet| {
            let Parsed { pairs, others } = &parsed[number];
            let mut done = 0;
            for (pairs_before, place, text) in others {
                shared.write_pairs(
                    &pairs[done..*pairs_before],
                    firsts[number] + done,
                    answers.as_ref(),
                    solver,
                    sheet,
                )?;
                done = *pairs_before;
                let Some(pair) = shared.top.pair(place.line, text) else { continue };
                match pair.and_then(|[from, to]| shared.engine.answer_pair(solver, shared.question, from, to)) {
                    Ok(answer) => printer.form.write(sheet.room()?, &answer),
                    Err(error) => sheet.reject(*place, error)?,
                }
            }
            shared.write_pairs(&pairs[done..], firsts[number] + done, answers.as_ref(), solver, sheet)
        })
    }
}

impl<'a> Shared<'_, 'a> {
    fn wanted(&self) -> Wanted {
        if self.question.count { Wanted::Counts } else { Wanted::Ladders }
    }

    fn counted(&self, pair: Pair, count: u64) -> LadderAnswer<'a> {
        let [from, to] = pair.map(|end| self.words.text(end).into());
        LadderAnswer::Count(LadderCount { from, to, ladders: count.to_string() })
    }

    /// The numbers of two words, if the question is one that shares searches.
    fn find(&self, from: &str, to: &str, lookups: usize) -> Option<Pair> {
        let folding = self.engine.index().folding();
        self.find_folded(from, to, lookups)
            .or_else(|| self.find_folded(&folding.fold(from), &folding.fold(to), lookups))
    }

    #[inline]
    fn find_folded(&self, from: &str, to: &str, lookups: usize) -> Option<Pair> {
        if self.question.length.is_some() || self.question.via.is_some() {
            return None;
        }
        Some([self.finder.find(from, lookups)?, self.finder.find(to, lookups)?])
    }

    fn parse<'t>(&self, piece: &Piece<'t>, lookups: usize) -> Result<Parsed<'t>> {
        let as_written = |line: &str| {
            let gap = line.bytes().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))?;
            self.find_folded(&line[..gap], &line[gap + 1..], lookups).filter(|_| self.top.is_plain())
        };
        let tidied =
            |number, line: &str| self.top.pair(number, line)?.ok().and_then(|[from, to]| self.find(from, to, lookups));
        let mut parsed = Parsed { pairs: Vec::with_capacity(piece.text.len() / 10), ..Parsed::default() };
        piece.for_each(pairs::in_json, |place, line| {
            match as_written(&line).or_else(|| tidied(place.line, &line)) {
                Some(pair) => parsed.pairs.push(pair),
                None => parsed.others.push((parsed.pairs.len(), place, line)),
            }
            Ok(())
        })?;
        Ok(parsed)
    }

    /// Without `answers`, each pair is searched as it is written.
    fn write_pairs(
        &self,
        pairs: &[Pair],
        first: usize,
        answers: Option<&Answers>,
        solver: &mut Solver<'a>,
        sheet: &mut Sheet<'_, '_>,
    ) -> Result<()> {
        let form = sheet.form();
        // The ladders lie all over memory. Touching both ends in short loops lets the cache misses overlap.
        let ladders: Vec<_> =
            (first..first + pairs.len()).map(|position| answers.map(|answers| answers.get(position))).collect();
        std::hint::black_box(ladders.iter().flatten().flatten().filter_map(|ladder| ladder.last()).max());
        for (position, (ladder, pair)) in (first..).zip(ladders.into_iter().zip(pairs)) {
            if self.question.count
                && let Some(count) = answers.and_then(|answers| answers.count(position))
            {
                form.write(sheet.room()?, &self.counted(*pair, count));
                continue;
            }
            if let Some(Some(ladder)) = ladder {
                form.ladder(sheet.room()?, ladder, &self.words, self.question.hint);
                continue;
            }
            let [from, to] = pair.map(|end| self.words.text(end));
            if ladder.is_some() && form == Form::Text && !self.question.count {
                form.write(sheet.room()?, &no_ladder(from, to));
            } else {
                form.write(sheet.room()?, &self.engine.answer_pair(solver, self.question, from, to)?);
            }
        }
        Ok(())
    }
}
