/** A ladder game in progress, and its end. */

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LadderGame, LadderOutcome, Move, MoveFault } from "../../package/index.js";
import { connect } from "../engine/client.js";
import { listTag } from "../lists/current.js";
import { OneTap, Sure } from "../parts/buttons.js";
import { Meaning } from "../parts/meaning.js";
import { counted } from "../parts/wording.js";
import { shifted, streak, today } from "./days.js";
import { focusUnlessTouch, linkTo, Share, takeFocus, WordForm } from "./frame.js";
import { currentDay, puzzleName, replay, settings } from "./puzzle.js";
import { save, saved } from "./saved.js";

/** Letters that are already the goal's are marked, and so is the one that a clue says to change. */
function Rung(props: { word: string; goal: string; changes?: number; onTap(word: string): void }): VNode {
  const goal = [...props.goal];
  return (
    <button class="rung" aria-label={props.word} onClick={() => props.onTap(props.word)}>
      {[...props.word].map((letter, at) => (
        <span key={at} class={at + 1 === props.changes ? "changes" : letter === goal[at] ? "right" : undefined}>
          {letter}
        </span>
      ))}
    </button>
  );
}

function kindReason(code: MoveFault, word: string, last: string): string {
  const [typed, before] = [word.toUpperCase(), last.toUpperCase()];
  if ([...word].length !== [...last].length) return `Each word has ${counted([...last].length, "letter")}.`;
  if (typed === before) return `Change one letter of ${before} to make a new word.`;
  const reasons: Partial<Record<MoveFault, string>> = {
    unknown_word: `${typed} is not in our word list. Try another.`,
    not_a_step: `${typed} changes more than one letter of ${before}.`,
    repeated_word: `${typed} is on your ladder already. Undo takes you back to it.`,
    outside_vocabulary: `${typed} is a word, but this ladder keeps to simpler ones.`,
  };
  return reasons[code] ?? "Let's leave that word out. Try another.";
}

function hintText(hint: LadderOutcome | null): string {
  if (hint?.kind === "clue") {
    const hinted = `Change letter ${hint.position}${hint.clue ? `: ${hint.clue}` : ""}`;
    return /[.?!]$/.test(hinted) ? hinted : `${hinted}.`;
  }
  if (hint?.kind === "hint") return `Try ${hint.word.toUpperCase()}.`;
  return hint?.kind === "no_hint" ? "There is no way on from here. Undo a step." : "";
}

const isForAChild = (): boolean => settings.values.kind === "child";

function againstPar({ steps, par }: LadderGame): string {
  return steps === par ? "on par" : `${Math.abs(steps - par)} ${steps < par ? "under" : "over"} par`;
}

/** It has a square for each step, and no letter of any word. */
function resultToShare(game: LadderGame): string {
  const { kind, level, seed } = settings.values;
  const squares = "🟩".repeat(Math.min(game.steps, game.par)) + "🟧".repeat(Math.max(0, game.steps - game.par));
  const puzzle: Record<string, string> = kind === "daily" ? { day: currentDay() } : { kind, level, seed };
  return [
    `wordpath ladder${kind === "daily" ? `, ${currentDay()}` : ""}`,
    `${squares}${"💡".repeat(game.hints)} ${counted(game.steps, "step")}${isForAChild() ? "" : `, ${againstPar(game)}`}`,
    linkTo("play", { list: listTag.value, ...puzzle }),
  ]
    .filter(Boolean)
    .join("\n");
}

function praise(game: LadderGame): string {
  const steps = counted(game.steps, "step");
  if (isForAChild())
    return `Well done! You got there in ${steps}${game.steps <= game.par ? ", the shortest way" : ""}.`;
  return `Solved in ${steps}: ${againstPar(game)}${game.hints > 0 ? `, with ${counted(game.hints, "hint")}` : ""}.`;
}

