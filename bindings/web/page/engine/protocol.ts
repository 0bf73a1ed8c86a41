/** What the page and its worker say to each other. */

import type { Engine, Notice, Source } from "../../package/index.js";

/** A word list of the user's own, and how to read it. */
export interface OwnSource extends Required<Pick<Source, "list">>, Pick<Source, "language" | "foldAccents"> {
  /** It was stored in version 1, which left some choices to the engine. */
  isOfVersion1?: boolean;
}

export type Question =
  | { kind: "start" }
  | { kind: "build"; source?: OwnSource }
  | { kind: "open"; index: Uint8Array }
  | { kind: "ask"; method: keyof RemoteEngine; parameters: unknown[] };

/** `packed` is JSON: the module and the English words with `start`, and the other files with `build` and `open`. */
export type Message = Question & { packed?: string };

export interface Reply {
  answer?: unknown;
  notices: Notice[];
  failure?: Notice;
  /** Whether the failure was the engine's own, such as a lack of memory, after which it cannot be trusted. */
  hasCrashed?: boolean;
}

/** The answer to `build`. */
export interface Built {
  index: Uint8Array;
  report: string[];
}

/** A method that answers later. TypeScript maps only the overloads that are spelt out, and `ladder` has four. */
type Later<Method> = Method extends {
  (...parameters: infer P1): infer A1;
  (...parameters: infer P2): infer A2;
  (...parameters: infer P3): infer A3;
  (...parameters: infer P4): infer A4;
}
  ? ((...parameters: P1) => Promise<A1>) &
      ((...parameters: P2) => Promise<A2>) &
      ((...parameters: P3) => Promise<A3>) &
      ((...parameters: P4) => Promise<A4>)
  : never;

/** The package's engine as the page sees it: the same methods and types, in a worker. */
export type RemoteEngine = {
  [Name in Exclude<keyof Engine, "wordCount" | "report" | "indexBytes" | "free">]: Later<Engine[Name]>;
};
