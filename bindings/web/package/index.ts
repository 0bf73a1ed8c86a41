import files from "../built/full/files.json" with { type: "json" };
import module from "../built/full/module.json" with { type: "json" };
import type { Engine } from "./engine.js";
import { engineOf, type Source } from "./loading.js";
import { start } from "./unpacking.js";

export { Engine } from "./engine.js";
export { type Notice, WordpathError } from "./error.js";
export type { Source } from "./loading.js";
export type * from "./types.js";

/** Makes an engine. Indexing the built-in list takes about half a second, so keep it. */
export async function load(source: Source = {}): Promise<Engine> {
  await start({ module, files });
  return engineOf(source);
}
