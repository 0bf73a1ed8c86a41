//! Parting all boards into classes, and the classes into parts for several machines.
//!
//! Nothing here depends on the machine or its threads, so every run of a part takes the same boards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::str::FromStr;

use rayon::prelude::*;

use super::buckets::Bucket;
use super::shape::{Shape, follows_its_image};
use super::terms::Words;
use crate::text::quoted;
use crate::{Budget, Error, ErrorKind, Result};

/// The boards that have a letter from a certain bucket on each cell.
#[derive(Clone)]
pub(super) struct Class {
    /// An estimate of its work.
    pub weight: u64,
    pub buckets: Vec<Bucket>,
    /// Which of the shape's symmetries give the same class again, as bits. Its halves keep those of the whole.
    symmetries: u8,
}

impl Class {
    pub fn symmetries<'s>(&self, shape: &'s Shape) -> Vec<&'s [usize]> {
        let own = (0..shape.symmetries.len()).filter(|at| self.symmetries >> at & 1 == 1);
        own.map(|at| &shape.symmetries[at][..]).collect()
    }

    /// Halves the bucket of one cell, the middle ones most often. Nothing if it is a single board.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let open = self.buckets.iter().enumerate().filter(|(_, bucket)| bucket.len() > 1);
        let (cell, bucket) = open.min_by_key(|(cell, bucket)| 4 * usize::from(bucket.level) + cell)?;
        let mut halves = [self.weight / 2, self.weight.div_ceil(2)].map(|weight| Self { weight, ..self.clone() });
        halves.iter_mut().zip(bucket.halves()).for_each(|(half, bucket)| half.buckets[cell] = bucket);
        Some(halves)
    }
}

/// One class of each family of turns and mirror images. The corners keep all their letters: many terms do not use a
/// corner, and both halves of a class would have to list those.
pub(super) fn all(shape: &Shape, letters: Bucket, words: &Words, budget: &Budget) -> Result<Vec<Class>> {
    /// The work grows about as the square of the terms that have this many cells or fewer, which are quick to count.
    const SHORT: usize = 5;
    let halves = Vec::from_iter(letters.halves());
    let bucket_of = |number: usize, cell| if cell < shape.inner_cells { halves[number >> cell & 1] } else { letters };
    let buckets_of = |number| Vec::from_iter((0..shape.cells()).map(|cell| bucket_of(number, cell)));
    let every = (0..halves.len().pow(shape.inner_cells as u32)).into_par_iter().map(buckets_of);
    let firsts = every.filter(|class| !shape.symmetries.iter().any(|symmetry| follows_its_image(class, symmetry)));
    let weighed = firsts.map(|buckets| {
        budget.check()?;
        let keeps = |symmetry: &[usize]| symmetry.iter().enumerate().all(|(cell, &to)| buckets[cell] == buckets[to]);
        let symmetries = (1..shape.symmetries.len()).map(|at| u8::from(keeps(&shape.symmetries[at])) << at).sum();
        let weight = (words.count(shape, &buckets, SHORT) as u64 / 16 + 256).pow(2);
        Ok(Class { weight, buckets, symmetries })
    });
    weighed.collect()
}

/// Halves the classes until none has more than one in `shares` of the work. The heaviest come first.
pub(super) fn cut_up(classes: &[Class], shares: u64) -> Vec<Class> {
    pieces(classes, shares).filter_map(Piece::class).collect()
}

/// A class that has been halved some times. A proof can have millions, and makes a class of only its own.
struct Piece<'c> {
    whole: &'c Class,
    halvings: u32,
    /// A bit for each halving, which tells the half.
    number: u64,
}

impl Piece<'_> {
    /// Nothing if it is the second half of a single board.
    fn class(self) -> Option<Class> {
        (0..self.halvings).try_fold(self.whole.clone(), |class, halving| {
            let half = (self.number >> halving) as usize % 2;
            class.halves().map_or((half == 0).then_some(class), |halves| halves.into_iter().nth(half))
        })
    }
}

fn pieces(classes: &[Class], shares: u64) -> impl Iterator<Item = Piece<'_>> {
    let heaviest_allowed = (classes.iter().map(|class| class.weight).sum::<u64>() / shares).max(1);
    let halvings = |class: &Class| class.weight.div_ceil(heaviest_allowed).next_power_of_two().ilog2();
    let mut cut = Vec::from_iter(classes.iter().map(|class| (class, halvings(class))));
    cut.sort_by_cached_key(|(class, halvings)| Reverse(class.weight >> halvings));
    cut.into_iter()
        .flat_map(|(whole, halvings)| (0..1 << halvings).map(move |number| Piece { whole, halvings, number }))
}

/// One of several parts of a proof, as in `3/100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    number: u64,
    of: u64,
}

impl Part {
    const MOST: u64 = 1_000_000;

    pub(super) fn is_first(self) -> bool {
        self.number == 1
    }

    /// Halves the classes until each is small beside a part, and then gives each to the part that has least so far.
    pub(super) fn share(self, classes: &[Class]) -> Vec<Class> {
        let mut parts = BinaryHeap::from_iter((1..=self.of).map(|number| Reverse((0, number))));
        let is_own = |piece: &Piece<'_>| {
            let Some(mut lightest) = parts.peek_mut() else { return false };
            let Reverse((weight, number)) = &mut *lightest;
            *weight += piece.whole.weight >> piece.halvings;
            *number == self.number
        };
        pieces(classes, 2 * self.of).filter(is_own).filter_map(Piece::class).collect()
    }
}

impl FromStr for Part {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |(number, of): (&str, &str)| {
            Some(Self { number: number.trim().parse().ok()?, of: of.trim().parse().ok()? })
        };
        let part = text.split_once('/').and_then(read).filter(|part| (1..=part.of).contains(&part.number));
        part.filter(|part| part.of <= Self::MOST).ok_or_else(|| {
            let wanted = "give one from 1/N to N/N, such as 3/100, with N up to a million";
            ErrorKind::BadOptions.error(format_args!("{} is no part; {wanted}", quoted(text)))
        })
    }
}
