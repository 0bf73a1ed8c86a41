//! Hiding theme words on straight lines, and filling the cells around them.
//!
//! The longest word is laid first. Each takes the line that [`Sketch::merit`] likes best among those that spell no
//! [stray](super::strays) word. If some word finds none, all start over.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::bag::{Bag, MOST_TILES};
use super::strays::Strays;
use super::theme::PACKING_PATIENCE;
use crate::grid::Rules;
use crate::grid::board::{Board, Cell, Tile};
use crate::grid::rules::{Direction, ray};
use crate::random::Random;
use crate::text::plain_letters;
use crate::{Index, Result};

/// What it costs to look for stray words at one cell, in the steps of [`PACKING_PATIENCE`].
const WORK_A_CELL: usize = 200;
/// The words are spread over this many zones down, and as many across.
const ZONES_A_SIDE: usize = 3;

/// Makes the word searches of one theme.
pub(super) struct Hider {
    words: Vec<Vec<Tile>>,
    /// A board that knows the text of those tiles.
    sample: Board,
    strays: Strays,
    rules: Rules,
}

impl Hider {
    /// The words are folded and distinct. `board` learns their tiles.
    pub fn new(index: &Index, words: &[String], rules: &Rules, unfiltered: bool, board: &mut Board) -> Result<Self> {
        let mut strays = Strays::default();
        let avoided = rules.avoid.iter().map(|word| index.folding().fold(word));
        let unfit = index.blocklist().words_unfit_for_filler().filter(|_| !unfiltered);
        for word in words.iter().cloned().chain(avoided).chain(unfit) {
            rules.budget.check()?;
            strays.look_for(&word);
        }
        // Words cross where their tiles are equal, so a letter must always be the same tile.
        let mut tiles = HashMap::default();
        let mut tile_of = |letter| *tiles.entry(letter).or_insert_with(|| board.tile_of(letter));
        let words = words.iter().map(|word| plain_letters(word).map(&mut tile_of).collect()).collect();
        Ok(Self { words, sample: board.clone(), strays, rules: rules.clone() })
    }

    /// The side of a square that the words fill well and fit with ease. It is the same for every seed.
    pub fn snug_side(&self) -> Result<usize> {
        const SMALLEST: usize = 5;
        const WITHOUT_A_THEME: usize = 10;
        const TRIES: usize = 3;
        let Some(longest) = self.words.iter().map(Vec::len).max() else { return Ok(WITHOUT_A_THEME) };
        let through = self.rules.through.map_or(0, |(row, column)| row.max(column).saturating_add(1));
        // The words should have at most two letters for every three cells.
        let first = ((3 * self.letters() / 2).saturating_sub(1).isqrt() + 1).max(longest).max(through).max(SMALLEST);
        let largest = MOST_TILES.isqrt();
        let mut random = Random::new(0);
        for side in (first..=largest).step_by(1 + first / 16).take(8) {
            let mut fits = 0;
            for _ in 0..TRIES {
                let board = Board { texts: self.sample.texts.clone(), ..Board::empty((side, side)) };
                fits += usize::from(Sketch::new(self, board, &mut random).lay_all()?);
                if 2 * fits > TRIES {
                    return Ok(side);
                }
            }
        }
        Ok(first.saturating_mul(2).min(largest))
    }

    /// Makes `board` a word search. Returns each word's path, unless no way is found. `work` grows by what it took.
    pub fn hide(
        &self,
        board: &mut Board,
        bag: &Bag,
        random: &mut Random,
        work: &mut usize,
    ) -> Result<Option<Vec<Vec<Cell>>>> {
        /// After these, a direction or a quarter of the board may go unused.
        const STRICT_TRIES: usize = 12;
        /// After these, the words fitting at all matters more than their looks.
        const CHOOSY_TRIES: usize = 30;
        const MOST_TRIES: usize = 500;
        let began = *work;
        if self.words.iter().any(|word| word.len() > board.rows().max(board.columns())) {
            return Ok(None);
        }
        for tried in 0..MOST_TRIES {
            board.tiles.fill(Tile::HOLE);
            let mut sketch = Sketch { is_choosy: tried < CHOOSY_TRIES, ..Sketch::new(self, board.clone(), random) };
            let is_done = sketch.lay_all()? && (tried >= STRICT_TRIES || sketch.is_varied()) && sketch.fill(bag)?;
            *work += sketch.work;
            if is_done {
                *board = sketch.board;
                return Ok(Some(sketch.paths));
            }
            if *work - began > PACKING_PATIENCE {
                break;
            }
        }
        Ok(None)
    }

