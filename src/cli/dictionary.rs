//! Choosing the index that a command uses, and opening it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::engine::Engine;
use crate::text::counted;
use crate::{Index, Layout, Lexicon};
use xxhash_rust::xxh3::xxh3_128;

use crate::cli::cache::{self, Cached, Key, Trust};
use crate::cli::failure::{Failure, Result, note, warn, with_flags};
use crate::cli::grammar::{Globals, ListArgs};
use crate::cli::lists::{self, Recipe};
use crate::cli::progress::spinning;
use crate::cli::{input, signals};

const LOCAL_INDEX: &str = "index/words.idx";
/// Stands for the list's name in a cached warning. The cache goes by content, so another file may share it.
const THE_LIST: &str = "{list}";

/// Where `index` writes by default.
pub fn default_index_file() -> PathBuf {
    index_from_environment().unwrap_or_else(|| LOCAL_INDEX.into())
}

fn index_from_environment() -> Option<PathBuf> {
    std::env::var_os("WORDPATH_INDEX").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// A word list may well start with the word "wordpath", but not with the zero bytes of a version number.
pub fn is_index(path: &Path) -> bool {
    let mut start = [0; 12];
    let is_read = path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && start.starts_with(b"wordpath") && start.contains(&0)
}

#[derive(Clone, Debug)]
pub enum Origin {
    Index(PathBuf),
    List(PathBuf, Box<ListArgs>),
    BuiltIn,
}

impl Origin {
    /// The origin that the options name, if they name one.
    pub fn named(globals: &Globals) -> Result<Option<Self>> {
        match (&globals.index, &globals.dict) {
            (Some(_), Some(_)) => Err(Failure::options("--index and --dict each name a dictionary; give only one")),
            (_, Some(list)) => Ok(Some(Self::of_list(list, &globals.list))),
            (index, None) => refuse_list_options(&globals.list).map(|()| index.clone().map(Self::Index)),
        }
    }

    pub fn by_default() -> Self {
        let local = || Path::new(LOCAL_INDEX).exists().then(|| LOCAL_INDEX.into());
        index_from_environment().or_else(local).map_or(Self::BuiltIn, Self::Index)
    }

    /// An index or a list, whichever the file holds.
    pub fn of_file(path: &Path, args: &ListArgs) -> Result<Self> {
        if is_index(path) {
            refuse_list_options(args).map(|()| Self::Index(path.into()))
        } else {
            Ok(Self::of_list(path, args))
        }
    }

    fn of_list(name: &Path, args: &ListArgs) -> Self {
        if lists::is_english(name) && !args.has_any() {
            Self::BuiltIn
        } else {
            Self::List(name.into(), args.clone().into())
        }
    }

    /// The files that it is read from.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Index(path) => vec![path.clone()],
            Self::List(name, args) => lists::files(args.side_lists().chain([name.as_path()])),
            Self::BuiltIn => Vec::new(),
        }
    }

    /// Whether any of it comes from a pipe or a download.
    pub fn is_read_once(&self) -> bool {
        self.files().iter().any(|file| input::is_read_once(file))
    }
}

fn refuse_list_options(args: &ListArgs) -> Result<()> {
    if args.has_any() {
        return Err(Failure::options("the options of a word list apply only to --dict LIST; give it, or drop them"));
    }
    Ok(())
}

pub struct Dictionary {
    pub engine: Engine,
    pub origin: Origin,
    /// Its file in the cache, if it has one.
    pub cached: Option<PathBuf>,
}

impl Dictionary {
    /// With `distrust`, a cached copy is built again.
    pub fn open(origin: Origin, distrust: bool) -> Result<Self> {
        let trust = if distrust {
            Trust::Never
        } else if origin.is_read_once() {
            Trust::IfWhole
        } else {
            Trust::UntilDamaged
        };
        let Cached { index, file, warnings } = match &origin {
            Origin::Index(path) => open_index(path, trust)?,
            Origin::List(name, args) => open_list(name, args, trust)?,
            Origin::BuiltIn => cache::get(Key::English, trust, || {
                let build = || Index::build_within(Lexicon::built_in(), &signals::budget());
                Ok((spinning("indexing the built-in list, once", build)?, Vec::new()))
            })?,
        };
        let name = match (&origin, index.sources()) {
            (Origin::Index(path), []) => Some(path.display().to_string()),
            (Origin::Index(path), sources) => Some(format!("{} (from {})", path.display(), sources.join(", "))),
            (Origin::List(name, _), _) => Some(input::name_of(name)),
            (Origin::BuiltIn, _) => None,
        };
        let engine = Engine::new(index).with_wording(with_flags);
        let engine = if let Some(name) = name { engine.with_name(&name) } else { engine };
        warnings.iter().for_each(|warning| warn(warning.replacen(THE_LIST, engine.name(), 1)));
        Ok(Self { engine, origin, cached: file })
    }

    pub fn describe(&self) -> String {
        format!("{}, {}", self.engine.name(), counted(self.engine.index().word_count(), "word"))
    }
}

/// If its graph or trie is in another layout, the file is left alone and a rebuilt copy is cached.
fn open_index(path: &Path, trust: Trust) -> Result<Cached> {
    if let Some(index) = Index::open_if_current(path)? {
        return Ok(Cached { index, file: None, warnings: Vec::new() });
    }
    let bytes = std::fs::read(path).map_err(|cause| Failure::io(format_args!("read {}", path.display()), cause))?;
    let rebuild = || Ok((spinning("rebuilding the index", || Index::open(path))?, Vec::new()));
    cache::get(Key::Rebuilt(xxh3_128(&bytes)), trust, rebuild)
}

fn open_list(name: &Path, args: &ListArgs, trust: Trust) -> Result<Cached> {
    let recipe = Recipe::load(&[name.into()], args)?;
    cache::get(Key::List(recipe.key()), trust, || {
        let (lexicon, readings) = recipe.read()?;
        for (name, report) in &readings.lists {
            if report.layout != Layout::Lines || !report.skipped.is_empty() {
                report.lines(name).iter().for_each(note);
            }
        }
        let index = spinning("indexing the list, once", || Index::build_within(lexicon, &signals::budget()))?;
        let unnamed = |warning: &String| {
            warning.strip_prefix(&input::name_of(name)).map_or(warning.clone(), |rest| THE_LIST.to_owned() + rest)
        };
        Ok((index, readings.warnings.iter().map(unnamed).collect()))
    })
}
