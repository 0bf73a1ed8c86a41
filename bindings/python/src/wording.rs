//! Remedies in the terms of the Python package.

use wordpath::{Notice, Remedy, Setting, Setup};

/// What only the command line sets, when it builds an index.
const LACKING: [Setting; 2] = [Setting::Exclude, Setting::Top];

/// A notice as a sentence, without the remedies that the package has no keyword for.
pub fn sentence(notice: &Notice) -> String {
    let mut notice = notice.clone();
    notice.remedies.retain(|remedy| remedy.setting().is_none_or(|setting| !LACKING.contains(&setting)));
    notice.remedies.iter_mut().for_each(Setup::adapt);
    notice.worded(|remedy| match remedy {
        Remedy::BuildIndex => "the command `wordpath index` builds one".into(),
        Remedy::RebuildIndex => "build it again with the command `wordpath index`".into(),
        Remedy::ReadAsList => "if it is a word list, give its words as `words`".into(),
        Remedy::Change(Setting::From) => "change `start`".into(),
        other => other.to_string(),
    })
}
