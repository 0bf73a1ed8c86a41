import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, WordpathError } from "../../../target/npm/package/index.js";

const engine = await load();
const notices = [];
const small = await load({
  words: new Set(["cat", "cot", "cog", "dog", "dot", "tea", "eat"]),
  onNotice: (notice) => notices.push(notice),
});

test("a ladder is the JSON of the command line", () => {
  const ladder = ["cold", "cord", "card", "ward", "warm"];
  assert.deepEqual(engine.ladder("Cold", "warm", { vocabulary: "common" }), {
    from: "cold",
    to: "warm",
    ladder,
    steps: 4,
  });
  assert.equal(engine.ladder("cold", "zz\ud800").code, "unknown_word");
  assert.equal(small.ladder("kat", "cot", { freeEnds: true }).steps, 2);
});

test("the vector kernel scores as the depth-first search does, at every size", () => {
  for (const size of [3, 4, 5, 7, 9, 10, 13]) {
    const boards = engine.generateGrid({ size, puzzles: 9, unfiltered: true, seed: size }).map((board) => board.rows);
    boards[8][1][1] = "?";
    for (const ways of [4, 8]) {
      const solved = engine.batchGrid(boards, { ways, limit: 0 }).map(({ count, score }) => [count, score]);
      assert.deepEqual(engine.scoreBoards(boards, { ways }), solved);
    }
  }
});

test("a large batch of ladders answers as single questions do", () => {
  const words = engine.words({ match: "????", vocabulary: "common" }).map((entry) => entry.word);
  const pairs = Array.from({ length: 250_000 }, (_, at) => [words[at % words.length], words[(at * 7) % 1001]]);
  const answers = engine.batchLadder(pairs);
  for (let at = 0; at < pairs.length; at += 997) assert.deepEqual(answers[at], engine.ladder(...pairs[at]));
});

test("every other command is a method", () => {
  assert.deepEqual(small.neighbors("cot").neighbors, ["cat", "cog", "dot"]);
  assert.deepEqual(small.graph(3)[0], small.neighbors("cat"));
  assert.equal(small.longest({ from: "cat" }).to, "dog");
  assert.equal(small.checkLadder("cat cot", { to: "dog" }).code, "wrong_end");
  assert.deepEqual(small.checkGrid("te/ax", { Red: ["tea"], Blue: "tea eat" }).players[1], {
    name: "Blue",
    score: 1,
    words: ["eat"],
    shared: ["tea"],
    extra: [],
  });
  assert.deepEqual(small.batchCheck([{ board: "te/ax", words: "tea" }]), [small.checkGrid("te/ax", ["tea"])]);
  assert.equal(engine.generateLadder({ letters: 5, steps: 5, reuseEnds: true })[0].steps, 5);
  assert.equal(engine.generateLadder({ from: ["rain", "cat"], steps: 3, clues: true })[1].clues.length, 3);
  assert.deepEqual(
    small.compareLadder("cat", "dog").map((trial) => trial.result),
    [4, 4, 4],
  );
  assert.equal(small.compareGrid("te/ax").length, 5);
  assert.equal(small.prove({ size: 2 })[0].score, small.optimize({ size: 2, seconds: 0.2 }).score);
  assert.equal(small.optimize({ size: 2, seconds: 0.05, seed: 1 }).seed, 1);
  assert.deepEqual([small.suggest("dgo"), small.info().words], [["dog"], 7]);
});

test("a list or an index can be loaded from its bytes", async () => {
  const bytes = new TextEncoder().encode("1;cat\n2;cot\n");
  assert.equal((await load({ list: { name: "list", bytes, column: 2 } })).wordCount, 2);
  const index = readFileSync(new URL("../../../tests/fixtures/format-1.idx", import.meta.url));
  assert.equal((await load({ index })).ladder("cat", "dog").steps, 3);
});

