/** Taking a word list from files, and changing how it is read. */

import { batch, signal } from "@preact/signals";
import type { Notice, Reading } from "../../package/index.js";
import { breakdown, connect, Failure, switchList } from "../engine/client.js";
import type { OwnSource } from "../engine/protocol.js";
import { noticeOf } from "../parts/messages.js";
import { queries, screenName, writeQuery } from "../state/address.js";
import { listTag, type OwnList, ownList, readTag, rememberList } from "./current.js";

/** What came of the last attempt to read a list. */
interface Attempt {
  /** It is kept even if it failed, so that its options can be put right. */
  source?: OwnSource;
  report: string[];
  notices: Notice[];
  failure?: Notice;
}

export const attempt = signal<Attempt>();

export function chosenSource(): OwnSource | undefined {
  return attempt.value?.source ?? ownList.value?.source;
}

/** The list that a screen's link names, unless it is the one in use. A file may have been renamed. */
export function missingList(screen = screenName.value): ReturnType<typeof readTag> | undefined {
  const query = queries.value[screen];
  const needed = readTag(new URLSearchParams(query).get("list") ?? "");
  return query && needed.fingerprint !== readTag(listTag.value).fingerprint ? needed : undefined;
}

/** Makes the links of some screens name the list that is now in use. */
export function retagLinks(screens: string[]): void {
  for (const screen of screens) {
    const query = new URLSearchParams(queries.value[screen]);
    query.delete("list");
    if (query.size > 0 && listTag.value) query.set("list", listTag.value);
    writeQuery(screen, query.toString().replaceAll("%2C", ","), "same");
  }
}

async function describe(source: OwnSource, notices: Notice[]): Promise<OwnList> {
  // A list that cannot tell its common words says so when it is asked for some, and names its likely language.
  const doubts: Notice[] = [];
  const engine = connect(doubts);
  const [{ words, fingerprint }] = await Promise.all([
    engine.info(),
    engine.words({ match: "?", vocabulary: "common" }),
  ]);
  const cause = `${source.list.name} does not say which words are common, so puzzles may use obscure ones`;
  notices.push(...doubts.map((doubt) => ({ ...doubt, cause })));
  return { version: 2, source, words, fingerprint, hasTiers: doubts.length === 0, isInUse: true };
}

function adopt(list?: OwnList): Promise<boolean> {
  return batch(() => {
    // A link that waits for its own list goes on waiting, unless this is that list.
    const following = Object.keys(queries.value).filter((screen) => !missingList(screen));
    const isStored = rememberList(list);
    retagLinks(following);
    return isStored;
  });
}

export async function switchToOwn(source: OwnSource): Promise<void> {
  const notices: Notice[] = [];
  const isLatest = () => attempt.value?.source === source;
  // What was said of this file stays until there is news, so that its options do not move or vanish under the user.
  const earlier = attempt.value?.source?.list.bytes === source.list.bytes ? attempt.value : undefined;
  attempt.value = { report: [], notices: [], ...earlier, source };
  try {
    // The questions are sent together, so that no later list can come between them.
    const [report, list] = await Promise.all([switchList(source, notices), describe(source, notices)]);
    const isStored = await adopt(list);
    if (!isStored) notices.push(noticeOf("this browser would not store the list, so it lasts until the page closes"));
    if (isLatest()) attempt.value = { source, report, notices };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // No option can put a picture right, so the options stay those of the list in use.
    const mayBeMended = error.notice.remedies.length > 0 || earlier || !ownList.value;
    if (isLatest())
      attempt.value = { source: mayBeMended ? source : undefined, report: [], notices: [], failure: error.notice };
  }
}

export async function switchToBuiltIn(own: "keep" | "forget" = "keep"): Promise<void> {
  if (ownList.value?.isInUse && !breakdown.value) await switchList(undefined, []);
  await adopt(own === "keep" && ownList.value ? { ...ownList.value, isInUse: false } : undefined);
  attempt.value = undefined;
}

/** Reads the chosen list again. */
export function changeOptions(options: Omit<OwnSource, "list">, reading: Reading = {}): void {
  const source = chosenSource();
  if (source) void switchToOwn({ ...source, ...options, list: { ...source.list, ...reading } });
}

function refuse(cause: string): void {
  attempt.value = { source: chosenSource(), report: [], notices: [], failure: noticeOf(cause) };
}

/** Takes one list, or the two files of a Hunspell dictionary, together or with the `.aff` file second. */
export async function takeFiles(files: File[]): Promise<void> {
  const [affixFile, ...moreAffixes] = files.filter((file) => /\.aff$/i.test(file.name));
  const [listFile, ...moreLists] = files.filter((file) => !/\.aff$/i.test(file.name));
  if (moreAffixes.length + moreLists.length > 0) return refuse("choose one list, or a .dic file and its .aff file");
  const bytesOf = async (file?: File) => file && new Uint8Array(await file.arrayBuffer());
  const contents = await Promise.all([listFile, affixFile].map(bytesOf)).catch(() => undefined);
  if (!contents) return refuse("that is a folder, or a file that cannot be read; choose the list itself");

  const [bytes, affixes] = contents;
  const earlier = chosenSource();
  const { language, foldAccents, ...reading } = missingList()?.options ?? {};
  if (listFile && bytes)
    return switchToOwn({ language, foldAccents, list: { ...reading, name: listFile.name, bytes, affixes } });
  if (affixFile && earlier && earlier.list.name.replace(/dic$/i, "") === affixFile.name.replace(/aff$/i, "")) {
    return switchToOwn({ ...earlier, list: { ...earlier.list, affixes, stems: false } });
  }
  if (affixFile) refuse(`${affixFile.name} holds only rules; choose it together with its .dic file`);
}
