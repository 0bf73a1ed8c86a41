//! Words that a word search spells by accident: a second copy of a theme word, or a banned word.

use foldhash::HashMap;

use crate::grid::board::{Board, Cell, Tile};
use crate::grid::rules::{Direction, Ways, ray};
use crate::lexicon::fold::skeleton;
use crate::text::plain_letters;

/// Looks along all eight directions, whatever the rules are, because a solver's eye does. Like an eye, it reads
/// past accents.
#[derive(Default)]
pub(super) struct Strays {
    /// Each start of a word to look for, and whether it is a whole word.
    prefixes: HashMap<String, bool>,
    most_letters: usize,
}

impl Strays {
    pub fn look_for(&mut self, word: &str) {
        let mut prefix = String::new();
        for (before, letter) in plain_letters(word).enumerate() {
            push_bare(letter, &mut prefix);
            if !self.prefixes.contains_key(&prefix) {
                self.prefixes.insert(prefix.clone(), false);
            }
            self.most_letters = self.most_letters.max(before + 1);
        }
        self.prefixes.insert(prefix, true);
    }

    /// Whether one of the words is anywhere but within the `paths` of the theme words.
    pub fn are_on(&self, board: &Board, paths: &[Vec<Cell>]) -> bool {
        board.cells().any(|cell| Ways::Eight.steps().iter().any(|&way| self.start_at(cell, way, board, paths)))
    }

    /// The same, for a board that had none until `cell` was filled. Only the lines through it need be read.
    pub fn came_with(&self, cell: Cell, board: &Board, paths: &[Vec<Cell>]) -> bool {
        Ways::Eight.steps().iter().any(|&(down, across)| {
            let behind = ray(cell, (-down, -across), board.size()).take(self.most_letters);
            let mut firsts = behind.take_while(|&first| board.tiles[board.number(first)] != Tile::HOLE);
            firsts.any(|first| self.start_at(first, (down, across), board, paths))
        })
    }

    fn start_at(&self, first: Cell, direction: Direction, board: &Board, paths: &[Vec<Cell>]) -> bool {
        let mut spelled = String::new();
        for last in ray(first, direction, board.size()) {
            push_bare(board.text_at(board.number(last), &mut [0; 4]), &mut spelled);
            let Some(&is_word) = self.prefixes.get(&spelled) else { break };
            if is_word && !paths.iter().any(|path| path.contains(&first) && path.contains(&last)) {
                return true;
            }
        }
        false
    }
}

fn push_bare(letter: &str, spelled: &mut String) {
    if letter.is_ascii() { spelled.push_str(letter) } else { spelled.push_str(&skeleton(letter)) }
}
