//! The path of the depth-first search: where it is on the board, and where it can go in the trie.

use super::tiles::{BEYOND_MASK, Piece, Tiles};
use crate::grid::board::{Board, Cell};
use crate::grid::rules::{Rules, Ways};
use crate::index::alphabet::{Alphabet, Code};
use crate::index::trie::{Children, Node, NodeId, ROOT, Trie};
use crate::{Index, Result};

/// What a path spells.
#[derive(Clone, Copy)]
pub(crate) struct Prefix {
    pub id: NodeId,
    pub node: Node,
    pub letters: usize,
    last_letter: Code,
}

/// A prefix whose node has not been read, as it may never have to be.
#[derive(Clone, Copy)]
pub(crate) struct UnreadPrefix {
    pub id: NodeId,
    /// Narrow, so that a step fits one register.
    pub letters: u16,
    last_letter: Code,
}

#[derive(Clone)]
pub(crate) struct Path<'a> {
    trie: Trie<'a>,
    pub alphabet: &'a Alphabet,
    pub tiles: Tiles,
    ways: Ways,
    /// From a place to each of its neighbours.
    offsets: [i32; 8],
    is_straight: bool,
    /// Whether no word fits on two tiles.
    needs_three: bool,
    /// The place that every word must use.
    pub through: Option<usize>,
    /// The places of the path, each with what its tile offered before it was in use.
    used: Vec<(u32, u64)>,
}

impl<'a> Path<'a> {
    pub fn new(index: &'a Index) -> Result<Self> {
        Ok(Self {
            trie: index.trie()?,
            alphabet: index.alphabet()?,
            tiles: Tiles::default(),
            ways: Ways::Eight,
            offsets: [0; 8],
            is_straight: false,
            needs_three: false,
            through: None,
            used: Vec::new(),
        })
    }

    pub fn start(&mut self, board: &Board, rules: &Rules) {
        self.tiles.load(board, self.alphabet);
        self.ways = rules.ways;
        self.is_straight = rules.is_straight();
        self.needs_three = rules.min_letters > 2 && self.tiles.runs.is_empty();
        // With fewer than eight directions the other offsets stay 0, and lead to the tile in use, which offers nothing.
        for (offset, (down, across)) in self.offsets.iter_mut().zip(rules.directions()) {
            *offset = (down * self.tiles.stride as isize + across) as i32;
        }
        self.through = rules.through.map(|cell| self.tiles.place(cell));
        self.used.clear();
    }

    pub fn empty_prefix(&self) -> Result<Prefix> {
        self.take(UnreadPrefix { id: ROOT, letters: 0, last_letter: 0 })
    }

    /// Every place, after the one that words must use. If that is a hole there are no words.
    pub fn first_tiles(&self) -> impl Iterator<Item = usize> + use<> {
        let is_possible = self.through.is_none_or(|place| self.is_free(place));
        self.through.into_iter().chain(0..if is_possible { self.tiles.offers.len() } else { 0 })
    }

    /// Whether there is a tile at `place` that the path may step onto.
    #[inline(always)]
    pub fn is_free(&self, place: usize) -> bool {
        self.tiles.offers[place] != 0
    }

    pub fn cell(&self, place: usize) -> Cell {
        self.tiles.cell(place)
    }

    pub fn places(&self) -> impl Iterator<Item = u32> {
        self.used.iter().map(|&(place, _)| place)
    }

    #[inline(always)]
    pub fn push(&mut self, place: usize) {
        self.used.push((place as u32, std::mem::take(&mut self.tiles.offers[place])));
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some((place, offer)) = self.used.pop() {
            self.tiles.offers[place as usize] = offer;
        }
    }

