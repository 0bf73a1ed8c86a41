/** The timed board: before its round, during it, and after it. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move } from "../../package/index.js";
import { useAnswer } from "../engine/answer.js";
import { NAMED_GAMES } from "../engine/constants.js";
import { Choice } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { queries, screenName, useAnswered, writeQuery } from "../state/address.js";
import { GameTabs, StorageWarning } from "./frame.js";
import { Playing } from "./playing.js";
import { Review } from "./review.js";
import {
  begin,
  isCutShort,
  namedGame,
  replay,
  roundName,
  rows,
  rules,
  runningRound,
  savedRound,
  scoreToBeat,
  settings,
} from "./rounds.js";
import { saved } from "./saved.js";

const { boggle, big_boggle, word_hunt } = NAMED_GAMES;
const GAMES = { boggle: boggle.name, big_boggle: big_boggle.name, word_hunt: word_hunt.name };
const RIVALS = { alone: "None", easy: "Easy computer", medium: "Medium computer", hard: "Hard computer" };

/** The board is not shown until the clock starts. */
function Lobby(): VNode {
  const [starts, setStarts] = useState(0);
  const { tiles, rival } = settings.values;
  const beat = scoreToBeat();
  const { name, seconds, options } = namedGame();
  const outcome = useAnswer(starts, async (engine) => void (starts > 0 && (await begin(engine))));
  const ordinary = <button onClick={() => settings.change({ tiles: "", beat: "" })}>Play a new board instead</button>;
  if (isCutShort())
    return (
      <>
        <p class="error">This link has been cut short. Ask for the whole of it.</p>
        {ordinary}
      </>
    );
  return (
    <>
      {tiles ? (
        <p>
          {beat
            ? `You are challenged to a ${name} board. The score to beat is ${beat}.`
            : `This link has a ${name} board.`}
        </p>
      ) : (
        <div class="row">
          <Choice label="Game" choices={GAMES} {...settings.bind("game")} />
          <Choice label="Opponent" choices={RIVALS} {...settings.bind("rival")} />
        </div>
      )}
      <p>
        You have {seconds} seconds to find words of {options.min} letters or more. Swipe from a tile to any that touches
        it, diagonals too, or type. A word uses a tile only once, and long words score most.
        {rival !== "alone" &&
          " The computer answers each of your words, and a word scores only for the first to play it."}
      </p>
      <button class="main" onClick={() => setStarts(starts + 1)}>
        Start
      </button>
      {tiles && ordinary}
      <Result outcome={outcome}>{() => null}</Result>
    </>
  );
}

function Round({ history }: { history: Move[] }): VNode {
  const words = useAnswer(roundName(), async (engine) => {
    const solved = await engine.grid(rows(), rules());
    return new Map(solved.words.map((found) => [found.word, found]));
  }).value;
  const outcome = useAnswer(history, (engine) => replay(engine, history));
  return (
    <Result outcome={outcome}>
      {(game) => game && (game.over ? <Review game={game} /> : <Playing game={game} words={words ?? new Map()} />)}
    </Result>
  );
}

/** Someone who comes back with no link finds the round whose clock is still running. */
function resumeLatest(): void {
  const query = saved("latest", "round")?.query;
  if (queries.value.round || !query) return;
  writeQuery("round", query, "same");
  const round = savedRound();
  if (!round || round.history.includes("quit")) settings.settle({ tiles: "", beat: "" });
}

/** On any other screen, the way back to a round whose clock is running. */
export function RunningRound(): VNode | null {
  const query = runningRound();
  if (!query || (screenName.value === "round" && queries.value.round === query)) return null;
  return (
    <p class="running">
      Your round's clock is running. <a href={`#round?${query}`}>Back to the round</a>
    </p>
  );
}

export function RoundScreen(): VNode {
  useLayoutEffect(resumeLatest, []);
  const round = savedRound();
  useAnswered(round && `${namedGame().name} round`);
  return (
    <div class="stack game">
      <GameTabs />
      {round ? <Round key={roundName()} history={round.history} /> : <Lobby />}
      <StorageWarning />
    </div>
  );
}
