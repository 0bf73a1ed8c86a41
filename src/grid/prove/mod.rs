//! Finding every board that reaches a score, and so proving that no other does, without scoring them all.
//!
//! The method is branch and bound, after Dan Vanderkam, "A Computational Proof of the Highest-Scoring Boggle Board"
//! (2025, arXiv 2507.02117), with a tighter bound in step 4.
//!
//! 1. The letters are split into two [`buckets`], and the boards into [`classes`] by the bucket on each inner cell.
//! 2. A *term* is a word on some cells, with the letter on each. A board's terms are those whose letters it has, and
//!    each of its words is at least one of them. So their points add up to its score or more. [`terms`] lists a class's,
//!    leaving out those that only turns and mirror images of its other boards can have.
//! 3. The terms go in a [`tree`], by their cells in a fixed order and the letter on each. A node's *bound* is its own
//!    points plus, for each later cell, the largest bound among its children on that cell.
//! 4. The [`search`] chooses a letter for each cell in turn. Each node that the choices lead to is [`waiting`] for a
//!    letter on one more cell. The bound of the choices is the points so far plus, for each later cell, the largest
//!    *sum* of the bounds that wait for one letter there. The paper adds up each node's own largest, which is looser.
//! 5. Near the end, the true score of the chosen cells takes the place of their terms' points, which can repeat a word.
//! 6. The few [`boards`] whose bound still reaches the score are scored by the solver.
//!
//! **Why no board is missed.** A board has one letter on each cell. So of a node's children on a cell it can use only
//! one, and of the sums on a cell only one, and the bound took the largest. A bound is therefore never below the points
//! of a board's terms, which are never below its score. A word of a board either lies on the chosen cells, and
//! is in their true score, or has a term that waits. Choices are given up only when their bound is below the score
//! that is sought.
//!
//! A [`handful`] of words is proven without bounds.

mod boards;
mod buckets;
mod classes;
mod handful;
mod keys;
mod search;
mod shape;
mod sort;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod waiting;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use self::boards::{Keeper, KeptBoards, Maker};
use self::buckets::Letter;
use self::classes::Class;
pub use self::classes::Part;
use self::keys::{Fields, Key};
use self::search::Search;
use self::shape::Shape;
use self::terms::Words;
use self::tree::{Node, Tree};
use super::{Board, Rules, Scorer, Tally};
use crate::{Index, Result};

pub(crate) const MOST_TILES: usize = 16;
/// A class with more terms is halved, which keeps a thread's memory under 2 GB.
const MOST_TERMS: usize = if cfg!(test) { 3_000 } else { 16_000_000 };

/// What is to be proven.
pub(crate) struct Claim {
    pub size: (usize, usize),
    pub always_qu: bool,
    /// No board below this score is wanted.
    pub floor: u64,
    /// Whether only the boards with the highest score are wanted.
    pub only_best: bool,
    pub part: Option<Part>,
}

/// The boards that reach the floor, the best first. `report` hears what share of the work is done, from 0 to 1.
///
/// If only the best are wanted, a long search first asks `score_to_beat` for the score of some good board.
pub(crate) fn prove(
    index: &Index,
    rules: &Rules,
    claim: &Claim,
    score_to_beat: &dyn Fn() -> Result<u64>,
    report: &(dyn Fn(f64) + Sync),
) -> Result<Vec<(Board, Tally)>> {
    let shape = Shape::new(claim.size, rules.ways.steps());
    let faces = boards::faces(index, claim.always_qu)?;
    let mut words = boards::words(index, rules, &faces, shape.cells())?;
    let (order, letters) = buckets::split(faces.len(), words.iter().map(|(tiles, _)| &tiles[..]));
    let mut new_numbers = vec![0; order.len()];
    (0..).zip(&order).for_each(|(new, &old): (Letter, _)| new_numbers[usize::from(old)] = new);
    words.iter_mut().flat_map(|(tiles, _)| tiles).for_each(|tile| *tile = new_numbers[usize::from(*tile)]);
    let empty = Board { folding: index.folding(), ..Board::empty(claim.size) };
    let maker = Maker::new(&shape, empty, order.iter().map(|&letter| faces[usize::from(letter)]));
    let kept = KeptBoards::new(claim.floor, claim.only_best);
    if words.iter().map(|&(_, letters)| rules.points(letters)).sum::<u64>() < claim.floor {
        return Ok(Vec::new());
    }
    if words.len() <= handful::MOST_WORDS && faces.len() >= handful::FEWEST_LETTERS {
        if claim.part.is_none_or(Part::is_first) {
            let keeper =
                Keeper { scorer: Scorer::new(index, rules)?, maker: &maker, kept: &kept, budget: &rules.budget };
            let words = words.into_iter().map(|(tiles, letters)| (tiles, rules.points(letters)));
            handful::prove(words.collect(), faces.len(), keeper)?;
        }
        return kept.into_boards(&maker);
    }
    if claim.only_best {
        kept.raise_floor(score_to_beat()?);
    }
    let words = Words::new(words.into_iter(), letters);

    let mut classes = classes::all(&shape, letters, &words, &rules.budget)?;
    if let Some(part) = claim.part {
        classes = part.share(&classes);
    }
    let classes = classes::cut_up(&classes, rayon::current_num_threads() as u64);
    let (all, done) = (classes.iter().map(|class| class.weight).sum::<u64>(), AtomicU64::new(0));
    let prover = Prover {
        index,
        rules,
        words: &words,
        maker: &maker,
        kept: &kept,
        points: (0..=2 * MOST_TILES).map(|letters| rules.points(letters) as u32).collect(),
        idle: Mutex::default(),
        finish: &|weight| report((done.fetch_add(weight, Ordering::Relaxed) + weight) as f64 / all as f64),
    };
    classes.iter().par_bridge().try_for_each(|class| prover.settle(class))?;
    drop(prover);
    kept.into_boards(&maker)
}

