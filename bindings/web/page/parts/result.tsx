import type { ComponentChildren, VNode } from "preact";
import type { Outcome } from "../engine/answer.js";
import { LIST_CONTROLS } from "../lists/panel.js";
import { type Controls, Messages } from "./messages.js";

interface ResultProps<Answer> {
  outcome: Outcome<Answer>;
  controls?: Controls;
  children(answer: Exclude<Answer, undefined>): ComponentChildren;
}

/** An answer with its messages. It is dimmed while a newer question is being answered. */
export function Result<Answer>({ outcome, controls, children }: ResultProps<Answer>): VNode {
  return (
    <div class="result" aria-busy={outcome.isStale}>
      <Messages notices={outcome.notices} failure={outcome.failure} controls={{ ...LIST_CONTROLS, ...controls }} />
      {outcome.wasStopped && (
        <p>
          Stopped. <button onClick={outcome.retry}>Try again</button>
        </p>
      )}
      {outcome.value !== undefined && children(outcome.value as Exclude<Answer, undefined>)}
    </div>
  );
}
