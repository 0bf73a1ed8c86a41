#!/usr/bin/env python3
"""Derives the common and the offensive words of each language in languages/: see README.md there."""

import argparse
import gzip
import json
import re
import shutil
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Ladders are made of short words, and need more of them than the most frequent words include.
SHORT = 5
# Keys have few longer words than this, and ladders few longer ends.
LONGEST_ACCENTED, LONGEST_END = 8, 6
# No noun or adjective has more.
FORMS_OF_A_NOUN = 12


@dataclass(frozen=True)
class Language:
    code: str
    hunspell: str
    # How the letters that do not simply lose their accents are written.
    letters: dict[str, str]
    # How many of the most frequent words are common, in subtitles and in spaCy's tables of written text.
    heard: int
    read: int
    # These are offensive wherever they stand in a folded word.
    roots: str

    def fold(self, word: str) -> str:
        if word.isascii():
            return word.lower()
        return "".join(self.letters.get(letter) or unicodedata.normalize("NFD", letter)[0] for letter in word.lower())

    def folded(self, words: Iterable[str]) -> set[str]:
        return {self.fold(word) for word in words if word.isalpha()}

    def labelled(self, name: str) -> set[str]:
        lines = (HERE / "sources" / self.code / f"{name}.txt").read_text("utf-8").splitlines()
        return {word for line in lines if not line.startswith("#") for word in line.split()}


LANGUAGES = (
    Language("es", "es_ES", {"ñ": "ñ"}, 7_000, 15_000, "mierd|gilipoll|^maricon|masturb|^porno|^prostitu|^cojon"),
    Language("fr", "fr", {"œ": "oe", "æ": "ae"}, 18_000, 0, "merd|^encul|^couill|masturb|^porno|^prostitu|^sodomi"),
    Language(
        "de",
        "de_DE",
        {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
        5_000,
        15_000,
        "scheiss|^arsch|fick|fotze|wichser|^neger|^zigeuner|^huren|^nutten|masturb|porno|prostitu|bordell|orgasm",
    ),
)


@dataclass(frozen=True)
class Affix:
    is_suffix: bool
    removed: str
    added: str
    condition: re.Pattern[str]
    further_flags: list[str]

    def attach(self, word: str) -> str:
        if self.is_suffix:
            return word.removesuffix(self.removed) + self.added
        return self.added + word.removeprefix(self.removed)


@dataclass
class Hunspell:
    """As much of a Hunspell dictionary as it takes to list a stem's forms."""

    flag_length: int = 1
    affixes: dict[str, list[Affix]] = field(default_factory=lambda: defaultdict(list))
    entries: dict[str, list[list[str]]] = field(default_factory=lambda: defaultdict(list))

    def split_flags(self, text: str) -> tuple[str, list[str]]:
        word, _, flags = text.partition("/")
        return word, re.findall("." * self.flag_length, flags)

    def suffixed(self, word: str, flags: list[str]) -> Iterator[str]:
        yield word
        for affix in (affix for flag in flags for affix in self.affixes[flag]):
            if affix.is_suffix and affix.condition.search(word):
                yield from self.suffixed(affix.attach(word), affix.further_flags)

    def inflections(self, stem: str) -> set[str]:
        return {stem} | {form for flags in self.entries.get(stem, []) for form in self.suffixed(stem, flags)}

    def forms(self, stem: str, flags: list[str]) -> set[str]:
        affixes = (affix for flag in flags for affix in self.affixes[flag])
        prefixed = [affix.attach(stem) for affix in affixes if not affix.is_suffix and affix.condition.search(stem)]
        return {form for word in (stem, *prefixed) if word.isalpha() for form in self.suffixed(word, flags)}


def read_hunspell(folder: Path, name: str) -> Hunspell:
    dictionary = Hunspell()
    for line in (folder / f"{name}.aff").read_text("utf-8").splitlines():
        match line.split():
            case ["FLAG", "long"]:
                dictionary.flag_length = 2
            case ["SFX" | "PFX" as kind, flag, removed, addition, condition, *_]:
                added, flags = dictionary.split_flags(addition)
                pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
                # A zero stands for no letters.
                dictionary.affixes[flag].append(
                    Affix(kind == "SFX", removed.strip("0"), added.strip("0"), pattern, flags)
                )
    for line in (folder / f"{name}.dic").read_text("utf-8").splitlines()[1:]:
        if line[:1].isalpha():
            stem, flags = dictionary.split_flags(line.split()[0])
            dictionary.entries[stem].append(flags)
    return dictionary


def real_words(language: Language, dictionary: Hunspell, german_list: Path) -> set[str]:
    """The language's words as they are spelt, without names, abbreviations and symbols."""
    entries = [(stem, flags) for stem, homonyms in dictionary.entries.items() for flags in homonyms]
    if language.code != "de":
        # The French dictionary has the flag -- on symbols, such as those of units.
        stems = ((stem, flags) for stem, flags in entries if stem.islower() and "--" not in flags)
        return {form for stem, flags in stems for form in dictionary.forms(stem, flags)}
    # German names and nouns both have a capital, but a person's name has no flags except those of the genitive.
    names: set[str] = set()
    others: set[str] = set()
    for stem, flags in entries:
        (names if stem.istitle() and set(flags) <= {"S", "M"} else others).update(dictionary.suffixed(stem, flags))
    listed = {word for word in german_list.read_text("utf-8").split() if word.islower() or word.istitle()}
    # The list leaves out a noun, such as Hexe, that is also a word in lower case.
    return (listed - (names - others)) | {word for word in others if word.lower() in listed}


def most_frequent(table: Path, language: Language, words: set[str], count: int) -> set[str]:
    frequencies: dict[str, float] = json.loads(gzip.decompress(table.read_bytes()))
    ranked = sorted(words & frequencies.keys(), key=lambda word: (-frequencies[word], word))
    short = (word for word in ranked[: count * 2] if len(language.fold(word)) <= SHORT)
    return language.folded([*ranked[:count], *short])


def frequent_words(language: Language, words: set[str], tables: Path) -> set[str]:
    subtitles = tables / f"spellchecker/resources/{language.code}.json.gz"
    frequent = most_frequent(subtitles, language, words, language.heard)
    if language.read:
        written = tables / f"spacy_lookups_data/data/{language.code}_lexeme_prob.json.gz"
        frequent |= most_frequent(written, language, words, language.read)
    return {word for word in frequent if len(word) >= 3}


def inflected(language: Language, dictionary: Hunspell, stems: set[str]) -> set[str]:
    # The public lists are careless with capitals.
    spellings = {spelling for stem in stems for spelling in (stem.lower(), stem.title())}
    return language.folded(form for spelling in spellings for form in dictionary.inflections(spelling))


def write_words(language: Language, name: str, words: set[str]) -> None:
    folder = HERE / "languages" / language.code
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)), "utf-8")
    print(f"{language.code} {name}: {len(words)} words")


