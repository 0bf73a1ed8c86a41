/** Which ladder is being played, and the request that replays it. */

import type { LadderGame, Move } from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { usable } from "../parts/vocabulary.js";
import { Settings } from "../state/settings.js";
import { isDay, shifted, today } from "./days.js";
import { saved } from "./saved.js";

export const settings = new Settings("play", {
  kind: ["daily", "practice", "child"],
  /** Today, if it is empty. */
  day: "",
  level: ["easy", "medium", "hard"],
  seed: "",
});

const LEVELS = {
  practice: { easy: { letters: 3, steps: 3 }, medium: { letters: 4, steps: 5 }, hard: { letters: 5, steps: 7 } },
  child: { easy: { letters: 3, steps: 3 }, medium: { letters: 3, steps: 5 }, hard: { letters: 4, steps: 5 } },
};

/** A friend to the east may be a day ahead. Later days are not given away. */
export function currentDay(): string {
  const { day } = settings.values;
  return isDay(day) && day <= shifted(today.value, 1) ? day : today.value;
}

/** What its progress is saved under. */
export function puzzleName(): string {
  const { kind, level, seed } = settings.values;
  return kind === "daily" ? currentDay() : `${kind}-${level}-${seed}`;
}

/** The game after the moves that are saved, and then `more`. */
export async function replay(engine: RemoteEngine, ...more: Move[]): Promise<LadderGame | null> {
  const { kind, level, seed } = settings.values;
  const record = saved("ladder", puzzleName());
  const toSet = kind === "daily" ? { daily: currentDay() } : { ...LEVELS[kind][level], seed };
  const game = await engine.playLadder({
    ...(record ? { from: record.from, to: record.to } : toSet),
    vocabulary: usable(kind === "child" ? "basic" : "all"),
    clean: true,
    clues: true,
    history: [...(record?.history ?? []), ...more],
  });
  return game && { theme: record?.theme, ...game };
}
