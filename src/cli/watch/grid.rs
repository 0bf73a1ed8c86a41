//! The path growing and backing up over a board.

use wordpath::grid::{Board, Cell, Solver};
use wordpath::internal::Observer;
use wordpath::internal::grid::{Event, watch};

use super::Stage;
use crate::failure::Result;
use crate::render::layout::columns;
use crate::render::{Look, board, counted, style};

pub fn run(solver: &mut Solver<'_>, board: &Board, look: Look) -> Result<()> {
    let scene = Scene {
        board,
        look,
        path: Vec::new(),
        letters: Vec::new(),
        latest: Event::Leave,
        found: Vec::new(),
        steps: 0,
        prunings: 0,
    };
    let mut watcher = Watcher { stage: Stage::open(look, 8)?, scene };
    watch(solver, board, &mut watcher)?;
    watcher.stage.close(|columns, rows| watcher.scene.draw(columns, rows))
}

struct Watcher<'a> {
    stage: Stage,
    scene: Scene<'a>,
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

impl<'a, 'w: 'a> Observer<Event<'w>> for Watcher<'a> {
    fn see(&mut self, event: Event<'w>) {
        let scene = &mut self.scene;
        match &event {
            Event::Enter(cell, letters) => {
                scene.steps += 1;
                scene.path.push(*cell);
                scene.letters.push(letters.clone());
            }
            Event::Leave => drop((scene.path.pop(), scene.letters.pop())),
            Event::Found(word) => scene.found.push(word),
            Event::Prune(_) => scene.prunings += 1,
        }
        scene.latest = event;
        self.stage.show(|columns, rows| scene.draw(columns, rows));
    }
}

impl Scene<'_> {
    fn draw(&self, width: usize, height: usize) -> Vec<String> {
        let (look, prefix) = (self.look, self.letters.concat());
        let (refused, remark) = match self.latest {
            Event::Enter(..) => (None, "a prefix: go on".into()),
            Event::Found(_) => (None, look.paint(style::GOOD, "✓ a word")),
            Event::Prune(cell) => {
                let tile = self.board.tile(cell).unwrap_or_default();
                (
                    Some(cell),
                    look.paint(style::BAD, format_args!("× pruned: no word left to find starts with {prefix}{tile}")),
                )
            }
            Event::Leave => (None, "back up".into()),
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
