/** The engine with no built-in words or meanings. It is a third of the size, and slower at large batches. */

import { decompress } from "fzstd";
import files from "../built/core/files.json" with { type: "json" };
import module from "../built/core/module.json" with { type: "json" };
import type { Engine } from "./engine.js";
import { engineOf, refuse, type Source } from "./loading.js";
import { bytesOf, start } from "./unpacking.js";

export { Engine } from "./engine.js";
export { type Notice, WordpathError } from "./error.js";
export type { Source } from "./loading.js";
export type * from "./types.js";

/** Makes an engine over your `words`, `list` or `index`. */
export async function load(source: Source): Promise<Engine> {
  if (!source?.words && !source?.list && !source?.index) {
    refuse('"wordpath/core" has no words of its own; give `words`, or import "wordpath" for the built-in list');
  }
  await start({ module, files }, (packed) => decompress(bytesOf(packed)));
  return engineOf(source);
}
