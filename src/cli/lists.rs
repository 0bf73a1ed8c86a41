//! Word lists by name: finding them, loading them, and reading them under the options of a list.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::text::read_text;
use crate::{ErrorKind, Folding, Hunspell, Language, Layout, Lexicon, ListOptions, ListReport, SystemWords, limits};
use xxhash_rust::xxh3::Xxh3;

use crate::cli::failure::{Failure, Result, worded};
use crate::cli::grammar::ListArgs;
use crate::cli::progress::{Spinner, spinning};
use crate::cli::{input, signals};

const HUNSPELL_FOLDERS: [&str; 5] = [
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/usr/local/share/hunspell",
    "/Library/Spelling",
];

/// What `index` reads when it is given no list. No file can have this name.
pub const BY_DEFAULT: &str = "\0";

pub fn is_english(name: &Path) -> bool {
    name == Path::new(BY_DEFAULT) || (name == Path::new("english") && !name.is_file())
}

/// The language that a name such as `spanish` stands for, unless a file has that name.
fn language_named(name: &Path) -> Option<(Language, &'static SystemWords)> {
    let name = name.to_str().filter(|_| !name.is_file())?;
    let language = Language::all().find(|language| language.name().to_lowercase() == name)?;
    Some((language, language.system_words()?))
}

/// The language that the names of the lists imply, if any does.
fn language_of(lists: &[PathBuf]) -> Result<Option<Language>> {
    let mut languages = lists.iter().filter_map(|name| language_named(name)).map(|(language, _)| language);
    let Some(first) = languages.next() else { return Ok(None) };
    if languages.any(|other| other != first) || lists.iter().any(|name| is_english(name)) {
        return Err(Failure::options("the lists are in different languages; choose one with --language"));
    }
    Ok(Some(first))
}

/// The file that a name stands for: itself, or else what the system has under that name.
fn locate(name: &Path) -> PathBuf {
    let Some((_, system)) = language_named(name) else { return locate_dictionary(name) };
    let mut files = system.lists.iter().map(|list| locate_dictionary(Path::new(list)));
    files.find(|file| file.is_file()).unwrap_or_else(|| name.into())
}

/// The file of that name, or else the system's Hunspell dictionary.
fn locate_dictionary(name: &Path) -> PathBuf {
    let own_folders = std::env::var_os("DICPATH").unwrap_or_default();
    let at_home = std::env::home_dir().map(|home| home.join("Library/Spelling"));
    let folders = std::env::split_paths(&own_folders).chain(HUNSPELL_FOLDERS.map(PathBuf::from)).chain(at_home);
    let is_bare = name.components().count() == 1 && name.extension().is_none() && (!name.exists() || name.is_dir());
    let mut dictionaries = folders.map(|folder| folder.join(name).with_extension("dic"));
    is_bare.then(|| dictionaries.find(|file| file.is_file())).flatten().unwrap_or_else(|| name.into())
}

fn affixes_of(file: &Path) -> Option<PathBuf> {
    file.extension()
        .filter(|&extension| extension == "dic")
        .map(|_| file.with_extension("aff"))
        .filter(|aff| aff.is_file())
}

/// The files that are read for these names.
pub fn files<'n>(names: impl IntoIterator<Item = &'n Path>) -> Vec<PathBuf> {
    names.into_iter().map(locate).flat_map(|file| affixes_of(&file).into_iter().chain([file])).collect()
}

enum Source {
    English,
    File {
        name: String,
        bytes: Vec<u8>,
        affixes: Option<Vec<u8>>,
        /// It is there if the file was asked for by the name of its language.
        system: Option<&'static SystemWords>,
    },
}

impl Source {
    fn load(name: &Path) -> Result<Self> {
        if is_english(name) {
            return Ok(Self::English);
        }
        let file = locate(name);
        let system = language_named(name).map(|(_, system)| system);
        if let Some(system) = system.filter(|_| !file.is_file()) {
            return Err(not_installed(name, system));
        }
        let affixes = affixes_of(&file).map(|aff| bytes_of(&aff)).transpose()?;
        Ok(Self::File { name: input::name_of(&file), bytes: bytes_of(&file)?, affixes, system })
    }
}

fn not_installed(name: &Path, system: &SystemWords) -> Failure {
    let (name, lists, packages) = (name.display(), system.lists.join(" or "), system.packages.join(" or "));
    let remedy = format!("install Debian's package {packages}, or name a Hunspell dictionary's folder in $DICPATH");
    Failure::new(ErrorKind::Io.code(), format_args!("{name} needs {lists}, which this system lacks; {remedy}"))
}

/// The lines of a system's list that are neither abbreviations nor names.
fn plain_words(lines: &str, system: &SystemWords) -> String {
    lines.lines().filter(|entry| system.is_plain_word(entry)).flat_map(|word| [word, "\n"]).collect()
}

fn bytes_of(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough for the list reader to refuse it.
    let mut list = input::open(file)?.take(limits::LIST_BYTES as u64 + 1);
    list.read_to_end(&mut bytes).map_err(|cause| Failure::io(format_args!("read {}", input::name_of(file)), cause))?;
    Ok(bytes)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Words,
    Excluded,
    Common,
}

/// All that goes into an index.
pub struct Recipe<'a> {
    args: &'a ListArgs,
    folding: Folding,
    sources: Vec<(Role, Source)>,
}

/// How each list was read, and what the user should be warned of.
#[derive(Default)]
pub struct Readings {
    pub lists: Vec<(String, ListReport)>,
    pub warnings: Vec<String>,
}

