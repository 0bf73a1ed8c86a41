/** Watching the two searches at work. */

import type { VNode } from "preact";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { whyNot } from "../ladder/trouble.js";
import { Choice, TextField } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { usable, VocabularyField } from "../parts/vocabulary.js";
import { useAnswered } from "../state/address.js";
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

/** A film, something to tell the user, or both. */
async function record(engine: RemoteEngine): Promise<{ film?: Film; remark?: VNode }> {
  const { kind, board, words } = settings.values;
  const rules = { vocabulary: usable(words), clean: true };
  if (kind === "grid") {
    return { film: depthFirst(await engine.watchGrid(board, rules), await engine.grid(board, { ...rules, limit: 0 })) };
  }
  const [from, to] = [settings.values.from.trim(), settings.values.to.trim()];
  if (!from || !to) return { remark: <p>Give two words.</p> };
  const answer = await engine.ladder(from, to, rules);
  if (answer.ladder?.length === 1) return { remark: <p>Give two different words.</p> };
  const remark =
    answer.code && (await whyNot(engine, answer, { from, to, rules, change: (ends) => settings.change(ends) }));
  if (answer.code === "unknown_word" || answer.code === "different_lengths") return { remark };
  return { remark, film: breadthFirst(await engine.traceLadder(from, to, rules), answer.ladder) };
}

export function WatchScreen(): VNode {
  const { kind, board, from, to } = settings.values;
  const outcome = useAnswer(settings.values, record, PAUSE_MS);
  const film = outcome.isStale ? undefined : outcome.value?.film;
  useAnswered(film && `Watch ${kind === "grid" ? board : `${from} to ${to}`}`);
  return (
    <div class="stack">
      <div class="row">
        <div class="field kind">
          <Choice label="Search" choices={KINDS} {...settings.bind("kind")} />
        </div>
        {kind === "grid" ? (
          <TextField label="Board, with / between rows" {...settings.bind("board")} />
        ) : (
          <>
            <TextField label="From" {...settings.bind("from")} />
            <TextField label="To" {...settings.bind("to")} />
          </>
        )}
        <VocabularyField {...settings.bind("words")} />
      </div>
      <Result outcome={outcome}>{({ remark }) => remark}</Result>
      {(film || outcome.isStale) && <Player film={film} />}
    </div>
  );
}
