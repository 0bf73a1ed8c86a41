/** What a worksheet is to hold, and the request that makes it. */

import type {
  GenerateGridOptions,
  GenerateLadderOptions,
  GridDifficulty,
  CheckGridOptions,
} from "../../package/index.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { listInUse } from "../lists/current.js";
import { asAFile } from "../parts/fields.js";
import { sidesOf } from "../parts/size.js";
import { usable } from "../parts/vocabulary.js";
import { Settings } from "../state/settings.js";

export const settings = new Settings("worksheet", {
  kind: ["ladder", "grid", "search"],
  puzzles: "8",
  letters: "4",
  difficulty: ["mixed", "easy", "medium", "hard", "any"],
  steps: ["", "3-5", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
  /** A spelling list: each of its words starts a ladder. */
  starts: "",
  /** Whether other ladders stand in for the words that start none. */
  fill: false,
  size: "4x4",
  richness: ["some", "many", "few", "any"],
  /** The size of a word search. */
  area: "",
  directions: ["forward", "easy", "all"],
  /** The words to hide. */
  theme: "",
  /** The name of a theme. */
  topic: "",
  /** Who the sheet is for. */
  words: ["common", "basic"],
  clues: false,
  meanings: "",
  title: "",
  seed: "",
});

export const LIMITS = { puzzles: { min: 1, max: 200 }, letters: { min: 2, max: 12 } };

/** The difficulties of a board, by the names that links give them. */
const RICHNESS: Record<string, GridDifficulty> = { many: "easy", some: "medium", few: "hard" };
const DIRECTIONS: Record<string, CheckGridOptions> = {
  easy: { forward: true, ways: 4 },
  forward: { forward: true },
  all: {},
};

export function hasSeed(): boolean {
  return /^\d{1,9}$/.test(settings.values.seed);
}

/** What the user must still put right or fill in. */
export function complaint(): string | undefined {
  const { kind, starts, theme, topic, clues } = settings.values;
  const outOfRange = (name: keyof typeof LIMITS, label: string) => {
    const [number, { min, max }] = [Number(settings.values[name]), LIMITS[name]];
    return Number.isInteger(number) && number >= min && number <= max
      ? undefined
      : `${label} must be ${min} to ${max}.`;
  };
  if (kind === "ladder" && starts.trim()) return undefined;
  if (kind === "ladder") return outOfRange("puzzles", "Number") ?? outOfRange("letters", "Letters");
  if (kind === "search" && !theme.trim() && !topic) return "Type or paste the words to hide, or choose a theme.";
  if (clues && !theme.trim() && !topic)
    return "Clues are for hidden words. Type some, choose a theme, or untick Clues.";
  return outOfRange("puzzles", "Number");
}

function ladders(): GenerateLadderOptions {
  const { puzzles, letters, difficulty, steps, starts, topic } = settings.values;
  const rules = { steps: steps || undefined };
  if (starts.trim()) return { ...rules, from: asAFile(starts) };
  const ends = topic ? { theme: topic } : { letters: Number(letters) };
  return { ...rules, ...ends, puzzles: Number(puzzles), difficulty: difficulty === "any" ? undefined : difficulty };
}

function boards(): GenerateGridOptions {
  const { kind, puzzles, size, richness, area, directions, theme, topic } = settings.values;
  const shared = {
    puzzles: Number(puzzles),
    ...(theme.trim() ? { contains: asAFile(theme) } : { theme: topic || undefined }),
  };
  if (kind === "search")
    return { ...shared, straight: true, ...DIRECTIONS[directions], size: area ? sidesOf(area) : undefined };
  return { ...shared, size: sidesOf(size), vocabulary: usable("common"), difficulty: RICHNESS[richness] };
}

export function request(): ["generate_ladder" | "generate_grid", object] {
  const { kind, clues, meanings, seed, words } = settings.values;
  const audience = words === "basic" && isInEnglish() ? { vocabulary: words } : {};
  const shared = { ...audience, clues, meanings: (clues && meanings.trim()) || undefined, seed: Number(seed) };
  if (kind === "ladder") return ["generate_ladder", { ...ladders(), ...shared }];
  return ["generate_grid", { ...boards(), ...shared }];
}

/** The themes, the child's words and the built-in clues are English. */
export function isInEnglish(): boolean {
  return (listInUse.value?.source.language ?? "en") === "en";
}

/** The entries of the spelling list that start a ladder, and those that start none. */
export async function sortStarts(engine: RemoteEngine): Promise<{ starting: string[]; others: string[] }> {
  const starting = (await engine.generateLadder(request()[1])).map(({ from }) => from);
  const { found } = await engine.grid("./", { find: asAFile(settings.values.starts) ?? "" });
  return { starting, others: found.filter(({ word }) => !starting.includes(word)).map(({ shown }) => shown) };
}

/** First words for as many ladders as the spelling list has entries. */
export async function filledStarts(engine: RemoteEngine): Promise<string[]> {
  const { starting, others } = await sortStarts(engine);
  const more = { ...request()[1], from: undefined, letters: 4, puzzles: others.length, avoid: starting };
  return others.length ? [...starting, ...(await engine.generateLadder(more)).map(({ from }) => from)] : starting;
}
