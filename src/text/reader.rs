//! Streams of bytes, gzipped or not, as whole lines of text.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::decode::{Decoder, Encoding};
use crate::{Error, ErrorKind, Remedy, Result, Setting, limits};

const READ_BYTES: usize = 64 << 10;
const AN_INDEX: &str = "an index, not text";

/// Reads a stream as lines of UTF-8, and never waits for more bytes than the next line needs.
pub struct TextReader<'a> {
    name: String,
    source: Box<dyn Read + Send + 'a>,
    decoder: Decoder,
    has_begun: bool,
    buffer: Vec<u8>,
    line_limit: usize,
    /// How much of a line past the limit has been thrown away.
    discarded: usize,
    ended: bool,
}

impl<'a> TextReader<'a> {
    /// Stands in for a line that was past the limit.
    const OVERLONG_LINE: &'static str = "\u{FFFF}";

    /// Fails for a line that the reader could not give: one that was too long, or no text.
    pub fn check_line(line: &str) -> Result<()> {
        if line == Self::OVERLONG_LINE {
            let limit = limits::LINE_BYTES >> 20;
            return Err(ErrorKind::LimitExceeded.error(format_args!("the line is past the limit of {limit} MiB")));
        }
        if line.contains(['\0', char::REPLACEMENT_CHARACTER]) { Err(not_text("the line")) } else { Ok(()) }
    }

    /// `name` is what messages call the stream.
    pub fn new(name: &str, source: impl Read + Send + 'a, encoding: Option<Encoding>) -> Self {
        Self {
            name: name.to_owned(),
            source: Box::new(source),
            decoder: Decoder::new(encoding),
            has_begun: false,
            buffer: vec![0; READ_BYTES],
            line_limit: limits::LINE_BYTES,
            discarded: 0,
            ended: false,
        }
    }

    /// Reads once and appends the lines that this completes. Returns the bytes read, which is 0 only at the end.
    pub fn read_lines(&mut self, lines: &mut String) -> Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let length = if std::mem::replace(&mut self.has_begun, true) { self.read_at(0)? } else { self.read_start()? };
        let fresh = lines.len();
        self.decoder.decode(&self.buffer[..length], lines);
        self.ended = length == 0;
        if self.discarded > 0 && (lines.len() > fresh || self.ended) {
            let end = lines[fresh..].find('\n').map_or(fresh, |end| fresh + end + 1);
            lines.replace_range(fresh..end, &format!("{}\n", Self::OVERLONG_LINE));
            self.discarded = 0;
        }
        if self.decoder.unfinished_line.len() > self.line_limit {
            self.discarded += std::mem::take(&mut self.decoder.unfinished_line).len();
            if self.discarded > limits::LIST_BYTES {
                return Err(too_large(&self.name, "a line is", self.line_limit));
            }
        }
        Ok(length)
    }

    /// Reads enough to tell what the stream is, and looks inside if the stream is gzipped.
    fn read_start(&mut self) -> Result<usize> {
        let length = self.read_mark()?;
        if !self.buffer[..length].starts_with(b"\x1F\x8B") {
            return Ok(length);
        }
        let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        self.source = Box::new(MultiGzDecoder::new(Cursor::new(self.buffer[..length].to_vec()).chain(rest)));
        self.read_mark()
    }

    fn read_mark(&mut self) -> Result<usize> {
        const LONGEST_MARK: usize = 4;
        let mut length = 0;
        while length < LONGEST_MARK && !self.buffer[..length].iter().any(|byte| b"\r\n".contains(byte)) {
            let more = self.read_at(length)?;
            if more == 0 {
                // A terminal would wait to be told of the end a second time.
                self.source = Box::new(io::empty());
                break;
            }
            length += more;
        }
        Ok(length)
    }

    fn read_at(&mut self, at: usize) -> Result<usize> {
        loop {
            match self.source.read(&mut self.buffer[at..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    let name = &self.name;
                    return Err(ErrorKind::Io.error(format_args!("{name} is cut short; download or copy it again")));
                }
                result => return result.map_err(|error| Error::io(format_args!("read {}", self.name), error)),
            }
        }
    }
}

