//! The rules of well-known grid games. docs/recipes.md says where they come from.

use std::str::FromStr;

use serde::Serialize;

use crate::engine::reply::answers;
use crate::engine::request::Purpose;
use crate::engine::{Engine, GridRules};
use crate::text::quoted;
use crate::{Error, ErrorKind, Result, Vocabulary, limits};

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

    /// A game's rules for solving, written as in a request.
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
    GameOptions { min: 3, qu: false, vocabulary: Vocabulary::Standard, scoring: "boggle", values: None };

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

impl GameId {
    pub(crate) fn described(self) -> &'static NamedGame {
        GAMES.iter().find(|game| game.id == self).expect("every game is described")
    }

    /// The rules that it gives, under those that a request has.
    pub(crate) fn rules(self, purpose: Purpose) -> Result<GridRules> {
        let GameOptions { min, qu, vocabulary, scoring, values } = self.described().options;
        Ok(GridRules {
            min: Some(min),
            max: Some(limits::WORD_LETTERS),
            qu: Some(qu),
            vocabulary: (purpose == Purpose::Solving).then_some(vocabulary),
            scoring: Some(scoring.parse()?),
            values: values.map(str::parse).transpose()?,
            ..GridRules::default()
        })
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        let choices = "boggle, big-boggle, word-hunt, squaredle or ruzzle";
        let game = GAMES.iter().find(|game| letters(game.name) == letters(name)).map(|game| game.id);
        game.ok_or_else(|| {
            ErrorKind::BadOptions.error(format_args!("no game is called {}; choose {choices}", quoted(name)))
        })
    }
}
