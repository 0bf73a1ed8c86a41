/** The choice of a board's rows and columns. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "./fields.js";

export const LONGEST_SIDE = 30;
const SIDES = Object.fromEntries(Array.from({ length: LONGEST_SIDE }, (_, at) => [at + 1, String(at + 1)]));

/** The rows and columns of `8x6`, or of a 4x4 if the text is no size that the page can show. */
export function sidesOf(size: string): [rows: number, columns: number] {
  const [rows = 0, columns = 0] = /^\d+x\d+$/.test(size) ? size.split("x").map(Number) : [];
  return [rows, columns].every((side) => side >= 1 && side <= LONGEST_SIDE) ? [rows, columns] : [4, 4];
}

interface SizeProps {
  value: string;
  onChange(size: string): void;
  /** The sizes in the menu. An empty one lets the engine choose. */
  usual?: string[];
}

export function SizeField({ value, onChange, usual = ["3x3", "4x4", "5x5", "6x6", "7x7", "8x8"] }: SizeProps): VNode {
  const [isByHand, setByHand] = useState(false);
  const [rows, columns] = sidesOf(value);
  const size = usual.includes(value) ? value : `${rows}x${columns}`;
  const choices = { ...Object.fromEntries([...usual, size].map((one) => [one, one || "To fit"])), other: "Other…" };
  const choose = (choice: string) => {
    setByHand(choice === "other");
    onChange(choice === "other" ? `${rows}x${columns}` : choice);
  };
  return (
    <>
      <Choice<string> label="Size" choices={choices} value={isByHand ? "other" : size} onChange={choose} />
      {isByHand && (
        <div class="row whole">
          <Choice label="Rows" choices={SIDES} value={String(rows)} onChange={(n) => onChange(`${n}x${columns}`)} />
          <Choice label="Columns" choices={SIDES} value={String(columns)} onChange={(n) => onChange(`${rows}x${n}`)} />
        </div>
      )}
    </>
  );
}
