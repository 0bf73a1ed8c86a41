//! A board's theme words as its answer lists them, with their clues.

use crate::engine::Engine;
use crate::engine::reply::Hidden;
use crate::engine::request::{GenerateGridRequest, GridSetup};
use crate::grid::generate::theme::{self, BETWEEN_SPELLINGS};
use crate::meanings::Meanings;
use crate::text::{listed, quoted};
use crate::{ErrorKind, Notice, Remedy, Result, Setting};

impl Engine {
    /// The theme words of a request. Their paths are still empty.
    pub(crate) fn theme(&self, request: &GenerateGridRequest, setup: &mut GridSetup) -> Result<Vec<Hidden>> {
        let folding = self.index().folding();
        let entries = theme::read(&request.wanted.contains, Setting::Contains, &setup.rules.avoid, folding)?;
        if setup.rules.is_straight() {
            setup.notices.extend(theme::warn_of_doubles(&entries, &setup.rules));
        }
        let mut words: Vec<Hidden> = entries
            .into_iter()
            .map(|entry| Hidden { word: entry.word, shown: entry.shown, path: Vec::new(), clue: None })
            .collect();
        if request.cluing.clues && words.is_empty() {
            let error = ErrorKind::BadOptions.error("clues are for theme words, and there are none");
            return Err(error.remedy(Remedy::Give(Setting::Contains)).remedy(Remedy::Drop(Setting::Clues)));
        }
        let Some(clues) = self.clues(&request.cluing)? else {
            return Ok(words);
        };

        setup.notices.extend(request.cluing.meanings.warning());
        let meanings = Meanings::new(folding, &request.cluing.meanings);
        let mut given_away = Vec::new();
        for word in &mut words {
            // It is looked up as it was typed, because `we'll` does not mean `well`.
            let spellings = || word.shown.split(BETWEEN_SPELLINGS);
            word.clue = spellings().find_map(|spelling| meanings.clue(spelling));
            let own = spellings().find(|spelling| meanings.is_users(spelling));
            if own.is_some_and(|own| meanings.explain(own).meanings.first() != meanings.clue(own).as_ref()) {
                given_away.push(format!("your meaning of {} gives it away or is offensive", quoted(&word.shown)));
            }
        }
        let clueless: Vec<&str> = words.iter().filter(|word| word.clue.is_none()).map(|word| &word.shown[..]).collect();
        if !clueless.is_empty() {
            let place = if request.cluing.meanings.is_empty() { "" } else { ", in your meanings or elsewhere" };
            let causes =
                [vec![format!("no clue is known for {}{place}", listed(&clueless, "or"))], given_away].concat();
            return Err(clues
                .remedies()
                .into_iter()
                .fold(ErrorKind::BadOptions.error(causes.join(", and ")), |error, remedy| error.remedy(remedy)));
        }
        let warning = |cause| {
            Notice::new(format_args!("{cause}, so it has another clue")).remedy(Remedy::Change(Setting::Meanings))
        };
        setup.notices.extend(given_away.into_iter().map(warning));
        Ok(words)
    }
}
