//! Boards from text, as people type, paste and save them. This module finds the rows; `row` finds their tiles.

mod json;
mod page;
mod row;
mod shape;

use std::str::FromStr;

pub(crate) use self::json::boards_in_json;
use self::row::{Row, bad_board};
pub(crate) use self::row::{is_one_tile, is_row_separator};
use self::shape::{Rows, assemble};
use super::board::{Board, Tile};
use crate::text::{is_blank, opens_as_json};
use crate::{Error, Folding, Notice, Remedy, Result, Setting};

/// How to read a board.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct BoardOptions {
    /// How to fold the letters. It should be the [`folding`](crate::Index::folding) of the index.
    pub folding: Folding,
    /// Read each tile that is just `q` as `qu`.
    pub qu: bool,
    /// The rows and the columns. Without them, a single run of tiles must be a square.
    pub size: Option<(usize, usize)>,
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, &BoardOptions::default())
    }
}

impl Board {
    /// Reads a board: rows on lines of their own or split by `/`, one run of tiles, CSV, or a JSON array of rows.
    pub fn parse(text: &str, options: &BoardOptions) -> Result<Self> {
        Ok(Self::parse_with_warning(text, options)?.0)
    }

    /// [`parse`](Self::parse), with a warning if the text could have been meant in another way.
    pub(crate) fn parse_with_warning(text: &str, options: &BoardOptions) -> Result<(Self, Option<Notice>)> {
        let mut board = Self::empty((0, 1));
        let warning = parse_into(&mut board, text, options)?;
        Ok((board, warning))
    }

    /// The text of a board that was typed as several arguments, each of which is a row unless they are all tiles.
    pub(crate) fn join_arguments(arguments: &[String]) -> String {
        let is_one_text =
            arguments.iter().any(|argument| argument.contains(['/', '-', '\n', '\r']) || opens_as_json(argument));
        let has_spaced_rows =
            arguments.iter().any(|argument| argument.trim_matches(is_row_separator).contains(is_row_separator));
        arguments.join(if !is_one_text && has_spaced_rows { "\n" } else { " " })
    }
}

/// [`Board::parse`] in the memory of an earlier board, which is spoiled if this fails.
#[inline]
pub(crate) fn parse_into(board: &mut Board, text: &str, options: &BoardOptions) -> Result<Option<Notice>> {
    const Q: Tile = Tile::of('q');
    // The one long tile of most batches is `qu`, whose text can stay.
    if board.texts.len() > 1 {
        board.texts.clear();
    }
    board.folding = options.folding;
    let warning = if read_plain(board, text, options).is_some() { None } else { read_any(board, text, options)? };
    if options.qu && board.tiles.iter().fold(false, |any, &tile| any | (tile == Q)) {
        let qu = board.tile_of("qu");
        board.tiles.iter_mut().for_each(|tile| *tile = if *tile == Q { qu } else { *tile });
    }
    Ok(warning)
}

/// The way of nearly every line of a batch: simple letters, in one run or in even rows between slashes.
#[inline]
fn read_plain(board: &mut Board, text: &str, options: &BoardOptions) -> Option<()> {
    const LONGEST: usize = 1 << 12;
    if text.len() > LONGEST {
        return None;
    }
    board.tiles.clear();
    let mut width = None;
    board.tiles.extend(text.bytes().map(|letter| Tile::of(letter.into())));
    if options.folding.respelling().is_some()
        || !board.tiles.iter().fold(true, |all, tile| all & (tile.0.wrapping_sub('a'.into()) < 26))
    {
        board.tiles.clear();
        let mut rows = 0;
        for c in text.chars() {
            if c == '/' {
                rows += 1;
                (*width.get_or_insert(board.tiles.len()) * rows == board.tiles.len()).then_some(())?;
            } else {
                board.tiles.push(Tile::of(options.folding.fold_simple(c)?));
            }
        }
        width.is_none_or(|width| width * (rows + 1) == board.tiles.len()).then_some(())?;
    }
    let count = board.tiles.len();
    board.columns = width.or(options.size.map(|size| size.1)).unwrap_or_else(|| count.isqrt());
    let rows =
        options.size.map(|size| size.0).or(width.and_then(|width| count.checked_div(width))).unwrap_or(board.columns);
    let fits = count > 0
        && rows.checked_mul(board.columns) == Some(count)
        && options.size.is_none_or(|size| size.1 == board.columns);
    fits.then_some(())
}

