//! Options whose value is some words, or `@FILE` for those of a list: `--avoid` and `--contains`.

use std::path::Path;

use crate::text::{content, quoted, read_text, typed_words};
use crate::{ErrorKind, Folding, Layout, Lexicon, ListOptions, SkipReason, Skipped, Tier, limits};

use crate::cli::context::Context;
use crate::cli::failure::{Failure, Result, show_warnings, warn};
use crate::cli::{input, lists, signals};

/// The file of `@FILE`. One whose `@` was forgotten is refused, or a word search would hide WEEKTXT.
pub fn file_named_by(value: &str) -> Result<Option<&Path>> {
    if Path::new(value).extension().is_some() && Path::new(value).is_file() {
        return Err(Failure::options(format_args!(
            "{} is a file; for its words, put @ before its name",
            quoted(value)
        )));
    }
    Ok(value.strip_prefix('@').map(Path::new))
}

/// The words of `--avoid`. The engine warns of those that were typed and cannot be words.
pub fn avoided(values: &[String], context: &Context<'_, '_>) -> Result<Vec<String>> {
    let folding = context.engine.index().folding();
    let mut words = Vec::new();
    for value in values {
        let Some(file) = value.strip_prefix('@') else {
            words.push(value.clone());
            continue;
        };
        context.may_read(Path::new(file))?;
        let (listed, skipped) = read(Path::new(file), &lists::bytes_of(Path::new(file))?, folding)?;
        skipped.iter().for_each(|skipped| warn(format_args!("{}: {skipped}", input::name_of(Path::new(file)))));
        words.extend(listed);
    }
    Ok(words)
}

/// The words of a file, and the entries that were skipped for holding more than letters.
fn read(file: &Path, bytes: &[u8], folding: Folding) -> Result<(Vec<String>, Option<Skipped>)> {
    let name = input::name_of(file);
    // A list of the words used so far starts out empty.
    if bytes.len() < 4096 && String::from_utf8_lossy(bytes).lines().all(|line| content(line).is_none()) {
        return Ok((Vec::new(), None));
    }
    let mut lexicon = Lexicon::new(folding);
    lexicon.set_budget(&signals::budget());
    let mut options = ListOptions::default();
    let report = lexicon.add_list(&name, bytes, &options).or_else(|error| {
        options.layout = Some(Layout::Inline);
        if error.kind() == ErrorKind::AmbiguousList { lexicon.add_list(&name, bytes, &options) } else { Err(error) }
    });
    let skipped =
        report.iter().flat_map(|report| &report.skipped).find(|skipped| skipped.reason == SkipReason::NotLetters);
    if (report.is_err() || skipped.is_some())
        && let Some(words) = as_typed(&name, bytes, folding)
    {
        return Ok((words, None));
    }
    let skipped = skipped.cloned();
    show_warnings(&report?.notices);
    Ok((lexicon.into_words(), skipped))
}

/// The words of a file that is written as a player's answer is, with numbers or bullets, if that explains all of it.
fn as_typed(name: &str, bytes: &[u8], folding: Folding) -> Option<Vec<String>> {
    let text = read_text(name, bytes, None, limits::LINE_BYTES).ok()?;
    let mut lexicon = Lexicon::new(folding);
    let is_all_words = typed_words(&text.lines).iter().all(|word| lexicon.add_word(word, Tier::Common));
    is_all_words.then(|| lexicon.into_words())
}
