//! Ladders as programs read them. A word of an index is only letters, so JSON needs no escapes for it.

use serde_json::json;
use wordpath::internal::index::{WordId, Words};
use wordpath::internal::text::printable;
use wordpath::ladder::{Answer, Count, NoLadder};

use super::{Look, ladder_view, push_number};
use crate::dictionary::Dictionary;
use crate::grammar::{Format, Question};
use crate::output::Output;

pub enum Reply<'a> {
    Ladder(Vec<&'a str>),
    Count(Count),
}

pub fn no_ladder(from: &str, to: &str) -> String {
    ["There is no word ladder between ", from, " and ", to].concat()
}

/// Appends words of some form, each with `then` after it.
trait Speller<W> {
    fn append<const N: usize>(&self, words: &[W], then: &[u8; N], out: &mut Vec<u8>);
}

struct AsText;

impl Speller<&str> for AsText {
    #[inline]
    fn append<const N: usize>(&self, words: &[&str], then: &[u8; N], out: &mut Vec<u8>) {
        for word in words {
            out.extend_from_slice(word.as_bytes());
            out.extend_from_slice(then);
        }
    }
}

impl Speller<WordId> for Words<'_> {
    #[inline]
    fn append<const N: usize>(&self, words: &[WordId], then: &[u8; N], out: &mut Vec<u8>) {
        Words::append(self, words, then, out);
    }
}

/// Writes one line for each answer.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub format: Format,
    look: Look,
    dictionary: &'a Dictionary,
    is_hint: bool,
    is_count: bool,
}

impl<'a> Writer<'a> {
    pub fn new(out: &Output<'_>, dictionary: &'a Dictionary, question: &Question) -> Self {
        Self { is_hint: question.hint, is_count: question.count, ..Self::of_ladders(out, dictionary) }
    }

    pub fn of_ladders(out: &Output<'_>, dictionary: &'a Dictionary) -> Self {
        Self { format: out.format, look: out.look, dictionary, is_hint: false, is_count: false }
    }

    /// `from` and `to` are the ends as they should be repeated.
    pub fn answer(&self, out: &mut Vec<u8>, from: &str, to: &str, answer: &Answer<Reply<'_>>) {
        let line = match (answer, self.format) {
            (Ok(Reply::Ladder(ladder)), _) => return self.ladder(out, ladder),
            (Ok(Reply::Count(count)), Format::Json) => {
                json!({"from": from, "to": to, "ladders": count.to_string()}).to_string()
            }
            (Ok(Reply::Count(count)), _) => count.to_string(),
            (Err(reason), Format::Json) => self.refusal(from, to, reason),
            (Err(_), _) if self.is_count => "0".into(),
            (Err(_), _) => no_ladder(from, to),
        };
        out.extend_from_slice(line.as_bytes());
        out.push(b'\n');
    }

    #[inline]
    pub fn ladder(&self, out: &mut Vec<u8>, ladder: &[&str]) {
        if self.look.color && self.format == Format::Text && !self.is_hint {
            return out.extend((ladder_view::with_changes(ladder, self.look).join(" ") + "\n").bytes());
        }
        self.write(out, ladder, &AsText);
    }

    #[inline]
    pub fn numbered_ladder(&self, out: &mut Vec<u8>, ladder: &[WordId], words: &Words<'_>) {
        if self.look.color {
            return self.ladder(out, &ladder.iter().map(|&word| words.text(word)).collect::<Vec<_>>());
        }
        self.write(out, ladder, words);
    }

    #[inline]
    fn write<W>(&self, out: &mut Vec<u8>, ladder: &[W], speller: &impl Speller<W>) {
        let Some(steps) = ladder.len().checked_sub(1) else { return };
        let next = &ladder[steps.min(1)..][..1];
        if self.format != Format::Json {
            speller.append(if self.is_hint { next } else { ladder }, b" ", out);
            return out.last_mut().into_iter().for_each(|space| *space = b'\n');
        }
        out.extend_from_slice(br#"{"from":""#);
        speller.append(&ladder[..1], br#"","to":""#, out);
        if self.is_hint {
            speller.append(&ladder[steps..], br#"","next":""#, out);
            speller.append(next, b"\"", out);
        } else {
            speller.append(&ladder[steps..], br#"","ladder":[""#, out);
            speller.append(&ladder[..steps], br#"",""#, out);
            speller.append(&ladder[steps..], br#""]"#, out);
        }
        out.extend_from_slice(br#","steps":"#);
        push_number(out, steps);
        out.extend_from_slice(b"}\n");
    }

    fn refusal(&self, from: &str, to: &str, reason: &NoLadder) -> String {
        let mut object = json!({"from": from, "to": to});
        match (self.is_count, self.is_hint) {
            (true, _) => object["ladders"] = json!("0"),
            (_, true) => (object["ladder"], object["next"]) = (json!(null), json!(null)),
            _ => object["ladder"] = json!(null),
        }
        (object["reason"], object["code"]) = (json!(self.dictionary.reason(reason)), json!(reason.code()));
        if let NoLadder::UnknownWord(word) = reason {
            object["word"] = json!(printable(word));
        }
        object.to_string()
    }
}
