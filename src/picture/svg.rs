//! Pictures of ladders and boards. Each has a light background of its own, so it reads on any page.

use std::collections::{BTreeMap, BTreeSet};

use unicode_width::UnicodeWidthStr;

use super::markup::escaped;
use super::tiles;
use crate::engine::Printing;
use crate::grid::{Board, Cell, Found};
use crate::text::{a_size, counted};

pub const MOST_LADDERS: usize = 200;

const PAPER: &str = "#fbfaf7";
const INK: &str = "#1f2933";
const LINE: &str = "#9aa5b1";
const ACCENT: &str = "#0b7a75";
const TINT: &str = "#d5f0ec";
const MARGIN: usize = 20;
/// The width of a character of the 16-pixel monospace font.
const CHARACTER: usize = 10;

fn width(text: &str) -> usize {
    text.width()
}

fn picture(width: usize, height: usize, title: &str, shapes: &[String]) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    let font = r#"font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="16" text-anchor="middle""#;
    let opening =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {font} role="img">"#);
    format!(
        "{opening}\n<title>{}</title>\n<rect {size} rx=\"10\" fill=\"{PAPER}\"/>\n{}\n</svg>",
        escaped(title),
        shapes.join("\n")
    )
}

/// Text centred on a point.
fn label(x: usize, y: usize, size: usize, color: &str, text: &str) -> String {
    format!(r#"<text x="{x}" y="{}" font-size="{size}" fill="{color}">{}</text>"#, y + size * 7 / 20, escaped(text))
}

/// A rounded box centred on a point.
fn tile(x: usize, y: usize, (width, height): (usize, usize), fill: &str, stroke: &str) -> String {
    let x = x - width / 2;
    let y = y - height / 2;
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>"#
    )
}

/// A picture that only says something.
pub fn sentence(text: &str) -> String {
    let width = width(text) * CHARACTER + 2 * MARGIN;
    picture(width, 3 * MARGIN, text, &[label(width / 2, 3 * MARGIN / 2, 16, INK, text)])
}

/// Ladders of one length, merged, with a column for each step.
pub fn ladders(ladders: &[Vec<&str>]) -> String {
    const ROW: usize = 44;
    let length = ladders[0].len();
    // Each word goes near the average place of the ladders that use it, which keeps most lines from crossing.
    let column = |step: usize| {
        let mut users = BTreeMap::<&str, Vec<usize>>::new();
        ladders.iter().enumerate().for_each(|(number, ladder)| users.entry(ladder[step]).or_default().push(number));
        let mut words: Vec<_> =
            users.into_iter().map(|(word, users)| (users.iter().sum::<usize>() * 100 / users.len(), word)).collect();
        words.sort_unstable();
        words.into_iter().map(|(_, word)| word).collect::<Vec<_>>()
    };
    let columns: Vec<Vec<&str>> = (0..length).map(column).collect();
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(1);
    let box_width = columns.iter().flatten().map(|word| width(word)).max().unwrap_or(1) * CHARACTER + 24;
    let gap = 36 + 4 * tallest.min(30);
    let center = |step: usize, word: &str| {
        let row = columns[step].iter().position(|other| *other == word).unwrap_or(0);
        (
            MARGIN + box_width / 2 + step * (box_width + gap),
            MARGIN + (tallest - columns[step].len() + 2 * row + 1) * ROW / 2,
        )
    };

    let steps: BTreeSet<_> =
        ladders.iter().flat_map(|ladder| (1..length).map(|step| (step, ladder[step - 1], ladder[step]))).collect();
    let mut shapes = Vec::new();
    for (step, from, to) in steps {
        let ((x1, y1), (x2, y2)) = (center(step - 1, from), center(step, to));
        let (x1, x2, bend) = (x1 + box_width / 2, x2 - box_width / 2, x1.midpoint(x2));
        shapes.push(format!(
            r#"<path d="M{x1} {y1}C{bend} {y1} {bend} {y2} {x2} {y2}" fill="none" stroke="{LINE}" stroke-width="1.5"/>"#
        ));
    }
    for (step, words) in columns.iter().enumerate() {
        let (fill, stroke, ink) =
            if step == 0 || step + 1 == length { (ACCENT, ACCENT, "#fff") } else { ("#fff", LINE, INK) };
        for word in words {
            let (x, y) = center(step, word);
            shapes.extend([tile(x, y, (box_width, 30), fill, stroke), label(x, y, 16, ink, word)]);
        }
    }
    let title = format!("{} from {} to {}", counted(ladders.len(), "ladder"), ladders[0][0], ladders[0][length - 1]);
    picture(2 * MARGIN + length * (box_width + gap) - gap, 2 * MARGIN + tallest * ROW, &title, &shapes)
}

