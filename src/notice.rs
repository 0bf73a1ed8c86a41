//! Causes and remedies, kept apart so that each front end can name its own controls.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::phrases::{counted, printable};

/// Something that a user chooses: a flag, a keyword or a control on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the option of that name")]
pub enum Setting {
    Avoid,
    Bonus,
    Clues,
    Column,
    Common,
    Contains,
    Count,
    Delimiter,
    Difficulty,
    Encoding,
    Exclude,
    FreeEnds,
    From,
    Hint,
    Language,
    Layout,
    Length,
    Letters,
    Limit,
    Match,
    Max,
    MaxWords,
    Meanings,
    Min,
    MinWords,
    Moves,
    Puzzles,
    Qu,
    Respell,
    ReuseEnds,
    Show,
    Size,
    Stems,
    Steps,
    Through,
    To,
    Top,
    Unfiltered,
    Unique,
    UseAll,
    Values,
    Via,
    Vocabulary,
    Affixes,
    Dice,
    Daily,
    Seed,
    MinScore,
    Straight,
    Forward,
    FoldAccents,
    Format,
    Find,
    Theme,
}

impl Setting {
    /// Its stable name, which is its key in a request.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a user can do about a [`Notice`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "action", content = "of", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Remedy {
    /// Give a setting that was left out.
    Give(Setting),
    /// Give a setting this value.
    Set(Setting, String),
    /// Give a setting another value.
    Change(Setting),
    /// Give a setting a smaller value.
    Lower(Setting),
    /// Give a setting a larger value.
    Raise(Setting),
    /// Leave a setting out.
    Drop(Setting),
    /// Build the index, which is missing.
    BuildIndex,
    /// Build the index again.
    RebuildIndex,
    /// Open the file as an index.
    OpenAsIndex,
    /// Read the file as a word list.
    ReadAsList,
    /// Save the file again, as UTF-8.
    SaveAsUtf8,
}

impl Remedy {
    /// The setting that it is about, if any. A front end that lacks the setting leaves the remedy out.
    pub fn setting(&self) -> Option<Setting> {
        match *self {
            Self::Give(setting)
            | Self::Set(setting, _)
            | Self::Change(setting)
            | Self::Lower(setting)
            | Self::Raise(setting)
            | Self::Drop(setting) => Some(setting),
            Self::BuildIndex | Self::RebuildIndex | Self::OpenAsIndex | Self::ReadAsList | Self::SaveAsUtf8 => None,
        }
    }

    /// The remedy as a phrase, in which `name` says what each setting is called.
    pub fn naming(&self, name: impl Fn(Setting) -> String) -> String {
        match self {
            Self::Give(setting) => format!("give {}", name(*setting)),
            Self::Set(setting, value) => format!("set {} to {value}", name(*setting)),
            Self::Change(setting) => format!("change {}", name(*setting)),
            Self::Lower(setting) => format!("lower {}", name(*setting)),
            Self::Raise(setting) => format!("raise {}", name(*setting)),
            Self::Drop(setting) => format!("drop {}", name(*setting)),
            Self::SaveAsUtf8 => "save it as UTF-8".into(),
            Self::BuildIndex => "build one".into(),
            Self::RebuildIndex => "build it again".into(),
            Self::OpenAsIndex => "open it as an index".into(),
            Self::ReadAsList => "if it is a word list, read it as one".into(),
        }
    }
}

impl Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.naming(|setting| format!("`{}`", setting.name())))
    }
}

/// How a front end puts a remedy into words.
pub type Wording = fn(&Remedy) -> String;

/// A warning, or the substance of an error: a cause, and the remedies to choose from.
///
/// ```
/// use wordpath::{Remedy, Setting, grid::Board};
///
/// let error = "abcde".parse::<Board>().unwrap_err();
/// assert_eq!(error.notice().remedies, [Remedy::Give(Setting::Size)]);
///
/// let on_a_page = error.notice().worded(|remedy| remedy.naming(|setting| format!("the {}", setting.name())));
/// assert!(on_a_page.ends_with("give the size"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// What is the matter. It names no setting.
    pub cause: String,
    /// Any one of these may help.
    pub remedies: Vec<Remedy>,
}

impl Notice {
    /// Causes quote users' text, so control characters are escaped here, once for all of them.
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { cause: printable(&cause.to_string()).into_owned(), remedies: Vec::new() }
    }

    pub(crate) fn remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    /// Makes it the reason that some puzzles are too few.
    pub(crate) fn after_finding(self, found: usize, wanted: usize) -> Self {
        Self { cause: format!("found {found} of {}: {}", counted(wanted, "puzzle"), self.cause), ..self }
    }

    /// The cause and the remedies as one sentence.
    pub fn worded(&self, wording: Wording) -> String {
        let remedies: Vec<String> = self.remedies.iter().map(wording).collect();
        if remedies.is_empty() { self.cause.clone() } else { format!("{}; {}", self.cause, remedies.join(", or ")) }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Remedy::to_string))
    }
}
