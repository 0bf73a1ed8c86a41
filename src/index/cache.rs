//! Indexes that are built on first use and kept in a folder. The cache is only ever a help: a file that cannot be
//! read is built again, and an index that cannot be stored is used from memory.

use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128;

use super::format::{FORMAT_VERSION, GRAPH_LAYOUT, TRIE_LAYOUT};
use super::{Index, build_within};
use crate::lexicon::built_in;
use crate::{Budget, Lexicon, Result};

const MOST_FILES: usize = 24;

/// A cache folder, if there is one.
#[derive(Clone, Debug)]
pub struct Cache {
    /// Where the files are.
    pub folder: Option<PathBuf>,
    /// Build anew whatever is asked for. For when a cached file opened and then proved damaged.
    pub distrust: bool,
}

/// An index and, if it came by way of the cache, its file there.
pub type Cached = (Index, Option<PathBuf>);

impl Cache {
    /// The index of the built-in list.
    pub fn built_in(&self, budget: &Budget) -> Result<Cached> {
        let is_right = |index: &Index| index.archive.about.fingerprint == built_in::FINGERPRINT;
        self.get("english", built_in::FINGERPRINT, is_right, || build_within(Lexicon::built_in(), budget))
    }

    /// The index of the list whose file holds `contents`.
    pub fn list(&self, contents: &[u8], build: impl FnOnce() -> Result<Index>) -> Result<Cached> {
        // Another version might read the same list differently.
        self.get(concat!("list-", env!("CARGO_PKG_VERSION")), xxh3_128(contents), |_| true, build)
    }

    /// The index in a file. If its graph or trie is in another layout, the file is left alone and a copy is rebuilt.
    pub fn open(&self, path: &Path, budget: &Budget) -> Result<Cached> {
        let index = Index::open_as_it_is(path)?;
        if index.archive.is_current() {
            return Ok((index, None));
        }
        index.archive.verify_checksums()?;
        self.get("rebuilt", xxh3_128(index.as_bytes()), |_| true, || index.up_to_date(budget))
    }

    fn get(
        &self,
        kind: &str,
        key: u128,
        is_right: impl Fn(&Index) -> bool,
        build: impl FnOnce() -> Result<Index>,
    ) -> Result<Cached> {
        let Some(folder) = &self.folder else { return Ok((build()?, None)) };
        let path = folder.join(format!("{kind}-{key:032x}-v{FORMAT_VERSION}.{GRAPH_LAYOUT}.{TRIE_LAYOUT}.idx"));
        if !self.distrust
            && let Ok(index) = Index::open_as_it_is(&path)
            && index.archive.is_current()
            && is_right(&index)
        {
            return Ok((index, Some(path)));
        }
        let index = build()?;
        let stored = index.save(&path).is_ok();
        remove_oldest(folder);
        Ok((index, stored.then_some(path)))
    }
}

/// Each edit of a list leaves an index behind, so the folder would otherwise grow for ever.
fn remove_oldest(folder: &Path) {
    let is_ours = |name: &str| ["english-", "list-", "rebuilt-"].iter().any(|kind| name.starts_with(kind));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
    let mut files: Vec<_> =
        ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
    files.sort_unstable();
    for (_, path) in files.iter().rev().skip(MOST_FILES) {
        let _ = fs::remove_file(path);
    }
}
