//! From the letters of a proof to real boards: scoring those that survive the bound, and keeping the ones that count.

use std::collections::HashSet;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::buckets::{Letter, MOST_LETTERS};
use super::search::Judge;
use super::shape::Shape;
use crate::grid::board::{Board, Tile};
use crate::grid::{Rules, Scorer, Solver, Tally};
use crate::text::grouped;
use crate::{Budget, ErrorKind, Folding, Index, Remedy, Result, Setting, limits};

/// The text of each tile that a board may have, in the order of the index's letters.
pub(super) fn faces(index: &Index, always_qu: bool) -> Result<Vec<&str>> {
    let letters = index.alphabet()?.letters();
    if letters.len() > MOST_LETTERS {
        let why = format!("a proof takes up to {MOST_LETTERS} letters, and this list has {}", letters.len());
        let mut plain = Folding::default();
        plain.fold_accents = true;
        let unaccented: HashSet<char> = plain.fold(&letters.concat()).chars().collect();
        return Err(match unaccented.len() <= MOST_LETTERS {
            true => ErrorKind::LimitExceeded.error(why).remedy(Remedy::Give(Setting::FoldAccents)),
            false => ErrorKind::LimitExceeded.error(format_args!("{why}; use a list with fewer")),
        });
    }
    Ok(letters.iter().map(|letter| if always_qu && letter == "q" { "qu" } else { letter }).collect())
}

/// Each word that counts and that fits on `cells` tiles, as its places among the `faces` and the number of its letters.
pub(super) fn words(index: &Index, rules: &Rules, faces: &[&str], cells: usize) -> Result<Vec<(Vec<Letter>, usize)>> {
    let (solver, alphabet) = (Solver::new(index, rules)?, index.alphabet()?);
    let spellings: Vec<Vec<_>> = faces.iter().map(|face| alphabet.codes(face).collect()).collect();
    let tiles_of = |mut codes: &[_]| {
        let mut tiles = Vec::new();
        while let Some(&first) = codes.first() {
            codes = codes.strip_prefix(&spellings.get(usize::from(first))?[..])?;
            tiles.push(first as Letter);
        }
        (tiles.len() <= cells).then_some(tiles)
    };
    let wanted = index.words()?.filter(|&(word, tier)| rules.vocabulary.includes(tier) && !solver.is_unwanted(word));
    let spelled = wanted.map(|(word, _)| Vec::from_iter(alphabet.codes(word)));
    let counted = spelled.filter(|codes| rules.allows_length(codes.len()));
    Ok(counted.filter_map(|codes| Some((tiles_of(&codes)?, codes.len()))).collect())
}

/// The boards that reach the floor. Every thread adds to them.
pub(super) struct KeptBoards {
    floor: AtomicU64,
    /// Whether only the best are wanted, so that the floor rises with each better board.
    rises: bool,
    boards: Mutex<Vec<(Vec<Letter>, Tally)>>,
}

impl KeptBoards {
    pub fn new(floor: u64, rises: bool) -> Self {
        Self { floor: floor.into(), rises, boards: Mutex::default() }
    }

    pub fn raise_floor(&self, score: u64) {
        self.floor.fetch_max(score, Relaxed);
    }

    fn add(&self, letters: &[Letter], tally: Tally) -> Result<()> {
        let mut boards = self.boards.lock().unwrap_or_else(PoisonError::into_inner);
        if tally.score < self.floor.load(Relaxed) {
            return Ok(());
        }
        if self.rises && boards.first().is_some_and(|(_, best)| best.score < tally.score) {
            boards.clear();
        }
        boards.push((letters.to_vec(), tally));
        if !self.rises {
            return self.check_room(boards.len());
        }
        // Too many ties are no fault yet, since a better board may come.
        self.floor.store(tally.score + u64::from(boards.len() > limits::PROVEN_BOARDS), Relaxed);
        Ok(())
    }

