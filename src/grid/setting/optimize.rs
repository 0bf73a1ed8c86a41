//! The search for the highest-scoring board: simulated annealing, started afresh again and again on every core.
//!
//! Scores multiply rather than add as a board improves, so the temperature is a share of the score. A run is short,
//! since its fate is settled early, and remembers the boards that it has scored, since near its end it keeps
//! proposing the same ones.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use rayon::prelude::*;

use super::bag::Bag;
use super::check_size_to_make;
use crate::grid::board::Tile;
use crate::grid::{Board, Rules, Scorer};
use crate::random::Random;
use crate::{ErrorKind, Index, Result};

/// Runs that one thread anneals side by side, which keeps the kernel's group full.
const CHAINS: usize = 4;

fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

/// The board that is wanted.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Request {
    pub size: (usize, usize),
    /// Whether each `q` is the tile `qu`.
    pub qu: bool,
    pub time: Duration,
    pub seed: u64,
}

/// The best board so far.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Best {
    pub board: Board,
    pub score: u64,
    pub found_after: Duration,
}

/// Searches until the time is up or the rules' budget ends it, and tells `report` of each new best board.
pub fn optimize(index: &Index, rules: &Rules, request: &Request, report: impl Fn(&Best) + Sync) -> Result<Best> {
    check_size_to_make(request.size)?;
    let began = Instant::now();
    let bag = Bag::new(index, request.size, request.qu)?;
    let rules = Rules { budget: rules.budget.clone().with_timeout(request.time), ..rules.clone() };
    let (mut seeds, mut board) = (Random::new(request.seed), bag.blank_board.clone());
    bag.fill(&mut board, &mut seeds);
    let best = Mutex::new(Best { board, score: 0, found_after: Duration::ZERO });
    let offer = |board: &Board, score| {
        let mut best = best.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if score > best.score {
            *best = Best { board: board.clone(), score, found_after: began.elapsed() };
            report(&best);
        }
    };
    let seeds: Vec<u64> = (0..rayon::current_num_threads()).map(|_| seeds.bits()).collect();
    seeds.into_par_iter().try_for_each(|seed| {
        let mut annealer = Annealer {
            scorer: Scorer::new(index, &rules)?,
            bag: &bag,
            random: Random::new(seed),
            best: 0,
            known: HashMap::default(),
        };
        let error = loop {
            if let Err(error) = annealer.anneal(&offer) {
                break error;
            }
        };
        if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Cancelled) { Ok(()) } else { Err(error) }
    })?;
    Ok(best.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner()))
}

struct Annealer<'a> {
    scorer: Scorer<'a>,
    bag: &'a Bag,
    random: Random,
    best: u64,
    /// Scores by the hash of the board.
    known: HashMap<u64, u64>,
}

impl Annealer<'_> {
    fn anneal(&mut self, offer: &impl Fn(&Board, u64)) -> Result<()> {
        use std::hash::BuildHasher;
        let (hot, cold, length) = (knob("HOT", 0.08), knob("COLD", 0.02), knob("LEN", 12.0));
        let (swap, flat) = (knob("SWAP", 0.5), knob("FLAT", 0.1));
        let mut boards = vec![self.bag.blank_board.clone(); CHAINS];
        boards.iter_mut().for_each(|board| board.tiles.fill_with(|| self.bag.draw(&mut self.random)));
        let (mut scores, mut trials) = ([0u64; CHAINS], boards.clone());
        let tiles = boards[0].tiles.len();
        let steps = (length * (tiles * tiles) as f64) as usize;
        self.known.clear();
        for step in 0..steps {
            let temperature = hot * (cold / hot).powf(step as f64 / steps as f64) * 16.0 / tiles as f64;
            let mut bars = [0.0; CHAINS];
            for chain in 0..CHAINS {
                for _ in 0..8 {
                    bars[chain] = scores[chain] as f64 * self.random.fraction().powf(temperature);
                    trials[chain].tiles.copy_from_slice(&boards[chain].tiles);
                    self.change(&mut trials[chain], swap, flat);
                    let Some(&score) = self.known.get(&self.known.hasher().hash_one(&trials[chain].tiles)) else {
                        break;
                    };
                    if score as f64 >= bars[chain] {
                        boards[chain].tiles.copy_from_slice(&trials[chain].tiles);
                        scores[chain] = score;
                    }
                }
            }
            for (chain, tally) in self.scorer.score(&trials)?.into_iter().enumerate() {
                self.known.insert(self.known.hasher().hash_one(&trials[chain].tiles), tally.score);
                if tally.score > self.best {
                    self.best = tally.score;
                    offer(&trials[chain], tally.score);
                }
                if tally.score as f64 >= bars[chain] {
                    std::mem::swap(&mut boards[chain], &mut trials[chain]);
                    scores[chain] = tally.score;
                }
            }
        }
        Ok(())
    }

    fn change(&mut self, board: &mut Board, swap: f64, flat: f64) {
        let tiles: &mut [Tile] = &mut board.tiles;
        let (a, b) = (self.random.below(tiles.len()), self.random.below(tiles.len()));
        if self.random.fraction() < swap {
            tiles.swap(a, b);
        } else if self.random.fraction() < flat {
            tiles[a] = self.bag.tiles[self.random.below(self.bag.tiles.len())];
        } else {
            tiles[a] = self.bag.draw(&mut self.random);
        }
    }
}
