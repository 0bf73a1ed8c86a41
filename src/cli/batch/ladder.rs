//! `batch ladder`.

use rayon::prelude::*;
use wordpath::internal::index::{Words, all_words};
use wordpath::internal::ladder::{Answers, Finder, Pair, Strategy, solve_batch};
use wordpath::internal::text::is_ruling;
use wordpath::ladder::Solver;

use super::sheets::{Printer, Sheet};
use super::{Answerer, Piece, pairs};
use crate::commands::{Context, ladder};
use crate::dictionary::Dictionary;
use crate::failure::{Failure, Outcome, Result, warn};
use crate::grammar::{BatchLadderArgs, Format, Question};
use crate::render::ladder::{Writer, no_ladder};

/// The words of all the ladders that are held at once. A chunk with more is answered in parts.
const MOST_LADDER_WORDS: usize = 24 << 20;

pub fn run(args: &BatchLadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (dictionary, question) = (context.dictionary, &args.question);
    if question.length.is_some() && !question.count {
        return Err(Failure::options("a batch gives one line a pair, so --length needs --count"));
    }
    let writer = Writer::new(context.out, dictionary, question);
    super::run(args.file.as_deref(), args.encoding, context, || {
        let solver = Solver::new(&dictionary.index, &ladder::options(&args.rules, dictionary)?)?;
        let (words, finder) = (all_words(&dictionary.index)?, Finder::new(&dictionary.index)?);
        let solvers = vec![solver; rayon::current_num_threads()];
        Ok(Ladders { shared: Shared { dictionary, question, writer, words, finder }, solvers, is_at_start: true })
    })
}

struct Ladders<'a> {
    shared: Shared<'a>,
    solvers: Vec<Solver<'a>>,
    is_at_start: bool,
}

struct Shared<'a> {
    dictionary: &'a Dictionary,
    question: &'a Question,
    writer: Writer<'a>,
    words: Words<'a>,
    finder: Finder<'a>,
}

/// The lines of a piece.
#[derive(Default)]
struct Parsed<'t> {
    /// Those that are two known words, and so can share a search.
    pairs: Vec<Pair>,
    /// The rest, each with the number of pairs before it and its line's number.
    others: Vec<(usize, usize, &'t str)>,
}

impl Answerer for Ladders<'_> {
    const CHUNK_BYTES: usize = 16 << 20;
    const PIECE_BYTES: usize = 16 << 10;

    fn puzzles_in(value: &serde_json::Value) -> Vec<String> {
        pairs::in_json(value)
    }

    fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_, '_>) -> Result<()> {
        if let Some((number, line)) = pieces.iter().flat_map(Piece::puzzles).next()
            && std::mem::take(&mut self.is_at_start)
            && pairs::parse(line).is_ok_and(pairs::is_header)
        {
            warn(format_args!(
                "line {number} looks like a header, and is answered like any pair; start it with # to skip it"
            ));
        }
        let lookups = pieces.iter().map(|piece| piece.text.len()).sum::<usize>() / 8;
        let parsed: Vec<Parsed<'_>> = pieces.par_iter().map(|piece| self.shared.parse(piece, lookups)).collect();
        self.answer_parsed(pieces, &parsed, printer)
    }
}

impl Ladders<'_> {
    fn answer_parsed(&mut self, pieces: &[Piece<'_>], parsed: &[Parsed<'_>], printer: &Printer<'_, '_>) -> Result<()> {
        let (mut pairs, mut firsts) =
            (Vec::with_capacity(parsed.iter().map(|piece| piece.pairs.len()).sum()), Vec::new());
        for piece in parsed {
            firsts.push(pairs.len());
            pairs.extend_from_slice(&piece.pairs);
        }
        let answers = solve_batch(&mut self.solvers[0], &pairs, Strategy::Fastest, MOST_LADDER_WORDS)?;
        drop(pairs);
        if answers.is_none() && pieces.len() > 1 {
            let half = pieces.len() / 2;
            self.answer_parsed(&pieces[..half], &parsed[..half], printer)?;
            return self.answer_parsed(&pieces[half..], &parsed[half..], printer);
        }
        let shared = &self.shared;
        printer.print(pieces.len(), &mut self.solvers, |solver, number, sheet| {
            let Parsed { pairs, others } = &parsed[number];
            let mut done = 0;
            for &(pairs_before, line, text) in others {
                shared.write_pairs(
                    &pairs[done..pairs_before],
                    firsts[number] + done,
                    answers.as_ref(),
                    solver,
                    sheet,
                )?;
                done = pairs_before;
                let room = sheet.room()?;
                if let Err(failure) =
                    pairs::parse(text).and_then(|[from, to]| shared.write_alone(from, to, solver, room))
                {
                    sheet.reject(line, pieces[number].item, failure)?;
                }
            }
            shared.write_pairs(&pairs[done..], firsts[number] + done, answers.as_ref(), solver, sheet)
        })
    }
}

impl<'a> Shared<'a> {
    fn parse<'t>(&self, piece: &'t Piece<'_>, lookups: usize) -> Parsed<'t> {
        let shares_searches = !self.question.count && self.question.via.is_none();
        let folding = self.dictionary.index.folding();
        let find = |from: &str, to: &str| Some([self.finder.find(from, lookups)?, self.finder.find(to, lookups)?]);
        let as_written = |line: &str| {
            let gap = line.bytes().position(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'))?;
            find(&line[..gap], &line[gap + 1..])
        };
        let tidied = |line| pairs::parse(line).ok().and_then(|[from, to]| find(&folding.fold(from), &folding.fold(to)));
        let mut parsed = Parsed { pairs: Vec::with_capacity(piece.text.len() / 10), ..Parsed::default() };
        for (number, line) in piece.puzzles() {
            match shares_searches.then(|| as_written(line).or_else(|| tidied(line))).flatten() {
                Some(pair) => parsed.pairs.push(pair),
                None if is_ruling(line) => {}
                None => parsed.others.push((parsed.pairs.len(), number, line)),
            }
        }
        parsed
    }

    /// Without `answers`, each pair is searched as it is written.
    fn write_pairs(
        &self,
        pairs: &[Pair],
        first: usize,
        answers: Option<&Answers>,
        solver: &mut Solver<'a>,
        sheet: &mut Sheet<'_, '_, '_>,
    ) -> Result<()> {
        // The ladders lie all over memory. Touching both ends in short loops lets the cache misses overlap.
        let ladders: Vec<_> =
            (first..first + pairs.len()).map(|position| answers.map(|answers| answers.get(position))).collect();
        std::hint::black_box(ladders.iter().flatten().flatten().filter_map(|ladder| ladder.last()).max());
        for (ladder, &[from, to]) in ladders.into_iter().zip(pairs) {
            let room = sheet.room()?;
            match ladder {
                Some(Some(ladder)) => self.writer.numbered_ladder(room, ladder, &self.words),
                Some(None) if self.writer.format == Format::Text => {
                    room.extend_from_slice(no_ladder(self.words.text(from), self.words.text(to)).as_bytes());
                    room.push(b'\n');
                }
                _ => self.write_alone(self.words.text(from), self.words.text(to), solver, room)?,
            }
        }
        Ok(())
    }

    fn write_alone(&self, from: &str, to: &str, solver: &mut Solver<'a>, room: &mut Vec<u8>) -> Result<()> {
        let answer = ladder::ask(solver, self.question, from, to)?;
        self.writer.answer(room, &self.dictionary.echo(from), &self.dictionary.echo(to), &answer);
        Ok(())
    }
}
