//! What Tab offers: commands, options, their values, and dictionary words.

use crate::Index;
use clap::{Arg, Command};

use super::tokens::{Role, tokens};
use crate::cli::settings;

const MOST_WORDS: usize = 48;

pub enum Offer {
    /// Whole words, to replace the line from this byte on.
    Words(usize, Vec<String>),
    Files,
}

/// What could finish the last word of `line`.
pub fn offer(grammar: &Command, index: &Index, line: &str) -> Offer {
    let tokens = tokens(grammar, line);
    let Some(last) = tokens.last() else { return Offer::Words(0, Vec::new()) };
    // One of a list such as `change,add`.
    let start = line[last.span.clone()].rfind(',').map_or(last.span.start, |comma| last.span.start + comma + 1);
    let typed = &line[start..];
    let starting = |names: Vec<String>| names.into_iter().filter(|name| name.starts_with(typed)).collect::<Vec<_>>();
    let named = |names: &str| starting(names.split(' ').map(String::from).collect());
    let values = |arg: &Arg| match arg.get_id().as_str() {
        "scoring" => named("boggle wordhunt letters"),
        "values" => named("scrabble"),
        "moves" => named("change add remove anagram"),
        "game" => named("boggle big-boggle word-hunt squaredle ruzzle"),
        _ => starting(arg.get_possible_values().iter().map(|value| value.get_name().into()).collect()),
    };
    let words = || match typed {
        "" => Vec::new(),
        _ => index.completions(typed, MOST_WORDS).unwrap_or_default().into_iter().map(String::from).collect(),
    };
    let names = match (last.role, last.role.value_name()) {
        (Role::Subcommand(parent), _) => {
            let names = starting(parent.get_subcommands().map(|command| command.get_name().into()).collect());
            if names.is_empty() && tokens.len() == 1 { words() } else { names }
        }
        (Role::Option(command), _) => {
            starting(command.get_arguments().filter_map(Arg::get_long).map(|name| format!("--{name}")).collect())
        }
        (Role::Other, _) if tokens.len() == 2 => words(),
        (Role::Other, _) => Vec::new(),
        (_, "FILE" | "LIST") => return Offer::Files,
        (_, "OPTION") => starting(settings::settable().into_keys().collect()),
        (_, "VALUE") => {
            let option = tokens
                .iter()
                .find(|token| token.role.value_name() == "OPTION")
                .map_or("", |token| &line[token.span.clone()]);
            settings::find(option).map(|(_, arg)| values(&arg)).unwrap_or_default()
        }
        (role, name) if role.is_word() || name.starts_with("WORD") => words(),
        (Role::Value(arg), _) => values(arg),
    };
    Offer::Words(start, names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_in_a_line_has_its_own_offers() {
        let index = Index::from_words(["cold", "colt", "shirt", "shit"]).unwrap();
        for (line, wanted) in [
            ("la", "ladder"),
            ("batch ", "ladder grid check help"),
            ("help gr", "grid"),
            ("ladder CO", "cold colt"),
            ("cold shi", "shirt"),
            ("ladder cold colt --v", "--via --vocabulary --version"),
            ("ladder a b --moves change,a", "add anagram"),
            ("ladder a b --avoid cold,sh", "shirt"),
            ("set w", "ways"),
            ("grid --scoring w", "wordhunt"),
            ("set ways ", "4 8"),
            ("grid co", ""),
        ] {
            let Offer::Words(_, mut names) = offer(&crate::cli::repl::tokens::GRAMMAR, &index, line) else {
                panic!("{line}")
            };
            let mut wanted: Vec<&str> = wanted.split_whitespace().collect();
            names.sort();
            wanted.sort_unstable();
            assert_eq!(names, wanted, "{line}");
        }
    }
}
