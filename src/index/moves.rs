//! The kinds of step that a ladder may take.

use std::ops::BitOr;
use std::str::FromStr;

use crate::{Error, ErrorKind, Result};

/// The steps that a ladder may take. Combine them with `|`.
///
/// ```
/// use wordpath::ladder::Moves;
///
/// assert!((Moves::CHANGE | Moves::ADD).contains(Moves::ADD));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u8);

impl Moves {
    /// Change one letter. This alone is the default.
    pub const CHANGE: Self = Self(1);
    /// Add one letter anywhere.
    pub const ADD: Self = Self(2);
    /// Remove one letter.
    pub const REMOVE: Self = Self(4);
    /// Rearrange all the letters.
    pub const ANAGRAM: Self = Self(8);

    /// Whether all of `moves` are allowed.
    pub fn contains(self, moves: Self) -> bool {
        self.0 & moves.0 == moves.0
    }

    /// All of these moves together, or the default if there are none.
    pub(crate) fn all_of(moves: &[Self]) -> Self {
        moves.iter().copied().reduce(Self::bitor).unwrap_or_default()
    }

    /// A different number below 16 for each set of moves.
    pub(super) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn keep_length(self) -> bool {
        !self.contains(Self::ADD) && !self.contains(Self::REMOVE)
    }

    /// The moves that undo these.
    pub(crate) fn reversed(self) -> Self {
        let resizing = Self::ADD | Self::REMOVE;
        if self.keep_length() || self.contains(resizing) { self } else { Self(self.0 ^ resizing.0) }
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl FromStr for Moves {
    type Err = Error;

    /// From some of `change`, `add`, `remove` and `anagram`, with commas between them.
    fn from_str(names: &str) -> Result<Self> {
        names.split(',').map(str::trim).try_fold(Self(0), |moves, name| match name {
            "change" => Ok(moves | Self::CHANGE),
            "add" => Ok(moves | Self::ADD),
            "remove" => Ok(moves | Self::REMOVE),
            "anagram" => Ok(moves | Self::ANAGRAM),
            _ => Err(ErrorKind::BadOptions
                .error(format_args!("no move is called \"{name}\"; choose from change, add, remove and anagram"))),
        })
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
