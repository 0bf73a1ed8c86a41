//! The index file: a preamble, a header, and a body of named byte sections. `docs/index-format.md` is its reference.
//!
//! This is the only module that knows bincode.

use std::ops::Range;

use bincode::config::{self, Config};
use bincode::serde::{borrow_decode_from_slice, encode_into_std_write};
use rayon::prelude::*;
use serde::{Deserialize, Serialize, Serializer};
use zerocopy::{FromBytes, Immutable, Unaligned};

use super::mapping::Storage;
use super::table::{BLOCK_BYTES, Blocks, Table, damaged};
use crate::{Error, ErrorKind, Folding, Language, Locale, Remedy, Result};

/// The first bytes of every index.
const MAGIC: &[u8; 8] = b"wordpath";
/// Changes only if the preamble, the header or a stable section does. Every earlier version must stay readable.
/// Format 2 added the respelling, format 3 the language, and format 4 the dropping of joiners.
const LATEST_FORMAT: u32 = 4;
/// Raise one of these whenever the bytes of its sections would change. Files with another number are rebuilt.
const GRAPH_LAYOUT: u32 = 1;
const TRIE_LAYOUT: u32 = 1;
const STABLE: u32 = 0;

const PREAMBLE_BYTES: usize = 20;
const HEADER_LIMIT: usize = 16 << 20;
/// Sections start on cache lines, so that no trie node straddles two.
const ALIGNMENT: usize = 64;

/// The sections that this version knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    WordText,
    WordStarts,
    WordTiers,
    GraphStarts,
    GraphNeighbors,
    GraphComponents,
    TrieAlphabet,
    TrieNodes,
    TrieWords,
    TrieLabels,
}

/// The name and layout version of each [`Part`], in its order.
const PARTS: [(&str, u32); 10] = [
    ("words.text", STABLE),
    ("words.starts", STABLE),
    ("words.tiers", STABLE),
    ("graph.starts", GRAPH_LAYOUT),
    ("graph.neighbors", GRAPH_LAYOUT),
    ("graph.components", GRAPH_LAYOUT),
    ("trie.alphabet", TRIE_LAYOUT),
    ("trie.nodes", TRIE_LAYOUT),
    ("trie.words", TRIE_LAYOUT),
    ("trie.labels", TRIE_LAYOUT),
];

#[derive(Serialize, Deserialize)]
struct Preamble {
    magic: [u8; 8],
    format_version: u32,
    header_bytes: u32,
    header_checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct Header<'a> {
    fold_accents: bool,
    locale: &'a str,
    sources: Vec<&'a str>,
    fingerprint: u128,
    shelves: Vec<(u8, u32)>,
    sections: Vec<SectionHeader<'a>>,
}

/// What the later formats put after the header. A field that is empty is not set.
#[derive(Serialize, Deserialize)]
struct Additions {
    respelling: String,
    language: String,
    drops_joiners: bool,
}

#[derive(Serialize, Deserialize)]
struct SectionHeader<'a> {
    name: &'a str,
    layout: u32,
    length: u64,
    checksums: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct SectionBody<'a> {
    #[serde(serialize_with = "in_one_piece")]
    padding: &'a [u8],
    #[serde(serialize_with = "in_one_piece")]
    bytes: &'a [u8],
}

fn in_one_piece<S: Serializer>(bytes: &&[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn encoding() -> impl Config {
    config::standard().with_fixed_int_encoding()
}

/// What the header says of the words.
#[derive(Clone)]
pub(crate) struct About {
    pub folding: Folding,
    pub sources: Vec<String>,
    pub fingerprint: u128,
    /// The letters and the number of words of each shelf.
    pub shelves: Vec<(u8, u32)>,
}

/// A section on its way into a file.
pub(crate) struct Section<'a> {
    pub name: &'a str,
    pub layout: u32,
    pub bytes: &'a [u8],
}

impl Part {
    pub fn holding(self, bytes: &[u8]) -> Section<'_> {
        let (name, layout) = PARTS[self as usize];
        Section { name, layout, bytes }
    }
}

