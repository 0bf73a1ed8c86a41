//! The two games. A request holds the puzzle and every move so far, and the engine replays them from the start. So a
//! front end keeps nothing but that list, and can store it or put it in a link.

mod grid;
mod ladder;

use serde::{Deserialize, Serialize};

pub use self::grid::{GridGame, GridOutcome, PlayedWord, Scores};
pub use self::ladder::{LadderGame, LadderOutcome};
use super::new_seed;
use super::reply::answers;
use crate::grid::RefusalKind;
use crate::ladder::FaultKind;
use crate::{ErrorKind, Result};

/// What a player does. In JSON it is `{"word": "cot"}`, `"hint"`, `"undo"`, `"pass"` or `"quit"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Asks for a hint.
    Hint,
    /// Takes back the last turn.
    Undo,
    /// Plays no word. In a ladder, that is giving up.
    Pass,
    /// Ends the game. A front end that has a clock sends this when the time is up.
    Quit,
    /// Plays a word.
    Word(String),
}

answers! {
    /// Why a move changed nothing: a sentence for people, and a stable code.
    pub struct RefusedMove {
        pub reason: String,
        pub code: MoveFault,
    }

    /// What can be wrong with a move. A word's fault has the same code as in a check.
    #[derive(Copy, PartialEq, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum MoveFault {
        UnknownWord,
        RepeatedWord,
        OutsideVocabulary,
        AvoidedWord,
        NotAStep,
        TooShort,
        TooLong,
        NotOnBoard,
        UnwantedWord,
        NothingToUndo,
        GameOver,
    }
}

impl RefusedMove {
    fn nothing_to_undo() -> Self {
        Self { reason: "there is nothing to undo".into(), code: MoveFault::NothingToUndo }
    }

    fn game_over() -> Self {
        Self { reason: "the game is over".into(), code: MoveFault::GameOver }
    }
}

impl MoveFault {
    fn in_ladder(kind: FaultKind) -> Self {
        match kind {
            FaultKind::UnknownWord => Self::UnknownWord,
            FaultKind::Avoided => Self::AvoidedWord,
            FaultKind::Repeated => Self::RepeatedWord,
            FaultKind::OutsideVocabulary => Self::OutsideVocabulary,
            // Only a whole ladder can have the wrong ends, and a game judges one step at a time.
            FaultKind::NotAStep | FaultKind::WrongStart | FaultKind::WrongEnd | FaultKind::EmptyAnswer => {
                Self::NotAStep
            }
        }
    }

    fn on_board(kind: RefusalKind) -> Self {
        match kind {
            RefusalKind::UnknownWord => Self::UnknownWord,
            RefusalKind::TooShort => Self::TooShort,
            RefusalKind::TooLong => Self::TooLong,
            RefusalKind::OutsideVocabulary => Self::OutsideVocabulary,
            RefusalKind::NotOnBoard => Self::NotOnBoard,
            RefusalKind::Unwanted => Self::UnwantedWord,
        }
    }
}

/// The seed to set a puzzle from. Only a new game may draw one, or its moves would be replayed on another puzzle.
fn seed_of_puzzle(given: Option<u64>, history: &[Move]) -> Result<u64> {
    match (given, history) {
        (Some(seed), _) => Ok(seed),
        (None, []) => Ok(new_seed()),
        (None, _) => Err(ErrorKind::BadOptions
            .error("the moves belong to no puzzle; give the seed from the game's first answer, or the puzzle itself")),
    }
}
