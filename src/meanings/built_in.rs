//! The English clues and senses that are embedded in the program. `index/README.md` describes the files.
//!
//! Nothing is unpacked until a word is looked up, and then only the block that holds it.

use std::io::{self, Cursor};
use std::sync::{LazyLock, OnceLock};

use zip::ZipArchive;

use super::Audience;
use crate::data;

pub(super) static CHILDRENS_CLUES: data::Text = data::text!("english/clues.txt");
pub(super) static ADULTS_CLUES: data::Text = data::text!("english/adult_clues.txt");
static SENSES: data::Bytes = data::bytes!("english/meanings.zip");

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Noun,
    Verb,
    Adjective,
    /// An adverb, or any other word that has no forms.
    Other,
}

impl Part {
    fn from_letter(letter: u8) -> Self {
        match letter.to_ascii_lowercase() {
            b'n' => Self::Noun,
            b'v' => Self::Verb,
            b'a' => Self::Adjective,
            _ => Self::Other,
        }
    }
}

/// A line of the clues: `cot: a small bed`, or with a base, `mice (mouse): …`.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub base: Option<&'static str>,
    pub text: &'static str,
}

impl Clue {
    pub fn of(word: &str, audience: Audience) -> Option<Self> {
        let lines = if audience == Audience::Children { &CHILDRENS_CLUES } else { &ADULTS_CLUES };
        Some(Self::read(data::line_of(word, lines)?)?.1)
    }

    pub fn read(line: &'static str) -> Option<(&'static str, Self)> {
        let (head, text) = line.split_once(": ").filter(|_| !line.starts_with('#'))?;
        Some(match head.split_once(" (") {
            Some((word, base)) => (word, Self { base: base.strip_suffix(')'), text }),
            None => (head, Self { base: None, text }),
        })
    }
}

/// The word that another is a form of, and the parts of speech in which it is.
pub(super) struct Base {
    pub word: String,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy)]
pub(super) struct Sense {
    pub part: Part,
    pub text: &'static str,
    /// Whether it is too obscure to show, except to explain a form: `dogged` needs `dog` as a verb.
    pub is_for_forms: bool,
}

/// A line of the senses.
#[derive(Default)]
pub(super) struct Entry {
    /// A form may have two, as `leaves` has.
    pub bases: Vec<Base>,
    pub senses: Vec<Sense>,
}

impl Entry {
    pub fn of(word: &str) -> Option<Self> {
        let mut entry = Self::default();
        for field in fields(word)? {
            if let Some((parts, base)) = field.strip_prefix('<').and_then(|form| form.split_once(' ')) {
                entry.bases.push(Base { word: base.into(), parts: parts.bytes().map(Part::from_letter).collect() });
            } else {
                let letter = field.as_bytes()[0];
                let (part, is_for_forms) = (Part::from_letter(letter), letter.is_ascii_uppercase());
                entry.senses.push(Sense { part, text: text_of(field)?, is_for_forms });
            }
        }
        Some(entry)
    }
}

/// A field has its text (`n a hymn`), or says which sense of an earlier word has it (`n0paean`).
fn text_of(field: &'static str) -> Option<&'static str> {
    let (place, rest) = field[1..].split_at(1);
    let Ok(place) = place.parse() else { return Some(rest) };
    fields(rest)?.filter(|field| !field.starts_with('<')).nth(place).and_then(text_of)
}

/// What follows a word on its line.
fn fields(word: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    let lines = block_for(word)?;
    let start = memchr::memmem::find(lines.as_bytes(), format!("\n{word}\t").as_bytes())?;
    let line = lines[start + 1..].lines().next()?;
    Some(line.split_terminator('\t').skip(1).filter(|field| !field.is_empty()))
}

/// The lines among which a word would be, each after a line end. A block is a file named for its first word.
fn block_for(word: &str) -> Option<&'static str> {
    const INTACT: &str = "the embedded archive is whole";
    static ARCHIVE: LazyLock<ZipArchive<Cursor<&[u8]>>> =
        LazyLock::new(|| ZipArchive::new(Cursor::new(*SENSES)).expect(INTACT));
    static BLOCKS: LazyLock<Vec<(String, OnceLock<String>)>> =
        LazyLock::new(|| ARCHIVE.file_names().flatten().map(|first| (first.into(), OnceLock::new())).collect());

    if SENSES.is_empty() {
        return None;
    }
    let place = BLOCKS.partition_point(|(first, _)| first.as_str() <= word).checked_sub(1)?;
    let unpack = || io::read_to_string(ARCHIVE.clone().by_index(place).expect(INTACT)).expect(INTACT);
    Some(BLOCKS[place].1.get_or_init(|| format!("\n{}", unpack())))
}
