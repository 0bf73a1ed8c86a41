//! What a letter is, and when two spellings are the same word.
//!
//! A letter is a grapheme cluster that starts with an alphabetic character. A folded word is lower case, in NFC, and
//! spelled as a reader expects: Greek sigma is `ς` at its end and `σ` elsewhere, but both are the one letter `σ`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Language;
use super::respell::{Respelling, bad_piece};
use crate::Result;
use crate::text::is_invisible;
use crate::text::letters::{END_OF_CYRILLIC, stands_alone};

/// How words and queries are made alike. An index remembers the folding that it was built with.
///
/// ```
/// let mut folding = wordpath::Folding::default();
/// assert_eq!(folding.fold("CAFÉ"), "café");
/// folding.fold_accents = true;
/// assert_eq!(folding.fold("CAFÉ"), "cafe");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Folding {
    /// Drop marks from Latin letters, and spell `ł ø đ œ æ` as `l o d oe ae`.
    pub fold_accents: bool,
    /// A language whose capitals pair with small letters in a way of its own.
    pub locale: Option<Locale>,
    #[serde(rename = "respell", serialize_with = "as_text", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    respelling: Option<&'static Respelling>,
    /// The code of the words' language, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub(crate) language: Option<Language>,
    /// Whether U+200C and U+200D stay in a word, as they do in an index of format 3 or earlier.
    #[serde(skip)]
    pub(crate) keeps_joiners: bool,
}

fn as_text<S: Serializer>(respelling: &Option<&Respelling>, serializer: S) -> Result<S::Ok, S::Error> {
    respelling.map(|respelling| &respelling.text).serialize(serializer)
}

/// A language with its own case pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Locale {
    /// Pairs `I` with `ı`, and `İ` with `i`.
    #[serde(rename = "tr")]
    Turkish,
}

impl Folding {
    /// The same, but rewriting pieces of words by rules of the form `FROM=TO,...`. The longest piece that matches is
    /// rewritten, and what it becomes keeps its accents. Set the other fields first.
    ///
    /// ```
    /// let mut folding = wordpath::Folding::default();
    /// folding.fold_accents = true;
    /// assert_eq!(folding.with_respelling("ß=ss,ñ=ñ,'=")?.fold("Maß’Cañón"), "masscañon");
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn with_respelling(self, rules: &str) -> Result<Self> {
        let respelling = Respelling::read(rules, |side| self.lowered(side))?;
        let folding = Self { respelling: Some(respelling), ..self };
        for (from, to) in respelling.rules() {
            let piece = format!("{from}={to}");
            if !to.is_empty() && Self::default().fold_into(to, &mut String::new()).is_none() {
                return Err(bad_piece(&piece, "gives something other than letters"));
            }
            // Otherwise a word of the index could not be asked for as it is spelled there.
            if folding.rewritten(to) != *to {
                return Err(bad_piece(&piece, "gives what would itself be rewritten"));
            }
        }
        Ok(folding)
    }

    /// The same for words of this [`Language`], whose rules for letters are added to those that are set already.
    pub fn with_language(mut self, language: Language) -> Result<Self> {
        let description = language.description();
        self.language = Some(language);
        self.fold_accents |= description.fold_accents;
        self.locale = self.locale.or(description.locale);
        let rules: Vec<&str> = description.respell.as_deref().into_iter().chain(self.respelling()).collect();
        if rules.is_empty() { Ok(self) } else { self.with_respelling(&rules.join(",")) }
    }

    /// The language of the words, if it is known.
    pub fn language(self) -> Option<Language> {
        self.language
    }

