/** Making a worksheet. The sheet is part of the page, so the browser's own Print prints it. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./style.css";
import { useAnswer } from "../engine/answer.js";
import { connect } from "../engine/client.js";
import { Result } from "../parts/result.js";
import { useAnswered } from "../state/address.js";
import { newSeed } from "../state/settings.js";
import { controls, Form } from "./form.js";
import { complaint, filledStarts, hasSeed, request, settings } from "./state.js";

const PAUSE_MS = 400;
const SHEET_PIXELS = 720;

/** A shadow root keeps the sheet's style and the page's apart. */
function Sheet({ html }: { html: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  useLayoutEffect(() => {
    const sheet = new DOMParser().parseFromString(html, "text/html");
    sheet.body.lang = sheet.documentElement.lang;
    // The page has a main part already.
    sheet.querySelector("main")?.setAttribute("role", "none");
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    root?.replaceChildren(...sheet.querySelectorAll("style"), sheet.body);
  }, [html]);
  useLayoutEffect(() => {
    const fit = () => setZoom(Math.min(1, (frame.current?.clientWidth ?? SHEET_PIXELS) / SHEET_PIXELS));
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <div ref={frame} class="sheet" style={{ "--zoom": String(zoom) }}>
      <div ref={host} role="document" aria-label="The worksheet and its key" />
    </div>
  );
}

export function WorksheetScreen(): VNode {
  const [wantsPrint, setWantsPrint] = useState(false);
  const [command, options] = request();
  const isFilled = settings.values.fill && "from" in options;
  const title = settings.values.title || undefined;
  const [problem, isSeeded] = [complaint(), hasSeed()];
  useLayoutEffect(() => void (isSeeded || settings.settle({ seed: newSeed() })), [isSeeded]);

  const outcome = useAnswer(
    [command, options, title, problem, isFilled],
    async (engine) => {
      if (!isSeeded || problem) return undefined;
      // What is said of the words that start no ladder has been dealt with.
      const starts = isFilled ? { from: await filledStarts(connect()) } : {};
      return engine.draw(command, { ...options, ...starts }, { format: "html", title });
    },
    PAUSE_MS,
  );
  const isReady = !outcome.isStale && outcome.value !== undefined;
  useAnswered(isReady && (title ?? "Worksheet"));
  useEffect(() => {
    if (!wantsPrint || outcome.isStale) return;
    setWantsPrint(false);
    if (isReady) print();
  }, [wantsPrint, outcome.isStale]);

  return (
    <div class={isReady ? "split" : "split unready"}>
      <div class="stack form">
        <Form />
        <div class="row">
          <button onClick={() => settings.change({ seed: newSeed() })}>New puzzles</button>
          <button class="main" disabled={!isReady && !outcome.isStale} onClick={() => setWantsPrint(true)}>
            {wantsPrint && outcome.isStale ? "Getting ready to print…" : "Print with key"}
          </button>
        </div>
        {problem && <p role="status">{problem}</p>}
      </div>
      <Result outcome={outcome} controls={controls()}>
        {(html) => <Sheet html={html} />}
      </Result>
    </div>
  );
}
