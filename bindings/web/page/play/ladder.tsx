/** Choosing a ladder to play: the daily one, a practice one, or a child's. */

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/answer.js";
import { listInUse } from "../lists/current.js";
import { Choice, useTyping } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { counted } from "../parts/wording.js";
import { useAnswered } from "../state/address.js";
import { newSeed } from "../state/settings.js";
import { Climb } from "./climb.js";
import { isDay, shifted, streak, today } from "./days.js";
import { GameTabs, StorageWarning } from "./frame.js";
import { currentDay, puzzleName, replay, settings } from "./puzzle.js";
import { saved } from "./saved.js";

const KINDS = { daily: "Daily", practice: "Practice", child: "For a child" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

function DayChooser(): VNode {
  const day = currentDay();
  const choose = (day: string) => isDay(day) && settings.change({ day: day === today.value ? "" : day });
  return (
    <>
      <button aria-label="The day before" onClick={() => choose(shifted(day, -1))}>
        ‹
      </button>
      <label class="field day">
        {{ [shifted(today.value, -1)]: "Yesterday", [today.value]: "Today", [shifted(today.value, 1)]: "Tomorrow" }[
          day
        ] ?? "Day"}
        <input type="date" max={today.value} {...useTyping({ value: day, onChange: choose })} />
      </label>
      <button aria-label="The day after" disabled={day >= today.value} onClick={() => choose(shifted(day, 1))}>
        ›
      </button>
    </>
  );
}

export function PlayLadderScreen(): VNode {
  const { kind, seed } = settings.values;
  const name = puzzleName();
  const needsSeed = kind !== "daily" && !seed;
  useLayoutEffect(() => void (needsSeed && settings.settle({ seed: newSeed() })), [needsSeed]);

  const outcome = useAnswer([name, saved("ladder", name)], async (engine) => {
    const game = needsSeed ? null : await replay(engine);
    if (!game) return undefined;
    // A child is always given the clue, and it does not count as a hint.
    const hinted = kind === "child" && !game.over ? await replay(engine, "hint") : game;
    return { name, game, hint: hinted?.last ?? null };
  });
  const game = outcome.value?.name === name && outcome.value.game;
  useAnswered(game && `Play ${game.from} to ${game.to}`);
  const days = streak();
  return (
    <div class="stack game">
      <GameTabs />
      <div class="row chooser">
        <Choice label="Puzzle" choices={KINDS} {...settings.bind("kind")} />
        {kind === "daily" ? (
          <DayChooser />
        ) : (
          <>
            <Choice label="Level" choices={LEVELS} {...settings.bind("level")} />
            <button onClick={() => settings.change({ seed: newSeed() })}>New</button>
          </>
        )}
      </div>
      {kind === "daily" && name !== today.value && (
        <button onClick={() => settings.change({ day: "" })}>Play today's ladder</button>
      )}
      <Result outcome={outcome} controls={{ letters: { label: "Level" }, steps: { label: "Level" } }}>
        {(answer) => answer.name === name && <Climb key={name} game={answer.game} hint={answer.hint} />}
      </Result>
      {kind === "daily" && days > 0 && !outcome.value?.game.over && <p class="aside">Streak: {counted(days, "day")}</p>}
      {listInUse.value && <p class="aside">These puzzles are from {listInUse.value.source.list.name}.</p>}
      <StorageWarning />
    </div>
  );
}