    /// Its rules for respelling, if it has any.
    pub fn respelling(self) -> Option<&'static str> {
        self.respelling.map(|respelling| respelling.text.as_str())
    }

    /// `text` as an index with this folding spells it.
    pub fn fold(self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        self.fold_into(text, &mut folded);
        folded
    }

    /// A folded letter or tile as it is printed on a die: `A`, `Qu`. One whose capital would be another's stays small.
    pub fn capitalized(self, text: &str) -> String {
        let mut chars = text.chars();
        let Some(first) = chars.next() else { return String::new() };
        let capital: String = match (first, self.locale) {
            ('i', Some(Locale::Turkish)) => "İ".into(),
            _ => first.to_uppercase().collect(),
        };
        let bare = Self { locale: self.locale, ..Self::default() };
        if first == 'ς' || bare.fold(&capital).chars().eq([first]) {
            capital + chars.as_str()
        } else {
            text.to_owned()
        }
    }

    /// Whether the words may be English, so that the basic vocabulary and the built-in meanings apply to them.
    pub(crate) fn is_english(self) -> bool {
        self.language.is_none_or(Language::is_english)
    }

    /// Appends the folded `text`. Returns its number of letters, or nothing if it holds anything else.
    pub(crate) fn fold_into(self, text: &str, folded: &mut String) -> Option<usize> {
        if text.bytes().all(|byte| byte.is_ascii_lowercase()) && self.respelling.is_none() {
            folded.push_str(text);
            return Some(text.len());
        }
        let start = folded.len();
        let simple = text.chars().try_fold(0, |letters, c| {
            folded.push(self.fold_simple(c)?);
            Some(letters + 1)
        });
        let letters = simple.or_else(|| {
            folded.truncate(start);
            self.fold_any(text, folded);
            folded[start..].graphemes(true).try_fold(0, |letters, unit| is_letter(unit).then_some(letters + 1))
        });
        if letters > Some(1) && folded.ends_with('σ') {
            folded.pop();
            folded.push('ς');
        }
        letters
    }

    /// Folds a character that is a whole letter in a European script and stays one. That is nearly all real text.
    #[inline]
    pub(crate) fn fold_simple(self, c: char) -> Option<char> {
        static FOLDED: LazyLock<Vec<Option<char>>> = LazyLock::new(|| {
            let fold = |c: char| {
                let mut folded = String::new();
                Folding::default().fold_any(c.encode_utf8(&mut [0; 4]), &mut folded);
                folded.parse().ok().filter(|_| stands_alone(c) && c.is_alphabetic())
            };
            ('\0'..END_OF_CYRILLIC).map(fold).collect()
        });
        let folded = match c {
            'I' if self.locale == Some(Locale::Turkish) => Some('ı'),
            'a'..='z' | 'A'..='Z' => Some(c.to_ascii_lowercase()),
            _ if c.is_ascii() || (self.fold_accents && is_latin(c)) => None,
            _ => *FOLDED.get(c as usize)?,
        };
        folded.filter(|&folded| self.respelling.is_none_or(|respelling| !respelling.may_start_at(folded)))
    }

    fn fold_any(self, text: &str, folded: &mut String) {
        /// One rewriting can bring together the pieces of another.
        const MOST_ROUNDS: usize = 8;
        let mut text = self.rewritten(&self.lowered(text));
        for _ in 1..if self.respelling.is_some() { MOST_ROUNDS } else { 0 } {
            let again = self.rewritten(&text);
            if again == std::mem::replace(&mut text, again.clone()) {
                break;
            }
        }
        folded.push_str(&text);
    }

    fn rewritten(self, lower: &str) -> String {
        let bare = |text: &str| if self.fold_accents { without_latin_accents(text) } else { text.to_owned() };
        self.respelling.map_or_else(|| bare(lower), |respelling| respelling.apply(lower, bare)).nfc().collect()
    }

    fn lowered(self, text: &str) -> String {
        let mut lower = String::with_capacity(text.len());
        for c in text.chars().filter(|&c| !is_invisible(c) || (self.keeps_joiners && is_joiner(c))).nfc() {
            match (c, self.locale) {
                ('I', Some(Locale::Turkish)) => lower.push('ı'),
                ('İ', Some(Locale::Turkish)) => lower.push('i'),
                // Typographic ligatures and full-width forms are ordinary letters to a reader.
                ('\u{FB00}'..='\u{FB06}' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ', _) => {
                    lower.extend(c.nfkc().map(|c| c.to_ascii_lowercase()));
                }
                _ => lower.extend(case_partner(c).to_lowercase()),
            }
        }
        lower.nfc().collect()
    }
}

