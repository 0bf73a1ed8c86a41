//! Reading an `.aff` file.

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::{HashMap, HashSet};

use super::affix::Affix;
use super::flags::{Flag, FlagReader, Flags, Notation, number};
use crate::text::quoted;
use crate::{ErrorKind, Result};

const BADLY_ENCODED: &str = "is not in the encoding that SET names";

pub(super) type Affixes = HashMap<Flag, Vec<Affix>>;

#[derive(Default)]
pub(super) struct Rules {
    encoding: Option<&'static Encoding>,
    pub flags: FlagReader,
    pub prefixes: Affixes,
    pub suffixes: Affixes,
    /// Whether it is prefixes that come in twos, and not suffixes.
    pub has_complex_prefixes: bool,
    pub full_strip: bool,
    pub needs_affix: Option<Flag>,
    pub forbidden: Option<Flag>,
    pub keep_case: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub warn: Option<Flag>,
    pub forbids_warned: bool,
    /// Characters that words are read without.
    ignored: HashSet<char>,
    /// What is written in place of each piece of a word.
    conversions: HashMap<String, String>,
    longest_conversion: usize,
}

/// The header of the affixes that are being read.
struct Table {
    line: usize,
    keyword: &'static str,
    flag: Flag,
    crosses: bool,
    left: u32,
}

/// The lines of either file, numbered from 1.
pub(super) fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let file = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
    let line_end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    (1..).zip(file.split(move |&byte| byte == line_end).map(<[u8]>::trim_ascii_end))
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(|byte| matches!(byte, b' ' | b'\t')).filter(|field| !field.is_empty()).collect()
}

impl Rules {
    pub fn read(file: &[u8]) -> Result<Self> {
        if file.contains(&0) {
            return Err(
                ErrorKind::BadList.error("line 1 is not 8-bit text; save the file in the encoding that it names")
            );
        }
        let mut rules = Self::default();
        let mut table = None;
        let bad = |number, line: &[u8], why| {
            ErrorKind::BadList.error(format_args!("line {number} ({}) {why}", quoted(&String::from_utf8_lossy(line))))
        };
        // These say how the other lines are written, wherever they stand.
        for (number, line) in lines(file) {
            rules.read_notation(&fields(line)).map_err(|why| bad(number, line, why))?;
        }
        let mut has_alias_header = false;
        for (number, line) in lines(file) {
            let outcome = match fields(line)[..] {
                [b"AF", ..] if !std::mem::replace(&mut has_alias_header, true) => Ok(()),
                [b"PFX", ref rest @ ..] => rules.read_affix("PFX", rest, number, &mut table),
                [b"SFX", ref rest @ ..] => rules.read_affix("SFX", rest, number, &mut table),
                ref fields => rules.read_option(fields),
            };
            outcome.map_err(|why| bad(number, line, why))?;
        }
        match table {
            Some(Table { line, left: left @ 1.., .. }) => {
                Err(ErrorKind::BadList.error(format_args!("line {line} announces {left} more affixes than follow it")))
            }
            _ => Ok(rules),
        }
    }

    /// A piece of either file as text, if it is in their encoding.
    pub fn text(&self, bytes: &[u8]) -> Option<String> {
        let mut text = self.decoded(bytes)?;
        text.retain(|c| !self.ignored.contains(&c));
        Some(text)
    }

    /// The most work that writing out one byte of a word can take.
    pub fn steps_to_write(&self) -> usize {
        self.longest_conversion.saturating_mul(1 + self.longest_conversion / 32)
    }

    /// Appends `word` as it is written, taking the longest conversion at each place while `out` is within `most_bytes`.
    pub fn write_out(&self, mut word: &str, out: &mut String, most_bytes: usize) {
        while let Some(first) = word.chars().next().filter(|_| !self.conversions.is_empty() && out.len() <= most_bytes)
        {
            let conversion = |length| Some((length, self.conversions.get(word.get(..length)?)?.as_str()));
            let longest = (1..=self.longest_conversion.min(word.len())).rev().find_map(conversion);
            let (length, written) = longest.unwrap_or((first.len_utf8(), &word[..first.len_utf8()]));
            out.push_str(written);
            word = &word[length..];
        }
        out.push_str(word);
    }

    fn decoded(&self, bytes: &[u8]) -> Option<String> {
        let encoding = self.encoding.unwrap_or(WINDOWS_1252);
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    }

