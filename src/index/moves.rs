//! The kinds of step that a ladder may take.

use std::ops::BitOr;

use crate::Result;

/// The steps that a ladder may take. Combine them with `|`.
///
/// ```
/// use wordpath::ladder::Moves;
///
/// assert!((Moves::CHANGE | Moves::ADD).contains(Moves::ADD));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "crate::schema::Words"))]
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

impl TryFrom<Vec<String>> for Moves {
    type Error = crate::Error;

    /// From the names `change`, `add`, `remove` and `anagram`.
    fn try_from(names: Vec<String>) -> Result<Self> {
        let named = |name: &String| match name.as_str() {
            "change" => Ok(Self::CHANGE),
            "add" => Ok(Self::ADD),
            "remove" => Ok(Self::REMOVE),
            "anagram" => Ok(Self::ANAGRAM),
            _ => Err(crate::ErrorKind::BadOptions
                .error(format_args!("no move is called \"{name}\"; choose from change, add, remove and anagram"))),
        };
        let moves = names.iter().map(named).collect::<Result<Vec<_>>>()?;
        Ok(moves.into_iter().reduce(Self::bitor).unwrap_or_default())
    }
}

impl<'de> serde::Deserialize<'de> for Moves {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::text::keywords::list(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
