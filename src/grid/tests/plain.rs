//! A board's words straight from their definition: try to trace each word of the list.

use unicode_segmentation::UnicodeSegmentation;

use crate::grid::{Board, Cell, Rules, Ways};
use crate::testing::{List, is_allowed};

pub struct Plain<'a> {
    rules: &'a Rules,
    tiles: Vec<(Cell, String)>,
}

impl<'a> Plain<'a> {
    pub fn new(board: &Board, rules: &'a Rules) -> Self {
        let cells = (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)));
        Self { rules, tiles: cells.map(|cell| (cell, board.tile(cell).unwrap())).collect() }
    }

    /// The words that count, in code point order, with their scores.
    pub fn words<'l>(&self, list: &'l List) -> Vec<(&'l str, u64)> {
        let Rules { min_letters, max_letters, vocabulary, clean, ref points, .. } = *self.rules;
        let mut words = Vec::new();
        for (word, &tier) in list {
            let letters = word.graphemes(true).count();
            let may_count = (min_letters..=max_letters).contains(&letters) && is_allowed(word, tier, vocabulary, clean);
            if may_count && self.traces(word, &mut Vec::new(), &|_| true) {
                words.push((word.as_str(), points.as_ref().unwrap_or(&crate::grid::Points::BOGGLE).of(letters)));
            }
        }
        words
    }

    pub fn spells(&self, path: &[Cell], word: &str) -> bool {
        self.traces(word, &mut Vec::new(), &|traced| path.starts_with(traced))
    }

    /// Every path that spells `word`.
    pub fn paths(&self, word: &str) -> Vec<Vec<Cell>> {
        let mut paths = Vec::new();
        loop {
            let mut latest = std::cell::RefCell::new(Vec::new());
            let is_new = |path: &[Cell]| {
                latest.replace(path.to_vec());
                paths.iter().all(|known| known != path)
            };
            if !self.traces(word, &mut Vec::new(), &is_new) {
                return paths;
            }
            paths.push(std::mem::take(latest.get_mut()));
        }
    }

    /// Whether `path` can go on to spell `rest`, staying all the while one that `is_wanted`.
    fn traces(&self, rest: &str, path: &mut Vec<Cell>, is_wanted: &dyn Fn(&[Cell]) -> bool) -> bool {
        if rest.is_empty() {
            return self.rules.through.is_none_or(|through| path.contains(&through));
        }
        self.tiles.iter().any(|(cell, tile)| {
            if path.last().is_some_and(|&last| !self.touch(last, *cell)) || path.contains(cell) {
                return false;
            }
            let spelled = if tile == "?" { rest.graphemes(true).next().unwrap() } else { tile };
            let is_whole = || rest.grapheme_indices(true).any(|(at, letter)| at + letter.len() == spelled.len());
            let Some(after) = rest.strip_prefix(spelled).filter(|_| is_whole()) else { return false };
            path.push(*cell);
            let is_traced = self.has_allowed_shape(path) && is_wanted(path) && self.traces(after, path, is_wanted);
            path.pop();
            is_traced
        })
    }

    fn has_allowed_shape(&self, path: &[Cell]) -> bool {
        let step = |pair: &[Cell]| (pair[1].0 as i32 - pair[0].0 as i32, pair[1].1 as i32 - pair[0].1 as i32);
        let steps = || path.windows(2).map(step);
        let is_straight = || steps().all(|step| Some(step) == steps().next());
        let is_forward = || steps().all(|step| [(0, 1), (1, 0), (1, 1), (-1, 1)].contains(&step));
        if self.rules.forward { is_straight() && is_forward() } else { !self.rules.straight || is_straight() }
    }

    fn touch(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        if self.rules.ways == Ways::Four { down + across == 1 } else { down.max(across) == 1 }
    }
}