function Ending({ game }: { game: LadderGame }): VNode {
  const [isDaily, day, days] = [settings.values.kind === "daily", currentDay(), streak()];
  return (
    <div class="stack ending">
      <h2 ref={takeFocus} tabIndex={-1}>
        {game.won ? praise(game) : "Not solved this time."}
      </h2>
      {game.solution && (
        <p>
          {isForAChild() ? "One short way" : "One way on par"}: {game.solution.join(" → ")}
        </p>
      )}
      {isDaily && (
        <p>
          {game.won && days > 0 && day >= shifted(today.value, -1) && `Your streak is ${counted(days, "day")}.`}
          {day === today.value && " A new ladder comes tomorrow."}
        </p>
      )}
      {game.won && <Share label="Share the result" text={resultToShare(game)} />}
    </div>
  );
}

/** `hint` is the one that stands for the next step, if there is one. */
export function Climb({ game, hint }: { game: LadderGame; hint: LadderOutcome | null }): VNode {
  const step = useRef<HTMLLIElement>(null);
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const [tapped, setTapped] = useState<string>();
  const last = game.ladder.at(-1) ?? game.from;
  useEffect(() => void (game.steps > 0 && step.current?.scrollIntoView({ block: "nearest" })), [game, refusal]);

  const make = async (move: Move) => {
    const name = puzzleName();
    // With its day in the address, the ladder in hand outlasts midnight.
    if (settings.values.kind === "daily") settings.settle({ day: name });
    const next = await replay(connect(), move);
    const field = step.current?.querySelector("input") ?? null;
    focusUnlessTouch(field);
    if (next?.last?.kind === "refused") {
      if (field?.value === text) field.select();
      return setRefusal(kindReason(next.last.code, text.trim(), last));
    }
    const { history = [], begunOn = today.value } = saved("ladder", name) ?? {};
    const { from, to, theme } = game;
    save("ladder", name, {
      from,
      to,
      theme: theme ?? undefined,
      history: [...history, move],
      begunOn,
      won: !!next?.won,
    });
    setRefusal("");
    // The player may have begun the next word already.
    if (typeof move === "object") setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  };
  const rung = (word: string, changes?: number) => (
    <li key={word}>
      <Rung word={word} goal={game.to} changes={changes} onTap={setTapped} />
    </li>
  );
  const changes = hint?.kind === "clue" ? hint.position : undefined;
  const sofar = game.steps > 0 ? `${counted(game.steps, "step")} so far.` : "Change one letter at a time.";
  return (
    <div class="stack">
      <p class="task">
        From <b>{game.from}</b> to <b>{game.to}</b>. {isForAChild() ? "It can be done in" : "Par is"}{" "}
        {counted(game.par, "step")}.{game.theme && ` Theme: ${game.theme}.`}
      </p>
      <ol class="climb" style={{ "--letters": String([...game.to].length) }}>
        {game.ladder.map((word) => rung(word, word === last ? changes : undefined))}
        {!game.over && (
          <li key="step" ref={step} class="step">
            <WordForm
              label={`Word after ${last}`}
              text={text}
              onInput={setText}
              onEnter={() => text.trim() && make({ word: text.trim() })}
            />
            <p role="status">
              <span class="error">{refusal}</span> {hintText(hint) || (!refusal && sofar)}
            </p>
          </li>
        )}
        {game.over && !game.won && (
          <li key="gap" aria-label="unfinished">
            ⋮
          </li>
        )}
        {!game.won && rung(game.to)}
      </ol>
      {game.over ? (
        <Ending game={game} />
      ) : (
        <div class="keys">
          <OneTap
            label={hint?.kind === "clue" ? "Show the word" : "Hint"}
            disabled={hint?.kind === "hint" || hint?.kind === "no_hint"}
            onPress={() => make("hint")}
          />
          <button disabled={game.steps === 0} onClick={() => make("undo")}>
            Undo
          </button>
          <Sure label="Give up" onPress={() => make("quit")} />
        </div>
      )}
      <Meaning word={tapped} isForAChild={isForAChild()} prompt="Tap a word to see what it means." />
    </div>
  );
}
