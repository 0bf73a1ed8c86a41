//! Making boards to play: theme words are laid, the dice are thrown around them, and then small changes bring the
//! board to what is wanted. A word search is laid and filled by a [`Hider`] instead.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::bag::Bag;
use super::order::{DEFAULT_SIZE, Made, Order, Wanted};
use super::pack::{Censor, Packer};
use super::theme::{self, PACKING_PATIENCE};
use super::word_search::Hider;
use crate::grid::board::{Cell, Tile};
use crate::grid::{Board, Rules, Scorer, Solver};
use crate::random::Random;
use crate::{Notice, Result};

/// The work that may go into one more board, in tiles and words scored. Counting it, not time, keeps seeds repeatable.
const PATIENCE: usize = 40_000_000;
/// Changes that are tried side by side.
const TRIALS: usize = 4;
/// Rounds without a gain, for each tile, before the dice are thrown again.
const STALLS_A_TILE: usize = 30;

/// How theme words are laid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Laying {
    /// As tightly as they go, starting over if they spell a banned word. A long theme nearly always does.
    Freely,
    /// Looking for banned words after each.
    Warily,
}

/// How far a board is from what is wanted. Earlier fields weigh more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    pub banned_words: usize,
    pub too_few_words: usize,
    pub too_many_words: usize,
    pub idle_tiles: usize,
}

/// Why there are no more boards.
pub(super) enum Obstacle {
    /// No tiles spell some theme word.
    Unspellable(Notice),
    /// The theme words found no room.
    Misfit,
    /// The flaws of the closest board. If it has none, it had been made before.
    Flawed(Flaws),
}

pub(super) fn make_boards(
    &Order { index, rules, shape, wanted, seed, .. }: &Order<'_>,
    laying: Laying,
    take: &mut dyn FnMut(Made) -> Result<ControlFlow<()>>,
) -> Result<Option<Obstacle>> {
    let size = shape.size.unwrap_or(DEFAULT_SIZE);
    let is_search = rules.is_straight();
    let words = theme::theme_words(&wanted.contains, rules, index.folding())?;
    let mut bag = if is_search { Bag::for_filler(index, size, &words)? } else { Bag::new(index, size, shape.qu)? };
    wanted.dice.iter().for_each(|dice| bag.use_dice(dice));
    rules.validate_for(&bag.blank_board)?;
    let theme = match words.iter().map(|word| theme::tiles_of(word, bag.always_qu, &mut bag.blank_board)).collect() {
        Ok(theme) => theme,
        Err(notice) => return Ok(Some(Obstacle::Unspellable(notice))),
    };
    let (hider, banned) = if is_search {
        (Some(Hider::new(index, &words, rules, wanted.unfiltered, &mut bag.blank_board)?), None)
    } else {
        (None, theme::banned(index, rules, &words, wanted.unfiltered)?)
    };
    let any_word = Rules {
        ways: rules.ways,
        min_letters: 1,
        max_letters: usize::MAX,
        budget: rules.budget.clone(),
        ..Rules::default()
    };
    // No avoided word is on a finished board and points do not matter here, so the kernel can do the counting.
    let rules = Rules { avoid: Vec::new(), values: None, bonuses: Vec::new(), ..rules.clone() };
    let mut generator = Generator {
        wanted,
        scorer: Scorer::new(index, &rules)?,
        solver: Solver::new(index, &rules)?,
        censor: banned.as_ref().map(|banned| Solver::new(banned, &any_word)).transpose()?,
        bag,
        theme,
        hider,
        paths: Vec::new(),
        laying,
        random: Random::new(seed),
        made: HashSet::new(),
        work: 0,
    };
    for _ in 0..wanted.count() {
        let flow = match generator.next_board()? {
            Ok(board) => take(Made { board, paths: generator.paths.clone() })?,
            Err(obstacle) => return Ok(Some(obstacle)),
        };
        if flow.is_break() {
            break;
        }
    }
    Ok(None)
}

struct Generator<'a> {
    wanted: &'a Wanted,
    scorer: Scorer<'a>,
    solver: Solver<'a>,
    /// Finds the banned words.
    censor: Option<Solver<'a>>,
    bag: Bag,
    theme: Vec<Vec<Tile>>,
    /// For a word search, it takes the place of the dice, the packer and the censor.
    hider: Option<Hider>,
    /// Where the theme words lie on the latest board.
    paths: Vec<Vec<Cell>>,
    laying: Laying,
    random: Random,
    made: HashSet<Vec<Tile>>,
    work: usize,
}

