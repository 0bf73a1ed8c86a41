//! Which column of a table says how frequent its words are.

use unicode_normalization::UnicodeNormalization;

use super::columns::{Place, Row, cell, numeric_columns};

#[derive(Clone, Copy)]
pub(super) struct Counts {
    column: usize,
    /// The most frequent word has the lowest rank.
    is_rank: bool,
}

impl Counts {
    /// The column that `header` names as counts, else the first that holds no ranks, else one that it names as ranks.
    pub fn find(rows: &[Row], header: Option<&Row>, place: Place) -> Option<Self> {
        let is_named = |column: usize, names: &[&str]| {
            let label = header.map_or("", |header| cell(header, column)).to_lowercase();
            label.split(|c: char| !c.is_alphabetic()).any(|part| names.contains(&part))
        };
        let body = rows.get(place.first_row..).unwrap_or_default();
        let (ranks, others): (Vec<usize>, Vec<usize>) =
            numeric_columns(rows).into_iter().partition(|&column| is_named(column, &["rank", "rang", "position"]));
        let is_named_count = |column: &&usize| is_named(**column, &["count", "counts", "freq", "frequency", "score"]);
        let may_count = |column: &&usize| {
            !is_named(**column, &["id", "no", "index", "length", "letters", "year"]) && !is_numbering(body, **column)
        };
        let counts = others.iter().find(is_named_count).or_else(|| others.iter().find(may_count));
        let counts = counts.map(|&column| Self { column, is_rank: false });
        counts.or(ranks.first().map(|&column| Self { column, is_rank: true }))
    }

    /// The count of a row, whose cells `cell` gives.
    pub fn of<'a>(self, cell: impl FnOnce(usize) -> Option<&'a str>) -> Option<f64> {
        number(cell(self.column)?).map(|count| if self.is_rank { -count } else { count })
    }
}

/// Whether a column numbers the rows: it rises from the top, and mostly by one.
fn is_numbering(rows: &[Row], column: usize) -> bool {
    const ROWS: usize = 100;
    let numbers: Vec<f64> = rows.iter().take(ROWS).filter_map(|row| number(cell(row, column))).collect();
    let steps_of_one = numbers.windows(2).filter(|pair| pair[1] - pair[0] == 1.0).count();
    numbers.is_sorted() && 2 * steps_of_one >= numbers.len()
}

/// `1200`, `1,200`, `1.200.000`, `0,5`, `1.2e3`, `12.` and `１２`
fn number(text: &str) -> Option<f64> {
    let narrow: Option<String> = (!text.is_ascii()).then(|| text.nfkc().collect());
    let text = narrow.as_deref().unwrap_or(text).trim_end_matches(['.', ')', '%']);
    let mut groups = text.split([',', '.', ' ', '\'']);
    let first = groups.next()?;
    let is_grouped =
        first != "0" && first.len() <= 3 && groups.all(|group| group.len() == 3 && !group.contains(['e', 'E']));
    let plain = match (is_grouped, text.rfind([',', '.'])) {
        (false, Some(point)) => text[..point].replace([',', '.', ' '], "") + "." + &text[point + 1..],
        _ => text.replace([',', '.', ' ', '\''], ""),
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_as_spreadsheets_save_them() {
        let texts = ["1200", "1,200", "1.200.000", "0,125", "1.2e3", "12.", "1,200.5", "1\u{A0}200", "１，２００"];
        let numbers = [1200.0, 1200.0, 1_200_000.0, 0.125, 1200.0, 12.0, 1200.5, 1200.0, 1200.0];
        assert_eq!(texts.map(super::number), numbers.map(Some));
    }
}
