/** An answer that follows its question. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Notice } from "../../package/index.js";
import { listTag } from "../lists/current.js";
import { connect, Failure, Stopped } from "./client.js";
import type { RemoteEngine } from "./protocol.js";

interface Result<Answer> {
  value?: Answer;
  notices: Notice[];
  failure?: Notice;
  wasStopped?: boolean;
}

export interface Outcome<Answer> extends Result<Answer> {
  /** Whether this is still the answer to an earlier question, or there is none yet. */
  isStale: boolean;
  retry(): void;
}

/**
 * Runs `work` whenever `question`, which must be plain data, or the word list changes, and abandons the work before.
 * `pause` is how long, in milliseconds, the user must stop typing before a second question is asked.
 */
export function useAnswer<Answer>(
  question: unknown,
  work: (engine: RemoteEngine) => Promise<Answer>,
  pause = 0,
): Outcome<Answer> {
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<Result<Answer> & { asked?: unknown[] }>({ notices: [] });
  const asked = [JSON.stringify(question), listTag.value, tries];

  useLayoutEffect(() => {
    const abandon = new AbortController();
    const notices: Notice[] = [];
    const finish = (outcome: Partial<Result<Answer>>) => {
      if (!abandon.signal.aborted) setResult({ ...outcome, notices, asked });
    };
    const fail = (error: unknown) => {
      if (error instanceof Failure) return finish({ failure: error.notice });
      if (error instanceof Stopped) return finish({ wasStopped: true });
      throw error;
    };
    const run = () => work(connect(notices, abandon.signal)).then((value) => finish({ value }), fail);
    const timer = result.asked && pause ? setTimeout(run, pause) : void run();
    return () => {
      clearTimeout(timer);
      abandon.abort();
    };
  }, asked);

  const isStale = asked.some((part, at) => part !== result.asked?.[at]);
  return { ...result, isStale, retry: () => setTries(tries + 1) };
}
