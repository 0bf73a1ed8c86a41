//! The rules of well-known grid games. docs/recipes.md says where they come from.

use serde::Serialize;

use crate::Vocabulary;
use crate::engine::Engine;
use crate::engine::reply::answers;

answers! {
    /// A well-known grid game.
    pub struct NamedGame {
        pub id: GameId,
        /// What people call it.
        pub name: &'static str,
        /// The rows and columns of its usual board.
        pub size: (usize, usize),
        /// The time for a round, if it has a clock.
        pub seconds: Option<u32>,
        pub options: GameOptions,
    }

    /// A named game's stable name.
    #[derive(Copy, PartialEq, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum GameId {
        Boggle,
        BigBoggle,
        WordHunt,
        Squaredle,
        Ruzzle,
    }

    /// A game's rules, written as in a request. They can be sent with any request about boards.
    pub struct GameOptions {
        pub min: usize,
        pub qu: bool,
        pub vocabulary: Vocabulary,
        pub scoring: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub values: Option<&'static str>,
    }
}

const PLAIN: GameOptions =
    GameOptions { min: 3, qu: false, vocabulary: Vocabulary::All, scoring: "boggle", values: None };

const GAMES: &[NamedGame] = &[
    NamedGame {
        id: GameId::Boggle,
        name: "Boggle",
        size: (4, 4),
        seconds: Some(180),
        options: GameOptions { qu: true, ..PLAIN },
    },
    NamedGame {
        id: GameId::BigBoggle,
        name: "Big Boggle",
        size: (5, 5),
        seconds: Some(180),
        options: GameOptions { min: 4, qu: true, ..PLAIN },
    },
    NamedGame {
        id: GameId::WordHunt,
        name: "Word Hunt",
        size: (4, 4),
        seconds: Some(80),
        options: GameOptions { scoring: "wordhunt", ..PLAIN },
    },
    NamedGame {
        id: GameId::Squaredle,
        name: "Squaredle",
        size: (4, 4),
        seconds: None,
        options: GameOptions { min: 4, vocabulary: Vocabulary::Common, scoring: "letters", ..PLAIN },
    },
    // Its letters' values are close to Scrabble's. A player corrects them from the tiles.
    NamedGame {
        id: GameId::Ruzzle,
        name: "Ruzzle",
        size: (4, 4),
        seconds: Some(120),
        options: GameOptions { min: 2, scoring: "0,0,0,0,+5", values: Some("scrabble"), ..PLAIN },
    },
];

impl Engine {
    /// Boggle, Big Boggle, Word Hunt, Squaredle and Ruzzle, with their rules. They are the same for every index.
    pub fn named_games() -> &'static [NamedGame] {
        GAMES
    }
}
