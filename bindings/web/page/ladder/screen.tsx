/** Solving a ladder. */

import type { VNode } from "preact";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import { TextField, Tick } from "../parts/fields.js";
import { Result } from "../parts/result.js";
import { usable, VocabularyField } from "../parts/vocabulary.js";
import { useAnswered } from "../state/address.js";
import { type Answer, hint, solve } from "./answers.js";
import { settings } from "./state.js";

const PAUSE_MS = 250;

export function LadderScreen(): VNode {
  const { resize, words, offensive } = settings.values;
  const [from, to] = [settings.values.from.trim(), settings.values.to.trim()];
  const rules = { moves: resize ? "change,add,remove" : "change", vocabulary: usable(words), clean: !offensive };
  const outcome = useAnswer(
    settings.values,
    async (engine): Promise<Answer> => {
      if (!from || !to) return { view: <p>Give two words. Each step of a ladder changes one letter.</p> };
      return (settings.values.hint ? hint : solve)(engine, {
        from,
        to,
        rules,
        change: (changes) => settings.change(changes),
        allowResizing: () => settings.change({ resize: true }),
        allowOffensive: () => settings.change({ offensive: true, words: "all" }),
      });
    },
    PAUSE_MS,
  );
  useAnswered(!outcome.isStale && outcome.value?.isFound && `${from} to ${to}`);
  return (
    <div class="stack">
      <div class="row">
        <TextField label="From" placeholder="cold" {...settings.bind("from")} />
        <TextField label="To" placeholder="warm" {...settings.bind("to")} />
        <VocabularyField {...settings.bind("words")} />
      </div>
      <div class="row ticks">
        <Tick label="Hint only" {...settings.bind("hint")} />
        <Tick label="Add or remove letters" {...settings.bind("resize")} />
        <Tick label="Allow offensive words" {...settings.bind("offensive")} />
      </div>
      <Result outcome={outcome} controls={{ vocabulary: { label: "Words" } }}>
        {(answer) => <div aria-live="polite">{answer.view}</div>}
      </Result>
    </div>
  );
}
