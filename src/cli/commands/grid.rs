//! `grid`.

use std::io::{self, IsTerminal};
use std::path::Path;

use wordpath::grid::{Board, BoardOptions, RefusalKind, Rules, Solution, Solver};
use wordpath::internal::grid::{hides_longer_words, parse_arguments, refusal};
use wordpath::internal::limits;
use wordpath::internal::text::read_text;

use super::Context;
use crate::dictionary::Dictionary;
use crate::failure::{Failure, Outcome, Result, Status, note, warn};
use crate::grammar::{Format, GridArgs, GridRules, Listing, Order};
use crate::progress::spinning;
use crate::render::{self, board, grid_view, svg};
use crate::session::Mode;
use crate::{input, signals, watch};

pub fn rules(args: &GridRules, dictionary: &Dictionary) -> Result<Rules> {
    dictionary.warn_if_tierless(args.vocabulary)?;
    let mut rules = Rules::default();
    (rules.ways, rules.scoring, rules.vocabulary, rules.through) =
        (args.ways, args.scoring, args.vocabulary, args.through);
    rules.min_letters = args.min.unwrap_or(rules.min_letters);
    rules.max_letters = args.max.unwrap_or(rules.max_letters);
    rules.budget = signals::budget();
    Ok(rules)
}

pub fn board_options(args: &GridRules, dictionary: &Dictionary) -> BoardOptions {
    let mut options = BoardOptions::default();
    (options.folding, options.qu, options.size) = (dictionary.index.folding(), args.qu, args.size);
    options
}

pub fn typed_board(arguments: &[String], args: &GridRules, dictionary: &Dictionary) -> Result<Board> {
    Ok(parse_arguments(arguments, &board_options(args, dictionary))?)
}

/// Why a folded word is not among a board's words.
pub fn why_not(word: &str, solver: &Solver<'_>, dictionary: &Dictionary) -> Result<String> {
    let refusal = refusal(solver, word)?;
    Ok(if refusal.kind == RefusalKind::UnknownWord { dictionary.lacks(word) } else { refusal.to_string() })
}

pub fn run(args: &GridArgs, context: &mut Context<'_, '_>) -> Outcome {
    let dictionary = context.dictionary;
    let mut solver = Solver::new(&dictionary.index, &rules(&args.rules, dictionary)?)?;
    let board =
        context.last_board.insert(read_board(args, context.mode, context.last_board.as_ref(), dictionary)?).clone();
    if args.watch {
        watch::grid::run(&mut solver, &board, context.out.look)?;
    }
    let solution = spinning("searching", || solver.solve(&board))?;
    let hides_words = args.rules.max.is_none() && spinning("searching", || hides_longer_words(&solver, &board))?;
    let wanted = args.show.as_deref().map(|word| dictionary.index.folding().fold(word));
    let missing = wanted.as_deref().filter(|word| solution.find(word).is_none());
    let why_missing = missing.map(|word| why_not(word, &solver, dictionary)).transpose()?;

    if why_missing.is_none() || !context.out.is_for_the_eye() {
        show(&board, &solution, args.listing, wanted.as_deref(), "", context);
    }
    context.out.flush()?;
    why_missing.iter().for_each(note);
    if hides_words {
        warn(format_args!(
            "the board also has words of more than {} letters; raise --max to see them",
            Rules::default().max_letters
        ));
    }
    Ok(Status::answered_if(!solution.words.is_empty() && why_missing.is_none()))
}

/// Writes a solved board in any format. `more_json` is further members for its object, each after a comma.
pub fn show(
    board: &Board,
    solution: &Solution<'_>,
    listing: Listing,
    word: Option<&str>,
    more_json: &str,
    context: &mut Context<'_, '_>,
) {
    let out = &mut *context.out;
    // For the eye words are grouped by score, so a limit keeps the best.
    let order = listing.sort.unwrap_or(if out.is_for_the_eye() { Order::Score } else { Order::Word });
    let listing = Listing { sort: Some(order), ..listing };
    let (words, shown) = (render::grid::arrange(solution, listing), word.and_then(|word| solution.find(word)));
    match out.format {
        Format::Json => render::grid::json(&mut out.buffer, board, solution, &words, shown, more_json),
        Format::Svg => out.line(svg::board(board, shown)),
        _ if out.is_for_the_eye() => out.lines(match shown {
            Some(found) => grid_view::one_word(board, solution, found, out.look),
            None => grid_view::all_words(board, solution, &words, order, out.look),
        }),
        _ => {
            render::grid::text(&mut out.buffer, solution, &words);
            if let Some(found) = shown {
                out.line(format_args!("\n{}:", found.word));
                out.lines(board::with_path(board, &found.path, out.look));
            }
        }
    }
}

fn read_board(args: &GridArgs, mode: Mode, last: Option<&Board>, dictionary: &Dictionary) -> Result<Board> {
    let mut options = board_options(&args.rules, dictionary);
    let is_piped = mode == Mode::Shell && !io::stdin().is_terminal();
    let file = match (&args.file, last) {
        _ if !args.board.is_empty() => return typed_board(&args.board, &args.rules, dictionary),
        (Some(file), _) if mode == Mode::Shell || file != Path::new("-") => file.as_path(),
        (None, Some(last)) => {
            options.size = None;
            return Ok(Board::parse(&last.to_string(), &options)?);
        }
        (None, None) if is_piped => Path::new("-"),
        _ => {
            return Err(Failure::new(
                "bad_board",
                "there is no board; give one, such as `grid tdg/aey/sil`, or --file FILE",
            ));
        }
    };
    let name = input::name_of(file);
    let text = read_text(&name, input::open(file)?, args.encoding, limits::LINE_BYTES)?;
    text.warning.iter().for_each(warn);
    Board::parse(&text.lines, &options).map_err(|error| Failure::from(error).within(&name))
}