fn is_latin(c: char) -> bool {
    matches!(c, '\0'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}')
}

/// Going through the capital makes `ς`, `ſ` and `µ` meet `σ`, `s` and `μ`. Dotless `ı` must not meet `i`.
fn case_partner(c: char) -> char {
    let mut upper = c.to_uppercase();
    if upper.len() == 1 && c != 'ı' && !is_combining_mark(c) { upper.next().unwrap_or(c) } else { c }
}

fn without_latin_accents(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    let mut on_latin = false;
    for c in text.nfd() {
        if !is_combining_mark(c) {
            on_latin = is_latin(c);
        }
        match c {
            'ł' => bare.push('l'),
            'ø' => bare.push('o'),
            'đ' => bare.push('d'),
            'œ' => bare.push_str("oe"),
            'æ' => bare.push_str("ae"),
            _ if on_latin && is_combining_mark(c) => {}
            _ => bare.push(c),
        }
    }
    bare
}

fn is_letter(grapheme: &str) -> bool {
    let mut chars = grapheme.chars();
    chars.next().is_some_and(|base| base.is_alphabetic() && !is_combining_mark(base))
        && chars.all(|c| c.is_alphabetic() || is_combining_mark(c) || is_joiner(c))
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// A word without any marks and with `ss` for `ß`, as someone might type it on a foreign keyboard.
pub(crate) fn skeleton(word: &str) -> String {
    without_latin_accents(word).replace('ß', "ss").chars().filter(|&c| !('\u{300}'..'\u{370}').contains(&c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::count_letters;

    const PLAIN: Folding =
        Folding { fold_accents: false, locale: None, respelling: None, language: None, keeps_joiners: false };
    const BARE: Folding = Folding { fold_accents: true, ..PLAIN };
    const TURKISH: Folding = Folding { locale: Some(Locale::Turkish), ..PLAIN };

    #[test]
    fn a_capital_is_never_that_of_another_letter() {
        assert_eq!(["qu", "ς", "ß", "ı"].map(|tile| PLAIN.capitalized(tile)), ["Qu", "Σ", "ß", "ı"]);
        assert_eq!(["i", "ı"].map(|tile| TURKISH.capitalized(tile)), ["İ", "I"]);
    }

    #[test]
    fn words_fold_as_a_reader_expects() {
        for (folding, text, folded, letters) in [
            (PLAIN, "CAFE\u{301}", "café", 4),
            (PLAIN, "MAẞE", "maße", 4),
            (PLAIN, "ΦΩΣ", "φως", 3),
            (PLAIN, "ςοφοσ", "σοφος", 5),
            (PLAIN, "ﬁn\u{ad}al", "final", 5),
            (PLAIN, "किम", "किम", 2),
            (PLAIN, "kır", "kır", 3),
            (PLAIN, "İz", "i\u{307}z", 2),
            (TURKISH, "KIRI\u{307}İ", "kırii", 5),
            (BARE, "ŁØĐŒÆñǿ", "lodoeaeno", 9),
            (BARE, "ЙЁά", "йёά", 3),
        ] {
            let mut actual = String::new();
            assert_eq!(folding.fold_into(text, &mut actual), Some(letters), "{text}");
            assert_eq!((actual.as_str(), count_letters(&actual)), (folded, letters));
        }
    }

    #[test]
    fn other_characters_make_no_word() {
        for text in ["it's", "x-ray", "ice cream", "r2d2", "\u{301}a", "a😀"] {
            assert_eq!(PLAIN.fold_into(text, &mut String::new()), None, "{text}");
        }
    }

    #[test]
    fn the_shortcut_agrees_with_the_general_way() {
        for folding in [PLAIN, BARE, TURKISH] {
            for (c, simple) in ('\0'..'\u{600}').filter_map(|c| Some((c, folding.fold_simple(c)?))) {
                let mut general = String::new();
                folding.fold_any(&format!("{c}{c}"), &mut general);
                assert_eq!(general, format!("{simple}{simple}"));
                assert_eq!(general.graphemes(true).count(), 2, "{c}");
            }
        }
    }
}
