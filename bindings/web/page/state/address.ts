/** The address names a screen and holds its puzzle, as in `#ladder?from=cold&to=warm`. */

import { batch, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The query of each screen that has been used. It is kept in the browser's history, so a reload loses none. */
type Queries = Record<string, string>;

export const FIRST_SCREEN = "board";

export const screenName = signal(FIRST_SCREEN);
export const queries = signal<Queries>({});

export function addressOf(name: string): string {
  const query = queries.value[name];
  return query ? `#${name}?${query}` : `#${name}`;
}

/** The address whose puzzle has been answered on the screen. */
let answered: string | undefined;

/** A screen calls this with the name of its puzzle once that is answered. It is the title, in history and bookmarks. */
export function useAnswered(title: string | false | null | undefined): void {
  const address = addressOf(screenName.value);
  useLayoutEffect(() => {
    answered = title ? address : undefined;
    document.title = title ? `${title} · wordpath` : "wordpath";
  }, [address, title]);
}

/**
 * Changes a screen's query. A step of the history is a puzzle that was answered, so a `new` one is pushed only on top of
 * such a puzzle. Anything else, such as a word that is half typed, is replaced.
 */
export function writeQuery(name: string, query: string, puzzle: "new" | "same"): void {
  const isAStep = puzzle === "new" && name === screenName.value && answered === addressOf(name);
  queries.value = { ...queries.value, [name]: query };
  const method = isAStep ? "pushState" : "replaceState";
  try {
    history[method](queries.value, "", addressOf(screenName.value));
  } catch {
    // Browsers refuse a flood of changes, as from a key that is held down. The next change puts the address right.
  }
}

function follow(): void {
  const [, name, query = ""] = /^#?(\w*)\??(.*)/.exec(location.hash) ?? [];
  batch(() => {
    queries.value = { ...(history.state as Queries | null), ...queries.value };
    screenName.value = name || FIRST_SCREEN;
    writeQuery(screenName.value, query, "same");
  });
}

addEventListener("hashchange", follow);
follow();
