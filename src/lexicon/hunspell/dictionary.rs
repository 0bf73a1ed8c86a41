//! Reading a `.dic` file, and listing the words that its stems make.

use foldhash::{HashMap, HashSet};

use super::flags::{Flags, number};
use super::forms::{Inflector, Work, bytes_held};
use super::rules::{Rules, lines};
use crate::budget::Meter;
use crate::text::grouped;
use crate::{Budget, ErrorKind, Folding, Remedy, Result, Setting, limits};

struct Stem {
    word: String,
    flags: Flags,
}

/// A Hunspell dictionary, which gives every word that `hunspell` accepts short of compounds.
///
/// ```
/// use wordpath::{Budget, Folding, Hunspell};
///
/// let affixes = b"SFX S Y 2\nSFX S 0 s [^y]\nSFX S y ies y";
/// let dictionary = Hunspell::read("en.dic", b"2\ncat/S\nfly/S", affixes)?;
/// let words = dictionary.words(Folding::default(), &Budget::default(), |_done, _stems| {})?;
/// assert_eq!(words, "cat\ncats\nflies\nfly\n");
/// # Ok::<(), wordpath::Error>(())
/// ```
pub struct Hunspell {
    name: String,
    rules: Rules,
    stems: Vec<Stem>,
    /// The limit on the size of its forms.
    most_bytes: usize,
}

impl Hunspell {
    /// Reads the bytes of a `.dic` file and of its `.aff`. `name` is what messages call the first.
    pub fn read(name: &str, dic: &[u8], aff: &[u8]) -> Result<Self> {
        let aff_name = format!("{}.aff", name.strip_suffix(".dic").unwrap_or(name));
        let rules = Rules::read(aff).map_err(|error| error.within(&aff_name))?;
        let mut stems = Vec::new();
        for (line, entry) in lines(dic) {
            let is_comment = entry.first().is_none_or(|first| b"#\t/".contains(first));
            if is_comment || (line == 1 && number(entry.trim_ascii()).is_some()) {
                continue;
            }
            let (word, flags) = split_entry(entry);
            let bad = |why| ErrorKind::BadList.error(format_args!("{name}: line {line} {why} {aff_name}"));
            let word = rules.text(word).filter(|word| !word.contains('\0'));
            stems.push(Stem {
                word: word.ok_or_else(|| bad("is not in the encoding that is named in"))?,
                flags: rules.flags.set(flags).ok_or_else(|| bad("has flags that are not defined in"))?,
            });
        }
        Ok(Self { name: name.into(), rules, stems, most_bytes: limits::hunspell_bytes(dic.len() + aff.len()) })
    }

    /// Only its stems: those that are words as they stand.
    #[must_use]
    pub fn stems_only(mut self) -> Self {
        // Some dictionaries say that a stem needs an affix, and then give it an empty one.
        for affixes in self.rules.prefixes.values_mut().chain(self.rules.suffixes.values_mut()) {
            affixes.retain(|affix| affix.strip == affix.add);
        }
        self
    }

    /// Without the stems that may never change their case, which are symbols such as `kg` and `ppm`.
    #[doc(hidden)]
    #[must_use]
    pub fn without_symbols(mut self) -> Self {
        self.stems.retain(|stem| !stem.flags.has(self.rules.keep_case));
        self
    }