pub(crate) fn encode(about: &About, sections: &[Section<'_>]) -> Vec<u8> {
    fn append(file: &mut Vec<u8>, value: impl Serialize) {
        encode_into_std_write(value, file, encoding()).expect("plain data can be written to memory");
    }
    let describe = |section: &Section<'_>| section.bytes.par_chunks(BLOCK_BYTES).map(crc32fast::hash).collect();
    let header = Header {
        fold_accents: about.folding.fold_accents,
        locale: about.folding.locale.map_or("", |Locale::Turkish| "tr"),
        sources: about.sources.iter().map(String::as_str).collect(),
        fingerprint: about.fingerprint,
        shelves: about.shelves.clone(),
        sections: (sections.iter())
            .map(|s| SectionHeader {
                name: s.name,
                layout: s.layout,
                length: s.bytes.len() as u64,
                checksums: describe(s),
            })
            .collect(),
    };
    let mut header_bytes = Vec::new();
    append(&mut header_bytes, header);
    let additions = Additions {
        respelling: about.folding.respelling().unwrap_or_default().into(),
        language: about.folding.language().map_or("", Language::code).into(),
        drops_joiners: !about.folding.keeps_joiners,
    };
    append(&mut header_bytes, additions);
    let preamble = Preamble {
        magic: *MAGIC,
        format_version: LATEST_FORMAT,
        header_bytes: header_bytes.len() as u32,
        header_checksum: crc32fast::hash(&header_bytes),
    };

    const LENGTH_PREFIX: usize = size_of::<u64>();
    let mut end = PREAMBLE_BYTES + header_bytes.len() + LENGTH_PREFIX;
    let mut body = Vec::new();
    for section in sections {
        let unpadded = end + 2 * LENGTH_PREFIX;
        let start = unpadded.next_multiple_of(ALIGNMENT);
        body.push(SectionBody { padding: &[0; ALIGNMENT][..start - unpadded], bytes: section.bytes });
        end = start + section.bytes.len();
    }
    let mut file = Vec::with_capacity(end);
    append(&mut file, preamble);
    file.extend_from_slice(&header_bytes);
    append(&mut file, body);
    file
}

struct StoredSection {
    name: String,
    layout: u32,
    range: Range<usize>,
    blocks: Blocks,
}

/// An open file whose framing is sound. Its sections are verified as they are used.
pub(crate) struct Archive {
    name: String,
    storage: Storage,
    pub about: About,
    sections: Vec<StoredSection>,
    /// Where in `sections` each [`Part`] is, if it is there in the current layout.
    parts: [Option<usize>; PARTS.len()],
}

impl Archive {
    pub(super) fn open(name: &str, storage: Storage) -> Result<Self> {
        let (header, Additions { respelling, language, drops_joiners }, body_start) = read_header(name, &storage)?;
        let sections = read_body(name, &storage, body_start, header.sections)?;
        let locale = match header.locale {
            "" => None,
            "tr" => Some(Locale::Turkish),
            other => return Err(newer(name, format_args!("the locale \"{other}\""))),
        };
        let mut folding = Folding::default();
        folding.fold_accents = header.fold_accents;
        folding.locale = locale;
        folding.keeps_joiners = !drops_joiners;
        if !respelling.is_empty() {
            folding = folding.with_respelling(&respelling).map_err(|_| damaged(name, "its respelling is malformed"))?;
        }
        // The letters are folded as the file says, even if the language's rules have changed since it was written.
        if !language.is_empty() {
            let unknown = |_| newer(name, format_args!("the language \"{language}\""));
            folding.language = Some(language.parse().map_err(unknown)?);
        }
        let about = About {
            folding,
            sources: header.sources.into_iter().map(String::from).collect(),
            fingerprint: header.fingerprint,
            shelves: header.shelves,
        };
        let parts = PARTS.map(|(name, layout)| sections.iter().position(|s| s.name == name && s.layout == layout));
        Ok(Self { name: name.to_owned(), storage, about, sections, parts })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.storage
    }

    pub fn format_version(&self) -> u32 {
        borrow_decode_from_slice::<Preamble, _>(&self.storage, encoding()).map_or(0, |read| read.0.format_version)
    }

    pub fn is_current(&self) -> bool {
        self.parts.iter().all(Option::is_some)
    }

    pub fn table<T: FromBytes + Immutable + Unaligned>(&self, part: Part) -> Result<Table<'_, T>> {
        let missing = || self.damaged(format_args!("it has no section {}", PARTS[part as usize].0));
        self.view(&self.sections[self.parts[part as usize].ok_or_else(missing)?])
    }

    pub fn verify_checksums(&self) -> Result<()> {
        self.sections.iter().try_for_each(|section| self.view::<u8>(section)?.all().map(drop))
    }

    pub fn damaged(&self, why: impl std::fmt::Display) -> Error {
        damaged(&self.name, why)
    }

    fn view<'a, T: FromBytes + Immutable + Unaligned>(&'a self, section: &'a StoredSection) -> Result<Table<'a, T>> {
        Table::new(&self.name, &section.name, &self.storage[section.range.clone()], &section.blocks)
    }
}

