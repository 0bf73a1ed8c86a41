/** What a worksheet is to hold, and the request that makes it. */

import type {
  GenerateGridOptions,
  GenerateLadderOptions,
  GridDifficulty,
  CheckGridOptions,
} from "../../package/index.js";
import { sidesOf } from "../parts/size.js";
import { usable } from "../parts/vocabulary.js";
import { Settings } from "../state/settings.js";

export const settings = new Settings("worksheet", {
  kind: ["ladder", "grid", "search"],
  puzzles: "8",
  letters: "4",
  difficulty: ["mixed", "easy", "medium", "hard"],
  steps: ["", "3-5", "3", "4", "5", "6"],
  /** A spelling list: each of its words starts a ladder. */
  starts: "",
  size: "4x4",
  richness: ["some", "many", "few", "any"],
  /** The size of a word search. */
  area: "",
  directions: ["forward", "easy", "all"],
  theme: "",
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
  const { kind, starts, theme, clues } = settings.values;
  const outOfRange = (name: keyof typeof LIMITS, label: string) => {
    const [number, { min, max }] = [Number(settings.values[name]), LIMITS[name]];
    return Number.isInteger(number) && number >= min && number <= max
      ? undefined
      : `${label} must be ${min} to ${max}.`;
  };
  if (kind === "ladder" && starts.trim()) return undefined;
  if (kind === "ladder") return outOfRange("puzzles", "Number") ?? outOfRange("letters", "Letters");
  if (kind === "search" && !theme.trim()) return "Type or paste the words to hide.";
  if (clues && !theme.trim()) return "Clues are for theme words. Type some, or untick Clues.";
  return outOfRange("puzzles", "Number");
}

function ladders(): GenerateLadderOptions {
  const { puzzles, letters, difficulty, steps, starts, words } = settings.values;
  const rules = { steps: steps || undefined, vocabulary: words === "basic" ? usable(words) : undefined };
  if (starts.trim()) return { ...rules, from: starts };
  return { ...rules, puzzles: Number(puzzles), letters: Number(letters), difficulty };
}

function boards(): GenerateGridOptions {
  const { kind, puzzles, size, richness, area, directions, theme, words } = settings.values;
  const shared = { puzzles: Number(puzzles) };
  if (kind === "search") {
    const rules = { straight: true, ...DIRECTIONS[directions] };
    return { ...shared, ...rules, contains: theme, size: area ? sidesOf(area) : undefined };
  }
  const contains = theme.split(/[\s,;]+/).filter(Boolean);
  return { ...shared, contains, size: sidesOf(size), vocabulary: usable(words), difficulty: RICHNESS[richness] };
}

export function request(): ["generate_ladder" | "generate_grid", object] {
  const { kind, clues, meanings, seed } = settings.values;
  const shared = { clues, meanings: (clues && meanings.trim()) || undefined, seed: Number(seed) };
  if (kind === "ladder") return ["generate_ladder", { ...ladders(), ...shared }];
  return ["generate_grid", { ...boards(), ...shared }];
}
