import type { ErrorCode, Remedy } from "./types.js";

/** A warning, or the substance of an error. A page can word the `remedies` in terms of its own controls. */
export interface Notice {
  message: string;
  cause: string;
  remedies: Remedy[];
}

/** A question that cannot be answered. `code` names the kind, as in the command line's JSON. */
export class WordpathError extends Error {
  override readonly name = "WordpathError";
  readonly code: ErrorCode;

  constructor(
    code: string,
    readonly notice: Notice,
  ) {
    super(notice.message);
    this.code = code as ErrorCode;
  }
}
