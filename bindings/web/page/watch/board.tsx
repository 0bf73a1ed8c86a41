/** The depth-first search, drawn as a path that grows and backs up on its board. */

import type { BoardEvent, Cell, SolvedBoard } from "../../package/index.js";
import { placeOf, Tiles } from "../parts/tiles.js";
import { counted } from "../parts/wording.js";
import type { Film } from "./film.js";

const FOUND_WORDS_SHOWN = 60;

interface Frame {
  event?: BoardEvent;
  path: { cell: Cell; letters: string }[];
  /** How many words have been found. */
  found: number;
}

export function depthFirst(events: BoardEvent[], { rows, count }: SolvedBoard): Film {
  const columns = rows[0]?.length ?? 1;
  const words: string[] = [];
  const milestones: number[] = [];
  const frames: Frame[] = [{ path: [], found: 0 }];
  let path: Frame["path"] = [];
  for (const event of events) {
    if (event.event === "enter") path = [...path, event];
    if (event.event === "leave") path = path.slice(0, -1);
    if (event.event === "found") {
      words.push(event.word);
      milestones.push(frames.length);
    }
    frames.push({ event, path, found: words.length });
  }
  frames.push({ path: [], found: words.length });

  const spelling = ({ path }: Frame) => path.map((step) => step.letters.toUpperCase()).join("");
  const sentence = (number: number) => {
    const frame = frames[number] as Frame;
    const spelled = spelling(frame);
    switch (frame.event?.event) {
      case "enter":
        return `Some word begins with ${spelled}, so the path goes on.`;
      case "found":
        return `${spelled} is a word. Longer ones may follow.`;
      case "prune": {
        const next = rows.flat()[placeOf(frame.event.cell, columns)]?.toUpperCase();
        const found = words.slice(0, frame.found).find((word) => word.toUpperCase().startsWith(spelled + next));
        const why = found ? `${found.toUpperCase()} was already found, and no word that is left` : "No word";
        return `${why} begins with ${spelled}${next}, so every path that way is skipped.`;
      }
      case "leave":
        return spelled
          ? `Every neighbour has been tried. Back to ${spelled}.`
          : "Every path from there has been tried.";
    }
    if (number === 0) return "The path grows while some word begins with its letters. Then it backs up.";
    const hidden = words.length < count ? ", of which some were passed over as unfit to show" : "";
    if (path.length === 0) return `Done: ${counted(count, "word")}${hidden}.`;
    return `The recording ends here, after ${counted(words.length, "word")}. The board has ${counted(count, "word")}.`;
  };

  const picture = (number: number) => {
    const frame = frames[number] as Frame;
    const pruned = frame.event?.event === "prune" ? placeOf(frame.event.cell, columns) : -1;
    const tiles = rows.flat().map((letters, place) => ({ letters, look: place === pruned ? "pruned" : "" }));
    const latest = words.slice(Math.max(0, frame.found - FOUND_WORDS_SHOWN), frame.found).reverse();
    return (
      <>
        <p class="prefix">{spelling(frame)}</p>
        <div class="stage board">
          <Tiles columns={columns} tiles={tiles} path={frame.path.map((step) => step.cell)} />
        </div>
        <p class="queue start">
          <b>Found ({frame.found})</b> <span>{latest.join(" ")}</span>
        </p>
      </>
    );
  };
  return { frames: frames.length, sentence, picture, milestones, skip: "Next word" };
}
