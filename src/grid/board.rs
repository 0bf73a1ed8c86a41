//! A rectangle of tiles.

use std::fmt::{self, Display};

use crate::{ErrorKind, Folding, Result, limits};

/// A tile's place: its row and its column, counted from 0.
pub type Cell = (usize, usize);

/// JSON, like people, counts rows and columns from 1.
pub(crate) mod counted_from_one {
    use serde::{Serialize, Serializer};

    use super::Cell;

    pub fn serialize<S: Serializer>(&(row, column): &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        [row + 1, column + 1].serialize(serializer)
    }

    pub fn serialize_path<S: Serializer>(path: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(path.iter().map(|(row, column)| [row + 1, column + 1]))
    }

    pub fn serialize_paths<S: Serializer>(paths: &[Vec<Cell>], serializer: S) -> Result<S::Ok, S::Error> {
        let shifted = |path: &Vec<Cell>| Vec::from_iter(path.iter().map(|(row, column)| [row + 1, column + 1]));
        serializer.collect_seq(paths.iter().map(shifted))
    }
}

/// A rectangle of tiles. A tile holds one or more letters, or is a blank (`?`) or a hole (`.`).
///
/// It displays as one line, which [`parse`](Self::parse) reads back.
///
/// ```
/// let board: wordpath::grid::Board = "S N R\nE Qu ?".parse()?;
/// assert_eq!((board.rows(), board.columns()), (2, 3));
/// assert_eq!(board.tile((1, 1)).as_deref(), Some("qu"));
/// assert_eq!(board.to_string(), "snr/e[qu]?");
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) columns: usize,
    pub(super) tiles: Vec<Tile>,
    /// The text of the [`Face::Long`]s.
    pub(super) texts: Vec<String>,
    /// How its letters were folded.
    pub(super) folding: Folding,
}

/// A [`Face`] in four bytes: its character, or a number past all characters. A row of these is quick to fill and scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tile(pub u32);

pub(super) enum Face {
    Hole,
    Blank,
    Letter(char),
    /// Several letters, or one letter of several code points.
    Long(usize),
}

impl Tile {
    pub const HOLE: Self = Self::of('.');
    pub const BLANK: Self = Self::of('?');
    const FIRST_LONG: u32 = char::MAX as u32 + 1;

    pub const fn of(letter: char) -> Self {
        Self(letter as u32)
    }

    #[inline]
    pub fn face(self) -> Face {
        match (self, char::from_u32(self.0)) {
            (Self::HOLE, _) => Face::Hole,
            (Self::BLANK, _) => Face::Blank,
            (_, Some(letter)) => Face::Letter(letter),
            (_, None) => Face::Long((self.0 - Self::FIRST_LONG) as usize),
        }
    }
}

impl Board {
    /// How its letters were folded.
    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The folded text of a tile, if the board has that cell.
    pub fn tile(&self, (row, column): Cell) -> Option<String> {
        (row < self.rows() && column < self.columns)
            .then(|| self.text_at(row * self.columns + column, &mut [0; 4]).into())
    }

    #[inline]
    pub(crate) fn text_at<'t>(&'t self, at: usize, room: &'t mut [u8; 4]) -> &'t str {
        self.text_of(self.tiles[at], room)
    }

    #[inline]
    pub(super) fn text_of<'t>(&'t self, tile: Tile, room: &'t mut [u8; 4]) -> &'t str {
        match tile.face() {
            Face::Hole => ".",
            Face::Blank => "?",
            Face::Letter(letter) => letter.encode_utf8(room),
            Face::Long(text) => &self.texts[text],
        }
    }

    /// A tile as it is printed on a die: `A`, `Qu`.
    pub fn face(&self, cell: Cell) -> Option<String> {
        self.tile(cell).map(|text| self.folding.capitalized(&text))
    }

    /// No path spells more letters than this.
    pub(super) fn most_letters(&self) -> usize {
        let letters = |tile: &Tile| match tile.face() {
            Face::Hole => 0,
            Face::Long(text) => self.texts[text].len(),
            _ => 1,
        };
        self.tiles.iter().map(letters).sum()
    }

    /// No straight path spells more letters than this.
    pub(super) fn most_letters_in_line(&self) -> usize {
        self.rows().max(self.columns) * self.texts.iter().map(String::len).max().unwrap_or(1)
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, columns) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// A board of holes, which must have a size that [`check_size`] accepts.
    pub(crate) fn empty((rows, columns): (usize, usize)) -> Self {
        Self { columns, tiles: vec![Tile::HOLE; rows * columns], texts: Vec::new(), folding: Folding::default() }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.rows(), self.columns)
    }

    /// Where a cell's tile is among the tiles.
    pub(super) fn number(&self, (row, column): Cell) -> usize {
        row * self.columns + column
    }

    /// The tile that holds the folded `letters`.
    pub(super) fn tile_of(&mut self, letters: &str) -> Tile {
        const RECENT_TEXTS: usize = 8;
        letters.parse().map(Tile::of).unwrap_or_else(|_| {
            let recent = self.texts.len().saturating_sub(RECENT_TEXTS);
            let known = self.texts[recent..].iter().position(|text| text == letters).map(|at| recent + at);
            let text = known.unwrap_or_else(|| {
                self.texts.push(letters.to_owned());
                self.texts.len() - 1
            });
            Tile(Tile::FIRST_LONG + text as u32)
        })
    }
}

pub(super) fn check_size((rows, columns): (usize, usize)) -> Result<()> {
    match rows.saturating_mul(columns) {
        0 => Err(ErrorKind::BadBoard.error("the board is empty; give its rows, such as tdg/aey/sil")),
        1..=limits::BOARD_TILES => Ok(()),
        _ => Err(ErrorKind::LimitExceeded
            .error(format_args!("the board is past the limit of {} tiles", limits::BOARD_TILES))),
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, tiles) in self.tiles.chunks(self.columns).enumerate() {
            for (column, tile) in tiles.iter().enumerate() {
                let text = self.tile((row, column)).unwrap_or_default();
                if matches!(tile.face(), Face::Long(_)) { write!(f, "[{text}]") } else { f.write_str(&text) }?;
            }
            // A lone row keeps its slash, or it would be read back as a square.
            if row + 1 < self.rows() || row == 0 {
                f.write_str("/")?;
            }
        }
        Ok(())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Board {}
