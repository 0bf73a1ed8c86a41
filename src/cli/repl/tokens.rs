//! What each word of an unfinished line is, by the grammar. Completion, hints and highlighting all start from this.

use std::ops::Range;
use std::sync::LazyLock;

use clap::{Arg, Command};

use crate::cli::grammar::Line;

pub static GRAMMAR: LazyLock<Command> = LazyLock::new(|| {
    let mut grammar = Line::grammar();
    grammar.build();
    grammar
});

#[derive(Clone, Copy)]
pub enum Role<'g> {
    /// It stands where one of this command's subcommands should.
    Subcommand(&'g Command),
    /// It is, or is meant to be, one of this command's options.
    Option(&'g Command),
    Value(&'g Arg),
    /// It is part of a line that has no command, or is one word too many.
    Other,
}

pub struct Token<'g> {
    pub span: Range<usize>,
    pub role: Role<'g>,
}

impl Role<'_> {
    pub fn value_name(&self) -> &str {
        match self {
            Self::Value(arg) => arg.get_value_names().and_then(|names| names.first()).map_or("", |name| name.as_str()),
            _ => "",
        }
    }

    pub fn is_word(&self) -> bool {
        ["WORD", "FROM", "TO"].contains(&self.value_name())
    }
}

/// The words of `line`, and then an empty one if the line ends between words. `grammar` must have been built.
pub fn tokens<'g>(grammar: &'g Command, line: &str) -> Vec<Token<'g>> {
    let mut command = grammar;
    let mut positionals = 0;
    let mut awaited = None;
    let mut is_bare = false;
    let mut tokens = Vec::new();
    let mut start = 0;
    for word in line.split([' ', '\n', '\t']) {
        let span = start..start + word.len();
        start = span.end + 1;
        if word.is_empty() && span.end < line.len() {
            continue;
        }
        let role = match awaited.take() {
            Some(arg) => Role::Value(arg),
            None if word.starts_with('-') => {
                awaited = option(command, word).filter(|arg| arg.get_action().takes_values() && !word.contains('='));
                Role::Option(command)
            }
            None if is_bare => Role::Other,
            None if command.has_subcommands() => {
                let parent = command;
                command = parent.find_subcommand(word).unwrap_or(parent);
                is_bare = std::ptr::eq(command, parent);
                Role::Subcommand(parent)
            }
            None => {
                positionals += 1;
                let repeated =
                    command.get_positionals().last().filter(|arg| matches!(arg.get_action(), clap::ArgAction::Append));
                command.get_positionals().nth(positionals - 1).or(repeated).map_or(Role::Other, Role::Value)
            }
        };
        tokens.push(Token { span, role });
    }
    tokens
}

pub fn option<'g>(command: &'g Command, word: &str) -> Option<&'g Arg> {
    let name = word.strip_prefix("--")?.split('=').next();
    command.get_arguments().find(|arg| arg.get_long() == name)
}
