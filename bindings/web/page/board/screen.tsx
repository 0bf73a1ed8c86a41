/** Solving a board. */

import type { VNode } from "preact";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import { asAFile, Choice, Tick, WordBox } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { SizeField } from "../parts/size.js";
import { inRows } from "../parts/tiles.js";
import { VocabularyField } from "../parts/vocabulary.js";
import { useAnswered } from "../state/address.js";
import { Editor } from "./editor.js";
import { currentRules, GAMES, hasBonusWords } from "./games.js";
import { askHint, HintCounts, notesOf } from "./hint.js";
import { Entries, pickedLine } from "./search.js";
import { board, replaceBoard, resize, settings } from "./state.js";
import { Values } from "./values.js";
import { Swipe, wordList, Words } from "./words.js";

type GameName = keyof typeof GAMES;

const NAMES = Object.fromEntries(Object.entries(GAMES).map(([key, { name }]) => [key, name])) as Record<
  GameName,
  string
>;

function chooseGame(game: GameName): void {
  const { size, tiles } = settings.values;
  settings.change({ game, size: tiles ? size : (GAMES[game].size ?? size), scoring: "" });
}

const CONTROLS = { size: { label: "Size" }, vocabulary: { label: "Words" }, find: { label: "Words to find" } };
const EXAMPLE = ["pers", "latg", "sine", "ters"].map((row) => [...row]);
const EXAMPLE_SEARCH = {
  rows: ["marse", "oltuk", "oband", "nerip"].map((row) => [...row]),
  find: ["Mars", "Moon", "Sun"],
};

function Welcome(): VNode {
  const example = settings.values.game === "search" ? EXAMPLE_SEARCH : { rows: EXAMPLE };
  return (
    <div class="stack">
      <p>To solve a board, tap a tile and type its letters, or paste it.</p>
      {!settings.values.tiles && (
        <div class="row">
          <button class="main" onClick={() => replaceBoard(example)}>
            Solve an example
          </button>
          <button onClick={() => (location.hash = "play")}>Play today's ladder</button>
        </div>
      )}
    </div>
  );
}

export function BoardScreen(): VNode {
  const { game, size, hint, found, order } = settings.values;
  const { tiles, columns } = board.value;
  const rules = currentRules();
  const rows = inRows(tiles, columns);

  const values = useAnswer([rows, rules.values], async (engine) => {
    const withHoles = rows.map((row) => row.map((tile) => tile || "."));
    return rules.values ? (await engine.readBoard(withHoles, { values: rules.values })).values?.flat() : undefined;
  }).value;
  const find = game === "search" && !hint ? asAFile(settings.values.find) : undefined;
  const question = [rows, rules, hint && found, order, find];
  const outcome = useAnswer(question, async (engine) => {
    if (tiles.includes("")) return null;
    if (hint) return { hint: await askHint(engine, rows, rules, found) };
    if (find) return { search: await engine.grid(rows, { ...rules, find }) };
    return { list: wordList(question, await engine.grid(rows, { ...rules, sort: order, tiers: true })) };
  });

  const { hint: counts, search, list } = outcome.value ?? {};
  const isAnswered = outcome.value && !outcome.isStale;
  const fitsTiles = (answer?: { rows: string[][] }) => answer?.rows[0]?.length === columns && !tiles.includes("");
  const notes =
    counts && fitsTiles(counts) ? notesOf(counts) : values?.map((value, at) => (tiles[at] ? String(value) : ""));
  const path = isAnswered ? (search ? pickedLine(search) : list?.current?.path) : undefined;
  const rings = fitsTiles(search) ? search?.found.flatMap(({ places }) => places) : undefined;
  useAnswered(isAnswered && `${GAMES[game].name} ${rows[0]?.join("").toUpperCase()}…`);
  return (
    <div class="split">
      <div class="stack">
        <div class="row">
          <Choice label="Game" choices={NAMES} value={game} onChange={chooseGame} />
          <SizeField value={size} onChange={resize} />
          <Tick label="Hint only" {...settings.bind("hint")} />
        </div>
        <Editor notes={notes} path={path} rings={rings} hasBonuses={rules.values !== undefined} />
      </div>
      <div class="stack">
        <Result outcome={outcome} controls={CONTROLS}>
          {(answer) =>
            !answer ? (
              <Welcome />
            ) : list ? (
              <Swipe list={list} />
            ) : search ? (
              <Entries {...search} />
            ) : (
              counts && <HintCounts hint={counts} />
            )
          }
        </Result>
        {hint && <WordBox label="Words already found" placeholder="" {...settings.bind("found")} />}
        {game === "search" && !hint && <WordBox label="Words to find" {...settings.bind("find")} />}
        {!find && (
          <div class="row">
            {!hasBonusWords() && <VocabularyField {...settings.bind("words")} />}
            <Tick label="Show offensive words" {...settings.bind("offensive")} />
          </div>
        )}
        {rules.values && <Values values={values ?? []} />}
        {list && list.solved.count > 0 && <Words list={list} isStale={outcome.isStale} />}
      </div>
    </div>
  );
}
