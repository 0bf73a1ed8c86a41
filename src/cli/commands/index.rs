//! `index`.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::text::counted;
use crate::{Index, ListReport};

use crate::cli::dictionary::is_index;
use crate::cli::failure::{Failure, Outcome, Result, Status, note, warn};
use crate::cli::grammar::{Format, ListArgs};
use crate::cli::lists::Recipe;
use crate::cli::output::{Output, save_index};
use crate::cli::progress::spinning;
use crate::cli::render::look::megabytes;
use crate::cli::signals;

pub fn build(lists: &[PathBuf], args: &ListArgs, target: &Path, out: &mut Output<'_>) -> Outcome {
    check_target(target)?;
    let (lexicon, readings) = Recipe::load(lists, args)?.read()?;
    readings.warnings.iter().for_each(warn);
    readings.lists.iter().flat_map(|(name, report)| report.lines(name)).for_each(note);
    let index = spinning("indexing", || Index::build_within(lexicon, &signals::budget()))?;
    spinning("writing", || save_index(&index, target))?;
    let (output, words, bytes) = (target.to_string_lossy(), index.word_count(), index.as_bytes().len());
    note(format_args!("wrote {output}: {}, {}", counted(words, "word"), megabytes(bytes)));
    if out.format == Format::Json {
        let lists = readings.lists.iter().map(|(source, ListReport { layout, column, words, skipped, .. })| {
            let skipped: usize = skipped.iter().map(|skipped| skipped.count).sum();
            json!({"source": source, "layout": layout, "column": column, "entries": words, "skipped": skipped})
        });
        out.json(&json!({"output": output, "words": words, "bytes": bytes, "lists": Vec::from_iter(lists)}));
    }
    out.flush().map(|()| Status::Answered)
}

/// A slip such as `--index words.txt` must not cost anyone a word list.
fn check_target(target: &Path) -> Result<()> {
    if target == Path::new("-") {
        return Err(Failure::options("an index is mapped from a file; give --output FILE"));
    }
    let Ok(file) = target.canonicalize() else { return Ok(()) };
    let has_contents = file.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    if has_contents && !is_index(&file) && file.extension().is_none_or(|extension| extension != "idx") {
        let name = target.display();
        return Err(Failure::options(format_args!(
            "{name} is not an index, and would be replaced by one; to index it, run `wordpath index {name}`, or else name \
             a file that ends in .idx"
        )));
    }
    Ok(())
}
