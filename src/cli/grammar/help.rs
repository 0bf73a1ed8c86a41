//! Help. `--help` has everything, and `-h` fits a screen.

use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{Arg, Command};

use super::OF_A_LIST;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::forms::{RULES, SCORES};

/// Makes `-h` only name the options that many commands share. Building the whole grammar is slow, so this is for help alone.
pub fn with_short_help(mut grammar: Command) -> Command {
    fn shortened(command: Command) -> Command {
        let is_index = command.get_name() == "index";
        let is_shared = |arg: &Arg| match arg.get_help_heading() {
            Some(OF_A_LIST) => !is_index,
            Some(RULES | SCORES) => true,
            _ => arg.is_global_set() || ["help", "version"].contains(&arg.get_id().as_str()),
        };
        let is_named = |arg: &&Arg| is_shared(arg) && !arg.is_hide_set() && arg.get_help_heading() != Some(OF_A_LIST);
        let names: Vec<_> = command.get_arguments().filter(is_named).filter_map(Arg::get_long).collect();
        let examples = command.get_after_help().map(|text| text.ansi().to_string()).unwrap_or_default();
        let few: Vec<_> = examples.lines().take(4).collect();
        let summary = format!("--help also explains: --{}\n\n{}", names.join(" --"), few.join("\n"));
        let hide = |arg: Arg| if is_shared(&arg) { arg.hide_short_help(true) } else { arg };
        command.mut_args(hide).after_help(summary).after_long_help(examples).mut_subcommands(shortened)
    }
    grammar.build();
    shortened(grammar)
}

pub(super) fn examples(lines: &[&str]) -> String {
    let heading = anstyle::Style::new().bold().underline();
    lines.iter().fold(format!("{heading}Examples:{heading:#}"), |text, line| format!("{text}\n  {line}"))
}

/// Prints the help or the version that clap has in place of a command, or else passes on its complaint.
pub fn explain(refusal: &clap::Error) -> Outcome {
    if matches!(refusal.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let printed = refusal.print().and_then(|()| io::stdout().flush());
        return printed.map(|()| Status::Answered).map_err(|cause| Failure::writing("standard output", &cause));
    }
    let code = if refusal.kind() == ErrorKind::InvalidSubcommand { "unknown_command" } else { "bad_options" };
    let text = refusal.render().to_string();
    Err(match text.strip_prefix("error: ") {
        Some(complaint) => Failure::with_lines(code, &complaint.replace("\n\n", "\n")),
        None => Failure::with_lines(code, &format!("this command needs `ladder` or `grid` after it\n\n{text}")),
    })
}