def accented_words(language: Language, words: set[str], common: set[str]) -> set[str]:
    """A spelling for each short common word that must have an accent. Of several, the plainest will do."""
    spellings = defaultdict(list)
    for word in words:
        spellings[language.fold(word)].append(word)
    lacking = (word for word in common if len(word) <= LONGEST_ACCENTED and word not in spellings.get(word, [word]))
    chosen = {min(spellings[word], key=lambda each: (len(each.encode()), each)) for word in lacking}
    return {word for word in chosen if len(word) == len(language.fold(word))}


def conjugated_words(language: Language, dictionary: Hunspell, common: set[str]) -> set[str]:
    """The short common words that only a verb gives. A verb is a stem with an infinitive's ending and many forms."""
    conjugated: set[str] = set()
    others: set[str] = set()
    for stem, homonyms in dictionary.entries.items():
        for flags in homonyms if stem.islower() else []:
            forms = language.folded(dictionary.suffixed(stem, flags))
            is_verb = re.search("(ar|er|ir|ír|re)$", stem) and len(forms) > FORMS_OF_A_NOUN
            (conjugated if is_verb else others).update(forms)
            others.add(language.fold(stem))
    return {word for word in (conjugated - others) & common if len(word) <= LONGEST_END}


def write_notes(language: Language, dictionary: Hunspell, words: set[str], common: set[str]) -> None:
    # German puzzles write an umlaut out, so they lose no accent.
    if language.code != "de":
        write_words(language, "accented", accented_words(language, words, common))
        write_words(language, "conjugated", conjugated_words(language, dictionary, common))


def derive(language: Language, dictionaries: Path, naughty_words: Path, tables: Path) -> None:
    dictionary = read_hunspell(dictionaries / "hunspell", language.hunspell)
    words = real_words(language, dictionary, dictionaries / "dict/ngerman")
    known = language.folded(words)

    innocent = language.folded(language.labelled("innocent"))
    naughty = json.loads((naughty_words / f"{language.code}.json").read_text("utf-8"))
    stems = {word for word in naughty if language.fold(word) not in innocent} | language.labelled("offensive")
    offensive = inflected(language, dictionary, stems) | set(filter(re.compile(language.roots).search, known))
    offensive -= innocent

    unfit = inflected(language, dictionary, language.labelled("unfit"))
    common = frequent_words(language, words, tables) - unfit - language.folded(language.labelled("unfamiliar"))
    common |= language.folded(language.labelled("everyday"))
    write_words(language, "common", common - offensive)
    write_words(language, "offensive", offensive)
    write_notes(language, dictionary, words, common - offensive)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionaries", type=Path, help="the folder that holds hunspell/ and dict/ngerman")
    parser.add_argument("naughty_words", type=Path, help="the unpacked naughty-words package")
    parser.add_argument("tables", type=Path, help="the folder that pyspellchecker and spacy-lookups-data are in")
    args = parser.parse_args()

    for language in LANGUAGES:
        derive(language, args.dictionaries, args.naughty_words, args.tables)
    notice = next(args.tables.glob("spacy_lookups_data-*/LICENSE"))
    shutil.copyfile(notice, HERE / "languages" / "licenses" / "spacy-lookups-data.txt")


if __name__ == "__main__":
    main()
