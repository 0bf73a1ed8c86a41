//! Many pairs.

use std::borrow::Cow;

use rayon::prelude::*;

use super::pieces::{Piece, Place, read_all};
use super::sheets::{Printer, Sheet};
use crate::engine::Engine;
use crate::engine::ladders::as_asked;
use crate::engine::reply::text::no_ladder;
use crate::engine::reply::{Form, LadderAnswer, LadderCount, Reply};
use crate::engine::request::{BatchLadderRequest, LadderSetup, Question};
use crate::index::words::Words;
use crate::ladder::batch::{self, Answers, Finder, Pair, Strategy, Wanted};
use crate::ladder::pairs::Top;
use crate::ladder::{Options, Solver, pairs};
use crate::{Budget, ErrorKind, Index, Notice, Remedy, Result, Setting, parallel};

/// The words of all the ladders that are held at once. A chunk with more is answered in parts.
const MOST_LADDER_WORDS: usize = 24 << 20;

impl Engine {
    /// The pairs of a text that has one on each line, or is a JSON array of them.
    pub(crate) fn pairs_in(&self, text: &str) -> Result<Vec<[String; 2]>> {
        let (mut top, mut found) = (Top::default(), Vec::new());
        read_all(text, pairs::in_json, |number, line| {
            top.see(number, line);
            Ok(())
        })?;
        read_all(text, pairs::in_json, |number, line| {
            found.extend(top.pair(number, line).transpose()?.map(|pair| pair.map(String::from)));
            Ok(())
        })?;
        Ok(found)
    }

    /// The answer for each pair. Pairs share their searches, so many cost far less each than one.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog"])?);
    /// let mut request = BatchLadderRequest::default();
    /// request.pairs = vec![["cat", "cog"].map(String::from), ["cog", "cot"].map(String::from)];
    /// assert_eq!(engine.batch_ladder(&request, &Budget::default())?.answer[1].to_string(), "cog cot");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn batch_ladder(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<Reply<Vec<LadderAnswer<'_>>>> {
        let mut answers = Vec::with_capacity(request.pairs.len());
        let reply = self.batch_ladder_in_parts(request, budget, |part| answers.extend(part))?;
        Ok(reply.map(|()| answers))
    }

    /// The same answers, handed to `take` a few thousand at a time, so that millions need not be held at once.
    pub fn batch_ladder_in_parts<'a>(
        &'a self,
        request: &BatchLadderRequest,
        budget: &Budget,
        mut take: impl FnMut(Vec<LadderAnswer<'a>>),
    ) -> Result<Reply<()>> {
        let LadderSetup { options, mut notices } = self.setup_of_pairs(request, budget)?;
        match self.clues(&request.cluing, options.vocabulary)? {
            Some(_) => take(self.keys(&request.pairs, request, &options, &mut notices)?),
            None => self.solve_pairs(&request.pairs, &request.question, &options, take)?,
        }
        Ok(Reply::new((), notices))
    }

    pub(super) fn solve_pairs<'a>(
        &'a self,
        pairs: &[[String; 2]],
        question: &Question,
        options: &Options,
        mut take: impl FnMut(Vec<LadderAnswer<'a>>),
    ) -> Result<()> {
        let mut options = options.clone();
        let Some(index) = self.with_free_ends(question, &mut options, pairs.iter().flatten().map(String::as_str))?
        else {
            return Team::new(self, self.index(), question, &options)?.answer_all(pairs, &options.budget, take);
        };
        let take_owned = |part: Vec<LadderAnswer<'_>>| take(part.into_iter().map(LadderAnswer::into_owned).collect());
        Team::new(self, &index, question, &options)?.answer_all(pairs, &options.budget, take_owned)
    }

    pub(super) fn setup_of_pairs(&self, request: &BatchLadderRequest, budget: &Budget) -> Result<LadderSetup> {
        if request.question.is_listing() {
            let error = ErrorKind::BadOptions.error("a batch gives one line a pair, so it cannot list ladders");
            return Err(error.remedy(Remedy::Give(Setting::Count)));
        }
        let mut setup = self.setup_for(&request.question, &request.options, budget)?;
        setup.notices.extend(request.cluing.meanings.warning());
        Ok(setup)
    }
}

