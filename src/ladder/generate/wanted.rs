//! The ladder puzzles that a setter asks for, and how hard a puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::Day;
use crate::text::{count_letters, plain_letters};

/// The ladder puzzles to set. The default is one puzzle, and needs `letters`, `from`, `to` or `daily`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Wanted {
    /// The letters of each end. By default, those of `to`.
    pub letters: Option<usize>,
    /// The steps of the shortest ladder, 3 to 10 by default. In JSON, a number or two.
    #[serde(deserialize_with = "one_or_two")]
    #[cfg_attr(test, schemars(with = "crate::schema::Pair"))]
    pub steps: Option<RangeInclusive<u32>>,
    /// How hard the puzzles are. By default, as it comes.
    pub difficulty: Option<Difficulty>,
    /// Words that each start one puzzle, in this order and whatever their length or tier.
    #[serde(deserialize_with = "crate::text::keywords::words")]
    #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
    pub from: Vec<String>,
    /// The word at which every puzzle ends.
    pub to: Option<String>,
    /// Whether no other ladder may be as short.
    pub unique: bool,
    /// Whether a word may be an end of several puzzles.
    pub reuse_ends: bool,
    /// The day whose puzzle is wanted. Further `puzzles` are those of the days after it.
    pub daily: Option<Day>,
    /// How many.
    pub puzzles: usize,
}

impl Default for Wanted {
    fn default() -> Self {
        Self {
            letters: None,
            steps: None,
            difficulty: None,
            from: Vec::new(),
            to: None,
            unique: false,
            reuse_ends: false,
            daily: None,
            puzzles: 1,
        }
    }
}

impl Wanted {
    /// How many puzzles make a full set.
    pub fn count(&self) -> usize {
        if self.from.is_empty() { self.puzzles } else { self.from.len() }
    }
}

fn one_or_two<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<RangeInclusive<u32>>, D::Error> {
    let capped = |steps: usize| u32::try_from(steps).unwrap_or(u32::MAX);
    Ok(crate::text::keywords::pair(deserializer)?.map(|(fewest, most)| capped(fewest)..=capped(most)))
}

/// How hard a ladder is, by its *detour*: its steps, less the places where its ends differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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

    /// Its name, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Mixed => "mixed",
        }
    }
}

pub(crate) fn detour(from: &str, to: &str, steps: u32) -> u32 {
    let alike = plain_letters(from).zip(plain_letters(to)).filter(|(a, b)| a == b).count();
    steps.saturating_sub((count_letters(from).max(count_letters(to)) - alike) as u32)
}
