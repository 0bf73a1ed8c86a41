//! Two frontiers growing towards each other: one down from the top of the screen, and one up from the bottom.

use crate::ladder::{Event, Side};
use crate::text::counted;

use super::stage::Stage;
use crate::cli::failure::Result;
use crate::cli::render::layout::width;
use crate::cli::render::look::{Look, style};

pub fn run(events: &[Event<'_>], look: Look) -> Result<()> {
    let new_scene = || Scene { look, levels: Default::default(), growing: Side::Start, meetings: Vec::new() };
    let mut scene = new_scene();
    let mut stage = Stage::open(look, 16)?;
    for &event in events {
        let begins_a_search = matches!(event, Event::Reached { side: Side::Start, depth: 0, .. });
        if begins_a_search && !scene.levels[Side::Start].is_empty() {
            stage.linger(|columns, rows| scene.draw(columns, rows));
            scene = new_scene();
        }
        if scene.see(event) {
            stage.show(|columns, rows| scene.draw(columns, rows));
        }
    }
    if events.is_empty() { Ok(()) } else { stage.close(|columns, rows| scene.draw(columns, rows)) }
}

struct Scene<'a> {
    look: Look,
    /// For each side, the words at each distance from its end.
    levels: [Vec<Vec<&'a str>>; 2],
    growing: Side,
    meetings: Vec<(&'a str, &'a str)>,
}

impl<'a> Scene<'a> {
    /// Returns whether the event changes the scene.
    fn see(&mut self, event: Event<'a>) -> bool {
        match event {
            // Once the sides have met, the rest of the level is searched only for further meetings.
            Event::Reached { side, depth, word } if self.meetings.is_empty() => {
                self.growing = side;
                self.levels[side].resize(depth as usize + 1, Vec::new());
                self.levels[side][depth as usize].push(word);
            }
            Event::Met { near, far } => self.meetings.push((near, far)),
            _ => return false,
        }
        true
    }

    fn draw(&self, columns: usize, rows: usize) -> Vec<String> {
        let look = self.look;
        let side = |side: Side, arrow: &str| {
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
        side(Side::Start, "↓")
            .into_iter()
            .chain([String::new(), middle, String::new()])
            .chain(side(Side::Goal, "↑").into_iter().rev())
            .collect()
    }
}
