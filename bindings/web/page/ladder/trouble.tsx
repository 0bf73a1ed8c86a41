/** Why two words have no ladder, and what would help. The Ladder and Watch screens both ask. */

import type { VNode } from "preact";
import type { NeighborsOptions, NoLadder, Vocabulary } from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { sentence } from "../parts/wording.js";

export interface Pair {
  from: string;
  to: string;
  rules: NeighborsOptions;
  change(changes: { from?: string; to?: string; words?: Vocabulary }): void;
  /** What else the screen can allow. */
  allowResizing?(): void;
  allowOffensive?(): void;
}

export const KINDS_OF_WORDS = {
  all: "words",
  standard: "words that are not rare",
  common: "common words",
  basic: "a child's words",
};

/** Other spellings of each end that is unknown, or so rare that it may be a slip. */
export async function suggestions(engine: RemoteEngine, pair: Pair): Promise<VNode[]> {
  const offers = [];
  for (const [end, otherEnd] of [
    ["from", pair.to],
    ["to", pair.from],
  ] as const) {
    const tier = await engine.tier(pair[end]);
    const isDoubtful = !tier || tier === "rare" || (tier === "standard" && pair[end].length !== otherEnd.length);
    const near = isDoubtful ? await engine.suggest(pair[end], { otherEnd }) : [];
    if (near.length === 0) continue;
    offers.push(
      <ul key={end} class="words">
        <li class="whole">{tier ? `${pair[end]} is a rare word. Did you mean:` : `For ${pair[end]}, did you mean:`}</li>
        {near.map((spelling) => (
          <li key={spelling}>
            <button onClick={() => pair.change({ [end]: spelling })}>{spelling}</button>
          </li>
        ))}
      </ul>,
    );
  }
  return offers;
}

/** A button is offered only once its ladder has been seen to exist. */
async function cause(engine: RemoteEngine, { code, reason }: NoLadder, pair: Pair): Promise<VNode> {
  const { from, to, rules } = pair;
  const works = async (eased: NeighborsOptions) => !(await engine.ladder(from, to, { ...rules, ...eased })).code;
  const offer = (why: string, text: string, act?: () => void) => (
    <p>
      {why} {act && <button onClick={act}>{text}</button>}
    </p>
  );
  if (code === "unknown_word") return <p>{sentence(reason)}</p>;
  if (code === "different_lengths") {
    const wouldHelp = await works({ moves: "change,add,remove", vocabulary: "all" });
    return offer(
      "The words have different lengths.",
      "Allow adding and removing letters",
      wouldHelp ? pair.allowResizing : undefined,
    );
  }
  if (rules.vocabulary && rules.vocabulary !== "all" && (await works({ vocabulary: "all" }))) {
    const why = `No ladder of ${KINDS_OF_WORDS[rules.vocabulary]} joins these two, but one with rarer words does.`;
    return offer(why, "Try all words", () => pair.change({ words: "all" }));
  }
  if (rules.clean && (await works({ vocabulary: "all", clean: false }))) {
    return offer("Every ladder between these two has an offensive word.", "Show it anyway", pair.allowOffensive);
  }
  return <p>No ladder joins these two, whatever words are allowed.</p>;
}

export async function whyNot(engine: RemoteEngine, answer: NoLadder, pair: Pair): Promise<VNode> {
  return (
    <>
      {await cause(engine, answer, pair)}
      {await suggestions(engine, pair)}
    </>
  );
}