struct Prover<'a> {
    index: &'a Index,
    rules: &'a Rules,
    words: &'a Words,
    maker: &'a Maker<'a>,
    kept: &'a KeptBoards,
    /// Those of a word, by its letters.
    points: Vec<u32>,
    idle: Mutex<Vec<Bench<'a>>>,
    /// Hears of the weight of each class that is done.
    finish: &'a (dyn Fn(u64) + Sync),
}

/// The memory that one thread needs for one class. It is used again, since fresh memory is slow.
struct Bench<'a> {
    narrow_terms: [Vec<u64>; 2],
    wide_terms: [Vec<u128>; 2],
    tree: Tree,
    keeper: Keeper<'a>,
}

impl<'a> Prover<'a> {
    /// Searches a class, or its halves if it has too many terms.
    fn settle(&self, class: &Class) -> Result<()> {
        self.rules.budget.check()?;
        let mut bench = self.bench()?;
        let (fields, halves) = (Fields::new(&class.buckets), class.halves());
        let most_terms = if halves.is_some() { MOST_TERMS } else { usize::MAX };
        let symmetries = class.symmetries(self.maker.shape);
        let root = if fields.bits < u64::BITS as usize {
            self.plant(class, &fields, most_terms, &mut bench.narrow_terms, &mut bench.tree)
        } else {
            self.plant(class, &fields, most_terms, &mut bench.wide_terms, &mut bench.tree)
        }?;
        if let Some(root) = root {
            Search::new(&class.buckets, &fields, &symmetries, &mut bench.tree, &mut bench.keeper).by_merging(root)?;
            (self.finish)(class.weight);
        }
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).push(bench);
        halves.filter(|_| root.is_none()).into_par_iter().flatten().try_for_each(|half| self.settle(&half))
    }

    /// The root of the class's tree, unless it has more than `most_terms` terms.
    fn plant<K: Key>(
        &self,
        class: &Class,
        fields: &Fields,
        most_terms: usize,
        [terms, spare]: &mut [Vec<K>; 2],
        tree: &mut Tree,
    ) -> Result<Option<Node>> {
        let shape = self.maker.shape;
        self.words.list(shape, &class.buckets, &class.symmetries(shape), fields, most_terms, terms);
        if terms.len() > most_terms {
            return Ok(None);
        }
        self.rules.budget.check()?;
        sort::sort(terms, spare, fields.bits);
        self.rules.budget.check()?;
        Ok(Some(tree.build(terms, &self.points, fields)))
    }

    fn bench(&self) -> Result<Bench<'a>> {
        if let Some(bench) = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop() {
            return Ok(bench);
        }
        let Self { index, rules, maker, kept, .. } = *self;
        let keeper = Keeper { scorer: Scorer::new(index, rules)?, maker, kept, budget: &rules.budget };
        Ok(Bench { narrow_terms: Default::default(), wide_terms: Default::default(), tree: Tree::default(), keeper })
    }
}
