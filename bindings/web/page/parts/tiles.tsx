/** A board on the page, and a path over it. */

import type { ComponentChildren, VNode } from "preact";
import type { Cell } from "../../package/index.js";
import "./tiles.css";

/** It spans only the gap between two letters, so as to hide neither. */
function Arrow({ from: [fromRow, fromColumn], to: [row, column] }: { from: Cell; to: Cell }): VNode {
  const degrees = (Math.atan2(row - fromRow, column - fromColumn) * 180) / Math.PI;
  return (
    <g transform={`translate(${(fromColumn + column - 1) / 2} ${(fromRow + row - 1) / 2}) rotate(${degrees})`}>
      <line x1={-0.2} x2={0.05} />
      <polygon points="0.22,0 0.02,0.11 0.02,-0.11" />
    </g>
  );
}

function Ring({ line }: { line: Cell[] }): VNode {
  const [[fromRow, fromColumn], [row, column]] = [line[0], line.at(-1)] as [Cell, Cell];
  const [down, across] = [row - fromRow, column - fromColumn];
  const place = `translate(${fromColumn - 0.5} ${fromRow - 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return <rect x={-0.42} y={-0.4} rx={0.4} height={0.8} width={Math.hypot(down, across) + 0.84} transform={place} />;
}

/** The place of a cell among a board's tiles, counted from 0 in reading order. */
export function placeOf([row, column]: Cell, columns: number): number {
  return (row - 1) * columns + column - 1;
}

export function cellOf(place: number, columns: number): Cell {
  return [Math.floor(place / columns) + 1, (place % columns) + 1];
}

export function inRows(tiles: string[], columns: number): string[][] {
  return Array.from({ length: tiles.length / columns }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

export function spokenCell([row, column]: Cell): string {
  return `row ${row}, column ${column}`;
}

export interface Tile {
  letters: string;
  /** Small print, which has its own room above and below the letters. */
  above?: string;
  below?: string;
  /** Classes for its style. */
  look?: string;
}

interface TilesProps {
  columns: number;
  /** In reading order. */
  tiles: Tile[];
  path?: Cell[];
  /** Straight lines to draw a ring round. */
  rings?: Cell[][];
  onTap?(place: number): void;
  /** What lies over the tiles. */
  children?: ComponentChildren;
}

export function Tiles({ columns, tiles, path = [], rings, onTap, children }: TilesProps): VNode {
  const rows = tiles.length / columns;
  const places = path.map((cell) => placeOf(cell, columns));
  const hasSmallPrint = tiles.some((tile) => tile.above || tile.below);
  const classOf = ({ letters, look = "" }: Tile, place: number) =>
    `tile ${look} ${letters === "." ? "hole" : ""} ${place === places[0] ? "first" : places.includes(place) ? "used" : ""}`;
  return (
    <div
      class={`tiles ${hasSmallPrint ? "annotated" : ""} ${rings ? "ringed" : ""}`}
      style={{ "--rows": String(rows), "--columns": String(columns) }}
    >
      <div role="table" aria-label="Tiles">
        {Array.from({ length: rows }, (_, row) => (
          <div key={row} role="row">
            {tiles.slice(row * columns, (row + 1) * columns).map((tile, column) => (
              <div
                key={column}
                role="cell"
                class={classOf(tile, row * columns + column)}
                style={{ "--letters": String([...tile.letters].length) }}
                onClick={onTap && (() => onTap(row * columns + column))}
              >
                {tile.above && <small class="above">{tile.above}</small>}
                <b>{tile.letters}</b>
                {tile.below && <small class="below">{tile.below}</small>}
              </div>
            ))}
          </div>
        ))}
      </div>
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        {rings?.map((line, at) => <Ring key={at} line={line} />) ??
          path.slice(1).map((cell, at) => <Arrow key={at} from={path[at] ?? cell} to={cell} />)}
      </svg>
      {children}
    </div>
  );
}
