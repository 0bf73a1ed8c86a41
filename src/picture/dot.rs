//! Ladders merged into one Graphviz graph.

use foldhash::{HashMap, HashSet};

use crate::engine::Neighbors;

/// A graph that is written as its ladders come, and holds only their distinct steps in memory.
#[derive(Debug, Default)]
pub struct Graph {
    /// Each word with those that follow it.
    steps: HashMap<String, HashSet<String>>,
    has_begun: bool,
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}

impl Graph {
    /// Appends to `out` the steps of `ladder` that are new.
    pub fn add(&mut self, ladder: &[&str], out: &mut Vec<u8>) {
        if !std::mem::replace(&mut self.has_begun, true) {
            out.extend(b"digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=monospace];\n");
            for end in ladder.first().into_iter().chain(ladder.last()) {
                out.extend(format!("  {} [penwidth=2.5];\n", quoted(end)).bytes());
            }
        }
        for step in ladder.windows(2) {
            if !self.steps.get(step[0]).is_some_and(|next| next.contains(step[1])) {
                self.steps.entry(step[0].into()).or_default().insert(step[1].into());
                out.extend(format!("  {} -> {};\n", quoted(step[0]), quoted(step[1])).bytes());
            }
        }
    }

    /// Appends the end of the graph, if it has begun.
    pub fn end(self, out: &mut Vec<u8>) {
        if self.has_begun {
            out.extend(b"}\n");
        }
    }

    /// A whole graph that only says something.
    pub fn sentence(text: &str) -> String {
        format!("digraph ladders {{\n  label={};\n}}", quoted(text))
    }
}

pub(super) fn whole(ladders: &[Vec<&str>]) -> String {
    let mut graph = Graph::default();
    let mut out = Vec::new();
    ladders.iter().for_each(|ladder| graph.add(ladder, &mut out));
    graph.end(&mut out);
    String::from_utf8_lossy(out.trim_ascii_end()).into_owned()
}

/// Words and their neighbours as an undirected graph, with each edge once.
pub(super) fn neighborhood(graph: &[Neighbors<'_>]) -> String {
    let listed: HashSet<&str> = graph.iter().map(|answer| &answer.word[..]).collect();
    let mut dot = String::from("graph words {\n");
    for Neighbors { word, neighbors, .. } in graph {
        dot += &format!("  {};\n", quoted(word));
        // A neighbour of another length has no line of its own.
        for neighbor in neighbors.iter().filter(|&&neighbor| &word[..] < neighbor || !listed.contains(neighbor)) {
            dot += &format!("  {} -- {};\n", quoted(word), quoted(neighbor));
        }
    }
    dot + "}"
}
