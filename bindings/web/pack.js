// Packs the WebAssembly and the data files as text. `package/unpacking.ts` unpacks them.

import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import * as zstd from "@bokuweb/zstd-wasm";

/** @type {(bytes: Buffer) => string} */
const packed = (bytes) => deflateSync(bytes, { level: 9, memLevel: 9 }).toString("base64");

/**
 * Compiled code repeats itself further apart than deflate can see. Zstandard saves a sixth, which keeps
 * `wordpath/core` under 1 MB.
 * @type {(module: Buffer) => Promise<string>}
 */
export async function packedModule(module) {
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

/** @type {(index: string) => Record<string, string>} */
export function packedFiles(index) {
  const paths = readdirSync(index, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const carried = paths.filter((path) => /^(english|languages\/\w\w)\/\w+\.(txt|zip)$/.test(path)).sort();
  const entries = carried.map((path) => {
    const bytes = readFileSync(`${index}/${path}`);
    return [path, packed(path.endsWith(".txt") ? withoutSharedStarts(bytes) : bytes)];
  });
  return Object.fromEntries(entries);
}
