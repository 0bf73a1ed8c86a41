//! The shortest ladder, the classroom way: a queue of stacks.
//!
//! Each stack is a ladder in the making, with its latest word on top. The queue hands them back oldest first, and so
//! shortest first: the first ladder to reach the goal cannot be beaten. That is breadth-first search.
//!
//! Two things make it slow. To find a word's neighbours it spells out every possible move and looks each one up, where
//! the index has them listed. And it searches from one end only, where two searches that meet in the middle each go
//! half as deep. The two indexed methods mend one of these at a time.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use super::trial::{Progress, Trial, run};
use crate::budget::Meter;
use crate::ladder::{Moves, Options, Solver};
use crate::lexicon::filter::WordFilter;
use crate::text::plain_letters;
use crate::{Budget, ErrorKind, Index, Remedy, Result, Setting};

/// A first-in, first-out queue made of two last-in, first-out stacks.
///
/// Items are pushed onto `incoming`. When `outgoing` runs dry, all of `incoming` is popped onto it, which reverses
/// their order and leaves the oldest on top. An item is moved only once, so an operation takes constant time on average.
struct TwoStackQueue<T> {
    incoming: Vec<T>,
    outgoing: Vec<T>,
}

impl<T> TwoStackQueue<T> {
    fn new() -> Self {
        Self { incoming: Vec::new(), outgoing: Vec::new() }
    }

    fn enqueue(&mut self, item: T) {
        self.incoming.push(item);
    }

    fn dequeue(&mut self) -> Option<T> {
        if self.outgoing.is_empty() {
            while let Some(item) = self.incoming.pop() {
                self.outgoing.push(item);
            }
        }
        self.outgoing.pop()
    }
}

/// What the classroom method is given.
struct Classroom {
    /// The words that no ladder has reached yet. A word is taken out when one does: a later ladder could be no shorter.
    unused: HashSet<String>,
    alphabet: BTreeSet<String>,
    moves: Moves,
}

impl Classroom {
    fn search(&mut self, from: &str, to: &str, budget: &Budget, progress: &mut Progress) -> Result<()> {
        let mut meter = Meter::new(budget);
        let mut queue = TwoStackQueue::new();
        if let Some(start) = self.unused.take(from) {
            queue.enqueue(vec![start]);
        }
        while let Some(ladder) = queue.dequeue() {
            progress.result = ladder.len();
            let top = &ladder[ladder.len() - 1];
            if top == to {
                return Ok(());
            }
            for candidate in self.one_move_from(top) {
                meter.step()?;
                progress.lookups += 1;
                if let Some(word) = self.unused.take(&candidate) {
                    let mut longer = ladder.clone();
                    longer.push(word);
                    queue.enqueue(longer);
                }
            }
        }
        progress.result = 0;
        Ok(())
    }

    /// Every string, word or not, that one move makes of `word`.
    fn one_move_from(&self, word: &str) -> Vec<String> {
        let letters: Vec<&str> = plain_letters(word).collect();
        let mut candidates = Vec::new();
        for at in 0..=letters.len() {
            let before = letters[..at].concat();
            let after = letters[at..].concat();
            if self.moves.contains(Moves::ADD) {
                candidates
                    .extend(self.alphabet.iter().map(|letter| [&before, letter, &after].map(String::as_str).concat()));
            }
            let Some(rest) = letters.get(at).map(|letter| &after[letter.len()..]) else { break };
            if self.moves.contains(Moves::CHANGE) {
                candidates.extend(self.alphabet.iter().map(|letter| [&before, letter, rest].concat()));
            }
            if self.moves.contains(Moves::REMOVE) {
                candidates.push([&before, rest].concat());
            }
        }
        candidates
    }
}

/// Runs the three methods, each for at most `allowed`, and hands each [`Trial`] to `report`.
pub fn compare(
    index: &Index,
    options: &Options,
    ends: [&str; 2],
    allowed: Duration,
    mut report: impl FnMut(Trial),
) -> Result<()> {
    if options.moves.contains(Moves::ANAGRAM) {
        return Err(ErrorKind::BadOptions
            .error("the classroom method has no anagram move")
            .remedy(Remedy::Change(Setting::Moves)));
    }
    let plain = |word: &str| plain_letters(&index.folding().fold(word)).collect::<String>();
    let [from, to] = ends.map(plain);
    let filter = WordFilter::new(index, options.vocabulary, options.clean)?;
    let mut unused = HashSet::new();
    for (word, tier) in index.words()? {
        let is_allowed = filter.allows(word, tier);
        let word: String = plain_letters(word).collect();
        if is_allowed || word == from || word == to {
            unused.insert(word);
        }
    }
    for word in &options.avoid {
        unused.remove(&plain(word));
    }
    let alphabet = index.alphabet()?.letters().iter().cloned().collect();
    let mut classroom = Classroom { unused, alphabet, moves: options.moves };
    report(run("queue of stacks", &options.budget, allowed, |budget, progress| {
        classroom.search(&from, &to, budget, progress)
    })?);

    let mut solver = Solver::new(index, options)?;
    for (method, is_one_way) in [("indexed one-way search", true), ("indexed two-way search", false)] {
        (solver.bfs.is_one_way, solver.bfs.work) = (is_one_way, 0);
        // A first query also verifies its part of the index, which is loading and not searching.
        let _ = solver.shortest(&from, &to)?;
        let lookups = (ends.len() + solver.bfs.work) as u64;
        report(run(method, &options.budget, allowed, |_, progress| {
            (progress.result, progress.lookups) =
                (solver.shortest(&from, &to)?.map_or(0, |ladder| ladder.len()), lookups);
            Ok(())
        })?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_queue_is_first_in_first_out_across_a_refill() {
        let mut queue = TwoStackQueue::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!([queue.dequeue(), queue.dequeue(), queue.dequeue()], [Some(2), Some(3), None]);
    }
}
