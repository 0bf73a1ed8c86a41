/** Every generated type, and the narrower forms of some. A name here hides the same name there. */

import type * as G from "./generated.js";

export type * from "./generated.js";

export type Asking = Omit<G.LadderOptions, "hint" | "limit">;
export type Listing = Asking & ({ all: true } | { length: number }) & Pick<G.LadderOptions, "limit">;

// Each answer about a pair may be asked for its `code`, which tells a ladder from the lack of one.
export type Ladder = G.Ladder & { code?: undefined };
export type LadderHint = G.LadderHint & { code?: undefined };
export type LadderCount = G.LadderCount & { code?: G.NoLadderCode };
export type LadderPuzzle = G.LadderPuzzle & { code?: undefined; difficulty: Exclude<G.Difficulty, "mixed"> };
export type NoLadder = Omit<G.MissingLadder, "next" | "ladders"> & { from: string; to: string; ladder: null };

/** Rows and columns count from 1. */
export type Cell = [row: number, column: number];

/** Something to do with an option, or with an option and a value, as in `{ action: "raise", of: "max" }`. */
export interface Remedy {
  action: G.Remedy["action"];
  of?: G.Setting | [option: G.Setting, value: string];
}
