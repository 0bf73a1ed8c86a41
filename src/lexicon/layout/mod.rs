//! Where the words are in a list.
//!
//! The layout is decided once for the whole file, so one odd line never changes how its neighbours are read. Each layout
//! has a test of fit on a sample. Its reader must then account for every line, and refuses a guess that does not.

mod code;
mod columns;
mod counts;
mod delimiter;
mod inline;
mod json;
mod lines;
mod list;
mod rows;
mod stems;
mod table;
mod tokens;

pub(crate) use self::list::{Entry, List};
use self::list::{Take, most};
use super::options::{Layout, ListOptions};
use crate::text::opens_as_json;
use crate::text::outline::{unfolded, without_headings, without_marker};
use crate::{ErrorKind, Notice, Result};

/// Whether a layout explains a list.
type Fits = fn(&List<'_>) -> bool;

/// Formats with a grammar of their own, in which no line is a heading. The first that fits is taken.
const FORMATS: [(Layout, Fits); 3] =
    [(Layout::Json, json::fits), (Layout::Code, code::fits), (Layout::Hunspell, stems::fits)];
/// The same for what people write. One word a line is what remains.
const LAYOUTS: [(Layout, Fits); 4] = [
    (Layout::Marked, lines::has_usage_marks),
    (Layout::Lines, lines::has_phrases),
    (Layout::Inline, inline::fits),
    (Layout::Table, table::fits),
];

/// Hands each entry of the list to `take`. Returns the layout, and the words' column if there are columns.
pub(crate) fn read(list: List<'_>, take: Take<'_>) -> Result<(Layout, Option<usize>)> {
    let options = list.options;
    if options.layout.is_none() {
        refuse_impostors(&list.sample)?;
    }
    let fitting =
        |list: &List<'_>, layouts: &[(Layout, Fits)]| layouts.iter().find(|(_, fits)| fits(list)).map(|found| found.0);
    let may_be =
        |&format: &Layout| options.delimiter.is_none() && (options.column.is_none() || format != Layout::Hunspell);
    match (options.layout, fitting(&list, &FORMATS).filter(may_be)) {
        (Some(Layout::Inline), Some(Layout::Json | Layout::Code)) => {
            return code::read_every_string(&list, take).map(|()| (Layout::Inline, None));
        }
        (Some(format @ (Layout::Json | Layout::Code)), _) | (None, Some(format @ (Layout::Json | Layout::Code))) => {
            return code::read(&list, take).map(|()| (format, None));
        }
        (Some(Layout::Hunspell), _) | (None, Some(_)) => {
            return stems::read(&list, take).map(|()| (Layout::Hunspell, None));
        }
        _ => {}
    }
    let text = unfolded(list.text);
    let text = without_headings(&text, |heading| take(Entry::Heading(heading)));
    let list = &list.with_text(&text);
    let told = options.layout.or(options.column.map(|_| Layout::Table)).or(options.delimiter.map(|_| Layout::Table));
    let layout = told.or_else(|| fitting(list, &LAYOUTS)).unwrap_or(Layout::Lines);
    match layout {
        Layout::Table => return Ok((layout, Some(table::read(list, take)? + 1))),
        Layout::Marked => lines::read_marked(list, take),
        Layout::Inline => inline::read(list, take)?,
        _ => lines::read(list, take),
    }
    Ok((layout, None))
}

/// The entries of an option that takes words, in order and as they are spelled. They may be phrases.
///
/// A text that has a line end is a file's, and is read as any word list is. Any other was typed.
pub(crate) fn entries(texts: &[String]) -> Result<Vec<String>> {
    let mut entries = Vec::new();
    for text in texts {
        if text.contains(['\n', '\r']) || opens_as_json(text) {
            entries.extend(entries_of_a_file(&text.replace("\r\n", "\n").replace('\r', "\n"))?);
        } else {
            entries.extend(inline::phrases(text, texts.len() == 1).into_iter().map(String::from));
        }
    }
    Ok(entries)
}

fn entries_of_a_file(text: &str) -> Result<Vec<String>> {
    let read_as = |layout| {
        let (options, mut entries) = (ListOptions { layout, ..ListOptions::default() }, Vec::new());
        let take = &mut |entry: Entry<'_>| {
            if let Entry::Word(word) | Entry::Counted(word, _) | Entry::Unread(word) = entry {
                entries.push(without_marker(word).to_owned());
            }
        };
        let mut list = List::new("", text, &options);
        list.takes_phrases = true;
        read(list, take).map(|_| entries)
    };
    let has_columns = text.lines().any(|line| line.trim().contains('\t') || line.trim().contains("  "));
    read_as(None).or_else(|error| match error.kind() {
        // Words with commas or spaces between them are all wanted. Two columns may be two languages.
        ErrorKind::AmbiguousList if !has_columns => read_as(Some(Layout::Inline)),
        // The options that would settle it speak only of a dictionary.
        kind => Err(kind.error(match error.notice() {
            Notice { cause, remedies } if remedies.is_empty() => cause.clone(),
            Notice { cause, .. } => {
                format!("{cause}; put one entry on each line, or a header such as \"word\" over its column")
            }
        })),
    })
}

/// What a download often is in place of the list that was meant.
fn refuse_impostors(sample: &[&str]) -> Result<()> {
    let first = sample.first().copied().unwrap_or_default();
    let has = |tag: &str| sample.iter().any(|line| line.to_ascii_lowercase().contains(tag));
    let has_page_tags = || ["<!doctype", "<html", "<?xml", "<body", "<head"].into_iter().any(has);
    if first.starts_with('<') && (has_page_tags() || most(sample, |line| line.contains("</"))) {
        let why = "this is a web page or other HTML or XML, not a word list; use the address of the raw file";
        return Err(ErrorKind::BadList.error(why));
    }
    if first.starts_with("version https://git-lfs") {
        return Err(ErrorKind::BadList.error("this is a Git LFS pointer, not a word list; run `git lfs pull`"));
    }
    Ok(())
}
