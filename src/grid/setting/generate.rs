//! Setting boards to play: a throw of the dice, a word laid on it if one is wanted, and then small improvements until
//! it has enough words.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::bag::Bag;
use super::check_size_to_make;
use crate::grid::board::Tile;
use crate::grid::check::refusal;
use crate::grid::{Board, Cell, RefusalKind, Rules, Scorer, Solver};
use crate::lexicon::fold::plain_letters;
use crate::random::Random;
use crate::{ErrorKind, Index, Result};

/// The work that may go into one more board, in tiles and words scored. Counting it, not time, keeps seeds repeatable.
const PATIENCE: usize = 40_000_000;
/// Changes that are tried side by side.
const TRIALS: usize = 4;
/// Rounds without a gain, for each tile, before the dice are thrown again.
const STALLS_A_TILE: usize = 30;

/// The boards that are wanted.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Request {
    pub size: (usize, usize),
    pub min_words: usize,
    /// A word that every board must have.
    pub contains: Option<String>,
    /// Whether each `q` is the tile `qu`.
    pub qu: bool,
    pub seed: u64,
}

/// The condition that stood in the way of another board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shortfall {
    /// The richest board had only this many words.
    Words(usize),
    /// Why the wanted word cannot be on a board.
    Contains(String),
    Repeats,
}

impl Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(most) => {
                write!(f, "the richest board found has {most} words; lower --min-words, or raise --size")
            }
            Self::Contains(why) => write!(f, "{why}; change --contains"),
            Self::Repeats => {
                f.write_str("no further distinct board was found; lower --puzzles or --min-words, or raise --size")
            }
        }
    }
}

/// Makes distinct boards, one at a time.
pub struct Generator<'a> {
    request: Request,
    rules: Rules,
    scorer: Scorer<'a>,
    bag: Bag,
    /// The tiles of the wanted word.
    word: Result<Vec<Tile>, Shortfall>,
    random: Random,
    made: HashSet<Vec<Tile>>,
}

impl<'a> Generator<'a> {
    /// A generator of boards that meet `request` under `rules`.
    pub fn new(index: &'a Index, rules: &Rules, request: &Request) -> Result<Self> {
        check_size_to_make(request.size)?;
        let mut bag = Bag::new(index, request.size, request.qu)?;
        rules.validate_for(&bag.blank_board)?;
        let mut word = Ok(Vec::new());
        if let Some(wanted) = &request.contains {
            let refusal = refusal(&Solver::new(index, rules)?, &index.folding().fold(wanted))?;
            word = match refusal.kind {
                RefusalKind::NotOnBoard => tiles_of(&refusal.word, request, &mut bag.blank_board),
                _ => Err(Shortfall::Contains(refusal.to_string())),
            };
        }
        let (scorer, random) = (Scorer::new(index, rules)?, Random::new(request.seed));
        Ok(Self { request: request.clone(), rules: rules.clone(), scorer, bag, word, random, made: HashSet::new() })
    }

    /// Another board, or why none was found.
    pub fn next_board(&mut self) -> Result<Result<Board, Shortfall>> {
        let word = match &self.word {
            Ok(word) => word.clone(),
            Err(shortfall) => return Ok(Err(shortfall.clone())),
        };
        let (mut work, mut richest) = (0, 0);
        let mut board = self.bag.blank_board.clone();
        while work < PATIENCE {
            self.bag.fill(&mut board, &mut self.random);
            let mut is_free = vec![true; board.tiles.len()];
            for (&tile, (row, column)) in word.iter().zip(self.path(word.len())?) {
                let at = row * board.columns + column;
                (board.tiles[at], is_free[at]) = (tile, false);
            }
            let free: Vec<usize> = (0..is_free.len()).filter(|&at| is_free[at]).collect();
            let words = self.improve(&mut board, &free, &mut work)?;
            if words >= self.request.min_words && self.made.insert(board.tiles.clone()) {
                return Ok(Ok(board));
            }
            richest = richest.max(words);
        }
        Ok(Err(if richest < self.request.min_words { Shortfall::Words(richest) } else { Shortfall::Repeats }))
    }

    /// Changes the `free` cells until the board has enough words or stops gaining. Returns its number of words.
    fn improve(&mut self, board: &mut Board, free: &[usize], work: &mut usize) -> Result<usize> {
        const OVERHEAD: usize = 40;
        // The depth-first search, which large boards need, does as much in a tenth of the work.
        let pace = if board.tiles.len() > 100 || self.rules.through.is_some() { 10 } else { 1 };
        let mut words = self.scorer.score(std::slice::from_ref(board))?[0].words;
        let (mut trials, mut stalls) = (vec![board.clone(); TRIALS], 0);
        *work += pace * (OVERHEAD + board.tiles.len() + words);
        while words < self.request.min_words && stalls < STALLS_A_TILE * free.len() && *work < PATIENCE {
            for trial in &mut trials {
                trial.tiles.copy_from_slice(&board.tiles);
                let [a, b] = [(); 2].map(|()| free[self.random.below(free.len())]);
                if self.random.below(2) == 0 {
                    trial.tiles.swap(a, b)
                } else {
                    trial.tiles[a] = self.bag.draw(&mut self.random)
                }
            }
            stalls += 1;
            for (trial, tally) in trials.iter().zip(self.scorer.score(&trials)?) {
                *work += pace * (OVERHEAD + board.tiles.len() + tally.words);
                if tally.words >= words {
                    stalls = if tally.words > words { 0 } else { stalls };
                    words = tally.words;
                    board.tiles.copy_from_slice(&trial.tiles);
                }
            }
        }
        Ok(words)
    }

    /// A random path of `length` cells, through the cell that the rules ask for. It grows at either end.
    fn path(&mut self, length: usize) -> Result<Vec<Cell>> {
        const ATTEMPTS: usize = 100_000;
        let size = self.request.size;
        for _ in 0..ATTEMPTS {
            let mut path = vec![self.rules.through.unwrap_or((self.random.below(size.0), self.random.below(size.1)))];
            let mut stuck_ends = 0;
            while path.len() < length && stuck_ends < 2 {
                let open: Vec<Cell> =
                    self.rules.ways.around(path[path.len() - 1], size).filter(|cell| !path.contains(cell)).collect();
                match self.random.pick(&open) {
                    Some(&cell) => path.push(cell),
                    None => {
                        stuck_ends += 1;
                        path.reverse();
                    }
                }
            }
            if path.len() >= length {
                return Ok(path);
            }
        }
        Err(ErrorKind::BadOptions.error("found no path long enough for the word of --contains; raise --size"))
    }
}

fn tiles_of(word: &str, request: &Request, board: &mut Board) -> Result<Vec<Tile>, Shortfall> {
    let must_save_room = plain_letters(word).count() > board.tiles.len();
    let (mut letters, mut tiles) = (plain_letters(word).peekable(), Vec::new());
    while let Some(letter) = letters.next() {
        let is_qu = letter == "q" && (request.qu || must_save_room) && letters.next_if_eq(&"u").is_some();
        if letter == "q" && request.qu && !is_qu {
            return Err(Shortfall::Contains(format!("with --qu no tile spells the q of \"{word}\"")));
        }
        tiles.push(board.tile_of(if is_qu { "qu" } else { letter }));
    }
    if tiles.len() > board.tiles.len() {
        return Err(Shortfall::Contains(format!("\"{word}\" needs more tiles than --size gives")));
    }
    Ok(tiles)
}
