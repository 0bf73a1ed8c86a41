/** The controls of each kind of worksheet, and how messages name them. */

import type { VNode } from "preact";
import { hasTiers, listInUse } from "../lists/current.js";
import { Choice, NumberField, TextField, Tick } from "../parts/fields.js";
import type { Controls } from "../parts/messages.js";
import { SizeField } from "../parts/size.js";
import { LIMITS, settings } from "./state.js";

const KINDS = { ladder: "Ladders", grid: "Boards", search: "Word search" };
const DIFFICULTIES = { mixed: "Easy to hard", easy: "Easy", medium: "Medium", hard: "Hard" };
const STEPS = { "": "Any", "3-5": "3 to 5", 3: "3", 4: "4", 5: "5", 6: "6" };
const RICHNESS = { many: "Easy: many words", some: "Medium", few: "Hard: few words", any: "Any" };
const DIRECTIONS = { easy: "Across and down", forward: "Also diagonal", all: "Also backwards" };
const WORDS = { common: "Common", basic: "A child's" };
const AREAS = ["", "8x8", "10x10", "12x12", "15x15", "20x20"];

export function controls(): Controls {
  const { kind } = settings.values;
  const button = (text: string, changes: Partial<typeof settings.values>) => ({
    text,
    act: () => settings.change(changes),
  });
  return {
    puzzles: { label: "Number" },
    letters: { label: "Letters" },
    steps: { label: "Steps", drop: button("Allow any number of steps", { steps: "" }) },
    from: { label: "the spelling list" },
    contains: { label: kind === "search" ? "the words to hide" : "the theme words" },
    meanings: { label: "Your own clues" },
    clues: { label: "Clues", drop: button("Leave out the clues", { clues: false }) },
    vocabulary: { label: "Words", drop: button("Use all common words", { words: "common" }) },
    size: { label: "Size", set: (size) => settings.change(kind === "search" ? { area: size } : { size }) },
    difficulty: {
      label: "Difficulty",
      drop: button("Allow any difficulty", kind === "ladder" ? { difficulty: "mixed" } : { richness: "any" }),
    },
  };
}

function chooseKind(kind: keyof typeof KINDS): void {
  // A word search fills a page.
  const changesPages = (kind === "search") !== (settings.values.kind === "search");
  settings.change(changesPages ? { kind, puzzles: kind === "search" ? "1" : "8" } : { kind });
}

function tickClues(clues: boolean): void {
  // Only a child's words have clues that were written for children.
  const suitsChildren = clues && settings.values.kind === "ladder" && !listInUse.value;
  settings.change(suitsChildren ? { clues, words: "basic" } : { clues });
}

function typeStarts(starts: string): void {
  // A ladder from a given word could otherwise have ten steps.
  const { steps, starts: before } = settings.values;
  settings.change({ starts, steps: steps || (before ? "" : "3-5") }, "starts");
}

function LadderFields(): VNode {
  return (
    <>
      <div class="row">
        {!settings.values.starts.trim() && (
          <>
            <NumberField label="Letters" {...LIMITS.letters} {...settings.bind("letters")} />
            <Choice label="Difficulty" choices={DIFFICULTIES} {...settings.bind("difficulty")} />
          </>
        )}
        <Choice label="Steps" choices={STEPS} {...settings.bind("steps")} />
      </div>
      <TextField
        label="Spelling list (optional): a ladder starts from each"
        lines={2}
        value={settings.values.starts}
        onChange={typeStarts}
      />
    </>
  );
}

function BoardFields(): VNode {
  return (
    <>
      <div class="row">
        <Choice label="Difficulty" choices={RICHNESS} {...settings.bind("richness")} />
        <SizeField {...settings.bind("size")} />
      </div>
      <TextField label="Theme words" placeholder="moon, star, comet" lines={2} {...settings.bind("theme")} />
    </>
  );
}

function SearchFields(): VNode {
  return (
    <>
      <div class="row">
        <Choice label="Directions" choices={DIRECTIONS} {...settings.bind("directions")} />
        <SizeField usual={AREAS} {...settings.bind("area")} />
      </div>
      <TextField label="Words to hide" placeholder="moon, star, milky way" lines={3} {...settings.bind("theme")} />
    </>
  );
}

export function Form(): VNode {
  const { kind, starts, clues } = settings.values;
  const Fields = { ladder: LadderFields, grid: BoardFields, search: SearchFields }[kind];
  return (
    <>
      <div class="row">
        <Choice label="Kind" choices={KINDS} value={kind} onChange={chooseKind} />
        {!(kind === "ladder" && starts.trim()) && (
          <NumberField label="Number" {...LIMITS.puzzles} {...settings.bind("puzzles")} />
        )}
        {kind !== "search" && hasTiers.value && <Choice label="Words" choices={WORDS} {...settings.bind("words")} />}
      </div>
      <Fields />
      <div class="row">
        <TextField label="Title" isProse {...settings.bind("title")} />
        <Tick label="Clues" value={clues} onChange={tickClues} />
      </div>
      {clues && (
        <TextField
          label="Your own clues"
          placeholder="moon: it shines at night"
          lines={2}
          {...settings.bind("meanings")}
        />
      )}
    </>
  );
}
