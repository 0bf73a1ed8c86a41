//! The two games. A request holds the puzzle and every move so far, and the engine replays them from the start. So a
//! front end keeps nothing but that list, and can store it or put it in a link.

mod grid;
mod grid_game;
mod ladder;
mod ladder_game;

use serde::{Deserialize, Serialize};

pub use self::grid::{GridGame, GridOutcome, PlayedWord, Scores};
pub use self::grid_game::{Player, Strength};
pub use self::ladder::{LadderGame, LadderOutcome};
use super::new_seed;
use super::reply::answers;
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
    /// Why a move changed nothing: a sentence for people, and a stable code. A word has the same codes as in a check.
    pub struct RefusedMove {
        pub reason: String,
        #[cfg_attr(test, schemars(with = "crate::schema::MoveFault"))]
        pub code: &'static str,
    }
}

impl RefusedMove {
    fn nothing_to_undo() -> Self {
        Self { reason: "there is nothing to undo".into(), code: "nothing_to_undo" }
    }

    fn game_over() -> Self {
        Self { reason: "the game is over".into(), code: "game_over" }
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
