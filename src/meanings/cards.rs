//! Files of meanings as teachers have them: typed lines, spreadsheets, and the cards of Anki and Quizlet.

use super::is_gap;
use crate::text::outline::{is_number, most, without_headings, without_marker};
use crate::text::table::{Cell, Column, Header, cells, rows};
use crate::text::{is_blank, is_invisible, quoted};
use crate::{ErrorKind, Result};

/// What may part a word from its meaning.
const DELIMITERS: [&str; 9] = ["\t", ":", ",", ";", "|", " - ", " – ", " — ", " = "];
/// What a table may have between a word and its meaning.
const PARTS_OF_SPEECH: [&str; 8] = ["noun", "verb", "adjective", "adverb", "n", "v", "adj", "adv"];

/// A front and a back.
type Card = (String, String);

/// Each word with its meaning, and the fronts that are no word.
pub(super) fn read(text: &str) -> Result<(Vec<Card>, Vec<String>)> {
    let anki = Anki::of(text);
    let text = without_headings(text, |_| {});
    let rows = rows(&text, &["\t", ",", ";"]).collect::<Result<Vec<_>>>()?;
    let header_in = |(at, &(_, row))| Some((at, Header::read(row, [Column::Word, Column::Meaning], &DELIMITERS)?));
    let header = rows.iter().take(5).enumerate().find_map(header_in);
    let table = anki.delimiter.or_else(|| delimiter_of_columns(&rows));
    let titles =
        header.as_ref().map_or(usize::from(anki.delimiter.is_none() && has_titles(&rows, table)), |(at, _)| at + 1);

    let mut cards = Vec::new();
    for &(number, row) in &rows[titles..] {
        let card = match (&header, table) {
            (Some((_, header)), _) => under(header, row),
            (None, Some(delimiter)) => anki.card(cells(row, delimiter)),
            (None, None) => {
                alone(without_marker(row)).or_else(|| row.ends_with('\t').then(|| (row.into(), String::new())))
            }
        };
        let remedy = "write it like \"cat: a pet\", or start it with # to skip it";
        let why = || format!("line {number}, {}, is not a word and its meaning; {remedy}", quoted(row));
        let (front, back) = card.ok_or_else(|| ErrorKind::BadList.error(why()))?;
        cards.push((anki.plain(&front), anki.plain(&back)));
    }
    if header.is_none() && titles > 0 && cards.iter().all(|(_, back)| back.is_empty() || is_number(back)) {
        return Err(ErrorKind::BadList.error("no column holds meanings; add one that is headed \"meaning\""));
    }
    let may_be_turned = |(front, back): &Card| front.contains(' ') && !back.contains(' ');
    let are_all_turned = cards.iter().all(may_be_turned) && cards.iter().any(is_back_to_front);
    if cards.chunks(2).all(|pair| matches!(pair, [(q, _), (a, _)] if q == "Q" && a == "A")) {
        cards = cards.chunks(2).map(|pair| (pair[1].1.clone(), pair[0].1.clone())).collect();
    } else if header.is_none() && (are_all_turned || most(&cards, is_back_to_front)) {
        cards.iter_mut().for_each(|(front, back)| std::mem::swap(front, back));
    }
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for card in cards {
        match word_in(&card.0).filter(|_| header.is_some() || !is_back_to_front(&card)) {
            Some(word) => entries.push((word, card.1)),
            None => skipped.push(card.0),
        }
    }
    Ok((entries, skipped))
}

/// A question or a sentence in front, and one word behind.
fn is_back_to_front((front, back): &Card) -> bool {
    let words = |text: &str| text.split('(').next().unwrap_or(text).split_whitespace().count();
    let is_a_sentence = words(front) > 2
        || (words(front) == 2
            && front.starts_with(char::is_uppercase)
            && front.contains(char::is_lowercase)
            && back.starts_with(char::is_lowercase));
    (is_a_sentence || word_in(front).is_none()) && words(back) == 1 && word_in(back).is_some()
}

