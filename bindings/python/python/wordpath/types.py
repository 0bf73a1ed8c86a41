"""The types of options and answers. `make types` writes this file from the Rust types."""
# fmt: off
# ruff: noqa: F401

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict

# Which words a search may use.
Vocabulary = Literal["basic"] | Literal["common"] | Literal["standard"] | Literal["all"]

# A list, or one text that holds several.
Words = str | Iterable[str]

LadderOptions = TypedDict("LadderOptions", {
    # The most ladders to list.
    "limit": NotRequired[int | None],
    # Only the next word.
    "hint": NotRequired[bool | None],
    # A word to pass through.
    "via": NotRequired[str | None],
    # Let the ends be words that the list lacks.
    "free_ends": NotRequired[bool | None],
    # Whether to add the shortest ladder in common words, where the shortest of all has others.
    "rival": NotRequired[bool | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

NeighborsOptions = TypedDict("NeighborsOptions", {
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

GraphOptions = TypedDict("GraphOptions", {
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

LongestOptions = TypedDict("LongestOptions", {
    # Between any two words of this many letters.
    "letters": NotRequired[int | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

CheckLadderOptions = TypedDict("CheckLadderOptions", {
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

# Two numbers, one that stands for both, or a text such as `4x5`.
Pair = int | tuple[int, int] | str

# How hard a ladder is, by its *detour*: its steps, less the places where its ends differ.
Difficulty = Literal["easy"] | Literal["medium"] | Literal["hard"] | Literal["mixed"]

# A date, as in `2027-01-31`.
Day = str

# The text of a file of meanings, or a meaning for each word.
Glossary = str | Mapping[str, str]

# A whole number, or any text, such as a date.
Seed = int | str

GenerateLadderOptions = TypedDict("GenerateLadderOptions", {
    # The letters of each end.
    "letters": NotRequired[int | None],
    # The steps of the shortest ladder, or a range of them: 3-10 by default.
    "steps": NotRequired[Pair | None],
    # How far the ladders stray from the direct way.
    "difficulty": NotRequired[Difficulty | None],
    # Take both ends from this theme.
    "theme": NotRequired[Words | None],
    # Start one puzzle from each of these words, in order.
    "from": NotRequired[Words | None],
    # End every puzzle at this word.
    "to": NotRequired[str | None],
    # Allow only one shortest ladder.
    "unique": NotRequired[bool | None],
    # Let a word be an end of several puzzles.
    "reuse_ends": NotRequired[bool | None],
    # The daily puzzle of this date, and of the days after it.
    "daily": NotRequired[Day | None],
    # How many puzzles: one by default.
    "puzzles": NotRequired[int | None],
    # Give a clue for each word to be found.
    "clues": NotRequired[bool | None],
    # Your own meanings, which are the first choice for clues.
    "meanings": NotRequired[Glossary | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # A number or any text that makes a run repeatable. By default a new one is drawn.
    "seed": NotRequired[Seed | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

CompareLadderOptions = TypedDict("CompareLadderOptions", {
    # The time allowed for each method: 5 by default.
    "seconds": NotRequired[float | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

WatchLadderOptions = TypedDict("WatchLadderOptions", {
    # The most ladders to list.
    "limit": NotRequired[int | None],
    # Only the next word.
    "hint": NotRequired[bool | None],
    # A word to pass through.
    "via": NotRequired[str | None],
    # Let the ends be words that the list lacks.
    "free_ends": NotRequired[bool | None],
    # Whether to add the shortest ladder in common words, where the shortest of all has others.
    "rival": NotRequired[bool | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

TraceLadderOptions = TypedDict("TraceLadderOptions", {
    # Every shortest ladder.
    "all": NotRequired[bool | None],
    # Every ladder of exactly this many words.
    "length": NotRequired[int | None],
    # The most ladders to list.
    "limit": NotRequired[int | None],
    # Only how many ladders there are.
    "count": NotRequired[bool | None],
    # Only the next word.
    "hint": NotRequired[bool | None],
    # A word to pass through.
    "via": NotRequired[str | None],
    # Let the ends be words that the list lacks.
    "free_ends": NotRequired[bool | None],
    # Whether to add the shortest ladder in common words, where the shortest of all has others.
    "rival": NotRequired[bool | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

BatchLadderOptions = TypedDict("BatchLadderOptions", {
    # Every shortest ladder.
    "all": NotRequired[bool | None],
    # Every ladder of exactly this many words.
    "length": NotRequired[int | None],
    # The most ladders to list.
    "limit": NotRequired[int | None],
    # Only how many ladders there are.
    "count": NotRequired[bool | None],
    # Only the next word.
    "hint": NotRequired[bool | None],
    # A word to pass through.
    "via": NotRequired[str | None],
    # Let the ends be words that the list lacks.
    "free_ends": NotRequired[bool | None],
    # Give a clue for each word to be found.
    "clues": NotRequired[bool | None],
    # Your own meanings, which are the first choice for clues.
    "meanings": NotRequired[Glossary | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

# A board as one text, as a list of rows, or as rows of tiles.
Board = str | Iterable[str] | Iterable[Iterable[str]]

# An order of words. Ties are in code point order.
Order = Literal["word"] | Literal["score"] | Literal["length"] | Literal["stem"]

# Which tiles are adjacent.
Ways = Literal[4] | Literal[8]

GridOptions = TypedDict("GridOptions", {
    # The order of the words.
    "sort": NotRequired[Order | None],
    # List only the first so many words.
    "limit": NotRequired[int | None],
    # Look for just these words or phrases, which need not be in the list.
    "find": NotRequired[Words | None],
    # A word whose path is to be drawn.
    "show": NotRequired[str | None],
    # Give every listed word's path.
    "paths": NotRequired[bool | None],
    # Whether the JSON of each word has its tier.
    "tiers": NotRequired[bool | None],
    # Only count the words, by length and by tile.
    "hint": NotRequired[bool | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

CheckGridOptions = TypedDict("CheckGridOptions", {
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

# How hard it is to find words on a board, by the common words that it has for each tile.
GridDifficulty = Literal["easy"] | Literal["medium"] | Literal["hard"]

GenerateGridOptions = TypedDict("GenerateGridOptions", {
    # The fewest words on a board: one by default.
    "min_words": NotRequired[int | None],
    # The most words on a board.
    "max_words": NotRequired[int | None],
    # Theme words that every board spells, which need not be in the list.
    "contains": NotRequired[Words | None],
    # Put every tile on the path of some word.
    "use_all": NotRequired[bool | None],
    # Let boards spell offensive words.
    "unfiltered": NotRequired[bool | None],
    # Dice that every board is a throw of. By default tiles are changed after the throw, to make the board wanted.
    "dice": NotRequired[Words | None],
    # How many boards: one by default.
    "puzzles": NotRequired[int | None],
    # Hide some words of this theme, and others in each board.
    "theme": NotRequired[Words | None],
    # Many, some or few common words for each tile.
    "difficulty": NotRequired[GridDifficulty | None],
    # Give a clue for each word to be found.
    "clues": NotRequired[bool | None],
    # Your own meanings, which are the first choice for clues.
    "meanings": NotRequired[Glossary | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # Whether the JSON of each word has its tier.
    "tiers": NotRequired[bool | None],
    # A number or any text that makes a run repeatable. By default a new one is drawn.
    "seed": NotRequired[Seed | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

OptimizeOptions = TypedDict("OptimizeOptions", {
    # How long to search: 10 by default.
    "seconds": NotRequired[float | None],
    # A number or any text that makes a run repeatable. By default a new one is drawn.
    "seed": NotRequired[Seed | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

ProveOptions = TypedDict("ProveOptions", {
    # List every board with this score or more, and not only the best.
    "min_score": NotRequired[int | None],
    # Do only this part of the work, from 1/N to N/N.
    "part": NotRequired[str | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

CompareGridOptions = TypedDict("CompareGridOptions", {
    # The time allowed for each method: 5 by default.
    "seconds": NotRequired[float | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

WatchGridOptions = TypedDict("WatchGridOptions", {
    # The order of the words.
    "sort": NotRequired[Order | None],
    # List only the first so many words.
    "limit": NotRequired[int | None],
    # Look for just these words or phrases, which need not be in the list.
    "find": NotRequired[Words | None],
    # A word whose path is to be drawn.
    "show": NotRequired[str | None],
    # Give every listed word's path.
    "paths": NotRequired[bool | None],
    # Whether the JSON of each word has its tier.
    "tiers": NotRequired[bool | None],
    # Only count the words, by length and by tile.
    "hint": NotRequired[bool | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

BatchGridOptions = TypedDict("BatchGridOptions", {
    # List each board's words in text, as JSON always does.
    "list": NotRequired[bool | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # The order of the words.
    "sort": NotRequired[Order | None],
    # List only the first so many words.
    "limit": NotRequired[int | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

ScoreBoardsOptions = TypedDict("ScoreBoardsOptions", {
    # List each board's words in text, as JSON always does.
    "list": NotRequired[bool | None],
    # Print small letters, for young children.
    "lowercase": NotRequired[bool | None],
    # Print no name, date, instructions or marked box, for a book.
    "bare": NotRequired[bool | None],
    # The order of the words.
    "sort": NotRequired[Order | None],
    # List only the first so many words.
    "limit": NotRequired[int | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

# A player's answer: a `ladder`, or a `board` and `words`. Other keys are let be.
Attempt = TypedDict("Attempt", {
    # Anything that names it, which its verdict repeats.
    "id": NotRequired[Seed],
    # The word that a ladder must start from.
    "from": NotRequired[str],
    # The word that it must end at.
    "to": NotRequired[str],
    # Its words, or texts that hold several.
    "ladder": NotRequired[Words],
    # A board, or nothing for a ladder.
    "board": NotRequired[Board],
    # The words found on it.
    "words": NotRequired[Words],
})

BatchCheckOptions = TypedDict("BatchCheckOptions", {
    # The steps allowed in a ladder: some of change, add, remove and anagram.
    "moves": NotRequired[Words | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

WordsOptions = TypedDict("WordsOptions", {
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Only the words of this theme.
    "theme": NotRequired[Words | None],
    # The words to list: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
})

DefineOptions = TypedDict("DefineOptions", {
    # Your own meanings, which come first.
    "meanings": NotRequired[Glossary | None],
})

SuggestOptions = TypedDict("SuggestOptions", {
    # The other end of its ladder. Words as long as that come first.
    "other_end": NotRequired[str | None],
})

MoveWord = TypedDict("MoveWord", {
    "word": str,
})

# What a player does. In JSON it is `{"word": "cot"}`, `"hint"`, `"undo"`, `"pass"` or `"quit"`.
Move = Literal["hint"] | Literal["undo"] | Literal["pass"] | Literal["quit"] | MoveWord

PlayLadderOptions = TypedDict("PlayLadderOptions", {
    # Play the daily puzzle of this date.
    "daily": NotRequired[Day | None],
    # The letters of a puzzle that is set.
    "letters": NotRequired[int | None],
    # The par of a puzzle that is set.
    "steps": NotRequired[int | None],
    # A number or any text that makes a run repeatable. By default a new one is drawn.
    "seed": NotRequired[Seed | None],
    # Let a first hint give a clue, and a second the word.
    "clues": NotRequired[bool | None],
    # The player's moves so far, the oldest first.
    "history": NotRequired[Iterable[Move] | None],
    # The words allowed between the ends: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words, but for the ends.
    "clean": NotRequired[bool | None],
    # Words that no ladder may hold, not even as an end.
    "avoid": NotRequired[Words | None],
    # The steps allowed: some of change, add, remove and anagram. The default is change.
    "moves": NotRequired[Words | None],
})

# The words that the computer knows.
Strength = Literal["easy"] | Literal["medium"] | Literal["hard"]

PlayGridOptions = TypedDict("PlayGridOptions", {
    # The dice to throw, if there is no board.
    "dice": NotRequired[Words | None],
    # Play one round alone, against the clock.
    "solo": NotRequired[bool | None],
    # The words that the computer knows: medium by default.
    "strength": NotRequired[Strength | None],
    # A number or any text that makes a run repeatable. By default a new one is drawn.
    "seed": NotRequired[Seed | None],
    # The player's moves so far, the oldest first.
    "history": NotRequired[Iterable[Move] | None],
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

ReadBoardOptions = TypedDict("ReadBoardOptions", {
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

GradeGridOptions = TypedDict("GradeGridOptions", {
    # Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
    "game": NotRequired[str | None],
    # Whether diagonal tiles are adjacent (8, the default) or not (4).
    "ways": NotRequired[Ways | None],
    # Words lie on straight lines, as in a word search.
    "straight": NotRequired[bool | None],
    # Words lie on straight lines that go right, down, or diagonally to the right.
    "forward": NotRequired[bool | None],
    # The fewest letters in a word: 3 by default.
    "min": NotRequired[int | None],
    # The most letters in a word: 15 by default, unless lines are straight.
    "max": NotRequired[int | None],
    # Read each tile that is just q as qu.
    "qu": NotRequired[bool | None],
    # The board's rows and columns.
    "size": NotRequired[Pair | None],
    # The words that count: all by default.
    "vocabulary": NotRequired[Vocabulary | None],
    # Leave out offensive words.
    "clean": NotRequired[bool | None],
    # Only words with a path through this tile, counted from 1.
    "through": NotRequired[tuple[int, int] | None],
    # Only words like this, where ? is one letter and * any number.
    "match": NotRequired[str | None],
    # Words that do not count.
    "avoid": NotRequired[Words | None],
    # Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
    "scoring": NotRequired[str | None],
    # What letters are worth: scrabble, or as in a=1,b=3.
    "values": NotRequired[str | None],
    # A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
    "bonus": NotRequired[Iterable[str] | None],
})

# How the words of a list are arranged.
Layout = Literal["lines"] | Literal["table"] | Literal["inline"] | Literal["json"] | Literal["hunspell"] | Literal["code"] | Literal["marked"]

Reading = TypedDict("Reading", {
    # The text's encoding. A byte-order mark overrules it.
    "encoding": NotRequired[str | None],
    # How the words are arranged.
    "layout": NotRequired[Layout | None],
    # The column that holds the words, counted from 1.
    "column": NotRequired[int | None],
    # What parts the cells of a table.
    "delimiter": NotRequired[str | None],
    # Skip entries with any capital, which are mostly names.
    "skip_capitalized": NotRequired[bool | None],
    # Take only the stems of a Hunspell dictionary, which needs no `.aff` file.
    "stems": NotRequired[bool | None],
})

# A kind of picture.
Picture = TypedDict("Picture", {
    "format": Literal["svg"] | Literal["dot"] | Literal["html"],
    # Its heading.
    "title": NotRequired[str],
})

# A ladder, and if it was asked for, its rival in `common` words.
Ladder = TypedDict("Ladder", {
    "from": str,
    "to": str,
    "ladder": list[str],
    "steps": int,
    "common": NotRequired[list[str]],
    # A clue for each word after the first, if they were asked for.
    "clues": NotRequired[list[str]],
})

# The word after `from`, and the steps of the whole ladder.
LadderHint = TypedDict("LadderHint", {
    "from": str,
    "to": str,
    "next": str,
    "steps": int,
})

# How many ladders there are, in decimal since it can be of any size.
LadderCount = TypedDict("LadderCount", {
    "from": str,
    "to": str,
    "ladders": str,
})

NoLadderCode = Literal["unknown_word"] | Literal["different_lengths"] | Literal["not_connected"] | Literal["no_match"]

# That there is no ladder. It has the keys of the answer that was wanted, with nothing in them.
MissingLadder = TypedDict("MissingLadder", {
    "from": str | Any,
    "to": str | Any,
    "reason": str,
    "code": NoLadderCode,
    # The word that is unknown.
    "word": NotRequired[str],
    "ladder": NotRequired[Any],
    "next": NotRequired[Any],
    "ladders": NotRequired[str],
})

# What there is to say about a pair of words.
LadderAnswer = TypedDict("LadderAnswer", {
    "from": str | Any,
    "to": str | Any,
    "ladder": NotRequired[list[str] | Any],
    "steps": NotRequired[int],
    "common": NotRequired[list[str]],
    # A clue for each word after the first, if they were asked for.
    "clues": NotRequired[list[str]],
    "next": NotRequired[str | Any],
    "ladders": NotRequired[str],
    "reason": NotRequired[str],
    "code": NotRequired[NoLadderCode],
    # The word that is unknown.
    "word": NotRequired[str],
})

# The words one move away, or why a word has none.
Neighbors = TypedDict("Neighbors", {
    "word": str,
    "neighbors": list[str],
    "reason": NotRequired[str],
    "code": NotRequired[NoLadderCode],
})

FaultCode = Literal["unknown_word"] | Literal["wrong_start"] | Literal["avoided_word"] | Literal["repeated_word"] | Literal["not_a_step"] | Literal["outside_vocabulary"] | Literal["wrong_end"] | Literal["empty_answer"]

RefusalCode = Literal["unknown_word"] | Literal["too_short"] | Literal["too_long"] | Literal["outside_vocabulary"] | Literal["not_on_board"] | Literal["unwanted_word"]

# What can be wrong with a word, of a ladder or of a board.
WordFaultCode = FaultCode | RefusalCode

# The verdict on a ladder.
LadderVerdict = TypedDict("LadderVerdict", {
    "id": NotRequired[Seed],
    "valid": bool,
    "length": int,
    "shortest": int | Any,
    "word": NotRequired[str],
    "position": NotRequired[int],
    "reason": NotRequired[str],
    "code": NotRequired[WordFaultCode],
})

# What is wrong with a word, and in a ladder its position, counted from 1.
WordFault = TypedDict("WordFault", {
    "word": str,
    "position": NotRequired[int],
    "reason": str,
    "code": WordFaultCode,
})

# The verdict on a board's words.
GridVerdict = TypedDict("GridVerdict", {
    "id": NotRequired[Seed],
    "valid": bool,
    "score": int,
    "missing": list[str],
    "extra": list[str],
    "faults": list[WordFault],
})

# A player's `words` that scored, those `shared` with another, and the `extra` ones that do not count.
PlayerVerdict = TypedDict("PlayerVerdict", {
    "name": str,
    "score": int,
    "words": list[str],
    "shared": list[str],
    "extra": list[str],
})

# The scores of several players, and the words that none of them found.
TableVerdict = TypedDict("TableVerdict", {
    "players": list[PlayerVerdict],
    "missing": list[str],
})

# What a judge makes of an answer.
Verdict = TypedDict("Verdict", {
    "id": NotRequired[Seed],
    "valid": NotRequired[bool],
    "length": NotRequired[int],
    "shortest": NotRequired[int | Any],
    "word": NotRequired[str],
    "position": NotRequired[int],
    "reason": NotRequired[str],
    "code": NotRequired[WordFaultCode],
    "score": NotRequired[int],
    "missing": NotRequired[list[str]],
    "extra": NotRequired[list[str]],
    "faults": NotRequired[list[WordFault]],
    "players": NotRequired[list[PlayerVerdict]],
})

# A fair puzzle and its solution.
LadderPuzzle = TypedDict("LadderPuzzle", {
    "from": str,
    "to": str,
    "ladder": list[str],
    "steps": int,
    "common": NotRequired[list[str]],
    # A clue for each word after the first, if they were asked for.
    "clues": NotRequired[list[str]],
    "seed": int,
    # The day that it is the puzzle of, if it is a daily one.
    "daily": NotRequired[Day],
    # The named theme that has both its ends.
    "theme": NotRequired[str],
    "detour": int,
    "difficulty": Difficulty,
    # The number of shortest ladders in common words.
    "solutions": str,
})

# How well known a word is. Ladders prefer better-known words.
Tier = Literal["common"] | Literal["standard"] | Literal["rare"]

# A word on a board.
Found = TypedDict("Found", {
    # The word, as the index spells it.
    "word": str,
    # The same, if the request has `tiers`.
    "tier": NotRequired[Tier],
    # Its points.
    "score": int,
    # One path that spells it, the same on every run.
    "path": list[list[int]],
})

# A theme word: its letters, how it was typed, where it lies, and its clue if clues were asked for.
Hidden = TypedDict("Hidden", {
    "word": str,
    "shown": str,
    "path": list[list[int]],
    "clue": NotRequired[str],
})

# A board and the words of it that are listed.
SolvedBoard = TypedDict("SolvedBoard", {
    "rows": list[list[str]],
    "count": int,
    "score": int,
    "words": list[Found],
    "hidden": NotRequired[list[Hidden]],
    "theme": NotRequired[str],
    "show": NotRequired[Found],
    "found_after": NotRequired[float],
    "seed": NotRequired[int],
})

# How many words there are: of each length, starting on each tile, and using each tile.
GridHint = TypedDict("GridHint", {
    "rows": list[list[str]],
    "count": int,
    "score": int,
    "lengths": dict[str, int],
    "starts": list[list[int]],
    "uses": list[list[int]],
})

# An entry of a list: its letters, how it was typed, and its paths. An absent one has none.
Sought = TypedDict("Sought", {
    "word": str,
    "shown": str,
    "places": list[list[list[int]]],
})

# A board, and where the entries of a list are on it.
SolvedSearch = TypedDict("SolvedSearch", {
    "rows": list[list[str]],
    "found": list[Sought],
})

# What there is to say about a board.
GridAnswer = TypedDict("GridAnswer", {
    "rows": list[list[str]],
    "count": NotRequired[int],
    "score": NotRequired[int],
    "words": NotRequired[list[Found]],
    "hidden": NotRequired[list[Hidden]],
    "theme": NotRequired[str],
    "show": NotRequired[Found],
    "found_after": NotRequired[float],
    "seed": NotRequired[int],
    "lengths": NotRequired[dict[str, int]],
    "starts": NotRequired[list[list[int]]],
    "uses": NotRequired[list[list[int]]],
    "found": NotRequired[list[Sought]],
})

# A board that reaches the score. Of its turns and mirror images, it is the first in code point order.
ProvenBoard = TypedDict("ProvenBoard", {
    "rows": list[list[str]],
    # The number of its words.
    "count": int,
    "score": int,
})

# One method's run.
Trial = TypedDict("Trial", {
    # What the method is called.
    "method": str,
    # How long it ran.
    "seconds": float,
    # False if its time ran out first.
    "finished": bool,
    # The words found on the board, or the words in the longest ladder tried, which at the end is the answer.
    "result": int,
    # Its work: strings looked up in a dictionary, neighbours read from the graph, or tiles tried against the trie.
    "lookups": int,
    # The share of the whole job that was done, where that can be known.
    "share": float | Any,
})

# One of the two searches that grow towards each other.
Side = Literal["start"] | Literal["goal"]

# A milestone of the search, which is one of its [`Step`]s.
LadderEvent = TypedDict("LadderEvent", {
    "event": Literal["reached"] | Literal["met"],
    # Whose frontier.
    "side": NotRequired[Side],
    # The steps from that side's end.
    "depth": NotRequired[int],
    # The word.
    "word": NotRequired[str],
    # A word of the start's side.
    "near": NotRequired[str],
    # Its neighbour on the goal's.
    "far": NotRequired[str],
})

# Everything that the search does, as [`Solver::trace`](super::Solver::trace) reports it.
LadderStep = TypedDict("LadderStep", {
    "step": Literal["turn"] | Literal["visit"] | Literal["reached"] | Literal["known"] | Literal["met"],
    "side": NotRequired[Side],
    "word": NotRequired[str],
    "depth": NotRequired[int],
    "near": NotRequired[str],
    "far": NotRequired[str],
})

# A step of the search, as [`Engine::watch_grid`](crate::engine::Engine::watch_grid) reports it.
BoardEvent = TypedDict("BoardEvent", {
    "event": Literal["enter"] | Literal["found"] | Literal["prune"] | Literal["leave"],
    # The tile.
    "cell": NotRequired[list[int]],
    # What it adds to the prefix.
    "letters": NotRequired[str],
    # The word.
    "word": NotRequired[str],
})

# A word of the index.
WordEntry = TypedDict("WordEntry", {
    "word": str,
    "tier": Tier,
})

# A theme, and how many words it has.
ThemeEntry = TypedDict("ThemeEntry", {
    "theme": str,
    "words": int,
})

# What a word means, the best known meaning first. A word that is no inflection is its own `base`.
Definition = TypedDict("Definition", {
    "word": str,
    "base": str,
    "meanings": list[str],
    # Where to look up a word that has none.
    "link": NotRequired[str],
})

# How many words each tier has.
TierCounts = TypedDict("TierCounts", {
    "common": int,
    "standard": int,
    "rare": int,
})

# A language with its own case pairs.
Locale = Literal["tr"]

# How words and queries are made alike. An index remembers the folding that it was built with.
Folding = TypedDict("Folding", {
    # Drop marks from Latin letters, and spell `ł ø đ œ æ` as `l o d oe ae`.
    "fold_accents": bool,
    # A language whose capitals pair with small letters in a way of its own.
    "locale": Locale | None,
    "respell": NotRequired[str],
    # The code of the words' language, if it is known.
    "language": NotRequired[str],
})

# The graph of the words of one length.
LengthSummary = TypedDict("LengthSummary", {
    # The length.
    "letters": int,
    # Its words.
    "words": int,
    # Their pairs that differ in one letter.
    "edges": int,
    # The groups of words that ladders join.
    "components": int,
    # The words that have no neighbour.
    "isolated": int,
    # The words of the largest component.
    "largest": int,
})

# A description of an index, from [`Index::summary`].
Summary = TypedDict("Summary", {
    # The version of the file's format.
    "format_version": int,
    # The number of words.
    "words": int,
    # Pairs of words that differ in one letter.
    "edges": int,
    # The size of the file.
    "bytes": int,
    # The number of distinct letters.
    "alphabet": int,
    # The words of each tier.
    "tiers": TierCounts,
    # The lists that it was built from.
    "sources": list[str],
    # How it folds words.
    "options": Folding,
    # A hash of the words and their tiers, in hexadecimal.
    "fingerprint": str,
    # The graph of each length of word.
    "lengths": list[LengthSummary],
})

# Why a game takes no such move now.
TurnFault = Literal["nothing_to_undo"] | Literal["game_over"]

# What can be wrong with a move.
MoveFault = WordFaultCode | TurnFault

# What came of a move in a ladder game.
LadderOutcome = TypedDict("LadderOutcome", {
    "kind": Literal["climbed"] | Literal["refused"] | Literal["hint"] | Literal["clue"] | Literal["no_hint"] | Literal["undone"] | Literal["quit"],
    "reason": NotRequired[str],
    "code": NotRequired[MoveFault],
    "word": NotRequired[str],
    "steps": NotRequired[int],
    "position": NotRequired[int],
    "clue": NotRequired[str],
})

# A ladder game after its last move.
LadderGame = TypedDict("LadderGame", {
    "from": str,
    "to": str,
    # The seed of a puzzle that was set.
    "seed": int | Any,
    # The theme of a daily puzzle.
    "theme": NotRequired[str],
    # The steps of the shortest ladder in common words, or else of the shortest of all.
    "par": int,
    # The steps of the shortest ladder of all, which may be under par.
    "shortest": int,
    # The player's words, beginning with `from`.
    "ladder": list[str],
    "steps": int,
    # How many hints were asked for.
    "hints": int,
    "over": bool,
    "won": bool,
    # Once the game is over, a ladder on par, unless the player's own was as short.
    "solution": list[str] | Any,
    # What came of the last move, if there was one.
    "last": LadderOutcome | None,
})

# Why a move changed nothing: a sentence for people, and a stable code. A word has the same codes as in a check.
RefusedMove = TypedDict("RefusedMove", {
    "reason": str,
    "code": MoveFault,
})

# Who plays.
Player = Literal["person"] | Literal["computer"]

# A word that scored, and for whom.
PlayedWord = TypedDict("PlayedWord", {
    "player": Player,
    # The word, as the index spells it.
    "word": str,
    # The same, if the request has `tiers`.
    "tier": NotRequired[Tier],
    # Its points.
    "score": int,
    # One path that spells it, the same on every run.
    "path": list[list[int]],
})

# Each player's points.
Scores = TypedDict("Scores", {
    "person": int,
    "computer": int,
})

# One thing that came of a move in a grid game.
GridOutcome = TypedDict("GridOutcome", {
    "kind": Literal["played"] | Literal["refused"] | Literal["computer_passed"] | Literal["hint"] | Literal["no_hint"] | Literal["undone"] | Literal["quit"],
    "player": NotRequired[Player],
    # The word, as the index spells it.
    "word": NotRequired[str],
    # The same, if the request has `tiers`.
    "tier": NotRequired[Tier],
    # Its points.
    "score": NotRequired[int],
    # One path that spells it, the same on every run.
    "path": NotRequired[list[list[int]]],
    "reason": NotRequired[str],
    "code": NotRequired[MoveFault],
    "start": NotRequired[str],
    "letters": NotRequired[int],
    "row": NotRequired[int],
    "column": NotRequired[int],
    "words": NotRequired[list[str]],
})

# A grid game after its last move.
GridGame = TypedDict("GridGame", {
    "rows": list[list[str]],
    "seed": int,
    # The number of words on the board.
    "count": int,
    # The words that have scored, in the order of play.
    "played": list[PlayedWord],
    "scores": Scores,
    # How many turns the person has taken.
    "turns": int,
    "over": bool,
    # Nobody has won a game that is solo, drawn, or not yet over.
    "winner": Player | None,
    # Once the game is over, the common words that nobody played, the best first. None is offensive.
    "missed": list[Found],
    # What came of the last move, with the computer's answer to it.
    "last": list[GridOutcome],
})

# A board as it was read.
BoardRead = TypedDict("BoardRead", {
    "rows": list[list[str]],
    # The value of each tile, row by row, if the request has `values`.
    "values": NotRequired[list[list[int]]],
    # The list that a word search came with.
    "find": NotRequired[list[str]],
})

# A board's difficulty, with the numbers that it comes from.
GridGrade = TypedDict("GridGrade", {
    "rows": list[list[str]],
    "difficulty": GridDifficulty,
    "common_words": int,
    # A hole is no tile.
    "tiles": int,
})

# A named game's stable name.
GameId = Literal["boggle"] | Literal["big_boggle"] | Literal["word_hunt"] | Literal["squaredle"] | Literal["ruzzle"]

# A game's rules for solving, written as in a request.
GameOptions = TypedDict("GameOptions", {
    "min": int,
    "qu": bool,
    "vocabulary": Vocabulary,
    "scoring": str,
    "values": NotRequired[str],
})

# A well-known grid game.
NamedGame = TypedDict("NamedGame", {
    "id": GameId,
    # What people call it.
    "name": str,
    # The rows and columns of its usual board.
    "size": list[int],
    # The time for a round, if it has a clock.
    "seconds": int | Any,
    "options": GameOptions,
})

ErrorCode = Literal["io"] | Literal["bad_text"] | Literal["bad_list"] | Literal["ambiguous_list"] | Literal["bad_board"] | Literal["bad_options"] | Literal["not_an_index"] | Literal["damaged_index"] | Literal["newer_index"] | Literal["limit_exceeded"] | Literal["cancelled"] | Literal["timed_out"] | Literal["bad_pair"] | Literal["no_puzzles"]

# Something that a user chooses: a flag, a keyword or a control on a page.
Setting = Literal["avoid"] | Literal["bonus"] | Literal["clues"] | Literal["column"] | Literal["common"] | Literal["contains"] | Literal["count"] | Literal["delimiter"] | Literal["difficulty"] | Literal["encoding"] | Literal["exclude"] | Literal["free_ends"] | Literal["from"] | Literal["hint"] | Literal["language"] | Literal["layout"] | Literal["length"] | Literal["letters"] | Literal["limit"] | Literal["match"] | Literal["max"] | Literal["max_words"] | Literal["meanings"] | Literal["min"] | Literal["min_words"] | Literal["moves"] | Literal["puzzles"] | Literal["qu"] | Literal["respell"] | Literal["reuse_ends"] | Literal["show"] | Literal["size"] | Literal["stems"] | Literal["steps"] | Literal["through"] | Literal["to"] | Literal["top"] | Literal["unfiltered"] | Literal["unique"] | Literal["use_all"] | Literal["values"] | Literal["via"] | Literal["vocabulary"] | Literal["affixes"] | Literal["dice"] | Literal["daily"] | Literal["seed"] | Literal["min_score"] | Literal["straight"] | Literal["forward"] | Literal["fold_accents"] | Literal["format"] | Literal["find"] | Literal["theme"]

# What a user can do about a [`Notice`].
Remedy = TypedDict("Remedy", {
    "action": Literal["give"] | Literal["set"] | Literal["change"] | Literal["lower"] | Literal["raise"] | Literal["drop"] | Literal["build_index"] | Literal["rebuild_index"] | Literal["open_as_index"] | Literal["read_as_list"] | Literal["save_as_utf8"],
    "of": NotRequired[Setting | list[Setting | str]],
})
