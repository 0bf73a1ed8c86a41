//! From rows of tiles to a rectangle.

use super::row::{Row, bad_board};
use crate::grid::board::{Board, check_size};
use crate::text::{a_size, counted};
use crate::{Remedy, Result, Setting};

pub(super) enum Rows {
    /// All the tiles, to be cut into rows.
    Run(Row),
    Separate(Vec<Row>),
}

pub(super) fn assemble(board: &mut Board, rows: Rows, size: Option<(usize, usize)>) -> Result<()> {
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
                return Err(match size {
                    Some((rows, columns)) => bad_board(format!(
                        "{} board has {} tiles, but there are {count}",
                        a_size(rows, columns),
                        rows * columns
                    )),
                    None => bad_board(format!("{count} tiles do not make a square, and no / parts the rows"))
                        .remedy(Remedy::Give(Setting::Size)),
                });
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
            Some((rows, columns)) => format!("a row of {} board has", a_size(rows, columns)),
            None => format!("row {} has", rows.iter().position(|row| row.lengths().contains(&width)).unwrap_or(0) + 1),
        };
        let tiles = counted(rows[at].lengths()[0], "tile");
        return Err(rows[at].fault(format_args!("has {tiles}, but {wanted} {width}")));
    };
    if let Some((wanted, columns)) = size.filter(|size| size.0 != rows.len()) {
        return Err(bad_board(format_args!(
            "{} board has {wanted} rows, but there are {}",
            a_size(wanted, columns),
            rows.len()
        )));
    }
    if let Some(row) = rows.iter().find(|row| row.indent != first.indent) {
        return Err(row.fault("does not start in the same column as row 1; write . for a hole"));
    }
    check_size((rows.len(), width)).map(|()| width)
}
