//! Encodings: telling them from a stream's first bytes, and decoding them to UTF-8 with `\n` line ends.

use std::str::FromStr;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, ErrorKind, Result};

/// A text encoding, parsed from any of its usual names.
///
/// ```
/// assert!("windows-1251".parse::<wordpath::Encoding>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let known = spellings.iter().find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()));
        known.map(Self).ok_or_else(|| {
            ErrorKind::BadOptions.error(format_args!(
                "no encoding is called \"{name}\"; try a name such as utf-8, utf-16le, windows-1251 or iso-8859-2"
            ))
        })
    }
}

/// Decodes a stream piece by piece.
pub(super) struct Decoder {
    /// With no known encoding, each line is UTF-8 if it can be, and Windows-1252 otherwise.
    known: Option<encoding_rs::Decoder>,
    /// Bytes of an unfinished line, in UTF-8 if the encoding is known.
    unfinished: Vec<u8>,
    after_carriage_return: bool,
    pub guessed_legacy: bool,
    pub malformed: bool,
    /// The encoding that was named is doubtful, because the first bytes are good UTF-8.
    pub doubtful: bool,
}

impl Decoder {
    pub fn new(start: &[u8], named: Option<Encoding>) -> Result<Self> {
        if start.starts_with(b"\xFF\xFE\0\0") || start.starts_with(b"\0\0\xFE\xFF") {
            return Err(ErrorKind::BadText.error("UTF-32 is not supported; save the text as UTF-8"));
        }
        let marked = encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| encoding);
        let known = marked.or(named.map(|named| named.0)).or_else(|| unmarked_utf16(start));
        let is_utf8 = !start.is_ascii() && str::from_utf8(start).err().is_none_or(|error| error.error_len().is_none());
        Ok(Self {
            known: known.map(encoding_rs::Encoding::new_decoder),
            unfinished: Vec::new(),
            after_carriage_return: false,
            guessed_legacy: false,
            malformed: false,
            doubtful: is_utf8 && known.is_some_and(|known| ![UTF_8, UTF_16LE, UTF_16BE].contains(&known)),
        })
    }

    pub fn encoding_name(&self) -> &'static str {
        self.known.as_ref().map_or(UTF_8, encoding_rs::Decoder::encoding).name()
    }

    pub fn unfinished_bytes(&self) -> usize {
        self.unfinished.len()
    }

    pub fn drop_unfinished(&mut self) {
        self.unfinished.clear();
    }

    /// Appends the lines that `bytes` complete, each ending in `\n`. No bytes mean the end of the stream.
    pub fn decode(&mut self, bytes: &[u8], lines: &mut String) {
        let at_end = bytes.is_empty();
        let fresh = self.unfinished.len();
        match &mut self.known {
            Some(decoder) => {
                let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                self.malformed |= decoder.decode_to_string(bytes, &mut text, at_end).2;
                self.take_bytes(text.as_bytes());
            }
            None => self.take_bytes(bytes),
        }
        if at_end && !self.unfinished.is_empty() && !self.unfinished.ends_with(b"\n") {
            self.unfinished.push(b'\n');
        }
        let Some(last) = memchr::memrchr(b'\n', &self.unfinished[fresh..]) else { return };
        let finished = &self.unfinished[..=fresh + last];
        match str::from_utf8(finished) {
            Ok(text) => lines.push_str(text),
            Err(_) => {
                self.guessed_legacy = true;
                for line in finished.split_inclusive(|&byte| byte == b'\n') {
                    match str::from_utf8(line) {
                        Ok(text) => lines.push_str(text),
                        Err(_) => lines.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
                    }
                }
            }
        }
        self.unfinished.drain(..=fresh + last);
    }

    /// A CR ends its line at once, so that no reader waits to learn whether an LF follows.
    fn take_bytes(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            let Some(end) = memchr::memchr(b'\r', bytes) else { return self.unfinished.extend_from_slice(bytes) };
            self.unfinished.extend_from_slice(&bytes[..end]);
            self.unfinished.push(b'\n');
            self.after_carriage_return = true;
            bytes = &bytes[end + 1..];
        }
    }
}

/// UTF-16 with no mark shows in its zero bytes: beside most letters in Latin script, and beside each line end in any.
fn unmarked_utf16(start: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let start = &start[..start.len().min(4096)];
    let line_ends = start.iter().filter(|byte| b"\r\n".contains(byte)).count();
    [(UTF_16LE, 0), (UTF_16BE, 1)].into_iter().find_map(|(encoding, low)| {
        let narrow = || start.chunks_exact(2).filter(|unit| unit[1 - low] == 0).map(|unit| unit[low]);
        let mostly_latin = narrow().filter(|&byte| byte != 0).count() * 4 > start.len();
        let wide_line_ends = narrow().filter(|byte| b"\r\n".contains(byte)).count() * 2 > line_ends;
        (mostly_latin || wide_line_ends).then_some(encoding)
    })
}
