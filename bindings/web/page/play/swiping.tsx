/** Drawing a path over the tiles with a finger or a mouse, in one stroke or tap by tap. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../../package/index.js";

/** In tiles. A stroke takes a tile only near its middle, so that a diagonal passes between the two beside it. */
const REACH = 0.4;
/** A quick stroke reports few points, so the line between them is walked in steps of this many tiles. */
const STRIDE = 0.1;

type Point = [down: number, across: number];

const isSame = (a?: Cell, b?: Cell): boolean => a?.join() === b?.join();

function extended(path: Cell[], cell: Cell): Cell[] {
  const last = path.at(-1);
  if (isSame(cell, path.at(-2))) return path.slice(0, -1);
  const touches = !last || Math.max(Math.abs(cell[0] - last[0]), Math.abs(cell[1] - last[1])) === 1;
  return touches && !path.some((used) => isSame(used, cell)) ? [...path, cell] : path;
}

interface SwipingProps {
  /** The tiles along a side. */
  side: number;
  path: { value: Cell[] };
  onDone(): void;
}

/** It lies over the tiles, and takes every touch, so that the page cannot scroll under the finger. */
export function Swiping({ side, path, onDone }: SwipingProps): VNode {
  const stroke = useRef<{ at: Point; hasMoved: boolean; isOnLast: boolean }>(undefined);
  const pointOf = (event: PointerEvent): Point => {
    const { top, left, width, height } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [((event.clientY - top) / height) * side, ((event.clientX - left) / width) * side];
  };
  const cellAt = (point: Point) => point.map((place) => Math.min(side, Math.max(1, Math.ceil(place)))) as Cell;

  const press = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const isOnLast = isSame(cellAt(at), path.value.at(-1));
    stroke.current = { at, hasMoved: false, isOnLast };
    const next = extended(path.value, cellAt(at));
    if (!isOnLast) path.value = next === path.value ? [cellAt(at)] : next;
  };

  const move = (event: PointerEvent) => {
    if (!stroke.current || !event.isPrimary) return;
    const [from, to] = [stroke.current.at, pointOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const point = from.map((place, axis) => place + (((to[axis] as number) - place) * step) / steps) as Point;
      const cell = cellAt(point);
      const isNear = Math.hypot(cell[0] - 0.5 - point[0], cell[1] - 0.5 - point[1]) < REACH;
      const next = isNear ? extended(path.value, cell) : path.value;
      stroke.current.hasMoved ||= next !== path.value;
      path.value = next;
    }
    stroke.current.at = to;
  };

  const release = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    if (stroke.current?.hasMoved || stroke.current?.isOnLast) onDone();
    stroke.current = undefined;
  };
  const cancel = () => {
    stroke.current = undefined;
    path.value = [];
  };
  return (
    <div
      class="swiping"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={cancel}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
