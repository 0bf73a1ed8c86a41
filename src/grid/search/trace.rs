//! The path of one given word, on a board whose tiles fit a set of 128 bits.
//!
//! A board full of blanks spells nearly every prefix in countless ways, so there it is quicker to go word by word.
//! The path is the one that the depth-first search would have found: tiles and neighbours are tried in its order.
//!
//! 1. Going backwards through the word, find the tiles that each letter could be on, were tiles not used up.
//! 2. Go forwards over those tiles alone. Nearly always the first try succeeds.
//! 3. Where it does not, look before each step whether the tiles within reach can still supply the rest.

use foldhash::{HashMap, HashSet};

use super::tiles::{Piece, Tiles};
use crate::budget::Meter;
use crate::grid::rules::{Rules, Ways};
use crate::index::alphabet::{Code, UNKNOWN};
use crate::{ErrorKind, Result};

/// A bit for each tile. A column of unused bits keeps the rows apart.
type TileSet = u128;

pub(crate) struct Tracer {
    rules: Rules,
    stride: u32,
    /// The place in [`Tiles`] of bit 0.
    first_place: u32,
    /// The tiles that hold each letter alone, by its code.
    holding: Vec<TileSet>,
    blanks: TileSet,
    /// The tiles of several letters.
    runs: Vec<(TileSet, Vec<Code>)>,
    tiles: TileSet,
    /// The tile that a path must use, if there is one.
    through: TileSet,
    /// The word, with [`UNKNOWN`] for each letter that only a blank can be.
    word: Vec<Code>,
    /// For each number of blanks to spare and each letter, the tiles from which the rest of the word may be spelled.
    starts: Vec<TileSet>,
    spare_blanks: usize,
    /// Memory for working those out.
    room: Vec<TileSet>,
    path: Vec<u32>,
    /// The free tiles and the last one, for each path of this word that has led nowhere.
    dead_ends: HashSet<(TileSet, u32)>,
    /// The outcome for words that were hard. Many words differ only where they need blanks.
    known: HashMap<Vec<Code>, Vec<u32>>,
    meter: Meter,
    step_limit: u64,
}

impl Tracer {
    pub fn new(rules: &Rules, step_limit: u64) -> Self {
        Self {
            rules: rules.clone(),
            stride: 0,
            first_place: 0,
            holding: Vec::new(),
            blanks: 0,
            runs: Vec::new(),
            tiles: 0,
            through: 0,
            word: Vec::new(),
            starts: Vec::new(),
            spare_blanks: 0,
            room: Vec::new(),
            path: Vec::new(),
            dead_ends: HashSet::default(),
            known: HashMap::default(),
            meter: Meter::new(&rules.budget),
            // A step here costs as much as ten of the depth-first search.
            step_limit: step_limit / 10,
        }
    }

    /// Returns whether the board is small enough.
    pub fn load(&mut self, board: &Tiles) -> bool {
        let first = board.place((0, 0));
        let pieces = &board.pieces[first..board.pieces.len() - board.stride - 2];
        if pieces.len() > TileSet::BITS as usize || board.stride >= TileSet::BITS as usize {
            return false;
        }
        self.holding.fill(0);
        self.runs.clear();
        self.known.clear();
        self.blanks = 0;
        self.tiles = 0;
        self.meter = Meter::new(&self.rules.budget);
        self.stride = board.stride as u32;
        self.first_place = first as u32;
        self.through = self.rules.through.map_or(0, |cell| 1 << (board.place(cell) - first));
        for (bit, piece) in pieces.iter().enumerate() {
            match *piece {
                Piece::Letter(UNKNOWN) => continue,
                Piece::Letter(letter) => {
                    self.holding.resize(self.holding.len().max(usize::from(letter) + 1), 0);
                    self.holding[usize::from(letter)] |= 1 << bit;
                }
                Piece::Blank => self.blanks |= 1 << bit,
                Piece::Run(run) => self.runs.push((1 << bit, board.runs[run as usize].clone())),
            }
            self.tiles |= 1 << bit;
        }
        true
    }

    /// The places of the word's first path, if it has one.
    pub fn trace(&mut self, word: &[Code]) -> Result<Option<&[u32]>> {
        self.word.clear();
        for &letter in word {
            let is_on_board = self.holding(letter) != 0 || self.runs.iter().any(|(_, run)| run.contains(&letter));
            self.word.push(if is_on_board { letter } else { UNKNOWN });
        }
        self.path.clear();
        if let Some(path) = self.known.get(&self.word) {
            self.path.extend(path);
        } else {
            self.dead_ends = HashSet::default();
            self.find_starts();
            let firsts = self.starts(0, self.tiles);
            let _ = self.try_each(firsts & self.through, 0, self.tiles)?
                || self.try_each(firsts & !self.through, 0, self.tiles)?;
            if !self.dead_ends.is_empty() {
                self.known.insert(self.word.clone(), self.path.clone());
            }
        }
        Ok(Some(&self.path[..]).filter(|path| !path.is_empty()))
    }