    /// Its words, one a line, for [`Lexicon::add_list`](crate::Lexicon::add_list). Those that `folding` would make no
    /// word of are left out. If the rest are past the limit it fails.
    ///
    /// `progress` hears how many of the stems are done, and how many there are.
    pub fn words(
        mut self,
        folding: Folding,
        budget: &Budget,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<String> {
        // French would otherwise make millions of forms such as l'eau, only to throw them away.
        let could_be_in_a_word = |text: &str| folding.fold_into(&format!("a{text}"), &mut String::new()).is_some();
        for affixes in self.rules.prefixes.values_mut().chain(self.rules.suffixes.values_mut()) {
            affixes.retain(|affix| could_be_in_a_word(&affix.add));
        }
        if let Some(lines) = self.expand(folding, budget, &mut progress)? {
            return Ok(lines);
        }
        let cause = format!(
            "{} is past the limit of {} forms, {} MiB of them or {} steps to make them",
            self.name,
            grouped(limits::HUNSPELL_FORMS),
            self.most_bytes >> 20,
            grouped(limits::HUNSPELL_STEPS),
        );
        let stems_fit = self.stems_only().expand(folding, budget, &mut progress)?.is_some();
        Err(match stems_fit {
            true => ErrorKind::LimitExceeded.error(cause).remedy(Remedy::Give(Setting::Stems)),
            false => ErrorKind::LimitExceeded.error(format_args!("{cause}; use a smaller one")),
        })
    }

    /// Nothing if the forms are past the limit.
    fn expand(
        &self,
        folding: Folding,
        budget: &Budget,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Option<String>> {
        let (rules, work) = (&self.rules, Work::new());
        let mut inflector = Inflector::new(rules, &work, self.most_bytes);
        if self.is_far_past_the_limit(&mut inflector) {
            return Ok(None);
        }
        let Some(forbidden) = self.forbidden_words(&mut inflector, budget)? else { return Ok(None) };
        let mut lines = String::new();
        let mut count = 0;
        for (done, stem) in self.stems.iter().enumerate() {
            budget.check()?;
            if done % 256 == 0 {
                progress(done, self.stems.len());
            }
            if self.is_forbidden(stem) || stem.flags.has(rules.only_in_compound) {
                continue;
            }
            inflector.inflect(&stem.word, &stem.flags);
            count += inflector.forms.len();
            if work.is_spent() || count > limits::HUNSPELL_FORMS || lines.len() > self.most_bytes {
                return Ok(None);
            }
            for form in inflector.forms.iter().filter(|&form| !forbidden.contains(form)) {
                lines.extend([form, "\n"]);
            }
        }
        if !work.spend(lines.len().saturating_mul(rules.steps_to_write()) / 8) {
            return Ok(None);
        }
        self.written_out(&lines, folding, budget)
    }

    /// Those of the `forms` that are words, as they are written. Nothing if they are past the limit.
    fn written_out(&self, forms: &str, folding: Folding, budget: &Budget) -> Result<Option<String>> {
        let mut lines = String::new();
        let mut folded = String::new();
        let mut meter = Meter::new(budget);
        let mut bytes = 0;
        for form in forms.lines() {
            meter.step()?;
            let start = lines.len();
            self.rules.write_out(form, &mut lines, self.most_bytes);
            bytes += lines.len() - start;
            if bytes > self.most_bytes {
                return Ok(None);
            }
            folded.clear();
            if folding.fold_into(&lines[start..], &mut folded) > Some(0) {
                lines.push('\n')
            } else {
                lines.truncate(start)
            }
        }
        Ok(Some(lines))
    }

    /// A sample spares languages such as Hungarian from making millions of forms only to throw them away.
    fn is_far_past_the_limit<'r>(&'r self, inflector: &mut Inflector<'r>) -> bool {
        const ONE_IN: usize = 100;
        let mut estimate = 0;
        self.stems.chunks_exact(ONE_IN).any(|stems| {
            inflector.inflect(&stems[0].word, &stems[0].flags);
            estimate += inflector.forms.len() * ONE_IN;
            estimate > 4 * limits::HUNSPELL_FORMS
        })
    }

    /// The forms of forbidden stems, which no other stem can bring back, unless they have an entry that comes first.
    /// Nothing if they are past the limit.
    fn forbidden_words<'r>(
        &'r self,
        inflector: &mut Inflector<'r>,
        budget: &Budget,
    ) -> Result<Option<HashSet<String>>> {
        let mut forbidden = HashSet::default();
        let mut bytes = 0;
        for stem in self.stems.iter().filter(|stem| self.is_forbidden(stem)) {
            budget.check()?;
            inflector.inflect(&stem.word, &stem.flags);
            bytes += inflector.forms.iter().map(|form| bytes_held(form)).sum::<usize>();
            if inflector.work.is_spent() || bytes > self.most_bytes {
                return Ok(None);
            }
            forbidden.extend(inflector.forms.drain(..));
        }
        let mut first_entries = HashMap::default();
        for stem in self.stems.iter().filter(|stem| forbidden.contains(&stem.word)) {
            first_entries.entry(&stem.word).or_insert(stem);
        }
        for (word, stem) in first_entries {
            if !self.is_forbidden(stem)
                && !stem.flags.has(self.rules.needs_affix)
                && !stem.flags.has(self.rules.only_in_compound)
            {
                forbidden.remove(word);
            }
        }
        Ok(Some(forbidden))
    }

