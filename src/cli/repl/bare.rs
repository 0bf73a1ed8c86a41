//! What a person means by a line with no command: two words are a ladder, a board is a grid, and a word of the
//! last board is to be shown.

use crate::engine::{GridAnswer, GridRequest};
use crate::grid::{Board, BoardOptions};
use crate::text::count_letters;

use super::lines::split;
use crate::cli::failure::{Failure, Result};
use crate::cli::grammar::{Check, Command, Line, Query};
use crate::cli::session::Session;

fn command_names() -> Vec<String> {
    let grammar = Line::grammar();
    let names = grammar.get_subcommands().flat_map(|command| command.get_all_aliases().chain([command.get_name()]));
    names.chain(["help"]).map(String::from).collect()
}

pub fn starts_with_command(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|first| command_names().iter().any(|name| name == first))
}

/// Parses a line, with the `rows` that were pasted after it.
pub fn parse(first: &str, rows: &[&str], session: &mut Session) -> Result<Result<Line, clap::Error>> {
    if !rows.is_empty() && !starts_with_command(first) {
        return Ok(session.settings.parse(&["grid".into(), "--".into(), format!("{first}\n{}", rows.join("\n"))]));
    }
    let words = split(first)?;
    let mut parsed = session.settings.parse(&words);
    if parsed.as_ref().is_err_and(clap::Error::use_stderr)
        && let Some(command) = implied_command(&words, session)?
    {
        let command: Vec<String> = command.split(' ').map(String::from).collect();
        parsed = session.settings.parse(&[&command[..], &words[..]].concat());
    }
    match &mut parsed {
        Ok(Line { command: Some(Command::Query(Query::Grid(args))), .. }) if !rows.is_empty() => {
            args.board = vec![format!("{}\n{}", args.board.join(" "), rows.join("\n"))];
        }
        Ok(Line { command: Some(Command::Query(Query::Check(check))), .. }) if !rows.is_empty() => match check {
            Check::Ladder(args) => args.words.push(rows.join("\n")),
            Check::Grid(args) => args.words.push(rows.join("\n")),
        },
        Ok(_) if !rows.is_empty() => {
            return Err(Failure::options("only `grid` and `check` take further lines; paste one command a line"));
        }
        _ => {}
    }
    Ok(parsed)
}

fn implied_command(words: &[String], session: &mut Session) -> Result<Option<&'static str>> {
    let plain = &words[..words.iter().position(|word| word.starts_with("--")).unwrap_or(words.len())];
    let Some(first) = plain.first() else { return Ok(None) };
    let dictionary = session.dictionary()?;
    let index = dictionary.engine.index();
    if let ([word], Some(board)) = (plain, &session.last_board)
        && index.contains(word)?
        && !starts_with_command(word)
    {
        let mut request = GridRequest::default();
        request.board = board.to_string();
        request.rules.min_letters = count_letters(word).min(request.rules.min_letters);
        request.rules.max_letters = count_letters(word).max(request.rules.min_letters);
        request.show = Some(word.clone());
        if matches!(dictionary.engine.grid(&request, &crate::cli::signals::budget())?.answer, GridAnswer::Words(solved) if solved.show.is_some())
        {
            return Ok(Some("grid --show"));
        }
    }
    let known = plain.iter().take(3).map(|word| index.contains(word)).collect::<crate::Result<Vec<_>>>()?;
    if known == [true, true] && !(starts_with_command(first) && count_letters(first) != count_letters(&plain[1])) {
        return Ok(Some("ladder"));
    }
    let board =
        dictionary.engine.board(&Board::join_arguments(plain), &BoardOptions::default()).ok().map(|reply| reply.answer);
    let is_square = board.as_ref().is_some_and(|board| board.rows() == board.columns() && board.rows() > 2);
    let is_slip =
        |name: &String| strsim::damerau_levenshtein(name, &first.to_lowercase()) <= 1 + usize::from(name.len() > 4);
    let has_size = words.iter().any(|word| word.starts_with("--size")) || session.settings.has("size");
    Ok(if first.contains('/') || (is_square && plain.len() > 1) {
        Some("grid")
    } else if command_names().iter().any(is_slip) {
        None
    } else if known.len() == 2 && known.contains(&true) && count_letters(first) > 2 {
        // The other word is likely a slip, and `ladder` will suggest what was meant.
        Some("ladder")
    } else {
        (board.is_some() || has_size || plain.len() > 2 || count_letters(first) > 11).then_some("grid")
    })
}
