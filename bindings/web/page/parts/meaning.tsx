import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/answer.js";
import { listInUse } from "../lists/current.js";

interface MeaningProps {
  word?: string;
  prompt?: string;
  /** A child is shown only the first meaning, which was written for children. */
  isForAChild?: boolean;
  /** What was tapped. The page scrolls if the meaning would cover it. */
  tapped?: Element;
}

/** What a word means, the best known sense first. */
export function Meaning({ word, prompt, isForAChild, tapped }: MeaningProps): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  const { value, isStale } = useAnswer(word, async (engine) => (word ? (await engine.define([word]))[0] : undefined));
  useLayoutEffect(() => {
    const overlap =
      tapped && box.current && tapped.getBoundingClientRect().bottom - box.current.getBoundingClientRect().top;
    if (overlap && overlap > 0) scrollBy(0, overlap);
  }, [value, tapped]);
  const mayBeForeign = listInUse.value && !listInUse.value.source.language;
  return (
    <p ref={box} class="meaning" aria-live="polite">
      {!word && prompt}
      {value && !isStale && (
        <>
          <b>{word}</b>
          {mayBeForeign && value.meanings.length > 0 && ", in English"}:{" "}
          {value.meanings.slice(0, isForAChild ? 1 : undefined).join(" • ")}
          {value.link && (
            <>
              no meaning is known.{" "}
              <a href={value.link} target="_blank" rel="noreferrer">
                Look it up in Wiktionary
              </a>
            </>
          )}
        </>
      )}
    </p>
  );
}
