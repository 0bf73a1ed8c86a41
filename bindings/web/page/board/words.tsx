/** A board's words, and the button that steps through them. */

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Found, SolvedBoard } from "../../package/index.js";
import { listTag } from "../lists/current.js";
import { Choice, TextField } from "../parts/fields.js";
import { Meaning } from "../parts/meaning.js";
import { spokenCell } from "../parts/tiles.js";
import { counted } from "../parts/wording.js";
import { hasBonusWords } from "./games.js";
import { settings } from "./state.js";

const ORDERS = { score: "Best first", stem: "For swiping", length: "Longest first", word: "A to Z" };
const RANKS = { common: 0, standard: 1, rare: 2 };
const WORDS_A_PAGE = 60;

/** The words of one answer, and the user's way through them. */
class WordList {
  readonly search = signal("");
  readonly at = signal(0);
  readonly pages = signal(1);
  readonly #words: Found[];
  readonly #hasBonusWords = hasBonusWords();

  readonly matches = computed(() => {
    const sought = this.search.value.trim().toLowerCase();
    const matches = this.#words.filter((found) => found.word.includes(sought));
    return matches.sort((a, b) => Number(b.word === sought) - Number(a.word === sought));
  });

  constructor(readonly solved: SolvedBoard) {
    // Of words that score the same, the best known is the likeliest to be accepted.
    const byScore = (a: Found, b: Found) => b.score - a.score || RANKS[a.tier ?? "rare"] - RANKS[b.tier ?? "rare"];
    const words = settings.values.order === "score" ? solved.words.toSorted(byScore) : solved.words;
    this.#words = words.toSorted((a, b) => Number(this.isBonus(a)) - Number(this.isBonus(b)));
  }

  get current(): Found | undefined {
    return this.matches.value[this.at.value];
  }

  isBonus(found: Found): boolean {
    return this.#hasBonusWords && found.tier !== "common";
  }

  step(by: number): void {
    const count = this.matches.value.length || 1;
    this.at.value = (this.at.value + by + count) % count;
  }
}

let latest: { question: string; list: WordList } | undefined;

/** The same question gets the same list, so the user's place in it outlasts a visit to another screen. */
export function wordList(asked: unknown, solved: SolvedBoard): WordList {
  const question = JSON.stringify([asked, listTag.value]);
  if (latest?.question === question) return latest.list;
  const [before, list] = [latest?.list, new WordList(solved)];
  // So does it outlast the mending of one tile, if the word is still there.
  const tilesBefore = before?.solved.rows.flat() ?? [];
  if (solved.rows.flat().filter((tile, at) => tile !== tilesBefore[at]).length === 1) {
    const place = list.matches.value.findIndex(({ word }) => word === before?.current?.word);
    list.at.value = before?.at.value ? Math.max(0, place) : 0;
  }
  latest = { question, list };
  return list;
}

export function Swipe({ list }: { list: WordList }): VNode {
  const found = list.current;
  if (list.solved.count === 0) return <h2>No words</h2>;
  return (
    <div class="swipe">
      <div class="steps">
        <button aria-label="Previous word" onClick={() => list.step(-1)}>
          ‹
        </button>
        <button class="main" aria-live="polite" onClick={() => list.step(1)}>
          <strong>{found?.word ?? "No match"}</strong>
          <span class="spoken"> by {found?.path.map(spokenCell).join("; ")}. </span>
          <small>
            {found && counted(found.score, "point")}
            {found?.tier === "rare" && ", rare"}
            {found && ` · ${list.at.value + 1} of ${list.matches.value.length}`} · Next ›
          </small>
        </button>
      </div>
      <Meaning word={found?.word} />
    </div>
  );
}

function Chips({ list }: { list: WordList }): VNode {
  const frame = useRef<HTMLUListElement>(null);
  const [matches, at] = [list.matches.value, list.at.value];
  const shown = matches.slice(0, Math.max(list.pages.value * WORDS_A_PAGE, at + 1));
  const firstBonus = matches.findIndex((found) => list.isBonus(found));
  useEffect(() => {
    const button = frame.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!frame.current || !button) return;
    if (frame.current.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Scrolling the button into view would move the page too, and the board with it.
    const top = button.offsetTop - frame.current.scrollTop;
    if (top < 0 || top + button.offsetHeight > frame.current.clientHeight) frame.current.scrollTop = button.offsetTop;
  }, [at, matches]);

  const showMoreAtTheEnd = () => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = frame.current ?? {};
    if (scrollTop + 2 * clientHeight > scrollHeight && shown.length < matches.length) list.pages.value++;
  };
  const choose = (place: number) => {
    list.at.value = place;
    document.querySelector(".tiles")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <ul
      ref={frame}
      class="words scroll"
      onScroll={showMoreAtTheEnd}
      onKeyDown={({ key }) => list.step({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)}
    >
      {shown.map((found, place) => (
        <>
          {place === firstBonus && <li class="whole">Bonus words</li>}
          <li>
            <button
              class={found.tier}
              aria-current={place === at}
              tabIndex={place === at ? 0 : -1}
              onClick={() => choose(place)}
            >
              {found.word} <small>{found.score}</small>
            </button>
          </li>
        </>
      ))}
      {shown.length < matches.length && (
        <li>
          <button onClick={() => (list.pages.value *= 4)}>Show more</button>
        </li>
      )}
    </ul>
  );
}

export function Words({ list, isStale }: { list: WordList; isStale: boolean }): VNode {
  const { count, score, words } = list.solved;
  const bonusWords = words.filter((found) => list.isBonus(found)).length;
  const search = (text: string) => {
    list.search.value = text;
    list.at.value = 0;
  };
  return (
    <div class="stack result" aria-busy={isStale}>
      <div class="row">
        <TextField label="Filter the answers" value={list.search.value} onChange={search} />
        <Choice label="Order" choices={ORDERS} {...settings.bind("order")} />
      </div>
      <h2>
        {bonusWords > 0
          ? `${counted(count - bonusWords, "word")} and ${counted(bonusWords, "bonus word")}`
          : `${counted(count, "word")}, ${counted(score, "point")}`}
        {words.some((found) => found.tier === "rare") && <span class="rare key">rare</span>}
      </h2>
      <Chips list={list} />
    </div>
  );
}
