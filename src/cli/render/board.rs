//! Boards drawn in characters, with arrows along a path.

use std::ops::Range;

use crate::grid::{Board, Cell};

use super::layout::{padded, width};
use super::look::{Look, style};

/// Boards with a longer side are shown only around the path.
const LONGEST_SIDE: usize = 16;

fn face(board: &Board, cell: Cell) -> String {
    board.face(cell).unwrap_or_default()
}

/// The whole board in a frame, unless it is too large for the terminal.
pub fn framed(board: &Board, look: Look) -> Vec<String> {
    framed_as(board, look, |cell| look.paint(style::STRONG, face(board, cell)))
}

/// The same, with each tile as `draw` has it.
pub fn framed_as(board: &Board, look: Look, draw: impl Fn(Cell) -> String) -> Vec<String> {
    if board.rows().max(board.columns()) > 3 * LONGEST_SIDE {
        return Vec::new();
    }
    let rows: Vec<Vec<String>> =
        (0..board.rows()).map(|row| (0..board.columns()).map(|column| draw((row, column))).collect()).collect();
    let pitch = rows.iter().flatten().map(|face| width(face)).max().unwrap_or(1);
    let inside = board.columns() * (pitch + 1) + 1;
    if inside + 4 > look.width {
        return Vec::new();
    }
    let side = look.paint(style::FAINT, "│");
    let rule = "─".repeat(inside);
    let line = |faces: &Vec<String>| {
        let faces: String = faces.iter().map(|face| padded(face, pitch + 1)).collect();
        format!("{side} {faces}{side}")
    };
    let [top, bottom] = [format!("╭{rule}╮"), format!("╰{rule}╯")].map(|edge| look.paint(style::FAINT, edge));
    [top].into_iter().chain(rows.iter().map(line)).chain([bottom]).collect()
}

/// The board with the path in capitals, and the other tiles small.
pub fn with_path(board: &Board, path: &[Cell], look: Look) -> Vec<String> {
    draw(board, path, look, Spacing::Wide, |cell| look.paint(style::FAINT, board.tile(cell).unwrap_or_default()))
}

/// As [`with_path`], with one tile beside the path marked as refused.
pub fn with_refusal(board: &Board, path: &[Cell], refused: Option<Cell>, look: Look) -> Vec<String> {
    draw(board, path, look, Spacing::Wide, |cell| match Some(cell) == refused {
        true => look.paint(style::BAD, "×"),
        false => board.tile(cell).unwrap_or_default(),
    })
}

/// A small drawing of only the path.
pub fn path_alone(board: &Board, path: &[Cell], look: Look) -> Vec<String> {
    draw(board, path, look, Spacing::Tight, |_| look.paint(style::FAINT, "·"))
}

/// The path alone, with its first tile in brackets so that it stands out even with no colour.
pub fn to_swipe(board: &Board, path: &[Cell], look: Look) -> Vec<String> {
    draw(board, path, look, Spacing::Bracketed, |_| look.paint(style::FAINT, "·"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Tight,
    Wide,
    Bracketed,
}

fn draw(board: &Board, path: &[Cell], look: Look, spacing: Spacing, bystander: impl Fn(Cell) -> String) -> Vec<String> {
    let rows = window(board.rows(), path.iter().map(|cell| cell.0));
    let columns = window(board.columns(), path.iter().map(|cell| cell.1));
    // Tiles are at even places, and what joins them between.
    let mut canvas = vec![vec![String::new(); 2 * columns.len() - 1]; 2 * rows.len() - 1];
    let mut pitch = 1;
    for (row, column) in rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))) {
        let drawn = match path.iter().position(|&cell| cell == (row, column)) {
            Some(0) if spacing == Spacing::Bracketed => {
                look.paint(style::GOOD.invert(), format_args!("[{}]", face(board, (row, column))))
            }
            Some(0) => look.paint(style::GOOD.invert(), face(board, (row, column))),
            Some(_) => look.paint(style::GOOD, face(board, (row, column))),
            None => bystander((row, column)),
        };
        let is_bare = spacing == Spacing::Bracketed && path.first() != Some(&(row, column));
        let drawn = if is_bare { format!(" {drawn}") } else { drawn };
        pitch = pitch.max(width(&drawn));
        canvas[2 * (row - rows.start)][2 * (column - columns.start)] = drawn;
    }
    for step in path.windows(2) {
        const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
        let from = step[0];
        let to = step[1];
        let joint = &mut canvas[from.0 + to.0 - 2 * rows.start][from.1 + to.1 - 2 * columns.start];
        *joint = look
            .paint(style::ACCENT, if joint.is_empty() { ARROWS[to.0 + 1 - from.0][to.1 + 1 - from.1] } else { "╳" });
    }
    let line = |places: Vec<String>| {
        let places = places.iter().enumerate().map(|(at, place)| padded(place, if at % 2 == 0 { pitch } else { 1 }));
        places.collect::<Vec<_>>().join(if spacing == Spacing::Wide { " " } else { "" }).trim_end().to_owned()
    };
    let mut lines: Vec<String> = canvas.into_iter().map(line).collect();
    if (rows.len(), columns.len()) != (board.rows(), board.columns()) {
        lines.push(look.paint(style::FAINT, format_args!("from {},{}", rows.start + 1, columns.start + 1)));
    }
    lines
}

/// The rows or the columns to draw.
fn window(count: usize, on_path: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    if count <= LONGEST_SIDE {
        return 0..count;
    }
    on_path.clone().min().unwrap_or(0).saturating_sub(1)..count.min(on_path.max().unwrap_or(0) + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Look = Look { is_terminal: false, color: false, width: 80, height: 40 };

    #[test]
    fn crossing_steps_and_wide_tiles() {
        let board: Board = "a[qu]/漢d".parse().unwrap();
        assert_eq!(path_alone(&board, &[(0, 0), (1, 1), (1, 0), (0, 1)], PLAIN), ["A  Qu", "  ╳", "漢←D"]);
    }
}
