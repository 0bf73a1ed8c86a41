//! `batch grid`.

use wordpath::grid::{Board, BoardOptions, Scorer, Solver, Tally};
use wordpath::internal::grid::{boards_in_json, parse_into, score_each};
use wordpath::internal::index::{WordId, Words, all_words};

use super::sheets::{Printer, Sheet};
use super::{Answerer, Piece, check_length};
use crate::commands::{Context, grid};
use crate::failure::{Failure, Outcome, Result};
use crate::grammar::{BatchGridArgs, Format, Order};
use crate::render::{self, push_number};

/// Boards that are parsed before they are scored.
const BOARDS_AT_ONCE: usize = 64;

pub fn run(args: &BatchGridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (dictionary, format) = (context.dictionary, context.out.format);
    super::run(args.file.as_deref(), args.encoding, context, || {
        let (index, rules) = (&dictionary.index, grid::rules(&args.rules, dictionary)?);
        let needs_solutions =
            format == Format::Json || (args.list && args.listing.sort.is_some_and(|order| order != Order::Word));
        let worker = |_| {
            let engine = match needs_solutions {
                true => Engine::Solver(Box::new(Solver::new(index, &rules)?)),
                false => Engine::Scorer(Box::new(Scorer::new(index, &rules)?)),
            };
            Ok(Worker { engine, boards: vec!["a".parse()?; BOARDS_AT_ONCE], lines: Vec::new() })
        };
        let workers = (0..rayon::current_num_threads()).map(worker).collect::<Result<_>>()?;
        let words = args.list.then(|| all_words(index)).transpose()?;
        Ok(Grids {
            shared: Shared { args, format, options: grid::board_options(&args.rules, dictionary), words },
            workers,
        })
    })
}

struct Grids<'a> {
    shared: Shared<'a>,
    workers: Vec<Worker<'a>>,
}

struct Shared<'a> {
    args: &'a BatchGridArgs,
    format: Format,
    options: BoardOptions,
    /// Present if the boards' words are listed.
    words: Option<Words<'a>>,
}

struct Worker<'a> {
    engine: Engine<'a>,
    /// The first `lines.len()` are waiting for their answers. The rest are kept for their memory.
    boards: Vec<Board>,
    lines: Vec<usize>,
}

enum Engine<'a> {
    Scorer(Box<Scorer<'a>>),
    /// For answers that need paths, or more of each word than its spelling.
    Solver(Box<Solver<'a>>),
}

impl Answerer for Grids<'_> {
    const CHUNK_BYTES: usize = 2 << 20;
    const PIECE_BYTES: usize = 8 << 10;

    fn puzzles_in(value: &serde_json::Value) -> Vec<String> {
        boards_in_json(value)
    }

    fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_, '_>) -> Result<()> {
        let shared = &self.shared;
        printer.print(pieces.len(), &mut self.workers, |worker, number, sheet| {
            let piece = &pieces[number];
            for (line, text) in piece.puzzles() {
                match parse_into(&mut worker.boards[worker.lines.len()], text, &shared.options) {
                    Ok(()) => worker.lines.push(line),
                    Err(error) => {
                        worker.answer_waiting(shared, piece, sheet)?;
                        sheet.reject(line, piece.item, check_length(text).err().unwrap_or(error.into()))?;
                    }
                }
                if worker.lines.len() == BOARDS_AT_ONCE {
                    worker.answer_waiting(shared, piece, sheet)?;
                }
            }
            worker.answer_waiting(shared, piece, sheet)
        })
    }
}

impl Worker<'_> {
    fn answer_waiting(&mut self, shared: &Shared<'_>, piece: &Piece<'_>, sheet: &mut Sheet<'_, '_, '_>) -> Result<()> {
        let boards = &self.boards[..self.lines.len()];
        let mut lines = self.lines.drain(..);
        match &mut self.engine {
            Engine::Scorer(scorer) => score_each::<Failure>(scorer, boards, shared.words.as_ref(), |tally, words| {
                let line = lines.next().unwrap_or_default();
                match tally {
                    Ok(tally) => sheet.room().map(|room| shared.write_tally(room, tally, words)),
                    Err(error) => sheet.reject(line, piece.item, error.into()),
                }
            }),
            Engine::Solver(solver) => boards.iter().zip(lines).try_for_each(|(board, line)| {
                let solution = match solver.solve(board) {
                    Ok(solution) => solution,
                    Err(error) => return sheet.reject(line, piece.item, error.into()),
                };
                let (room, words) = (sheet.room()?, render::grid::arrange(&solution, shared.args.listing));
                if shared.format == Format::Json {
                    render::grid::json(room, board, &solution, &words, None, "");
                } else {
                    let words: Vec<&str> = words.iter().map(|found| found.word).collect();
                    room.extend(format!("{}\t{}\t{}\n", solution.words.len(), solution.score, words.join(" ")).bytes());
                }
                Ok(())
            }),
        }
    }
}

impl Shared<'_> {
    #[inline]
    fn write_tally(&self, room: &mut Vec<u8>, tally: Tally, listed: &[WordId]) {
        push_number(room, tally.words);
        room.push(b'\t');
        push_number(room, tally.score);
        if let Some(words) = &self.words {
            room.push(b'\t');
            words.append(&listed[..listed.len().min(self.args.listing.limit.unwrap_or(usize::MAX))], b" ", room);
            room.pop_if(|last| *last == b' ');
        }
        room.push(b'\n');
    }
}
