/** Watching the two searches at work. */

import type { VNode } from "preact";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { Choice, TextField } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { usable, VocabularyField } from "../parts/vocabulary.js";
import { Settings } from "../state/settings.js";
import { depthFirst } from "./board.js";
import type { Film } from "./film.js";
import { breadthFirst } from "./graph.js";
import { Player } from "./player.js";

const KINDS = { ladder: "Breadth first, for a ladder", grid: "Depth first, on a board" };
const PAUSE_MS = 300;

const settings = new Settings("watch", {
  kind: ["ladder", "grid"],
  from: "cold",
  to: "warm",
  // Few enough for the graph to be read.
  words: ["common", "basic", "standard", "all"],
  board: "tdg/aey/sil",
});

/** A film, or else what to tell the user. */
async function record(engine: RemoteEngine): Promise<Film | string> {
  const { kind, board, words } = settings.values;
  if (kind === "grid") return depthFirst(await engine.watchGrid(board), await engine.grid(board, { limit: 0 }));
  const [from, to] = [settings.values.from.trim(), settings.values.to.trim()];
  if (!from || !to) return "Give two words.";
  const rules = { vocabulary: usable(words), clean: true };
  const answer = await engine.ladder(from, to, rules);
  if (answer.code === "different_lengths") return "The two words must have the same length.";
  if (answer.ladder?.length === 1) return "Give two different words.";
  const steps = await engine.traceLadder(from, to, rules);
  return steps.length > 0 ? breadthFirst(steps, answer.ladder) : "";
}

export function WatchScreen(): VNode {
  const outcome = useAnswer(settings.values, record, PAUSE_MS);
  const film = typeof outcome.value === "object" && !outcome.isStale ? outcome.value : undefined;
  return (
    <div class="stack">
      <div class="row">
        <div class="field kind">
          <Choice label="Search" choices={KINDS} {...settings.bind("kind")} />
        </div>
        {settings.values.kind === "grid" ? (
          <TextField label="Board, with / between rows" {...settings.bind("board")} />
        ) : (
          <>
            <TextField label="From" {...settings.bind("from")} />
            <TextField label="To" {...settings.bind("to")} />
            <VocabularyField {...settings.bind("words")} />
          </>
        )}
      </div>
      <Result outcome={outcome}>{(answer) => answer && typeof answer === "string" && <p>{answer}</p>}</Result>
      <Player film={film} />
    </div>
  );
}
