//! Colouring a line as it is typed. What cannot be right is underlined as well as red.

use crate::Index;
use anstyle::Style;
use clap::Command;

use super::tokens::{Role, Token, option, tokens};
use crate::cli::render::look::style;

pub fn highlight(grammar: &Command, index: &Index, line: &str) -> String {
    let tokens = tokens(grammar, line);
    let text = |token: &Token<'_>| &line[token.span.clone()];
    let is_known = |word: &str| index.contains(word).unwrap_or(true);
    let is_bare_pair = matches!(&tokens[..], [first, Token { role: Role::Other, .. }, rest @ ..]
        if is_known(text(first)) && rest.first().is_none_or(|third| third.span.is_empty() || text(third).starts_with('-')));

    let mut painted = String::new();
    let mut done = 0;
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.span.is_empty()) {
        let word = text(token);
        let is_unfinished = token.span.end == line.len();
        let may_become = |name: &str| is_unfinished && name.starts_with(word);
        let look = match token.role {
            Role::Subcommand(parent) if parent.find_subcommand(word).is_some() => style::STRONG,
            Role::Subcommand(parent)
                if at > 0 && !parent.get_subcommands().any(|command| may_become(command.get_name())) =>
            {
                style::UNKNOWN
            }
            Role::Option(command) => {
                let is_on_its_way = command
                    .get_arguments()
                    .filter_map(|arg| arg.get_long())
                    .any(|name| may_become(&format!("--{name}")));
                let is_right = option(command, word).is_some() || is_on_its_way || command.has_subcommands();
                if is_right { style::ACCENT } else { style::UNKNOWN }
            }
            role if role.is_word() || (is_bare_pair && at == 1) => {
                let is_on_its_way = || is_unfinished && index.completions(word, 1).is_ok_and(|words| !words.is_empty());
                if is_known(word) || is_on_its_way() { Style::new() } else { style::UNKNOWN }
            }
            _ => Style::new(),
        };
        painted += &format!("{}{look}{word}{look:#}", &line[done..token.span.start]);
        done = token.span.end;
    }
    painted + &line[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_marked_once_it_cannot_be_one() {
        let index = Index::from_words(["cold", "warm"]).unwrap();
        for (line, marked) in [
            ("ladder col", None),
            ("ladder col ", Some("col")),
            ("cold wx", Some("wx")),
            ("grid tdg --wys", Some("--wys")),
        ] {
            let painted = highlight(&crate::cli::repl::tokens::GRAMMAR, &index, line);
            let after_mark =
                painted.split_once(&style::UNKNOWN.to_string()).and_then(|(_, rest)| rest.split('\x1b').next());
            assert_eq!(after_mark, marked, "{line}");
            assert_eq!(anstream::adapter::strip_str(&painted).to_string(), line);
        }
    }
}
