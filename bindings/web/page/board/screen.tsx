/** Solving a board. */

import type { VNode } from "preact";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import { Choice, TextField, Tick } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { SizeField } from "../parts/size.js";
import { inRows } from "../parts/tiles.js";
import { VocabularyField } from "../parts/vocabulary.js";
import { Editor } from "./editor.js";
import { currentRules, GAMES, hasBonusWords } from "./games.js";
import { askHint, HintCounts, notesOf } from "./hint.js";
import { board, resize, settings } from "./state.js";
import { Values } from "./values.js";
import { Swipe, WordList, Words } from "./words.js";

type GameName = keyof typeof GAMES;

const NAMES = Object.fromEntries(Object.entries(GAMES).map(([key, { name }]) => [key, name])) as Record<
  GameName,
  string
>;

function chooseGame(game: GameName): void {
  const { size, tiles } = settings.values;
  settings.change({ game, size: tiles ? size : (GAMES[game].size ?? size), scoring: "" });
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
  const outcome = useAnswer([rows, rules, hint && found, order], async (engine) => {
    if (tiles.includes("")) return null;
    if (hint) return askHint(engine, rows, rules, found);
    return new WordList(await engine.grid(rows, { ...rules, sort: order, tiers: true }));
  });

  const answer = outcome.value;
  const isHint = answer && !(answer instanceof WordList);
  const fitsTiles = answer && (isHint ? answer : answer.solved).rows[0]?.length === columns && !tiles.includes("");
  const notes = isHint && fitsTiles ? notesOf(answer) : values?.map((value, at) => (tiles[at] ? String(value) : ""));
  const path = answer instanceof WordList && !outcome.isStale ? answer.current?.path : undefined;
  return (
    <div class="split">
      <div class="stack">
        <div class="row">
          <Choice label="Game" choices={NAMES} value={game} onChange={chooseGame} />
          <SizeField value={size} onChange={resize} />
          <Tick label="Hint only" {...settings.bind("hint")} />
        </div>
        <Editor notes={notes} path={path} hasBonuses={rules.values !== undefined} />
        {hint && <TextField label="Words already found" {...settings.bind("found")} />}
      </div>
      <div class="stack">
        <Result outcome={outcome} controls={{ size: { label: "Size" }, vocabulary: { label: "Words" } }}>
          {(answer) => {
            if (!answer)
              return (
                <p>
                  To solve a board, type its letters, or paste it. Or <a href="#play">play today's ladder</a>.
                </p>
              );
            return answer instanceof WordList ? <Swipe list={answer} /> : <HintCounts hint={answer} />;
          }}
        </Result>
        <div class="row">
          {!hasBonusWords() && <VocabularyField {...settings.bind("words")} />}
          <Tick label="Show offensive words" {...settings.bind("offensive")} />
        </div>
        {rules.values && <Values values={values ?? []} />}
        {answer instanceof WordList && answer.solved.count > 0 && <Words list={answer} isStale={outcome.isStale} />}
      </div>
    </div>
  );
}
