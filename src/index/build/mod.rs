//! Sorted words to the bytes of an index.

mod graph;
mod spellings;
mod trie;

use zerocopy::IntoBytes;
use zerocopy::little_endian::U32;

use self::spellings::Spellings;
use super::format::{self, About, Part};
use crate::lexicon::SortedWords;
use crate::limits::past_limit;
use crate::{Budget, ErrorKind, Result};

pub(super) fn encode(words: SortedWords, budget: &Budget) -> Result<Vec<u8>> {
    if words.shelves.is_empty() {
        return Err(ErrorKind::BadList.error("no word is left to index; give a list with a word that is not excluded"));
    }
    if words.shelves.iter().map(|shelf| shelf.text.len() + shelf.tiers.len()).sum::<usize>() > u32::MAX as usize {
        return Err(past_limit("bytes of words", u32::MAX as usize));
    }
    let about = About {
        folding: words.folding,
        sources: words.sources.clone(),
        fingerprint: words.fingerprint(),
        shelves: words.shelves.iter().map(|shelf| (shelf.letters as u8, shelf.tiers.len() as u32)).collect(),
    };
    budget.check()?;
    let spellings = Spellings::new(&words.shelves)?;
    let mut text = Vec::new();
    let mut starts = vec![U32::ZERO];
    let mut tiers = Vec::new();
    for shelf in words.shelves {
        starts.extend(shelf.ends.iter().map(|end| U32::new((text.len() + end) as u32)));
        text.extend_from_slice(shelf.text.as_bytes());
        tiers.extend(shelf.tiers.iter().map(|&tier| tier as u8));
    }

    let (trie, graph) = rayon::join(|| trie::build(&spellings, &tiers, budget), || graph::build(&spellings, budget));
    let trie = trie?;
    let graph = graph?;
    let alphabet = spellings.alphabet.letters().join("\n");
    drop(spellings);
    let sections = [
        Part::WordText.holding(&text),
        Part::WordStarts.holding(starts.as_bytes()),
        Part::WordTiers.holding(&tiers),
        Part::GraphStarts.holding(graph.starts.as_bytes()),
        Part::GraphNeighbors.holding(graph.neighbors.as_bytes()),
        Part::GraphComponents.holding(graph.components.as_bytes()),
        Part::TrieAlphabet.holding(alphabet.as_bytes()),
        Part::TrieNodes.holding(trie.nodes.as_bytes()),
        Part::TrieWords.holding(trie.words.as_bytes()),
        Part::TrieLabels.holding(trie.labels.as_bytes()),
    ];
    Ok(format::encode(&about, &sections))
}