/// Also gives where the body starts.
fn read_header<'a>(name: &str, file: &'a [u8]) -> Result<(Header<'a>, Additions, usize)> {
    // A word list may well start with the word "wordpath", but not with the zero bytes of a version number.
    if !file.starts_with(MAGIC) || (file.len() > PREAMBLE_BYTES && !file[..PREAMBLE_BYTES].contains(&0)) {
        return Err(ErrorKind::NotAnIndex
            .error(format_args!("{name} is not a wordpath index"))
            .remedy(Remedy::ReadAsList));
    }
    let cut_short = || damaged(name, "it is cut short");
    let (preamble, _): (Preamble, _) = borrow_decode_from_slice(file, encoding()).map_err(|_| cut_short())?;
    match preamble.format_version {
        1..=LATEST_FORMAT => {}
        0 => return Err(damaged(name, "it has no format version")),
        later => return Err(newer(name, format_args!("format {later}, and this is format {LATEST_FORMAT}"))),
    }
    let bytes = file[PREAMBLE_BYTES..].get(..preamble.header_bytes as usize).ok_or_else(cut_short)?;
    if crc32fast::hash(bytes) != preamble.header_checksum {
        return Err(damaged(name, "its header fails its checksum"));
    }
    let limited = config::standard().with_fixed_int_encoding().with_limit::<HEADER_LIMIT>();
    let malformed = || damaged(name, "its header is malformed");
    let (header, length) = borrow_decode_from_slice(bytes, limited).map_err(|_| malformed())?;
    // An earlier format lacks the last fields. Each that is not set is all zeros: a length of 8 bytes, or a flag of 1.
    let lacking = [17, 9, 1, 0][preamble.format_version as usize - 1];
    let padded = [&bytes[length..], &[0; 17][..lacking]].concat();
    let read = bincode::serde::decode_from_slice(&padded, limited).ok().filter(|&(_, length)| length == padded.len());
    let (additions, _) = read.ok_or_else(malformed)?;
    Ok((header, additions, PREAMBLE_BYTES + bytes.len()))
}

fn read_body(name: &str, file: &[u8], start: usize, headers: Vec<SectionHeader<'_>>) -> Result<Vec<StoredSection>> {
    let (bodies, length): (Vec<SectionBody<'_>>, _) =
        borrow_decode_from_slice(&file[start..], encoding()).map_err(|_| damaged(name, "it is cut short"))?;
    if bodies.len() != headers.len() || start + length != file.len() {
        return Err(damaged(name, "its body does not match its header"));
    }
    let place = |(header, body): (SectionHeader<'_>, SectionBody<'_>)| {
        let is_sound = header.length == body.bytes.len() as u64
            && header.checksums.len() == body.bytes.len().div_ceil(BLOCK_BYTES)
            && body.padding.iter().all(|&byte| byte == 0);
        if !is_sound {
            return Err(damaged(name, format_args!("section {} does not match its header", header.name)));
        }
        let start = body.bytes.as_ptr().addr() - file.as_ptr().addr();
        let range = start..start + body.bytes.len();
        let blocks = Blocks::new(header.checksums);
        Ok(StoredSection { name: header.name.to_owned(), layout: header.layout, range, blocks })
    };
    headers.into_iter().zip(bodies).map(place).collect()
}

fn newer(name: &str, what: impl std::fmt::Display) -> Error {
    let why = format!("{name} needs an upgrade to a later wordpath: it uses {what}");
    ErrorKind::NewerIndex.error(why).remedy(Remedy::RebuildIndex)
}

/// A copy of an index in which `edit` has changed any section's layout version or bytes, under good checksums.
/// Tests and the fuzzer use it to get nonsense past the checksums.
#[cfg(any(test, fuzzing))]
pub fn resealed(file: &[u8], mut edit: impl FnMut(&str, &mut u32, &mut Vec<u8>)) -> Vec<u8> {
    let archive = Archive::open("the index", Storage::Memory(file.to_vec())).expect("a sound index");
    let copy = |section: &StoredSection| {
        let mut layout = section.layout;
        let mut bytes = archive.storage[section.range.clone()].to_vec();
        edit(&section.name, &mut layout, &mut bytes);
        (layout, bytes)
    };
    let copies: Vec<_> = archive.sections.iter().map(copy).collect();
    let sections = archive.sections.iter().zip(&copies);
    let sections: Vec<_> =
        sections.map(|(old, (layout, bytes))| Section { name: &old.name, layout: *layout, bytes }).collect();
    encode(&archive.about, &sections)
}
