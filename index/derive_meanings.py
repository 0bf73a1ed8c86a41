#!/usr/bin/env python3
"""Derives english/meanings.zip from WordNet 3.0 and sources/meanings.txt. README.md describes its lines."""

import argparse
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Our letters for the parts of speech, with WordNet's names for their files and its digits in a sense's key.
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
DIGITS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# A form's ending, its base's ending, and the parts of speech that take it. src/meanings/forms.rs has the same table.
ENDINGS = (
    ("s", "", "nv"),
    ("es", "", "nv"),
    ("ies", "y", "nv"),
    ("men", "man", "n"),
    ("ed", "e", "v"),
    ("ed", "", "v"),
    ("ied", "y", "v"),
    ("ing", "e", "v"),
    ("ing", "", "v"),
    ("er", "e", "a"),
    ("er", "", "a"),
    ("ier", "y", "a"),
    ("est", "e", "a"),
    ("est", "", "a"),
    ("iest", "y", "a"),
)
# A form with senses of its own (jumping) is still an inflection if its base is used this many times as often.
DWARFED = 10
# A look-up unpacks a whole block. Smaller ones would compress worse.
BLOCK_BYTES = 100_000

DETAILS = re.compile(r"(?<=.{40})(: |,? (especially|usually|typically) (in|by|for|with|when|one|of|as) )[^()]*$")
INFORMAL = re.compile(r"^(an )?(informal|slang|informal or slang) terms?( for |; )")
RUDE_DOMAINS = {"ethnic_slur", "obscenity", "disparagement"}
RUDE = re.compile(
    r"\bslurs?\)|ethnic slur|\((\w+ )*(offensive|obscene|vulgar|derogatory|pejorative|disparaging)\b"
    r"|(offensive|obscene|vulgar|derogatory|pejorative|disparaging|insulting|contemptuous|abusive)"
    r"( \w+){0,2} (terms?|names?|words?|slang|epithet|reference) (for|of|to|used)"
    r"|(used|considered|now|often|sometimes) (\w+ )?(offensive|derogator|pejorative|disparaging)"
    r"|terms? (of address )?for (a |attractive )(\(?young\)? )?wom[ae]n|street names?|slang (\w+ )?for (sex|mari|hero|coca)"
)
ADULT = re.compile(
    r"\b(sexual(ly|ity)?|sexy|(have|has|had|having|for|oral|anal) sex|sex (acts?|appeal|organs?|partner)|intercourse"
    r"|homosexual\w*|penis|vagina|vulva|genital\w*|testicles?|testes|semen|orgasm|erotic\w*|copulat\w*|masturbat\w*"
    r"|prostitut\w*|whores?|brothel|porno\w*|promiscuous|adulter(y|ous|er|ess)|lewd|lascivious|lustful|seduc\w*|rape"
    r"|unchaste|woman's breasts?|marijuana|cannabis|heroin|cocaine|hashish|lsd|hallucinogen\w*|\w*amphetamine"
    r"|(illegal|illicit|recreational|take|takes|taking) drugs?|drug addict\w*|(by|to a) drugs?"
    r"|pubic|in the buttocks|or breast|aroused state|sex-appeal|or mistress)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Synset:
    lemmas: list[str]
    gloss: str
    is_instance: bool
    # The offset of each usage domain, with the number of the lemma that it marks, or 0 for all of them.
    domains: list[tuple[str, int]]


@dataclass(frozen=True)
class Sense:
    part: str
    text: str
    uses: int = 0
    is_name: bool = False
    is_rude: bool = False
    is_adult: bool = False

    @property
    def is_informal(self) -> bool:
        return self.text.startswith("(informal)")


@dataclass(frozen=True)
class Base:
    word: str
    parts: str


def read_words(name: str) -> set[str]:
    return set((HERE / "english" / f"{name}.txt").read_text().split())


def read_synsets(wordnet: Path) -> dict[tuple[str, str], Synset]:
    synsets = {}
    for part, name in FILES.items():
        for line in (wordnet / f"data.{name}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, gloss = line.split(" | ", 1)
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            lemmas = [lemma.split("(")[0] for lemma in fields[4:end:2]]
            pointers = [fields[end + 1 + 4 * at :][:4] for at in range(int(fields[end]))]
            domains = [(offset, int(ends[:2], 16)) for kind, offset, _, ends in pointers if kind == ";u"]
            is_instance = any(pointer[0] == "@i" for pointer in pointers)
            synsets[part, fields[0]] = Synset(lemmas, re.split(r'(?:^|[;:,] *)"', gloss)[0], is_instance, domains)
    return synsets


def shortened(gloss: str) -> str:
    """A gloss up to its first semicolon outside brackets, without the details that end a long one."""
    text = re.split(r";(?![^(]*\))", INFORMAL.sub("(informal) ", gloss))[0].split(' "')[0].strip(" :,")
    text = re.sub(r"[,(] ?e\.g\.$", "", text).strip(" :,")
    if len(text) > 80:
        text = re.sub(r" \([^()]*\)$", "", text)
        text = DETAILS.sub("", text)
    return " ".join(text.replace("`", "'").split())


def read_senses(wordnet: Path, words: set[str]) -> dict[str, list[Sense]]:
    """Each word's senses, the most used first. Those of people, places and abbreviations are left out."""
    synsets = read_synsets(wordnet)
    ranked = defaultdict(list)
    for line in (wordnet / "index.sense").read_text().splitlines():
        key, offset, number, uses = line.split()
        word, kind = key.split("%")
        part = DIGITS[kind[0]]
        synset = synsets[part, offset]
        spelling = next((each for each in (word, word.title()) if each in synset.lemmas), None)
        text = shortened(synset.gloss)
        if word not in words or spelling is None or not text or (synset.is_instance and spelling != word):
            continue
        place = synset.lemmas.index(spelling) + 1
        domains = {name for at, marked in synset.domains if marked in (0, place) for name in synsets["n", at].lemmas}
        is_adult = bool(ADULT.search(synset.gloss))
        is_rude = bool(domains & RUDE_DOMAINS or RUDE.search(synset.gloss) or (is_adult and "slang" in domains))
        sense = Sense(part, text, int(uses), spelling != word, is_rude, is_adult)
        # Without this, lettuce would first of all be money.
        is_stray_slang = sense.is_informal and sense.uses <= 2
        ranked[word].append(((is_stray_slang, -sense.uses, int(number), "nvar".index(part)), sense))
    return {word: [sense for _, sense in sorted(senses, key=lambda pair: pair[0])] for word, senses in ranked.items()}


def fit_to_show(senses: list[Sense], is_a_form: bool) -> list[Sense]:
    """An innocent word shows a sense about sex or drugs only if it has no other, of its own or from a base."""
    polite = [sense for sense in senses if not sense.is_rude]
    mild = [sense for sense in polite if not sense.is_adult]
    return mild if mild or is_a_form else polite[:1]


def add_our_own(senses: dict[str, list[Sense]]) -> set[str]:
    """Puts the meanings of sources/meanings.txt first, and keeps only the used ones of WordNet's beside them."""
    ours = defaultdict(list)
    for line in (HERE / "sources" / "meanings.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            words, text = line.split(": ", 1)
            part = "v" if text.startswith("to ") else "n" if re.match("an? (?!word)", text) else "r"
            for word in words.split(", "):
                ours[word].append(Sense(part, text))
    for word, own in ours.items():
        senses[word] = own + [sense for sense in senses.get(word, []) if sense.uses > 0 and len(word) > 2]
    return set(ours)


def read_exceptions(wordnet: Path) -> dict[str, list[Base]]:
    exceptions: dict[str, list[Base]] = defaultdict(list)
    for part in "nva":
        for form, *bases in map(str.split, (wordnet / f"{FILES[part]}.exc").read_text().splitlines()):
            exceptions[form] += [Base(base, part) for base in bases]
    return exceptions


def by_ending(word: str) -> Iterator[Base]:
    return (Base(word.removesuffix(end) + stem, parts) for end, stem, parts in ENDINGS if word.endswith(end))


def is_spelt_from(word: str, base: str) -> bool:
    """The table of endings alone would take tones from ton, hoped from hop, and boss from bos."""
    ending = word.removeprefix(base)
    if ending == "s":
        return not base.endswith("s")
    if ending == "es":
        return bool(re.search("(s|x|z|ch|sh|o|i)$", base))
    return len(base) > 1 and not (ending != word and re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base))


class Dictionary:
    def __init__(self, wordnet: Path) -> None:
        self.common, self.basic, offensive = read_words("common"), read_words("basic"), read_words("offensive")
        self.words = self.common | read_words("standard") | read_words("rare")
        self.exceptions = read_exceptions(wordnet)
        every = read_senses(wordnet, self.words)
        self.senses = {word: [sense for sense in senses if not sense.is_name] for word, senses in every.items()}
        # An offensive word is explained frankly, unless an innocent one (cocked) would borrow its senses.
        lent = {base.word for word in self.words - offensive for base in self.possible_bases(word)}
        forms = {word for word in self.senses if self.possible_bases(word)}
        for word in set(self.senses) - (offensive - lent):
            self.senses[word] = fit_to_show(self.senses[word], word in forms)
        self.ours = add_our_own(self.senses)
        # WordNet gives a capital to some words that the list does not, such as internet.
        for word, senses in every.items():
            if all(sense.is_name for sense in senses) and word not in self.ours and not self.possible_bases(word):
                self.senses[word] = fit_to_show(senses, is_a_form=False)[:1]
        self.bases = {word: base for word in self.words if (base := self.base_of(word))}

    def senses_as(self, base: Base) -> list[Sense]:
        return [sense for sense in self.senses.get(base.word, []) if sense.part in base.parts]

    def uses(self, base: Base) -> int:
        return sum(sense.uses for sense in self.senses_as(base))

    def possible_bases(self, word: str) -> list[Base]:
        listed = self.exceptions.get(word, [])
        # WordNet lists a word as its own base to say that its ending is none (forest).
        barred = {base.parts for base in listed if base.word == word}
        regular = [base for base in by_ending(word) if is_spelt_from(word, base.word) and base.parts not in barred]
        return [base for base in regular + listed if base.word != word and self.senses_as(base)]

    def base_of(self, word: str) -> Base | None:
        base = max(self.possible_bases(word), key=lambda base: (base.word in self.basic, self.uses(base)), default=None)
        if base is None or word in self.ours:
            return None
        own = [sense for sense in self.senses.get(word, []) if not sense.is_informal]
        # If a short basic word is more than an inflection, it has a clue, and the clue decides.
        if not own or (word in self.basic and len(word) <= 5):
            return base
        return base if (sum(sense.uses for sense in own) + 1) * DWARFED < self.uses(base) else None

    def kept_senses(self) -> dict[str, list[Sense]]:
        """The best senses of each word, and the best for each part of speech that its forms or its clue need."""
        kept = {}
        for word, senses in self.senses.items():
            kept[word] = senses[:1]
            if word in self.common and word not in self.bases:
                # There is room for the little-used senses only of the short words, which puzzles are made of.
                kept[word] += [sense for sense in senses[1:3] if sense.uses > 1 or len(word) <= 6]
        needs = [*self.bases.values(), *(Base(word, "nar") for word in self.basic if len(word) <= 5)]
        for base in sorted(needs, key=lambda base: (len(base.parts), base.parts)):
            if not any(sense.part in base.parts for sense in kept.get(base.word, [])):
                kept[base.word] = kept.get(base.word, []) + self.senses_as(base)[:1]
        return kept

    def lines(self) -> Iterator[str]:
        kept = self.kept_senses()
        first_seen: dict[str, str] = {}

        def is_kept(base: Base) -> bool:
            return any(sense.part in base.parts for sense in kept.get(base.word, []))

        for word in sorted(self.words):
            base, senses = self.bases.get(word), kept.get(word, [])
            if not senses and base == next(filter(is_kept, by_ending(word)), None):
                continue  # The program finds the same by the table of endings.
            fields = [f"<{base.parts} {base.word}"] if base else []
            for place, sense in enumerate(senses):
                fields.append(sense.part + first_seen.get(sense.text, f" {sense.text}"))
                first_seen.setdefault(sense.text, f"{place}{word}")
            yield f"{word}\t" + "\t".join(fields) + "\n"


def write_blocks(lines: Iterator[str], path: Path) -> None:
    blocks = [""]
    for line in lines:
        if len(blocks[-1]) >= BLOCK_BYTES:
            blocks.append("")
        blocks[-1] += line
    with zipfile.ZipFile(path, "w") as archive:
        for block in blocks:
            # A ZipInfo has a fixed date, so the same words give the same file.
            archive.writestr(zipfile.ZipInfo(block.split("\t")[0]), block, zipfile.ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet's files, such as data.noun and index.sense")
    wordnet = parser.parse_args().wordnet

    dictionary = Dictionary(wordnet)
    write_blocks(dictionary.lines(), HERE / "english" / "meanings.zip")
    notice = [line[4:].strip() for line in (wordnet / "data.adv").read_text().splitlines() if line.startswith(" ")]
    (HERE / "english" / "licenses" / "WordNet.txt").write_text("\n".join(notice) + "\n")

    explained = {word for word in dictionary.words if dictionary.senses.get(word) or word in dictionary.bases}
    print(f"{len(explained)} of {len(dictionary.words)} words have a meaning")
    print("common words with none:", *sorted(dictionary.common - explained))


if __name__ == "__main__":
    main()
