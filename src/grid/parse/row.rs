//! The tiles of one row.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use crate::grid::board::{Board, Tile, check_size};
use crate::text::{is_blank, letters, quoted};
use crate::{Error, ErrorKind, Folding, Result};

pub(super) struct Row {
    number: usize,
    /// Its start, for messages.
    shown: String,
    tiles: Vec<Tile>,
    /// Where in `tiles` a `q` was typed right before a `u`, so that the two may be one tile.
    qu_pairs: Vec<usize>,
    /// Empty cells before the first tile, as in a spreadsheet whose board does not start in column A.
    pub indent: usize,
}

/// Whether `c` ends a cell even if the cell is empty.
fn is_cell_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '│' | '┃' | '║')
}

pub(crate) fn is_row_separator(c: char) -> bool {
    is_cell_separator(c) || is_blank(c) || c == '"'
}

fn special(text: &str) -> Option<Tile> {
    match text {
        "?" | "*" => Some(Tile::BLANK),
        "." | "_" => Some(Tile::HOLE),
        _ => None,
    }
}

fn bracketed(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']').filter(|inside| !inside.contains(']'))
}

/// Whether a part of a line is surely a tile and not a row.
pub(crate) fn is_one_tile(part: &str) -> bool {
    letters(part).nth(1).is_none() || part.eq_ignore_ascii_case("qu") || bracketed(part).is_some()
}

impl Row {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, shown: quoted(text.trim_matches(is_blank)), tiles: Vec::new(), qu_pairs: Vec::new(), indent: 0 }
    }

    /// Reads tiles that are run together or separated. Their texts go to `board`.
    pub fn read(number: usize, text: &str, folding: Folding, board: &mut Board) -> Result<Self> {
        let mut row = Self::new(number, text);
        let cells = text.trim_matches(is_row_separator);
        if !cells.contains(is_row_separator) {
            row.push_run(cells, folding, board)?;
        } else {
            row.indent = text.chars().take_while(|&c| is_row_separator(c)).filter(|&c| is_cell_separator(c)).count();
            // A tab beside another separator is only padding.
            let has_marks = cells.contains(|c| c != '\t' && is_cell_separator(c));
            for cell in cells.split(|c| is_cell_separator(c) && !(has_marks && c == '\t')) {
                let before = row.tiles.len();
                for tile in cell.split(is_row_separator).filter(|tile| !tile.is_empty()) {
                    row.push_tile(tile, folding, board)?;
                }
                if row.tiles.len() == before {
                    return Err(row.fault("has an empty cell; write . for a hole"));
                }
            }
        }
        if row.tiles.is_empty() { Err(row.fault("is empty")) } else { Ok(row) }
    }

    /// The number of its tiles with each `qu` read as two, and as one.
    pub fn lengths(&self) -> [usize; 2] {
        [self.tiles.len(), self.tiles.len() - self.qu_pairs.len()]
    }

    /// Appends the reading that has `length` tiles.
    pub fn append_to(&self, board: &mut Board, length: usize) {
        let mut next = 0;
        for &pair in self.qu_pairs.iter().filter(|_| length < self.tiles.len()) {
            let qu = board.tile_of("qu");
            board.tiles.extend(self.tiles[next..pair].iter().chain([&qu]));
            next = pair + 2;
        }
        board.tiles.extend(&self.tiles[next..]);
    }

    pub fn fault(&self, what: impl Display) -> Error {
        bad_board(format_args!("row {} ({}) {what}", self.number, self.shown))
    }

    pub fn push_tile(&mut self, text: &str, folding: Folding, board: &mut Board) -> Result<()> {
        let text = bracketed(text).unwrap_or(text);
        let simple = text.parse().ok().and_then(|c| folding.fold_simple(c)).map(Tile::of);
        let tile = simple.or_else(|| special(text)).or_else(|| {
            let mut folded = String::new();
            folding.fold_into(text, &mut folded).filter(|&letters| letters > 0)?;
            Some(board.tile_of(&folded))
        });
        let unknown = || {
            self.fault(format_args!(
                "has {}, which is no tile; use letters, ? for a blank or . for a hole",
                quoted(text)
            ))
        };
        self.tiles.push(tile.ok_or_else(unknown)?);
        check_size((1, self.tiles.len() - self.qu_pairs.len()))
    }

    fn push_run(&mut self, run: &str, folding: Folding, board: &mut Board) -> Result<()> {
        let run: String = run.nfc().collect();
        let mut rest = &run[..];
        let mut after_q = false;
        while let Some(letter) = letters(rest).next() {
            let length = match letter {
                "[" => rest.find(']').ok_or_else(|| self.fault("has a [ with no ]"))? + 1,
                _ => letter.len(),
            };
            if after_q && letter.eq_ignore_ascii_case("u") {
                self.qu_pairs.push(self.tiles.len() - 1);
            }
            self.push_tile(&rest[..length], folding, board)?;
            rest = &rest[length..];
            after_q = letter.eq_ignore_ascii_case("q");
        }
        Ok(())
    }
}

pub(super) fn bad_board(message: impl Display) -> Error {
    ErrorKind::BadBoard.error(message)
}
