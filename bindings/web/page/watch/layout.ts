/**
 * Where the words of a search go. Each level is a *band* across the picture, and the bands run from the start to the
 * goal: downwards on a tall screen, and to the right on a wide one. A large level takes several lines of its band.
 */

import type { Node } from "./story.js";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  fontSize: number;
  /** The box around each word. */
  box: { width: number; height: number };
  isWide: boolean;
  centers: Map<Node, Point>;
  /** Where each band begins and ends, along the way from the start to the goal. */
  bands: { first: Node; from: number; to: number }[];
}

/** Below the smallest size the picture scrolls instead. */
const FONT_PIXELS = { smallest: 13, largest: 44 };
/** In font sizes. */
const GAP_BETWEEN_BANDS = 1.5;
const ROOM_FOR_LABELS = 1.6;

function levelsOf(nodes: Node[]): Node[][] {
  const levels = { start: [] as Node[][], goal: [] as Node[][] };
  for (const node of nodes) (levels[node.side][node.depth] ??= []).push(node);
  return [...levels.start, ...levels.goal.reverse()];
}

export function layOut(nodes: Node[], width: number, height: number): Layout {
  const isWide = width > 1.2 * height;
  const levels = levelsOf(nodes);
  const letters = [...(nodes[0]?.word ?? "")].length;

  const measure = (fontSize: number) => {
    const box = { width: fontSize * (0.61 * letters + 0.5), height: fontSize * 1.3 };
    const [cellWidth, cellHeight] = [box.width + fontSize * 0.25, box.height + fontSize * 0.25];
    const margin = fontSize * ROOM_FOR_LABELS;
    const across = (isWide ? height : width) - margin;
    const perLine = Math.max(1, Math.floor(across / (isWide ? cellHeight : cellWidth)));
    const lines = levels.map((level) => Math.ceil(level.length / perLine));
    const pitch = isWide ? cellWidth : cellHeight;
    const along = lines.reduce((sum, count) => sum + count * pitch + fontSize * GAP_BETWEEN_BANDS, 0);
    return { fontSize, box, margin, across, lines, pitch, along };
  };

  const room = isWide ? width : height;
  let best = measure(FONT_PIXELS.largest);
  while (best.along > room && best.fontSize > FONT_PIXELS.smallest) best = measure(best.fontSize - 1);
  const { fontSize, box, margin, across, lines, pitch, along } = best;
  const gap = fontSize * GAP_BETWEEN_BANDS + Math.max(0, room - along) / levels.length;

  const centers = new Map<Node, Point>();
  let reached = 0;
  const bands = levels.map((level, number) => {
    const [from, count] = [reached, lines[number] ?? 1];
    // Words fill a band's depth before its breadth, which keeps the children of one parent together.
    level.forEach((node, at) => {
      const forward = from + gap / 2 + ((at % count) + 0.5) * pitch;
      const sideways = margin + ((Math.floor(at / count) + 0.5) * across) / Math.ceil(level.length / count);
      centers.set(node, isWide ? { x: forward, y: sideways } : { x: sideways, y: forward });
    });
    reached += gap + count * pitch;
    return { first: level[0] as Node, from, to: reached };
  });
  const size = isWide ? { width: reached, height } : { width, height: reached };
  return { ...size, fontSize, box, isWide, centers, bands };
}

/** An SVG path between two words. It joins the sides of their boxes that face each other, or bows out within a line. */
export function lineBetween(from: Point, to: Point, { box, isWide }: Layout): string {
  const way = Math.sign(isWide ? to.x - from.x : to.y - from.y);
  const [dx, dy] = isWide ? [box.width / 2, 0] : [0, box.height / 2];
  if (way === 0)
    return `M${from.x} ${from.y}Q${(from.x + to.x) / 2 + 3 * dx} ${(from.y + to.y) / 2 + 3 * dy} ${to.x} ${to.y}`;
  return `M${from.x + way * dx} ${from.y + way * dy}L${to.x - way * dx} ${to.y - way * dy}`;
}
