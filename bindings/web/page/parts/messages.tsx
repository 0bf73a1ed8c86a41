/** Warnings and errors, with remedies in terms of the page's own controls. */

import type { VNode } from "preact";
import type { Notice, Remedy, Setting } from "../../package/index.js";
import { sentence } from "./wording.js";

/** The page's control for one of the engine's options. */
export interface Control {
  label: string;
  /** What the user does to it, where "change" or "fill in" would be wrong. */
  verb?: string;
  /** With this, a remedy that names a value takes one tap. */
  set?(value: string): void;
  /** What that button says, if not "Set LABEL to VALUE". */
  offer?(value: string): string;
  /** Whether the control has a value that a remedy names. By default it has any. */
  has?(value: string): boolean;
  /** The button that leaves the option out. */
  drop?: Offer;
  /** Buttons that stand in for the advice to change it. */
  instead?: Offer[];
}

export interface Offer {
  text: string;
  act(): void;
}

/** A remedy that the screen has no control for is left out. */
export type Controls = Partial<Record<Setting, Control>>;

const VERBS: Partial<Record<Remedy["action"], string>> = { raise: "raise", lower: "lower", give: "fill in" };

/** A message of the page's own. */
export function noticeOf(cause: string): Notice {
  return { message: cause, cause, remedies: [] };
}

function inThePagesWords(cause: string): string {
  return cause
    .replace("has no tiers", "does not say which words are common")
    .replace(/^the worksheet would be empty: (found 0 of \d+ puzzles?: )?/, "");
}

function Message({ notice, controls, isError }: { notice: Notice; controls: Controls; isError?: boolean }): VNode {
  const advice = new Set<string>();
  const buttons: VNode[] = [];
  for (const { action, of } of notice.remedies) {
    if (action === "save_as_utf8") advice.add("save it as UTF-8");
    const [option, value] = Array.isArray(of) ? of : [of];
    const control = option && controls[option];
    if (!control || (value !== undefined && control.has?.(value) === false)) continue;
    const offers = action === "drop" ? control.drop && [control.drop] : action === "change" && control.instead;
    if (offers) {
      buttons.push(...offers.map(({ text, act }) => <button onClick={act}>{text}</button>));
    } else if (value !== undefined && control.set) {
      const text = control.offer?.(value) ?? `Set ${control.label} to ${value}`;
      buttons.push(<button onClick={() => control.set?.(value)}>{text}</button>);
    } else {
      const verb = control.verb ?? VERBS[action] ?? "change";
      advice.add(value === undefined ? `${verb} ${control.label}` : `set ${control.label} to ${value}`);
    }
  }
  const cause = inThePagesWords(notice.cause);
  return (
    <p class={isError ? "error" : undefined}>
      {sentence(advice.size ? `${cause}; ${[...advice].join(", or ")}` : cause)} {buttons}
    </p>
  );
}

interface MessagesProps {
  notices: Notice[];
  failure?: Notice;
  controls?: Controls;
}

export function Messages({ notices, failure, controls = {} }: MessagesProps): VNode {
  const distinct = new Map(notices.map((notice) => [notice.cause, notice]));
  return (
    <div class="messages" role="status">
      {[...distinct.values()].map((notice) => (
        <Message key={notice.cause} notice={notice} controls={controls} />
      ))}
      {failure && <Message notice={failure} controls={controls} isError />}
    </div>
  );
}
