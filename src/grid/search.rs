//! Trie-pruned depth-first search: any shape, any tile, with paths.
//!
//! A path is extended only while it spells a prefix. A trie node under which every word has been found is *exhausted*
//! and never entered again, which is what keeps blanks and huge boards from exploding.

use super::marks::Marks;
use super::tiles::{BEYOND_MASK, Piece, Tiles};
use super::{Board, Cell, Rules, Ways, spellable};
use crate::budget::{Meter, Observer};
use crate::index::alphabet::{Alphabet, Code};
use crate::index::trie::{Node, NodeId, ROOT, Trie};
use crate::index::words::Speller;
use crate::{ErrorKind, Index, Result, limits};

/// What an observer of the search sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// The path grows onto a tile, which adds these letters.
    Enter(Cell, String),
    /// The path spells a new word.
    Found(&'a str),
    /// No word that is still to be found goes on with this tile.
    Prune(Cell),
    /// The path backs up by one tile.
    Leave,
}

/// After this many steps, a pass over the whole trie to rule out words costs little by comparison.
const HARD_BOARD_STEPS: u64 = 1 << 18;

/// A word that was found.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub node: NodeId,
    pub letters: usize,
    /// Where its path ends in [`Search::paths`]. It starts where the one before ends.
    pub path_end: usize,
}

/// The state of searches under one set of rules. Its memory serves board after board.
#[derive(Clone)]
pub(super) struct Search<'a> {
    pub trie: Trie<'a>,
    pub speller: Speller<'a>,
    pub alphabet: &'a Alphabet,
    pub rules: Rules,
    pub tiles: Tiles,
    /// From a place to each of its neighbours.
    offsets: [isize; 8],
    /// The place that every word must use.
    through: Option<usize>,
    path: Vec<u32>,
    found: Marks,
    exhausted: Marks,
    meter: Meter,
    step_limit: u64,
    pub hits: Vec<Hit>,
    pub paths: Vec<u32>,
    /// Whether some path was stopped only by the rules' most letters.
    pub was_cut_short: bool,
}

