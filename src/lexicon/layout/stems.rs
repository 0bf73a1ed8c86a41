//! A Hunspell dictionary that has no affix file to go with it.

use super::list::{Entry, List, Take, is_number, is_word, lines, most};
use crate::{ErrorKind, Remedy, Result, Setting};

/// Fits if flags follow most words, or some under a first line that counts them.
pub(super) fn fits(list: &List<'_>) -> bool {
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
    let is_counted = list.sample.first().is_some_and(|first| is_number(first));
    most(&list.sample, has_flags) || (is_counted && list.sample.iter().any(has_flags))
}

pub(super) fn read(list: &List<'_>, take: Take<'_>) -> Result<()> {
    if !list.options.stems {
        let error = ErrorKind::BadList.error("without its .aff file, a Hunspell dictionary lacks most of its words");
        return Err(error.remedy(Remedy::Give(Setting::Affixes)).remedy(Remedy::Give(Setting::Stems)));
    }
    for line in lines(list.text).skip_while(|line| is_number(line)) {
        let stem = line.split(['/', '\t']).next().unwrap_or(line);
        // Fields such as `po:noun` may follow a space.
        let before_fields = stem.split_once(' ').filter(|(_, fields)| fields.contains(':'));
        take(Entry::Word(before_fields.map_or(stem, |(stem, _)| stem)));
    }
    Ok(())
}
