/**
 * The player's progress, which stays on this device. Each game has a key of its own in `localStorage`, so that two tabs
 * do not undo each other's work. Every later release must open each `version` of these records.
 */

import { signal } from "@preact/signals";
import type { Move } from "../../package/index.js";
import { listInUse } from "../lists/current.js";
import { askToKeepStorage } from "../state/keeping.js";

interface Records {
  ladder: {
    /** The ends are kept, so that a game goes on even if a later release sets another puzzle. */
    from: string;
    to: string;
    history: Move[];
    /** The local date of its first move. */
    begunOn: string;
    won: boolean;
    theme?: string;
  };
  round: {
    history: Move[];
    /** In milliseconds since 1970, so that the clock runs on while the page is closed or asleep. */
    endsAt: number;
    /** The score of the friend who sent its link. */
    beat?: number;
  };
  /** The address of the round that was begun last. */
  latest: { query: string };
  best: { score: number };
}

export type Saved<Kind extends keyof Records> = Records[Kind];

/** What the browser has refused to store. It lasts until the page closes. */
const unstored = new Map<string, string>();
const changes = signal(0);
export const isStorageRefused = signal(false);

addEventListener("storage", () => changes.value++);

function keyOf(kind: string, name: string): string {
  return `wordpath/${listInUse.value?.fingerprint.slice(0, 8) ?? "built-in"}/${kind}/${name}`;
}

export function saved<Kind extends keyof Records>(kind: Kind, name: string): Saved<Kind> | undefined {
  void changes.value;
  const key = keyOf(kind, name);
  try {
    const record = JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
    return record?.version === 1 ? record : undefined;
  } catch {
    return undefined;
  }
}

export function save<Kind extends keyof Records>(kind: Kind, name: string, record: Saved<Kind>): void {
  const [key, text] = [keyOf(kind, name), JSON.stringify({ ...record, version: 1 })];
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
    askToKeepStorage();
  } catch {
    unstored.set(key, text);
    isStorageRefused.value = true;
  }
  changes.value++;
}
