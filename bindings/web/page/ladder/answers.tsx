/** The three answers about a pair of words: its ladders, a hint, or why there is no ladder. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ladder, NeighborsOptions, NoLadder } from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { hasTiers } from "../lists/current.js";
import { Meaning } from "../parts/meaning.js";
import { type Rung, Rungs, rungsOf } from "../parts/rungs.js";
import { counted, sentence } from "../parts/wording.js";
import { settings } from "./state.js";

interface LaddersProps {
  shortest: Rung[];
  common?: Rung[];
  /** The SVG of every shortest ladder. */
  picture: string;
}

function Ladders({ shortest, common, picture }: LaddersProps): VNode {
  const [tapped, setTapped] = useState<string>();
  const isCommon = shortest.slice(1, -1).every((rung) => rung.isCommon);
  const column = (heading: string, rungs: Rung[]) => (
    <div>
      <h2>
        {heading}: {counted(rungs.length - 1, "step")}
      </h2>
      <Rungs rungs={rungs} onTap={setTapped} />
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
      <Meaning word={tapped} prompt="Tap a word to see what it means." />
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

async function whyNot(
  engine: RemoteEngine,
  { code, reason, word, from }: NoLadder,
  rules: NeighborsOptions,
): Promise<VNode> {
  if (code === "different_lengths") {
    return (
      <p>
        The words have different lengths.{" "}
        <button onClick={() => settings.change({ resize: true })}>Allow adding and removing letters</button>
      </p>
    );
  }
  const near = word === undefined ? [] : await engine.suggest(word);
  return (
    <>
      <p>
        {sentence(reason)} {near.length > 0 && "Did you mean:"}
        {code === "not_connected" && rules.vocabulary !== "all" && (
          <button onClick={() => settings.change({ words: "all" })}>Try all words</button>
        )}
      </p>
      <ul class="words">
        {near.map((spelling) => (
          <li key={spelling}>
            <button onClick={() => settings.change({ [word === from ? "from" : "to"]: spelling })}>{spelling}</button>
          </li>
        ))}
      </ul>
    </>
  );
}

export async function solve(engine: RemoteEngine, from: string, to: string, rules: NeighborsOptions): Promise<VNode> {
  const answer = await engine.ladder(from, to, { ...rules, rival: true });
  return answer.code ? whyNot(engine, answer, rules) : ladders(engine, answer, rules);
}

/** A hint follows the ladder of common words, if there is one. */
export async function hint(engine: RemoteEngine, from: string, to: string, rules: NeighborsOptions): Promise<VNode> {
  const vocabulary = hasTiers.value && rules.vocabulary !== "basic" ? "common" : rules.vocabulary;
  const easy = await engine.ladder(from, to, { ...rules, vocabulary, hint: true });
  const answer = easy.code ? await engine.ladder(from, to, { ...rules, hint: true }) : easy;
  if (answer.code) return whyNot(engine, answer, rules);
  return (
    <>
      <p>
        It takes {counted(answer.steps, "step")}
        {hasTiers.value && (easy.code ? ", and needs words that are not common" : " in common words")}. After{" "}
        {answer.from}, try <b>{answer.next}</b>.
      </p>
      <Meaning word={answer.next} />
    </>
  );
}
