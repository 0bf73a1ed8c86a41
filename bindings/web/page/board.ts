import type { BoardHint, BoardRead, GameId, NamedGame, Notice, Rules, SolvedBoard } from "../package/index.js";
import { ask } from "./client.js";
import { counted, element, find } from "./dom.js";
import { Editor } from "./editor.js";
import { showMessages } from "./messages.js";
import { Screen, type Show } from "./screen.js";
import { swiping } from "./swiping.js";

/** The menu's choices, by the names that links give them: the engine's games, and two that just set an option. */
const GAMES: Record<string, GameId> = {
  boggle: "boggle",
  big: "big_boggle",
  hunt: "word_hunt",
  squaredle: "squaredle",
};
const VARIANTS: Record<string, Rules> = { values: { min: 2, values: "scrabble" }, sides: { ways: 4 } };
const MOST_LISTED = 2000;
const LONGEST_SIDE = 20;
const LONGEST_WORD = 99;

export class BoardScreen extends Screen {
  #editor!: Editor;
  #bonuses: string[] = [];

  constructor() {
    super("board", {}, 0);
    this.control("size").onchange = () => this.#replace([]);
    this.button("clear").onclick = () => {
      this.#replace([]);
      this.#editor.focus(0);
    };
    this.button("roll").onclick = () => {
      const made = ask<SolvedBoard[]>([], "generateGrid", { size: this.value("size") });
      this.#take(made.then(([board]) => board?.rows));
    };
    find(this.form, ".board").onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length < 3) return;
      event.preventDefault();
      this.#take(ask<BoardRead>([], "readBoard", text).then((board) => board.rows));
    };
    for (const key of this.form.querySelectorAll<HTMLElement>("[data-tile], [data-bonus]")) {
      const { tile, bonus = "" } = key.dataset;
      key.onclick = () => (tile ? this.#editor.put([tile]) : this.#toggleBonus(bonus));
    }
  }

  override open(query: URLSearchParams): void {
    super.open(query);
    this.#offerSize(query.get("size") ?? "");
    this.#bonuses = this.value("bonus").split(",");
    this.#lay(this.value("tiles").split(","));
  }

  protected async answer(notices: Notice[]): Promise<Show> {
    const { tiles, letters, rows, columns, isFull } = this.#editor;
    const variant = VARIANTS[this.value("game")] ?? {};
    const isHint = this.control("hint").checked;
    const bonuses = letters.map((_, at) => (variant.values && this.#bonuses[at]) || "");
    this.control("tiles").value = letters.join(",").replace(/,+$/, "");
    this.control("bonus").value = bonuses.join(",").replace(/,+$/, "");
    find(this.form, ".bonuses").hidden = !variant.values;
    find(this.form, ".found").hidden = !isHint;
    tiles.trace([]);
    tiles.label("bonus", (at) => bonuses[at] ?? "");
    tiles.label("note", () => "");
    if (!isFull) return () => [element("p", {}, "Type the letters, or paste a board into any tile.")];

    const bonus = bonuses.flatMap((kind, at) =>
      kind ? [`${Math.floor(at / columns) + 1},${(at % columns) + 1}=${kind}`] : [],
    );
    const rules = { ...(await this.#gameRules()), ...variant, bonus, max: LONGEST_WORD };
    if (!isHint) {
      const solved = await ask<SolvedBoard>(notices, "grid", rows, { ...rules, sort: "stem", limit: MOST_LISTED });
      return () => swiping(solved, tiles);
    }
    const avoid = this.value("found").split(/[\s,]+/);
    const hint = await ask<BoardHint>(notices, "grid", rows, { ...rules, avoid, hint: true });
    return () => {
      const [starts, uses] = [hint.starts.flat(), hint.uses.flat()];
      tiles.label("note", (at) => (uses[at] ? `${starts[at]}/${uses[at]}` : ""));
      const lengths = Object.entries(hint.lengths).map(([length, words]) =>
        element("li", {}, `${length} letters: ${counted(words, "word")}`),
      );
      return [
        element("h2", {}, `${counted(hint.count, "word")} to find`),
        element("p", {}, "Each tile shows how many of them start on it, and how many use it."),
        element("ul", {}, ...lengths),
      ];
    };
  }

  /** Only the shortest word and the points are taken: tiles are read as they were typed, and every word is listed. */
  async #gameRules(): Promise<Rules> {
    const id = GAMES[this.value("game")];
    const game = (await ask<NamedGame[]>([], "namedGames")).find((game) => game.id === id);
    return { min: game?.options.min, scoring: game?.options.scoring };
  }

  #offerSize(size: string): boolean {
    const isUsable = /^[1-9]\d?x[1-9]\d?$/.test(size) && size.split("x").every((side) => Number(side) <= LONGEST_SIDE);
    const sizes = this.control<HTMLSelectElement>("size");
    if (isUsable && ![...sizes.options].some((option) => option.value === size)) sizes.add(new Option(size));
    if (isUsable) sizes.value = size;
    return isUsable;
  }

  #lay(letters: string[]): void {
    const [rows = 4, columns = 4] = this.value("size").split("x").map(Number);
    const all = Array.from({ length: rows * columns }, (_, at) => letters[at] ?? "");
    this.#editor = new Editor(find(this.form, ".board"), columns, all, () => void this.refresh());
  }

  #replace(letters: string[]): void {
    this.#bonuses = [];
    this.#lay(letters);
    void this.refresh();
  }

  #take(board: Promise<string[][] | undefined>): void {
    const messages = find(this.section, ".messages");
    board.then(
      (rows) => {
        if (rows && this.#offerSize(`${rows.length}x${rows[0]?.length}`)) return this.#replace(rows.flat());
        const cause = rows
          ? `this page takes boards of up to ${LONGEST_SIDE} tiles a side`
          : "this list gives no board of that size";
        showMessages(messages, {}, [{ message: cause, cause, remedies: [] }]);
      },
      (error) => showMessages(messages, {}, [], error),
    );
  }

  #toggleBonus(kind: string): void {
    const at = this.#editor.current;
    this.#bonuses[at] = this.#bonuses[at] === kind ? "" : kind;
    void this.refresh();
  }
}
