//! What the depth-first search has found, what it need not look for again, and how hard it has worked.

use std::collections::HashSet;

use super::marks::Marks;
use super::path::{Path, Prefix, UnreadPrefix};
use super::spellable;
use super::trace::Tracer;
use crate::budget::Meter;
use crate::grid::board::Board;
use crate::grid::points::Prices;
use crate::grid::rules::Rules;
use crate::index::trie::{NodeId, Trie};
use crate::index::words::Speller;
use crate::lexicon::filter::WordFilter;
use crate::lexicon::pattern::Pattern;
use crate::{ErrorKind, Index, Result, Tier, limits};

/// After this many steps, a pass over the whole trie to rule out words costs little by comparison.
const HARD_BOARD_STEPS: u64 = if cfg!(test) { 1 << 6 } else { 1 << 18 };
/// After this many, so does tracing each word that is left.
const WORD_BY_WORD_STEPS: u64 = if cfg!(test) { 1 << 8 } else { 1 << 22 };

/// A word that was found.
#[derive(Clone)]
pub(crate) struct Find {
    pub node: NodeId,
    pub letters: usize,
    /// Where its path is in [`Findings::paths`].
    pub path: std::ops::Range<usize>,
}

/// Grows with every word that is found and every prefix that is exhausted. While it stands still, nothing has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress(u64);

#[derive(Clone)]
pub(crate) struct Findings<'a> {
    pub trie: Trie<'a>,
    speller: Speller<'a>,
    pub rules: Rules,
    pub prices: Option<Prices>,
    pub filter: WordFilter,
    pattern: Option<Pattern>,
    avoided: HashSet<String>,
    found: Marks,
    exhausted: Marks,
    progress: Progress,
    meter: Meter,
    step_limit: u64,
    /// No straight line of the board has more letters, if the rules ask for one.
    longest_line: Option<usize>,
    pub finds: Vec<Find>,
    pub paths: Vec<u32>,
    /// Whether some path may have been stopped only by the rules' most letters.
    pub was_cut_short: bool,
    /// Whether a word that has been found is still missing, so that every path of it is noted.
    pub wants_every_path: bool,
}