impl<'a> Recipe<'a> {
    pub fn load(lists: &[PathBuf], args: &'a ListArgs) -> Result<Self> {
        let has_columns = |layout| matches!(layout, Layout::Table | Layout::Json | Layout::Code);
        if args.column.is_some() && args.layout.is_some_and(|layout| !has_columns(layout)) {
            return Err(Failure::options("--column needs --layout table or --layout json"));
        }
        if args.delimiter.is_some() && args.layout.is_some_and(|layout| layout != Layout::Table) {
            return Err(Failure::options("--delimiter needs --layout table"));
        }
        let mut folding = Folding::default();
        folding.fold_accents = args.fold_accents;
        folding.locale = args.locale;
        if !args.respell.is_empty() {
            folding = folding.with_respelling(&args.respell.join(","))?;
        }
        if let Some(language) = if args.language.is_some() { args.language } else { language_of(lists)? } {
            folding = folding.with_language(language)?;
        }
        let mut sources = Vec::new();
        for (role, names) in [(Role::Words, lists), (Role::Excluded, &args.exclude), (Role::Common, &args.common)] {
            for name in names {
                sources.push((role, Source::load(name)?));
            }
        }
        Ok(Self { args, folding, sources })
    }

    /// A hash of everything that decides the index.
    pub fn key(&self) -> u128 {
        let mut hash = Xxh3::new();
        hash.update(format!("{:?}", self.args).as_bytes());
        hash.update(format!("{:?}", self.folding.language().map(Language::fingerprint)).as_bytes());
        for (role, source) in &self.sources {
            hash.update(format!("{role:?}").as_bytes());
            if let Source::File { name, bytes, affixes, system } = source {
                // An ending such as .csv or .py helps to tell the layout.
                hash.update(format!("{:?} {}", Path::new(name).extension(), bytes.len()).as_bytes());
                hash.update(format!("{} {:?}", system.is_some(), crate::language_named_by(name)).as_bytes());
                hash.update(bytes);
                hash.update(affixes.as_deref().unwrap_or_default());
            }
        }
        hash.digest128()
    }

    pub fn read(mut self) -> Result<(Lexicon, Readings)> {
        let mut lexicon = Lexicon::new(self.folding);
        lexicon.set_budget(&signals::budget());
        let mut readings = Readings::default();
        for (role, source) in std::mem::take(&mut self.sources) {
            let Source::File { name, bytes, affixes, system } = source else {
                match role {
                    Role::Words => lexicon.add_built_in(),
                    Role::Excluded => lexicon.exclude_built_in(),
                    Role::Common => lexicon.rank_as_built_in(),
                }
                continue;
            };
            let may_be_hunspell = system.is_some() || self.args.layout.is_none_or(|layout| layout == Layout::Hunspell);
            let report = match (affixes.filter(|_| may_be_hunspell), system) {
                (Some(affixes), _) => {
                    self.read_hunspell(&mut lexicon, role, &name, Hunspell::read(&name, &bytes, &affixes)?, system)?
                }
                (None, Some(system)) => spinning("reading", || {
                    let words = plain_words(&read_text(&name, &bytes[..], None, limits::LIST_BYTES)?, system);
                    self.add(&mut lexicon, role, &name, words.as_bytes(), ListOptions::default())
                })?,
                (None, None) => spinning("reading", || self.read_list(&mut lexicon, role, &name, &bytes))?,
            };
            readings.warnings.extend(report.notices.iter().map(worded));
            readings.lists.push((name, report));
        }
        readings.warnings.extend(lexicon.language_warning().iter().map(worded));
        if let Some(top) = self.args.top {
            lexicon.rank_by_frequency(top);
            readings.warnings.extend(lexicon.ranking_warning().iter().map(worded));
        }
        Ok((lexicon, readings))
    }

    fn read_list(&self, lexicon: &mut Lexicon, role: Role, name: &str, bytes: &[u8]) -> crate::Result<ListReport> {
        let ListArgs { encoding, stems, layout, column, delimiter, .. } = *self.args;
        let plain = ListOptions { encoding, stems, ..ListOptions::default() };
        let given = ListOptions { layout, column, delimiter, ..plain };
        if role == Role::Words {
            return self.add(lexicon, role, name, bytes, given);
        }
        // The options of layout speak of the main lists, and reach these only where they are needed.
        match self.add(lexicon, role, name, bytes, plain) {
            Err(error) if error.kind() == ErrorKind::AmbiguousList => self.add(lexicon, role, name, bytes, given),
            outcome => outcome,
        }
    }

    fn read_hunspell(
        &self,
        lexicon: &mut Lexicon,
        role: Role,
        name: &str,
        dictionary: Hunspell,
        system: Option<&SystemWords>,
    ) -> crate::Result<ListReport> {
        let dictionary = if self.args.stems { dictionary.stems_only() } else { dictionary };
        let dictionary = if system.is_some() { dictionary.without_symbols() } else { dictionary };
        let bar = Spinner::with_bar(format!("expanding {name}"));
        let mut words =
            dictionary.words(self.folding, &signals::budget(), |done, stems| bar.set_progress(done, stems))?;
        if let Some(system) = system {
            words = plain_words(&words, system);
        }
        let options = ListOptions { layout: Some(Layout::Lines), ..ListOptions::default() };
        Ok(ListReport { layout: Layout::Hunspell, ..self.add(lexicon, role, name, words.as_bytes(), options)? })
    }

    fn add(
        &self,
        lexicon: &mut Lexicon,
        role: Role,
        name: &str,
        list: &[u8],
        mut options: ListOptions,
    ) -> crate::Result<ListReport> {
        options.skip_capitalized = self.args.skip_capitalized && role == Role::Words;
        match role {
            Role::Words => lexicon.add_list(name, list, &options),
            Role::Excluded => lexicon.exclude_list(name, list, &options),
            Role::Common => lexicon.common_list(name, list, &options),
        }
    }
}
