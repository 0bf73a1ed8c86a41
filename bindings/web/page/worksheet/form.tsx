/** The controls of each kind of worksheet, and how messages name them. */

import type { VNode } from "preact";
import { useAnswer } from "../engine/answer.js";
import { connect } from "../engine/client.js";
import { Choice, NumberField, TextField, Tick, WordBox } from "../parts/fields.js";
import type { Controls, Offer } from "../parts/messages.js";
import { sidesOf, SizeField } from "../parts/size.js";
import { isInEnglish, LIMITS, settings, sortStarts } from "./state.js";

type Values = typeof settings.values;

const KINDS = { ladder: "Ladders", grid: "Boards", search: "Word search" };
const DIFFICULTIES = { mixed: "Easy to hard", easy: "Easy", medium: "Medium", hard: "Hard", any: "Any" };
const NUMBERS = Array.from({ length: 10 }, (_, at) => String(at + 1) as Values["steps"]);
const STEPS = new Map<Values["steps"], string>([
  ["", "Any"],
  ["3-5", "3 to 5"],
  ...NUMBERS.map((steps) => [steps, steps] as const),
]);
const RICHNESS = { many: "Easy: many words", some: "Medium", few: "Hard: few words", any: "Any" };
const DIRECTIONS = { easy: "Across and down", forward: "Also diagonal", all: "Also backwards" };
const AUDIENCES = { common: "Adults", basic: "Children" };
const AREAS = ["", "8x8", "10x10", "12x12", "15x15", "20x20"];

const button = (text: string, changes: Partial<Values>): Offer => ({ text, act: () => settings.change(changes) });

async function hideTheOthers(): Promise<void> {
  settings.change({ kind: "search", puzzles: "1", theme: (await sortStarts(connect())).others.join("\n") });
}

/** Only the controls that are on the screen. */
export function controls(): Controls {
  const { kind, starts, topic } = settings.values;
  const shared: Controls = {
    meanings: { label: "Your own clues" },
    clues: { label: "Clues", drop: button("Leave out the clues", { clues: false }) },
    vocabulary: { label: "For", drop: button("Make it for adults", { words: "common" }) },
  };
  const steps = {
    label: "Steps",
    has: (steps: string) => STEPS.has(steps as Values["steps"]),
    set: (steps: string) => settings.change({ steps: steps as Values["steps"] }),
    drop: button("Allow any number of steps", { steps: "" }),
  };
  if (kind === "ladder" && starts.trim()) {
    const search = { text: "Hide those words in a word search", act: hideTheOthers };
    return {
      ...shared,
      steps,
      from: {
        label: "the spelling list",
        instead: [search, button("Fill the page with other ladders", { fill: true })],
      },
    };
  }
  const anyDifficulty = button("Allow any difficulty", kind === "ladder" ? { difficulty: "any" } : { richness: "any" });
  const ofASet = {
    ...shared,
    puzzles: { label: "Number" },
    theme: { label: "Theme" },
    difficulty: { label: "Difficulty", drop: anyDifficulty },
  };
  if (kind === "ladder") return { ...ofASet, steps, ...(topic ? {} : { letters: { label: "Letters" } }) };
  const size = {
    label: "Size",
    has: (size: string) => sidesOf(size).join("x") === size,
    set: (size: string) => settings.change(kind === "search" ? { area: size } : { size }),
  };
  return { ...ofASet, size, contains: { label: "the words to hide" } };
}

/** The words in the box go along. A word search fills a page. */
function chooseKind(kind: keyof typeof KINDS): void {
  const { kind: before, starts, theme, puzzles } = settings.values;
  const words = before === "ladder" ? starts : theme;
  const changesPages = (kind === "search") !== (before === "search");
  settings.change({
    kind,
    ...(kind === "ladder" ? { starts: words, theme: "" } : { starts: "", theme: words }),
    puzzles: changesPages ? (kind === "search" ? "1" : "8") : puzzles,
  });
}

function ThemeField(): VNode {
  const themes = useAnswer(null, (engine) => engine.themes()).value ?? [];
  const choices = Object.fromEntries([["", "None"], ...themes.map(({ theme }) => [theme, theme])]);
  // A theme has few puzzles of some difficulties.
  return (
    <Choice<string>
      label="Theme"
      choices={choices}
      value={settings.values.topic}
      onChange={(topic) => settings.change({ topic, difficulty: "any" })}
    />
  );
}

function typeStarts(starts: string): void {
  // A ladder from a given word could otherwise have ten steps.
  const { steps, starts: before } = settings.values;
  settings.change({ starts, fill: false, steps: steps || (before ? "" : "3-5") }, "starts");
}

function LadderFields(): VNode {
  return (
    <>
      <div class="row">
        {!settings.values.starts.trim() && (
          <>
            {!settings.values.topic && (
              <NumberField label="Letters" {...LIMITS.letters} {...settings.bind("letters")} />
            )}
            <Choice label="Difficulty" choices={DIFFICULTIES} {...settings.bind("difficulty")} />
          </>
        )}
        <Choice label="Steps" choices={STEPS} {...settings.bind("steps")} />
      </div>
      <WordBox
        label="Spelling list (optional): a ladder starts from each"
        placeholder="rain, snow, wind"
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
      <WordBox label="Words to hide" {...settings.bind("theme")} />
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
      <WordBox label="Words to hide" {...settings.bind("theme")} />
    </>
  );
}

export function Form(): VNode {
  const { kind, starts, theme, clues } = settings.values;
  const Fields = { ladder: LadderFields, grid: BoardFields, search: SearchFields }[kind];
  return (
    <>
      <div class="row">
        <Choice label="Kind" choices={KINDS} value={kind} onChange={chooseKind} />
        {!(kind === "ladder" && starts.trim()) && (
          <NumberField label="Number" {...LIMITS.puzzles} {...settings.bind("puzzles")} />
        )}
      </div>
      {isInEnglish() && (
        <div class="row">
          <Choice label="For" choices={AUDIENCES} {...settings.bind("words")} />
          {!(kind === "ladder" ? starts : theme).trim() && <ThemeField />}
        </div>
      )}
      <Fields />
      <div class="row">
        <TextField label="Title" isProse {...settings.bind("title")} />
        <Tick label="Clues" {...settings.bind("clues")} />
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
