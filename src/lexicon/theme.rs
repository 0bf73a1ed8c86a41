//! Themes: groups of words that belong together, such as `food`.

use std::collections::HashSet;

use super::{Folding, entries};
use crate::text::{listed, quoted};
use crate::{ErrorKind, Remedy, Result, Setting, data};

static THEMES: data::Text = data::text!("english/themes.txt");

pub(crate) struct Theme {
    /// One of the user's own has none.
    pub name: Option<&'static str>,
    pub words: Vec<String>,
}

/// The name and the words of each built-in theme, both in alphabetical order.
pub(crate) fn built_in() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let themes = THEMES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
    themes.map(|(name, words)| (name, words.split(' ').collect()))
}

impl Theme {
    /// The theme that an option gives, if it is given: a name, or else the user's own words.
    pub fn read(typed: &[String], folding: Folding) -> Result<Option<Self>> {
        let refusal = |why: String| Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Theme)));
        let words = entries(typed)?;
        let wanted = match &words[..] {
            [] if typed.is_empty() => return Ok(None),
            [] => return refusal("the theme holds no words".into()),
            [_] if !folding.is_english() => {
                return refusal(
                    "the named themes are English, so a list in another language needs your own words".into(),
                );
            }
            [name] => name.to_lowercase(),
            _ => return Ok(Some(Self { name: None, words })),
        };
        let mut themes: Vec<_> = built_in().collect();
        // A theme that has the word is nearer than one that is spelled like it.
        themes.sort_by_key(|(name, words)| {
            let distance = strsim::levenshtein(name, &wanted);
            if words.contains(&&*wanted) { distance.min(2) } else { distance }
        });
        match &themes[..] {
            [(name, words), ..] if *name == wanted => {
                Ok(Some(Self { name: Some(name), words: words.iter().map(|&word| word.into()).collect() }))
            }
            _ => {
                let nearest = Vec::from_iter(themes.iter().take(3).map(|(name, _)| *name));
                refusal(format!(
                    "no theme is called {}, and the nearest are {}",
                    quoted(&wanted),
                    listed(&nearest, "and")
                ))
            }
        }
    }

    pub fn folded(&self, folding: Folding) -> HashSet<String> {
        self.words.iter().map(|word| folding.fold(word)).collect()
    }
}
