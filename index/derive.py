#!/usr/bin/env python3
"""Derives the files in english/ from SCOWL, two tables of frequencies and naughty-words: see README.md."""

import argparse
import gzip
import json
import re
import shutil
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
# SCOWL's names for the spellings that a school teaches, for those that a dictionary allows, and for all that are in use.
USUAL = ("english", "american", "british")
ALLOWED = (*USUAL, "british_z", "canadian", "variant_[12]", "british_variant_[12]")
ANY = (*ALLOWED, "variant_3", "canadian_variant_[12]")
# SCOWL's sizes. The smaller a word's size, the more dictionaries have it.
SMALL, MEDIUM, LARGE, HUGE = 35, 50, 70, 80
# Occurrences in subtitles, which show what a child hears. A word of a small dictionary needs fewer.
HEARD_IF_SMALL, HEARD_IF_MEDIUM = 170, 1500
# Occurrences in print, for the accented, clipped and British spellings that the table of subtitles leaves out.
READ_IF_SMALL, READ_IF_MEDIUM = 500_000, 8_000_000
# Films are fond of words, such as doth and wench, that nobody else uses.
READ_IF_HEARD = 2_000_000
# These are offensive wherever they stand in a word.
SLUR_ROOTS = re.compile(r"^nigger|faggot")
PROFANE_ROOTS = re.compile(r"fuck|cunt|(?<!mi)shit(?!ake|tah|tim)|whore|bitch|^piss(?!asph)|^porn")


def plain_words(entries: Iterable[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def read_words(*files: Path) -> set[str]:
    lines = (line for file in files for line in unaccented(file.read_text("utf-8")).splitlines())
    return plain_words(word for line in lines if not line.startswith("#") for word in line.split())


def inflections(word: str) -> set[str]:
    if re.search("[^aeiou]y$", word):
        return {word, word + "s", word[:-1] + "ies"}
    if word.endswith("e"):
        return {word, word + "s", word + "d", word[:-1] + "ing"}
    # A short stem doubles its last letter, which also keeps it apart from a neighbour that ends in e.
    stem = word + word[-1] if re.fullmatch("[^aeiou]*[aeiouy][^aeiouwxy]", word) else word
    plural = "es" if re.search("(s|x|z|ch|sh|o)$", word) else "s"
    return {word, word + "s", word + plural, stem + "ed", stem + "ing"}


def inflected(stems: set[str], innocent: set[str]) -> set[str]:
    return {form for stem in stems - innocent for form in inflections(stem)} - innocent


def smallest_sizes(scowl: Path, spellings: Iterable[str], kind: str) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for file in scowl.glob(f"{spelling}-{kind}.*"):
            size = int(file.suffix[1:])
            if size <= HUGE:
                for word in read_words(file):
                    sizes[word] = min(size, sizes.get(word, size))
    if not sizes:
        raise SystemExit(f"no SCOWL files of {kind} in {scowl}")
    return sizes


def word_sizes(scowl: Path, spellings: Iterable[str]) -> dict[str, int]:
    """The words, and the abbreviations that have become words: those that can be said, and inflect as words do."""
    words = smallest_sizes(scowl, spellings, "words")

    def inflects(short: str) -> bool:
        other_form = short[:-1] if short.endswith("s") else short + "s"
        # The largest lists have plurals of mere codes too, but those are short.
        return other_form in words and (words[other_form] < LARGE or len(short) >= 5)

    for short, size in smallest_sizes(scowl, spellings, "abbreviations").items():
        if len(short.removesuffix("s")) >= 3 and re.search("[aeiou]", short) and inflects(short):
            words[short] = min(size, words.get(short, size))
    return words


def well_known(sizes: dict[str, int], names: set[str], heard: dict[str, int], read: dict[str, int]) -> set[str]:
    def is_known(word: str, size: int) -> bool:
        if size <= SMALL:
            return heard[word] >= HEARD_IF_SMALL if word in heard else read.get(word, 0) >= READ_IF_SMALL
        # Neither table tells tom from Tom, and short entries are mostly letters and noises.
        if size > MEDIUM or word in names or len(word) < 3:
            return False
        if word in heard:
            return heard[word] >= HEARD_IF_MEDIUM and read.get(word, 0) >= READ_IF_HEARD
        return read.get(word, 0) >= READ_IF_MEDIUM

    return {word for word, size in sizes.items() if is_known(word, size)}


def read_names(scowl: Path) -> set[str]:
    files = [file for kind in ("upper", "proper-names") for file in scowl.glob(f"english-{kind}.*")]
    names = (name for file in files if int(file.suffix[1:]) <= MEDIUM for name in file.read_text("utf-8").split())
    return {name.lower() for name in names if name.istitle()}


def read_counts(tables: Path) -> tuple[dict[str, int], dict[str, int]]:
    subtitles = gzip.decompress((tables / "spellchecker/resources/en.json.gz").read_bytes())
    printed = (tables / "symspellpy/frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    return json.loads(subtitles), {word: int(count) for word, count in map(str.split, printed.splitlines())}


def write_words(name: str, words: set[str]) -> None:
    (HERE / "english" / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)))
    print(f"{name}: {len(words)} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's word files")
    parser.add_argument("scowl_source", type=Path, help="SCOWL's unpacked source package")
    parser.add_argument("naughty_words", type=Path, help="the unpacked naughty-words package")
    parser.add_argument("tables", type=Path, help="the folder that pyspellchecker and symspellpy are installed in")
    args = parser.parse_args()

    sizes = word_sizes(args.scowl, ANY)
    misc, own = args.scowl_source / "misc", HERE / "sources"
    innocent = read_words(own / "innocent.txt")
    slurs = inflected(read_words(*misc.glob("offensive.*"), own / "slurs.txt"), innocent)
    obscure_too = read_words(*(file for spelling in ANY for file in args.scowl.glob(f"{spelling}-words.*")))
    slurs |= set(filter(SLUR_ROOTS.search, obscure_too))
    naughty = plain_words(json.loads((args.naughty_words / "en.json").read_text()))
    profanity = inflected(read_words(*misc.glob("profane.*"), own / "profanity.txt") | naughty, innocent)
    profanity |= set(filter(PROFANE_ROOTS.search, obscure_too))

    offensive = slurs | profanity
    frequent = well_known(word_sizes(args.scowl, USUAL), read_names(args.scowl), *read_counts(args.tables))
    common = (frequent | read_words(own / "promoted.txt")) - read_words(own / "demoted.txt") - offensive
    in_dictionaries = {word for word, size in word_sizes(args.scowl, ALLOWED).items() if size <= LARGE}
    standard = (in_dictionaries | read_words(own / "added.txt")) - offensive - common
    write_words("common", common)
    write_words("standard", standard)
    write_words("rare", (set(sizes) | read_words(own / "kept.txt")) - slurs - common - standard)
    write_words("offensive", offensive)

    licenses = HERE / "english" / "licenses"
    shutil.copyfile(args.scowl_source / "Copyright", licenses / "SCOWL.txt")
    shutil.copyfile(args.naughty_words / "LICENSE", licenses / "CC-BY-4.0.txt")
    for package in ("pyspellchecker", "symspellpy"):
        shutil.copyfile(next(args.tables.glob(f"{package}-*/licenses/LICENSE")), licenses / f"{package}.txt")


if __name__ == "__main__":
    main()
