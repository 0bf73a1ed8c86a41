//! `index`.

use std::io::Read;
use std::path::Path;

use serde_json::json;
use wordpath::internal::index::build_within;
use wordpath::{ErrorKind, Folding, Layout, Lexicon, ListOptions, ListReport};

use crate::failure::{Failure, Outcome, Result, Status, note, warn};
use crate::grammar::{Format, IndexArgs, LAYOUTS};
use crate::output::Output;
use crate::progress::spinning;
use crate::render::{counted, grouped, megabytes};
use crate::signals::{self, Deferral};
use crate::{download, input};

type Reader = fn(&mut Lexicon, &str, Box<dyn Read + Send>, &ListOptions) -> wordpath::Result<ListReport>;

pub fn build(args: &IndexArgs, target: &Path, out: &mut Output<'_>) -> Outcome {
    if args.column.is_some() && args.layout.is_some_and(|layout| ![Layout::Table, Layout::Json].contains(&layout)) {
        return Err(Failure::options("--column needs --layout table or --layout json"));
    }
    if target == Path::new("-") {
        return Err(Failure::options("an index is mapped from a file; give --output FILE"));
    }
    let mut folding = Folding::default();
    (folding.fold_accents, folding.locale) = (args.fold_accents, args.locale);
    let mut plain = ListOptions::default();
    plain.encoding = args.encoding;
    let mut given = plain;
    (given.layout, given.column) = (args.layout, args.column);
    let mut main = given;
    main.skip_capitalized = args.skip_capitalized;

    let mut lexicon = Lexicon::new(folding);
    let mut lists = Vec::new();
    if args.lists.is_empty() {
        lexicon.add_built_in();
    }
    for source in &args.lists {
        lists.push(read(&mut lexicon, Lexicon::add_list, source, &main)?);
    }
    let side_lists: [(_, Reader); 2] = [(&args.exclude, Lexicon::exclude_list), (&args.common, Lexicon::common_list)];
    for (sources, reader) in side_lists {
        for source in sources {
            // --layout and --column speak of the main lists, and reach these only where they are needed.
            lists.push(match read(&mut lexicon, reader, source, &plain) {
                Err(failure) if failure.is(ErrorKind::AmbiguousList) && source.is_file() => {
                    read(&mut lexicon, reader, source, &given)
                }
                outcome => outcome,
            }?);
        }
    }

    let index = spinning("indexing", || build_within(lexicon, &signals::budget()))?;
    let tidy = Deferral::of_interrupts();
    spinning("writing", || index.save(target))?;
    drop(tidy);
    let (words, bytes) = (index.word_count(), index.as_bytes().len());
    note(format_args!("wrote {}: {}, {}", target.display(), counted(words, "word"), megabytes(bytes)));
    if out.format == Format::Json {
        out.line(json!({"output": target.to_string_lossy(), "words": words, "bytes": bytes, "lists": lists}));
    }
    out.flush().map(|()| Status::Answered)
}

fn read(lexicon: &mut Lexicon, reader: Reader, source: &Path, options: &ListOptions) -> Result<serde_json::Value> {
    let (name, list) = (input::name_of(source), input::open(source)?);
    let has_own_progress = source.to_str().is_some_and(|source| source == "-" || download::is_url(source));
    let spinner = crate::progress::Spinner::start_if(!has_own_progress, "reading");
    let report = reader(lexicon, &name, list, options)?;
    drop(spinner);
    report.warnings.iter().for_each(warn);
    describe_reading(&name, &report).iter().for_each(note);
    let layout = LAYOUTS.iter().find(|layout| layout.1 == report.layout).map(|layout| layout.0);
    let skipped: usize = report.skipped.iter().map(|skipped| skipped.count).sum();
    Ok(json!({"source": name, "layout": layout, "column": report.column, "entries": report.words, "skipped": skipped}))
}

pub fn describe_reading(name: &str, report: &ListReport) -> Vec<String> {
    let column = report.column.map(|column| format!(", column {column}")).unwrap_or_default();
    let read = format!("{name}: read as {}{column}: {} taken", report.layout, grouped(report.words));
    [read].into_iter().chain(report.skipped.iter().map(|skipped| format!("{name}: {skipped}"))).collect()
}
