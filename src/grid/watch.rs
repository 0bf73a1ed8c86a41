//! What can be seen of the depth-first search.

use serde::Serialize;

use super::board::{Board, Cell, counted_from_one};
use crate::Index;

/// A step of the search, as [`Engine::watch_grid`](crate::engine::Engine::watch_grid) reports it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "BoardEvent"))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event<'a> {
    /// The path grows onto a tile.
    Enter {
        /// The tile.
        #[serde(serialize_with = "counted_from_one::serialize")]
        cell: Cell,
        /// What it adds to the prefix.
        letters: String,
    },
    /// The path spells a new word.
    Found {
        /// The word.
        word: &'a str,
    },
    /// No word that is still to be found goes on with a tile.
    Prune {
        /// The tile.
        #[serde(serialize_with = "counted_from_one::serialize")]
        cell: Cell,
    },
    /// The path backs up by one tile.
    Leave,
}

/// Hides from a watcher each step that spells an offensive word, and the steps that go on from it.
pub(super) struct Mask<'m> {
    index: &'m Index,
    board: &'m Board,
    /// What each tile of the path spells, as far as it is shown.
    path: Vec<String>,
    /// The tiles of the path after those.
    hidden_tiles: usize,
}

impl<'m> Mask<'m> {
    pub fn new(index: &'m Index, board: &'m Board) -> Self {
        Self { index, board, path: Vec::new(), hidden_tiles: 0 }
    }

    /// Takes the next event, and says whether it may be seen.
    pub fn shows(&mut self, event: &Event<'_>) -> bool {
        let is_hidden = match event {
            _ if self.hidden_tiles > 0 => true,
            Event::Enter { letters, .. } => self.would_offend(letters),
            Event::Prune { cell } => self.would_offend(&self.board.tile(*cell).unwrap_or_default()),
            Event::Found { .. } | Event::Leave => false,
        };
        match event {
            Event::Enter { .. } if is_hidden => self.hidden_tiles += 1,
            Event::Leave if is_hidden => self.hidden_tiles -= 1,
            Event::Enter { letters, .. } => self.path.push(letters.clone()),
            Event::Leave => _ = self.path.pop(),
            Event::Found { .. } | Event::Prune { .. } => {}
        }
        !is_hidden
    }

    fn would_offend(&self, next_letters: &str) -> bool {
        self.index.is_offensive(&(self.path.concat() + next_letters))
    }
}