    /// Fails if the answer has so many `boards` that they cannot be listed.
    pub fn check_room(&self, boards: usize) -> Result<()> {
        if boards <= limits::PROVEN_BOARDS {
            return Ok(());
        }
        let (what, remedy) = match self.rises {
            true => ("tie for the best", Remedy::Lower(Setting::Size)),
            false => ("reach that score", Remedy::Raise(Setting::MinScore)),
        };
        let why = format_args!("more than {} boards {what}, which is too many to list", grouped(limits::PROVEN_BOARDS));
        Err(ErrorKind::LimitExceeded.error(why).remedy(remedy))
    }

    /// The best first, each in the first of its forms.
    pub fn into_boards(self, maker: &Maker<'_>) -> Result<Vec<(Board, Tally)>> {
        let found = std::mem::take(&mut *self.boards.lock().unwrap_or_else(PoisonError::into_inner));
        self.check_room(found.len())?;
        let mut firsts: Vec<_> = found.iter().map(|(letters, tally)| (maker.first_form(letters), *tally)).collect();
        firsts.sort_by(|(a, own), (b, other)| other.score.cmp(&own.score).then(maker.text(a).cmp(maker.text(b))));
        Ok(firsts.into_iter().map(|(letters, tally)| (maker.board(&letters), tally)).collect())
    }
}

/// Makes boards of a proof's letters.
pub(super) struct Maker<'a> {
    pub shape: &'a Shape,
    /// The text of each letter, and its tile on `empty`.
    faces: Vec<(&'a str, Tile)>,
    empty: Board,
}

impl<'a> Maker<'a> {
    pub fn new(shape: &'a Shape, mut empty: Board, faces: impl Iterator<Item = &'a str>) -> Self {
        Self { shape, faces: faces.map(|face| (face, empty.tile_of(face))).collect(), empty }
    }

    /// From the order of the cells to reading order, after a turn or a reflection.
    fn in_rows(&self, letters: &[Letter], symmetry: &[usize]) -> Vec<Letter> {
        let mut rows = vec![0; letters.len()];
        self.shape.places.iter().zip(symmetry).for_each(|(&place, &cell)| rows[place] = letters[cell]);
        rows
    }

    fn text(&self, rows: &[Letter]) -> impl Iterator<Item = &str> {
        rows.iter().map(|&letter| self.faces[usize::from(letter)].0)
    }

    fn first_form(&self, letters: &[Letter]) -> Vec<Letter> {
        let forms = self.shape.symmetries.iter().map(|symmetry| self.in_rows(letters, symmetry));
        forms.min_by(|a, b| self.text(a).cmp(self.text(b))).unwrap_or_default()
    }

    fn board(&self, rows: &[Letter]) -> Board {
        Board { tiles: rows.iter().map(|&letter| self.faces[usize::from(letter)].1).collect(), ..self.empty.clone() }
    }
}

/// Scores the boards that one thread finds, and keeps those that reach the floor.
pub(super) struct Keeper<'a> {
    pub scorer: Scorer<'a>,
    pub maker: &'a Maker<'a>,
    pub kept: &'a KeptBoards,
    pub budget: &'a Budget,
}

impl Judge for Keeper<'_> {
    fn floor(&mut self) -> Result<u32> {
        // Bounds stop at the largest `u32`, so one that has got there must pass any floor.
        self.budget.check().map(|()| self.kept.floor.load(Relaxed).try_into().unwrap_or(u32::MAX))
    }

    fn score(&mut self, letters: &[Letter]) -> Result<u64> {
        Ok(self.tally(letters)?.score)
    }

    fn consider(&mut self, letters: &[Letter]) -> Result<()> {
        let tally = self.tally(letters)?;
        self.kept.add(letters, tally)
    }
}

impl Keeper<'_> {
    /// Cells that have no letter yet are holes.
    fn tally(&mut self, letters: &[Letter]) -> Result<Tally> {
        let Maker { shape, faces, empty } = self.maker;
        let mut board = empty.clone();
        shape
            .places
            .iter()
            .zip(letters)
            .for_each(|(&place, &letter)| board.tiles[place] = faces[usize::from(letter)].1);
        Ok(self.scorer.score(&[board])?[0])
    }
}