impl<'a> Search<'a> {
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        rules.validate()?;
        let trie = index.trie()?;
        Ok(Self {
            trie,
            speller: index.speller()?,
            alphabet: index.alphabet()?,
            rules: Rules { max_letters: rules.max_letters.min(limits::WORD_LETTERS), ..rules.clone() },
            tiles: Tiles::default(),
            offsets: [0; 8],
            through: None,
            path: Vec::new(),
            found: Marks::new(trie.nodes.len()),
            exhausted: Marks::new(trie.nodes.len()),
            meter: Meter::new(&rules.budget),
            step_limit: 0,
            hits: Vec::new(),
            paths: Vec::new(),
            was_cut_short: false,
        })
    }

    /// Leaves the board's words in `hits` and `paths`. It may take `steps`, and some more for each tile.
    pub fn run<O: Observer<Event<'a>>>(&mut self, board: &Board, steps: u64, observer: &mut O) -> Result<()> {
        self.rules.validate_for(board)?;
        self.tiles.load(board, self.alphabet);
        // With four ways the other offsets stay 0, and lead to the tile in use, which offers nothing.
        for (offset, (down, across)) in self.offsets.iter_mut().zip(self.rules.ways.steps()) {
            *offset = down * self.tiles.stride as isize + across;
        }
        self.through = self.rules.through.map(|cell| self.tiles.place(cell));
        self.meter = Meter::new(&self.rules.budget);
        self.step_limit = steps + limits::GRID_STEPS_A_TILE * board.tiles.len() as u64;
        self.was_cut_short = false;
        self.found.clear();
        self.exhausted.clear();
        self.hits.clear();
        self.paths.clear();
        self.path.clear();

        let root = self.trie.node(ROOT)?;
        if self.through.is_some_and(|place| self.tiles.offers[place] == 0) {
            return Ok(());
        }
        for place in self.through.into_iter().chain(0..self.tiles.offers.len()) {
            if self.tiles.offers[place] != 0 {
                self.step_onto(place, ROOT, root, 0, observer)?;
            }
        }
        Ok(())
    }

    /// Extends a path that has spelled the `depth` letters of `node`. Returns whether a child of it became exhausted.
    #[inline(always)]
    fn step_onto<O: Observer<Event<'a>>>(
        &mut self,
        place: usize,
        id: NodeId,
        node: Node,
        depth: usize,
        observer: &mut O,
    ) -> Result<bool> {
        let steps_before = self.meter.steps();
        let progress = match self.tiles.pieces[place] {
            Piece::Letter(letter) => match self.trie.child(id, node, letter)? {
                Some(child) => self.visit(place, child, depth + 1, letter, observer)?,
                None => false,
            },
            Piece::Run(run) => {
                let run = &self.tiles.runs[run as usize];
                match self.trie.descend(id, run)? {
                    Some(end) => self.visit(place, end, depth + run.len(), run[0], observer)?,
                    None => false,
                }
            }
            Piece::Blank => {
                let (trie, mut progress) = (self.trie, false);
                for (letter, child) in trie.children(id, node)? {
                    progress |= self.visit(place, child, depth + 1, letter, observer)?;
                }
                progress
            }
        };
        if O::WATCHING && self.meter.steps() == steps_before {
            observer.see(Event::Prune(self.tiles.cell(place)));
        }
        Ok(progress)
    }

    /// Takes the path onto `place` and the node `id`. Returns whether that node became exhausted.
    fn visit<O: Observer<Event<'a>>>(
        &mut self,
        place: usize,
        id: NodeId,
        depth: usize,
        letter: Code,
        observer: &mut O,
    ) -> Result<bool> {
        if self.exhausted.contains(id) {
            return Ok(false);
        }
        if depth > self.rules.max_letters {
            self.was_cut_short = true;
            return Ok(false);
        }
        if self.meter.step()? {
            self.mind_the_work()?;
        }
        let node = self.trie.node(id)?;
        let offer = std::mem::take(&mut self.tiles.offers[place]);
        self.path.push(place as u32);
        if O::WATCHING {
            observer.see(Event::Enter(self.tiles.cell(place), self.letters_at(place, letter)));
        }

        let is_missing = self.rules.wants(node.ending(), depth) && !self.found.contains(id);
        let tiles_to_go = self.tiles_to_through(place);
        if is_missing && tiles_to_go == 0 {
            self.found.insert(id);
            self.paths.extend_from_slice(&self.path);
            self.hits.push(Hit { node: id, letters: depth, path_end: self.paths.len() });
            if O::WATCHING {
                observer.see(Event::Found(self.speller.text(self.trie.word(id)?)?));
            }
        }
        let mut progress = is_missing || node.mask.get() == 0;
        let is_full = depth == self.rules.max_letters;
        if !is_full && depth + tiles_to_go <= self.rules.max_letters {
            let wanted = if O::WATCHING { u64::MAX } else { u64::from(node.mask.get()) | BEYOND_MASK };
            // Gathering the neighbours that fit, without a branch for each, halves the mispredictions.
            let fits =
                |way: usize| u32::from(self.tiles.offers[place.wrapping_add_signed(self.offsets[way])] & wanted != 0);
            let mut ways = (0..8).fold(0, |ways, way| ways | fits(way) << way);
            while ways != 0 {
                let next = place.wrapping_add_signed(self.offsets[ways.trailing_zeros() as usize % 8]);
                progress |= self.step_onto(next, id, node, depth, observer)?;
                ways &= ways - 1;
            }
        }

        self.tiles.offers[place] = offer;
        self.path.pop();
        observer.see(Event::Leave);
        if (is_missing && tiles_to_go > 0 && !self.found.contains(id)) || !(progress || is_full) {
            return Ok(false);
        }
        let has_more = self.trie.children(id, node)?.any(|(_, child)| is_full || !self.exhausted.contains(child));
        self.was_cut_short |= is_full && has_more;
        let is_exhausted = is_full || !has_more;
        if is_exhausted {
            self.exhausted.insert(id);
        }
        Ok(is_exhausted)
    }

    /// The fewest further tiles that would take the path through the tile that it must use.
    #[inline]
    fn tiles_to_through(&self, place: usize) -> usize {
        let Some(through) = self.through.filter(|&through| self.tiles.offers[through] != 0) else { return 0 };
        let (here, there) = (self.tiles.cell(place), self.tiles.cell(through));
        let (down, across) = (here.0.abs_diff(there.0), here.1.abs_diff(there.1));
        if self.rules.ways == Ways::Four { down + across } else { down.max(across) }
    }

    #[cold]
    fn mind_the_work(&mut self) -> Result<()> {
        let steps = self.meter.steps();
        if steps > self.step_limit {
            return Err(ErrorKind::LimitExceeded.error(format_args!(
                "the search is past the limit of {} steps for this board; lower --max, or use fewer blanks or repeated letters",
                self.step_limit
            )));
        }
        if steps >= HARD_BOARD_STEPS && steps.is_power_of_two() {
            spellable::rule_out(&self.trie, &self.tiles, &self.rules, &self.found, &mut self.exhausted)?;
            self.was_cut_short = true;
        }
        Ok(())
    }

    fn letters_at(&self, place: usize, first: Code) -> String {
        let codes = match self.tiles.pieces[place] {
            Piece::Run(run) => &self.tiles.runs[run as usize][..],
            _ => &[first],
        };
        codes.iter().filter_map(|&code| self.alphabet.letters().get(usize::from(code))).map(String::as_str).collect()
    }
}
