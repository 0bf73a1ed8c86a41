/** What letters and lengths are worth, for games whose tiles have values. */

import type { VNode } from "preact";
import { NumberField, TextField } from "../parts/fields.js";
import { GAMES } from "./games.js";
import { board, settings } from "./state.js";

const MOST_POINTS = 999;

/** `values` has the value of each tile, in reading order. */
export function Values({ values }: { values: number[] }): VNode {
  const { game, scoring } = settings.values;
  const corrected = new Map(settings.values.values.split(",").map((pair) => pair.split("=") as [string, string]));
  const onBoard = new Map(board.value.tiles.map((tile, place) => [tile.toLowerCase(), values[place] ?? 0]));
  const correct = (letters: string, text: string) => {
    // The field is empty for a moment when its number is replaced.
    if (!text) return;
    corrected.set(letters, String(Math.min(MOST_POINTS, Math.max(0, parseInt(text) || 0))));
    const pairs = [...corrected].filter(([key]) => key).map((pair) => pair.join("="));
    settings.change({ values: pairs.join() }, `value of ${letters}`);
  };
  return (
    <details class="values">
      <summary>Change the values and points</summary>
      <div class="letters">
        {[...onBoard.keys()]
          .filter((letters) => /\p{L}/u.test(letters))
          .sort()
          .map((letters) => (
            <NumberField
              key={letters}
              label={letters.toUpperCase()}
              min={0}
              value={corrected.get(letters) ?? String(onBoard.get(letters))}
              onChange={(text) => correct(letters, text)}
            />
          ))}
      </div>
      <TextField
        label="Extra points for 1, 2, 3… letters. A last number after + is added for each further letter."
        isSlow
        value={scoring || (GAMES[game].rules.scoring ?? "")}
        onChange={(scoring) => settings.change({ scoring })}
      />
      <button
        disabled={!settings.values.values && !scoring}
        onClick={() => settings.change({ values: "", scoring: "" })}
      >
        Reset the values and points
      </button>
    </details>
  );
}