impl Generator<'_> {
    fn next_board(&mut self) -> Result<Result<Board, Obstacle>> {
        let mut board = self.bag.blank_board.clone();
        let mut closest = None;
        self.work = 0;
        while self.work < PATIENCE {
            let paths = match &self.hider {
                Some(hider) => hider.hide(&mut board, &self.bag, &mut self.random, &mut self.work)?,
                None => self.throw_around_theme(&mut board)?,
            };
            let Some(paths) = paths else {
                let is_unclean = self.theme.is_empty();
                return Ok(Err(if is_unclean {
                    Obstacle::Flawed(Flaws { banned_words: 1, ..Flaws::default() })
                } else {
                    Obstacle::Misfit
                }));
            };
            let taken: HashSet<usize> = paths.iter().flatten().map(|&cell| board.number(cell)).collect();
            // Chosen dice stay as they fell. If their board has a flaw, they are all thrown again.
            let is_free = |cell: &usize| self.wanted.dice.is_none() && !taken.contains(cell);
            let free: Vec<usize> = (0..board.tiles.len()).filter(is_free).collect();
            self.paths = paths;
            let flaws = match self.clean(&mut board, &free)? {
                0 => self.improve(&mut board, &free)?,
                banned_words => Flaws { banned_words, ..Flaws::default() },
            };
            if flaws == Flaws::default() && self.made.insert(board.tiles.clone()) {
                return Ok(Ok(board));
            }
            closest = Some(closest.map_or(flaws, |closest: Flaws| closest.min(flaws)));
        }
        Ok(Err(Obstacle::Flawed(closest.unwrap_or_default())))
    }

    /// Lays the theme words and throws the dice for the rest. Returns the words' paths, unless they do not fit.
    fn throw_around_theme(&mut self, board: &mut Board) -> Result<Option<Vec<Vec<Cell>>>> {
        self.bag.fill(board, &mut self.random);
        if self.theme.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let rules = self.solver.rules();
        let mut packer = Packer::new(&self.theme, board.size(), rules.ways, rules.through, &mut self.random);
        let (patience, censor) = match self.laying {
            Laying::Freely => (PACKING_PATIENCE, None),
            Laying::Warily => {
                (PACKING_PATIENCE / 4, self.censor.as_mut().map(|solver| Censor { solver, board: board.clone() }))
            }
        };
        let Some(laid) = packer.pack(patience, &rules.budget, censor)? else { return Ok(None) };
        self.work += packer.work / 4;
        for (tile, laid) in board.tiles.iter_mut().zip(&laid) {
            *tile = laid.unwrap_or(*tile);
        }
        let cell = |&number: &usize| (number / board.columns, number % board.columns);
        Ok(Some(packer.paths().iter().map(|path| path.iter().map(cell).collect()).collect()))
    }

    /// Draws a new tile somewhere on each banned word, until there are none. Returns how many would not go.
    fn clean(&mut self, board: &mut Board, free: &[usize]) -> Result<usize> {
        const ROUNDS: usize = 100;
        let Some(censor) = &mut self.censor else { return Ok(0) };
        for _ in 0..ROUNDS {
            let banned = censor.solve(board)?.words;
            self.work += 10 * board.tiles.len();
            if banned.is_empty() {
                return Ok(0);
            }
            for found in &banned {
                let cells = found.path.iter().map(|&(row, column)| row * board.columns + column);
                let loose: Vec<usize> = cells.filter(|cell| free.binary_search(cell).is_ok()).collect();
                let Some(&cell) = self.random.pick(&loose) else { return Ok(banned.len()) };
                board.tiles[cell] = self.bag.draw(&mut self.random);
            }
        }
        Ok(censor.solve(board)?.words.len())
    }

    /// Changes the `free` cells of a clean board until it has no flaw or stops gaining.
    fn improve(&mut self, board: &mut Board, free: &[usize]) -> Result<Flaws> {
        let words = self.scorer.score(std::slice::from_ref(board))?[0].words;
        let mut flaws = self.flaws(board, words)?;
        let mut trials = vec![board.clone(); TRIALS];
        let mut stalls = 0;
        while flaws != Flaws::default() && stalls < STALLS_A_TILE * free.len() && self.work < PATIENCE {
            for trial in &mut trials {
                trial.tiles.copy_from_slice(&board.tiles);
                let [a, b] = [(); 2].map(|()| free[self.random.below(free.len())]);
                if self.random.below(2) == 0 {
                    trial.tiles.swap(a, b);
                } else {
                    trial.tiles[a] = self.bag.draw(&mut self.random);
                }
            }
            stalls += 1;
            for (trial, tally) in trials.iter().zip(self.scorer.score(&trials)?) {
                let new_flaws = self.flaws(trial, tally.words)?;
                if new_flaws <= flaws && self.is_clean(trial)? {
                    stalls = if new_flaws < flaws { 0 } else { stalls };
                    flaws = new_flaws;
                    board.tiles.copy_from_slice(&trial.tiles);
                }
            }
        }
        Ok(flaws)
    }

    fn is_clean(&mut self, board: &Board) -> Result<bool> {
        if let Some(hider) = &self.hider {
            return Ok(hider.is_clean(board, &self.paths));
        }
        self.censor.as_mut().map_or(Ok(true), |censor| Ok(censor.solve(board)?.words.is_empty()))
    }

    fn flaws(&mut self, board: &Board, words: usize) -> Result<Flaws> {
        const OVERHEAD: usize = 40;
        /// The depth-first search does as much in a tenth of the work.
        const SLOW: usize = 10;
        let work = OVERHEAD + board.tiles.len() + words;
        self.work += work * if board.tiles.len() > 100 || !self.scorer.uses_the_kernel { SLOW } else { 1 };
        // A word search with a theme has something to find, even if it is not in the list.
        let unlisted = usize::from(words == 0 && self.hider.is_some() && !self.theme.is_empty());
        let mut flaws = Flaws {
            too_few_words: self.wanted.fewest_words().saturating_sub(words + unlisted),
            too_many_words: words.saturating_sub(self.wanted.max_words.unwrap_or(usize::MAX)),
            ..Flaws::default()
        };
        if self.wanted.use_all && flaws == Flaws::default() {
            self.work += 2 * SLOW * work;
            flaws.idle_tiles = self.solver.count_by_tile(board)?.1.uses.iter().filter(|&&words| words == 0).count();
        }
        Ok(flaws)
    }
}