    fn read_notation(&mut self, fields: &[&[u8]]) -> Result<(), &'static str> {
        match fields {
            [b"SET", name, ..] => {
                let label = match *name {
                    b"TIS620-2533" => b"tis-620",
                    name => name.strip_prefix(b"microsoft-").unwrap_or(name),
                };
                let known = Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible());
                self.encoding =
                    Some(known.ok_or("names an encoding that is unknown here; convert both files to UTF-8")?);
            }
            [b"FLAG", b"long", ..] => self.flags.notation = Notation::TwoBytes,
            [b"FLAG", b"num", ..] => self.flags.notation = Notation::Number,
            [b"FLAG", b"UTF-8", ..] => self.flags.notation = Notation::Utf8,
            [b"FLAG", ..] => return Err("must say long, num or UTF-8"),
            [b"IGNORE", chars, ..] => self.ignored = self.field(chars)?.chars().collect(),
            _ => {}
        }
        Ok(())
    }

    fn read_option(&mut self, fields: &[&[u8]]) -> Result<(), &'static str> {
        let Some((&keyword, values)) = fields.split_first() else { return Ok(()) };
        let first = values.first().copied().unwrap_or_default();
        match keyword {
            b"NEEDAFFIX" | b"PSEUDOROOT" => self.needs_affix = Some(self.flag(first)?),
            b"KEEPCASE" => self.keep_case = self.flag(first).ok(),
            b"FORBIDDENWORD" => self.forbidden = Some(self.flag(first)?),
            b"ONLYINCOMPOUND" => self.only_in_compound = Some(self.flag(first)?),
            b"CIRCUMFIX" => self.circumfix = Some(self.flag(first)?),
            b"WARN" => self.warn = Some(self.flag(first)?),
            b"FORBIDWARN" => self.forbids_warned = true,
            b"COMPLEXPREFIXES" => self.has_complex_prefixes = true,
            b"FULLSTRIP" => self.full_strip = true,
            b"AF" => {
                let flags = self.flags.plain(first).ok_or("has flags that are not as FLAG says")?;
                self.flags.aliases.push(Flags::new(flags));
            }
            b"OCONV" if values.len() > 1 && number(first).is_none() => {
                let piece = self.field(first)?;
                self.longest_conversion = self.longest_conversion.max(piece.len());
                self.conversions.insert(piece, self.field(values[1])?);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_affix(
        &mut self,
        keyword: &'static str,
        fields: &[&[u8]],
        line: usize,
        table: &mut Option<Table>,
    ) -> Result<(), &'static str> {
        let [flag, second, third, rest @ ..] = fields else { return Err("has too few fields for an affix") };
        let flag = self.flag(flag)?;
        let Some(open) = table.as_mut().filter(|table| table.left > 0) else {
            let count = number(third).filter(|_| [&b"Y"[..], b"N"].contains(second));
            let left = count.ok_or("should begin a table of affixes, with Y or N and their number")?;
            *table = Some(Table { line, keyword, flag, crosses: *second == b"Y", left });
            return Ok(());
        };
        if (open.keyword, open.flag) != (keyword, flag) {
            return Err("comes before the table above it has as many affixes as it announces");
        }
        open.left -= 1;
        let slash = third.iter().position(|&byte| byte == b'/');
        let (add, continuation) = slash.map_or((*third, &b""[..]), |at| (&third[..at], &third[at + 1..]));
        let continuation = self.flags.set(continuation).ok_or("has flags that neither FLAG nor AF defines")?;
        let letters = |field: &[u8]| if field == b"0" { Ok(String::new()) } else { self.field(field) };
        // Hungarian ignores ] in its words, and needs it here.
        let condition = self.decoded(rest.first().copied().unwrap_or(b".")).ok_or(BADLY_ENCODED)?;
        let affix = Affix::new(open.crosses, letters(second)?, letters(add)?, continuation, &condition);
        let affixes = if keyword == "PFX" { &mut self.prefixes } else { &mut self.suffixes };
        affixes.entry(flag).or_default().push(affix.ok_or("has a [ with no ] in its condition")?);
        Ok(())
    }

    fn flag(&self, field: &[u8]) -> Result<Flag, &'static str> {
        self.flags.plain(field).and_then(|flags| flags.first().copied()).ok_or("needs a flag, written as FLAG says")
    }

    fn field(&self, field: &[u8]) -> Result<String, &'static str> {
        self.text(field).ok_or(BADLY_ENCODED)
    }
}
