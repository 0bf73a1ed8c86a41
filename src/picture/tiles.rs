//! A board's tiles in black lines, which survive a photocopier, with or without the marks of an answer.

use crate::Folding;
use crate::engine::Printing;
use crate::grid::{Board, Cell};
use crate::picture::markup::escaped;

/// The side of a tile, in the picture's own units.
pub(super) const SIDE: usize = 20;

impl Printing {
    /// Folded letters as they are printed in a box.
    pub(super) fn letters(self, letters: &str, folding: Folding) -> String {
        if self.lowercase { letters.into() } else { folding.capitalized(letters) }
    }

    pub(super) fn face(self, board: &Board, cell: Cell) -> String {
        self.letters(&board.tile(cell).unwrap_or_default(), board.folding())
    }
}

/// The board as the pupil gets it.
pub(super) fn plain(board: &Board, printing: Printing) -> String {
    picture(board, &(squares(board) + &letters(board, board.cells(), printing)))
}

/// The board with a ring round each straight line, as a pupil would draw it. A path that bends has one for each step.
pub(super) fn with_rings<'p>(board: &Board, paths: impl Iterator<Item = &'p [Cell]>, printing: Printing) -> String {
    let ring = |line: &[Cell]| {
        let ((x1, y1), (x2, y2)) = (center(line[0]), center(line[line.len() - 1]));
        let (across, down) = (x2 as f64 - x1 as f64, y2 as f64 - y1 as f64);
        format!(
            r#"<rect class="ring" x="-8" y="-7" rx="7" height="14" width="{:.0}" transform="translate({x1} {y1}) rotate({:.0})"/>"#,
            across.hypot(down) + 16.0,
            down.atan2(across).to_degrees(),
        )
    };
    let goes_on =
        |three: &[Cell]| three[0].0 + three[2].0 == 2 * three[1].0 && three[0].1 + three[2].1 == 2 * three[1].1;
    let rings = paths.flat_map(|path| path.windows(if path.windows(3).all(goes_on) { path.len() } else { 2 }));
    picture(board, &(rings.map(ring).collect::<String>() + &letters(board, board.cells(), printing)))
}

/// One word's letters in their places, joined up from a circled start. Paths that bend would tangle on a shared picture.
pub(super) fn with_path(board: &Board, path: &[Cell], printing: Printing) -> String {
    let centers = || path.iter().map(|&cell| center(cell));
    let points: Vec<String> = centers().map(|(x, y)| format!("{x},{y}")).collect();
    let mut shapes = squares(board) + &format!(r#"<polyline points="{}"/>"#, points.join(" "));
    for (order, (x, y)) in centers().enumerate() {
        let class = if order == 0 { "start" } else { "stop" };
        shapes += &format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="7.5"/>"#);
    }
    picture(board, &(shapes + &letters(board, path.iter().copied(), printing)))
}

fn picture(board: &Board, shapes: &str) -> String {
    let (width, height) = (board.columns() * SIDE, board.rows() * SIDE);
    format!(
        r#"<svg class="tiles" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}"/>{shapes}</svg>"#
    )
}

fn center((row, column): Cell) -> (usize, usize) {
    (column * SIDE + SIDE / 2, row * SIDE + SIDE / 2)
}

fn squares(board: &Board) -> String {
    let across = (1..board.rows()).map(|row| format!("M0 {}H{}", row * SIDE, board.columns() * SIDE));
    let down = (1..board.columns()).map(|column| format!("M{} 0V{}", column * SIDE, board.rows() * SIDE));
    format!(r#"<path class="squares" d="{}"/>"#, across.chain(down).collect::<String>())
}

fn letters(board: &Board, cells: impl Iterator<Item = Cell>, printing: Printing) -> String {
    let letter = |cell| {
        let (x, y) = center(cell);
        match printing.face(board, cell) {
            hole if hole == "." => format!(r#"<path d="M{} {}l20 20m0-20l-20 20"/>"#, x - SIDE / 2, y - SIDE / 2),
            face => {
                let size = (20 / face.chars().count().max(1)).clamp(2, 12);
                format!(r#"<text x="{x}" y="{y}" dy=".36em" font-size="{size}">{}</text>"#, escaped(&face))
            }
        }
    };
    cells.map(letter).collect()
}
