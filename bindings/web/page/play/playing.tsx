/** A round in progress. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cell, Found, GridGame, GridOutcome, MoveFault, Player } from "../../package/index.js";
import { Sure } from "../parts/buttons.js";
import { Tiles } from "../parts/tiles.js";
import { counted } from "../parts/wording.js";
import { WordForm } from "./frame.js";
import { make, namedGame, savedRound, settings } from "./rounds.js";
import { Swiping } from "./swiping.js";

/** The seconds left that a screen reader is told of. */
const WARNINGS = [10, 30, 60];

function Clock({ endsAt }: { endsAt: number }): VNode {
  const [now, setNow] = useState(Date.now());
  const left = Math.max(0, Math.ceil((endsAt - now) / 1000));
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 200);
    return () => clearInterval(ticking);
  }, []);
  useEffect(() => void (left === 0 && make("quit")), [left]);
  const warning = WARNINGS.find((seconds) => left <= seconds);
  return (
    <>
      <b role="timer" class={left <= 10 ? "error" : undefined}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </b>
      <span class="spoken" role="status">
        {warning && `${warning} seconds left`}
      </span>
    </>
  );
}

function told(outcome: GridOutcome, word: string): string {
  if (outcome.kind === "computer_passed") return "The computer passes.";
  if (outcome.kind === "played") {
    return `${outcome.player === "person" ? "" : "Computer: "}${outcome.word.toUpperCase()} +${outcome.score}.`;
  }
  if (outcome.kind !== "refused") return "";
  const reasons: Partial<Record<MoveFault, string>> = {
    unknown_word: `${word} is not in our word list.`,
    too_short: `A word needs ${namedGame().options.min} letters or more.`,
    not_on_board: `${word} cannot be traced on this board.`,
    repeated_word: `${word} has been played already.`,
  };
  return reasons[outcome.code] ?? "That word does not count here.";
}

/** `words` are all those of the board, so that a path can be judged while the finger moves. */
export function Playing({ game, words }: { game: GridGame; words: Map<string, Found> }): VNode {
  const path = useSignal<Cell[]>([]);
  const typed = useSignal("");
  const { history = [], endsAt = 0 } = savedRound() ?? {};
  const isAlone = settings.values.rival === "alone";
  const spelling = () =>
    path.value.map(([row, column]) => game.rows[row - 1]?.[column - 1]).join("") || typed.value.trim().toLowerCase();
  const enter = () => {
    // A second tap on a lone tile only lets go of it.
    if (spelling() && path.value.length !== 1) make({ word: spelling() });
    [path.value, typed.value] = [[], ""];
  };
  const type = (text: string) => ([path.value, typed.value] = [[], text]);

  const playedBy = (player: Player, heading: string) => {
    const own = game.played.filter((played) => played.player === player).map(({ word }) => word);
    return own.length > 0 && <p class="aside">{heading + own.reverse().join(", ")}</p>;
  };
  const found = words.get(spelling());
  const isPlayed = game.played.some(({ word }) => word === found?.word);
  const lastMove = history.at(-1);
  const lastWord = typeof lastMove === "object" ? lastMove.word.toUpperCase() : "";
  return (
    <div class={`stack playing ${found ? (isPlayed ? "is-played" : "is-word") : ""}`}>
      <p class="scores">
        <Clock endsAt={endsAt} />
        <b>
          {isAlone
            ? counted(game.scores.person, "point")
            : `You ${game.scores.person}, computer ${game.scores.computer}`}
        </b>
      </p>
      <p class="spelling">
        {spelling()} <small>{found && (isPlayed ? "played already" : `+${found.score}`)}</small>
      </p>
      <div class="sideways">
        <Tiles
          columns={game.rows.length}
          tiles={game.rows.flat().map((letters) => ({ letters }))}
          path={path.value.length ? path.value : found?.path}
        >
          <Swiping side={game.rows.length} path={path} onDone={enter} />
        </Tiles>
      </div>
      <p role="status" class={game.last[0]?.kind === "refused" ? "told error" : "told"}>
        {game.last.map((outcome) => told(outcome, lastWord)).join(" ") || "Swipe over letters that touch, or type."}
      </p>
      <WordForm label="Type a word" text={typed.value} onInput={type} onEnter={enter} />
      {playedBy("person", isAlone ? "" : "You: ")}
      {playedBy("computer", "Computer: ")}
      <div class="keys">
        {/* The computer ends the round if one passes while it leads, so that would only be a way to lose. */}
        {!isAlone && game.scores.person >= game.scores.computer && <button onClick={() => make("pass")}>Pass</button>}
        <Sure label="End the round" onPress={() => make("quit")} />
      </div>
    </div>
  );
}