pub(super) struct Ladders<'a> {
    team: Team<'a, 'a>,
    request: &'a BatchLadderRequest,
    options: Options,
}

impl<'a> Ladders<'a> {
    pub fn new(engine: &'a Engine, request: &'a BatchLadderRequest, budget: &Budget) -> Result<Reply<Self>> {
        let LadderSetup { options, notices } = engine.setup_of_pairs(request, budget)?;
        // Options that clash are an error even if no pair comes.
        if request.cluing.clues || !request.cluing.meanings.is_empty() {
            engine.keys(&[], request, &options, &mut Vec::new())?;
        }
        let team = Team::new(engine, engine.index(), &request.question, &options)?;
        Ok(Reply::new(Self { team, request, options }, notices))
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        self.read_the_start(pieces, printer)?;
        if self.request.cluing.clues {
            return self.answer_with_clues(pieces, printer);
        }
        let Shared { engine, question, ref top, .. } = self.team.shared;
        let mut ends = Vec::new();
        for piece in pieces.iter().filter(|_| question.free_ends) {
            piece.for_each(pairs::in_json, |place, line| {
                ends.extend(top.pair(place.line, &line).into_iter().flatten().flatten().map(String::from));
                Ok(())
            })?;
        }
        let mut options = self.options.clone();
        let Some(index) = engine.with_free_ends(question, &mut options, ends.iter().map(String::as_str))? else {
            return self.team.answer(pieces, printer);
        };
        let mut team = Team::new(engine, &index, question, &options)?;
        team.shared.top = top.clone();
        team.answer(pieces, printer)
    }

    fn answer_with_clues(&self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let Shared { engine, ref top, .. } = self.team.shared;
        let (mut lines, mut notices) = (Vec::new(), Vec::new());
        for piece in pieces {
            piece.for_each(pairs::in_json, |place, line| {
                lines.extend(top.pair(place.line, &line).map(|pair| (place, pair.map(|pair| pair.map(String::from)))));
                Ok(())
            })?;
        }
        let pairs: Vec<_> = lines.iter().filter_map(|(_, pair)| pair.clone().ok()).collect();
        let answers = engine.keys(&pairs, self.request, &self.options, &mut notices)?;
        printer.print(1, &mut [answers.iter()], |answers, _, sheet| {
            for (place, pair) in &lines {
                match pair {
                    Ok(_) => printer.form.write(sheet.room()?, answers.next().expect("each pair has an answer")),
                    Err(error) => sheet.reject(*place, error.clone())?,
                }
            }
            Ok(())
        })?;
        notices.iter().try_for_each(|notice| printer.warn(notice))
    }

    /// Looks for a header, and warns of a first line that may be a title with none under it.
    fn read_the_start(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let top = &mut self.team.shared.top;
        for piece in pieces {
            if !top.is_known() {
                piece.for_each(pairs::in_json, |place, line| {
                    top.see(place.line, &line);
                    Ok(())
                })?;
            }
        }
        let cause = "looks like a title, and is answered like any pair; start it with # to skip it";
        top.title_line.take().map_or(Ok(()), |line| printer.warn(&Notice::new(format_args!("line {line} {cause}"))))
    }
}

/// A solver for each thread, over one index.
struct Team<'e, 'a> {
    shared: Shared<'e, 'a>,
    solvers: Vec<Solver<'a>>,
}

struct Shared<'e, 'a> {
    engine: &'e Engine,
    question: &'e Question,
    words: Words<'a>,
    finder: Finder<'a>,
    top: Top,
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
    fn new(engine: &'e Engine, index: &'a Index, question: &'e Question, options: &Options) -> Result<Self> {
        let shared =
            Shared { engine, question, words: index.all_words()?, finder: Finder::new(index)?, top: Top::default() };
        Ok(Self { shared, solvers: vec![Solver::new(index, options)?; rayon::current_num_threads()] })
    }

    fn answer_all(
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

    fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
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
