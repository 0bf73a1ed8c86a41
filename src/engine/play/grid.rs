//! The grid game, replayed.

use serde::Serialize;

use super::grid_game::{Game, Player};
use super::{Move, RefusedMove, seed_of_puzzle};
use crate::engine::reply::{Reply, answers, as_rows};
use crate::engine::request::Purpose;
use crate::engine::{Engine, PlayGridRequest};
use crate::grid::{Board, Found};
use crate::text::letters;
use crate::{Budget, Notice, Result, Tier, Vocabulary};

answers! {
    /// A grid game after its last move.
    pub struct GridGame<'a> {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        pub seed: u64,
        /// The number of words on the board.
        pub count: usize,
        /// The words that have scored, in the order of play.
        pub played: Vec<PlayedWord<'a>>,
        pub scores: Scores,
        /// How many turns the person has taken.
        pub turns: usize,
        pub over: bool,
        /// Nobody has won a game that is solo, drawn, or not yet over.
        pub winner: Option<Player>,
        /// Once the game is over, the common words that nobody played, the best first. None is offensive.
        pub missed: Vec<Found<'a>>,
        /// What came of the last move, with the computer's answer to it.
        pub last: Vec<GridOutcome<'a>>,
    }

    /// A word that scored, and for whom.
    pub struct PlayedWord<'a> {
        pub player: Player,
        #[serde(flatten)]
        pub found: Found<'a>,
    }

    /// Each player's points.
    #[derive(Copy)]
    pub struct Scores {
        pub person: u64,
        pub computer: u64,
    }

    /// One thing that came of a move in a grid game.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum GridOutcome<'a> {
        Played(PlayedWord<'a>),
        Refused(RefusedMove),
        ComputerPassed,
        /// The first half of a word, the number of its letters, and the tile that it starts on, counted from 1.
        #[non_exhaustive]
        Hint { start: String, letters: usize, row: usize, column: usize },
        /// No word is left to hint at.
        NoHint,
        /// The words that were taken back.
        #[non_exhaustive]
        Undone { words: Vec<&'a str> },
        Quit,
    }
}

impl Engine {
    /// A grid game after the moves so far. If there is no game to be had, the shortfall says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["eat", "tea"])?);
    /// let mut request = PlayGridRequest::default();
    /// request.board = Some("te/ax".into());
    /// request.history.push(Move::Word("tea".into()));
    /// let game = engine.play_grid(&request, &Budget::default())?.answer;
    /// assert!(game.is_some_and(|game| game.over && game.played[1].found.word == "eat"));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn play_grid(&self, request: &PlayGridRequest, budget: &Budget) -> Result<Reply<Option<GridGame<'_>>>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Judging, budget)?;
        let (board, seed) = match &request.board {
            Some(text) => (Some(setup.board(text)?), request.seed.unwrap_or(0)),
            None => {
                let seed = seed_of_puzzle(request.seed, &request.history)?;
                setup.size_for_a_new_board(&request.rules, request.dice.as_ref());
                (self.throw_to_play(&setup, request.dice.clone(), seed)?, seed)
            }
        };
        let (rules, notices) = (setup.rules, setup.notices);
        let strength = (!request.solo).then(|| request.strength.unwrap_or_default());
        let game = board.as_ref().map(|board| Game::new(self, &rules, board, strength, seed)).transpose()?;
        let Some((board, mut game)) = board.zip(game.filter(|game| game.word_count() > 0)) else {
            let why = Notice::new("there is no word to play for; try another board, or other rules");
            return Ok(Reply::new(None, notices).short_because(Some(why)));
        };

        let mut has_quit = false;
        let mut last = Vec::new();
        for made in &request.history {
            rules.budget.check()?;
            last = match made {
                _ if has_quit || game.is_over() => vec![GridOutcome::Refused(RefusedMove::game_over())],
                Move::Word(word) => game.play(word)?,
                Move::Pass if !request.solo => vec![game.pass()],
                Move::Hint => vec![game.hint().map_or(GridOutcome::NoHint, hint_at)],
                Move::Undo => match game.undo() {
                    Some(words) => vec![GridOutcome::Undone { words }],
                    None => vec![GridOutcome::Refused(RefusedMove::nothing_to_undo())],
                },
                Move::Pass | Move::Quit => {
                    has_quit = true;
                    vec![GridOutcome::Quit]
                }
            };
        }

        let over = has_quit || game.is_over();
        let is_known = |found: &&Found<'_>| found.tier == Tier::Common || rules.vocabulary == Vocabulary::Basic;
        let answer = GridGame {
            board,
            seed,
            count: game.word_count(),
            played: game.played().map(|(player, found)| PlayedWord { player, found: found.clone() }).collect(),
            scores: Scores { person: game.score(Player::Person), computer: game.score(Player::Computer) },
            turns: game.turns.len(),
            over,
            winner: game.leader().filter(|_| over && !request.solo),
            missed: if over { game.unplayed().into_iter().filter(is_known).cloned().collect() } else { Vec::new() },
            last,
        };
        Ok(Reply::new(Some(answer), notices))
    }
}

fn hint_at(found: &Found<'_>) -> GridOutcome<'static> {
    let start = letters(found.word).take(found.letters / 2).collect();
    let (row, column) = found.path[0];
    GridOutcome::Hint { start, letters: found.letters, row: row + 1, column: column + 1 }
}