impl<'a> Findings<'a> {
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        rules.validate()?;
        let trie = index.trie()?;
        Ok(Self {
            trie,
            speller: index.speller()?,
            rules: Rules { max_letters: rules.max_letters.min(limits::WORD_LETTERS), ..rules.clone() },
            prices: rules.values.as_ref().map(|values| values.folded(index.folding())),
            filter: WordFilter::new(index, rules.vocabulary, rules.clean)?,
            pattern: rules.pattern.as_deref().map(|text| Pattern::new(text, index.folding())).transpose()?,
            avoided: rules.avoid.iter().map(|word| index.folding().fold(word)).collect(),
            found: Marks::new(trie.nodes.len()),
            exhausted: Marks::new(trie.nodes.len()),
            progress: Progress(0),
            meter: Meter::new(&rules.budget),
            step_limit: 0,
            longest_line: None,
            finds: Vec::new(),
            paths: Vec::new(),
            was_cut_short: false,
            wants_every_path: false,
        })
    }

    pub fn start(&mut self, board: &Board, steps: u64) -> Result<()> {
        self.rules.validate_for(board)?;
        self.meter = Meter::new(&self.rules.budget);
        self.step_limit = steps + limits::GRID_STEPS_A_TILE * board.tiles.len() as u64;
        self.longest_line = self.rules.is_straight().then(|| board.most_letters_in_line());
        self.was_cut_short = false;
        self.found.clear();
        self.exhausted.clear();
        self.finds.clear();
        self.paths.clear();
        Ok(())
    }

    /// Whether any word can be [unwanted](Self::is_unwanted).
    pub fn needs_spelling(&self) -> bool {
        self.filter.needs_spelling() || self.pattern.is_some() || !self.avoided.is_empty()
    }

    /// Whether the rules leave out a word by its spelling.
    pub fn is_unwanted(&self, word: &str) -> bool {
        // The tier has been judged by then, and does not matter here.
        !self.filter.allows(word, Tier::Common)
            || self.avoided.contains(word)
            || self.pattern.as_ref().is_some_and(|pattern| !pattern.matches(word))
    }

    pub fn drop_unwanted(&mut self) -> Result<()> {
        if self.needs_spelling() {
            for find in std::mem::take(&mut self.finds) {
                if !self.is_unwanted(self.text(find.node)?) {
                    self.finds.push(find);
                }
            }
        }
        Ok(())
    }

    /// The word that ends at a node.
    pub fn text(&self, node: NodeId) -> Result<&'a str> {
        self.speller.text(self.trie.word(node)?)
    }

    #[inline(always)]
    pub fn is_worth_entering(&mut self, step: UnreadPrefix) -> bool {
        if self.exhausted.contains(step.id) {
            return false;
        }
        let is_too_long = usize::from(step.letters) > self.rules.max_letters;
        self.was_cut_short |= is_too_long;
        !is_too_long
    }

    /// Whether a longer path could still spell a word that is short enough, and pass through the tile that it must.
    #[inline(always)]
    pub fn has_room_after(&self, prefix: Prefix, path: &Path<'_>) -> bool {
        prefix.letters + path.tiles_to_go().max(1) <= self.rules.max_letters
    }

    /// Notes the path if it spells a new word, and returns whether it does.
    #[inline(always)]
    pub fn record(&mut self, prefix: Prefix, path: &Path<'_>) -> bool {
        let is_new = self.is_missing(prefix) && path.tiles_to_go() == 0;
        if is_new {
            self.add(prefix.id, prefix.letters, path.places());
            self.progress.0 += 1;
        }
        is_new
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Marks `prefix` as exhausted if no word is left at or under it. `before` is the progress when it was entered.
    #[inline(always)]
    pub fn exhaust_if_done(&mut self, prefix: Prefix, before: Progress) -> Result<()> {
        let is_longest = prefix.letters == self.rules.max_letters;
        let is_dead_end = is_longest || prefix.node.mask.get() == 0;
        // It was not exhausted when it was entered, and that takes news to change. This spares most visits the rest.
        if !is_dead_end && self.progress == before {
            return Ok(());
        }
        if self.is_missing(prefix) {
            return Ok(());
        }
        let mut children = self.trie.children(prefix.id, prefix.node)?;
        if is_longest {
            self.was_cut_short |= children.next().is_some();
        } else if children.any(|(_, child)| !self.exhausted.contains(child)) {
            // No shorter prefix can be exhausted while this one is not, so to them there is no news.
            self.progress = before;
            return Ok(());
        }
        self.exhausted.insert(prefix.id);
        self.progress.0 += 1;
        Ok(())
    }

    /// Counts one step of the search. Now and then it looks at the total, and helps or fails a search that is long.
    #[inline(always)]
    pub fn count_step(&mut self, path: &Path<'_>) -> Result<()> {
        let is_time_to_look = self.meter.step()?;
        if is_time_to_look { self.mind_the_work(path) } else { Ok(()) }
    }

    #[inline(always)]
    fn is_missing(&self, prefix: Prefix) -> bool {
        self.rules.wants(prefix.node.ending(), prefix.letters) && !self.found.contains(prefix.id)
    }

    fn add(&mut self, node: NodeId, letters: usize, places: impl Iterator<Item = u32>) {
        let start = self.paths.len();
        self.paths.extend(places);
        if !self.wants_every_path {
            self.found.insert(node);
        }
        self.finds.push(Find { node, letters, path: start..self.paths.len() });
    }

    /// Helps a hard board along. Once every word is settled, all prefixes are exhausted and the recursion unwinds.
    #[cold]
    fn mind_the_work(&mut self, path: &Path<'_>) -> Result<()> {
        let steps = self.meter.steps();
        if steps > self.step_limit {
            let why = format!(
                "the search is past the limit of {} steps for this board, which has too many blanks or repeated letters",
                self.step_limit
            );
            return Err(ErrorKind::LimitExceeded.error(why).remedy(self.rules.shorter_words()));
        }
        if self.wants_every_path && self.paths.len() > limits::LISTED_WORDS {
            return Err(ErrorKind::LimitExceeded.error("the entries lie in too many places to list; give fewer"));
        }
        if steps < HARD_BOARD_STEPS || !steps.is_power_of_two() {
            return Ok(());
        }
        self.was_cut_short = true;
        let mut tracer = Tracer::new(&self.rules, self.step_limit);
        // The tracer knows only paths that may bend. Straight ones are few enough to do without it.
        let goes_word_by_word = steps >= WORD_BY_WORD_STEPS && !self.rules.is_straight() && tracer.load(&path.tiles);
        let mut traced = Vec::new();
        let is_still_open = |node: NodeId, word: &[_]| {
            if self.longest_line.is_some_and(|letters| word.len() > letters) {
                return Ok(false);
            }
            if self.found.contains(node) || !goes_word_by_word {
                return Ok(!self.found.contains(node));
            }
            traced.extend(tracer.trace(word)?.map(|places| (node, word.len(), places.to_vec())));
            Ok(false)
        };
        spellable::rule_out(&self.trie, &path.tiles, &self.rules, &mut self.exhausted, is_still_open)?;
        for (node, letters, places) in traced {
            self.add(node, letters, places.into_iter());
        }
        Ok(())
    }
}