    /// Whether a board whose theme words lie on `paths` spells nothing that it should not.
    pub fn is_clean(&self, board: &Board, paths: &[Vec<Cell>]) -> bool {
        !self.strays.are_on(board, paths)
    }

    fn letters(&self) -> usize {
        self.words.iter().map(Vec::len).sum()
    }
}

/// Where a word may lie.
#[derive(Clone, Copy)]
struct Line {
    first: Cell,
    direction: Direction,
}

/// One try at a word search.
struct Sketch<'s> {
    hider: &'s Hider,
    random: &'s mut Random,
    /// Its empty cells are holes.
    board: Board,
    /// Empty for a word that is not laid.
    paths: Vec<Vec<Cell>>,
    /// For each cell, the directions of the words that use it.
    passing: Vec<Vec<Direction>>,
    words_by_direction: HashMap<Direction, usize>,
    /// The zone of each cell.
    zones: Vec<usize>,
    /// How full each zone is, where 1 is its fair share of the letters.
    crowding: [f64; ZONES_A_SIDE * ZONES_A_SIDE],
    /// Whether to mind how the words are spread.
    is_choosy: bool,
    work: usize,
}

impl<'s> Sketch<'s> {
    fn new(hider: &'s Hider, board: Board, random: &'s mut Random) -> Self {
        let (rows, columns) = board.size();
        let zone = |(row, column): Cell| row * ZONES_A_SIDE / rows * ZONES_A_SIDE + column * ZONES_A_SIDE / columns;
        Self {
            hider,
            random,
            paths: vec![Vec::new(); hider.words.len()],
            passing: vec![Vec::new(); board.tiles.len()],
            zones: board.cells().map(zone).collect(),
            board,
            words_by_direction: HashMap::default(),
            crowding: Default::default(),
            is_choosy: true,
            work: 0,
        }
    }

    /// Returns whether every word found a line.
    fn lay_all(&mut self) -> Result<bool> {
        let words = &self.hider.words;
        let mut order: Vec<usize> = (0..words.len()).collect();
        self.random.shuffle(&mut order);
        order.sort_by_key(|&number| Reverse(words[number].len()));
        // A zone has room for at least one word, or a few words on a large board would never cross.
        let longest = order.first().map_or(1, |&number| words[number].len());
        let share = longest.max(self.hider.letters() / ZONES_A_SIDE.pow(2));
        for number in order {
            self.hider.rules.budget.check()?;
            let Some(line) = self.lay(number) else { return Ok(false) };
            *self.words_by_direction.entry(line.direction).or_default() += 1;
            for &cell in &self.paths[number] {
                let at = self.board.number(cell);
                self.crowding[self.zones[at]] += 1.0 / share as f64;
                self.passing[at].push(line.direction);
            }
        }
        Ok(true)
    }

    /// Whether the words go in as many directions as they could, and reach as many quarters of the board.
    fn is_varied(&self) -> bool {
        let (rows, columns) = self.board.size();
        let quarter = |&(row, column): &Cell| (2 * row / rows, 2 * column / columns);
        let quarters: HashSet<_> = self.paths.iter().flatten().map(quarter).collect();
        let words = self.paths.len();
        self.words_by_direction.len() == words.min(self.hider.rules.directions().count())
            && quarters.len() >= words.min(4)
    }

    /// Writes a word on the best line that there is for it.
    fn lay(&mut self, number: usize) -> Option<Line> {
        const MOST_LINES_TRIED: usize = 30;
        let word = &self.hider.words[number];
        let mut choices = Vec::new();
        for direction in self.hider.rules.directions() {
            let repeats = self.words_by_direction.get(&direction).copied().unwrap_or(0);
            for line in self.lines(direction, word.len()) {
                if let Some(merit) = self.merit(word, line, repeats) {
                    choices.push((merit + self.random.fraction(), line));
                }
            }
            self.work += self.board.tiles.len();
        }
        for _ in 0..MOST_LINES_TRIED {
            let best = (0..choices.len()).max_by(|&a, &b| choices[a].0.total_cmp(&choices[b].0))?;
            let (_, line) = choices.swap_remove(best);
            if self.write_cleanly(number, line) {
                return Some(line);
            }
        }
        None
    }

