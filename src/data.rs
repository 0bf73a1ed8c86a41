//! The files of `index/` that the library carries: word lists, clues and meanings. None is read until it is needed.
//!
//! They are compiled in, except in WebAssembly with the feature `external-data`. There the host hands over each file
//! when it is first used, so a page starts sooner, and a game can leave out the files that it has no use for.

use std::cmp::Ordering;
use std::sync::LazyLock;

pub(crate) type Text = LazyLock<&'static str>;
pub(crate) type Bytes = LazyLock<&'static [u8]>;

#[cfg(not(all(feature = "external-data", target_family = "wasm")))]
mod compiled_in {
    macro_rules! text {
        ($path:literal) => {
            std::sync::LazyLock::new(|| include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/index/", $path)))
        };
    }

    macro_rules! bytes {
        ($path:literal) => {
            std::sync::LazyLock::new(|| include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/index/", $path)))
        };
    }

    pub(crate) use {bytes, text};
}
#[cfg(not(all(feature = "external-data", target_family = "wasm")))]
pub(crate) use self::compiled_in::{bytes, text};

#[cfg(all(feature = "external-data", target_family = "wasm"))]
pub(crate) mod external {
    static FETCH: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

    /// Sets where files come from, by their paths under `index/`. One that is left out must come back empty.
    pub fn fetch_data_with(fetch: fn(&str) -> Vec<u8>) {
        FETCH.get_or_init(|| fetch);
    }

    pub(crate) fn fetched(path: &str) -> &'static [u8] {
        FETCH.get().map(|fetch| fetch(path)).unwrap_or_default().leak()
    }

    macro_rules! text {
        ($path:literal) => {
            std::sync::LazyLock::new(|| str::from_utf8($crate::data::external::fetched($path)).expect("it is text"))
        };
    }

    macro_rules! bytes {
        ($path:literal) => {
            std::sync::LazyLock::new(|| $crate::data::external::fetched($path))
        };
    }

    pub(crate) use {bytes, text};
}
#[cfg(all(feature = "external-data", target_family = "wasm"))]
pub(crate) use self::external::{bytes, text};

/// The line of a sorted file that starts with `word`, which a space or a colon may follow. The file is searched as it lies.
pub(crate) fn line_of<'t>(word: &str, mut lines: &'t str) -> Option<&'t str> {
    while !lines.is_empty() {
        let start = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]).map_or(0, |end| end + 1);
        let end = memchr::memchr(b'\n', &lines.as_bytes()[start..]).map_or(lines.len(), |length| start + length);
        match word.bytes().cmp(lines[start..end].bytes().take_while(|byte| !b" :".contains(byte))) {
            Ordering::Equal => return Some(&lines[start..end]),
            Ordering::Less => lines = &lines[..start],
            Ordering::Greater => lines = lines.get(end + 1..).unwrap_or_default(),
        }
    }
    None
}
