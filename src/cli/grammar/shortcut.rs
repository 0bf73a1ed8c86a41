//! Reading the commonest commands without the whole grammar, which takes longer to build than they take to answer.

use std::ffi::OsString;

use clap::{Args, FromArgMatches};

use super::line::{Command, Globals, Line, Query};

impl Line {
    /// Nothing if the command is another one, or asks for help, or has a fault. The whole grammar must then read it.
    pub fn by_shortcut(arguments: &[OsString]) -> Option<Self> {
        let arguments = arguments.get(1..)?;
        match arguments.first()?.to_str()? {
            "ladder" => alone(arguments, Query::Ladder),
            "grid" => alone(arguments, Query::Grid),
            "define" => alone(arguments, Query::Define),
            _ => None,
        }
    }
}

/// `arguments` begin with the command's name, which stands where a program's name would.
fn alone<A: Args>(arguments: &[OsString], query: fn(A) -> Query) -> Option<Line> {
    let grammar = Globals::augment_args(A::augment_args(clap::Command::new("wordpath")));
    let mut matches = grammar.try_get_matches_from(arguments).ok()?;
    let command = Command::Query(query(A::from_arg_matches_mut(&mut matches).ok()?));
    Some(Line { command: Some(command), globals: Globals::from_arg_matches_mut(&mut matches).ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_a_line_as_the_whole_grammar_does_or_not_at_all() {
        for (line, is_taken) in [
            ("ladder cold warm --format json --avoid a --avoid b --dict x --encoding latin1", true),
            ("grid te ax --ways 4 --threads 2 --limit 3", true),
            ("define cat --meanings m.txt --time", true),
            ("neighbors cat --moves add,remove", false),
            ("grid teax --ways 4 --ways 8", false),
            ("ladder --help", false),
            ("ladder --version", false),
            ("--time ladder cold warm", false),
        ] {
            let arguments = Vec::from_iter(["wordpath"].into_iter().chain(line.split(' ')).map(OsString::from));
            let read = Line::by_shortcut(&arguments);
            assert_eq!(read.is_some(), is_taken, "{line}");
            if let Some(read) = read {
                let whole = Line::from_arg_matches(&Line::grammar().get_matches_from(arguments)).unwrap();
                assert_eq!(format!("{read:?}"), format!("{whole:?}"));
            }
        }
    }
}