    /// How good a line is for a word, if the words that are laid allow it there. Crossing counts for it. A crowded
    /// part of the board counts against it, and so do the `repeats` of its direction.
    fn merit(&self, word: &[Tile], Line { first, direction: (down, across) }: Line, repeats: usize) -> Option<f64> {
        let step = down * self.board.columns as isize + across;
        let mut at = self.board.number(first);
        let (mut crossings, mut crowding) = (0, 0.0);
        for &tile in word {
            if self.board.tiles[at] != Tile::HOLE {
                // A word that ran along another could end up inside it, where no one would find it.
                let runs_along = |&other: &Direction| other == (down, across) || other == (-down, -across);
                if self.board.tiles[at] != tile || self.passing[at].iter().any(runs_along) {
                    return None;
                }
                crossings += 1;
            }
            crowding += self.crowding[self.zones[at]];
            at = at.wrapping_add_signed(step);
        }
        let for_crossing = if crossings == 0 { 0.0 } else { 1.0 + crossings as f64 };
        let against = if self.is_choosy { 3.0 * crowding / word.len() as f64 + 2.5 * repeats as f64 } else { 0.0 };
        (crossings < word.len()).then_some(for_crossing - against)
    }

    /// The lines in one direction that have room for this many `letters`, and pass any tile that they must.
    fn lines(&self, direction: Direction, letters: usize) -> impl Iterator<Item = Line> + use<> {
        let (size, through) = (self.board.size(), self.hider.rules.through);
        let starts = |step: isize, cells: usize| match step {
            0 => 0..cells,
            1 => 0..cells.saturating_sub(letters - 1),
            _ => letters - 1..cells,
        };
        let columns = starts(direction.1, size.1);
        let firsts = starts(direction.0, size.0).flat_map(move |row| columns.clone().map(move |column| (row, column)));
        let passes = move |first, through| ray(first, direction, size).take(letters).any(|cell| cell == through);
        firsts
            .filter(move |&first| through.is_none_or(|through| passes(first, through)))
            .map(move |first| Line { first, direction })
    }

    /// Writes a word on a line, unless that would spell a stray word. Returns whether it did.
    fn write_cleanly(&mut self, number: usize, line: Line) -> bool {
        let word = &self.hider.words[number];
        let before = self.board.tiles.clone();
        self.paths[number] = ray(line.first, line.direction, self.board.size()).take(word.len()).collect();
        for (&cell, &tile) in self.paths[number].iter().zip(word) {
            let at = self.board.number(cell);
            self.board.tiles[at] = tile;
        }
        self.work += WORK_A_CELL * word.len();
        let has_strays =
            self.paths[number].iter().any(|&cell| self.hider.strays.came_with(cell, &self.board, &self.paths));
        if has_strays {
            self.board.tiles = before;
            self.paths[number].clear();
        }
        !has_strays
    }

    /// Draws a letter for each empty cell. Returns whether each got one that spells no stray word.
    fn fill(&mut self, bag: &Bag) -> Result<bool> {
        const MOST_DRAWS: usize = 100;
        let mut empty =
            Vec::from_iter(self.board.cells().filter(|&at| self.board.tiles[self.board.number(at)] == Tile::HOLE));
        self.random.shuffle(&mut empty);
        let mut decoys = self.decoys(bag, empty.len());
        for cell in empty {
            self.hider.rules.budget.check()?;
            if decoys.last().is_some_and(|&decoy| self.put_cleanly(decoy, cell)) {
                decoys.pop();
                continue;
            }
            let draw = |_| {
                let tile = bag.draw(self.random);
                self.put_cleanly(tile, cell)
            };
            if !(0..MOST_DRAWS).any(draw) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Copies of the theme's letters that so many `draws` would seldom give, since a lone `Ř` gives its word away.
    /// They take at most half the draws, and the most needed comes last.
    fn decoys(&self, bag: &Bag, draws: usize) -> Vec<Tile> {
        const ENOUGH: usize = 3;
        let mut wanted = Vec::new();
        for tile in BTreeSet::from_iter(self.hider.words.iter().flatten().map(|tile| tile.0)).into_iter().map(Tile) {
            let drawn = bag.share(self.board.text_of(tile, &mut [0; 4])) * draws as f64;
            // Chance may not give what it promises, so it counts for less than a copy that is put there.
            wanted.extend((0..ENOUGH).map(|copies| (copies as f64 + 1.5 * drawn, tile)));
        }
        wanted.retain(|&(plenty, _)| plenty < ENOUGH as f64 - 0.5);
        wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        wanted.into_iter().take(draws / 2).rev().map(|(_, tile)| tile).collect()
    }

    /// Puts a tile in an empty cell, unless that would spell a stray word. Returns whether it did.
    fn put_cleanly(&mut self, tile: Tile, cell: Cell) -> bool {
        let at = self.board.number(cell);
        self.work += WORK_A_CELL;
        self.board.tiles[at] = tile;
        let has_strays = self.hider.strays.came_with(cell, &self.board, &self.paths);
        if has_strays {
            self.board.tiles[at] = Tile::HOLE;
        }
        !has_strays
    }
}
