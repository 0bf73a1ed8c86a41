//! The questions about ladders.

use std::time::Duration;

use super::{Cluing, LadderRules, Printing};
use crate::engine::Move;
use crate::forms::{self, options};
use crate::ladder::{Day, Wanted};

options! {
    /// What is asked about a pair of words. The default is one shortest ladder.
    pub struct Question {
        /// Every shortest ladder.
        #[arg(long)]
        pub all: bool,
        /// Every ladder of exactly this many words.
        #[arg(long, value_name = "N")]
        pub length: Option<usize>,
        /// The most ladders to list.
        #[arg(long, value_name = "N")]
        pub limit: Option<usize>,
        /// Only how many ladders there are.
        #[arg(long)]
        pub count: bool,
        /// Only the next word.
        #[arg(long)]
        pub hint: bool,
        /// A word to pass through.
        #[arg(long, value_name = "WORD")]
        pub via: Option<String>,
        /// Let the ends be words that the list lacks.
        #[arg(long)]
        pub free_ends: bool,
    }

    /// Ladders from one word to another.
    pub struct LadderRequest {
        /// The word to start from.
        pub from: String,
        /// The word to end at.
        pub to: String,
        /// What is asked.
        #[part(flatten)]
        pub question: Question,
        /// Whether to add the shortest ladder in common words, where the shortest of all has others.
        #[arg(skip)]
        pub rival: bool,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// The words that are one move from a word.
    pub struct NeighborsRequest {
        /// The word to move from.
        pub word: String,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// The neighbours of every word of one length.
    pub struct GraphRequest {
        /// That length.
        pub letters: usize,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// The longest of all shortest ladders.
    pub struct LongestRequest {
        /// Between any two words of this many letters.
        #[arg(long, value_name = "N")]
        pub letters: Option<usize>,
        /// Or else starting from this word.
        #[arg(long, value_name = "WORD")]
        pub from: Option<String>,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// Whether some words form a ladder.
    pub struct CheckLadderRequest {
        /// The words of the ladder.
        #[arg(value_name = "WORD")]
        #[json("forms::texts", "forms::Words")]
        pub ladder: Vec<String>,
        /// The word that it must start from.
        #[arg(long, value_name = "WORD")]
        pub from: Option<String>,
        /// The word that it must end at.
        #[arg(long, value_name = "WORD")]
        pub to: Option<String>,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// Fair ladder puzzles.
    pub struct GenerateLadderRequest {
        /// What they should be like.
        #[part(flatten)]
        pub wanted: Wanted,
        /// Its clues.
        #[part(flatten)]
        pub cluing: Cluing,
        /// How it is printed.
        #[part(flatten)]
        pub printing: Printing,
        /// A number or any text that makes a run repeatable. By default a new one is drawn.
        #[arg(long, value_name = "N|TEXT", value_parser = forms::seed)]
        #[json("forms::a_seed", "forms::Seed")]
        pub seed: Option<u64>,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// The classroom's ladder method, timed beside the indexed ones.
    pub struct CompareLadderRequest {
        /// The word to start from.
        pub from: String,
        /// The word to end at.
        pub to: String,
        /// The time allowed for each method: 5 by default.
        #[arg(long, value_name = "N", value_parser = forms::seconds)]
        #[json("forms::a_time", "f64")]
        pub seconds: Option<Duration>,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// One question about many pairs.
    pub struct BatchLadderRequest {
        /// The pairs. A [`Batch`](crate::engine::Batch) reads its own.
        #[arg(skip)]
        pub pairs: Vec<[String; 2]>,
        /// What is asked, which cannot be a listing.
        #[part(flatten)]
        pub question: Question,
        /// Its clues.
        #[part(flatten)]
        pub cluing: Cluing,
        /// How it is printed.
        #[part(flatten)]
        pub printing: Printing,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }

    /// A game of climbing from one word to another, against par.
    pub struct PlayLadderRequest {
        /// The word to start from. Without both ends, a fair puzzle is set.
        pub from: Option<String>,
        /// The word to end at.
        pub to: Option<String>,
        /// Play the daily puzzle of this date.
        #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, default_missing_value = "today")]
        #[json("forms::parsed", "Option<Day>")]
        pub daily: Option<Day>,
        /// The letters of a puzzle that is set.
        #[arg(long, value_name = "N")]
        pub letters: Option<usize>,
        /// The par of a puzzle that is set.
        #[arg(long, value_name = "N")]
        pub steps: Option<u32>,
        /// A number or any text that makes a run repeatable. By default a new one is drawn.
        #[arg(long, value_name = "N|TEXT", value_parser = forms::seed)]
        #[json("forms::a_seed", "forms::Seed")]
        pub seed: Option<u64>,
        /// Let a first hint give a clue, and a second the word.
        #[arg(long)]
        pub clues: bool,
        /// The player's moves so far, the oldest first.
        #[arg(skip)]
        pub history: Vec<Move>,
        /// The rules.
        #[part(flatten)]
        pub options: LadderRules,
    }
}