/// A board in SVG, with a word's path if one is given.
pub fn board(board: &Board, shown: Option<&Found<'_>>) -> String {
    board_with_path(board, shown, Printing::default())
}

pub fn board_with_path(board: &Board, shown: Option<&Found<'_>>, printing: Printing) -> String {
    const PITCH: usize = 72;
    const TILE: usize = 50;
    let caption = shown.map(|found| format!("{}: {}", found.word, counted(found.score, "point")));
    let inside = (board.columns() * PITCH).max(caption.as_deref().map_or(0, width) * CHARACTER);
    let left = MARGIN + (inside - board.columns() * PITCH) / 2;
    let center = |(row, column): Cell| (left + column * PITCH + PITCH / 2, MARGIN + row * PITCH + PITCH / 2);
    let path = shown.map_or(&[][..], |found| &found.path);

    let mut shapes = Vec::new();
    if path.len() > 1 {
        let points: Vec<String> = path.iter().map(|&cell| center(cell)).map(|(x, y)| format!("{x},{y}")).collect();
        shapes.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{ACCENT}" stroke-width="6" stroke-linejoin="round"/>"#,
            points.join(" ")
        ));
    }
    for cell in board.cells() {
        let (x, y) = center(cell);
        let face = printing.face(board, cell);
        let order = path.iter().position(|&step| step == cell);
        let (fill, stroke, ink) = match order {
            _ if face == "." => continue,
            Some(0) => (ACCENT, ACCENT, "#fff"),
            Some(_) => (TINT, ACCENT, INK),
            None => ("#fff", LINE, INK),
        };
        shapes.extend([
            tile(x, y, (TILE, TILE), fill, stroke),
            label(x, y, (70 / width(&face).max(1)).clamp(4, 26), ink, &face),
        ]);
        shapes.extend(order.map(|order| label(x - 16, y - 17, 10, ink, &(order + 1).to_string())));
    }
    let bottom = MARGIN + board.rows() * PITCH;
    shapes.extend(caption.iter().map(|caption| label(MARGIN + inside / 2, bottom + 12, 16, INK, caption)));
    let height = bottom + MARGIN + if caption.is_some() { 20 } else { 0 };
    picture(
        inside + 2 * MARGIN,
        height,
        &caption.unwrap_or_else(|| a_size(board.rows(), board.columns()) + " board"),
        &shapes,
    )
}

/// A word search, with a ring round each of its `paths`, over the lines of its `list`.
pub fn search(board: &Board, paths: &[&[Cell]], list: &[String], printing: Printing) -> String {
    const PITCH: usize = 36;
    const LINE_HEIGHT: usize = 24;
    let (grid_width, grid_height) = (board.columns() * PITCH, board.rows() * PITCH);
    let column_width = list.iter().map(|entry| width(entry)).max().unwrap_or(0) * CHARACTER + MARGIN;
    let inside = grid_width.max(column_width);
    let columns = (inside / column_width).min(list.len()).max(1);
    let left = MARGIN + (inside - grid_width) / 2;
    let place =
        format!(r#"<svg x="{left}" y="{MARGIN}" width="{grid_width}" height="{grid_height}" overflow="visible""#);
    let mut shapes = vec![
        format!(
            "<style>.tiles rect, .tiles path {{ fill: none; stroke: {LINE}; stroke-width: 0.6 }} \
             .tiles .ring {{ fill: {TINT}; fill-opacity: 0.6; stroke: {ACCENT} }} .tiles text {{ fill: {INK} }}</style>"
        ),
        tiles::with_rings(board, paths.iter().copied(), printing).replacen("<svg", &place, 1),
    ];
    let top = 2 * MARGIN + grid_height;
    for (at, entry) in list.iter().enumerate() {
        let x = MARGIN + inside * (2 * (at % columns) + 1) / (2 * columns);
        shapes.push(label(x, top + at / columns * LINE_HEIGHT, 16, INK, entry));
    }
    let title = a_size(board.rows(), board.columns()) + " word search";
    picture(inside + 2 * MARGIN, top + list.len().div_ceil(columns) * LINE_HEIGHT, &title, &shapes)
}
