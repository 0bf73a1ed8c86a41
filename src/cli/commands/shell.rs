//! What the program says of itself: `completions` and `man`, both made from the grammar, and `licenses`.

use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::grammar::{AT_THE_PROMPT, Line};
use crate::cli::output::Output;

pub fn completions(shell: Shell, out: &mut Output<'_>) -> Outcome {
    clap_complete::generate(shell, &mut Line::grammar(), "wordpath", &mut out.buffer);
    Ok(Status::Answered)
}

pub fn licenses(out: &mut Output<'_>) -> Outcome {
    out.lines(include_str!("../NOTICES.txt").lines());
    Ok(Status::Answered)
}

/// One page that holds every command, where clap_mangen would refer to a page for each.
pub fn man(out: &mut Output<'_>) -> Outcome {
    let mut grammar = Line::grammar().disable_help_subcommand(true);
    grammar.build();
    let render = |page: &mut Vec<u8>| {
        let top = Man::new(grammar.clone());
        top.render_title(page)?;
        top.render_name_section(page)?;
        top.render_synopsis_section(page)?;
        page.extend(format!(".SH DESCRIPTION\n{AT_THE_PROMPT}\n").bytes());
        top.render_options_section(page)?;
        grammar.get_subcommands().try_for_each(|command| describe(command, page))
    };
    render(&mut out.buffer).map_err(|cause| Failure::io("make the manual page", cause))?;
    out.line(".SH EXIT STATUS\n0 answered, 1 no answer, 2 error, 130 interrupted.");
    out.line(".SH ENVIRONMENT\n.TP\nWORDPATH_INDEX\nThe index to use and to build.\n.TP\nNO_COLOR\nTurns colour off.");
    Ok(Status::Answered)
}

fn describe(command: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let is_shared = |arg: &clap::Arg| arg.is_global_set() || ["help", "version"].contains(&arg.get_id().as_str());
    let man = Man::new(command.clone().mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg }));
    let mut sections = Vec::new();
    man.render_description_section(&mut sections)?;
    if !command.has_subcommands() {
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
    }
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    let examples =
        command.get_after_help().map(|help| format!(".PP\n.nf\n{}\n.fi\n", help.to_string().replace('-', "\\-")));
    let body = String::from_utf8_lossy(&sections);
    let body: Vec<&str> = body.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line }).collect();
    page.extend(format!(".SH {name}\n{}\n{}", body.join("\n"), examples.unwrap_or_default()).bytes());
    command.get_subcommands().try_for_each(|command| describe(command, page))
}
