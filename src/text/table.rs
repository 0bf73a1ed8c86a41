//! Rows, their cells, and the header that names them. Word lists, meanings and pairs all read their tables here.

use std::borrow::Cow;

use super::lines::{content, is_blank, is_ruling};
use super::outline::is_number;
use crate::{ErrorKind, Result};

/// What a header says that a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    Word,
    Meaning,
    From,
    To,
    Other,
}

impl Column {
    /// The names are in lower case and in the singular.
    const NAMES: [(Self, &str); 5] = [
        (
            Self::Word,
            "word,headword,lemma,term,entry,token,spelling,vocabulary,answer,front,wort,mot,palabra,parola,słowo,слово",
        ),
        (
            Self::Meaning,
            "meaning,definition,what it mean,what does it mean,explanation,clue,hint,description,text,question,back",
        ),
        (Self::From, "from,start,source,begin,first,origin,src,initial,s,1"),
        (Self::To, "to,end,goal,target,last,finish,destination,dest,final,e,t,2"),
        (Self::Other, "count,freq,frequency,rank,score,point,id,pos,length,type,category,week,level,topic"),
    ];

    pub fn named(cell: &str) -> Option<Self> {
        let name = cell.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);
        // As in `start_word` and `word2`.
        let of_an_end = name.replace("word", "");
        let fits = |column, known: &str| match column {
            Self::From | Self::To => known == of_an_end.trim_matches(['_', '-', ' ']),
            _ => known == name || known == singular,
        };
        let found = Self::NAMES.iter().find(|(column, names)| names.split(',').any(|known| fits(*column, known)));
        // Of `Vocabulary Word` and `Correct Answer`, the last word tells.
        let last = || cell.rsplit_once(' ').filter(|(_, last)| ["Word", "Answer", "Definition"].contains(last));
        found.map(|found| found.0).or_else(|| Self::named(last()?.1))
    }
}

/// A row that names two columns of its table.
#[derive(Clone)]
pub(crate) struct Header {
    pub delimiter: &'static str,
    pub width: usize,
    /// Where those two are.
    pub places: [usize; 2],
}

impl Header {
    pub fn read(row: &str, wanted: [Column; 2], delimiters: &[&'static str]) -> Option<Self> {
        delimiters.iter().find_map(|&delimiter| {
            let names = cells(row, delimiter);
            let place = |column| names.iter().position(|name| Column::named(&name.text) == Some(column));
            let places = [place(wanted[0])?, place(wanted[1])?];
            (!names.iter().any(|name| is_number(&name.text))).then_some(Self { delimiter, width: names.len(), places })
        })
    }
}

/// Each row that holds something, with the number of its line. A cell in quotes may take up several lines.
///
/// A stray quote must not swallow the rows after it. So if each of those lines could be a row by itself, they are joined
/// only under a header. Tabs and bars are often written with no quoting, and there such a quote is just a character.
pub(crate) fn rows<'t>(text: &'t str, delimiters: &[&str]) -> impl Iterator<Item = Result<(usize, &'t str)>> {
    let names_columns = |line: &str| {
        delimiters.iter().any(|mark| cells(line, mark).iter().filter_map(|cell| Column::named(&cell.text)).count() > 1)
    };
    let has_header = text.lines().take(5).any(names_columns);
    let (mut rest, mut number) = (text, 0);
    std::iter::from_fn(move || {
        let line = loop {
            let line = rest.lines().next()?;
            number += 1;
            if content(line).is_some_and(|line| !is_ruling(line)) {
                break line;
            }
            rest = rest.split_once('\n').map_or("", |(_, after)| after);
        };
        let first = number;
        let mut row = line;
        if let Some((start, delimiter)) = open_quote(line, delimiters) {
            let closed = in_quotes(&rest[start..]).filter(|(_, after)| {
                after.is_empty() || after.starts_with(['\n', '\r']) || after.starts_with(delimiter)
            });
            let end =
                closed.as_ref().map(|(_, after)| rest.len() - after.split_once('\n').map_or(0, |(_, next)| next.len()));
            let could_be_rows = |end: &usize| rest[..*end].lines().skip(1).all(|line| line.contains(delimiter));
            let is_csv = [",", ";"].contains(&delimiter);
            match end.filter(|end| !could_be_rows(end) || (has_header && is_csv)) {
                Some(end) => row = rest[..end].trim_end_matches(['\n', '\r']),
                None if is_csv => {
                    rest = "";
                    let why =
                        format!("the quote on line {first} is not closed on its row; remove it, or close it there");
                    return Some(Err(ErrorKind::BadList.error(why)));
                }
                None => {}
            }
            number += row.matches('\n').count();
        }
        rest = rest[row.len()..].split_once('\n').map_or("", |(_, after)| after);
        Some(Ok((first, row)))
    })
}

/// Where a cell opens a quote that its line does not close, and the delimiter before or after it.
fn open_quote<'d>(line: &str, delimiters: &[&'d str]) -> Option<(usize, &'d str)> {
    line.contains('"').then_some(())?;
    delimiters.iter().filter(|delimiter| line.contains(**delimiter)).find_map(|&delimiter| {
        let open = cells(line, delimiter)
            .into_iter()
            .find(|cell| cell.onwards.starts_with('"') && in_quotes(cell.onwards).is_none())?;
        Some((open.onwards.as_ptr().addr() - line.as_ptr().addr(), delimiter))
    })
}

pub(crate) struct Cell<'r> {
    pub text: Cow<'r, str>,
    /// The row from this cell on, as it was written.
    pub onwards: &'r str,
}

/// The cells of a row, trimmed. Quotes are taken off one only if they enclose all of it, so it may start with a quotation.
pub(crate) fn cells<'r>(row: &'r str, delimiter: &str) -> Vec<Cell<'r>> {
    let mut cells = Vec::new();
    let mut rest = row.trim_matches(|c| c == '|' || (c != '\t' && is_blank(c)));
    loop {
        let enclosed = in_quotes(rest).filter(|(_, after)| after.is_empty() || after.starts_with(delimiter));
        let (text, after) = enclosed.unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find(delimiter).unwrap_or(rest.len()));
            (cell.trim_matches(is_blank).into(), after)
        });
        // Spaces may line the columns up.
        cells.extend((!text.is_empty() || !delimiter.starts_with(' ')).then_some(Cell { text, onwards: rest }));
        let Some(next) = after.strip_prefix(delimiter) else { return cells };
        rest = next;
    }
}

/// What is in the quotes that `text` starts with, and what follows them. A doubled quote stands for one.
fn in_quotes(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, after) = (inside[..end].trim_matches(is_blank), inside[end + 1..].trim_start_matches(' '));
    Some((if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() }, after))
}
