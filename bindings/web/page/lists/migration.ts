/** Opening a list that was stored in version 1. */

import type { Notice } from "../../package/index.js";
import type { OwnSource } from "../engine/protocol.js";

/** Version 1 took the stems of a dictionary that it could not expand, and did not store that choice. */
export function asFirstRead(list: OwnSource["list"], refusal: Notice): OwnSource["list"] | undefined {
  const needsStems = !list.stems && refusal.remedies.some((remedy) => remedy.of === "stems");
  return needsStems ? { ...list, stems: true } : undefined;
}
