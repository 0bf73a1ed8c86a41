//! The facts that `info` reports.

use serde::Serialize;

use super::{Index, Shelf};
use crate::{Folding, Result};

/// A description of an index, from [`Index::summary`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// The version of the file's format.
    pub format_version: u32,
    /// The number of words.
    pub words: usize,
    /// Pairs of words that differ in one letter.
    pub edges: usize,
    /// The size of the file.
    pub bytes: usize,
    /// The number of distinct letters.
    pub alphabet: usize,
    /// The words of each tier.
    pub tiers: TierCounts,
    /// The lists that it was built from.
    pub sources: Vec<String>,
    /// How it folds words.
    pub options: Folding,
    /// A hash of the words and their tiers, in hexadecimal.
    pub fingerprint: String,
    /// The graph of each length of word.
    pub lengths: Vec<LengthSummary>,
}

/// How many words each tier has.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the tier of that name")]
pub struct TierCounts {
    pub common: usize,
    pub standard: usize,
    pub rare: usize,
}

/// The graph of the words of one length.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LengthSummary {
    /// The length.
    pub letters: usize,
    /// Its words.
    pub words: usize,
    /// Their pairs that differ in one letter.
    pub edges: usize,
    /// The groups of words that ladders join.
    pub components: usize,
    /// The words that have no neighbour.
    pub isolated: usize,
    /// The words of the largest component.
    pub largest: usize,
}

impl Index {
    /// Verifies the whole index and describes it.
    ///
    /// ```
    /// let summary = wordpath::Index::from_words(["cat", "cot", "emu"])?.summary()?;
    /// assert_eq!((summary.words, summary.edges, summary.lengths[0].components), (3, 1, 2));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn summary(&self) -> Result<Summary> {
        self.verify()?;
        let about = &self.archive.about;
        let lengths = self.shelves.iter().map(|shelf| length(self, shelf)).collect::<Result<Vec<_>>>()?;
        let tiers = self.all_words()?.tiers;
        let [common, standard, rare] = [0, 1, 2].map(|tier| memchr::memchr_iter(tier, tiers).count());
        Ok(Summary {
            format_version: self.archive.format_version(),
            words: self.word_count(),
            edges: lengths.iter().map(|length| length.edges).sum(),
            bytes: self.as_bytes().len(),
            alphabet: self.alphabet()?.letters().len(),
            tiers: TierCounts { common, standard, rare },
            sources: about.sources.clone(),
            options: about.folding,
            fingerprint: format!("{:032x}", about.fingerprint),
            lengths,
        })
    }
}

fn length(index: &Index, shelf: &Shelf) -> Result<LengthSummary> {
    let graph = index.shelf_graph(shelf)?;
    let mut sizes = vec![0; shelf.ids.len()];
    graph.components.iter().for_each(|component| sizes[component.get() as usize] += 1);
    Ok(LengthSummary {
        letters: shelf.letters,
        words: shelf.ids.len(),
        edges: graph.adjacency.arcs() / 2,
        components: sizes.iter().filter(|&&size| size > 0).count(),
        isolated: sizes.iter().filter(|&&size| size == 1).count(),
        largest: sizes.into_iter().max().unwrap_or(0),
    })
}
