//! How well known words are.

use serde::{Deserialize, Serialize};

/// How well known a word is. Ladders prefer better-known words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tier {
    /// Nearly everyone knows it.
    Common,
    /// A desk dictionary has it.
    Standard,
    /// Word-game players know it.
    Rare,
}

impl Tier {
    pub(crate) const ALL: [Self; 3] = [Self::Common, Self::Standard, Self::Rare];

    /// The tier's name: `common`, `standard` or `rare`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_stored(byte: u8) -> Self {
        Self::ALL[usize::from(byte.min(Self::Rare as u8))]
    }
}

/// Which words a search may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Vocabulary {
    /// The English words that a child of eight reads, whatever tiers the list gives them.
    Basic,
    /// Common words only.
    Common,
    /// Common and standard words.
    Standard,
    /// Every word.
    #[default]
    All,
}

impl Vocabulary {
    /// Whether words of `tier` can belong to this vocabulary. The basic one goes by spelling, so any tier can.
    pub fn includes(self, tier: Tier) -> bool {
        match self {
            Self::Common => tier == Tier::Common,
            Self::Standard => tier != Tier::Rare,
            Self::All | Self::Basic => true,
        }
    }
}
