import type { VNode } from "preact";
import { useAnswer } from "../engine/answer.js";
import { listInUse } from "../lists/current.js";

/** What a word means, the best known sense first. It keeps its height, so that nothing under it moves. */
export function Meaning({ word, prompt }: { word?: string; prompt?: string }): VNode {
  const { value, isStale } = useAnswer(word, async (engine) => (word ? (await engine.define([word]))[0] : undefined));
  const mayBeForeign = listInUse.value && !listInUse.value.source.language;
  return (
    <p class="meaning" aria-live="polite" tabIndex={0}>
      {!word && prompt}
      {value && !isStale && (
        <>
          <b>{word}</b>
          {value.base !== word && ` (from ${value.base})`}
          {mayBeForeign && value.meanings.length > 0 && ", in English"}:{" "}
          {value.meanings.join(" • ") || "no meaning is known"}
        </>
      )}
    </p>
  );
}
