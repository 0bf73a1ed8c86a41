//! The engine for Python. Requests arrive as JSON, and the methods that make them are in `python/wordpath`.

mod ladders;
mod pools;
mod waiting;
mod wording;

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pythonize::pythonize;
use wordpath::engine::{self, AnyAnswer, Request};
use wordpath::{Index, Notice, Setup, picture};

use self::waiting::{interruptibly, raised};

/// An answer, and the warnings that go with it.
type Reply<'py> = (Bound<'py, PyAny>, Vec<String>);

fn sentences(notices: &[Notice]) -> Vec<String> {
    notices.iter().map(wording::sentence).collect()
}

#[pyclass(frozen, module = "wordpath._native")]
struct Engine(engine::Engine);

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python<'_>, index: Option<PathBuf>, words: Option<Vec<PyBackedStr>>, setup: &str) -> PyResult<Self> {
        let index = interruptibly(py, |budget| {
            if let Some(path) = index {
                return Index::open(path);
            }
            let mut lexicon = Setup::from_json(setup)?.lexicon()?;
            match words {
                Some(words) => lexicon.add_words(&words),
                None => lexicon.add_built_in(),
            }
            Index::build_within(lexicon, budget)
        })?;
        Ok(Self(engine::Engine::new(index)))
    }

    fn tier<'py>(&self, py: Python<'py>, word: &str) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0.index().tier(word.trim()).map_err(raised)?)?)
    }

    fn is_prefix(&self, text: &str) -> PyResult<bool> {
        self.0.index().is_prefix(text.trim()).map_err(raised)
    }

    /// The puzzles of a large batch come beside the request, which spares them the way through JSON.
    fn ask<'py>(&self, py: Python<'py>, request: &str, puzzles: Option<Bound<'py, PyAny>>) -> PyResult<Reply<'py>> {
        let mut request = Request::from_json(request).map_err(raised)?;
        match (&mut request, puzzles) {
            (Request::BatchLadder(batch), Some(pairs)) => {
                batch.pairs = ladders::pairs(&pairs)?;
                let (list, notices) = ladders::solve(py, &self.0, batch)?;
                return Ok((list.into_bound(py).into_any(), sentences(&notices)));
            }
            (Request::ScoreBoards(batch), Some(boards)) => batch.boards = boards.extract()?,
            _ => {}
        }
        let reply = interruptibly(py, |budget| self.0.ask(&request, budget))?;
        let answer = match &reply.answer {
            AnyAnswer::Tallies(_) => pythonize(py, &reply.answer)?,
            // By way of JSON, so that keys are texts and cells are lists, as they are on the command line.
            answer => py
                .import("json")?
                .call_method1("loads", (serde_json::to_string(&answer).expect("every answer is JSON"),))?,
        };
        Ok((answer, sentences(&reply.remarks())))
    }

    fn draw(&self, py: Python<'_>, request: &str, kind: &str) -> PyResult<(String, Vec<String>)> {
        let request = Request::from_json(request).map_err(raised)?;
        let kind = picture::Kind::from_json(kind).map_err(raised)?;
        let reply = interruptibly(py, |budget| picture::draw(&self.0, &request, &kind, budget))?;
        let remarks = sentences(&reply.remarks());
        Ok((reply.answer.text, remarks))
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Engine>()
}
