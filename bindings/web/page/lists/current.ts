/** Which word list is in use, and the user's own list, which this device remembers. */

import { computed, signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import type { Reading } from "../../package/index.js";
import type { OwnSource } from "../engine/protocol.js";
import { askToKeepStorage } from "../state/keeping.js";

const KEY = "wordpath-list";
const PATIENCE_MS = 3000;

/** What is stored. Every later release must open each version of it. */
export interface OwnList {
  version: 1 | 2;
  source: OwnSource;
  words: number;
  fingerprint: string;
  /** Whether it tells common words from rare ones. */
  hasTiers: boolean;
  isInUse: boolean;
}

export const ownList = signal<OwnList>();
export const listInUse = computed(() => (ownList.value?.isInUse ? ownList.value : undefined));
export const hasTiers = computed(() => listInUse.value?.hasTiers ?? true);

/** How a list is read. */
export type ListOptions = Omit<OwnSource, "list" | "isOfVersion1"> & Reading;

/** How links name a list: `words.txt{"language":"es"}~3fa41c07`, or nothing for the built-in one. */
export function tagOf(own?: OwnList): string {
  if (!own) return "";
  const { list, language, foldAccents } = own.source;
  const options = JSON.stringify({
    language,
    foldAccents,
    ...list,
    name: undefined,
    bytes: undefined,
    affixes: undefined,
  });
  return `${list.name}${options === "{}" ? "" : options}~${own.fingerprint.slice(0, 8)}`;
}

export function readTag(tag: string): { name: string; options: ListOptions; fingerprint: string } {
  const [, name = "", options = "{}", fingerprint = ""] = /^(.*?)(\{".*\})?~(\w*)$/.exec(tag) ?? [];
  try {
    return { name, options: JSON.parse(options) as ListOptions, fingerprint };
  } catch {
    return { name, options: {}, fingerprint };
  }
}

export const listTag = computed(() => tagOf(listInUse.value));

/** A browser may refuse storage, or never answer. The page then has no list to recall. */
export async function recallList(): Promise<void> {
  try {
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const stored = await Promise.race([get<OwnList>(KEY), patience]);
    if (stored?.version === 1) ownList.value = { ...stored, source: { ...stored.source, isOfVersion1: true } };
    if (stored?.version === 2) ownList.value = stored;
  } catch {
    ownList.value = undefined;
  }
}

/** Returns whether the browser has stored it. */
export async function rememberList(list?: OwnList): Promise<boolean> {
  ownList.value = list;
  if (list) askToKeepStorage();
  try {
    await (list ? set(KEY, list) : del(KEY));
    return true;
  } catch {
    return false;
  }
}
