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
use super::options::Layout;
use crate::{ErrorKind, Result};

/// Whether a layout explains a list.
type Fits = fn(&List<'_>) -> bool;

/// The first that fits is taken. One word a line is what remains.
const LAYOUTS: [(Layout, Fits); 6] = [
    (Layout::Json, json::fits),
    (Layout::Code, code::fits),
    (Layout::Hunspell, stems::fits),
    (Layout::Marked, lines::has_usage_marks),
    (Layout::Inline, inline::fits),
    (Layout::Table, table::fits),
];

/// Hands each entry of the list to `take`. Returns the layout, and the words' column if there are columns.
pub(crate) fn read(list: &List<'_>, take: Take<'_>) -> Result<(Layout, Option<usize>)> {
    let layout = list.options.layout.map_or_else(|| detect(list), Ok)?;
    match layout {
        Layout::Json | Layout::Code => code::read(list, take)?,
        Layout::Hunspell => stems::read(list, take)?,
        Layout::Marked => lines::read_marked(list, take),
        Layout::Inline if json::fits(list) || code::fits(list) => code::read_every_string(list, take)?,
        Layout::Inline => inline::read(list, take)?,
        Layout::Table => return Ok((layout, Some(table::read(list, take)? + 1))),
        Layout::Lines => lines::read(list, take),
    }
    Ok((layout, None))
}

fn detect(list: &List<'_>) -> Result<Layout> {
    refuse_impostors(&list.sample)?;
    if list.options.delimiter.is_some() {
        return Ok(Layout::Table);
    }
    let fitting = LAYOUTS.into_iter().find(|(_, fits)| fits(list)).map_or(Layout::Lines, |(layout, _)| layout);
    let must_be_a_table = list.options.column.is_some() && !matches!(fitting, Layout::Json | Layout::Code);
    Ok(if must_be_a_table { Layout::Table } else { fitting })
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