/// The delimiter of a spreadsheet of three or more columns. Its rows are all as long, and unlike a sentence it has no
/// space after a comma.
fn delimiter_of_columns(rows: &[(usize, &str)]) -> Option<&'static str> {
    ["\t", ",", ";"].into_iter().find(|delimiter| {
        let width = rows.first().map_or(0, |(_, row)| cells(row, delimiter).len());
        let fits = |row: &[Cell<'_>]| row.len() == width && !row.iter().any(is_spaced) && !row[0].text.contains(':');
        width > 2 && rows.len() > 1 && rows.iter().all(|(_, row)| fits(&cells(row, delimiter)))
    })
}

/// Whether the first row is a header that does not say where the meanings are.
fn has_titles(rows: &[(usize, &str)], table: Option<&str>) -> bool {
    let [(_, first), body @ ..] = rows else { return false };
    let delimiter = table.or_else(|| DELIMITERS.into_iter().find(|mark| first.contains(mark))).unwrap_or(",");
    let names = cells(first, delimiter);
    // Above a column of numbers, such as weeks, only a title is no number.
    let is_over_numbers = |at: usize| {
        let is_a_number =
            |row: &str| cells(row, delimiter).get(at).is_some_and(|cell| cell.text.parse::<f64>().is_ok());
        !is_number(&names[at].text) && !names[at].text.is_empty() && body.iter().all(|(_, row)| is_a_number(row))
    };
    let names_words = Column::named(&names[0].text) == Some(Column::Word) && !names.iter().any(is_spaced);
    let is_named = names_words && (table.is_some() || names.get(1).is_some_and(|name| !name.text.contains(' ')));
    is_named || (table.is_some() && !body.is_empty() && (1..names.len()).any(is_over_numbers))
}

fn under(&Header { delimiter, width, places: [word, meaning] }: &Header, row: &str) -> Option<Card> {
    let mut cells = cells(row, delimiter);
    // People type commas without quoting them, which shows as cells too many after the meaning's.
    let is_its_own =
        |cell: &Cell<'_>| is_spaced(cell) || (meaning + 1 == width && !cell.text.is_empty() && delimiter != "\t");
    while cells.len() > width && is_its_own(&cells[meaning + 1]) {
        let more = cells.remove(meaning + 1);
        let space = if is_spaced(&more) { " " } else { "" };
        cells[meaning].text.to_mut().extend([delimiter, space, &more.text]);
    }
    Some((cells.get(word)?.text.to_string(), cells.get(meaning)?.text.to_string()))
}

/// A line on its own: a word, a tab or else the first delimiter, and the rest, or else words in capitals and the rest.
fn alone(line: &str) -> Option<Card> {
    let places = DELIMITERS.into_iter().filter_map(|delimiter| Some((line.find(delimiter)?, delimiter)));
    let first = places.min_by_key(|&(place, delimiter)| (delimiter != "\t", place));
    let is_capitals =
        |word: &&str| word.contains(char::is_uppercase) && word.chars().all(|c| c.is_uppercase() || c == '-');
    // A lone `A` or `I` begins the meaning.
    let capitals = line.split(char::is_whitespace).take_while(|word| is_capitals(word) && word.len() > 1);
    let headword = capitals.last().map(|last| last.as_ptr().addr() + last.len() - line.as_ptr().addr());
    if let Some((place, delimiter)) = first
        && let [front, back @ ..] = &cells(line, delimiter)[..]
        && let [Cell { text, onwards }, ..] = back
        // A meaning has commas and colons of its own, so a long run of words before one is no headword.
        && (delimiter == "\t" || headword.is_none_or(|end| place <= end + 1 || (delimiter == ":" && !line[end..place].trim().contains(' '))))
        && (![",", ";"].contains(&delimiter) || front.text.split(' ').count() <= 3 || text.split(' ').count() == 1)
    {
        let is_punctuation = delimiter != "\t" && onwards.trim_start().starts_with(&**text);
        let meaning = if is_punctuation { onwards.trim_end_matches(delimiter).into() } else { meaning_among(back) };
        return Some((front.text.to_string(), meaning));
    }
    let (front, back) = line.split_at(headword?);
    (!back.is_empty()).then(|| (front.into(), back.into()))
}