    /// The unused neighbours of `place` whose letters may go on from `prefix`, or with `all` those that cannot too.
    #[inline(always)]
    pub fn free_neighbors(&self, place: usize, prefix: Prefix, all: bool) -> impl Iterator<Item = usize> + use<> {
        let wanted = if all { u64::MAX } else { wanted_by(prefix.node) };
        let fits = |offset: i32| u32::from(self.tiles.offers[place.wrapping_add_signed(offset as isize)] & wanted != 0);
        let mut offsets = self.offsets;
        let ways = match self.used[..] {
            // A straight path that has a direction has only one way on.
            [.., (before, _), _] if self.is_straight => {
                offsets[0] = place as i32 - before as i32;
                fits(offsets[0])
            }
            // It need not set out where it would end at the second tile.
            [_] if self.is_straight && self.needs_three && !all => {
                let third = |offset: i32| self.tiles.offers.get(place.wrapping_add_signed(2 * offset as isize));
                let third_offer = |offset: i32| third(offset).copied().unwrap_or(0);
                let has_room = self.ways_where(|offset| fits(offset) & u32::from(third_offer(offset) != 0));
                each_way(has_room).fold(0, |ways, way| {
                    let wanted = self.wanted_after(place.wrapping_add_signed(offsets[way] as isize), prefix);
                    ways | u32::from(third_offer(offsets[way]) & wanted != 0) << way
                })
            }
            _ => self.ways_where(fits),
        };
        each_way(ways).map(move |way| place.wrapping_add_signed(offsets[way] as isize))
    }

    /// One bit for each way. Gathering them, without a branch for each, halves the mispredictions.
    #[inline(always)]
    fn ways_where(&self, fits: impl Fn(i32) -> u32) -> u32 {
        self.offsets.iter().enumerate().fold(0, |ways, (way, &offset)| ways | fits(offset) << way)
    }

    /// The offers that could follow `prefix` and the tile at `place`. In doubt it is all of them, and the search finds out.
    #[inline(always)]
    fn wanted_after(&self, place: usize, prefix: Prefix) -> u64 {
        if let Piece::Letter(letter) = self.tiles.pieces[place]
            && let Ok(Some(id)) = self.trie.child(prefix.id, prefix.node, letter)
            && let Ok(node) = self.trie.node(id)
        {
            return wanted_by(node);
        }
        u64::MAX
    }

    /// Where in the trie the tile at `place` leads from `prefix`.
    #[inline(always)]
    pub fn steps_onto(&self, place: usize, prefix: Prefix) -> Result<impl Iterator<Item = UnreadPrefix> + use<'a>> {
        let (children, added) = match self.tiles.pieces[place] {
            Piece::Letter(letter) => (Children::only(self.trie.child(prefix.id, prefix.node, letter)?), 1),
            Piece::Blank => (self.trie.children(prefix.id, prefix.node)?, 1),
            Piece::Run(run) => {
                let run = &self.tiles.runs[run as usize];
                (Children::only(self.trie.descend(prefix.id, run)?), run.len())
            }
        };
        Ok(children.map(move |(last_letter, id)| UnreadPrefix {
            id,
            letters: (prefix.letters + added).min(u16::MAX.into()) as u16,
            last_letter,
        }))
    }

    #[inline(always)]
    pub fn take(&self, UnreadPrefix { id, letters, last_letter }: UnreadPrefix) -> Result<Prefix> {
        Ok(Prefix { id, node: self.trie.node(id)?, letters: letters.into(), last_letter })
    }

    /// The fewest further tiles that would take the path through the tile that it must use.
    #[inline(always)]
    pub fn tiles_to_go(&self) -> usize {
        let Some(through) = self.through.filter(|&through| self.is_free(through)) else { return 0 };
        let here = self.used.last().map_or(through, |&(place, _)| place as usize);
        let here = self.cell(here);
        let there = self.cell(through);
        let down = here.0.abs_diff(there.0);
        let across = here.1.abs_diff(there.1);
        if self.ways == Ways::Four { down + across } else { down.max(across) }
    }

    /// What the tile at `place` has added to make `prefix`.
    pub fn letters_on(&self, place: usize, prefix: Prefix) -> String {
        let codes = match self.tiles.pieces[place] {
            Piece::Run(run) => &self.tiles.runs[run as usize][..],
            Piece::Letter(letter) => &[letter],
            Piece::Blank => &[prefix.last_letter],
        };
        codes.iter().filter_map(|&code| self.alphabet.letters().get(usize::from(code))).map(String::as_str).collect()
    }
}

/// The offers that could go on from a node.
#[inline(always)]
fn wanted_by(node: Node) -> u64 {
    u64::from(node.mask.get()) | BEYOND_MASK
}

/// The number of each way whose bit is set.
#[inline(always)]
fn each_way(mut ways: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let way = (ways != 0).then_some(ways.trailing_zeros())?;
        ways &= ways - 1;
        Some(way as usize % 8)
    })
}
