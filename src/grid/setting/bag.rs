//! Where the tiles of a made board come from.

use crate::grid::board::{Board, Tile};
use crate::random::Random;
use crate::{Index, Result};

/// The faces of the sixteen dice of the English game, whose `q` is `qu`.
const DICE: [&str; 16] = [
    "aaeegn", "abbjoo", "achops", "affkps", "aoottw", "cimotu", "deilrx", "delrvy", "distty", "eeghnw", "eeinsu",
    "ehrtvw", "eiosst", "elrtty", "himnqu", "hlnnrz",
];

/// The letters of a list, in proportion to how often its words use them.
pub(super) struct Bag {
    /// A board of holes that knows the text of every tile here. Each made board starts as a copy.
    pub blank_board: Board,
    /// The most frequent first.
    pub tiles: Vec<Tile>,
    /// The running totals of the tiles' counts.
    totals: Vec<usize>,
    /// The tile `qu`, if the list is English and so has dice.
    qu: Option<Tile>,
}

impl Bag {
    /// With `always_qu`, no tile is a bare `q`.
    pub fn new(index: &Index, size: (usize, usize), always_qu: bool) -> Result<Self> {
        const SAMPLE_WORDS: usize = 50_000;
        let (alphabet, words) = (index.alphabet()?, index.all_words()?);
        let mut counts = vec![1; alphabet.letters().len()];
        for word in words.numbers().step_by(words.len().div_ceil(SAMPLE_WORDS)) {
            alphabet
                .codes(words.text(word))
                .for_each(|code| counts.get_mut(usize::from(code)).into_iter().for_each(|count| *count += 1));
        }
        let totals = counts.iter().scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        let mut board = Board::empty(size);
        let letters = alphabet.letters().iter().map(|letter| if always_qu && letter == "q" { "qu" } else { letter });
        let tiles = letters.map(|letter| board.tile_of(letter)).collect();
        Ok(Self {
            qu: is_english(index)?.then(|| board.tile_of("qu")),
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
        let Some(qu) = self.qu else { return board.tiles.fill_with(|| self.draw(random)) };
        let mut dice: Vec<&str> =
            DICE.into_iter().cycle().take(board.tiles.len().next_multiple_of(DICE.len())).collect();
        random.shuffle(&mut dice);
        for (tile, die) in board.tiles.iter_mut().zip(dice) {
            let face = die.as_bytes()[random.below(die.len())];
            *tile = if face == b'q' { qu } else { Tile::of(face.into()) };
        }
    }
}

/// A list is taken for English if it has most of some words that no other language shares. They differ in length,
/// since a list may have words of only one.
fn is_english(index: &Index) -> Result<bool> {
    const PROBES: [[&str; 3]; 3] =
        [["with", "they", "know"], ["which", "would", "their"], ["should", "through", "thought"]];
    for probes in PROBES {
        if probes
            .iter()
            .map(|word| index.contains(word))
            .collect::<Result<Vec<_>>>()?
            .iter()
            .filter(|&&has| has)
            .count()
            >= 2
        {
            return Ok(true);
        }
    }
    Ok(false)
}