fn is_spaced(cell: &Cell<'_>) -> bool {
    cell.onwards.starts_with(' ')
}

/// The first of a spreadsheet's cells that says more than a count or a part of speech, if any does.
fn meaning_among(cells: &[Cell<'_>]) -> String {
    let is_part_of_speech = |text: &str| PARTS_OF_SPEECH.contains(&text.to_lowercase().trim_matches(is_gap));
    let is_telling = |text: &str| !text.chars().all(|c| c.is_numeric() || c == '.') && !is_part_of_speech(text);
    // A week's number is no meaning for a word whose own cell is blank.
    cells
        .iter()
        .find(|cell| is_telling(&cell.text))
        .or(cells.first())
        .map(|cell| cell.text.to_string())
        .unwrap_or_default()
}

/// A word or a phrase, without the marking of a list (`1. **cat**`) or a remark (`cat (noun)`).
fn word_in(front: &str) -> Option<String> {
    let front = front.replace(is_invisible, "");
    let word = without_marker(&front).split('(').next()?.trim_matches(|c: char| "*\"".contains(c) || is_blank(c));
    let belongs = |c: char| !is_gap(c) || is_blank(c) || "-'’·.".contains(c);
    (word.contains(char::is_alphabetic) && word.chars().all(belongs)).then(|| word.into())
}

/// What the first lines of an export of Anki say, such as `#html:true`.
#[derive(Default)]
struct Anki {
    delimiter: Option<&'static str>,
    has_html: bool,
    /// The columns of decks, tags and the like, counted from 1.
    other_columns: Vec<usize>,
}

impl Anki {
    fn of(text: &str) -> Self {
        const NAMED: [(&str, &str); 5] =
            [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":")];
        let mut anki = Self::default();
        for (key, value) in text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')) {
            let is_its = |(name, mark): &(&str, &str)| value.eq_ignore_ascii_case(name) || value == *mark;
            match key {
                "separator" => anki.delimiter = NAMED.into_iter().find(is_its).map(|(_, mark)| mark),
                "html" => anki.has_html = value == "true",
                _ if key.ends_with(" column") => anki.other_columns.extend(value.parse::<usize>()),
                _ => {}
            }
        }
        anki
    }

    fn card(&self, cells: Vec<Cell<'_>>) -> Option<Card> {
        let fields = (1..).zip(cells).filter(|(column, _)| !self.other_columns.contains(column));
        let fields: Vec<_> = fields.map(|(_, cell)| cell).skip_while(|cell| cell.text.parse::<u32>().is_ok()).collect();
        let (front, back) = fields.split_first()?;
        Some((front.text.to_string(), meaning_among(back)))
    }

    /// A field without its tags and sounds.
    fn plain(&self, field: &str) -> String {
        const ENTITIES: [(&str, &str); 6] =
            [("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&amp;", "&")];
        let mut text = field.trim().to_owned();
        if !self.has_html {
            return text;
        }
        for (open, close) in [("[sound:", ']'), ("<", '>')] {
            while let Some((before, (tag, after))) =
                text.split_once(open).and_then(|(before, rest)| Some((before, rest.split_once(close)?)))
            {
                let is_a_break = ["br", "div", "p", "li"]
                    .contains(&tag.split([' ', '/']).find(|name| !name.is_empty()).unwrap_or(tag));
                text = [before, after].join(if is_a_break { " " } else { "" });
            }
        }
        ENTITIES.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain))
    }
}