fn read_any(board: &mut Board, text: &str, options: &BoardOptions) -> Result<Option<Notice>> {
    if opens_as_json(text) {
        let rows = json::rows(text, options, board)?;
        return assemble(board, rows, options.size).map(|()| None);
    }
    let (mut lines, warning) = page::lines(text);
    let stated = lines.first().copied().and_then(size_line);
    if let Some((rows, columns)) = stated {
        lines.remove(0);
        if options.size.is_some_and(|given| given != (rows, columns)) {
            let error = bad_board(format_args!("the first line says {rows}x{columns}, which is not the size given"));
            return Err(error.remedy(Remedy::Change(Setting::Size)));
        }
    }
    let options = &BoardOptions { size: stated.or(options.size), ..*options };
    if let [line] = &mut lines[..] {
        *line = page::without_numbers(line);
        if page::holds_several_boards(line) {
            return Err(bad_board(
                "this looks like several boards; give one at a time, or one on each line of a batch",
            ));
        }
    }
    let as_split = read_lines(board, &lines, options);
    let Some(with_holes) = page::with_holes(&lines).filter(|_| lines.len() > 1) else {
        return as_split.map(|()| warning);
    };
    if as_split.is_err() || !page::splits_evenly(&lines) {
        let with_holes: Vec<&str> = with_holes.iter().map(String::as_str).collect();
        return read_lines(board, &with_holes, options).map(|()| warning);
    }
    let has_long_tiles = board.texts.iter().any(|text| text != "qu" && !is_one_tile(text));
    let cause = "spaces were taken to part tiles of several letters; if they are holes, write . for each";
    Ok(has_long_tiles.then(|| Notice::new(cause)).or(warning))
}

fn read_lines(board: &mut Board, lines: &[&str], options: &BoardOptions) -> Result<()> {
    let mut read = |number, text: &str| Row::read(number, text, options.folding, board);
    let rows = match *lines {
        [line] if line.contains(['/', '-']) => {
            let parts = line.trim_matches(|c| is_blank(c) || matches!(c, '/' | '"')).split(['/', '-']);
            Rows::Separate((1..).zip(parts).map(|(number, part)| read(number, part)).collect::<Result<_>>()?)
        }
        [line] => {
            let parts = line.split(is_row_separator).filter(|part| !part.is_empty());
            if parts.clone().nth(1).is_none() || parts.clone().all(is_one_tile) {
                Rows::Run(read(1, line)?)
            } else {
                Rows::Separate((1..).zip(parts).map(|(number, part)| read(number, part)).collect::<Result<_>>()?)
            }
        }
        ref lines => Rows::Separate((1..).zip(lines).map(|(number, line)| read(number, line)).collect::<Result<_>>()?),
    };
    assemble(board, rows, options.size)
}

/// `4 4`, `4x4` or `4`.
fn size_line(line: &str) -> Option<(usize, usize)> {
    let numbers = line.split(|c| is_row_separator(c) || matches!(c, 'x' | 'X' | '×')).filter(|part| !part.is_empty());
    match numbers.take(3).map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, columns] => Some((rows, columns)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn the_shortcut_reads_what_the_general_way_does(text in "[aqQué/]{0,10}", size in prop::option::of((1..4usize, 1..4usize))) {
            let options = BoardOptions { size, ..BoardOptions::default() };
            let (mut plain, mut any) = (Board::empty((0, 1)), Board::empty((0, 1)));
            if read_plain(&mut plain, &text, &options).is_some() {
                read_any(&mut any, &text, &options)?;
                prop_assert_eq!(plain, any);
            }
        }
    }
}
