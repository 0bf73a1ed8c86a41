//! Laying theme words on a board so that they share tiles.
//!
//! Each word takes the path that needs the fewest new tiles. While some word finds none, a few are lifted and all are
//! laid again in another order, and the change is kept unless more letters are left over.

use crate::grid::Solver;
use crate::grid::board::{Board, Tile};
use crate::grid::rules::Ways;
use crate::random::Random;
use crate::{Budget, Result};

/// Steps in the search for a word's path from one cell.
const STEPS_A_START: usize = 200;

pub(super) struct Packer<'p> {
    words: &'p [Vec<Tile>],
    neighbors: Vec<Vec<usize>>,
    /// A cell that every word must use.
    through: Option<usize>,
    /// The cells that may begin a word.
    firsts: Vec<usize>,
    random: &'p mut Random,
    layout: Placement,
    /// Steps so far.
    pub work: usize,
}

#[derive(Clone)]
struct Placement {
    /// Each cell's tile, and how many words use it.
    cells: Vec<(Tile, u32)>,
    /// Empty for a word that is not laid.
    paths: Vec<Vec<usize>>,
}

/// Keeps the laid tiles from spelling a banned word.
pub(super) struct Censor<'c, 'a> {
    /// Finds the banned words.
    pub solver: &'c mut Solver<'a>,
    /// Any board of the right size that knows the tiles.
    pub board: Board,
}

/// The first cells from which a word's path is sought. Many give much the same path every time, and few a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Starts {
    Many,
    Few,
}

/// The search for one word's path.
struct Attempt<'w> {
    word: &'w [Tile],
    path: Vec<usize>,
    best: Vec<usize>,
    fewest_new: usize,
    steps_left: usize,
}

impl<'p> Packer<'p> {
    pub fn new(
        words: &'p [Vec<Tile>],
        size @ (rows, columns): (usize, usize),
        ways: Ways,
        through: Option<(usize, usize)>,
        random: &'p mut Random,
    ) -> Self {
        let number = |(row, column)| row * columns + column;
        let cells = || (0..rows * columns).map(|cell| (cell / columns, cell % columns));
        let longest = words.iter().map(Vec::len).max().unwrap_or(0);
        let is_near = |cell: &(usize, usize)| {
            through.is_none_or(|through| cell.0.abs_diff(through.0).max(cell.1.abs_diff(through.1)) <= longest / 2)
        };
        Self {
            words,
            neighbors: cells().map(|cell| ways.around(cell, size).map(number).collect()).collect(),
            through: through.map(number),
            firsts: cells().filter(is_near).map(number).collect(),
            random,
            layout: Placement { cells: vec![(Tile::HOLE, 0); rows * columns], paths: vec![Vec::new(); words.len()] },
            work: 0,
        }
    }

    /// A tile for each cell that a word uses, unless no way is found within `patience` steps.
    pub fn pack(
        &mut self,
        patience: usize,
        budget: &Budget,
        mut censor: Option<Censor<'_, '_>>,
    ) -> Result<Option<Vec<Option<Tile>>>> {
        /// The share of changes that are kept although they leave more over, to get out of a rut.
        const SETBACKS: f64 = 0.01;
        if fewest_tiles(self.words) > self.layout.cells.len() {
            return Ok(None);
        }
        while self.left_over() > 0 {
            if self.work > patience {
                return Ok(None);
            }
            let before = self.layout.clone();
            let left_over_before = self.left_over();
            for _ in 0..=self.random.below(3) {
                let word = self.random.below(self.words.len());
                self.lift(word);
            }
            let mut waiting: Vec<usize> =
                (0..self.words.len()).filter(|&word| self.layout.paths[word].is_empty()).collect();
            self.random.shuffle(&mut waiting);
            for word in waiting {
                budget.check()?;
                self.lay(word, Starts::Many);
                if let Some(censor) = &mut censor {
                    self.move_while_banned(word, censor)?;
                }
            }
            if self.left_over() > left_over_before && self.random.fraction() > SETBACKS {
                self.layout = before;
            }
        }
        Ok(Some(self.layout.cells.iter().map(|&(tile, users)| (users > 0).then_some(tile)).collect()))
    }

