import type { Native } from "#glue";
import { asJson, call } from "./crossing.js";
import type { Notice } from "./error.js";
import type * as T from "./types.js";

/** Answers questions about one word list. Its methods block, so a page should call them in a worker. */
export class Engine {
  readonly wordCount: number;
  /** How its `list` was read and what was skipped, in the lines that `wordpath index` prints. */
  readonly report: string[];
  readonly #native: Native;
  readonly #onNotice: (notice: Notice) => void;

  /** @internal */
  constructor(native: Native, onNotice: (notice: Notice) => void) {
    this.#native = native;
    this.#onNotice = onNotice;
    [this.wordCount, this.report] = this.#unwrap<[number, string[]]>(() => native.loaded());
  }

  /** One shortest ladder, or a hint, a count or a list. If there is none, its `code` says why. */
  ladder(from: string, to: string, options: (T.Asking | T.Listing) & { count: true }): T.LadderCount;
  ladder(from: string, to: string, options: T.Asking & { hint: true }): T.LadderHint | T.NoLadder;
  ladder(from: string, to: string, options: T.Listing): (T.Ladder | T.NoLadder)[];
  ladder(from: string, to: string, options?: T.Asking): T.Ladder | T.NoLadder;
  ladder(from: string, to: string, options: object = {}): unknown {
    return this.#ask("ladder", { ...options, from, to });
  }

  /** A board's words with their paths, a hint of them, or where the entries of `find` are. */
  grid(board: T.Board, options: T.GridOptions & { find: T.Words }): T.SolvedSearch;
  grid(board: T.Board, options: T.GridOptions & { hint: true }): T.GridHint;
  grid(board: T.Board, options?: Omit<T.GridOptions, "hint" | "find">): T.SolvedBoard;
  grid(board: T.Board, options: object = {}): unknown {
    return this.#ask("grid", { ...options, board });
  }

  /** The words that are one move away. */
  neighbors(word: string, options?: T.NeighborsOptions): T.Neighbors {
    return this.#ask("neighbors", { ...options, word });
  }

  /** The whole graph of one length: each word in code point order, with its neighbours. */
  graph(letters: number, options?: T.GraphOptions): T.Neighbors[] {
    return this.#ask("graph", { ...options, letters });
  }

  /** The longest of all shortest ladders. */
  longest(options: T.LongestOptions & ({ letters: number } | { from: string })): T.Ladder | T.NoLadder {
    return this.#ask("longest", options);
  }

  /** Whether some words form a ladder. */
  checkLadder(ladder: T.Words, options?: T.CheckLadderOptions & { from?: string; to?: string }): T.LadderVerdict {
    return this.#ask("check_ladder", { ...options, ladder });
  }

  /** Fair puzzles, the easiest first, or else one from each word of `from`. */
  generateLadder(options: T.GenerateLadderOptions): T.LadderPuzzle[] {
    return this.#ask("generate_ladder", options);
  }

  /** The classroom's method, timed beside the indexed one. */
  compareLadder(from: string, to: string, options?: T.CompareLadderOptions): T.Trial[] {
    return this.#ask("compare_ladder", { ...options, from, to });
  }

  /** The steps of the breadth-first search. */
  watchLadder(from: string, to: string, options?: T.WatchLadderOptions): T.LadderEvent[] {
    return this.#ask("watch_ladder", { ...options, from, to });
  }

  /** The same in full, for teaching: each turn, each word that leaves the queue, and each that is passed over. */
  traceLadder(from: string, to: string, options?: T.TraceLadderOptions): T.LadderStep[] {
    return this.#ask("trace_ladder", { ...options, from, to });
  }

  /** The shortest ladder of each pair. */
  batchLadder(
    pairs: readonly (readonly [string, string])[],
    options?: Omit<T.BatchLadderOptions, "all" | "length" | "limit" | "count" | "hint">,
  ): (T.Ladder | T.NoLadder)[] {
    return this.#ask("batch_ladder", { ...options, pairs });
  }

  /** The verdict on one player's words, or on a table of players by name. */
  checkGrid(board: T.Board, words: T.Words, options?: T.CheckGridOptions): T.GridVerdict;
  checkGrid(board: T.Board, players: Record<string, T.Words>, options?: T.CheckGridOptions): T.TableVerdict;
  checkGrid(board: T.Board, given: object | string, options?: T.CheckGridOptions): unknown {
    const isOnePlayer = typeof given === "string" || Symbol.iterator in given;
    return this.#ask("check_grid", { ...options, board, [isOnePlayer ? "words" : "players"]: given });
  }

  /** Distinct boards, with their words. */
  generateGrid(options: T.GenerateGridOptions = {}): T.SolvedBoard[] {
    return this.#ask("generate_grid", options);
  }

  /** The highest-scoring board that is found in the time. */
  optimize(options: T.OptimizeOptions = {}): T.SolvedBoard {
    return this.#ask("optimize", options);
  }

