// Packs the WebAssembly and the data files as text. `package/unpacking.ts` unpacks them.

import { readdirSync, readFileSync } from "node:fs";
import * as zstd from "@bokuweb/zstd-wasm";
import zopfli from "@gfx/zopfli";

/**
 * Node's own deflate is 5% larger, which the page has no room for.
 * @type {(bytes: Buffer) => Promise<string>}
 */
export async function packed(bytes) {
  return Buffer.from(await zopfli.zlibAsync(bytes, { numiterations: 1 })).toString("base64");
}

/**
 * Compiled code repeats itself further apart than deflate can see. Zstandard saves a sixth, which keeps
 * `wordpath/core` under 1 MB. Browsers cannot unpack it themselves, so it starts later.
 * @type {(module: Buffer) => Promise<string>}
 */
export async function packedTightly(module) {
  await zstd.init();
  return Buffer.from(zstd.compress(module, 19)).toString("base64");
}

/**
 * Sorted words repeat their beginnings. Writing `cat`, `cats` as `0cat`, `3s` saves nearly half after deflating.
 * @type {(text: Buffer) => Buffer}
 */
function withoutSharedStarts(text) {
  // In Latin-1 a character is a byte, which is what the unpacker counts.
  const lines = text.toString("latin1").match(/[^\n]*\n/g) ?? [];
  const shortened = lines.map((line, number) => {
    let shared = 0;
    while (shared < 9 && line[shared] !== "\n" && line[shared] === lines[number - 1]?.[shared]) shared++;
    return shared + line.slice(shared);
  });
  return Buffer.from(shortened.join(""), "latin1");
}

/** @type {(index: string, isWanted: (path: string) => boolean) => Promise<Record<string, string>>} */
export async function packedFiles(index, isWanted) {
  const paths = readdirSync(index, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const carried = paths.filter((path) => /^(english|languages\/\w\w)\/\w+\.(txt|zip)$/.test(path)).sort();
  const entries = carried.filter(isWanted).map(async (path) => {
    const bytes = readFileSync(`${index}/${path}`);
    return [path, await packed(path.endsWith(".txt") ? withoutSharedStarts(bytes) : bytes)];
  });
  return Object.fromEntries(await Promise.all(entries));
}
