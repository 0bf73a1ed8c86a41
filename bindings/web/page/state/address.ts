/** The address names a screen and holds its puzzle, as in `#ladder?from=cold&to=warm`. */

import { batch, signal } from "@preact/signals";

/** The query of each screen that has been used. It is kept in the browser's history, so a reload loses none. */
type Queries = Record<string, string>;

export const FIRST_SCREEN = "board";

export const screenName = signal(FIRST_SCREEN);
export const queries = signal<Queries>({});

export function addressOf(name: string): string {
  const query = queries.value[name];
  return query ? `#${name}?${query}` : `#${name}`;
}

/** Changes a screen's query. After a `push`, the browser's Back button returns to the query before. */
export function writeQuery(name: string, query: string, how: "push" | "replace"): void {
  queries.value = { ...queries.value, [name]: query };
  const method = how === "push" && name === screenName.value ? "pushState" : "replaceState";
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
    writeQuery(screenName.value, query, "replace");
  });
}

addEventListener("hashchange", follow);
follow();
