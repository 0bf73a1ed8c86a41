//! The facts that `info` reports.

use serde::Serialize;

use super::format::FORMAT_VERSION;
use super::{Index, Shelf};
use crate::{Locale, Result};

/// A description of an index. The field names are those of `info`'s JSON.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Summary {
    pub format_version: u32,
    pub words: usize,
    pub edges: usize,
    pub bytes: usize,
    pub alphabet: usize,
    pub tiers: TierCounts,
    pub sources: Vec<String>,
    pub options: Options,
    pub fingerprint: String,
    pub lengths: Vec<Length>,
}

#[derive(Debug, Serialize)]
pub struct TierCounts {
    pub common: usize,
    pub standard: usize,
    pub rare: usize,
}

#[derive(Debug, Serialize)]
pub struct Options {
    pub fold_accents: bool,
    pub locale: Option<&'static str>,
}

/// The graph of the words of one length.
#[derive(Debug, Serialize)]
pub struct Length {
    pub letters: usize,
    pub words: usize,
    pub edges: usize,
    pub components: usize,
    pub isolated: usize,
    pub largest: usize,
}

/// Verifies the whole index and describes it.
pub fn summarize(index: &Index) -> Result<Summary> {
    index.verify()?;
    let about = &index.archive.about;
    let lengths = index.shelves.iter().map(|shelf| length(index, shelf)).collect::<Result<Vec<_>>>()?;
    let tiers = index.all_words()?.tiers;
    let [common, standard, rare] = [0, 1, 2].map(|tier| memchr::memchr_iter(tier, tiers).count());
    Ok(Summary {
        format_version: FORMAT_VERSION,
        words: index.word_count(),
        edges: lengths.iter().map(|length| length.edges).sum(),
        bytes: index.as_bytes().len(),
        alphabet: index.alphabet()?.letters().len(),
        tiers: TierCounts { common, standard, rare },
        sources: about.sources.clone(),
        options: Options {
            fold_accents: about.folding.fold_accents,
            locale: about.folding.locale.map(|Locale::Turkish| "tr"),
        },
        fingerprint: format!("{:032x}", about.fingerprint),
        lengths,
    })
}

fn length(index: &Index, shelf: &Shelf) -> Result<Length> {
    let graph = index.shelf_graph(shelf)?;
    let mut sizes = vec![0; shelf.ids.len()];
    graph.components.iter().for_each(|component| sizes[component.get() as usize] += 1);
    Ok(Length {
        letters: shelf.letters,
        words: shelf.ids.len(),
        edges: graph.adjacency.arcs() / 2,
        components: sizes.iter().filter(|&&size| size > 0).count(),
        isolated: sizes.iter().filter(|&&size| size == 1).count(),
        largest: sizes.into_iter().max().unwrap_or(0),
    })
}

/// The lists that the index was built from.
pub fn sources(index: &Index) -> &[String] {
    &index.archive.about.sources
}
