//! Indexes that are built on first use and kept in a folder. The cache is only ever a help: a file that cannot be
//! read is built again, and an index that cannot be stored is used from memory.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::Index;
use etcetera::BaseStrategy;

use crate::cli::failure::Result;
use crate::cli::output::save_index;

const MOST_FILES: usize = 24;

/// What an index in the cache was made from. The numbers are hashes of content.
#[derive(Clone, Copy)]
pub enum Key {
    English,
    List(u128),
    /// An index file in another version's layout.
    Rebuilt(u128),
}

pub struct Cached {
    pub index: Index,
    /// Its file in the cache, if it has one.
    pub file: Option<PathBuf>,
    /// They are kept beside the index, so that every use hears them.
    pub warnings: Vec<String>,
}

/// How far a file in the cache is believed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// Each block is checked when a query first reads it.
    UntilDamaged,
    /// It is checked now, because what it was made from cannot be read again later.
    IfWhole,
    /// It has proved damaged.
    Never,
}

pub fn get(key: Key, trust: Trust, build: impl FnOnce() -> Result<(Index, Vec<String>)>) -> Result<Cached> {
    let name = match key {
        Key::English => "english".into(),
        Key::List(hash) => format!("list-{hash:032x}"),
        Key::Rebuilt(hash) => format!("rebuilt-{hash:032x}"),
    };
    // Another version might read the same list differently.
    let name = format!("{name}-{}.idx", env!("CARGO_PKG_VERSION"));
    let file = etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("wordpath").join(name));
    if let Some(file) = file.as_ref().filter(|_| trust != Trust::Never)
        && let Ok(Some(index)) = Index::open_if_current(file)
        && (index.is_built_in() || !matches!(key, Key::English))
        && (trust != Trust::IfWhole || index.verify_checksums().is_ok())
    {
        let warnings = fs::read_to_string(warnings_of(file)).unwrap_or_default().lines().map(String::from).collect();
        return Ok(Cached { index, file: Some(file.clone()), warnings });
    }
    let (index, warnings) = build()?;
    let file = file.filter(|file| prepare(file, &warnings).is_ok() && save_index(&index, file).is_ok());
    Ok(Cached { index, file, warnings })
}

fn warnings_of(file: &Path) -> PathBuf {
    file.with_extension("warnings")
}

fn prepare(file: &Path, warnings: &[String]) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    // It holds the words of lists that may be private.
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    remove_oldest(folder);
    if warnings.is_empty() { Ok(()) } else { fs::write(warnings_of(file), warnings.join("\n")) }
}

/// Each edit of a list leaves an index behind, so the folder would otherwise grow for ever.
fn remove_oldest(folder: &Path) {
    let is_ours = |name: &str| {
        name.ends_with(".idx") && ["english-", "list-", "rebuilt-"].iter().any(|kind| name.starts_with(kind))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
    let mut files: Vec<_> =
        ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
    files.sort_unstable();
    for (_, file) in files.iter().rev().skip(MOST_FILES - 1) {
        let _ = fs::remove_file(file).and_then(|()| fs::remove_file(warnings_of(file)));
    }
}
