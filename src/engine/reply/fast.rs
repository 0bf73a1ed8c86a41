//! The answers that come by the million, written straight to bytes. Tests hold each to what serde writes.
//!
//! Words and tiles are only letters, `?` and `.`, so they need no escapes.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;

use crate::grid::{Board, Tally};
use crate::index::WordId;
use crate::index::words::Words;

/// The two forms of an answer that programs read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// As the answer displays.
    Text,
    /// An object on one line.
    Json,
}

impl Form {
    /// Appends an answer and a line end.
    pub fn write(self, out: &mut Vec<u8>, answer: &(impl Display + Serialize)) {
        match self {
            Self::Text => write!(out, "{answer}").expect("memory takes any text"),
            Self::Json => serde_json::to_writer(&mut *out, answer).expect("every answer is JSON"),
        }
        out.push(b'\n');
    }

    /// Appends what [`write`](Self::write) would for the ladder of these words of an index.
    #[inline]
    pub(crate) fn write_ladder(self, out: &mut Vec<u8>, ladder: &[&str]) {
        self.ladder(out, ladder, &AsText, false);
    }

    #[inline]
    pub(crate) fn ladder<W>(self, out: &mut Vec<u8>, ladder: &[W], speller: &impl Spell<W>, is_hint: bool) {
        let Some(steps) = ladder.len().checked_sub(1) else { return };
        let next = &ladder[steps.min(1)..][..1];
        if self == Self::Text {
            speller.append(if is_hint { next } else { ladder }, b" ", out);
            out.pop();
            return out.push(b'\n');
        }
        out.extend_from_slice(br#"{"from":""#);
        speller.append(&ladder[..1], br#"","to":""#, out);
        if is_hint {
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
}

/// Appends words of some form, each with `then` after it.
pub(crate) trait Spell<W> {
    fn append<const N: usize>(&self, words: &[W], then: &[u8; N], out: &mut Vec<u8>);
}

pub(crate) struct AsText;

impl Spell<&str> for AsText {
    #[inline]
    fn append<const N: usize>(&self, words: &[&str], then: &[u8; N], out: &mut Vec<u8>) {
        for word in words {
            out.extend_from_slice(word.as_bytes());
            out.extend_from_slice(then);
        }
    }
}

impl Spell<WordId> for Words<'_> {
    #[inline]
    fn append<const N: usize>(&self, words: &[WordId], then: &[u8; N], out: &mut Vec<u8>) {
        Words::append(self, words, then, out);
    }
}

/// A board's line of text in a batch: its count, its score and, if they are listed, its words.
#[inline]
pub(crate) fn tally<W>(out: &mut Vec<u8>, tally: Tally, listed: Option<&[W]>, speller: &impl Spell<W>) {
    push_number(out, tally.words);
    out.push(b'\t');
    push_number(out, tally.score);
    if let Some(words) = listed {
        out.push(b'\t');
        speller.append(words, b" ", out);
        out.pop_if(|last| *last == b' ');
    }
    out.push(b'\n');
}

/// A solved board's JSON, up to its first word.
pub(crate) fn begin_board(out: &mut Vec<u8>, board: &Board, tally: Tally) {
    out.extend_from_slice(br#"{"rows":[[""#);
    for (cell, (_, column)) in board.cells().enumerate() {
        if cell > 0 {
            out.extend_from_slice(if column == 0 { br#""],[""# } else { br#"",""# });
        }
        out.extend_from_slice(board.text_at(cell, &mut [0; 4]).as_bytes());
    }
    out.extend_from_slice(br#""]],"count":"#);
    push_number(out, tally.words);
    out.extend_from_slice(br#","score":"#);
    push_number(out, tally.score);
    out.extend_from_slice(br#","words":["#);
}

/// One of its words, with the row and column of each tile of the path.
#[inline(always)]
pub(crate) fn board_word(out: &mut Vec<u8>, word: &[u8], score: u64, path: impl Iterator<Item = (usize, usize)>) {
    out.extend_from_slice(br#"{"word":""#);
    out.extend_from_slice(word);
    out.extend_from_slice(br#"","score":"#);
    push_number(out, score);
    out.extend_from_slice(br#","path":["#);
    for cell in path {
        match cell {
            (row @ 0..9, column @ 0..9) => {
                out.extend_from_slice(&[b'[', b'1' + row as u8, b',', b'1' + column as u8, b']', b','])
            }
            (row, column) => out.extend(format!("[{},{}],", row + 1, column + 1).bytes()),
        }
    }
    out.pop_if(|last| *last == b',');
    out.extend_from_slice(b"]},");
}

pub(crate) fn end_board(out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.extend_from_slice(b"]}\n");
}

#[inline(always)]
fn push_number(out: &mut Vec<u8>, number: impl TryInto<u16> + Display + Copy) {
    let Ok(small @ ..10_000) = number.try_into() else { return out.extend(number.to_string().bytes()) };
    // Four digits are written and the leading zeros dropped, since no predictor can tell how many there will be.
    let digits =
        u32::from_le_bytes([small / 1000, small / 100 % 10, small / 10 % 10, small % 10].map(|digit| digit as u8));
    let zeros = (digits | 1 << 24).trailing_zeros() / 8;
    out.extend_from_slice(&((digits | u32::from_le_bytes(*b"0000")) >> (8 * zeros)).to_le_bytes());
    out.truncate(out.len() - zeros as usize);
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_display_writes_them() {
        for number in (0..11_000).chain([65_536, u64::MAX]) {
            let mut out = b"x".to_vec();
            super::push_number(&mut out, number);
            assert_eq!(out, format!("x{number}").as_bytes());
        }
    }
}
