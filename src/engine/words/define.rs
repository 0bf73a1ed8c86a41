//! What words mean.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::Engine;
use crate::engine::reply::{Definition, Reply};
use crate::engine::request::DefineRequest;
use crate::meanings::{Explanation, Meanings};
use crate::text::{printable, typed_words};
use crate::{Budget, Language, Result};

const MOST_MEANINGS: usize = 3;

impl Engine {
    /// Up to three meanings of each word, the best known first. The words need not be in the index.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat"])?);
    /// let mut request = DefineRequest::default();
    /// request.words = vec!["cat".into(), "mice".into()];
    /// request.meanings = "cat: our Tom".parse()?;
    /// let definitions = engine.define(&request, &Budget::default())?.answer;
    /// assert_eq!(definitions[0].meanings[0], "our Tom");
    /// assert_eq!(definitions[1].base, "mouse");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn define(&self, request: &DefineRequest, budget: &Budget) -> Result<Reply<Vec<Definition>>> {
        let known = Meanings::new(self.index.folding(), &request.meanings);
        let mut definitions = Vec::new();
        for text in &request.words {
            // A text is several words, unless the user has given it a meaning as a whole.
            let words = if known.is_users(text) { vec![text.trim().to_owned()] } else { typed_words(text) };
            for word in words {
                budget.check()?;
                let Explanation { base, meanings, .. } = known.explain(&word);
                let link = meanings.is_empty().then(|| self.wiktionary_page(&word));
                let meanings = meanings.iter().take(MOST_MEANINGS).map(ToString::to_string).collect();
                definitions.push(Definition { word: self.echo(&word), base: printable(&base).into(), meanings, link });
            }
        }
        Ok(Reply::new(definitions, Vec::from_iter(request.meanings.warning())))
    }

    fn wiktionary_page(&self, word: &str) -> String {
        let folding = self.index.folding();
        let word = folding.fold(word);
        let page = utf8_percent_encode(folding.as_printed(&word), NON_ALPHANUMERIC);
        let section = folding.language().map(Language::name).or(word.is_ascii().then_some("English"));
        format!("https://en.wiktionary.org/wiki/{page}{}", section.map(|name| format!("#{name}")).unwrap_or_default())
    }
}
