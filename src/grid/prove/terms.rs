//! Listing the terms of a class: each word on each path that can spell it.
//!
//! Words are grouped by their *pattern* of buckets, such as consonant, vowel, consonant. A path of the board has one
//! pattern in a class, and so takes a whole group at once.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::buckets::{Bucket, Letter, MOST_LETTERS};
use super::keys::{Fields, Key, Tag};
use super::shape::{Shape, ordered_pairs};
use crate::vector::widest;

/// The first halving can be uneven. Five more leave one of 32 letters.
const LEVELS: usize = 7;

pub(super) struct Words {
    words: Vec<(Vec<Letter>, Tag)>,
    letters: Bucket,
    /// The groups for each level of bucket, made when a class first has one so fine.
    groups: [OnceLock<Vec<Group>>; LEVELS],
}

/// The words of one pattern. The groups form a trie of patterns, whose root is the first.
#[derive(Default)]
struct Group {
    /// A letter of each bucket that can come next, and the group that it leads to.
    next: Vec<(Letter, usize)>,
    tags: Vec<Tag>,
    /// The words' first letters, then their second letters, and so on.
    letters: Vec<Letter>,
}

impl Group {
    /// Adds a term for each word, as it lies along `path`.
    fn add_terms<K: Key>(&self, path: &[usize], fields: &Fields, terms: &mut Vec<K>) {
        /// Fewer words are done one by one, and more a column at a time, which the compiler turns into vector code.
        const FEW_WORDS: usize = 8;
        let (first, words) = (terms.len(), self.tags.len());
        if words < FEW_WORDS {
            for (word, tag) in self.tags.iter().enumerate() {
                let add = |term, (column, &cell): (usize, &usize)| {
                    fields.of_cell[cell].with_letter(term, self.letters[column * words + word])
                };
                terms.push(path.iter().enumerate().fold(tag.as_key(), add));
            }
            return;
        }
        terms.extend(self.tags.iter().map(|tag| tag.as_key::<K>()));
        widest(
            #[inline(always)]
            || {
                for (&cell, column) in path.iter().zip(self.letters.chunks(words)) {
                    let field = fields.of_cell[cell];
                    for (term, &letter) in terms[first..].iter_mut().zip(column) {
                        *term = field.with_letter(*term, letter);
                    }
                }
            },
        );
    }
}

/// As `Vec::retain` from the place `first` on, but with no branch for the processor to mistake.
fn retain_from<K: Key>(terms: &mut Vec<K>, first: usize, is_wanted: impl Fn(K) -> bool) {
    let (own, mut kept) = (&mut terms[first..], 0);
    for at in 0..own.len() {
        let term = own[at];
        own[kept] = term;
        kept += usize::from(is_wanted(term));
    }
    terms.truncate(first + kept);
}

impl Words {
    /// Each word comes as its tiles, and the number of its letters.
    pub fn new(words: impl Iterator<Item = (Vec<Letter>, usize)>, letters: Bucket) -> Self {
        let mut anagrams: HashMap<Vec<Letter>, usize> = HashMap::default();
        let tagged = words.map(|(tiles, letters)| {
            let mut sorted = tiles.clone();
            sorted.sort_unstable();
            let earlier = *anagrams.entry(sorted).and_modify(|count| *count += 1).or_default();
            (tiles, Tag::new(letters, earlier))
        });
        Self { words: tagged.collect(), letters, groups: Default::default() }
    }

    /// The number of the terms on up to `most_cells` cells.
    pub fn count(&self, shape: &Shape, class: &[Bucket], most_cells: usize) -> usize {
        let mut count = 0;
        self.walk(shape, class, |path, group| {
            count += group.tags.len();
            path.len() < most_cells
        });
        count
    }

    /// Leaves out the terms that no board can have if it is the first of its family under `symmetries`. It stops soon
    /// after there are more than `most_terms`.
    pub fn list<K: Key>(
        &self,
        shape: &Shape,
        class: &[Bucket],
        symmetries: &[&[usize]],
        fields: &Fields,
        most_terms: usize,
        terms: &mut Vec<K>,
    ) {
        let pairs = Vec::from_iter(ordered_pairs(symmetries));
        terms.clear();
        self.walk(shape, class, |path, group| {
            let first = terms.len();
            group.add_terms(path, fields, terms);
            for &(a, b) in pairs.iter().filter(|(a, b)| path.contains(a) && path.contains(b)) {
                let (a, b) = (fields.of_cell[a], fields.of_cell[b]);
                retain_from(terms, first, |term| a.letter(term) <= b.letter(term));
            }
            terms.len() <= most_terms
        });
    }

    /// Shows `visit` each path with each of its groups. It returns whether to extend the path.
    fn walk(&self, shape: &Shape, class: &[Bucket], visit: impl FnMut(&[usize], &Group) -> bool) {
        let level = class.iter().map(|bucket| usize::from(bucket.level)).max().unwrap_or(0);
        let groups = self.groups[level].get_or_init(|| self.grouped(level));
        let cells_of =
            |letter: usize| (0..class.len()).map(|cell| u32::from(class[cell].has(letter as Letter)) << cell).sum();
        let mut walk = Walk { shape, cells_of: std::array::from_fn(cells_of), groups, path: Vec::new(), visit };
        walk.extend(&groups[0], u32::MAX, 0);
    }

    fn grouped(&self, level: usize) -> Vec<Group> {
        let mut buckets = vec![self.letters];
        for _ in 0..level {
            buckets = buckets.into_iter().flat_map(Bucket::halves).collect();
        }
        let first_of_bucket: Vec<Letter> = buckets.iter().flat_map(|bucket| vec![bucket.start; bucket.len()]).collect();
        let mut groups = vec![Group::default()];
        for (tiles, tag) in &self.words {
            let mut at = 0;
            for letter in tiles.iter().map(|&tile| first_of_bucket[usize::from(tile)]) {
                let known = groups[at].next.iter().find(|next| next.0 == letter).map(|next| next.1);
                at = known.unwrap_or_else(|| {
                    let new = groups.len();
                    groups[at].next.push((letter, new));
                    groups.push(Group::default());
                    new
                });
            }
            groups[at].tags.push(*tag);
            groups[at].letters.extend(tiles);
        }
        for Group { tags, letters, .. } in groups.iter_mut().filter(|group| !group.tags.is_empty()) {
            let length = letters.len() / tags.len();
            *letters = (0..length).flat_map(|column| letters[column..].iter().step_by(length).copied()).collect();
        }
        groups
    }
}

struct Walk<'w, Visit> {
    shape: &'w Shape,
    /// The cells that may have each letter, as bits.
    cells_of: [u32; MOST_LETTERS],
    groups: &'w [Group],
    path: Vec<usize>,
    visit: Visit,
}

impl<Visit: FnMut(&[usize], &Group) -> bool> Walk<'_, Visit> {
    /// `open` are the cells that the path may go to, and `used` those that it has been to, as bits.
    fn extend(&mut self, group: &Group, open: u32, used: u32) {
        for &(letter, next) in &group.next {
            let mut cells = open & self.cells_of[usize::from(letter)];
            while cells != 0 {
                let cell = cells.trailing_zeros() as usize;
                cells &= cells - 1;
                self.path.push(cell);
                if (self.visit)(&self.path, &self.groups[next]) {
                    self.extend(&self.groups[next], self.shape.neighbors[cell] & !used, used | 1 << cell);
                }
                self.path.pop();
            }
        }
    }
}
