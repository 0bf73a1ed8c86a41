//! The engine for JavaScript. Requests, replies and errors cross as JSON, and `package/` gives them methods and types.

mod wording;

use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;
use wordpath::engine::{self, Request};
use wordpath::picture::{self, Change, Kind};
use wordpath::{Budget, Error, Folding, Index, Lexicon, ListOptions, Notice};

use self::wording::{followable, with_options};

fn described(notice: &Notice) -> serde_json::Value {
    let notice = followable(notice);
    json!({ "message": notice.worded(with_options), "cause": notice.cause, "remedies": notice.remedies })
}

fn thrown(error: Error) -> String {
    json!({ "code": error.kind().code(), "notice": described(error.notice()) }).to_string()
}

fn reply(answer: &impl Serialize, notices: &[Notice]) -> String {
    let notices: Vec<_> = notices.iter().map(described).collect();
    serde_json::to_string(&(answer, notices)).expect("every answer is JSON")
}

#[wasm_bindgen]
pub struct Native {
    engine: engine::Engine,
    /// Doubts about how its list was read.
    notices: Vec<Notice>,
}

#[wasm_bindgen]
impl Native {
    pub fn built_in() -> Result<Self, String> {
        Self::over(Index::built_in(), Vec::new())
    }

    pub fn from_words(words: Vec<String>) -> Result<Self, String> {
        Self::over(Index::from_words(words.iter().map(|word| word.trim())), Vec::new())
    }

    pub fn from_index(bytes: Vec<u8>) -> Result<Self, String> {
        Self::over(Index::from_bytes(bytes), Vec::new())
    }

    pub fn from_list(name: &str, bytes: &[u8], options: &str) -> Result<Self, String> {
        let mut lexicon = Lexicon::new(Folding::default());
        let report =
            lexicon.add_list(name, bytes, &ListOptions::from_json(options).map_err(thrown)?).map_err(thrown)?;
        Self::over(Index::build(lexicon), report.notices)
    }

    pub fn loaded(&self) -> String {
        reply(&self.engine.index().word_count(), &self.notices)
    }

    pub fn ask(&self, request: &str) -> Result<String, String> {
        let request = Request::from_json(request).map_err(thrown)?;
        let answered = self.engine.ask(&request, &Budget::default()).map_err(thrown)?;
        Ok(reply(&answered.answer, &answered.notices))
    }

    pub fn draw(&self, request: &str, kind: &str) -> Result<String, String> {
        let request = Request::from_json(request).map_err(thrown)?;
        let kind = Kind::from_json(kind).map_err(thrown)?;
        let drawn = picture::draw(&self.engine, &request, &kind, &Budget::default()).map_err(thrown)?;
        Ok(reply(&drawn.answer.text, &drawn.notices))
    }

    pub fn changes(&self, ladder: Vec<String>) -> String {
        let words: Vec<&str> = ladder.iter().map(String::as_str).collect();
        reply(&Change::along(&words).map(|change| change.parts()).collect::<Vec<_>>(), &[])
    }

    fn over(index: wordpath::Result<Index>, notices: Vec<Notice>) -> Result<Self, String> {
        Ok(Self { engine: engine::Engine::new(index.map_err(thrown)?).with_wording(with_options), notices })
    }
}