  /** Every board of a size that reaches `minScore`, or else the best, with a proof that there are no others. */
  prove(options: T.ProveOptions & { size: T.Pair }): T.ProvenBoard[] {
    return this.#ask("prove", options);
  }

  /** The classroom's methods, timed beside the indexed one. */
  compareGrid(board: T.Board, options?: T.CompareGridOptions): T.Trial[] {
    return this.#ask("compare_grid", { ...options, board });
  }

  /** The steps of the depth-first search. */
  watchGrid(board: T.Board, options?: T.WatchGridOptions): T.BoardEvent[] {
    return this.#ask("watch_grid", { ...options, board });
  }

  /** The words of each board. */
  batchGrid(boards: readonly T.Board[], options?: T.BatchGridOptions): T.SolvedBoard[] {
    return this.#ask("batch_grid", { ...options, boards });
  }

  /** The count and the score of each board. */
  scoreBoards(boards: readonly T.Board[], options?: T.ScoreBoardsOptions): [count: number, score: number][] {
    return this.#ask("score_boards", { ...options, boards });
  }

  /** The verdict on each answer. */
  batchCheck(answers: readonly T.Attempt[], options?: T.BatchCheckOptions): (T.LadderVerdict | T.GridVerdict)[] {
    return this.#ask("batch_check", { ...options, answers });
  }

  /** A ladder game after the moves in `history`. Without both ends a puzzle is set. */
  playLadder(options: T.PlayLadderOptions & { from?: string; to?: string } = {}): T.LadderGame | null {
    return this.#ask("play_ladder", options);
  }

  /** A game, alone or against the computer, after the moves in `history`. Without a board the dice are thrown. */
  playGrid(options: T.PlayGridOptions & { board?: T.Board } = {}): T.GridGame | null {
    return this.#ask("play_grid", options);
  }

  /** The tiles of a board, which is not solved. */
  readBoard(board: T.Board, options?: T.ReadBoardOptions): T.BoardRead {
    return this.#ask("read_board", { ...options, board });
  }

  /** How hard a board is. */
  gradeGrid(board: T.Board, options?: T.GradeGridOptions): T.GridGrade {
    return this.#ask("grade_grid", { ...options, board });
  }

  /** Boggle and other well-known games. Give the `id` of one as the `game` of any method about boards. */
  namedGames(): T.NamedGame[] {
    return this.#ask("named_games", {});
  }

  /** The named themes. Give one as the `theme` of `generateLadder`, `generateGrid` or `words`. */
  themes(): T.ThemeEntry[] {
    return this.#ask("themes", {});
  }

  /** Whether the list has a word, in any case. It is quick enough for each keystroke. */
  has(word: string): boolean {
    return call(() => this.#native.has(word));
  }

  /** Whether some word begins with this text, or is all of it. It is as quick. */
  isPrefix(text: string): boolean {
    return call(() => this.#native.is_prefix(text));
  }

  /** How well known a word is, or null if the list lacks it. */
  tier(word: string): T.Tier | null {
    return this.#unwrap(() => this.#native.tier(word));
  }

  /** The words of the list, with their tiers. */
  words(options: T.WordsOptions = {}): T.WordEntry[] {
    return this.#ask("words", options);
  }

  /** Up to three meanings of each word, the best known first. Your own `meanings` come before the rest. */
  define(words: T.Words, options?: T.DefineOptions): T.Definition[] {
    return this.#ask("define", { ...options, words });
  }

  /** A few near spellings, the likeliest first. */
  suggest(word: string, options?: T.SuggestOptions): string[] {
    return this.#ask("suggest", { ...options, word });
  }

  /** A description of the index. */
  info(): T.Summary {
    return this.#ask("info", {});
  }

  /** The picture or the worksheet of a command, as in `draw("generate_ladder", { letters: 4 }, { format: "html" })`. */
  draw(
    command: "ladder" | "longest" | "graph" | "grid" | `${"generate" | "batch"}_${"ladder" | "grid"}`,
    request: object,
    picture: T.Picture,
  ): string {
    return this.#unwrap(() => this.#native.draw(asJson({ ...request, command }), asJson(picture)));
  }

  /** Each word of a ladder in three parts, of which the middle one is new. */
  changes(ladder: readonly string[]): [string, string, string][] {
    return this.#unwrap(() => this.#native.changes([...ladder]));
  }

  /** The bytes of its index, from which `load({ index })` is much quicker than from words. */
  indexBytes(): Uint8Array {
    return this.#native.index_bytes();
  }

  /** Frees its memory now, and not when the collector gets to it. */
  free(): void {
    this.#native.free();
  }

  #ask<T>(command: string, request: object): T {
    return this.#unwrap(() => this.#native.ask(asJson({ ...request, command })));
  }

  #unwrap<T>(native: () => string): T {
    const [answer, notices] = JSON.parse(call(native)) as [T, Notice[]];
    for (const notice of notices) this.#onNotice(notice);
    return answer;
  }
}