    /// The numbers of each word's cells.
    pub fn paths(&self) -> &[Vec<usize>] {
        &self.layout.paths
    }

    fn left_over(&self) -> usize {
        self.words.iter().zip(&self.layout.paths).map(|(word, path)| word.len() - path.len()).sum()
    }

    fn lift(&mut self, word: usize) {
        for cell in std::mem::take(&mut self.layout.paths[word]) {
            self.layout.cells[cell].1 -= 1;
        }
    }

    /// Tries other places for a word that has made the laid tiles spell a banned one, and lifts it if none will do.
    fn move_while_banned(&mut self, word: usize, censor: &mut Censor<'_, '_>) -> Result<()> {
        const PLACES: usize = 8;
        for places_left in (0..PLACES).rev() {
            for (tile, &(laid, users)) in censor.board.tiles.iter_mut().zip(&self.layout.cells) {
                *tile = if users > 0 { laid } else { Tile::HOLE };
            }
            self.work += 10 * self.layout.cells.len();
            if censor.solver.solve(&censor.board)?.words.is_empty() {
                break;
            }
            self.lift(word);
            if places_left > 0 {
                self.lay(word, Starts::Few);
            }
        }
        Ok(())
    }

    fn lay(&mut self, number: usize, starts: Starts) {
        let word = &self.words[number];
        let mut attempt = Attempt { word, path: Vec::new(), best: Vec::new(), fewest_new: usize::MAX, steps_left: 0 };
        self.random.shuffle(&mut self.firsts);
        self.neighbors.iter_mut().for_each(|around| self.random.shuffle(around));
        // Each first cell gets its share of the steps, or the first few would take them all.
        let (most_shared, most_open) = if starts == Starts::Many { (usize::MAX, 24) } else { (0, 2) };
        let shared = self.firsts.iter().filter(|&&cell| self.holds(cell, word[0])).take(most_shared);
        let open = self.firsts.iter().filter(|&&cell| self.layout.cells[cell].1 == 0).take(most_open);
        let mut work = self.neighbors.len();
        for &first in shared.chain(open) {
            attempt.steps_left = STEPS_A_START + word.len();
            self.extend(&mut attempt, first, 0);
            work += STEPS_A_START + word.len() - attempt.steps_left;
        }
        self.work += work;
        for (&cell, &tile) in attempt.best.iter().zip(word) {
            self.layout.cells[cell] = (tile, self.layout.cells[cell].1 + 1);
        }
        self.layout.paths[number] = attempt.best;
    }

    fn holds(&self, cell: usize, tile: Tile) -> bool {
        matches!(self.layout.cells[cell], (held, 1..) if held == tile)
    }

    /// Puts the word's next tile on `cell`, after a path that needs `new` tiles.
    fn extend(&self, attempt: &mut Attempt<'_>, cell: usize, new: usize) {
        let new = new + usize::from(self.layout.cells[cell].1 == 0);
        if new >= attempt.fewest_new || attempt.steps_left == 0 || attempt.path.contains(&cell) {
            return;
        }
        attempt.steps_left -= 1;
        attempt.path.push(cell);
        if let Some(&next) = attempt.word.get(attempt.path.len()) {
            let shared = self.neighbors[cell].iter().filter(|&&other| self.holds(other, next));
            let open = self.neighbors[cell].iter().filter(|&&other| self.layout.cells[other].1 == 0);
            shared.chain(open).for_each(|&other| self.extend(attempt, other, new));
        } else if self.through.is_none_or(|through| attempt.path.contains(&through)) {
            attempt.best.clone_from(&attempt.path);
            attempt.fewest_new = new;
        }
        attempt.path.pop();
    }
}

/// A board needs each tile as often as the word that has it most.
fn fewest_tiles(words: &[Vec<Tile>]) -> usize {
    let mut needed: Vec<(u32, usize)> = Vec::new();
    for word in words {
        let repeats = |at: usize| word[..at].iter().filter(|&&earlier| earlier == word[at]).count();
        needed.extend((0..word.len()).map(|at| (word[at].0, repeats(at))));
    }
    needed.sort_unstable();
    needed.dedup();
    needed.len()
}
