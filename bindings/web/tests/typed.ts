// This is checked against the packed types, and never run. An expected error that does not come is an error.

import * as w from "../../../target/npm/package/index.js";

const engine = await w.load();

export function releasedCalls(
  moving: w.NeighborsOptions,
  asking: w.Asking,
  listing: w.Listing,
  rules: w.CheckGridOptions,
  more: w.BatchGridOptions,
) {
  const answer: w.Ladder | w.NoLadder = engine.ladder("cold", "warm", asking);
  const start: string = answer.from;
  const said: string = answer.code === undefined ? answer.ladder.join(" ") : answer.reason;
  const ladders: (w.Ladder | w.NoLadder)[] = engine.ladder("cold", "warm", listing);
  const count: w.LadderCount = engine.ladder("cold", "warm", { length: 6, count: true });
  const hint: w.LadderHint | w.NoLadder = engine.ladder("cold", "warm", { hint: true, freeEnds: true });
  const next: string = "next" in hint ? hint.next : hint.reason;
  const near: w.Neighbors = engine.neighbors("cold", moving);
  const verdict: w.LadderVerdict = engine.checkLadder("cold warm", { ...moving, from: "cold" });
  const solved: w.SolvedBoard = engine.grid("te/ax", { ...more, scoring: String("boggle"), through: [1, 1] as const });
  const cells: w.Cell[] = solved.words.flatMap((found: w.Found) => found.path);
  const counts: w.GridHint = engine.grid([["t", "e"]], { ...rules, hint: true });
  const faults: w.WordFault[] = (engine.checkGrid("te/ax", ["tea"], rules) satisfies w.GridVerdict).faults;
  const table: w.TableVerdict = engine.checkGrid("te/ax", { Red: "tea" }, { ways: 4, size: [2, 2] });
  return [
    start,
    said,
    ladders,
    count.code,
    next,
    near.code,
    verdict.code === "not_a_step",
    cells,
    counts,
    faults,
    table,
  ];
}

export function releasedNames(
  ladders: w.GenerateLadderOptions,
  boards: w.GenerateGridOptions,
  tries: w.Attempt[],
  page: w.Picture,
) {
  const puzzles: w.LadderPuzzle[] = engine.generateLadder(ladders);
  const asLadders: w.Ladder[] = puzzles;
  const levels: ("easy" | "medium" | "hard")[] = puzzles.map((puzzle) => puzzle.difficulty);
  const given: [w.Words, w.Board, w.Pair, w.Vocabulary, w.Reading] = ["a", ["ab"], 4, "all", { skipCapitalized: true }];
  const events: (w.LadderEvent | w.BoardEvent)[] = [...engine.watchLadder("a", "b"), ...engine.watchGrid("ab")];
  const facts: [w.Summary, w.Trial[], w.Tier] = [engine.info(), engine.compareGrid("ab", { seconds: 1 }), "rare"];
  const remedies: w.Remedy[] = [{ action: "raise", of: "max" }];
  const error = new w.WordpathError(String("mine"), { message: "", cause: "", remedies });
  const drawn = engine.draw("generate_grid", boards, page);
  return [asLadders, levels, given, events, facts, error.code === "bad_board", drawn, engine.batchCheck(tries)];
}

export function games() {
  const last = engine.playLadder({ from: "cold", to: "warm", history: [{ word: "cord" }, "hint"] })?.last;
  const grid = engine.playGrid({ ...engine.namedGames()[0].options, strength: "hard", history: ["pass"] });
  return [
    last?.kind === "refused" && last.code === "not_a_step",
    grid?.winner === "computer",
    // @ts-expect-error a refusal's code
    last?.kind === "refused" && last.code === "not_a_stpe",
    // @ts-expect-error the name of a move
    engine.playGrid({ history: ["hnit"] }),
  ];
}

export const misspellings = (error: w.WordpathError) => [
  // @ts-expect-error a fault's code
  engine.checkLadder("cold warm").code === "not_a_stpe",
  // @ts-expect-error a fault's code on a board
  engine.checkGrid("te/ax", "tea").faults[0].code === "too_shrot",
  // @ts-expect-error the reason for no ladder
  engine.ladder("cold", "warm").code === "unknwon_word",
  // @ts-expect-error the reason for no neighbours
  engine.neighbors("cold").code === "unknwon_word",
  // @ts-expect-error an error's code
  error.code === "bad_baord",
  // @ts-expect-error a remedy's action
  error.notice.remedies[0].action === "riase",
  // @ts-expect-error an answer's key
  engine.grid("te/ax").socre,
  // @ts-expect-error an option's name
  engine.generateGrid({ min_words: 4 }),
  // @ts-expect-error an option's value
  engine.grid("te/ax", { ways: 6 }),
];
