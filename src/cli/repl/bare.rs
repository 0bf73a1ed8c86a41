//! What a person means by a line with no command: two words are a ladder, a board is a grid, and a word of the
//! last board is to be shown.

use std::path::Path;

use crate::engine::{GridAnswer, GridRequest, GridRules};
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
    let mut words = split(first)?;
    if let Some(advice) = advice_for(&words) {
        return Err(Failure::options(advice));
    }
    let goal = 2 + usize::from(words.first().is_some_and(|first| first == "ladder"));
    let is_last = |at: usize| words.get(at).is_some() && words.get(at + 1).is_none_or(|next| next.starts_with("--"));
    if is_last(goal)
        && ["to", "->", "-->", "→"].contains(&words[goal - 1].as_str())
        && !starts_with_command(&words[goal - 2])
    {
        words = [&["ladder".into(), words[goal - 2].clone()], &words[goal..]].concat();
    }
    let mut parsed = session.settings.parse(&words);
    if parsed.as_ref().is_err_and(clap::Error::use_stderr)
        && let Some(command) = implied_command(&words, session)?
    {
        let command: Vec<String> = command.split(' ').map(String::from).collect();
        parsed = session.settings.parse(&[&command[..], &words[..]].concat());
    }
    match &mut parsed {
        Ok(Line { command: Some(Command::Query(Query::Grid(args))), .. }) if !rows.is_empty() => {
            let board = &mut args.more.main.board;
            *board = vec![format!("{}\n{}", board.join(" "), rows.join("\n"))];
        }
        Ok(Line { command: Some(Command::Query(Query::Check(check))), .. }) if !rows.is_empty() => match check {
            Check::Ladder(args) => args.main.ladder.push(rows.join("\n")),
            Check::Grid(args) => args.main.words.push(rows.join("\n")),
        },
        Ok(_) if !rows.is_empty() => {
            return Err(Failure::options("only `grid` and `check` take further lines; paste one command a line"));
        }
        _ => {}
    }
    Ok(parsed)
}

/// What to type in place of a line that follows another program's habits.
fn advice_for(words: &[String]) -> Option<String> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    Some(match words[..] {
        ["hint", ..] if words.len() != 2 => {
            "ask for a hint as in `cold warm --hint`, or after a board with `grid --hint`".into()
        }
        ["batch", file, ..] if Path::new(file).is_file() && !["ladder", "grid", "check"].contains(&file) => {
            format!("say what the file holds: `batch ladder {file}`, or `batch grid {file}`")
        }
        [.., "from", from, "to", to] => format!("for a ladder, type `{from} to {to}`"),
        ["ladder", "--file", file, ..] => format!("for a file of pairs, type `batch ladder {file}`"),
        [first, .., ">" | ">>", file] if first != "check" => {
            format!("the prompt is no shell; in place of >, give --output {file}")
        }
        _ => return None,
    })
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
        let rules = GridRules { min: Some(1), max: Some(count_letters(word)), ..GridRules::default() };
        let request = GridRequest { board: board.to_string(), show: Some(word.clone()), rules, ..Default::default() };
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
        Board::parse(&Board::join_arguments(plain), &BoardOptions { folding: index.folding(), ..Default::default() })
            .ok();
    let is_square = board.as_ref().is_some_and(|board| board.rows() == board.columns() && board.rows() > 2);
    let is_slip =
        |name: &String| strsim::damerau_levenshtein(name, &first.to_lowercase()) <= 1 + usize::from(name.len() > 4);
    let has_size = words.iter().any(|word| word.starts_with("--size")) || session.settings.has("size");
    Ok(if first.contains('/') || (is_square && plain.len() > 1) {
        Some("grid")
    } else if command_names().iter().any(is_slip) {
        None
    } else if known == [true] && count_letters(first) <= 4 && !has_size {
        let advice = format!("for a ladder give a second word, and for its meaning type `define {first}`");
        return Err(Failure::options(format_args!("one word is no puzzle; {advice}")));
    } else if known.len() == 2 && known.contains(&true) && count_letters(first) > 2 {
        // The other word is likely a slip, and `ladder` will suggest what was meant.
        Some("ladder")
    } else {
        (board.is_some() || has_size || plain.len() > 2 || count_letters(first) > 11).then_some("grid")
    })
}
