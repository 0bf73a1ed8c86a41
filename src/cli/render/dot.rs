//! Ladders merged into one Graphviz graph. It is written as they come, and holds only the distinct steps in memory.

use std::collections::HashSet;

pub struct Graph<'a> {
    steps: HashSet<(&'a str, &'a str)>,
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}

impl<'a> Graph<'a> {
    pub fn begin(out: &mut Vec<u8>) -> Self {
        out.extend(b"digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=monospace];\n");
        Self { steps: HashSet::new() }
    }

    pub fn add(&mut self, ladder: &[&'a str], out: &mut Vec<u8>) {
        if self.steps.is_empty() {
            for end in [ladder[0], ladder[ladder.len() - 1]] {
                out.extend(format!("  {} [penwidth=2.5];\n", quoted(end)).bytes());
            }
        }
        for step in ladder.windows(2).filter(|step| self.steps.insert((step[0], step[1]))) {
            out.extend(format!("  {} -> {};\n", quoted(step[0]), quoted(step[1])).bytes());
        }
    }

    pub fn end(self, out: &mut Vec<u8>) {
        out.extend(b"}\n");
    }
}

/// A graph that only says something.
pub fn sentence(text: &str) -> String {
    format!("digraph ladders {{\n  label={};\n}}", quoted(text))
}
