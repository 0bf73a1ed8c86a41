/** From a source of words to an engine. */

import { Native } from "#glue";
import { asJson, call } from "./crossing.js";
import { Engine } from "./engine.js";
import { type Notice, WordpathError } from "./error.js";
import type * as T from "./types.js";

/** Where the words come from: `words`, a `list` or an `index`, or else the built-in English list. */
export interface Source {
  words?: Iterable<string>;
  /** The bytes of a word list, in any form that the command line reads. A `.dic` file's `.aff` file is `affixes`. */
  list?: { name: string; bytes: Uint8Array; affixes?: Uint8Array } & T.Reading;
  /** The bytes of an index file. */
  index?: Uint8Array;
  /** The words that are common. All others are then rare. */
  common?: Iterable<string>;
  /** Whether `é` is read as `e`. */
  foldAccents?: boolean;
  /** A code such as `es`, which brings that language's letters and common words. */
  language?: string;
  /** Hears of each warning. By default they go to `console.warn`. */
  onNotice?: (notice: Notice) => void;
}

export function refuse(message: string): never {
  throw new WordpathError("bad_options", { message, cause: message, remedies: [] });
}

function nativeOf({ words, list, index, common, ...options }: Omit<Source, "onNotice">): Native {
  if ([words, list, index].filter((source) => source !== undefined).length > 1 || typeof words === "string") {
    refuse("give one source of words: an array of words, a list or an index");
  }
  if (typeof common === "string") refuse("give `common` as an array of words");
  const setup = asJson({ ...options, common: common && [...common] });
  if (list) {
    const { name, bytes, affixes, ...reading } = list;
    return Native.from_list(name, bytes, affixes, asJson(reading), setup);
  }
  if (index) {
    if (setup !== "{}") refuse(`an index keeps the options that it was built with; drop ${setup}`);
    return Native.from_index(index);
  }
  return words ? Native.from_words([...words], setup) : Native.built_in(setup);
}

const warn = (notice: Notice): void => console.warn(`wordpath: ${notice.message}`);

/** The module must have been started. */
export function engineOf({ onNotice = warn, ...source }: Source): Engine {
  const native = call(() => nativeOf(source));
  return new Engine(native, onNotice);
}

/** An engine that knows just enough of the built-in list for one board, and so is ready many times sooner. */
export function engineForOneBoard(rows: string[][], onNotice: (notice: Notice) => void): Engine {
  const native = call(() => Native.for_one_board(JSON.stringify(rows)));
  return new Engine(native, onNotice);
}
