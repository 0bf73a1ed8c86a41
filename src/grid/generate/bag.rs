//! Where the tiles of a made board come from.

use super::dice::{self, Dice};
use crate::grid::board::{Board, Tile, check_size};
use crate::lexicon::built_in;
use crate::random::Random;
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
        Self::of(index, size, always_qu || is_the_custom)
    }

    /// A bag whose every draw is one letter, whatever the language.
    pub fn of_single_letters(index: &Index, size: (usize, usize)) -> Result<Self> {
        Self::of(index, size, false)
    }

    fn of(index: &Index, size: (usize, usize), always_qu: bool) -> Result<Self> {
        check_size_to_make(size)?;
        let alphabet = index.alphabet()?;
        let mut counts = vec![1; alphabet.letters().len()];
        let sample = sample_of(index)?;
        for code in sample.iter().flat_map(|word| alphabet.codes(word)) {
            if let Some(count) = counts.get_mut(usize::from(code)) {
                *count += 1;
            }
        }
        let totals = counts.iter().scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        let mut board = Board { folding: index.folding(), ..Board::empty(size) };
        let letters = alphabet.letters().iter().map(|letter| if always_qu && letter == "q" { "qu" } else { letter });
        let tiles = letters.map(|letter| board.tile_of(letter)).collect();
        let dice = Dice::named("standard").filter(|_| index.folding().is_english() && is_english(&sample));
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
