//! The textbook algorithms, on one thread, for words of a to z: what a good programmer would write first.

use std::collections::HashMap;

/// A trie whose children are adjacent and found by a population count.
pub struct Trie {
    letters: u32,
    word: Option<u32>,
    children: Box<[Trie]>,
}

impl Trie {
    /// `words` are numbered, sorted, and alike in their first `depth` letters.
    pub fn new(words: &[(u32, &str)], depth: usize) -> Self {
        let (ending, longer) = words.split_at(words.partition_point(|(_, word)| word.len() == depth));
        let letter = |(_, word): &(u32, &str)| word.as_bytes()[depth] - b'a';
        let groups = || longer.chunk_by(|a, b| letter(a) == letter(b));
        Self {
            letters: groups().map(|group| 1 << letter(&group[0])).sum(),
            word: ending.first().map(|&(number, _)| number),
            children: groups().map(|group| Self::new(group, depth + 1)).collect(),
        }
    }

    fn child(&self, letter: u8) -> Option<&Self> {
        let bit = 1 << (letter - b'a');
        (self.letters & bit != 0).then(|| &self.children[(self.letters & (bit - 1)).count_ones() as usize])
    }
}

/// Trie-pruned depth-first search of square boards, on which `q` is the tile `qu`.
pub struct GridSearch<'a> {
    around: Vec<Vec<usize>>,
    board: &'a [u8],
    /// For each word, the number of the last board that had it.
    stamps: Vec<usize>,
    stamp: usize,
}

impl<'a> GridSearch<'a> {
    pub fn new(side: usize, ways: usize, words: usize) -> Self {
        let touch = |a: usize, b: usize| {
            let (down, across) = ((a / side).abs_diff(b / side), (a % side).abs_diff(b % side));
            (if ways == 4 { down + across } else { down.max(across) }) == 1
        };
        let around = (0..side * side).map(|a| (0..side * side).filter(|&b| touch(a, b)).collect()).collect();
        Self { around, board: &[], stamps: vec![0; words], stamp: 0 }
    }

    /// The number of words of three letters or more.
    pub fn count(&mut self, trie: &Trie, board: &'a str) -> usize {
        (self.board, self.stamp) = (board.as_bytes(), self.stamp + 1);
        (0..board.len()).filter_map(|cell| Some(self.visit(trie.child(self.board[cell])?, cell, 0))).sum()
    }

    fn visit(&mut self, node: &Trie, cell: usize, used: u64) -> usize {
        let Some(node) = (if self.board[cell] == b'q' { node.child(b'u') } else { Some(node) }) else { return 0 };
        let is_new = |word| std::mem::replace(&mut self.stamps[word as usize], self.stamp) != self.stamp;
        let mut found = usize::from(node.word.is_some_and(is_new));
        for at in 0..self.around[cell].len() {
            let next = self.around[cell][at];
            if let Some(child) = node.child(self.board[next]).filter(|_| used >> next & 1 == 0) {
                found += self.visit(child, next, used | 1 << cell);
            }
        }
        found
    }
}

/// Adjacency lists from wildcard buckets.
pub struct Graph<'a> {
    numbers: HashMap<&'a str, u32>,
    neighbors: Vec<Vec<u32>>,
    /// For each word, the last side of a search to reach it.
    stamps: Vec<u32>,
    stamp: u32,
}

impl<'a> Graph<'a> {
    pub fn new(words: &[&'a str]) -> Self {
        let mut buckets = HashMap::<String, Vec<u32>>::new();
        let mut neighbors = vec![Vec::new(); words.len()];
        for (word, number) in words.iter().zip(0..) {
            for wildcard in 0..word.len() {
                let bucket = buckets.entry([&word[..wildcard], "*", &word[wildcard + 1..]].concat()).or_default();
                bucket.iter().for_each(|&other| neighbors[other as usize].push(number));
                neighbors[number as usize].extend_from_slice(bucket);
                bucket.push(number);
            }
        }
        Self { numbers: words.iter().copied().zip(0..).collect(), neighbors, stamps: vec![0; words.len()], stamp: 0 }
    }

    /// The words in a shortest ladder between two different words, by two-way breadth-first search.
    pub fn shortest(&mut self, from: &str, to: &str) -> usize {
        self.stamp += 2;
        let mut sides = [(from, self.stamp), (to, self.stamp + 1)].map(|(end, stamp)| (vec![self.numbers[end]], stamp));
        sides.iter().for_each(|(frontier, stamp)| self.stamps[frontier[0] as usize] = *stamp);
        let mut length = 2;
        while let Some((frontier, own)) =
            sides.iter_mut().min_by_key(|side| side.0.len()).filter(|side| !side.0.is_empty())
        {
            for word in std::mem::take(frontier) {
                for &other in &self.neighbors[word as usize] {
                    let stamp = &mut self.stamps[other as usize];
                    if *stamp == *own ^ 1 {
                        return length;
                    }
                    if *stamp != *own {
                        *stamp = *own;
                        frontier.push(other);
                    }
                }
            }
            length += 1;
        }
        0
    }

    /// The steps from `word` to each other, where there is a way.
    pub fn distances(&self, word: &str) -> Vec<Option<usize>> {
        let (mut distances, mut level) = (vec![None; self.neighbors.len()], vec![self.numbers[word]]);
        for distance in 0..distances.len() {
            level.retain(|&word| {
                distances[word as usize].is_none() && distances[word as usize].replace(distance).is_none()
            });
            level = level.iter().flat_map(|&word| &self.neighbors[word as usize]).copied().collect();
        }
        distances
    }

    /// The ladders of `length` words, by depth-first search that never steps where the goal is out of reach.
    pub fn count(&self, from: &str, to: &str, length: usize) -> usize {
        self.count_from(self.numbers[from], length - 1, &mut self.distances(to))
    }

    fn count_from(&self, word: u32, steps: usize, distances: &mut [Option<usize>]) -> usize {
        let Some(distance) = distances[word as usize].filter(|&distance| distance <= steps) else { return 0 };
        if distance == 0 {
            return usize::from(steps == 0);
        }
        distances[word as usize] = None;
        let count = self.neighbors[word as usize].iter().map(|&next| self.count_from(next, steps - 1, distances)).sum();
        distances[word as usize] = Some(distance);
        count
    }
}
