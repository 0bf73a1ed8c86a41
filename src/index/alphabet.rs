//! The letters of an index, numbered from the most frequent down.

use foldhash::HashMap;

use crate::text::plain_letters;

/// A letter's number in an alphabet.
pub(crate) type Code = u16;

/// The code of every letter that no word has.
pub(crate) const UNKNOWN: Code = Code::MAX;

/// Letters below this, which covers Latin, Greek and Cyrillic, are looked up in an array.
pub(crate) const ARRAY_CHARS: usize = 0x530;

#[derive(Debug)]
pub(crate) struct Alphabet {
    letters: Vec<String>,
    by_char: Vec<Code>,
    by_text: HashMap<String, Code>,
}

impl Alphabet {
    /// There must be no more letters than the limit.
    pub fn new(letters: Vec<String>) -> Self {
        let mut by_char = vec![UNKNOWN; ARRAY_CHARS];
        for (letter, code) in letters.iter().zip(0..UNKNOWN) {
            if let Some(slot) = letter.parse::<char>().ok().and_then(|c| by_char.get_mut(c as usize)) {
                *slot = code;
            }
        }
        Self { by_char, by_text: letters.iter().cloned().zip(0..UNKNOWN).collect(), letters }
    }

    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    #[inline]
    pub fn char_code(&self, letter: char) -> Code {
        self.by_char.get(letter as usize).copied().unwrap_or_else(|| self.text_code(letter.encode_utf8(&mut [0; 4])))
    }

    /// The codes of the letters of folded text.
    #[inline]
    pub fn codes(&self, text: &str) -> impl Iterator<Item = Code> {
        plain_letters(text).map(|letter| letter.parse().map_or_else(|_| self.text_code(letter), |c| self.char_code(c)))
    }

    /// Appends the codes of a folded word.
    #[inline]
    pub fn encode(&self, word: &str, codes: &mut Vec<Code>) {
        self.encode_bytes(word.as_bytes(), codes);
    }

    /// The same for its UTF-8.
    #[inline]
    pub fn encode_bytes(&self, word: &[u8], codes: &mut Vec<Code>) {
        if word.is_ascii() {
            codes.extend(word.iter().map(|&byte| self.by_char[usize::from(byte)]));
        } else {
            codes.extend(self.codes(str::from_utf8(word).unwrap_or_default()));
        }
    }

    fn text_code(&self, letter: &str) -> Code {
        self.by_text.get(letter).copied().unwrap_or(UNKNOWN)
    }
}
