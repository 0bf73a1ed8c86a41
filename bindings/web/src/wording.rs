//! Remedies in the terms of the JavaScript package.

use wordpath::{Notice, Remedy, Setting, Setup};

/// What only the command line sets, when it builds an index.
const LACKING: [Setting; 3] = [Setting::Exclude, Setting::Respell, Setting::Top];

/// A notice without the remedies that the package has no option for.
pub fn followable(notice: &Notice) -> Notice {
    let mut notice = notice.clone();
    notice.remedies.retain(|remedy| remedy.setting().is_none_or(|setting| !LACKING.contains(&setting)));
    notice.remedies.iter_mut().for_each(Setup::adapt);
    notice
}

pub fn with_options(remedy: &Remedy) -> String {
    match remedy {
        Remedy::RebuildIndex => "build it again with `wordpath index`".into(),
        Remedy::OpenAsIndex => "load it as `index`".into(),
        Remedy::ReadAsList => "if it is a word list, load it as `list`".into(),
        other => other.naming(|setting| format!("`{}`", in_camel_case(setting.name()))),
    }
}

fn in_camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
