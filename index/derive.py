#!/usr/bin/env python3
"""Derives the files in english/ from SCOWL and naughty-words. README.md says where to get both."""

import argparse
import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
LARGEST_SIZE_OF_TIER = {"common": 35, "standard": 70, "rare": 80}
# These are offensive wherever they stand in a word.
SLUR_ROOTS = re.compile(r"^nigger|faggot")
PROFANE_ROOTS = re.compile(r"fuck|cunt|(?<!mi)shit(?!ake|tah|tim)|whore|bitch|^piss(?!asph)|^porn")


def plain_words(entries: Iterable[str]) -> set[str]:
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def read_words(*files: Path) -> set[str]:
    # Only a to z is kept, so Latin-1 reads SCOWL's files in either of their encodings.
    lines = (line for file in files for line in file.read_text("latin-1").splitlines())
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


def smallest_sizes(scowl: Path) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for file in scowl.glob(f"{spelling}-words.*"):
            size = int(file.suffix[1:])
            for word in read_words(file):
                sizes[word] = min(size, sizes.get(word, size))
    if not sizes:
        raise SystemExit(f"no SCOWL word files in {scowl}")
    return sizes


def write_words(name: str, words: set[str]) -> None:
    (HERE / "english" / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)))
    print(f"{name}: {len(words)} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's word files")
    parser.add_argument("scowl_source", type=Path, help="SCOWL's unpacked source package")
    parser.add_argument("naughty_words", type=Path, help="the unpacked naughty-words package")
    args = parser.parse_args()

    sizes = smallest_sizes(args.scowl)
    misc, own = args.scowl_source / "misc", HERE / "sources"
    innocent = read_words(own / "innocent.txt")
    slurs = inflected(read_words(*misc.glob("offensive.*"), own / "slurs.txt"), innocent)
    slurs |= set(filter(SLUR_ROOTS.search, sizes))
    naughty = plain_words(json.loads((args.naughty_words / "en.json").read_text()))
    profanity = inflected(read_words(*misc.glob("profane.*"), own / "profanity.txt") | naughty, innocent)
    profanity |= set(filter(PROFANE_ROOTS.search, sizes))

    rarest = LARGEST_SIZE_OF_TIER["rare"]
    left = {word: rarest if word in profanity else size for word, size in sizes.items() if size <= rarest}
    taken = set(slurs)
    for tier, largest in LARGEST_SIZE_OF_TIER.items():
        words = {word for word, size in left.items() if size <= largest} - taken
        write_words(tier, words)
        taken |= words
    write_words("offensive", slurs | profanity)

    licenses = HERE / "english" / "licenses"
    shutil.copyfile(args.scowl_source / "Copyright", licenses / "SCOWL.txt")
    shutil.copyfile(args.naughty_words / "LICENSE", licenses / "CC-BY-4.0.txt")


if __name__ == "__main__":
    main()
