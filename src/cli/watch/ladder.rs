//! Two frontiers growing towards each other: one down from the top of the screen, and one up from the bottom.

use wordpath::internal::Observer;
use wordpath::internal::ladder::{Event, watch};
use wordpath::ladder::Solver;

use super::Stage;
use crate::failure::Result;
use crate::render::layout::width;
use crate::render::{Look, counted, style};

pub fn run(solver: &mut Solver<'_>, from: &str, to: &str, look: Look) -> Result<()> {
    let scene = Scene { look, levels: Default::default(), growing: 0, meetings: Vec::new() };
    let mut watcher = Watcher { stage: Stage::open(look, 16)?, scene };
    let _ = watch(solver, from, to, &mut watcher)?;
    if watcher.scene.levels[0].is_empty() {
        return Ok(());
    }
    watcher.stage.close(|columns, rows| watcher.scene.draw(columns, rows))
}

struct Watcher<'a> {
    stage: Stage,
    scene: Scene<'a>,
}

struct Scene<'a> {
    look: Look,
    /// For each side, the words at each distance from its end.
    levels: [Vec<Vec<&'a str>>; 2],
    growing: usize,
    meetings: Vec<(&'a str, &'a str)>,
}

impl<'a> Observer<Event<'a>> for Watcher<'a> {
    fn see(&mut self, event: Event<'a>) {
        let scene = &mut self.scene;
        match event {
            // Once the sides have met, the rest of the level is searched only for further meetings.
            Event::Reached { .. } if !scene.meetings.is_empty() => return,
            Event::Reached { side, depth, word } => {
                scene.growing = side;
                scene.levels[side].resize(depth as usize + 1, Vec::new());
                scene.levels[side][depth as usize].push(word);
            }
            Event::Met(near, far) => scene.meetings.push((near, far)),
        }
        self.stage.show(|columns, rows| scene.draw(columns, rows));
    }
}

impl Scene<'_> {
    fn draw(&self, columns: usize, rows: usize) -> Vec<String> {
        let look = self.look;
        let side = |side: usize, arrow: &str| {
            let levels = &self.levels[side];
            let line = |(depth, words): (usize, &Vec<&str>)| {
                let label = format!("{arrow} {depth:>2} {:>11}  ", counted(words.len(), "word"));
                let fitting = columns.saturating_sub(width(&label)) / (words.first().map_or(0, |word| width(word)) + 1);
                let text = label + &words[words.len().saturating_sub(fitting)..].join(" ");
                match depth + 1 == levels.len() {
                    true if side == self.growing && self.meetings.is_empty() => look.paint(style::STRONG, text),
                    true => text,
                    false => look.paint(style::FAINT, text),
                }
            };
            let hidden = levels.len().saturating_sub((rows.saturating_sub(3) / 2).max(1));
            levels.iter().enumerate().skip(hidden).map(line).collect::<Vec<_>>()
        };
        let middle = match self.meetings.first() {
            Some((near, far)) => look.paint(
                style::GOOD,
                format_args!("✓ the frontiers meet: {near} → {far} ({})", counted(self.meetings.len(), "meeting")),
            ),
            None => look.paint(style::ACCENT, "the smaller frontier grows"),
        };
        side(0, "↓")
            .into_iter()
            .chain([String::new(), middle, String::new()])
            .chain(side(1, "↑").into_iter().rev())
            .collect()
    }
}
