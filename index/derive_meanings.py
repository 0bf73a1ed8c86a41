#!/usr/bin/env python3
"""Derives english/meanings.zip from WordNet 3.0 and some files in sources. README.md describes its lines."""

import argparse
import re
import subprocess
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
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
# The numbers of some of WordNet's topics, which it calls lexicographer files.
ANIMAL, FOOD, PERSON, PLANT, QUANTITY = 5, 13, 18, 20, 23
CONCRETE = (ANIMAL, FOOD, PLANT)
# WordNet's counts are from American books, so a British spelling takes those of the American one.
SPELLINGS = (("our", "or"), ("re", "er"), ("is", "iz"), ("ys", "yz"), ("ll", "l"), ("ence", "ense"), ("grey", "gray"))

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
# Fit for the word that means it (toilet, whip), but not as a side of one that means something else (pot, cat).
COARSE = re.compile(
    r"\b(amorous|flirt\w*|defecat\w*|urinat\w*|urine|excre\w*|fa?ec(es|al)|bowels?|anus|buttocks|that you sit on"
    r"|vomit\w*|eject the contents|breasts|glandular organs|castrat\w*|menstrua\w*"
    r"|sex|nude|naked|unclothed|bosom|effeminate|lust\w*"
    r"|cat-o|flog\w*|tortur\w*|suicide|murder\w*|drunk\w*|intoxicat\w*|narcotics?|opium|addict\w*"
    r"|insane|mentally (irregular|ill|deficient|retarded)|retard\w*|subnormal|negro\w*"
    r"|(stupid|foolish|ignorant|silly|worthless|fat|obese|ugly) (\w+ ){0,2}(person|man|fellow)"
    r"|despicable|contemptible|vulgar fool|markedly small|especially a woman|pretty girl|bad-tempered woman"
    r"|hymen|nakedness|underpants|paunch|to excess|kill (by|intentionally)"
    r"|(ugly|unattractive|unpleasant|attractive|spiteful|malicious|dirty|untidy) (\w+ ){0,2}(wom[ae]n|girls?))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Synset:
    lemmas: list[str]
    gloss: str
    topic: int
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
    is_coarse: bool = False
    topic: int | None = None
    # Whether the word is the first of WordNet's names for this sense, as pot is for a pan and not for a toilet.
    is_chief_name: bool = True
    is_concrete: bool = False
    # Whether it is kept only to explain the word's forms.
    is_for_forms: bool = False

    @property
    def is_informal(self) -> bool:
        return self.text.startswith("(informal)")


@dataclass(frozen=True)
class Base:
    word: str
    parts: str


def read_words(name: str) -> set[str]:
    return set((HERE / "english" / f"{name}.txt").read_text().split())


def read_source(name: str) -> list[str]:
    return [line for line in (HERE / "sources" / name).read_text().splitlines() if line and not line.startswith("#")]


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
            definition = re.split(r'(?:^|[;:,] *)"', gloss)[0]
            synsets[part, fields[0]] = Synset(lemmas, definition, int(fields[1]), is_instance, domains)
    return synsets


def shortened(gloss: str) -> str:
    """A gloss up to its first semicolon outside brackets, without the details that end a long one."""
    text = re.split(r";(?![^(]*\))", INFORMAL.sub("(informal) ", gloss))[0].split(' "')[0].strip(" :,")
    text = re.sub(r"[,(] ?e\.g\.$", "", text).strip(" :,")
    if len(text) > 80:
        text = re.sub(r" \([^()]*\)$", "", text)
        text = DETAILS.sub("", text)
    return " ".join(text.replace("`", "'").split())


def text_of(synset: Synset, word: str) -> str:
    """Many an animal's or plant's gloss starts with just where it lives ("of China"), so it gets another name."""
    text = shortened(synset.gloss)
    if synset.topic not in (ANIMAL, PLANT) or not re.match("(of|found|native|common in|widely|chiefly) ", text):
        return text
    names = [lemma.replace("_", " ") for lemma in synset.lemmas if lemma.islower() and word not in lemma.split("_")]
    return f"{names[0] if names else 'an animal' if synset.topic == ANIMAL else 'a plant'} {text}"


def is_abbreviation(spelling: str, synset: Synset) -> bool:
    """Such as Ta for tantalum, Dec for December, and ft for foot."""
    longer = [lemma for lemma in synset.lemmas if len(lemma) > len(spelling)]
    if spelling.istitle():
        return len(spelling) <= 2 or (len(spelling) == 3 and any(lemma.startswith(spelling) for lemma in longer))
    is_unit = synset.topic == QUANTITY and len(spelling) <= 2 and spelling != synset.lemmas[0]
    return bool(longer) and (is_unit or not re.search("[aeiouy]", spelling))


def is_second_hand(word: str, text: str) -> bool:
    """Such as the fur of a beaver, as much as a spoon holds, or the donkey as a symbol."""
    if re.match("(the|an?) (symbol|emblem) of", text):
        return True
    is_derived = re.search(r"\b(fur|wool|pelt|hide|leather|flesh|wood|will hold|can hold|quantity contained)\b", text)
    return bool(is_derived and re.search(rf"\b{word}s?\b", text))


def read_senses(wordnet: Path, words: set[str]) -> dict[str, list[Sense]]:
    """Each word's senses, the most used first. Those of people, places and abbreviations are left out."""
    synsets = read_synsets(wordnet)
    ranked = defaultdict(list)
    rows = [line.split() for line in (wordnet / "index.sense").read_text().splitlines()]
    counts = {(key.split("%")[0], offset): int(uses) for key, offset, _, uses in rows}
    for key, offset, number, _ in rows:
        word, kind = key.split("%")
        part = DIGITS[kind[0]]
        synset = synsets[part, offset]
        spelling = next((each for each in (word, word.title()) if each in synset.lemmas), None)
        if word not in words or spelling is None or (synset.is_instance and spelling != word):
            continue
        text = text_of(synset, word)
        if not text or is_abbreviation(spelling, synset):
            continue
        american = [word.replace(*change) for change in SPELLINGS]
        uses = max(counts.get((each, offset), 0) for each in (word, *american))
        place = synset.lemmas.index(spelling) + 1
        domains = {name for at, marked in synset.domains if marked in (0, place) for name in synsets["n", at].lemmas}
        is_adult = bool(ADULT.search(synset.gloss))
        is_rude = bool(domains & RUDE_DOMAINS or RUDE.search(synset.gloss) or (is_adult and "slang" in domains))
        is_chief_name = synset.lemmas[0] in (spelling, *american)
        # The emperor moth is an emperor only for short.
        is_for_short = any(lemma.startswith(f"{word}_") for lemma in synset.lemmas)
        sense = Sense(
            part,
            text,
            uses,
            is_name=spelling != word,
            is_rude=is_rude,
            is_adult=is_adult,
            is_coarse=bool(COARSE.search(text)),
            topic=synset.topic,
            is_chief_name=is_chief_name,
            is_concrete=synset.topic in CONCRETE and is_chief_name and not is_for_short,
        )
        # Without this, lettuce would first of all be money.
        is_stray_slang = sense.is_informal and sense.uses <= 2
        # Where counts do not decide, an animal, a food or a plant is the likeliest meaning.
        concreteness = CONCRETE.index(synset.topic) if sense.is_concrete and not uses else len(CONCRETE)
        rank = (is_stray_slang, is_second_hand(word, text), -uses, concreteness, int(number), "nvar".index(part))
        ranked[word].append((rank, sense))
    return {word: [sense for _, sense in sorted(senses, key=lambda pair: pair[0])] for word, senses in ranked.items()}


def fit_to_show(senses: list[Sense], is_a_form: bool, has_a_clue: bool = False) -> list[Sense]:
    """An innocent word shows a sense about sex or drugs only if it has no other, of its own or from a base."""
    polite = [sense for sense in senses if not sense.is_rude]
    mild = [sense for sense in polite if not sense.is_adult]
    # To call a person by an animal's name (weasel, shrew) is nearly always an insult.
    if mild and mild[0].topic == ANIMAL:
        mild = [sense for sense in mild if sense.topic != PERSON or sense.uses > 2]
    # A coarse sense stays only if it is what the word chiefly means, which a clue or a base may say better.
    decent = [sense for sense in mild if not sense.is_coarse]
    is_explained = (has_a_clue and decent) or (is_a_form and mild and mild[0].uses <= 2)
    if mild and mild[0].is_coarse and not is_explained:
        decent.insert(0, mild[0])
    return decent if decent or is_a_form else polite[:1]


def put_first(senses: dict[str, list[Sense]]) -> dict[str, str]:
    """Obeys sources/first_senses.txt, and returns the base of each word that is in it."""
    bases = {}
    for line in read_source("first_senses.txt"):
        if form := re.fullmatch(r"(\w+) \((\w+)\)", line):
            bases[form[1]] = form[2]
            continue
        word, phrase = line.split(": ", 1)
        polite = (sense for sense in senses.get(word, []) if not sense.is_rude and not sense.is_adult)
        first = next((sense for sense in polite if phrase in sense.text), None)
        if first is None:
            raise SystemExit(f"first_senses.txt: no sense of {word} that is fit to show has the words {phrase!r}")
        senses[word] = [replace(first, is_chief_name=True), *(sense for sense in senses[word] if sense is not first)]
        bases[word] = word
    return bases


def add_our_own(senses: dict[str, list[Sense]]) -> set[str]:
    """Puts the meanings of sources/meanings.txt first."""
    ours = defaultdict(list)
    for line in read_source("meanings.txt"):
        words, text = line.split(": ", 1)
        for word in words.split(", "):
            # Short words that WordNet knows too, such as "in", mean something else there.
            known = [sense.part for sense in senses.get(word, []) if sense.part != "v" and len(word) > 5]
            part = "v" if text.startswith("to ") else "n" if re.match("an? (?!word)", text) else [*known, "r"][0]
            ours[word].append(Sense(part, text))
    for word, own in ours.items():
        parts = {sense.part for sense in own}
        replaced = [sense for sense in senses.get(word, []) if sense.part in parts and is_circular(word, sense)]
        others = [sense for sense in senses.get(word, []) if sense not in replaced and len(word) > 2]
        # Its uses still tell how well known the word is.
        senses[word] = [replace(own[0], uses=sum(sense.uses for sense in replaced)), *own[1:], *others]
    return set(ours)


def is_circular(word: str, sense: Sense) -> bool:
    return bool(re.search(rf"\b{word}\b", sense.text))


def add_obscure(senses: dict[str, list[Sense]], exceptions: dict[str, list[Base]], words: set[str]) -> None:
    """Puts the meanings of sources/obscure.txt last. A word's forms tell its part of speech where its text does not."""
    for line in read_source("obscure.txt"):
        word, text = line.split(": ", 1)
        is_compared = bool({word + "st", word + "est", word + word[-1] + "est", word[:-1] + "iest"} & words)
        has_plural = bool({word + "s", word + "es", word[:-1] + "ies"} & words)
        is_noun = re.match("an? ", text) or (has_plural and not is_compared)
        part = "v" if text.startswith("to ") else "n" if is_noun else "a" if is_compared else "r"
        senses.setdefault(word, []).append(Sense(part, text))
        for ending in {"v": ("ed", "ing"), "a": ("er", "est")}.get(part, ()):
            exceptions[word + word[-1] + ending].append(Base(word, part))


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
        self.clued = set(re.findall(r"^(\w{,5})[ :]", (HERE / "english" / "clues.txt").read_text(), re.MULTILINE))
        self.exceptions = read_exceptions(wordnet)
        every = read_senses(wordnet, self.words)
        self.false_forms = {word for line in read_source("false_forms.txt") for word in line.split()}
        self.senses = {word: [sense for sense in senses if not sense.is_name] for word, senses in every.items()}
        self.chosen_bases = put_first(self.senses)
        # An offensive word is explained frankly, unless an innocent one (cocked) would borrow its senses.
        lent = {base.word for word in self.words - offensive for base in self.possible_bases(word)}
        forms = {word for word in self.senses if self.possible_bases(word)}
        for word in set(self.senses) - (offensive - lent):
            self.senses[word] = fit_to_show(self.senses[word], word in forms, word in self.clued)
        for word in offensive & set(self.senses):
            self.senses[word].sort(key=lambda sense: (sense.is_rude or sense.is_adult, sense.topic != ANIMAL))
        self.offensive = offensive
        self.ours = add_our_own(self.senses)
        # WordNet gives a capital to some words that the list does not, such as internet.
        for word, senses in every.items():
            if all(sense.is_name for sense in senses) and word not in self.ours and not self.possible_bases(word):
                self.senses[word] = fit_to_show(senses, is_a_form=False)[:1]
        add_obscure(self.senses, self.exceptions, self.words)
        for word, senses in self.senses.items():
            if senses and is_circular(word, senses[0]) and word not in self.ours and word not in self.chosen_bases:
                senses.sort(key=lambda sense: is_circular(word, sense))
        self.bases = {word: self.with_rival(word, base) for word in self.words if (base := self.base_of(word))}

    def senses_as(self, base: Base) -> list[Sense]:
        return [sense for sense in self.senses.get(base.word, []) if sense.part in base.parts]

    def uses(self, base: Base) -> int:
        return sum(sense.uses for sense in self.senses_as(base))

    def possible_bases(self, word: str) -> list[Base]:
        if word in self.false_forms:
            return []
        listed = self.exceptions.get(word, [])
        # WordNet lists a word as its own base to say that its ending is none (forest).
        barred = {base.parts for base in listed if base.word == word}
        regular = [base for base in by_ending(word) if is_spelt_from(word, base.word) and base.parts not in barred]
        return [base for base in regular + listed if base.word != word and self.senses_as(base)]

    def base_of(self, word: str) -> Base | None:
        if word in self.chosen_bases:
            return next((base for base in self.possible_bases(word) if base.word == self.chosen_bases[word]), None)
        base = max(self.possible_bases(word), key=lambda base: (base.word in self.basic, self.uses(base)), default=None)
        if base is None or word in self.ours:
            return None
        own = [sense for sense in self.senses.get(word, []) if not sense.is_informal]
        # If a short basic word is more than an inflection, it has a clue, and the clue decides.
        if not own or (word in self.basic and len(word) <= 5):
            return base
        own_uses = sum(sense.uses for sense in own)
        # WordNet's adjectives in -ed are often oddities: dipped is "having a sagging spine".
        if word.endswith("ed") and base.word in self.basic and own_uses <= 1 and own_uses < self.uses(base):
            return base
        return base if (own_uses + 1) * DWARFED < self.uses(base) else None

    def with_rival(self, word: str, base: Base) -> list[Base]:
        """An irregular plural may be a regular form as well: leaves is from leaf, and from leave."""
        known = [each for each in self.possible_bases(word) if each.word in self.common and self.uses(each)]
        plurals = [each for each in known if each.parts == "n" and each in self.exceptions.get(word, [])]
        others = [each for each in known if plurals and each.word != plurals[0].word]
        return [plurals[0], others[0]] if others and word not in self.chosen_bases else [base]

    def is_worth_adding(self, word: str, sense: Sense) -> bool:
        """Whether a sense deserves a place after the first. Those that nobody was seen to use are mostly oddities."""
        is_explained = word in self.clued or word in self.ours or self.senses[word][0].uses > 0
        # There is room for the little-used senses only of the short words, which puzzles are made of.
        if sense.uses > 1 or len(word) > 6:
            return sense.uses > 1
        return sense.is_chief_name and (sense.uses > 0 or sense.is_concrete or not is_explained)

    def kept_senses(self) -> dict[str, list[Sense]]:
        """The best senses of each word, and the best for each part of speech that its forms or its clue need."""
        kept = {}
        for word, senses in self.senses.items():
            kept[word] = senses[:1]
            if word in self.common and word not in self.bases:
                kept[word] += [sense for sense in senses[1:] if self.is_worth_adding(word, sense)][:2]
            elif word in self.offensive:
                kept[word] = senses[:2]
            if word in self.clued:
                kept[word] = [sense for sense in kept[word] if sense.uses or sense.is_chief_name or sense.is_concrete]
        needs = [base for bases in self.bases.values() for base in bases]
        needs += [Base(word, "nar") for word in self.basic if len(word) <= 5]
        for base in sorted(needs, key=lambda base: (len(base.parts), base.parts)):
            if not any(sense.part in base.parts for sense in kept.get(base.word, [])):
                needed = [replace(sense, is_for_forms=sense.uses == 0) for sense in self.senses_as(base)[:1]]
                kept[base.word] = kept.get(base.word, []) + needed
        return kept

    def lines(self) -> Iterator[str]:
        kept = self.kept_senses()
        first_seen: dict[str, str] = {}

        def is_kept(base: Base) -> bool:
            return any(sense.part in base.parts for sense in kept.get(base.word, []))

        for word in sorted(self.words):
            bases, senses = self.bases.get(word, []), kept.get(word, [])
            if not senses and bases == list(filter(is_kept, by_ending(word)))[:1]:
                continue  # The program finds the same by the table of endings.
            fields = [f"<{base.parts} {base.word}" for base in bases]
            for place, sense in enumerate(senses):
                letter = sense.part.upper() if sense.is_for_forms else sense.part
                fields.append(letter + first_seen.get(sense.text, f" {sense.text}"))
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
    # Zopfli saves another twentieth, which the page needs to stay within its size.
    subprocess.run(["advzip", "--recompress", "--shrink-insane", "--iter=3", "--quiet", path], check=True)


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
