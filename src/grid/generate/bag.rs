//! Where the tiles of a made board come from.

use std::collections::{BTreeSet, HashSet};

use unicode_script::UnicodeScript;

use super::dice::{self, Dice};
use crate::grid::board::{Board, Tile, check_size};
use crate::lexicon::built_in;
use crate::random::Random;
use crate::text::plain_letters;
use crate::{ErrorKind, Index, Remedy, Result, Setting};

/// Making a board means solving it thousands of times.
pub(super) const MOST_TILES: usize = 100 * 100;

/// The letters of a list, in proportion to how often its words use them.
pub(super) struct Bag {
    /// A board of holes that knows the text of every tile here. Each made board starts as a copy.
    pub blank_board: Board,
    /// The most frequent first.
    pub tiles: Vec<Tile>,
    /// The running totals of the tiles' counts.
    totals: Vec<usize>,
    /// The faces of each die. A list that is not English has none, unless the user gives some.
    dice: Vec<Vec<Tile>>,
    /// No tile is a bare `q`, by request or by the custom of the list's language.
    pub always_qu: bool,
}

impl Bag {
    pub fn new(index: &Index, size: (usize, usize), always_qu: bool) -> Result<Self> {
        let is_the_custom = index.folding().language().is_some_and(|language| language.description().qu_tiles);
        Self::of(index, size, always_qu || is_the_custom, letter_counts(index)?)
    }

    /// The filler of a word search: single letters, in the scripts of its `theme`.
    pub fn for_filler(index: &Index, size: (usize, usize), theme: &[String]) -> Result<Self> {
        /// Fewer letters would spell a theme word again at every turn.
        const FEWEST_LETTERS: usize = 12;
        let script = |letter: &str| letter.chars().next().map(|c| c.script());
        let own: BTreeSet<&str> = theme.iter().flat_map(|word| plain_letters(word)).collect();
        let scripts: HashSet<_> = own.iter().map(|letter| script(letter)).collect();
        let mut counts = letter_counts(index)?;
        counts.retain(|(letter, _)| theme.is_empty() || scripts.contains(&script(letter)));

        // The list knows nothing of another script, so its letters are the theme's, and those next to them in Unicode.
        let known: HashSet<_> = counts.iter().map(|(letter, _)| script(letter)).collect();
        let mut foreign: BTreeSet<String> =
            own.iter().filter(|letter| !known.contains(&script(letter))).map(|&letter| letter.into()).collect();
        for first in Vec::from_iter(foreign.iter().filter_map(|letter| letter.chars().next())) {
            let is_alike = |c: &char| c.script() == first.script() && c.is_alphabetic();
            let next =
                (first..=char::MAX).skip(1).take(4).filter(is_alike).map(|c| index.folding().fold(&c.to_string()));
            foreign.extend(next.take(FEWEST_LETTERS.saturating_sub(foreign.len())));
        }
        let usual = counts.iter().map(|(_, count)| count).sum::<usize>() / counts.len().max(1);
        counts.extend(foreign.into_iter().map(|letter| (letter, usual.max(1))));
        Self::of(index, size, false, counts)
    }

    fn of(index: &Index, size: (usize, usize), always_qu: bool, counts: Vec<(String, usize)>) -> Result<Self> {
        check_size_to_make(size)?;
        let totals = counts.iter().scan(0, |total, (_, count)| {
            *total += count;
            Some(*total)
        });
        let mut board = Board { folding: index.folding(), ..Board::empty(size) };
        let letters = counts.iter().map(|(letter, _)| if always_qu && letter == "q" { "qu" } else { letter });
        let tiles = letters.map(|letter| board.tile_of(letter)).collect();
        let has_dice = index.folding().is_english() && is_english(&sample_of(index)?);
        let dice = Dice::named("standard").filter(|_| has_dice);
        Ok(Self {
            dice: dice.map(|dice| dice.on(&mut board, true)).unwrap_or_default(),
            always_qu,
            blank_board: board,
            tiles,
            totals: totals.collect(),
        })
    }

    pub fn draw(&self, random: &mut Random) -> Tile {
        let ticket = random.below(self.totals[self.totals.len() - 1]);
        self.tiles[self.totals.partition_point(|&total| total <= ticket)]
    }

    /// The part of all draws that give a letter.
    pub fn share(&self, letter: &str) -> f64 {
        let mut room = [0; 4];
        let Some(at) = self.tiles.iter().position(|&tile| self.blank_board.text_of(tile, &mut room) == letter) else {
            return 0.0;
        };
        let before = at.checked_sub(1).map_or(0, |before| self.totals[before]);
        (self.totals[at] - before) as f64 / self.totals[self.totals.len() - 1] as f64
    }

    /// A throw of the dice, or else a draw for each cell.
    pub fn fill(&self, board: &mut Board, random: &mut Random) {
        if self.dice.is_empty() {
            board.tiles.fill_with(|| self.draw(random));
        } else {
            dice::throw(&self.dice, board, random);
        }
    }

    pub fn use_dice(&mut self, dice: &Dice) {
        self.dice = dice.on(&mut self.blank_board, self.always_qu);
    }
}

/// The letters of a list, the most frequent first, with how often a sample of its words has each.
fn letter_counts(index: &Index) -> Result<Vec<(String, usize)>> {
    let alphabet = index.alphabet()?;
    let mut counts: Vec<_> = alphabet.letters().iter().map(|letter| (letter.clone(), 1)).collect();
    for code in sample_of(index)?.iter().flat_map(|word| alphabet.codes(word)) {
        if let Some((_, count)) = counts.get_mut(usize::from(code)) {
            *count += 1;
        }
    }
    Ok(counts)
}

/// Words from all over a list.
pub(crate) fn sample_of(index: &Index) -> Result<Vec<&str>> {
    const SAMPLE_WORDS: usize = 50_000;
    let words = index.all_words()?;
    Ok(words.numbers().step_by(words.len().div_ceil(SAMPLE_WORDS)).map(|word| words.text(word)).collect())
}

/// A list is English if many of its words are. A few prove nothing: Polish has `with` and `know`.
pub(crate) fn is_english(words: &[&str]) -> bool {
    const PROBES: usize = 300;
    let probes: Vec<&str> = words.iter().copied().step_by(words.len().div_ceil(PROBES)).collect();
    let known = probes.iter().filter(|word| built_in::tier_of(word).is_some()).count();
    // The dice would give a short list next to no words.
    words.len() >= PROBES && 5 * known >= 2 * probes.len()
}

fn check_size_to_make(size: (usize, usize)) -> Result<()> {
    if size.0.saturating_mul(size.1) > MOST_TILES {
        let error =
            ErrorKind::LimitExceeded.error(format_args!("a board that is made has a limit of {MOST_TILES} tiles"));
        return Err(error.remedy(Remedy::Lower(Setting::Size)));
    }
    check_size(size)
}