    fn holding(&self, letter: Code) -> TileSet {
        self.holding.get(usize::from(letter)).copied().unwrap_or(0)
    }

    /// The tiles next to any of `tiles`.
    fn around(&self, tiles: TileSet) -> TileSet {
        let beside = tiles << 1 | tiles >> 1;
        let row = if self.rules.ways == Ways::Four { tiles } else { tiles | beside };
        (beside | row << self.stride | row >> self.stride) & self.tiles
    }

    fn find_starts(&mut self) {
        let length = self.word.len();
        self.spare_blanks = length.min(self.blanks.count_ones() as usize);
        self.starts.clear();
        self.starts.resize((self.spare_blanks + 1) * length, 0);
        // The tiles that may come before each letter, with this many blanks to spare and with one fewer.
        let mut room = std::mem::take(&mut self.room);
        room.clear();
        room.resize(2 * (length + 1), 0);
        let (mut before, mut before_with_fewer) = room.split_at_mut(length + 1);
        for spare in 0..=self.spare_blanks {
            before[length] = self.tiles;
            for at in (0..length).rev() {
                let mut starts = self.holding(self.word[at]) & before[at + 1] | self.blanks & before_with_fewer[at + 1];
                for (tile, run) in self.runs.iter().filter(|(_, run)| self.word[at..].starts_with(run)) {
                    starts |= tile & before[at + run.len()];
                }
                self.starts[spare * length + at] = starts;
                before[at] = self.around(starts);
            }
            std::mem::swap(&mut before, &mut before_with_fewer);
        }
        self.room = room;
    }

    /// The `free` tiles from which the word may be spelled from letter `at` on.
    fn starts(&self, at: usize, free: TileSet) -> TileSet {
        let spare = self.spare_blanks.min((free & self.blanks).count_ones() as usize);
        self.starts[spare * self.word.len() + at] & free
    }

    fn try_each(&mut self, mut tiles: TileSet, at: usize, free: TileSet) -> Result<bool> {
        while tiles != 0 {
            if self.try_tile(tiles.trailing_zeros(), at, free)? {
                return Ok(true);
            }
            tiles &= tiles - 1;
        }
        Ok(false)
    }

    /// Whether the path can go on to the word's end, with letter `at` on the tile at `bit`.
    fn try_tile(&mut self, bit: u32, at: usize, free: TileSet) -> Result<bool> {
        if self.meter.step()? && self.meter.steps() > self.step_limit {
            let why =
                "the search is past the limit on work for this board, which has too many blanks or repeated letters";
            return Err(ErrorKind::LimitExceeded.error(why).remedy(self.rules.shorter_words()));
        }
        let tile: TileSet = 1 << bit;
        let free = free & !tile;
        let next = at + self.runs.iter().find(|run| run.0 == tile).map_or(1, |(_, run)| run.len());
        self.path.push(self.first_place + bit);
        if next == self.word.len() {
            if free & self.through == 0 {
                return Ok(true);
            }
        } else if let Some(free) = self.still_usable(bit, next, free) {
            let candidates = self.starts(next, free) & self.around(tile);
            for (down, across) in self.rules.ways.steps() {
                let neighbor = bit.wrapping_add_signed((down * self.stride as isize + across) as i32);
                if candidates.unbounded_shr(neighbor) & 1 != 0 && self.try_tile(neighbor, next, free)? {
                    return Ok(true);
                }
            }
            self.dead_ends.insert((free, bit << 8 | next as u32));
        }
        self.path.pop();
        Ok(false)
    }

    /// The `free` tiles that are within reach of the one at `bit`, unless they cannot supply the word from `at` on.
    fn still_usable(&self, bit: u32, at: usize, free: TileSet) -> Option<TileSet> {
        if self.dead_ends.is_empty() {
            return Some(free);
        }
        let mut reach = 0;
        let mut frontier: TileSet = 1 << bit;
        let mut of_use = 0;
        for letter in at..self.word.len() {
            frontier = self.around(frontier) & free & !reach;
            reach |= frontier;
            of_use |= self.starts(letter, free) & reach;
        }
        if free & self.through & !of_use != 0 || self.dead_ends.contains(&(of_use, bit << 8 | at as u32)) {
            return None;
        }
        let mut left = of_use;
        let mut lacking = 0;
        for &letter in &self.word[at..] {
            let holding = self.holding(letter) & left;
            left &= !(holding & holding.wrapping_neg());
            lacking += usize::from(holding == 0);
        }
        let in_runs: usize = self.runs.iter().filter(|run| run.0 & of_use != 0).map(|(_, run)| run.len()).sum();
        (lacking <= (of_use & self.blanks).count_ones() as usize + in_runs).then_some(of_use)
    }
}
