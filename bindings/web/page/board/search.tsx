/** The entries of a word search, of which one at a time can be picked out. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Cell, SolvedSearch } from "../../package/index.js";
import { spokenCell } from "../parts/tiles.js";
import { listed } from "../parts/wording.js";

const picked = signal<string>();

export function pickedLine({ found }: SolvedSearch): Cell[] | undefined {
  return found.find(({ word }) => word === picked.value)?.places.flat();
}

export function Entries({ found }: SolvedSearch): VNode {
  const missing = found.filter(({ places }) => places.length === 0).map(({ shown }) => shown);
  const pick = (word: string) => {
    picked.value = word === picked.value ? undefined : word;
    document.querySelector(".tiles")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="stack">
      <h2>
        Found {found.length - missing.length} of {found.length}
      </h2>
      {missing.length > 0 && <p class="error">Not in the grid: {listed(missing)}.</p>}
      <ul class="words">
        {found.map(
          ({ word, shown, places: [line] }) =>
            line?.[0] && (
              <li key={word}>
                <button
                  aria-current={word === picked.value}
                  title={`From ${spokenCell(line[0])}`}
                  onClick={() => pick(word)}
                >
                  {shown}
                </button>
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
