//! The questions about boards.

use std::time::Duration;

use super::{Attempt, Cluing, GridRules, Printing};
use crate::engine::{GridDifficulty, Move, Order, Strength};
use crate::forms::{self, options};
use crate::grid::{Dice, Part, Wanted};
use crate::ladder::Moves;

options! {
    /// Which of a board's words are listed. It changes neither their count nor their score.
    pub struct Listing {
        /// The order of the words.
        #[arg(long, value_name = "BY")]
        pub sort: Option<Order>,
        /// List only the first so many words.
        #[arg(long, value_name = "N")]
        pub limit: Option<usize>,
    }

    /// The words of a board.
    pub struct GridRequest {
        /// The board, in any form that [`Board::parse`](crate::grid::Board::parse) reads.
        #[arg(skip)]
        #[json("forms::board", "forms::Board")]
        pub board: String,
        /// Which words to list.
        #[part(flatten)]
        pub listing: Listing,
        /// Look for just these words or phrases, which need not be in the list.
        #[arg(long, value_name = "WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub find: Vec<String>,
        /// A word whose path is to be drawn.
        #[arg(long, value_name = "WORD")]
        pub show: Option<String>,
        /// Give every listed word's path.
        #[arg(long)]
        pub paths: bool,
        /// Whether the JSON of each word has its tier.
        #[arg(skip)]
        pub tiers: bool,
        /// Only count the words, by length and by tile.
        #[arg(long)]
        pub hint: bool,
        /// How it is printed.
        #[part(flatten)]
        pub printing: Printing,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// A board that is only to be read, or graded.
    pub struct BoardRequest {
        /// The board, in any form that [`Board::parse`](crate::grid::Board::parse) reads.
        #[arg(skip)]
        #[json("forms::board", "forms::Board")]
        pub board: String,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// Which of a player's words are on a board.
    pub struct CheckGridRequest {
        /// The board, in any form that [`Board::parse`](crate::grid::Board::parse) reads.
        #[arg(skip)]
        #[json("forms::board", "forms::Board")]
        pub board: String,
        /// The player's words.
        #[arg(value_name = "WORD")]
        #[json("forms::texts", "forms::Words")]
        pub words: Vec<String>,
        /// Or else several players, each with a name and words. In JSON it is an object.
        #[arg(skip)]
        #[json("forms::players", "std::collections::BTreeMap<String, forms::Words>")]
        pub players: Vec<(String, Vec<String>)>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// Distinct boards. None spells a word that the rules avoid.
    pub struct GenerateGridRequest {
        /// What they should be like.
        #[part(flatten)]
        pub wanted: Wanted,
        /// Hide some words of this theme, and others in each board.
        #[arg(long, value_name = "NAME|WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub theme: Vec<String>,
        /// Many, some or few common words for each tile.
        #[arg(long)]
        pub difficulty: Option<GridDifficulty>,
        /// Its clues.
        #[part(flatten)]
        pub cluing: Cluing,
        /// How it is printed.
        #[part(flatten)]
        pub printing: Printing,
        /// Whether the JSON of each word has its tier.
        #[arg(skip)]
        pub tiers: bool,
        /// A number or any text that makes a run repeatable. By default a new one is drawn.
        #[arg(long, value_name = "N|TEXT", value_parser = forms::seed)]
        #[json("forms::a_seed", "forms::Seed")]
        pub seed: Option<u64>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// The highest-scoring board that can be found in a given time.
    pub struct OptimizeRequest {
        /// How long to search: 10 by default.
        #[arg(long, value_name = "N", value_parser = forms::seconds)]
        #[json("forms::a_time", "f64")]
        pub seconds: Option<Duration>,
        /// A number or any text that makes a run repeatable. By default a new one is drawn.
        #[arg(long, value_name = "N|TEXT", value_parser = forms::seed)]
        #[json("forms::a_seed", "forms::Seed")]
        pub seed: Option<u64>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// Every board of a size that reaches a score. A 3x3 takes seconds, and a 4x4 months of one core.
    pub struct ProveRequest {
        /// List every board with this score or more, and not only the best.
        #[arg(long, value_name = "N")]
        pub min_score: Option<u64>,
        /// Do only this part of the work, from 1/N to N/N.
        #[arg(long, value_name = "I/N")]
        #[json("forms::parsed", "String")]
        pub part: Option<Part>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// The classroom's grid methods, timed beside the indexed one.
    pub struct CompareGridRequest {
        /// The board, in any form that [`Board::parse`](crate::grid::Board::parse) reads.
        #[arg(skip)]
        #[json("forms::board", "forms::Board")]
        pub board: String,
        /// The time allowed for each method: 5 by default.
        #[arg(long, value_name = "N", value_parser = forms::seconds)]
        #[json("forms::a_time", "f64")]
        pub seconds: Option<Duration>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// The words of many boards.
    pub struct BatchGridRequest {
        /// The boards. A [`Batch`](crate::engine::Batch) reads its own.
        #[arg(skip)]
        #[json("forms::boards", "Vec<forms::Board>")]
        pub boards: Vec<String>,
        /// List each board's words in text, as JSON always does.
        #[arg(long)]
        pub list: bool,
        /// How it is printed.
        #[part(flatten)]
        pub printing: Printing,
        /// Which words to list.
        #[part(flatten)]
        pub listing: Listing,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// Verdicts on many answers. The boards' vocabulary and avoided words hold for the ladders too.
    pub struct BatchCheckRequest {
        /// The answers. A [`Batch`](crate::engine::Batch) reads its own.
        #[arg(skip)]
        pub answers: Vec<Attempt>,
        /// The steps allowed in a ladder: some of change, add, remove and anagram.
        #[arg(long, help_heading = forms::RULES)]
        #[json("forms::each_parsed", "forms::Words")]
        pub moves: Vec<Moves>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }

    /// A game of finding words, alone or in turn with the computer. Each word scores once.
    pub struct PlayGridRequest {
        /// The board. Without one, the dice are thrown.
        #[arg(skip)]
        #[json("forms::board", "forms::Board")]
        pub board: Option<String>,
        /// The dice to throw, if there is no board.
        #[arg(skip)]
        #[json("serde::Deserialize::deserialize", "forms::Words")]
        pub dice: Option<Dice>,
        /// Play one round alone, against the clock.
        #[arg(long)]
        pub solo: bool,
        /// The words that the computer knows: medium by default.
        #[arg(long)]
        pub strength: Option<Strength>,
        /// A number or any text that makes a run repeatable. By default a new one is drawn.
        #[arg(long, value_name = "N|TEXT", value_parser = forms::seed)]
        #[json("forms::a_seed", "forms::Seed")]
        pub seed: Option<u64>,
        /// The player's moves so far, the oldest first.
        #[arg(skip)]
        pub history: Vec<Move>,
        /// The rules.
        #[part(flatten)]
        pub rules: GridRules,
    }
}
