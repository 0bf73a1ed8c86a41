/**
 * Typing a board. All that is typed after a tap on a tile is one *run* of text, which is laid over the board as it was.
 * So a keyboard may rewrite its last few letters, as phones do, and Backspace uncovers the tiles that were there.
 */

import { batch, computed, signal } from "@preact/signals";
import { hasQuDie } from "./games.js";
import { board, joined, settings } from "./state.js";

interface Run {
  /** Tells one run from the next, for Undo. */
  number: number;
  start: number;
  under: string[];
  bonusesUnder: string[];
  text: string;
}

/** A dead key's accent, such as ˆ, counts as a letter in Unicode until it has found its own. */
const LETTER = String.raw`(?![\u02B0-\u02FF])\p{L}\p{M}*`;
/** The faces of dice that have two letters, letters joined by `+`, a blank, or a hole. */
const TILE = String.raw`Qu|Th|He|In|Er|An|${LETTER}(?:\+${LETTER})*\+?|[?*._]`;
const SIGNS: Record<string, string> = { "*": "?", _: "." };

/** The text of each tile. Where the game has the Qu die, a `u` is part of the `q` before it. */
function partsOf(text: string): string[] {
  return text.match(new RegExp(hasQuDie() ? `[Qq][Uu]|${TILE}` : TILE, "gu")) ?? [];
}

function tilesIn(text: string): string[] {
  return partsOf(text).map((tile) => SIGNS[tile] ?? tile.replaceAll("+", "").normalize());
}

function laid({ start, under, text }: Run): string[] {
  const typed = tilesIn(text);
  return under.map((tile, place) => typed[place - start] ?? tile);
}

const latest = signal<Run>({ number: 0, start: 0, under: [], bonusesUnder: [], text: "" });

/** A change from elsewhere, such as Undo, ends the run. */
export const run = computed<Run>(() => {
  const { tiles, bonuses } = board.value;
  if (laid(latest.value).join() === tiles.join()) return latest.value;
  return {
    number: latest.value.number + 1,
    start: Math.max(0, tiles.indexOf("")),
    under: tiles,
    bonusesUnder: bonuses,
    text: "",
  };
});

/** The tile that the next letter goes to. It is one past the last when the run has reached the end. */
export const cursor = computed(() => {
  const { start, text } = run.value;
  return Math.min(start + tilesIn(text).length - Number(text.endsWith("+")), board.value.tiles.length);
});

/** The tile that was last typed or tapped. */
export function lastTouched(): number {
  return run.value.text ? Math.max(run.value.start, cursor.value - 1) : run.value.start;
}

/** Typing over one or two tiles mends a board. Going on from the first tile begins a new one. */
function isANewBoard({ start, text, under }: Run): boolean {
  return start === 0 && tilesIn(text).length > 2 && !under.includes("");
}

function show(next: Run): void {
  const ownBonuses = board.value.bonuses.map((kind, place) => (kind === next.bonusesUnder[place] ? "" : kind));
  const cleared = isANewBoard(next) && !isANewBoard(run.value) ? { found: "", bonus: joined(ownBonuses) } : {};
  batch(() => {
    latest.value = next;
    settings.change({ tiles: joined(laid(next)), ...cleared }, `run ${next.number}`);
  });
}

/** Whether the text of the run is a whole board with a `qu`, and letters to spare unless that is one tile. */
export function overflowsByQu(text: string): boolean {
  return run.value.start === 0 && /qu/i.test(text) && tilesIn(text).length > board.value.tiles.length;
}

export function moveTo(place: number): void {
  const { tiles, bonuses } = board.value;
  if (place in tiles)
    latest.value = { number: run.value.number + 1, start: place, under: tiles, bonusesUnder: bonuses, text: "" };
}

/** Takes the whole text of the run. What is on no tile is dropped, unless the keyboard is still composing it. */
export function retype(text: string, isComposing = false): void {
  const room = board.value.tiles.length - run.value.start;
  show({ ...run.value, text: isComposing ? text : partsOf(text).slice(0, room).join("") });
}

export function type(text: string): void {
  retype(run.value.text + text);
}

/** The next letter will share the last tile that was touched. */
export function joinNextLetter(): void {
  const { text, start, under } = run.value;
  type(`${text ? "" : [...(under[start] ?? "")].join("+")}+`);
}

/** Backspace, when the run has nothing left to take back. */
export function erase(): void {
  const { start, under } = run.value;
  const place = under[start] ? start : Math.max(0, start - 1);
  show({ ...run.value, start: place, under: under.with(place, "") });
}
