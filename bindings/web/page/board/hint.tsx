/** Counts of the words that are still to be found, which spoil none of them. */

import type { VNode } from "preact";
import type { GridHint, CheckGridOptions } from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { counted, listed } from "../parts/wording.js";
import { hasBonusWords } from "./games.js";

export interface Hint extends GridHint {
  /** The words that the user gave as found, but that do not count on this board. */
  refused: string[];
}

export async function askHint(
  engine: RemoteEngine,
  rows: string[][],
  rules: CheckGridOptions,
  found: string,
): Promise<Hint> {
  const avoid = found.trim().split("\n").filter(Boolean);
  const vocabulary = hasBonusWords() ? "common" : rules.vocabulary;
  const hint = await engine.grid(rows, { ...rules, vocabulary, avoid, hint: true });
  const verdict = avoid.length ? await engine.checkGrid(rows, avoid, { ...rules, vocabulary: "all" }) : undefined;
  return { ...hint, refused: verdict?.extra ?? [] };
}

/** The small print of each tile. */
export function notesOf({ starts, uses }: Hint): string[] {
  const using = uses.flat();
  return starts.flat().map((starting, place) => (using[place] ? `${starting}/${using[place]}` : ""));
}

export function HintCounts({ hint: { count, lengths, refused } }: { hint: Hint }): VNode {
  return (
    <div class="hint">
      {refused.length > 0 && <p class="error">Not counted as found on this board: {listed(refused)}.</p>}
      <h2>{counted(count, "word")} to find</h2>
      {count > 0 && <p>On a tile, 3/8 means that 3 of them start there and 8 use it.</p>}
      <ul>
        {Object.entries(lengths).map(([length, words]) => (
          <li key={length}>
            {length} letters: {counted(words, "word")}
          </li>
        ))}
      </ul>
    </div>
  );
}
