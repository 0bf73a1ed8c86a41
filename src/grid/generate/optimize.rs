//! The search for the highest-scoring board: simulated annealing of a population, again and again on every core.
//!
//! Scores multiply rather than add as a board improves, so the temperature is a share of the score. A chain's fate is
//! settled early, so now and then the worst chains take over the boards of the best. The best boards go in a pool, and
//! every other run starts from that, since a record is often a few changes from a board that is nearly as good.

use std::cmp::Reverse;
use std::convert::Infallible;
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

/// The chains of a run. They keep the kernel's groups full.
const CHAINS: usize = 8 * GROUP;
/// How often in a run the worst quarter of its chains is replaced.
const CULLS: usize = 16;
/// A fresh run's steps, for each pair of tiles. One from the pool takes half as many.
const STEPS_A_PAIR: usize = 3;
/// A fresh run's first temperature, that of one from the pool, and the last of both. Each is a share of the score that
/// falls to one tile.
const HOT: f64 = 0.56;
const WARM: f64 = 0.4;
const COLD: f64 = 0.16;
const POOLED_BOARDS: usize = 8;
/// A pool whose best board has stood for this many pairs of runs is stuck, and is emptied.
const PATIENCE: usize = 3;
/// The share of the pool's boards that start a row or a column further on.
const SHIFTS: f64 = 0.2;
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
            pool: Vec::new(),
        };
        let Err(error) = annealer.search(&offer);
        if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Cancelled) { Ok(()) } else { Err(error) }
    })?;
    Ok(best.into_inner().unwrap_or_else(PoisonError::into_inner))
}

struct Annealer<'a> {
    scorer: Scorer<'a>,
    bag: &'a Bag,
    random: Random,
    best: u64,
    /// Scores by the hash of the board. Near its end a run keeps proposing the same ones.
    known: HashMap<u64, u64>,
    /// The best first, and no two with one score, which would be mirror images.
    pool: Vec<Chain>,
}

/// Where one chain has got to.
#[derive(Clone)]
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
    /// Goes on until the budget ends it.
    fn search(&mut self, offer: &impl Fn(&Board, u64)) -> Result<Infallible> {
        let steps = STEPS_A_PAIR * self.bag.blank_board.tiles.len().pow(2);
        let (mut best_of_the_pool, mut tries) = (0, 0);
        loop {
            let fresh = Vec::from_iter((0..CHAINS).map(|_| self.fresh_board()));
            self.anneal(fresh, HOT, steps, offer)?;
            let pooled = Vec::from_iter((0..CHAINS).map(|_| self.pooled_board()));
            self.anneal(pooled, WARM, steps.div_ceil(2), offer)?;
            tries = if self.pool[0].score > best_of_the_pool { 0 } else { tries + 1 };
            if tries == PATIENCE {
                self.pool.clear();
            }
            best_of_the_pool = self.pool.first().map_or(0, |best| best.score);
        }
    }

    fn fresh_board(&mut self) -> Board {
        let mut board = self.bag.blank_board.clone();
        board.tiles.fill_with(|| self.bag.draw(&mut self.random));
        board
    }

    fn pooled_board(&mut self) -> Board {
        let mut board = self.pool[self.random.below(self.pool.len())].board.clone();
        if self.random.fraction() < SHIFTS {
            let columns = board.columns;
            match self.random.below(4) {
                0 => board.tiles.rotate_left(columns),
                1 => board.tiles.rotate_right(columns),
                2 => board.tiles.chunks_mut(columns).for_each(|row| row.rotate_left(1)),
                _ => board.tiles.chunks_mut(columns).for_each(|row| row.rotate_right(1)),
            }
        }
        board
    }

    fn anneal(&mut self, mut trials: Vec<Board>, heat: f64, steps: usize, offer: &impl Fn(&Board, u64)) -> Result<()> {
        let mut chains = Vec::from_iter(trials.iter().map(|board| Chain { board: board.clone(), score: 0, bar: 0.0 }));
        let tiles = trials[0].tiles.len();
        self.known.clear();
        for step in 0..steps {
            if (step + 1) % steps.div_ceil(CULLS) == 0 {
                chains.sort_by_cached_key(|chain| Reverse(chain.score));
                chains.truncate(CHAINS - CHAINS / 4);
                chains.extend_from_within(..CHAINS / 4);
            }
            let temperature = heat * (COLD / heat).powf(step as f64 / steps as f64) / tiles as f64;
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
        self.pool.extend(chains);
        self.pool.sort_by_cached_key(|chain| Reverse(chain.score));
        self.pool.dedup_by_key(|chain| chain.score);
        self.pool.truncate(POOLED_BOARDS);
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
