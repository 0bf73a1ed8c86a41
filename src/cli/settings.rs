//! `set`: options that hold for later commands. Each becomes the default of that option wherever the grammar has it.

use std::collections::BTreeMap;

use crate::text::{listed, printable, quoted};
use clap::Arg;
use clap::builder::{ArgPredicate, OsStr, Resettable};

use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::grammar::{Format, Line, without_hyphen_arrow};
use crate::cli::output::Output;
use crate::forms::{RULES, SCORES};

/// The options that describe a taste. These and the rules of a game can be set.
const TASTES: &str = "color difficulty encoding format game limit list meanings paths puzzles seconds seed sort strength threads time unfiltered";
/// Rules that speak of one board, and would mislead on the next.
const OF_ONE_BOARD: [&str; 3] = ["bonus", "match", "through"];
/// A kept option, and one that it gives way to, since a command would refuse both together.
const GIVES_WAY: [(&str, &str); 3] = [("puzzles", "from"), ("seed", "daily"), ("difficulty", "daily")];

/// The options that can be set, by name.
pub fn settable() -> BTreeMap<String, Arg> {
    let mut found = BTreeMap::new();
    let grammar = Line::grammar();
    let mut commands = vec![&grammar];
    while let Some(command) = commands.pop() {
        for (name, arg) in command.get_arguments().filter_map(|arg| Some((arg.get_long()?, arg))) {
            let is_rule = matches!(arg.get_help_heading(), Some(RULES | SCORES)) && !OF_ONE_BOARD.contains(&name);
            if is_rule || TASTES.split(' ').any(|taste| taste == name) {
                found.entry(name.to_owned()).or_insert_with(|| arg.clone());
            }
        }
        commands.extend(Vec::from_iter(command.get_subcommands()).into_iter().rev());
    }
    found
}

#[derive(Default)]
pub struct Settings {
    values: BTreeMap<String, String>,
    /// The grammar with those defaults. Building it costs more than a query, so it is kept.
    grammar: Option<clap::Command>,
}

impl Settings {
    pub fn parse(&mut self, words: &[String]) -> Result<Line, clap::Error> {
        let grammar =
            self.grammar.get_or_insert_with(|| with_defaults(Line::grammar().no_binary_name(true), &self.values));
        let words = match words {
            [help, topic @ ..] if help == "help" => &[topic, &["-h".into()]].concat(),
            _ => words,
        };
        Line::read(grammar, &Vec::from_iter(words.iter().map(|word| without_hyphen_arrow(word.into()))))
    }

    pub fn has(&self, option: &str) -> bool {
        self.values.contains_key(option)
    }

    pub fn format(&self) -> Option<Format> {
        clap::ValueEnum::from_str(self.values.get("format")?, false).ok()
    }

    pub fn set(&mut self, option: &str, value: Option<&str>) -> Outcome {
        let (name, arg) = find(option)?;
        let value = match (arg.get_action().takes_values(), value) {
            (true, Some(value)) => value,
            (true, None) => return Err(Failure::options(format_args!("give a value, as in `set {name} VALUE`"))),
            (false, None | Some("on" | "true" | "yes")) => "true",
            (false, Some("off" | "false" | "no")) => return self.unset(name),
            (false, Some(_)) => return Err(Failure::options(format_args!("{name} is on or off"))),
        };
        if arg.get_action().takes_values() {
            let alone = Arg::new(name.to_owned())
                .long(name.to_owned())
                .value_parser(arg.get_value_parser().clone())
                .value_delimiter(arg.get_value_delimiter());
            let tried = clap::Command::new("set")
                .disable_help_flag(true)
                .arg(alone)
                .try_get_matches_from(["set", &format!("--{name}={value}")]);
            if let Err(refusal) = tried {
                return crate::cli::grammar::explain(&refusal);
            }
        }
        self.values.insert(name.into(), value.into());
        self.grammar = None;
        Ok(Status::Answered)
    }

    pub fn unset(&mut self, option: &str) -> Outcome {
        self.values.remove(find(option)?.0);
        self.grammar = None;
        Ok(Status::Answered)
    }

    pub fn show(&self, out: &mut Output<'_>) -> Outcome {
        match out.format {
            Format::Json => out.json(&self.values),
            _ if self.values.is_empty() => out.line("nothing is set"),
            _ => out.lines(self.values.iter().map(|(name, value)| format!("{name} {}", printable(value)))),
        }
        out.flush().map(|()| Status::Answered)
    }
}

/// A settable option's name and its definition in the grammar.
pub fn find(option: &str) -> Result<(&str, Arg), Failure> {
    let option = option.trim_start_matches('-');
    let settable = settable();
    settable.get(option).map(|arg| (option, arg.clone())).ok_or_else(|| {
        let names: Vec<&str> = settable.keys().map(String::as_str).collect();
        let advice = match names.iter().find(|name| strsim::damerau_levenshtein(name, option) <= 1) {
            _ if ["index", "dict"].contains(&option) => "`use FILE` changes the dictionary".into(),
            Some(near) => format!("did you mean {near}?"),
            None => format!("choose from {}", listed(&names, "and")),
        };
        Failure::options(format_args!("{} cannot be set; {advice}", quoted(option)))
    })
}

fn with_defaults(command: clap::Command, values: &BTreeMap<String, String>) -> clap::Command {
    // `set difficulty` is for ladders: a board has no `mixed`, and may be given numbers of words instead.
    let is_grid = command.get_name() == "grid";
    let has_clues = command.get_arguments().any(|arg| arg.get_id() == "clues");
    let applies = |name: &&str| !(is_grid && *name == "difficulty");
    let command = command.mut_args(|arg| match arg.get_long().filter(applies).and_then(|name| values.get(name)) {
        // Meanings are kept even while no clues are wanted.
        Some(value) if arg.get_id() == "meanings" && has_clues => arg.default_value_if("clues", "true", value.clone()),
        Some(value) => {
            let rivals = GIVES_WAY.iter().filter(|(kept, _)| arg.get_id() == kept);
            let unless: Vec<_> =
                rivals.map(|(_, rival)| (*rival, ArgPredicate::IsPresent, Resettable::<OsStr>::Reset)).collect();
            arg.default_value(value.clone()).default_value_ifs(unless)
        }
        None => arg,
    });
    command.mut_subcommands(|command| with_defaults(command, values))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_settable_option_is_in_the_grammar() {
        assert_eq!(
            super::TASTES.split(' ').chain(["ways", "scoring", "moves"]).find(|name| super::find(name).is_err()),
            None
        );
    }
}
