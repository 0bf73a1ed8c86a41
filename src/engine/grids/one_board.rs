//! An engine for a single board, which is ready many times sooner than one for the whole built-in list.

use crate::engine::Engine;
use crate::grid::{Board, Cell};
use crate::lexicon::built_in;
use crate::{Folding, Index, Lexicon, Result};

impl Engine {
    /// An engine that solves this board as one over the built-in list would. It knows only the words that the board
    /// might spell, and the few that keep it from being empty or without tiers.
    pub fn for_one_board(board: &Board) -> Result<Self> {
        let sieve = Sieve::of(board);
        let mut lexicon = Lexicon::new(Folding::default());
        lexicon.name_source(built_in::NAME);
        for (tier, mut words) in built_in::words() {
            let first = words.next();
            for word in first.into_iter().chain(words.filter(|word| sieve.passes(word.as_bytes()))) {
                lexicon.add_word(word, tier);
            }
        }
        Ok(Self::new(Index::build(lexicon)?).with_name(built_in::NAME))
    }
}

/// Two quick tests that every word of a board passes. The built-in words have a byte to a letter.
struct Sieve {
    /// How often each byte is on the board.
    counts: [usize; 256],
    /// Whether each two bytes are on one tile, or on tiles that touch.
    touches: Vec<[bool; 256]>,
}

impl Sieve {
    fn of(board: &Board) -> Self {
        let mut sieve = Self { counts: [0; 256], touches: vec![[false; 256]; 256] };
        let bytes_at = |cell: Cell| board.tile(cell).unwrap_or_default().into_bytes().into_iter().map(usize::from);
        for (row, column) in board.cells() {
            let rows = row.saturating_sub(1)..=row + 1;
            let around = rows.flat_map(|row| (column.saturating_sub(1)..=column + 1).map(move |column| (row, column)));
            for byte in bytes_at((row, column)) {
                sieve.counts[byte] += 1;
                around.clone().flat_map(bytes_at).for_each(|near| sieve.touches[byte][near] = true);
            }
        }
        sieve
    }

    fn passes(&self, word: &[u8]) -> bool {
        let blanks = self.counts[usize::from(b'?')];
        let is_joined = |pair: &[u8]| self.touches[usize::from(pair[0])][usize::from(pair[1])];
        let is_lacking = |&at: &usize| {
            let used_before = word[..at].iter().filter(|&&letter| letter == word[at]).count();
            used_before >= self.counts[usize::from(word[at])]
        };
        (blanks > 0 || word.windows(2).all(is_joined)) && (0..word.len()).filter(is_lacking).nth(blanks).is_none()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;

    use super::*;
    use crate::Budget;
    use crate::engine::GridRequest;
    use crate::testing::{seeded, vocabularies};

    proptest! {
        #![proptest_config(seeded(24))]
        #[test]
        fn it_answers_as_the_whole_list_does(
            board in "([aeioustrnlq]{3}[a-z?.é]/){2}[aeinst]{4}", vocabulary in vocabularies(), qu: bool, hint: bool,
        ) {
            static WHOLE: LazyLock<Engine> = LazyLock::new(|| Engine::new(Index::built_in().unwrap()));
            let mut request = GridRequest { board, hint, tiers: true, ..GridRequest::default() };
            (request.rules.vocabulary, request.rules.qu) = (Some(vocabulary), Some(qu));
            let answer = |engine: &Engine| {
                let reply = engine.grid(&request, &Budget::default()).unwrap();
                (serde_json::to_string(&reply.answer).unwrap(), reply.notices)
            };
            prop_assert_eq!(answer(&Engine::for_one_board(&Board::parse(&request.board, &crate::grid::BoardOptions { qu, ..Default::default() }).unwrap()).unwrap()), answer(&WHOLE));
        }
    }
}
