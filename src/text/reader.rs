//! Streams of bytes, gzipped or not, as whole lines of text.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::decode::{Decoder, Encoding};
use crate::{Error, ErrorKind, Notice, Remedy, Result, Setting, limits};

const READ_BYTES: usize = 64 << 10;
const AN_INDEX: &str = "an index, not text";

/// Reads a stream as lines of UTF-8, and never waits for more bytes than the next line needs.
pub struct TextReader<'a> {
    name: String,
    source: Box<dyn Read + Send + 'a>,
    encoding: Option<Encoding>,
    /// Present once the first bytes have shown what the stream is.
    decoder: Option<Decoder>,
    buffer: Vec<u8>,
    /// Whether all of it is wanted, so that nobody waits for its first line.
    is_whole_file: bool,
    line_limit: usize,
    /// How much of a line past the limit has been thrown away.
    discarded: usize,
    ended: bool,
}

impl<'a> TextReader<'a> {
    /// Stands in for a line that was past the limit.
    const OVERLONG_LINE: &'static str = "\u{FFFF}";

    /// Fails for a line that the reader had to leave out, because it was past the limit on a line's length.
    pub fn check_line(line: &str) -> Result<()> {
        if line == Self::OVERLONG_LINE {
            let limit = limits::LINE_BYTES >> 20;
            return Err(ErrorKind::LimitExceeded.error(format_args!("the line is past the limit of {limit} MiB")));
        }
        Ok(())
    }

    /// `name` is what messages call the stream. With no `encoding` it is detected.
    pub fn new(name: &str, source: impl Read + Send + 'a, encoding: Option<Encoding>) -> Self {
        Self {
            name: name.to_owned(),
            source: Box::new(source),
            encoding,
            decoder: None,
            buffer: vec![0; READ_BYTES],
            is_whole_file: false,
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
        let length = if self.decoder.is_some() { self.read_at(0)? } else { self.read_start()? };
        let bytes = &self.buffer[..length];
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            none => none.insert(Decoder::new(bytes, self.encoding).map_err(|error| error.within(&self.name))?),
        };
        let fresh = lines.len();
        decoder.decode(bytes, lines);
        self.ended = length == 0;
        if self.discarded > 0 && (lines.len() > fresh || self.ended) {
            let end = lines[fresh..].find('\n').map_or(fresh, |end| fresh + end + 1);
            lines.replace_range(fresh..end, &format!("{}\n", Self::OVERLONG_LINE));
            self.discarded = 0;
        }
        if decoder.unfinished_bytes() > self.line_limit {
            self.discarded += decoder.unfinished_bytes();
            decoder.drop_unfinished();
            if self.discarded > limits::LIST_BYTES {
                return Err(too_large(&self.name, "a line is", self.line_limit));
            }
        }
        Ok(length)
    }

    /// A warning about the encoding of what has been read so far.
    pub fn warning(&self) -> Option<Notice> {
        let decoder = self.decoder.as_ref()?;
        if decoder.doubtful {
            let cause = format!("{} looks like UTF-8, but was read as {}", self.name, decoder.encoding_name());
            return Some(Notice::new(cause).remedy(Remedy::Drop(Setting::Encoding)));
        }
        let cause = || format!("{} is not Unicode, and was read as Windows-1252, which may be wrong", self.name);
        decoder.guessed_legacy.then(|| Notice::new(cause()).remedy(Remedy::Give(Setting::Encoding)))
    }

    /// Reads enough to tell the encoding, and looks inside if the stream is gzipped.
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
        let mut length = 0;
        while !self.is_enough_to_tell(&self.buffer[..length]) {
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

    /// A whole file is judged by a full buffer, so that it does not matter how its first bytes arrive.
    fn is_enough_to_tell(&self, start: &[u8]) -> bool {
        const LONGEST_MARK: usize = 4;
        if self.is_whole_file {
            return start.len() == READ_BYTES;
        }
        start.len() >= LONGEST_MARK || start.iter().any(|byte| b"\r\n".contains(byte))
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

/// A whole file's text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Text {
    /// Its lines, each ending in `\n`.
    pub lines: String,
    /// A warning about its encoding.
    pub warning: Option<Notice>,
}

/// Reads all of `source`, refusing binary data and more than `limit` bytes.
pub fn read_text(name: &str, source: impl Read + Send, encoding: Option<Encoding>, limit: usize) -> Result<Text> {
    let mut reader =
        TextReader { is_whole_file: true, line_limit: usize::MAX, ..TextReader::new(name, source, encoding) };
    let mut lines = String::new();
    let mut total = 0;
    let bad_text = |why: String| ErrorKind::BadText.error(why).within(name);
    loop {
        let length = reader.read_lines(&mut lines)?;
        let is_utf16 = reader.decoder.as_ref().is_some_and(|decoder| decoder.encoding_name().starts_with("UTF-16"));
        if total == 0
            && let Some(what) = binary_format(&reader.buffer[..length], is_utf16)
        {
            let error = bad_text(format!("this is {what}"));
            return Err(if what == AN_INDEX { error.remedy(Remedy::OpenAsIndex) } else { error });
        }
        total += length;
        if total > limit {
            return Err(too_large(name, "the text is", limit));
        }
        if length == 0 {
            break;
        }
    }
    let line_at = |at: usize| lines[..at].matches('\n').count() + 1;
    if let Some(at) = lines.find('\0') {
        return Err(bad_text(format!("line {} holds binary data, not text", line_at(at))));
    }
    if let Some(decoder) = reader.decoder.as_ref().filter(|decoder| decoder.malformed) {
        let line = line_at(lines.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        let error = bad_text(format!("line {line} is not valid {}", decoder.encoding_name()));
        return Err(error.remedy(Remedy::Change(Setting::Encoding)));
    }
    Ok(Text { warning: reader.warning(), lines })
}

fn too_large(name: &str, what: &str, limit: usize) -> Error {
    ErrorKind::LimitExceeded.error(format_args!("{name}: {what} past the limit of {} MiB", limit >> 20))
}

fn binary_format(start: &[u8], is_utf16: bool) -> Option<&'static str> {
    // A word list may well start with the word "wordpath", but not with the zero bytes of a version number.
    if start.starts_with(b"wordpath") && start.contains(&0) {
        return Some(AN_INDEX);
    }
    const KNOWN: [(&[u8], &str); 5] = [
        (b"PK\x03\x04", "a zip archive, spreadsheet or document; unpack it, or save it as CSV or plain text"),
        (b"\xD0\xCF\x11\xE0", "a spreadsheet or document; save it as CSV or plain text"),
        (b"%PDF-", "a PDF; save it as plain text"),
        (b"{\\rtf", "rich text; save it as plain text"),
        (b"BZh91AY", "compressed with bzip2; unpack it first"),
    ];
    if let Some((_, what)) = KNOWN.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Some(what);
    }
    let controls = start.iter().filter(|&&byte| byte < b' ' && !b"\t\n\r\x0C\x1A".contains(&byte)).count();
    (!is_utf16 && (start.contains(&0) || controls > 8 + start.len() / 20)).then_some("binary data, not text")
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
    fn one_legacy_line_leaves_the_others_alone() {
        let text = read_text("list", &b"f\xC3\xAAte\ncaf\xE9\n"[..], None, 100).unwrap();
        assert_eq!(text.lines, "fête\ncafé\n");
        assert_eq!(text.warning.unwrap().remedies, [Remedy::Give(Setting::Encoding)]);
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