test("a list has options, and an unknown one is an error", async () => {
  const own = await load({ words: ["École", "écale"], common: ["école"], foldAccents: true });
  assert.deepEqual([own.tier("ecole"), own.tier("ÉCALE"), own.tier("cat")], ["common", "rare", null]);
  assert.deepEqual(
    [own.has("ÉCOLE"), own.has("eco"), own.isPrefix("eco"), own.isPrefix("ecu")],
    [true, false, true, false],
  );
  assert.equal((await load({ index: own.indexBytes() })).info().fingerprint, own.info().fingerprint);
  const [bytes, affixes] = ["1\ncat/S\n", "SFX S Y 1\nSFX S 0 s .\n"].map((text) => new TextEncoder().encode(text));
  assert.deepEqual((await load({ list: { name: "en.dic", bytes, affixes } })).report, [
    "en.dic: read as a Hunspell dictionary: 2 taken",
  ]);
  await assert.rejects(load({ words: ["cat"], comon: ["cat"] }), { code: "bad_options", message: /comon/ });
});

test("the packed data is that of the library", () => {
  const rare = readFileSync(new URL("../../../index/english/rare.txt", import.meta.url), "utf8");
  const words = engine.words().filter((entry) => entry.tier === "rare");
  assert.ok(words.map(({ word }) => `${word}\n`).join("") === rare);
});

test("an error has a code, and a warning has remedies", () => {
  assert.throws(
    () => engine.grid("tdg/ae"),
    (error) => error instanceof WordpathError && error.code === "bad_board",
  );
  assert.throws(() => engine.grid("te/ax", { wayz: 4 }), { code: "bad_options", message: /wayz/ });
  small.ladder("cat", "dog", { vocabulary: "common" });
  assert.match(notices.at(-1).message, /has no tiers.*; give `common`$/);
  small.generateGrid({ minWords: 99, seed: 1 });
  assert.deepEqual(notices.at(-1).remedies, [{ action: "lower", of: "min_words" }]);
  assert.match(notices.at(-1).message, /lower `minWords`$/);
});

test("a ladder game is played to its end by following its hints", () => {
  const { seed, par } = engine.playLadder({ letters: 4, steps: 4 });
  const history = [];
  const play = (move) => (history.push(move), engine.playLadder({ letters: 4, steps: 4, seed, history }));
  assert.equal(play({ word: "zzzz" }).last.code, "unknown_word");
  let game;
  for (let step = 0; step < par; step++) game = play({ word: play("hint").last.word });
  assert.deepEqual([game.over, game.won, game.steps, game.hints, game.ladder.at(-1)], [true, true, 4, 4, game.to]);
  assert.equal(small.playLadder({ from: "cat", to: "tea" }), null);
});

test("a grid game is played until no word is left", () => {
  const board = "te/as";
  const { words, score } = engine.grid(board);
  const history = [];
  let game = engine.playGrid({ board, history });
  for (const { word } of words) {
    if (game.played.some((played) => played.word === word)) continue;
    history.push({ word });
    game = engine.playGrid({ board, history });
  }
  assert.deepEqual([game.over, game.missed, game.scores.person + game.scores.computer], [true, [], score]);
  assert.ok(game.scores.computer > 0);
});

test("a board is read, graded and solved by a named game's rules", () => {
  assert.deepEqual(engine.readBoard("Q I", { qu: true, size: [1, 2] }).rows, [["qu", "i"]]);
  const [{ rows }] = engine.generateGrid({ difficulty: "easy", seed: 1 });
  assert.equal(engine.gradeGrid(rows).difficulty, "easy");
  const { options } = engine.namedGames().find((game) => game.id === "word_hunt");
  assert.equal(small.grid("te/ax", options).score, 200);
});

test("words are defined, with the user's meanings first", () => {
  const [cat, mice] = engine.define(["cat", "mice"], { meanings: { cat: "our Tom" } });
  assert.deepEqual([cat.meanings[0], mice.base], ["our Tom", "mouse"]);
  assert.deepEqual(engine.define("zzqq", { meanings: "zzqq: a noise" })[0].meanings, ["a noise"]);
});
