//! The engine for JavaScript. Requests, replies and errors cross as JSON, and `package/` gives them methods and types.

mod files;
mod wording;

use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;
use wordpath::engine::{self, Request};
use wordpath::picture::{self, Change, Kind};
use wordpath::{Budget, Error, Index, Language, Lexicon, ListOptions, Notice, Setup};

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

/// A deadline that never comes makes a search read the host's clock now and then. The page's worker can be stopped there.
fn stoppable() -> Budget {
    Budget::default().with_timeout(Duration::from_secs(u32::MAX.into()))
}

/// What the page knows before its engine has started: the named games, and the languages.
#[wasm_bindgen]
pub fn constants() -> String {
    let languages = Language::all().map(|language| json!({ "code": language.code(), "name": language.name() }));
    json!({ "games": engine::Engine::named_games(), "languages": Vec::from_iter(languages) }).to_string()
}

#[wasm_bindgen]
pub struct Native {
    engine: engine::Engine,
    /// How its list was read.
    report: Vec<String>,
    /// Warnings about that.
    notices: Vec<Notice>,
}

#[wasm_bindgen]
impl Native {
    pub fn built_in(setup: &str) -> Result<Self, String> {
        let mut lexicon = lexicon(setup)?;
        lexicon.add_built_in();
        Self::over(Index::build(lexicon))
    }

    pub fn for_one_board(board: &str) -> Result<Self, String> {
        board.parse().and_then(|board| engine::Engine::for_one_board(&board)).map(Self::of).map_err(thrown)
    }

    pub fn from_words(words: Vec<String>, setup: &str) -> Result<Self, String> {
        let mut lexicon = lexicon(setup)?;
        lexicon.add_words(words);
        Self::over(Index::build(lexicon))
    }

    pub fn from_index(bytes: Vec<u8>) -> Result<Self, String> {
        Self::over(Index::from_bytes(bytes))
    }

    pub fn from_list(
        name: &str,
        bytes: &[u8],
        affixes: Option<Vec<u8>>,
        reading: &str,
        setup: &str,
    ) -> Result<Self, String> {
        let mut lexicon = lexicon(setup)?;
        let reading = ListOptions::from_json(reading).map_err(thrown)?;
        let mut report = lexicon.add_file(name, bytes, affixes.as_deref(), &reading).map_err(thrown)?;
        report.notices.extend(lexicon.language_warning());
        Ok(Self { report: report.lines(name), notices: report.notices, ..Self::over(Index::build(lexicon))? })
    }

    pub fn loaded(&self) -> String {
        reply(&(self.engine.index().word_count(), &self.report), &self.notices)
    }

    pub fn index_bytes(&self) -> Vec<u8> {
        self.engine.index().as_bytes().to_vec()
    }

    pub fn has(&self, word: &str) -> Result<bool, String> {
        self.engine.index().contains(word.trim()).map_err(thrown)
    }

    pub fn is_prefix(&self, text: &str) -> Result<bool, String> {
        self.engine.index().is_prefix(text.trim()).map_err(thrown)
    }

    pub fn tier(&self, word: &str) -> Result<String, String> {
        Ok(reply(&self.engine.index().tier(word.trim()).map_err(thrown)?, &[]))
    }

    pub fn ask(&self, request: &str) -> Result<String, String> {
        let request = Request::from_json(request).map_err(thrown)?;
        // A browser compiles a function when it is first called, and `Engine::ask` is large. A first board need not wait.
        if let Request::Grid(request) = &request {
            let solved = self.engine.grid(request, &stoppable()).map_err(thrown)?;
            return Ok(reply(&solved.answer, &solved.remarks()));
        }
        let answered = self.engine.ask(&request, &stoppable()).map_err(thrown)?;
        Ok(reply(&answered.answer, &answered.remarks()))
    }

    pub fn draw(&self, request: &str, kind: &str) -> Result<String, String> {
        let request = Request::from_json(request).map_err(thrown)?;
        let kind = Kind::from_json(kind).map_err(thrown)?;
        let drawn = picture::draw(&self.engine, &request, &kind, &stoppable()).map_err(thrown)?;
        Ok(reply(&drawn.answer.text, &drawn.remarks()))
    }

    pub fn changes(&self, ladder: Vec<String>) -> String {
        let words: Vec<&str> = ladder.iter().map(String::as_str).collect();
        reply(&Change::along(&words).map(|change| change.parts()).collect::<Vec<_>>(), &[])
    }

    fn over(index: wordpath::Result<Index>) -> Result<Self, String> {
        Ok(Self::of(engine::Engine::new(index.map_err(thrown)?)))
    }

    fn of(engine: engine::Engine) -> Self {
        Self { engine: engine.with_wording(with_options), report: Vec::new(), notices: Vec::new() }
    }
}

fn lexicon(setup: &str) -> Result<Lexicon, String> {
    Setup::from_json(setup).and_then(|setup| setup.lexicon()).map_err(thrown)
}
