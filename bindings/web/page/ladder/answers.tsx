/** The three answers about a pair of words: its ladders, a hint, or why there is no ladder. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ladder, NeighborsOptions } from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { hasTiers } from "../lists/current.js";
import { Meaning } from "../parts/meaning.js";
import { type Rung, Rungs, rungsOf } from "../parts/rungs.js";
import { counted } from "../parts/wording.js";
import { KINDS_OF_WORDS, type Pair, suggestions, whyNot } from "./trouble.js";

interface LaddersProps {
  shortest: Rung[];
  common?: Rung[];
  /** The SVG of every shortest ladder. */
  picture: string;
}

function Ladders({ shortest, common, picture }: LaddersProps): VNode {
  const [tapped, setTapped] = useState<{ word: string; tapped: Element }>();
  const isCommon = shortest.slice(1, -1).every((rung) => rung.isCommon);
  const column = (heading: string, rungs: Rung[]) => (
    <div>
      <h2>
        {heading}: {counted(rungs.length - 1, "step")}
      </h2>
      <Rungs rungs={rungs} onTap={(word, tapped) => setTapped({ word, tapped })} />
    </div>
  );
  return (
    <div class="stack">
      <div class="pair">
        {column("Shortest", shortest)}
        {common && column("In common words", common)}
      </div>
      {!common && hasTiers.value && shortest.length > 2 && (
        <p>{isCommon ? "Every word on the way is a common one." : "No ladder of common words joins these two."}</p>
      )}
      <Meaning {...tapped} prompt="Tap a word to see what it means." />
      <h2>Every shortest ladder</h2>
      <div class="picture sideways" tabIndex={0} role="group" aria-label="Every shortest ladder">
        <img src={`data:image/svg+xml,${encodeURIComponent(picture)}`} alt="The ladders, merged into one graph" />
      </div>
    </div>
  );
}

async function ladders(
  engine: RemoteEngine,
  { from, to, ladder, common }: Ladder,
  rules: NeighborsOptions,
): Promise<VNode> {
  const picture = await engine.draw("ladder", { ...rules, from, to, all: true }, { format: "svg" });
  const [shortest, inCommonWords] = [await rungsOf(engine, ladder), common && (await rungsOf(engine, common))];
  return <Ladders key={ladder.join()} shortest={shortest} common={inCommonWords} picture={picture} />;
}

/** What to show, and whether it answers the pair. */
export interface Answer {
  view: VNode;
  isFound?: boolean;
}

export async function solve(engine: RemoteEngine, pair: Pair): Promise<Answer> {
  const answer = await engine.ladder(pair.from, pair.to, { ...pair.rules, rival: true });
  if (answer.code) return { view: await whyNot(engine, answer, pair) };
  const view = (
    <>
      {await suggestions(engine, pair)}
      {await ladders(engine, answer, pair.rules)}
    </>
  );
  return { view, isFound: true };
}

/** A hint follows the ladder of common words, if there is one. */
export async function hint(engine: RemoteEngine, pair: Pair): Promise<Answer> {
  const { from, to, rules } = pair;
  const vocabulary = !hasTiers.value ? "all" : rules.vocabulary === "basic" ? "basic" : "common";
  const easy = await engine.ladder(from, to, { ...rules, vocabulary, hint: true });
  const answer = easy.code ? await engine.ladder(from, to, { ...rules, hint: true }) : easy;
  if (answer.code) return { view: await whyNot(engine, answer, pair) };
  if (answer.steps === 0) return { view: <p>The two words are the same, so there is no step to take.</p> };
  const view = (
    <>
      <p>
        It takes {counted(answer.steps, "step")}
        {hasTiers.value && (easy.code ? ", and needs words that are not common" : ` in ${KINDS_OF_WORDS[vocabulary]}`)}.
        After {answer.from}, try <b>{answer.next}</b>.
      </p>
      <Meaning word={answer.next} isForAChild={vocabulary === "basic"} />
    </>
  );
  return { view, isFound: true };
}
