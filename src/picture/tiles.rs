//! A board's tiles in black lines, which survive a photocopier, with or without the marks of an answer.

use crate::grid::{Board, Cell};
use crate::picture::markup::escaped;

/// The side of a tile, in the picture's own units.
const SIDE: usize = 20;

/// The board as the pupil gets it.
pub(super) fn plain(board: &Board) -> String {
    picture(board, &(squares(board) + &letters(board, board.cells())))
}

/// The board with a ring round each straight line, as a pupil would draw it.
pub(super) fn with_rings<'p>(board: &Board, lines: impl Iterator<Item = &'p [Cell]>) -> String {
    let ring = |line: &[Cell]| {
        let ((x1, y1), (x2, y2)) = (center(line[0]), center(line[line.len() - 1]));
        let (across, down) = (x2 as f64 - x1 as f64, y2 as f64 - y1 as f64);
        format!(
            r#"<rect class="ring" x="-8" y="-7" rx="7" height="14" width="{:.0}" transform="translate({x1} {y1}) rotate({:.0})"/>"#,
            across.hypot(down) + 16.0,
            down.atan2(across).to_degrees(),
        )
    };
    picture(board, &(lines.map(ring).collect::<String>() + &letters(board, board.cells())))
}

/// One word's letters in their places, joined up from a circled start. Paths that bend would tangle on a shared picture.
pub(super) fn with_path(board: &Board, path: &[Cell]) -> String {
    let centers = || path.iter().map(|&cell| center(cell));
    let points: Vec<String> = centers().map(|(x, y)| format!("{x},{y}")).collect();
    let mut shapes = squares(board) + &format!(r#"<polyline points="{}"/>"#, points.join(" "));
    for (order, (x, y)) in centers().enumerate() {
        let class = if order == 0 { "start" } else { "stop" };
        shapes += &format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="7.5"/>"#);
    }
    picture(board, &(shapes + &letters(board, path.iter().copied())))
}

fn picture(board: &Board, shapes: &str) -> String {
    let (width, height) = (board.columns() * SIDE, board.rows() * SIDE);
    format!(r#"<svg viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}"/>{shapes}</svg>"#)
}

fn center((row, column): Cell) -> (usize, usize) {
    (column * SIDE + SIDE / 2, row * SIDE + SIDE / 2)
}

fn squares(board: &Board) -> String {
    let across = (1..board.rows()).map(|row| format!("M0 {}H{}", row * SIDE, board.columns() * SIDE));
    let down = (1..board.columns()).map(|column| format!("M{} 0V{}", column * SIDE, board.rows() * SIDE));
    format!(r#"<path class="squares" d="{}"/>"#, across.chain(down).collect::<String>())
}

fn letters(board: &Board, cells: impl Iterator<Item = Cell>) -> String {
    let letter = |cell| {
        let (x, y) = center(cell);
        match board.face(cell).unwrap_or_default() {
            hole if hole == "." => format!(r#"<path d="M{} {}l20 20m0-20l-20 20"/>"#, x - SIDE / 2, y - SIDE / 2),
            face => {
                let size = (20 / face.chars().count().max(1)).clamp(2, 12);
                format!(r#"<text x="{x}" y="{y}" dy=".36em" font-size="{size}">{}</text>"#, escaped(&face))
            }
        }
    };
    cells.map(letter).collect()
}
