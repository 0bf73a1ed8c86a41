//! Boards from text, as people type, paste and save them. This module finds the rows; `row` finds their tiles.

mod json;
mod row;

use std::str::FromStr;

pub use self::json::boards_in_json;
use self::row::{Row, is_row_separator};
use super::board::{Board, Tile, check_size};
use crate::text::{content, is_blank, is_ruling, opens_as_json};
use crate::{Error, ErrorKind, Folding, Result};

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
        let mut board = Self::empty((0, 1));
        parse_into(&mut board, text, options).map(|()| board)
    }
}

/// [`Board::parse`] in the memory of an earlier board, which is spoiled if this fails.
#[inline]
pub fn parse_into(board: &mut Board, text: &str, options: &BoardOptions) -> Result<()> {
    const Q: Tile = Tile::of('q');
    // The one long tile of most batches is `qu`, whose text can stay.
    if board.texts.len() > 1 {
        board.texts.clear();
    }
    if read_plain(board, text, options).is_none() {
        read_any(board, text, options)?;
    }
    if options.qu && board.tiles.iter().fold(false, |any, &tile| any | (tile == Q)) {
        let qu = board.tile_of("qu");
        board.tiles.iter_mut().for_each(|tile| *tile = if *tile == Q { qu } else { *tile });
    }
    Ok(())
}

/// A board from the arguments of a command, each of which is a row unless they are all tiles.
pub fn parse_arguments(arguments: &[String], options: &BoardOptions) -> Result<Board> {
    let is_one_text =
        arguments.iter().any(|argument| argument.contains(['/', '-', '\n', '\r']) || opens_as_json(argument));
    let has_spaced_rows =
        arguments.iter().any(|argument| argument.trim_matches(is_row_separator).contains(is_row_separator));
    Board::parse(&arguments.join(if !is_one_text && has_spaced_rows { "\n" } else { " " }), options)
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
    if !board.tiles.iter().fold(true, |all, tile| all & (tile.0.wrapping_sub('a'.into()) < 26)) {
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

fn read_any(board: &mut Board, text: &str, options: &BoardOptions) -> Result<()> {
    let mut read = |number, text: &str| Row::read(number, text, options.folding, board);
    if opens_as_json(text) {
        let rows = json::rows(text, options.folding, board)?;
        return assemble(board, rows, options.size);
    }
    let is_row = |line: &&str| content(line).is_some_and(|line| !is_ruling(line) && !line.starts_with("```"));
    let mut lines = text.split(['\n', '\r']).filter(is_row).peekable();
    let stated = lines.next_if(|line| size_line(line).is_some()).and_then(size_line);
    if let (Some((rows, columns)), Some(given)) = (stated, options.size)
        && (rows, columns) != given
    {
        return Err(bad_board(format_args!("the first line says {rows}x{columns}, which is not what --size says")));
    }
    let rows = match lines.collect::<Vec<_>>()[..] {
        [line] if line.contains(['/', '-']) => {
            let parts = line.trim_matches(|c| is_blank(c) || matches!(c, '/' | '"')).split(['/', '-']);
            Rows::Separate((1..).zip(parts).map(|(number, part)| read(number, part)).collect::<Result<_>>()?)
        }
        [line] => {
            let parts = line.split(is_row_separator).filter(|part| !part.is_empty());
            if parts.clone().nth(1).is_none() || parts.clone().all(row::is_one_tile) {
                Rows::Run(read(1, line)?)
            } else {
                Rows::Separate((1..).zip(parts).map(|(number, part)| read(number, part)).collect::<Result<_>>()?)
            }
        }
        ref lines => Rows::Separate((1..).zip(lines).map(|(number, line)| read(number, line)).collect::<Result<_>>()?),
    };
    assemble(board, rows, stated.or(options.size))
}

enum Rows {
    /// All the tiles, to be cut into rows.
    Run(Row),
    Separate(Vec<Row>),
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

fn assemble(board: &mut Board, rows: Rows, size: Option<(usize, usize)>) -> Result<()> {
    size.map_or(Ok(()), check_size)?;
    board.tiles.clear();
    match rows {
        Rows::Run(run) => {
            check_size((1, run.lengths()[1]))?;
            let count = run.lengths()[0];
            let shapes = run.lengths().map(|count| size.unwrap_or((count.isqrt(), count.isqrt())));
            let Some((rows, columns)) =
                shapes.into_iter().find(|(rows, columns)| run.lengths().contains(&(rows * columns)))
            else {
                return Err(bad_board(match size {
                    Some((rows, columns)) => {
                        format!("a {rows}x{columns} board has {} tiles, but there are {count}", rows * columns)
                    }
                    None => {
                        format!("{count} tiles do not make a square; put / between the rows, or give --size ROWSxCOLS")
                    }
                }));
            };
            board.columns = columns;
            run.append_to(board, rows * columns);
        }
        Rows::Separate(rows) => {
            board.columns = width(&rows, size)?;
            rows.iter().for_each(|row| row.append_to(board, board.columns));
        }
    }
    Ok(())
}

/// The number of tiles in every row, reading `qu` as one tile only in rows that need it.
fn width(rows: &[Row], size: Option<(usize, usize)>) -> Result<usize> {
    let Some(first) = rows.first() else { return check_size((0, 0)).map(|()| 0) };
    let widths = size.map_or(first.lengths(), |size| [size.1; 2]);
    let misfit = |width| rows.iter().position(|row| !row.lengths().contains(&width));
    let Some(width) = widths.into_iter().find(|&width| misfit(width).is_none()) else {
        // The row at fault is one that differs from most.
        let sharing = |width: &usize| rows.iter().filter(|row| row.lengths().contains(width)).count();
        let candidates = rows.iter().take(3).flat_map(Row::lengths).filter(|_| size.is_none());
        let width = widths.into_iter().chain(candidates).rev().max_by_key(sharing).unwrap_or(0);
        let at = misfit(width).unwrap_or(0);
        let wanted = match size {
            Some((rows, columns)) => format!("a row of a {rows}x{columns} board has"),
            None => format!("row {} has", rows.iter().position(|row| row.lengths().contains(&width)).unwrap_or(0) + 1),
        };
        return Err(rows[at].fault(format_args!("has {} tiles, but {wanted} {width}", rows[at].lengths()[0])));
    };
    if let Some((wanted, columns)) = size.filter(|size| size.0 != rows.len()) {
        return Err(bad_board(format_args!(
            "a {wanted}x{columns} board has {wanted} rows, but there are {}",
            rows.len()
        )));
    }
    if let Some(row) = rows.iter().find(|row| row.indent != first.indent) {
        return Err(row.fault("does not start in the same column as row 1; write . for a hole"));
    }
    check_size((rows.len(), width)).map(|()| width)
}

fn bad_board(message: impl std::fmt::Display) -> Error {
    ErrorKind::BadBoard.error(message)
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
