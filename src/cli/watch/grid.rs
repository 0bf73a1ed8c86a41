//! The path growing and backing up over a board.

use crate::grid::{Board, Cell, Event};
use crate::text::counted;

use super::stage::Stage;
use crate::cli::failure::Result;
use crate::cli::render::board;
use crate::cli::render::layout::columns;
use crate::cli::render::look::{Look, style};

pub fn run(events: Vec<Event<'_>>, board: &Board, look: Look) -> Result<()> {
    let mut scene = Scene {
        board,
        look,
        path: Vec::new(),
        letters: Vec::new(),
        latest: Event::Leave,
        found: Vec::new(),
        steps: 0,
        prunings: 0,
    };
    let mut stage = Stage::open(look, 8)?;
    for event in events {
        scene.see(event);
        stage.show(|columns, rows| scene.draw(columns, rows));
    }
    stage.close(|columns, rows| scene.draw(columns, rows))
}

struct Scene<'a> {
    board: &'a Board,
    look: Look,
    path: Vec<Cell>,
    /// What each tile of the path spells.
    letters: Vec<String>,
    latest: Event<'a>,
    found: Vec<&'a str>,
    steps: u64,
    prunings: u64,
}

impl<'a> Scene<'a> {
    fn see(&mut self, event: Event<'a>) {
        match &event {
            Event::Enter { cell, letters } => {
                self.steps += 1;
                self.path.push(*cell);
                self.letters.push(letters.clone());
            }
            Event::Found { word } => self.found.push(word),
            Event::Prune { .. } => self.prunings += 1,
            _ => {
                self.path.pop();
                self.letters.pop();
            }
        }
        self.latest = event;
    }

    fn draw(&self, width: usize, height: usize) -> Vec<String> {
        let look = self.look;
        let prefix = self.letters.concat();
        let (refused, remark) = match self.latest {
            Event::Enter { .. } => (None, "a prefix: go on".into()),
            Event::Found { .. } => (None, look.paint(style::GOOD, "✓ a word")),
            Event::Prune { cell } => {
                let tile = self.board.tile(cell).unwrap_or_default();
                (
                    Some(cell),
                    look.paint(style::BAD, format_args!("× pruned: no word left to find starts with {prefix}{tile}")),
                )
            }
            _ => (None, "back up".into()),
        };
        let mut lines = board::with_refusal(self.board, &self.path, refused, look);
        lines.extend([
            String::new(),
            format!("prefix {}  {remark}", look.paint(style::STRONG, format_args!("{prefix:<8}"))),
        ]);
        lines.push(
            [counted(self.steps, "step"), counted(self.prunings, "pruning"), counted(self.found.len(), "word")]
                .join(", "),
        );
        lines.push(String::new());
        let newest: Vec<String> =
            self.found.iter().rev().take(width * height / 5).map(|word| word.to_string()).collect();
        lines.extend(columns(&newest, width));
        lines
    }
}
