/** The board that is being solved, and the changes that can be made to it. */

import { computed } from "@preact/signals";
import type { BoardRead } from "../../package/index.js";
import { sidesOf } from "../parts/size.js";
import { inRows } from "../parts/tiles.js";
import { Settings } from "../state/settings.js";

export const settings = new Settings("board", {
  size: "4x4",
  game: ["boggle", "big", "hunt", "squaredle", "ruzzle", "values", "sides", "search"],
  hint: false,
  tiles: "",
  bonus: "",
  found: "",
  /** The list of a word search. */
  find: "",
  // A game is sure to accept these.
  words: ["standard", "all", "common", "basic"],
  offensive: false,
  order: ["score", "stem", "length", "word"],
  /** The values that the user has corrected, as in `a=2,k=4`. */
  values: "",
  /** The points by length, if they are not the game's. */
  scoring: "",
});

export const BONUSES: Record<string, string> = { dl: "2× letter", tl: "3× letter", dw: "2× word", tw: "3× word" };

/** `tiles` and `bonuses` are in reading order, with an empty text where there is none. */
export const board = computed(() => {
  const [rows, columns] = sidesOf(settings.values.size);
  const spread = (text: string) => {
    const given = text.split(",");
    return Array.from({ length: rows * columns }, (_, place) => given[place] ?? "");
  };
  const bonuses = spread(settings.values.bonus).map((kind) => (Object.hasOwn(BONUSES, kind) ? kind : ""));
  return { rows, columns, tiles: spread(settings.values.tiles), bonuses };
});

export function joined(parts: string[]): string {
  return parts.join(",").replace(/,+$/, "");
}

/** Bonuses and found words belong to the board before. A board that brings a list is a word search. */
export function replaceBoard({ rows, find }: BoardRead): void {
  const list = find ? ({ game: "search", find: find.join(", ") } as const) : {};
  settings.change({
    size: `${rows.length}x${rows[0]?.length}`,
    tiles: joined(rows.flat()),
    bonus: "",
    found: "",
    ...list,
  });
}

export function clearBoard(): void {
  settings.change({ tiles: "", bonus: "", found: "", find: "" });
}

/** Each tile keeps its row and its column. */
export function resize(size: string): void {
  const [rows, columns] = sidesOf(size);
  const refitted = (parts: string[]) => {
    const before = inRows(parts, board.value.columns);
    const partAt = (place: number) => before[Math.floor(place / columns)]?.[place % columns] ?? "";
    return joined(Array.from({ length: rows * columns }, (_, place) => partAt(place)));
  };
  settings.change({ size, tiles: refitted(board.value.tiles), bonus: refitted(board.value.bonuses) });
}

export function toggleBonus(place: number, kind: string): void {
  const { bonuses } = board.value;
  settings.change({ bonus: joined(bonuses.with(place, bonuses[place] === kind ? "" : kind)) });
}
