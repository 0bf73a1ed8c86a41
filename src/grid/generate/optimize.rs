//! The search for the highest-scoring board: simulated annealing, started afresh again and again on every core.
//!
//! Scores multiply rather than add as a board improves, so the temperature is a share of the score. A run is short,
//! since its fate is settled early, and remembers the boards that it has scored, since near its end it keeps
//! proposing the same ones.

use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use foldhash::HashMap;
use rayon::prelude::*;
use web_time::Instant;

use super::bag::Bag;
use crate::grid::board::Tile;
use crate::grid::bulk::kernel::GROUP;
use crate::grid::{Board, Rules, Scorer};
use crate::random::Random;
use crate::{ErrorKind, Index, Result};

/// Runs that one thread anneals side by side, which keeps the kernel's group full.
const CHAINS: usize = GROUP;
/// A run's steps, for each pair of tiles.
const STEPS_A_PAIR: usize = 15;
/// A run's first and last temperature, as a share of the score that falls to one tile.
const HOT: f64 = 0.56;
const COLD: f64 = 0.16;
/// The share of changes that swap two tiles. The rest replace one.
const SWAPS: f64 = 0.75;
/// The share of replacements that ignore how frequent letters are.
const WILD_DRAWS: f64 = 0.05;

/// The board that is wanted.
#[derive(Clone, Debug)]
pub struct Request {
    pub size: (usize, usize),
    /// Whether each `q` is the tile `qu`.
    pub qu: bool,
    pub time: Duration,
    pub seed: u64,
}

/// The best board so far.
#[derive(Clone, Debug)]
pub struct Best {
    pub board: Board,
    pub score: u64,
    pub found_after: Duration,
}

/// Searches until the time is up or the rules' budget ends it, and tells `report` of each new best board.
pub fn optimize(index: &Index, rules: &Rules, request: &Request, report: impl Fn(&Best) + Sync) -> Result<Best> {
    let began = Instant::now();
    let bag = Bag::new(index, request.size, request.qu)?;
    let rules = Rules { budget: rules.budget.capped(request.time), ..rules.clone() };
    let mut seeds = Random::new(request.seed);
    let mut board = bag.blank_board.clone();
    bag.fill(&mut board, &mut seeds);
    let best = Mutex::new(Best { board, score: 0, found_after: Duration::ZERO });
    let offer = |board: &Board, score| {
        let mut best = best.lock().unwrap_or_else(PoisonError::into_inner);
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
    Ok(best.into_inner().unwrap_or_else(PoisonError::into_inner))
}

struct Annealer<'a> {
    scorer: Scorer<'a>,
    bag: &'a Bag,
    random: Random,
    best: u64,
    /// Scores by the hash of the board.
    known: HashMap<u64, u64>,
}

/// Where one run has got to.
struct Chain {
    board: Board,
    score: u64,
    /// What the change on trial must score to be kept.
    bar: f64,
}

impl Chain {
    fn consider(&mut self, trial: &Board, score: u64) {
        if score as f64 >= self.bar {
            self.board.tiles.copy_from_slice(&trial.tiles);
            self.score = score;
        }
    }
}

impl Annealer<'_> {
    fn anneal(&mut self, offer: &impl Fn(&Board, u64)) -> Result<()> {
        let mut trials = vec![self.bag.blank_board.clone(); CHAINS];
        trials.iter_mut().for_each(|board| board.tiles.fill_with(|| self.bag.draw(&mut self.random)));
        let mut chains = Vec::from_iter(trials.iter().map(|board| Chain { board: board.clone(), score: 0, bar: 0.0 }));
        let tiles = trials[0].tiles.len();
        let steps = STEPS_A_PAIR * tiles * tiles;
        self.known.clear();
        for step in 0..steps {
            let temperature = HOT * (COLD / HOT).powf(step as f64 / steps as f64) / tiles as f64;
            for (chain, trial) in chains.iter_mut().zip(&mut trials) {
                self.propose(chain, trial, temperature);
            }
            for ((chain, trial), tally) in chains.iter_mut().zip(&trials).zip(self.scorer.score(&trials)?) {
                self.known.insert(self.key(trial), tally.score);
                chain.consider(trial, tally.score);
                if tally.score > self.best {
                    self.best = tally.score;
                    offer(trial, tally.score);
                }
            }
        }
        Ok(())
    }

    /// Makes `trial` a change of the chain's board. Changes whose scores are known are settled on the way.
    fn propose(&mut self, chain: &mut Chain, trial: &mut Board, temperature: f64) {
        const MOST_KNOWN_IN_A_ROW: usize = 8;
        for _ in 0..MOST_KNOWN_IN_A_ROW {
            chain.bar = chain.score as f64 * self.random.fraction().powf(temperature);
            trial.tiles.copy_from_slice(&chain.board.tiles);
            self.change(&mut trial.tiles);
            let Some(&score) = self.known.get(&self.key(trial)) else { return };
            chain.consider(trial, score);
        }
    }

    fn change(&mut self, tiles: &mut [Tile]) {
        let [a, b] = [(); 2].map(|()| self.random.below(tiles.len()));
        if self.random.fraction() < SWAPS {
            tiles.swap(a, b);
        } else if self.random.fraction() < WILD_DRAWS {
            tiles[a] = self.bag.tiles[self.random.below(self.bag.tiles.len())];
        } else {
            tiles[a] = self.bag.draw(&mut self.random);
        }
    }

    fn key(&self, board: &Board) -> u64 {
        self.known.hasher().hash_one(&board.tiles)
    }
}
