//! Judging a player's words.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::board::{Board, Cell};
use super::solver::{Solver, total};
use crate::Result;
use crate::text::{count_letters, quoted};

/// What [`Solver::check`] makes of a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict<'a> {
    /// The score of the words that count. A repeat scores once.
    pub score: u64,
    /// The board's words that were not given, in code point order.
    pub missing: Vec<&'a str>,
    /// The words that were given and do not count, in code point order.
    pub refused: Vec<Refusal>,
}

/// A word that does not count. It displays as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The word, folded.
    pub word: String,
    /// Why it does not count.
    pub kind: RefusalKind,
    /// The tile that its path had to use.
    through: Option<Cell>,
    /// The shape that its path had to have, if any.
    line: Option<&'static str>,
}

/// Why a word does not count: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalKind {
    /// It is not in the index.
    UnknownWord,
    /// It has too few letters.
    TooShort,
    /// It has too many letters.
    TooLong,
    /// Its tier is not allowed.
    OutsideVocabulary,
    /// No allowed path spells it.
    NotOnBoard,
    /// It is one of the words to avoid, does not match the pattern, or is offensive in a clean game.
    #[strum(serialize = "unwanted_word")]
    Unwanted,
}

impl RefusalKind {
    /// The kind's stable name, as in the command line's JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == RefusalKind::NotOnBoard && (self.line.is_some() || self.through.is_some()) {
            write!(f, "{} cannot be traced", quoted(&self.word))?;
            if let Some(line) = self.line {
                write!(f, " {line}")?;
            }
            if let Some((row, column)) = self.through {
                write!(f, " through the tile {},{}", row + 1, column + 1)?;
            }
            return Ok(());
        }
        let why = match self.kind {
            RefusalKind::UnknownWord => "is not in the word list",
            RefusalKind::TooShort => "is too short",
            RefusalKind::TooLong => "is too long",
            RefusalKind::OutsideVocabulary => "is outside the vocabulary",
            RefusalKind::NotOnBoard => "cannot be traced on the board",
            RefusalKind::Unwanted => "is one of the words that are left out",
        };
        write!(f, "{} {why}", quoted(&self.word))
    }
}

impl<'a> Solver<'a> {
    /// Judges the words that a player has found on `board`.
    pub fn check(&mut self, board: &Board, words: &[impl AsRef<str>]) -> Result<Verdict<'a>> {
        let solution = self.solve(board)?;
        let given: HashSet<String> = words.iter().map(|word| self.index.folding().fold(word.as_ref())).collect();
        let (counted, missing): (Vec<_>, Vec<_>) = solution.words.iter().partition(|found| given.contains(found.word));
        let mut extra: Vec<&String> = given.iter().filter(|word| solution.find(word).is_none()).collect();
        extra.sort_unstable();
        Ok(Verdict {
            score: total(counted),
            missing: missing.iter().map(|found| found.word).collect(),
            refused: extra.into_iter().map(|word| self.why_not(word)).collect::<Result<_>>()?,
        })
    }

    /// Why a folded word that is not in a board's solution is not.
    pub(crate) fn why_not(&self, word: &str) -> Result<Refusal> {
        let rules = self.rules();
        let kind = match self.index.tier(word)? {
            None => RefusalKind::UnknownWord,
            Some(_) if count_letters(word) < rules.min_letters => RefusalKind::TooShort,
            Some(_) if count_letters(word) > rules.max_letters => RefusalKind::TooLong,
            Some(tier) if !self.dfs.findings.filter.is_in_vocabulary(word, tier) => RefusalKind::OutsideVocabulary,
            Some(_) if self.is_unwanted(word) => RefusalKind::Unwanted,
            Some(_) => RefusalKind::NotOnBoard,
        };
        let line = if rules.forward { "forward in a straight line" } else { "in a straight line" };
        Ok(Refusal { word: word.to_owned(), kind, through: rules.through, line: rules.is_straight().then_some(line) })
    }
}
