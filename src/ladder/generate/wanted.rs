//! The ladder puzzles that a setter asks for, and how hard a puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::forms::{self, options};
use crate::text::{count_letters, plain_letters};

options! {
    /// The ladder puzzles to set. They need `letters`, `from`, `to`, `theme` or `daily`.
    pub struct Wanted {
        /// The letters of each end.
        #[arg(long, value_name = "N")]
        pub letters: Option<usize>,
        /// The steps of the shortest ladder, or a range of them: 3-10 by default.
        #[arg(long, value_name = "N|N-M", value_parser = forms::steps)]
        #[json("forms::some_steps", "forms::Pair")]
        pub steps: Option<RangeInclusive<u32>>,
        /// How far the ladders stray from the direct way.
        #[arg(long)]
        pub difficulty: Option<Difficulty>,
        /// Take both ends from this theme.
        #[arg(long, value_name = "NAME|WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub theme: Vec<String>,
        /// Start one puzzle from each of these words, in order.
        #[arg(long, value_name = "WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub from: Vec<String>,
        /// End every puzzle at this word.
        #[arg(long, value_name = "WORD")]
        pub to: Option<String>,
        /// Allow only one shortest ladder.
        #[arg(long)]
        pub unique: bool,
        /// Let a word be an end of several puzzles.
        #[arg(long)]
        pub reuse_ends: bool,
        /// The daily puzzle of this date, and of the days after it.
        #[arg(long, value_name = "YYYY-MM-DD")]
        #[json("forms::parsed", "Option<Day>")]
        pub daily: Option<Day>,
        /// How many puzzles: one by default.
        #[arg(long, value_name = "N")]
        pub puzzles: Option<usize>,
    }
}

impl Wanted {
    /// How many puzzles make a full set.
    pub fn count(&self) -> usize {
        if self.from.is_empty() { self.puzzles.unwrap_or(1) } else { self.from.len() }
    }
}

/// How hard a ladder is, by its *detour*: its steps, less the places where its ends differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Difficulty {
    /// Each step puts a letter of the goal in place.
    Easy,
    /// A detour of one step or two.
    Medium,
    /// A longer detour.
    Hard,
    /// Of a set of puzzles: as many of each.
    Mixed,
}

impl Difficulty {
    pub(crate) fn of(detour: u32) -> Self {
        match detour {
            0 => Self::Easy,
            1 | 2 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

pub(crate) fn detour(from: &str, to: &str, steps: u32) -> u32 {
    let alike = plain_letters(from).zip(plain_letters(to)).filter(|(a, b)| a == b).count();
    steps.saturating_sub((count_letters(from).max(count_letters(to)) - alike) as u32)
}
