//! Decoding a stream to UTF-8 with `\n` line ends. A byte-order mark says the encoding, or else the user does.

use std::str::FromStr;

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

/// Decodes a stream piece by piece. Bytes that are no text become U+FFFD.
pub(super) struct Decoder {
    inner: encoding_rs::Decoder,
    pub unfinished_line: String,
    after_carriage_return: bool,
    pub is_malformed: bool,
}

impl Decoder {
    pub fn new(named: Option<Encoding>) -> Self {
        let inner = named.map_or(encoding_rs::UTF_8, |named| named.0).new_decoder();
        Self { inner, unfinished_line: String::new(), after_carriage_return: false, is_malformed: false }
    }

    /// Appends the lines that `bytes` complete, each ending in `\n`. No bytes mean the end of the stream.
    pub fn decode(&mut self, bytes: &[u8], lines: &mut String) {
        let mut decoded = String::with_capacity(self.inner.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        self.is_malformed |= self.inner.decode_to_string(bytes, &mut decoded, bytes.is_empty()).2;
        // A CR ends its line at once, so that no reader waits to learn whether an LF follows.
        let text = decoded.strip_prefix('\n').filter(|_| self.after_carriage_return).unwrap_or(&decoded);
        self.after_carriage_return =
            decoded.chars().next_back().map_or(self.after_carriage_return, |last| last == '\r');
        let text = if text.contains('\r') { &text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
        let (finished, rest) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        if !finished.is_empty() {
            lines.extend([&std::mem::take(&mut self.unfinished_line), finished]);
        }
        self.unfinished_line.push_str(rest);
        if bytes.is_empty() && !self.unfinished_line.is_empty() {
            lines.extend([&std::mem::take(&mut self.unfinished_line), "\n"]);
        }
    }
}
