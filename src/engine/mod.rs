//! One engine behind every front end: a typed request in, a typed reply out.
//!
//! The JSON of the command line, of Python and of JavaScript is these types through serde. An answer also displays as
//! the text that goes to a pipe.
//!
//! ```
//! use wordpath::engine::{Engine, LadderRequest, Request};
//! use wordpath::{Budget, Index};
//!
//! let engine = Engine::new(Index::from_words(["cat", "cot", "cog", "dog"])?);
//!
//! let mut request = LadderRequest::default();
//! request.from = "cat".into();
//! request.to = "dog".into();
//! assert_eq!(engine.ladder(&request, &Budget::default())?.answer.to_string(), "cat cot cog dog");
//!
//! let request = Request::from_json(r#"{"command": "neighbors", "word": "cot"}"#)?;
//! let reply = engine.ask(&request, &Budget::default())?;
//! assert_eq!(serde_json::to_string(&reply.answer)?, r#"{"word":"cot","neighbors":["cat","cog"]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ask;
mod batch;
mod grids;
mod ladders;
mod play;
mod reply;
mod request;
mod words;

pub use self::batch::{Batch, BatchOutput};
pub use self::grids::grade::{BoardRead, GridDifficulty, GridGrade};
pub use self::grids::listing::Order;
pub use self::grids::named_games::{GameId, GameOptions, NamedGame};
pub use self::grids::prove::ProvenBoard;
pub use self::play::*;
pub use self::reply::*;
pub use self::request::*;
pub use crate::compare::Trial;
pub use crate::forms::seed_of;
use crate::lexicon::built_in;
pub use crate::random::new_seed;
use crate::text::printable;
use crate::{Index, Remedy, Wording};

/// Answers every kind of question about one index. One engine can serve many threads.
#[derive(Debug)]
pub struct Engine {
    index: Index,
    name: String,
    wording: Wording,
}

impl Engine {
    /// An engine over `index`.
    pub fn new(index: Index) -> Self {
        let name = if index.is_built_in() { built_in::NAME } else { "the word list" };
        Self { index, name: name.into(), wording: Remedy::to_string }
    }

    /// Sets what the sentences of its answers call the list.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: printable(name).into_owned(), ..self }
    }

    /// Sets how they word a remedy.
    #[must_use]
    pub fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// Its index.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// What it calls the list.
    pub fn name(&self) -> &str {
        &self.name
    }
}
