import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../../target/npm/package/core.js";

// From inside its folder, the package can be imported by its name.
const cwd = new URL("../../../target/npm/package/", import.meta.url);
const [game, core] = readFileSync(new URL("README.md", cwd), "utf8").match(/(?<=```js\n)[^]*?(?=```)/g);
const run = (source, input) =>
  execFileSync("node", ["--input-type=module", "--eval", source], { cwd, input, encoding: "utf8" });

test("the README's game is played to its end", () => {
  assert.match(run(game, "easily\nzebra\n\n"), /\+3, a common word\n.*zebra.*\n3 points. You missed: detail /);
});

test("the core is small, and works with words of one's own", async () => {
  assert.equal(run(core), "true true rare\n");
  assert.ok(gzipSync(readFileSync(new URL("core.js", cwd))).length < 1_000_000);
  await assert.rejects(load(), { code: "bad_options", message: /no words of its own/ });
  const engine = await load({ words: ["this", "shit", "hits"] });
  assert.deepEqual(engine.playGrid({ board: "sh/it", history: ["quit"] }).missed.length, 2);
  assert.deepEqual(engine.define("this")[0].meanings, []);
});
