/** The words of a ladder, with what each step changes. */

import type { VNode } from "preact";
import type { RemoteEngine } from "../engine/protocol.js";

export interface Rung {
  word: string;
  /** The word in three parts, of which the middle one is new. */
  parts: [string, string, string];
  /** The letter that was taken from between the first part and the last, if the word has only lost one. */
  removed: string;
  isRare: boolean;
  isCommon: boolean;
}

export async function rungsOf(engine: RemoteEngine, ladder: string[]): Promise<Rung[]> {
  const [forwards, backwards, tiers] = await Promise.all([
    engine.changes(ladder),
    engine.changes(ladder.toReversed()),
    Promise.all(ladder.map((word) => engine.tier(word))),
  ]);
  return forwards.map((parts, at) => ({
    word: parts.join(""),
    parts,
    removed: parts[1] ? "" : (backwards[ladder.length - at]?.[1] ?? ""),
    isRare: tiers[at] === "rare",
    isCommon: tiers[at] === "common",
  }));
}

export function Rungs({ rungs, onTap }: { rungs: Rung[]; onTap(word: string, button: Element): void }): VNode {
  return (
    <ol class="ladder">
      {rungs.map(({ word, parts: [before, fresh, after], removed, isRare }) => (
        <li key={word}>
          <button class={isRare ? "rare" : undefined} onClick={(event) => onTap(word, event.currentTarget)}>
            {before}
            {fresh && <mark>{fresh}</mark>}
            {removed && <mark class="gap" />}
            {after}
            {removed && <small> − {removed}</small>}
            {isRare && <small> rare</small>}
          </button>
        </li>
      ))}
    </ol>
  );
}
