/** The menu of games, and the question that each makes of the board. */

import type { GameId, CheckGridOptions } from "../../package/index.js";
import { NAMED_GAMES } from "../engine/constants.js";
import { cellOf } from "../parts/tiles.js";
import { usable } from "../parts/vocabulary.js";
import { board, settings } from "./state.js";

export interface Game {
  name: string;
  rules: CheckGridOptions;
  /** The size of its usual board. */
  size?: string;
}

function named(id: GameId): Game {
  const { name, options, size } = NAMED_GAMES[id];
  return { name, rules: options, size: size.join("x") };
}

/** By the names that links give them. */
export const GAMES: Record<typeof settings.values.game, Game> = {
  boggle: named("boggle"),
  big: named("big_boggle"),
  hunt: named("word_hunt"),
  squaredle: named("squaredle"),
  ruzzle: named("ruzzle"),
  values: { name: "Letter values", rules: { min: 2, values: "scrabble", scoring: "0" } },
  sides: { name: "No diagonals", rules: { ways: 4 } },
  search: { name: "Word search", rules: { straight: true, scoring: "letters" }, size: "10x10" },
};

const LONGEST_WORD = 99;

/** Whether every Q of the game is the Qu die. */
export function hasQuDie(): boolean {
  return GAMES[settings.values.game].rules.qu ?? false;
}

/** Whether the game asks for the common words, and counts the others as a bonus. */
export function hasBonusWords(): boolean {
  return usable(GAMES[settings.values.game].rules.vocabulary ?? "all") === "common";
}

/** The game's rules, as the user has changed them. */
export function currentRules(): CheckGridOptions {
  const { game, words, offensive, values, scoring } = settings.values;
  const { rules } = GAMES[game];
  const vocabulary = hasBonusWords() ? "all" : usable(words);
  const plain = { ...rules, max: LONGEST_WORD, vocabulary, clean: !offensive };
  if (!rules.values) return plain;
  const { bonuses, columns } = board.value;
  return {
    ...plain,
    values: values ? `${rules.values},${values}` : rules.values,
    scoring: scoring || rules.scoring,
    bonus: bonuses.flatMap((kind, place) => (kind ? [`${cellOf(place, columns).join()}=${kind}`] : [])),
  };
}
