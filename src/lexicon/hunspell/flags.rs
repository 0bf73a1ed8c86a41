//! The flags that tie stems to affixes, in each of the ways that they can be written.
//!
//! Flags are read from bytes: a file's words and its flags need not be in the same encoding.

use std::sync::Arc;

pub(super) type Flag = u32;

/// Distinct flags, in order. All the stems that use one alias share them.
#[derive(Clone)]
pub(super) struct Flags(Arc<[Flag]>);

impl Flags {
    pub fn new(mut flags: Vec<Flag>) -> Self {
        flags.sort_unstable();
        flags.dedup();
        Self(flags.into())
    }

    pub fn has(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn all(&self) -> &[Flag] {
        &self.0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) enum Notation {
    #[default]
    Byte,
    TwoBytes,
    /// Decimal numbers between commas.
    Number,
    Utf8,
}

#[derive(Default)]
pub(super) struct FlagReader {
    pub notation: Notation,
    /// If there are any, a set of flags is written as the number of one of these, counted from 1.
    pub aliases: Vec<Flags>,
}

impl FlagReader {
    /// Flags that are written out.
    pub fn plain(&self, text: &[u8]) -> Option<Vec<Flag>> {
        match self.notation {
            Notation::Byte => Some(text.iter().map(|&byte| byte.into()).collect()),
            Notation::TwoBytes => {
                Some(text.chunks_exact(2).map(|pair| Flag::from(pair[0]) << 8 | Flag::from(pair[1])).collect())
            }
            Notation::Number => {
                text.split(|&byte| byte == b',').filter(|digits| !digits.is_empty()).map(number).collect()
            }
            Notation::Utf8 => Some(str::from_utf8(text).ok()?.chars().map(Flag::from).collect()),
        }
    }

    /// The flags after a stem's or an affix's slash.
    pub fn set(&self, text: &[u8]) -> Option<Flags> {
        if self.aliases.is_empty() || text.is_empty() {
            return self.plain(text).map(Flags::new);
        }
        self.aliases.get((number(text)? as usize).checked_sub(1)?).cloned()
    }
}

/// As in Hunspell, whatever follows the digits is let be.
pub(super) fn number(text: &[u8]) -> Option<u32> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&text[..digits]).ok()?.parse().ok()
}
