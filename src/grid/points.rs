//! What words score: tables of points, values of letters and bonus tiles.

use std::borrow::Cow;
use std::str::FromStr;

use foldhash::HashMap;

use super::board::{Board, Cell};
use crate::text::{plain_letters, quoted};
use crate::{Error, ErrorKind, Folding, Result};

/// No entry of a table is higher, so that no sum of them overflows.
const MOST_POINTS: u64 = 100_000;

fn bad(piece: &str, wanted: &str) -> Error {
    ErrorKind::BadOptions.error(format_args!("{} is not {wanted}", quoted(piece)))
}

fn points_in(text: &str) -> Option<u64> {
    let text = text.trim();
    text.parse().ok().filter(|&points| points <= MOST_POINTS && !text.starts_with('+'))
}

/// Points by a word's length: `boggle`, `wordhunt`, `letters`, or those for 1, 2, 3… letters. The last holds for
/// longer words or, after `+`, is added for each further letter.
///
/// ```
/// let points: wordpath::grid::Points = "0,0,1,2,+3".parse()?;
/// assert_eq!([3, 4, 6].map(|letters| points.of(letters)), [1, 2, 8]);
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Points {
    table: Cow<'static, [u64]>,
    each_further: u64,
}

impl Points {
    /// 1 for three or four letters, then 2, 3, 5, and 11 for eight or more.
    pub const BOGGLE: Self = Self { table: Cow::Borrowed(&[0, 0, 1, 1, 2, 3, 5, 11]), each_further: 0 };
    /// 100 for three letters, then 400, 800, 1400, and 400 more for each further letter.
    pub const WORD_HUNT: Self = Self { table: Cow::Borrowed(&[0, 0, 100, 400, 800, 1400]), each_further: 400 };
    /// One for each letter.
    pub const LETTERS: Self = Self { table: Cow::Borrowed(&[]), each_further: 1 };

    /// The points for a word of this many letters.
    pub fn of(&self, letters: usize) -> u64 {
        let listed = self.table[..letters.min(self.table.len())].last().copied().unwrap_or(0);
        listed.saturating_add(self.each_further.saturating_mul(letters.saturating_sub(self.table.len()) as u64))
    }
}

impl FromStr for Points {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const WANTED: &str = "boggle, wordhunt, letters, or points up to 100,000 as in 0,0,1,1,2,+3";
        match text {
            "boggle" => return Ok(Self::BOGGLE),
            "wordhunt" => return Ok(Self::WORD_HUNT),
            "letters" => return Ok(Self::LETTERS),
            _ => {}
        }
        let mut entries: Vec<&str> = text.split(',').map(str::trim).collect();
        let further = entries.pop_if(|last| last.starts_with('+')).map_or("0", |last| &last[1..]);
        let number = |entry: &str| points_in(entry).ok_or_else(|| bad(entry, WANTED));
        Ok(Self { table: entries.into_iter().map(number).collect::<Result<_>>()?, each_further: number(further)? })
    }
}

/// What each letter is worth: `scrabble`, or as in `a=1,b=3`. A blank, and a letter with no value, are worth 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<(String, u64)>);

impl Values {
    /// The value of each tile of `board`, row by row. One of several letters has its own value, or else their sum.
    pub(crate) fn of_tiles(&self, board: &Board, folding: Folding) -> Vec<u64> {
        self.folded(folding).of_tiles(board, &[])
    }

    pub(super) fn folded(&self, folding: Folding) -> Prices {
        let plain = |text: &str| plain_letters(&folding.fold(text)).collect::<String>();
        Prices(self.0.iter().map(|(letters, value)| (plain(letters), *value)).collect())
    }
}

/// [`Values`] whose letters are folded as a list's are.
#[derive(Clone)]
pub(crate) struct Prices(HashMap<String, u64>);

impl Prices {
    /// The value that is listed for some letters, or else the sum of their own.
    pub fn of(&self, text: &str) -> u64 {
        let listed = |text: &str| self.0.get(text).copied();
        listed(text).unwrap_or_else(|| plain_letters(text).filter_map(listed).sum())
    }

    /// The value of each tile of `board`, row by row, with its letter's bonus.
    pub fn of_tiles(&self, board: &Board, bonuses: &[Bonus]) -> Vec<u64> {
        let mut values = Vec::from_iter((0..board.tiles.len()).map(|tile| self.of(board.text_at(tile, &mut [0; 4]))));
        bonuses.iter().for_each(|bonus| values[bonus.tile_on(board)] *= bonus.letter_factor);
        values
    }

    /// Whether a word is worth the same on any tiles that spell it, blanks apart. It is not if `qu` has its own value.
    pub fn are_by_letter(&self) -> bool {
        self.0.keys().all(|letters| plain_letters(letters).count() == 1)
    }
}

impl FromStr for Values {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const SCRABBLE: [u64; 26] = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
        let mut values = Vec::new();
        for piece in text.split(',').map(str::trim) {
            if piece == "scrabble" {
                values.extend(('a'..='z').map(String::from).zip(SCRABBLE));
                continue;
            }
            let is_letters = |text: &str| Folding::default().fold_into(text, &mut String::new()) > Some(0);
            let pair = piece.split_once('=').filter(|(letters, _)| is_letters(letters.trim()));
            let value = pair.and_then(|(letters, value)| Some((letters.trim().to_owned(), points_in(value)?)));
            values.push(value.ok_or_else(|| bad(piece, "scrabble, or a letter and its value as in a=1"))?);
        }
        Ok(Self(values))
    }
}

/// A tile that multiplies its letter or its word, as in `2,3=dl`: a row and a column from 1, and `dl`, `tl`, `dw` or `tw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub(super) cell: Cell,
    pub(super) letter_factor: u64,
    pub(super) word_factor: u64,
}

impl Bonus {
    /// The place of its tile, in reading order.
    pub(super) fn tile_on(&self, board: &Board) -> usize {
        self.cell.0 * board.columns + self.cell.1
    }
}

impl FromStr for Bonus {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let (cell, kind) = text.split_once('=')?;
            let (row, column) = cell.split_once(',')?;
            let place = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
            let (letter_factor, word_factor) = match kind.trim().to_lowercase().as_str() {
                "dl" => (2, 1),
                "tl" => (3, 1),
                "dw" => (1, 2),
                "tw" => (1, 3),
                _ => return None,
            };
            Some(Self { cell: (place(row)?, place(column)?), letter_factor, word_factor })
        };
        read().ok_or_else(|| bad(text, "a row and a column from 1, and dl, tl, dw or tw, as in 2,3=dl"))
    }
}
