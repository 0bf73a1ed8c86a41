//! Words and their meanings, set out as in a dictionary.

use crate::engine::Definition;
use crate::text::printable;

use super::layout::{MARGIN, indented, wrapped};
use super::look::{Look, style};

pub fn definitions(definitions: &[&Definition], look: Look) -> Vec<String> {
    let entries: Vec<_> = definitions.iter().map(|definition| entry(definition, look)).collect();
    indented(entries.join(&String::new()))
}

fn entry(Definition { word, base, meanings, .. }: &Definition, look: Look) -> Vec<String> {
    const HANGING: &str = "     ";
    const WIDEST: usize = 100;
    let mut heading = look.paint(style::STRONG, word);
    if base != word {
        heading += &look.paint(style::FAINT, format_args!("  from {base}"));
    }
    let mut lines = vec![heading];
    let room = look.width.min(WIDEST).saturating_sub(MARGIN.len() + HANGING.len());
    for (number, meaning) in (1..).zip(meanings) {
        let mut lead = look.paint(style::ACCENT, format_args!("  {number}. "));
        for line in wrapped(&printable(meaning), room) {
            lines.push(std::mem::replace(&mut lead, HANGING.into()) + &line);
        }
    }
    lines
}
