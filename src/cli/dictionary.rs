//! Choosing the index that a command uses, and opening it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use wordpath::internal::index::{self, BUILT_IN_NAME, Cache};
use wordpath::internal::limits;
use wordpath::internal::text::{printable, quoted};
use wordpath::ladder::NoLadder;
use wordpath::{Folding, Index, Layout, Lexicon, ListOptions, Vocabulary};

use crate::commands::index::describe_reading;
use crate::failure::{Failure, Result, note, warn};
use crate::grammar::Globals;
use crate::progress::spinning;
use crate::render::listed;
use crate::{input, signals};

const LOCAL_INDEX: &str = "index/words.idx";

/// Where `index` writes by default.
pub fn default_index_file() -> PathBuf {
    index_from_environment().unwrap_or_else(|| LOCAL_INDEX.into())
}

fn index_from_environment() -> Option<PathBuf> {
    std::env::var_os("WORDPATH_INDEX").filter(|path| !path.is_empty()).map(PathBuf::from)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Index(PathBuf),
    List(PathBuf),
    BuiltIn,
}

impl Origin {
    /// The origin that the options name, if they name one.
    pub fn named(globals: &Globals) -> Result<Option<Self>> {
        match (&globals.index, &globals.dict) {
            (Some(_), Some(_)) => Err(Failure::options("--index and --dict each name a dictionary; give only one")),
            (index, list) => Ok(index.clone().map(Self::Index).or(list.clone().map(Self::List))),
        }
    }

    pub fn by_default() -> Self {
        let local = || Path::new(LOCAL_INDEX).exists().then(|| LOCAL_INDEX.into());
        index_from_environment().or_else(local).map_or(Self::BuiltIn, Self::Index)
    }

    /// An index or a list, whichever the file holds.
    pub fn of_file(path: PathBuf) -> Self {
        let mut start = [0; index::MAGIC.len() + 4];
        let is_read = path.is_file() && File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        if is_read && start.starts_with(index::MAGIC) && start.contains(&0) {
            Self::Index(path)
        } else {
            Self::List(path)
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Index(path) | Self::List(path) => Some(path),
            Self::BuiltIn => None,
        }
    }
}

pub struct Dictionary {
    pub index: Index,
    pub origin: Origin,
    /// What messages call it.
    pub name: String,
    /// Its file in the cache, if it has one.
    pub cached: Option<PathBuf>,
}

impl Dictionary {
    /// With `distrust`, a cached copy is built again.
    pub fn open(origin: Origin, distrust: bool) -> Result<Self> {
        let folder = etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("wordpath"));
        let cache = Cache { folder, distrust };
        let (index, cached) = match &origin {
            Origin::Index(path) => spinning("rebuilding the index", || cache.open(path, &signals::budget()))?,
            Origin::List(source) => open_list(&cache, source)?,
            Origin::BuiltIn => spinning("indexing the built-in list, once", || cache.built_in(&signals::budget()))?,
        };
        let name = match &origin {
            Origin::Index(path) => match index::sources(&index) {
                [] => path.display().to_string(),
                sources => format!("{} (from {})", path.display(), sources.join(", ")),
            },
            Origin::List(source) => input::name_of(source),
            Origin::BuiltIn => BUILT_IN_NAME.into(),
        };
        Ok(Self { index, origin, name: printable(&name).into_owned(), cached })
    }

    /// A word of the user's, as answers repeat it.
    pub fn echo(&self, word: &str) -> String {
        printable(&self.index.folding().fold(word)).into_owned()
    }

    pub fn lacks(&self, word: &str) -> String {
        format!("{} is not in {}", quoted(word), self.name)
    }

    /// That a word is unknown, with near spellings if there are any.
    pub fn lacks_but_has(&self, word: &str) -> Result<String> {
        Ok(match &index::near_spellings(&self.index, word, 4)?[..] {
            [] => self.lacks(word),
            near => format!("{}; did you mean {}?", self.lacks(word), listed(near, "or")),
        })
    }

    pub fn reason(&self, reason: &NoLadder) -> String {
        match reason {
            NoLadder::UnknownWord(word) => self.lacks(word),
            NoLadder::DifferentLengths => format!("{reason}; --moves change,add,remove allows that"),
            _ => reason.to_string(),
        }
    }

    pub fn warn_if_tierless(&self, vocabulary: Vocabulary) -> Result<()> {
        if vocabulary != Vocabulary::All && !index::has_tiers(&self.index)? {
            warn(format_args!(
                "--vocabulary changes nothing: {} has no tiers; `index --common LIST` gives it some",
                self.name
            ));
        }
        Ok(())
    }
}

fn open_list(cache: &Cache, source: &Path) -> Result<index::Cached> {
    let (name, mut contents) = (input::name_of(source), Vec::new());
    // One byte more than the limit is enough for the list reader to refuse it.
    let mut list = input::open(source)?.take(limits::LIST_BYTES as u64 + 1);
    list.read_to_end(&mut contents).map_err(|cause| Failure::io(format_args!("read {name}"), cause))?;
    let mut report = None;
    let build = || {
        let mut lexicon = Lexicon::new(Folding::default());
        report = Some(lexicon.add_list(&name, &contents[..], &ListOptions::default())?);
        index::build_within(lexicon, &signals::budget())
    };
    let cached =
        spinning("indexing the list, once", || cache.list(&contents, build)).map_err(|error| match error.kind() {
            wordpath::ErrorKind::AmbiguousList => {
                Failure::new(error.kind().code(), format_args!("{error} (options of `wordpath index`)"))
            }
            _ => error.into(),
        })?;
    if let Some(report) = report {
        report.warnings.iter().for_each(warn);
        if report.layout != Layout::Lines || !report.skipped.is_empty() {
            describe_reading(&name, &report).iter().for_each(note);
        }
    }
    Ok(cached)
}
