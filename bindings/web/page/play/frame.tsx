/** What the two games share. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./style.css";
import { AS_TYPED } from "../parts/fields.js";
import { hasTouchScreen } from "../parts/touch.js";
import { addressOf, screenName } from "../state/address.js";
import { isStorageRefused } from "./saved.js";

export function GameTabs(): VNode {
  return (
    <nav class="games" aria-label="Games">
      {Object.entries({ play: "Word ladder", round: "Timed board" }).map(([name, title]) => (
        <a key={name} href={addressOf(name)} aria-current={name === screenName.value ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

export function StorageWarning(): VNode | false {
  return isStorageRefused.value && <p class="aside">This browser stores nothing, so a reload would lose the game.</p>;
}

/** The page's own address, with another screen and query. That of a file is of no use to a friend, and may name its owner. */
export function linkTo(screen: string, query: Record<string, string>): string | undefined {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return location.protocol === "file:" ? undefined : `${location.href.replace(/#.*/, "")}#${screen}?${given}`;
}

/** Hands a text to a phone's share sheet or to the clipboard. It is also shown, for a browser that allows neither. */
export function Share({ label, text }: { label: string; text: string }): VNode {
  const [outcome, setOutcome] = useState<string>();
  const share = async () => {
    try {
      await ("share" in navigator ? navigator.share({ text }) : (navigator as Navigator).clipboard.writeText(text));
      setOutcome("share" in navigator ? "Shared:" : "Copied:");
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      setOutcome(wasCancelled ? undefined : "Copy this:");
    }
  };
  return (
    <>
      <button class="main" onClick={share}>
        {label}
      </button>
      <div role="status" class="whole">
        {outcome} {outcome && <pre class="shared">{text}</pre>}
      </div>
    </>
  );
}

interface WordFormProps {
  label: string;
  text: string;
  onInput(text: string): void;
  onEnter(): void;
}

/** The field stays in focus, so that a phone keeps its keyboard open from word to word. */
export function WordForm({ label, text, onInput, onEnter }: WordFormProps): VNode {
  return (
    <form class="word-form" onSubmit={(event) => (event.preventDefault(), onEnter())}>
      <input
        ref={focusUnlessTouch}
        aria-label={label}
        placeholder={label}
        value={text}
        {...AS_TYPED}
        enterkeyhint="go"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <button class="main" onMouseDown={(event) => event.preventDefault()}>
        Enter
      </button>
    </form>
  );
}

export function focusUnlessTouch(field: HTMLElement | null): void {
  // Someone who is choosing a puzzle with the keyboard keeps their place.
  const isChoosing = document.activeElement?.matches("select, input");
  if (!hasTouchScreen() && !isChoosing) field?.focus({ preventScroll: true });
}

/** For a heading that a screen reader should be taken to when it appears. */
export function takeFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
