// The types of options and answers. `make types` writes this file from the Rust types.

/** Which words a search may use. */
export type Vocabulary = "basic" | "common" | "standard" | "all";

/** A list, or one text that holds several. */
export type Words = string | ReadonlyArray<string>;

export interface LadderOptions {
  /** The most ladders to list. */
  limit?: number;
  /** Only the next word. */
  hint?: boolean;
  /** A word to pass through. */
  via?: string;
  /** Let the ends be words that the list lacks. */
  freeEnds?: boolean;
  /** Whether to add the shortest ladder in common words, where the shortest of all has others. */
  rival?: boolean;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface NeighborsOptions {
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface GraphOptions {
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface LongestOptions {
  /** Between any two words of this many letters. */
  letters?: number;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface CheckLadderOptions {
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

/** Two numbers, one that stands for both, or a text such as `4x5`. */
export type Pair = number | readonly [number, number] | string;

/** How hard a ladder is, by its *detour*: its steps, less the places where its ends differ. */
export type Difficulty = "easy" | "medium" | "hard" | "mixed";

/** A date, as in `2027-01-31`. */
export type Day = string;

/** The text of a file of meanings, or a meaning for each word. */
export type Glossary = string | Record<string, string>;

/** A whole number, or any text, such as a date. */
export type Seed = number | string;

export interface GenerateLadderOptions {
  /** The letters of each end. */
  letters?: number;
  /** The steps of the shortest ladder, or a range of them: 3-10 by default. */
  steps?: Pair;
  /** How far the ladders stray from the direct way. */
  difficulty?: Difficulty;
  /** Take both ends from this theme. */
  theme?: Words;
  /** Start one puzzle from each of these words, in order. */
  from?: Words;
  /** End every puzzle at this word. */
  to?: string;
  /** Allow only one shortest ladder. */
  unique?: boolean;
  /** Let a word be an end of several puzzles. */
  reuseEnds?: boolean;
  /** The daily puzzle of this date, and of the days after it. */
  daily?: Day;
  /** How many puzzles: one by default. */
  puzzles?: number;
  /** Give a clue for each word to be found. */
  clues?: boolean;
  /** Your own meanings, which are the first choice for clues. */
  meanings?: Glossary;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** A number or any text that makes a run repeatable. By default a new one is drawn. */
  seed?: Seed;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface CompareLadderOptions {
  /** The time allowed for each method: 5 by default. */
  seconds?: number;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface WatchLadderOptions {
  /** The most ladders to list. */
  limit?: number;
  /** Only the next word. */
  hint?: boolean;
  /** A word to pass through. */
  via?: string;
  /** Let the ends be words that the list lacks. */
  freeEnds?: boolean;
  /** Whether to add the shortest ladder in common words, where the shortest of all has others. */
  rival?: boolean;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface TraceLadderOptions {
  /** Every shortest ladder. */
  all?: boolean;
  /** Every ladder of exactly this many words. */
  length?: number;
  /** The most ladders to list. */
  limit?: number;
  /** Only how many ladders there are. */
  count?: boolean;
  /** Only the next word. */
  hint?: boolean;
  /** A word to pass through. */
  via?: string;
  /** Let the ends be words that the list lacks. */
  freeEnds?: boolean;
  /** Whether to add the shortest ladder in common words, where the shortest of all has others. */
  rival?: boolean;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

export interface BatchLadderOptions {
  /** Every shortest ladder. */
  all?: boolean;
  /** Every ladder of exactly this many words. */
  length?: number;
  /** The most ladders to list. */
  limit?: number;
  /** Only how many ladders there are. */
  count?: boolean;
  /** Only the next word. */
  hint?: boolean;
  /** A word to pass through. */
  via?: string;
  /** Let the ends be words that the list lacks. */
  freeEnds?: boolean;
  /** Give a clue for each word to be found. */
  clues?: boolean;
  /** Your own meanings, which are the first choice for clues. */
  meanings?: Glossary;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

/** A board as one text, as a list of rows, or as rows of tiles. */
export type Board = string | ReadonlyArray<string> | ReadonlyArray<ReadonlyArray<string>>;

/** An order of words. Ties are in code point order. */
export type Order = "word" | "score" | "length" | "stem";

/** Which tiles are adjacent. */
export type Ways = 4 | 8;

export interface GridOptions {
  /** The order of the words. */
  sort?: Order;
  /** List only the first so many words. */
  limit?: number;
  /** Look for just these words or phrases, which need not be in the list. */
  find?: Words;
  /** A word whose path is to be drawn. */
  show?: string;
  /** Give every listed word's path. */
  paths?: boolean;
  /** Whether the JSON of each word has its tier. */
  tiers?: boolean;
  /** Only count the words, by length and by tile. */
  hint?: boolean;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface CheckGridOptions {
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

/** How hard it is to find words on a board, by the common words that it has for each tile. */
export type GridDifficulty = "easy" | "medium" | "hard";

export interface GenerateGridOptions {
  /** The fewest words on a board: one by default. */
  minWords?: number;
  /** The most words on a board. */
  maxWords?: number;
  /** Theme words that every board spells, which need not be in the list. */
  contains?: Words;
  /** Put every tile on the path of some word. */
  useAll?: boolean;
  /** Let boards spell offensive words. */
  unfiltered?: boolean;
  /** Dice that every board is a throw of. By default tiles are changed after the throw, to make the board wanted. */
  dice?: Words;
  /** How many boards: one by default. */
  puzzles?: number;
  /** Hide some words of this theme, and others in each board. */
  theme?: Words;
  /** Many, some or few common words for each tile. */
  difficulty?: GridDifficulty;
  /** Give a clue for each word to be found. */
  clues?: boolean;
  /** Your own meanings, which are the first choice for clues. */
  meanings?: Glossary;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** Whether the JSON of each word has its tier. */
  tiers?: boolean;
  /** A number or any text that makes a run repeatable. By default a new one is drawn. */
  seed?: Seed;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface OptimizeOptions {
  /** How long to search: 10 by default. */
  seconds?: number;
  /** A number or any text that makes a run repeatable. By default a new one is drawn. */
  seed?: Seed;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface ProveOptions {
  /** List every board with this score or more, and not only the best. */
  minScore?: number;
  /** Do only this part of the work, from 1/N to N/N. */
  part?: string;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface CompareGridOptions {
  /** The time allowed for each method: 5 by default. */
  seconds?: number;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface WatchGridOptions {
  /** The order of the words. */
  sort?: Order;
  /** List only the first so many words. */
  limit?: number;
  /** Look for just these words or phrases, which need not be in the list. */
  find?: Words;
  /** A word whose path is to be drawn. */
  show?: string;
  /** Give every listed word's path. */
  paths?: boolean;
  /** Whether the JSON of each word has its tier. */
  tiers?: boolean;
  /** Only count the words, by length and by tile. */
  hint?: boolean;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface BatchGridOptions {
  /** List each board's words in text, as JSON always does. */
  list?: boolean;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** The order of the words. */
  sort?: Order;
  /** List only the first so many words. */
  limit?: number;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface ScoreBoardsOptions {
  /** List each board's words in text, as JSON always does. */
  list?: boolean;
  /** Print small letters, for young children. */
  lowercase?: boolean;
  /** Print no name, date, instructions or marked box, for a book. */
  bare?: boolean;
  /** The order of the words. */
  sort?: Order;
  /** List only the first so many words. */
  limit?: number;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

/** A player's answer: a `ladder`, or a `board` and `words`. Other keys are let be. */
export interface Attempt {
  /** Anything that names it, which its verdict repeats. */
  id?: Seed;
  /** The word that a ladder must start from. */
  from?: string;
  /** The word that it must end at. */
  to?: string;
  /** Its words, or texts that hold several. */
  ladder?: Words;
  /** A board, or nothing for a ladder. */
  board?: Board;
  /** The words found on it. */
  words?: Words;
}

export interface BatchCheckOptions {
  /** The steps allowed in a ladder: some of change, add, remove and anagram. */
  moves?: Words;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface WordsOptions {
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Only the words of this theme. */
  theme?: Words;
  /** The words to list: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
}

export interface DefineOptions {
  /** Your own meanings, which come first. */
  meanings?: Glossary;
}

export interface SuggestOptions {
  /** The other end of its ladder. Words as long as that come first. */
  otherEnd?: string;
}

export interface MoveWord {
  word: string;
}

/** What a player does. In JSON it is `{"word": "cot"}`, `"hint"`, `"undo"`, `"pass"` or `"quit"`. */
export type Move = "hint" | "undo" | "pass" | "quit" | MoveWord;

export interface PlayLadderOptions {
  /** Play the daily puzzle of this date. */
  daily?: Day;
  /** The letters of a puzzle that is set. */
  letters?: number;
  /** The par of a puzzle that is set. */
  steps?: number;
  /** A number or any text that makes a run repeatable. By default a new one is drawn. */
  seed?: Seed;
  /** Let a first hint give a clue, and a second the word. */
  clues?: boolean;
  /** The player's moves so far, the oldest first. */
  history?: ReadonlyArray<Move>;
  /** The words allowed between the ends: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words, but for the ends. */
  clean?: boolean;
  /** Words that no ladder may hold, not even as an end. */
  avoid?: Words;
  /** The steps allowed: some of change, add, remove and anagram. The default is change. */
  moves?: Words;
}

/** The words that the computer knows. */
export type Strength = "easy" | "medium" | "hard";

export interface PlayGridOptions {
  /** The dice to throw, if there is no board. */
  dice?: Words;
  /** Play one round alone, against the clock. */
  solo?: boolean;
  /** The words that the computer knows: medium by default. */
  strength?: Strength;
  /** A number or any text that makes a run repeatable. By default a new one is drawn. */
  seed?: Seed;
  /** The player's moves so far, the oldest first. */
  history?: ReadonlyArray<Move>;
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface ReadBoardOptions {
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

export interface GradeGridOptions {
  /** Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle. */
  game?: string;
  /** Whether diagonal tiles are adjacent (8, the default) or not (4). */
  ways?: Ways;
  /** Words lie on straight lines, as in a word search. */
  straight?: boolean;
  /** Words lie on straight lines that go right, down, or diagonally to the right. */
  forward?: boolean;
  /** The fewest letters in a word: 3 by default. */
  min?: number;
  /** The most letters in a word: 15 by default, unless lines are straight. */
  max?: number;
  /** Read each tile that is just q as qu. */
  qu?: boolean;
  /** The board's rows and columns. */
  size?: Pair;
  /** The words that count: all by default. */
  vocabulary?: Vocabulary;
  /** Leave out offensive words. */
  clean?: boolean;
  /** Only words with a path through this tile, counted from 1. */
  through?: readonly [number, number];
  /** Only words like this, where ? is one letter and * any number. */
  match?: string;
  /** Words that do not count. */
  avoid?: Words;
  /** Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3. */
  scoring?: string;
  /** What letters are worth: scrabble, or as in a=1,b=3. */
  values?: string;
  /** A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl. */
  bonus?: ReadonlyArray<string>;
}

/** How the words of a list are arranged. */
export type Layout = "lines" | "table" | "inline" | "json" | "hunspell" | "code" | "marked";

export interface Reading {
  /** The text's encoding. A byte-order mark overrules it. */
  encoding?: string;
  /** How the words are arranged. */
  layout?: Layout;
  /** The column that holds the words, counted from 1. */
  column?: number;
  /** What parts the cells of a table. */
  delimiter?: string;
  /** Skip entries with any capital, which are mostly names. */
  skipCapitalized?: boolean;
  /** Take only the stems of a Hunspell dictionary, which needs no `.aff` file. */
  stems?: boolean;
}

/** A kind of picture. */
export type Picture = { format: "svg" } | { format: "dot" } | { format: "html"; title?: string };

/** A ladder, and if it was asked for, its rival in `common` words. */
export interface Ladder {
  from: string;
  to: string;
  ladder: Array<string>;
  steps: number;
  common?: Array<string>;
  /** A clue for each word after the first, if they were asked for. */
  clues?: Array<string>;
}

/** The word after `from`, and the steps of the whole ladder. */
export interface LadderHint {
  from: string;
  to: string;
  next: string;
  steps: number;
}

/** How many ladders there are, in decimal since it can be of any size. */
export interface LadderCount {
  from: string;
  to: string;
  ladders: string;
}

export type NoLadderCode = "unknown_word" | "different_lengths" | "not_connected" | "no_match";

/** That there is no ladder. It has the keys of the answer that was wanted, with nothing in them. */
export interface MissingLadder {
  from: string | null;
  to: string | null;
  reason: string;
  code: NoLadderCode;
  /** The word that is unknown. */
  word?: string;
  ladder?: null;
  next?: null;
  ladders?: string;
}

/** What there is to say about a pair of words. */
export type LadderAnswer = Ladder | LadderHint | LadderCount | MissingLadder;

/** The words one move away, or why a word has none. */
export interface Neighbors {
  word: string;
  neighbors: Array<string>;
  reason?: string;
  code?: NoLadderCode;
}

export type FaultCode = "unknown_word" | "wrong_start" | "avoided_word" | "repeated_word" | "not_a_step" | "outside_vocabulary" | "wrong_end" | "empty_answer";

export type RefusalCode = "unknown_word" | "too_short" | "too_long" | "outside_vocabulary" | "not_on_board" | "unwanted_word";

/** What can be wrong with a word, of a ladder or of a board. */
export type WordFaultCode = FaultCode | RefusalCode;

/** The verdict on a ladder. */
export interface LadderVerdict {
  id?: Seed;
  valid: boolean;
  length: number;
  shortest: number | null;
  word?: string;
  position?: number;
  reason?: string;
  code?: WordFaultCode;
}

/** What is wrong with a word, and in a ladder its position, counted from 1. */
export interface WordFault {
  word: string;
  position?: number;
  reason: string;
  code: WordFaultCode;
}

/** The verdict on a board's words. */
export interface GridVerdict {
  id?: Seed;
  valid: boolean;
  score: number;
  missing: Array<string>;
  extra: Array<string>;
  faults: Array<WordFault>;
}

/** A player's `words` that scored, those `shared` with another, and the `extra` ones that do not count. */
export interface PlayerVerdict {
  name: string;
  score: number;
  words: Array<string>;
  shared: Array<string>;
  extra: Array<string>;
}

/** The scores of several players, and the words that none of them found. */
export interface TableVerdict {
  players: Array<PlayerVerdict>;
  missing: Array<string>;
}

/** What a judge makes of an answer. */
export type Verdict = LadderVerdict | GridVerdict | TableVerdict;

/** A fair puzzle and its solution. */
export interface LadderPuzzle {
  from: string;
  to: string;
  ladder: Array<string>;
  steps: number;
  common?: Array<string>;
  /** A clue for each word after the first, if they were asked for. */
  clues?: Array<string>;
  seed: number;
  /** The day that it is the puzzle of, if it is a daily one. */
  daily?: Day;
  /** The named theme that has both its ends. */
  theme?: string;
  detour: number;
  difficulty: Difficulty;
  /** The number of shortest ladders in common words. */
  solutions: string;
}

/** How well known a word is. Ladders prefer better-known words. */
export type Tier = "common" | "standard" | "rare";

/** A word on a board. */
export interface Found {
  /** The word, as the index spells it. */
  word: string;
  /** The same, if the request has `tiers`. */
  tier?: Tier;
  /** Its points. */
  score: number;
  /** One path that spells it, the same on every run. */
  path: Array<[number, number]>;
}

/** A theme word: its letters, how it was typed, where it lies, and its clue if clues were asked for. */
export interface Hidden {
  word: string;
  shown: string;
  path: Array<[number, number]>;
  clue?: string;
}

/** A board and the words of it that are listed. */
export interface SolvedBoard {
  rows: Array<Array<string>>;
  count: number;
  score: number;
  words: Array<Found>;
  hidden?: Array<Hidden>;
  theme?: string;
  show?: Found;
  found_after?: number;
  seed?: number;
}

/** How many words there are: of each length, starting on each tile, and using each tile. */
export interface GridHint {
  rows: Array<Array<string>>;
  count: number;
  score: number;
  lengths: Record<string, number>;
  starts: Array<Array<number>>;
  uses: Array<Array<number>>;
}

/** An entry of a list: its letters, how it was typed, and its paths. An absent one has none. */
export interface Sought {
  word: string;
  shown: string;
  places: Array<Array<[number, number]>>;
}

/** A board, and where the entries of a list are on it. */
export interface SolvedSearch {
  rows: Array<Array<string>>;
  found: Array<Sought>;
}

/** What there is to say about a board. */
export type GridAnswer = SolvedBoard | GridHint | SolvedSearch;

/** A board that reaches the score. Of its turns and mirror images, it is the first in code point order. */
export interface ProvenBoard {
  rows: Array<Array<string>>;
  /** The number of its words. */
  count: number;
  score: number;
}

/** One method's run. */
export interface Trial {
  /** What the method is called. */
  method: string;
  /** How long it ran. */
  seconds: number;
  /** False if its time ran out first. */
  finished: boolean;
  /** The words found on the board, or the words in the longest ladder tried, which at the end is the answer. */
  result: number;
  /** Its work: strings looked up in a dictionary, neighbours read from the graph, or tiles tried against the trie. */
  lookups: number;
  /** The share of the whole job that was done, where that can be known. */
  share: number | null;
}

/** One of the two searches that grow towards each other. */
export type Side = "start" | "goal";

/** A milestone of the search, which is one of its [`Step`]s. */
export type LadderEvent = { event: "reached"; side: Side; depth: number; word: string } | { event: "met"; near: string; far: string };

/** Everything that the search does, as [`Solver::trace`](super::Solver::trace) reports it. */
export type LadderStep = { step: "turn"; side: Side } | { step: "visit"; word: string } | { step: "reached"; side: Side; depth: number; word: string } | { step: "known"; word: string } | { step: "met"; near: string; far: string };

/** A step of the search, as [`Engine::watch_grid`](crate::engine::Engine::watch_grid) reports it. */
export type BoardEvent = { event: "enter"; cell: [number, number]; letters: string } | { event: "found"; word: string } | { event: "prune"; cell: [number, number] } | { event: "leave" };

/** A word of the index. */
export interface WordEntry {
  word: string;
  tier: Tier;
}

/** A theme, and how many words it has. */
export interface ThemeEntry {
  theme: string;
  words: number;
}

/** What a word means, the best known meaning first. A word that is no inflection is its own `base`. */
export interface Definition {
  word: string;
  base: string;
  meanings: Array<string>;
  /** Where to look up a word that has none. */
  link?: string;
}

/** How many words each tier has. */
export interface TierCounts {
  common: number;
  standard: number;
  rare: number;
}

/** A language with its own case pairs. */
export type Locale = "tr";

/** How words and queries are made alike. An index remembers the folding that it was built with. */
export interface Folding {
  /** Drop marks from Latin letters, and spell `ł ø đ œ æ` as `l o d oe ae`. */
  fold_accents: boolean;
  /** A language whose capitals pair with small letters in a way of its own. */
  locale: Locale | null;
  respell?: string;
  /** The code of the words' language, if it is known. */
  language?: string;
}

/** The graph of the words of one length. */
export interface LengthSummary {
  /** The length. */
  letters: number;
  /** Its words. */
  words: number;
  /** Their pairs that differ in one letter. */
  edges: number;
  /** The groups of words that ladders join. */
  components: number;
  /** The words that have no neighbour. */
  isolated: number;
  /** The words of the largest component. */
  largest: number;
}

/** A description of an index, from [`Index::summary`]. */
export interface Summary {
  /** The version of the file's format. */
  format_version: number;
  /** The number of words. */
  words: number;
  /** Pairs of words that differ in one letter. */
  edges: number;
  /** The size of the file. */
  bytes: number;
  /** The number of distinct letters. */
  alphabet: number;
  /** The words of each tier. */
  tiers: TierCounts;
  /** The lists that it was built from. */
  sources: Array<string>;
  /** How it folds words. */
  options: Folding;
  /** A hash of the words and their tiers, in hexadecimal. */
  fingerprint: string;
  /** The graph of each length of word. */
  lengths: Array<LengthSummary>;
}

/** Why a game takes no such move now. */
export type TurnFault = "nothing_to_undo" | "game_over";

/** What can be wrong with a move. */
export type MoveFault = WordFaultCode | TurnFault;

/** What came of a move in a ladder game. */
export type LadderOutcome = { kind: "climbed" } | { kind: "refused"; reason: string; code: MoveFault } | { kind: "hint"; word: string; steps: number } | { kind: "clue"; position: number; clue?: string; steps: number } | { kind: "no_hint" } | { kind: "undone" } | { kind: "quit" };

/** A ladder game after its last move. */
export interface LadderGame {
  from: string;
  to: string;
  /** The seed of a puzzle that was set. */
  seed: number | null;
  /** The theme of a daily puzzle. */
  theme?: string;
  /** The steps of the shortest ladder in common words, or else of the shortest of all. */
  par: number;
  /** The steps of the shortest ladder of all, which may be under par. */
  shortest: number;
  /** The player's words, beginning with `from`. */
  ladder: Array<string>;
  steps: number;
  /** How many hints were asked for. */
  hints: number;
  over: boolean;
  won: boolean;
  /** Once the game is over, a ladder on par, unless the player's own was as short. */
  solution: Array<string> | null;
  /** What came of the last move, if there was one. */
  last: LadderOutcome | null;
}

/** Why a move changed nothing: a sentence for people, and a stable code. A word has the same codes as in a check. */
export interface RefusedMove {
  reason: string;
  code: MoveFault;
}

/** Who plays. */
export type Player = "person" | "computer";

/** A word that scored, and for whom. */
export interface PlayedWord {
  player: Player;
  /** The word, as the index spells it. */
  word: string;
  /** The same, if the request has `tiers`. */
  tier?: Tier;
  /** Its points. */
  score: number;
  /** One path that spells it, the same on every run. */
  path: Array<[number, number]>;
}

/** Each player's points. */
export interface Scores {
  person: number;
  computer: number;
}

/** One thing that came of a move in a grid game. */
export type GridOutcome = { kind: "played"; player: Player; word: string; tier?: Tier; score: number; path: Array<[number, number]> } | { kind: "refused"; reason: string; code: MoveFault } | { kind: "computer_passed" } | { kind: "hint"; start: string; letters: number; row: number; column: number } | { kind: "no_hint" } | { kind: "undone"; words: Array<string> } | { kind: "quit" };

/** A grid game after its last move. */
export interface GridGame {
  rows: Array<Array<string>>;
  seed: number;
  /** The number of words on the board. */
  count: number;
  /** The words that have scored, in the order of play. */
  played: Array<PlayedWord>;
  scores: Scores;
  /** How many turns the person has taken. */
  turns: number;
  over: boolean;
  /** Nobody has won a game that is solo, drawn, or not yet over. */
  winner: Player | null;
  /** Once the game is over, the common words that nobody played, the best first. None is offensive. */
  missed: Array<Found>;
  /** What came of the last move, with the computer's answer to it. */
  last: Array<GridOutcome>;
}

/** A board as it was read. */
export interface BoardRead {
  rows: Array<Array<string>>;
  /** The value of each tile, row by row, if the request has `values`. */
  values?: Array<Array<number>>;
  /** The list that a word search came with. */
  find?: Array<string>;
}

/** A board's difficulty, with the numbers that it comes from. */
export interface GridGrade {
  rows: Array<Array<string>>;
  difficulty: GridDifficulty;
  common_words: number;
  /** A hole is no tile. */
  tiles: number;
}

/** A named game's stable name. */
export type GameId = "boggle" | "big_boggle" | "word_hunt" | "squaredle" | "ruzzle";

/** A game's rules for solving, written as in a request. */
export interface GameOptions {
  min: number;
  qu: boolean;
  vocabulary: Vocabulary;
  scoring: string;
  values?: string;
}

/** A well-known grid game. */
export interface NamedGame {
  id: GameId;
  /** What people call it. */
  name: string;
  /** The rows and columns of its usual board. */
  size: [number, number];
  /** The time for a round, if it has a clock. */
  seconds: number | null;
  options: GameOptions;
}

export type ErrorCode = "io" | "bad_text" | "bad_list" | "ambiguous_list" | "bad_board" | "bad_options" | "not_an_index" | "damaged_index" | "newer_index" | "limit_exceeded" | "cancelled" | "timed_out" | "bad_pair" | "no_puzzles";

/** Something that a user chooses: a flag, a keyword or a control on a page. */
export type Setting = "avoid" | "bonus" | "clues" | "column" | "common" | "contains" | "count" | "delimiter" | "difficulty" | "encoding" | "exclude" | "free_ends" | "from" | "hint" | "language" | "layout" | "length" | "letters" | "limit" | "match" | "max" | "max_words" | "meanings" | "min" | "min_words" | "moves" | "puzzles" | "qu" | "respell" | "reuse_ends" | "show" | "size" | "stems" | "steps" | "through" | "to" | "top" | "unfiltered" | "unique" | "use_all" | "values" | "via" | "vocabulary" | "affixes" | "dice" | "daily" | "seed" | "min_score" | "straight" | "forward" | "fold_accents" | "format" | "find" | "theme";

/** What a user can do about a [`Notice`]. */
export type Remedy = { action: "give"; of: Setting } | { action: "set"; of: [Setting, string] } | { action: "change"; of: Setting } | { action: "lower"; of: Setting } | { action: "raise"; of: Setting } | { action: "drop"; of: Setting } | { action: "build_index" } | { action: "rebuild_index" } | { action: "open_as_index" } | { action: "read_as_list" } | { action: "save_as_utf8" };