/// All the lines of `source`, each ending in `\n`. It refuses what is no text, and more than `limit` bytes.
pub fn read_text(name: &str, source: impl Read + Send, encoding: Option<Encoding>, limit: usize) -> Result<String> {
    let mut reader = TextReader { line_limit: usize::MAX, ..TextReader::new(name, source, encoding) };
    let mut lines = String::new();
    let mut total = 0;
    while total <= limit && !reader.ended {
        total += reader.read_lines(&mut lines)?;
    }
    if let Some(what) = binary_format(&lines) {
        let error = ErrorKind::BadText.error(format_args!("{name}: this is {what}"));
        return Err(if what == AN_INDEX { error.remedy(Remedy::OpenAsIndex) } else { error });
    }
    if total > limit {
        return Err(too_large(name, "the text is", limit));
    }
    let malformed = lines.find(char::REPLACEMENT_CHARACTER).filter(|_| reader.decoder.is_malformed);
    match malformed.into_iter().chain(lines.find('\0')).min() {
        Some(at) => Err(not_text(format_args!("{name}: line {}", lines[..at].matches('\n').count() + 1))),
        None => Ok(lines),
    }
}

fn not_text(what: impl std::fmt::Display) -> Error {
    let error = ErrorKind::BadText.error(format_args!("{what} is binary data, or text in another encoding"));
    error.remedy(Remedy::SaveAsUtf8).remedy(Remedy::Give(Setting::Encoding))
}

fn too_large(name: &str, what: &str, limit: usize) -> Error {
    ErrorKind::LimitExceeded.error(format_args!("{name}: {what} past the limit of {} MiB", limit >> 20))
}

fn binary_format(text: &str) -> Option<&'static str> {
    // A word list may well start with the word "wordpath", but not with the zero bytes of a version number.
    if text.starts_with("wordpath") && text.contains('\0') {
        return Some(AN_INDEX);
    }
    const PICTURES: [&str; 6] = ["PNG\n\x1A", "JFIF\0", "Exif\0", "GIF89a", "WEBPVP8", "ftyphei"];
    let start: String = text.chars().take(20).collect();
    if PICTURES.iter().any(|mark| start.contains(mark)) {
        return Some("a picture, not text; type or paste its words");
    }
    const KNOWN: [(&str, &str); 5] = [
        ("PK\x03\x04", "a zip archive, spreadsheet or document; unpack it, or save it as CSV or plain text"),
        ("\u{FFFD}\u{FFFD}\x11\u{FFFD}", "a spreadsheet or document; save it as CSV or plain text"),
        ("%PDF-", "a PDF; save it as plain text"),
        ("{\\rtf", "rich text; save it as plain text"),
        ("BZh91AY", "compressed with bzip2; unpack it first"),
    ];
    KNOWN.iter().find(|(magic, _)| text.starts_with(magic)).map(|&(_, what)| what)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out one byte a read, as a slow pipe might.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn pieces_may_split_anywhere() {
        let text = "café\r\nφως\rcold\n\nwarm";
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            let mut reader = TextReader::new("list", Trickle(bytes), None);
            let mut lines = String::new();
            while reader.read_lines(&mut lines).unwrap() > 0 {}
            assert_eq!(lines, "café\nφως\ncold\n\nwarm\n");
        }
    }

    #[test]
    fn a_file_that_is_not_text_is_named_however_it_arrives() {
        for (bytes, what) in
            [(&b"%PDF-1.7\ncold\n"[..], "a PDF"), (b"{\\rtf1 cold}", "rich text"), (b"wordpath\x01\0\0\0", "an index")]
        {
            let error = read_text("list", Trickle(bytes), None, 100).unwrap_err();
            assert!(error.to_string().starts_with(&format!("list: this is {what}")), "{error}");
        }
    }

    #[test]
    fn an_encoding_is_never_guessed() {
        for (bytes, line, encoding) in [(&b"cold\ncaf\xE9\n"[..], 2, "latin1"), (b"c\0a\0f\0\xE9\0\n\0", 1, "utf-16le")]
        {
            let error = read_text("list", bytes, None, 100).unwrap_err();
            assert!(error.to_string().starts_with(&format!("list: line {line} ")), "{error}");
            assert!(read_text("list", bytes, encoding.parse().ok(), 100).unwrap().ends_with("café\n"));
        }
    }

    #[test]
    fn an_overlong_line_is_replaced_and_the_rest_kept() {
        let source = b"one\n".chain(io::repeat(b'x').take(300_000)).chain(&b"\ntwo\n"[..]);
        let mut reader = TextReader { line_limit: 100_000, ..TextReader::new("pairs", source, None) };
        let mut lines = String::new();
        while reader.read_lines(&mut lines).unwrap() > 0 {}
        assert_eq!(lines, format!("one\n{}\ntwo\n", TextReader::OVERLONG_LINE));
    }

    #[test]
    fn endless_text_meets_the_limit() {
        let error = read_text("list", io::repeat(b'x'), None, 1 << 20).err().unwrap();
        assert_eq!(error.to_string(), "list: the text is past the limit of 1 MiB");
    }
}
