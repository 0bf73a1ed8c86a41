/** Calling WebAssembly: JSON both ways. */

import { type Notice, WordpathError } from "./error.js";

/** The engine's keys are in snake case. */
export function asJson(options: object): string {
  const renamed = Object.entries(options).map(([key, value]) => [
    key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    value,
  ]);
  const plain = (_: string, value: unknown) =>
    value instanceof Set ? [...value] : typeof value === "string" ? wellFormed(value) : value;
  return JSON.stringify(Object.fromEntries(renamed), plain);
}

/** Half of a surrogate pair is no character, and would make the whole request unreadable. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

export function call<T>(native: () => T): T {
  try {
    return native();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { code, notice } = JSON.parse(thrown) as { code: string; notice: Notice };
    throw new WordpathError(code, notice);
  }
}