    fn is_forbidden(&self, stem: &Stem) -> bool {
        stem.flags.has(self.rules.forbidden) || (self.rules.forbids_warned && stem.flags.has(self.rules.warn))
    }
}

/// The word and the flags of an entry. A tab, or a space and a field such as `po:noun`, ends both.
fn split_entry(entry: &[u8]) -> (&[u8], &[u8]) {
    let starts_field = |at: usize| entry[at] == b'\t' || (entry[at] == b' ' && entry.get(at + 3) == Some(&b':'));
    let entry = entry[..(0..entry.len()).find(|&at| starts_field(at)).unwrap_or(entry.len())].trim_ascii();
    let Some(slash) = (1..entry.len()).find(|&at| entry[at] == b'/' && entry[at - 1] != b'\\') else {
        return (entry, b"");
    };
    (&entry[..slash], entry[slash + 1..].split(|&byte| byte == b' ').next().unwrap_or_default())
}

impl std::fmt::Debug for Hunspell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hunspell").field("name", &self.name).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_with_too_many_forms_gives_only_its_stems_and_only_on_request() {
        let suffixes: String = ('a'..='z').map(|letter| format!("SFX A 0 {letter}/A .\n")).collect();
        // The first is past the limit of tests only when counted, and the second by its sample.
        for stems in [20, 200] {
            let dic: String = (1..=stems).map(|length| "x".repeat(length) + "/A\n").collect();
            assert_eq!(stems_of_too_many(&dic, &format!("SFX A Y 26\n{suffixes}")).lines().count(), stems);
        }
    }

    #[test]
    fn bytes_and_work_are_limited_as_forms_are() {
        let table = |header: &str, rule: &str, count| format!("{header} {count}\n{}", rule.repeat(count));
        let idle = table("SFX A Y", "SFX A 0 s .\n", 1000) + &table("PFX B N", "PFX B 0 un .\n", 1000);
        let long = table("SFX A Y", &format!("SFX A 0 {}/A .\n", "s".repeat(5000)), 100);
        let converted = table("SFX A Y", &format!("SFX A 0 {} .\n", "s".repeat(9000)), 1)
            + &format!("OCONV s {}\n", "z".repeat(9000));
        for affixes in [idle, long, converted] {
            assert_eq!(stems_of_too_many("cat/AB", &affixes), "cat\n");
        }
    }

    /// Follows the remedy of a dictionary that must be refused.
    fn stems_of_too_many(dic: &str, aff: &str) -> String {
        let read = || Hunspell::read("any.dic", dic.as_bytes(), aff.as_bytes()).unwrap();
        let words = |dictionary: Hunspell| dictionary.words(Folding::default(), &Budget::default(), |_, _| {});
        assert_eq!(words(read()).unwrap_err().notice().remedies, [Remedy::Give(Setting::Stems)]);
        words(read().stems_only()).unwrap()
    }
}
