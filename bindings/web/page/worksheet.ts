import type { GridDifficulty, Notice, SettingBoards } from "../package/index.js";
import { ask } from "./client.js";
import { element, find } from "./dom.js";
import { Screen, type Show } from "./screen.js";

const LABELS = {
  puzzles: "Number",
  letters: "Letters",
  difficulty: "Difficulty",
  size: "Size",
  contains: "Theme words",
};
/** The difficulties of a board, by the names that links give them. */
const RICHNESS: Record<string, GridDifficulty> = { many: "easy", some: "medium", few: "hard" };
const SHEET_PIXELS = 720;

export class WorksheetScreen extends Screen {
  constructor() {
    super("worksheet", LABELS, 500);
    this.button("shuffle").onclick = () => {
      this.control("seed").value = "";
      void this.refresh();
    };
    this.button("print").onclick = () => this.section.querySelector("iframe")?.contentWindow?.print();
    const answer = find(this.section, ".answer");
    new ResizeObserver(() =>
      answer.style.setProperty("--zoom", String(Math.min(1, (answer.clientWidth - 2) / SHEET_PIXELS))),
    ).observe(answer);
  }

  protected async answer(notices: Notice[]): Promise<Show> {
    if (!/^\d{1,9}$/.test(this.value("seed"))) this.control("seed").value = String(Math.floor(Math.random() * 1e9));
    const isLadder = this.value("kind") === "ladder";
    const wrong = ["puzzles", ...(isLadder ? ["letters" as const] : [])]
      .map((name) => this.control(name))
      .find((input) => !input.validity.valid);
    if (wrong)
      return () => [
        element("p", {}, `${wrong.labels?.[0]?.textContent?.trim()} must be from ${wrong.min} to ${wrong.max}.`),
      ];

    const wanted = isLadder
      ? { letters: Number(this.value("letters")), difficulty: this.value("difficulty") }
      : this.#boards();
    const request = { ...wanted, puzzles: Number(this.value("puzzles")), seed: Number(this.value("seed")) };
    const picture = { format: "html", title: this.value("title") || undefined };
    const srcdoc = await ask<string>(notices, "draw", `generate_${this.value("kind")}`, request, picture);
    const sheet = element("iframe", { title: "The worksheet and its key", srcdoc });
    sheet.sandbox.add("allow-same-origin", "allow-modals");
    sheet.style.zoom = "var(--zoom)";
    return () => [element("div", { className: "sheet" }, sheet)];
  }

  #boards(): SettingBoards {
    const contains = this.value("theme")
      .split(/[\s,;]+/)
      .filter(Boolean);
    return { size: this.value("size"), contains, vocabulary: "common", difficulty: RICHNESS[this.value("richness")] };
  }
}
