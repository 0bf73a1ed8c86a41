/** The tiles, with a cursor to type at and keys for what a keyboard lacks. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BoardRead, Cell, Notice, ReadBoardOptions } from "../../package/index.js";
import { connect, Failure, Stopped } from "../engine/client.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { AS_TYPED } from "../parts/fields.js";
import { Messages, noticeOf } from "../parts/messages.js";
import { LONGEST_SIDE } from "../parts/size.js";
import { cellOf, spokenCell, type Tile, Tiles } from "../parts/tiles.js";
import { hasTouchScreen } from "../parts/touch.js";
import { hasQuDie } from "./games.js";
import { board, BONUSES, clearBoard, replaceBoard, settings, toggleBonus } from "./state.js";
import { cursor, erase, joinNextLetter, lastTouched, moveTo, overflowsByQu, retype, run, type } from "./typing.js";

/** What the engine said of the last board that was pasted or rolled. It is shown until the tiles change. */
const remarks = signal<{ tiles: string; notices: Notice[]; failure?: Notice }>();

async function takeBoard(get: (engine: RemoteEngine) => Promise<BoardRead | undefined>): Promise<void> {
  const notices: Notice[] = [];
  let failure;
  try {
    const read = await get(connect(notices));
    if (read && Math.max(read.rows.length, read.rows[0]?.length ?? 0) > LONGEST_SIDE) {
      failure = noticeOf(`this page takes boards of up to ${LONGEST_SIDE} tiles a side`);
    } else if (read) {
      replaceBoard(read);
      if (hasTouchScreen()) (document.activeElement as HTMLElement | null)?.blur();
    }
  } catch (error) {
    if (error instanceof Failure) failure = error.notice;
    else if (!(error instanceof Stopped)) throw error;
  }
  remarks.value = { tiles: settings.values.tiles, notices, failure };
}

/** The engine reads it: as a row, as a board of this size, as a few tiles, or else as a board of any size. */
async function readPasted(engine: RemoteEngine, text: string): Promise<BoardRead | undefined> {
  const { rows, columns, tiles } = board.value;
  const rules = { qu: hasQuDie(), straight: settings.values.game === "search" };
  const tryAs = (text: string, more: ReadBoardOptions) =>
    engine.readBoard(text, { ...rules, ...more }).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    });
  const lay = (row: string[]) => void type(row.map((tile) => [...tile].join("+")).join(""));
  if (!/[\n\r/]/.test(text.trim())) {
    const row = (await tryAs(text, { size: [1, columns] }))?.rows[0];
    if (row) moveTo(Math.floor(Math.min(cursor.value, tiles.length - 1) / columns) * columns);
    if (row) return lay(row);
    const whole = await tryAs(text, { size: [rows, columns] });
    if (whole) return whole;
    const few = (await tryAs(`${text}/`, {}))?.rows[0];
    if (few && few.length < columns && few.every((tile) => [...tile].length <= 2)) return lay(few);
  }
  const puzzle = await tryAs(text, { straight: true, qu: false });
  return puzzle?.find ? puzzle : engine.readBoard(text, rules);
}

function onInput(event: Event): void {
  const field = event.target as HTMLTextAreaElement;
  const { isComposing } = event as InputEvent;
  const before = run.value.text;
  // Phones paste with no paste event, so many letters at once count as a paste.
  const added = field.value.startsWith(before) ? field.value.slice(before.length) : "";
  if (!isComposing && added.trim().length > 2) void takeBoard((engine) => readPasted(engine, added));
  else if (overflowsByQu(field.value)) {
    const [text, size] = [field.value, settings.values.size];
    void takeBoard((engine) => engine.readBoard(text, { size, qu: hasQuDie() }));
  } else retype(field.value, isComposing);
  if (!isComposing) field.value = run.value.text;
  // On a phone, letting go after the last tile takes the keyboard off the words.
  const mayGoOn = hasQuDie() ? /q$/i.test(run.value.text) : /qu|QU/.test(run.value.text);
  if (cursor.value === board.value.tiles.length && run.value.text !== before && !mayGoOn && hasTouchScreen())
    field.blur();
}

function onKeyDown(event: KeyboardEvent): void {
  const { columns, tiles } = board.value;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (event.isComposing) return;
  if (step) moveTo(Math.min(cursor.value, tiles.length - 1) + step);
  else if (event.key === "z" && (event.ctrlKey || event.metaKey)) settings.undo();
  else if ((event.key === "Backspace" || event.key === "Delete") && !run.value.text) erase();
  // The caret must stay at the end of the run.
  else if (!["Home", "PageUp"].includes(event.key)) return;
  event.preventDefault();
}

interface EditorProps {
  /** The small print under each tile's letters. */
  notes?: string[];
  path?: Cell[];
  rings?: Cell[][];
  hasBonuses: boolean;
}

export function Editor({ notes, path, rings, hasBonuses }: EditorProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const { columns, tiles, bonuses } = board.value;
  const place = Math.min(cursor.value, tiles.length - 1);
  const [row, column] = cellOf(place, columns);
  const focus = () => field.current?.focus({ preventScroll: true });
  const thenType = (act: () => void) => () => (act(), focus());
  const order = { size: `${board.value.rows}x${columns}`, straight: settings.values.game === "search" };
  const roll = () => takeBoard(async (engine) => (await engine.generateGrid(order))[0]);
  const shown = tiles.map((letters, at): Tile => {
    const bonus = hasBonuses ? bonuses[at] : "";
    return {
      letters: hasQuDie() && /^q$/i.test(letters) ? "Qu" : letters,
      above: bonus?.toUpperCase(),
      below: notes?.[at],
      look: `${bonus} ${/^\d+$/.test(notes?.[at] ?? "") ? "valued" : ""}`,
    };
  });
  useEffect(() => void (tiles.includes("") && !hasTouchScreen() && focus()), []);

  return (
    // A press on a key or a tile must not take the focus, or a phone would close its keyboard.
    <div class="editor stack" onMouseDown={(event) => event.target !== field.current && event.preventDefault()}>
      <div class="keys">
        <button onClick={thenType(() => type("Qu"))}>Qu</button>
        <button onClick={thenType(joinNextLetter)} title="Put the next letter on the same tile, as in Th">
          Join
        </button>
        <button onClick={thenType(() => type("?"))}>Blank</button>
        <button onClick={thenType(() => type("."))}>Hole</button>
        <button onClick={roll}>Roll</button>
        <button onClick={thenType(clearBoard)}>Clear</button>
        <button onClick={() => settings.undo()} disabled={!settings.canUndo}>
          Undo
        </button>
      </div>
      {hasBonuses && (
        <div class="keys" role="group" aria-label="Bonus of the last tile that was typed or tapped">
          {Object.entries(BONUSES).map(([kind, name]) => (
            <button key={kind} class={kind} onClick={() => toggleBonus(lastTouched(), kind)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="sideways">
        <Tiles columns={columns} tiles={shown} path={path} rings={rings} onTap={(at) => (moveTo(at), focus())}>
          <textarea
            ref={field}
            aria-label={`Type the letters from ${spokenCell([row, column])}`}
            style={{ "--row": String(row - 1), "--column": String(column - 1) }}
            value={run.value.text}
            {...AS_TYPED}
            onClick={() => moveTo(place)}
            onInput={onInput}
            onKeyDown={onKeyDown}
          />
        </Tiles>
      </div>
      {remarks.value?.tiles === settings.values.tiles && <Messages {...remarks.value} />}
    </div>
  );
}
