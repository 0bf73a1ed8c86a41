//! Splitting the letters into buckets. Any split is sound, and the choice only decides the speed.

pub(super) const MOST_LETTERS: usize = 32;

/// A letter's number in a proof. The letters of a bucket have numbers in a row.
pub(super) type Letter = u8;

/// Some letters, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bucket {
    pub start: Letter,
    pub end: Letter,
    /// Where its second half starts.
    middle: Letter,
    /// How often the bucket of all letters was halved to give this one.
    pub level: u8,
}

impl Bucket {
    fn new(start: Letter, end: Letter, level: u8) -> Self {
        Self { start, end, middle: start.midpoint(end), level }
    }

    pub fn len(self) -> usize {
        usize::from(self.end - self.start)
    }

    pub fn has(self, letter: Letter) -> bool {
        (self.start..self.end).contains(&letter)
    }

    /// A bucket of one letter has only that as a half.
    pub fn halves(self) -> impl Iterator<Item = Self> {
        let halves =
            [Self::new(self.start, self.middle, self.level + 1), Self::new(self.middle, self.end, self.level + 1)];
        halves.into_iter().filter(|half| half.len() > 0)
    }
}

/// A new order of the letters, and the bucket of them all. Its halves mostly alternate within the words, as vowels and
/// consonants do.
pub(super) fn split<'w>(letters: usize, words: impl Iterator<Item = &'w [Letter]>) -> (Vec<Letter>, Bucket) {
    let mut meetings = vec![vec![0_i64; letters]; letters];
    for pair in words.flat_map(|word| word.windows(2)).filter(|pair| pair[0] != pair[1]) {
        let [a, b] = [pair[0], pair[1]].map(usize::from);
        meetings[a][b] += 1;
        meetings[b][a] += 1;
    }
    // A letter changes sides for as long as one meets its own side more often than the other.
    let mut is_vowel = vec![false; letters];
    loop {
        let sign = |a: usize, b: usize| if is_vowel[a] == is_vowel[b] { 1 } else { -1 };
        let gain = |a: usize| (0..letters).map(|b| sign(a, b) * meetings[a][b]).sum::<i64>();
        let Some(mover) = (0..letters).max_by_key(|&letter| gain(letter)).filter(|&letter| gain(letter) > 0) else {
            break;
        };
        is_vowel[mover] = !is_vowel[mover];
    }

    let mut by_use: Vec<Letter> = (0..letters as Letter).collect();
    by_use.sort_by_key(|&letter| -meetings[usize::from(letter)].iter().sum::<i64>());
    let (vowels, consonants): (Vec<_>, Vec<_>) = by_use.iter().partition(|&&letter| is_vowel[usize::from(letter)]);
    let mut all = Bucket::new(0, letters as Letter, 0);
    if !vowels.is_empty() {
        all.middle = vowels.len() as Letter;
    }
    ([dealt(&vowels), dealt(&consonants)].concat(), all)
}

/// An order in which each half, and each half of that, has its share of the first letters.
fn dealt(letters: &[Letter]) -> Vec<Letter> {
    if letters.len() < 2 {
        return letters.to_vec();
    }
    let hand = |first: usize| dealt(&Vec::from_iter(letters[first..].iter().step_by(2).copied()));
    [hand(1), hand(0)].concat()
}
