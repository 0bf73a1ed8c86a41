//! Listing ladders.

use super::walk::Walk;
use crate::index::words::Words;
use crate::ladder::options::Which;
use crate::ladder::search::marks::Meeting;
use crate::ladder::search::network::Puzzle;
use crate::{Budget, Result};

/// A stream of at least one ladder, from [`Solver::list`](crate::ladder::Solver::list). It holds one ladder at a time.
///
/// ```
/// use wordpath::Index;
/// use wordpath::ladder::{Options, Solver, Which};
///
/// let index = Index::from_words(["cat", "cot", "cog", "dog", "dot"])?;
/// let mut ladders = Solver::new(&index, &Options::default())?.list("cat", "dog", Which::Shortest)??;
/// let mut lines = Vec::new();
/// while let Some(ladder) = ladders.next_ladder()? {
///     lines.push(ladder.join(" "));
/// }
/// assert_eq!(lines, ["cat cot cog dog", "cat cot dot dog"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Ladders<'a> {
    words: Words<'a>,
    walk: Walk<'a>,
    ladder: Vec<&'a str>,
    /// Whether `ladder` is the first, and has yet to be handed out.
    is_waiting: bool,
}

impl<'a> Ladders<'a> {
    pub(crate) fn new(
        puzzle: &Puzzle<'a>,
        shortest: &Meeting<'_>,
        which: Which,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let words = puzzle.network.words;
        let distances =
            if which == Which::Shortest { shortest.distances(puzzle) } else { puzzle.distances_to_goal(budget)? };
        let mut walk = Walk::new(puzzle.network.forward, distances, puzzle.from, budget);
        let steps = match which {
            Which::Shortest => Some(shortest.steps),
            Which::Length(length) => {
                length.checked_sub(1).filter(|&steps| steps <= walk.reach()).map(|steps| steps as u32)
            }
        };
        let Some(steps) = steps else { return Ok(None) };
        walk.start(puzzle.from, steps);
        let mut ladders =
            Self { words, walk, ladder: vec![words.text(puzzle.to); steps as usize + 1], is_waiting: true };
        let has_first = if puzzle.from == puzzle.to { steps == 0 } else { ladders.advance()? };
        Ok(has_first.then_some(ladders))
    }

    /// The next ladder, until there are no more.
    pub fn next_ladder(&mut self) -> Result<Option<&[&'a str]>> {
        Ok((std::mem::take(&mut self.is_waiting) || self.advance()?).then_some(&self.ladder))
    }

    fn advance(&mut self) -> Result<bool> {
        let Some(unchanged) = self.walk.advance()? else { return Ok(false) };
        for (text, &word) in self.ladder.iter_mut().zip(self.walk.path()).skip(unchanged) {
            *text = self.words.text(word);
        }
        Ok(true)
    }
}

impl std::fmt::Debug for Ladders<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ladders").field("ladder", &self.ladder).finish_non_exhaustive()
    }
}
