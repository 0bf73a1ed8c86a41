/** What the user has set on one screen. It is read from the address, so a link is the whole puzzle. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { listTag } from "../lists/current.js";
import { queries, writeQuery } from "./address.js";

/** A field's default: some text, an unticked box, or the first of its choices. */
type Field = string | false | readonly [string, ...string[]];
type Fields = Record<string, Field>;

export type Values<F extends Fields> = {
  -readonly [Name in keyof F]: F[Name] extends false ? boolean : F[Name] extends readonly (infer One)[] ? One : string;
};

function read(field: Field, given: string | null): string | boolean {
  if (field === false) return given !== null;
  if (typeof field === "string") return given ?? field;
  return given !== null && field.includes(given) ? given : field[0];
}

export class Settings<const F extends Fields> {
  readonly #values: ReadonlySignal<Values<F>>;
  readonly #earlier = signal<string[]>([]);
  /** The last change, which the next one may continue. */
  #last?: { gesture?: string; query: string };
  #typedIn?: string;
  #typings = 0;

  constructor(
    readonly screen: string,
    private readonly fields: F,
  ) {
    const query = computed(() => this.#query);
    this.#values = computed(() => {
      const given = new URLSearchParams(query.value);
      const entries = Object.entries(fields).map(([name, field]) => [name, read(field, given.get(name))]);
      return Object.fromEntries(entries) as Values<F>;
    });
  }

  get values(): Values<F> {
    return this.#values.value;
  }

  get canUndo(): boolean {
    return this.#earlier.value.length > 0;
  }

  /** One step for Undo and Back. Changes in a row with the same `gesture`, such as typing a word, share a step. */
  change(changes: Partial<Values<F>>, gesture?: string): void {
    const [before, query] = [this.#query, this.#queryWith(changes)];
    if (query === this.#queryWith({})) return;
    const continues = gesture !== undefined && gesture === this.#last?.gesture && before === this.#last.query;
    if (!continues) this.#earlier.value = [...this.#earlier.value, before];
    this.#last = { gesture, query };
    writeQuery(this.screen, query, continues ? "same" : "new");
  }

  /** A change that the user did not make, such as drawing a seed, and so has no step to undo. */
  settle(changes: Partial<Values<F>>): void {
    writeQuery(this.screen, this.#queryWith(changes), "same");
  }

  undo(): void {
    const query = this.#earlier.value.at(-1);
    if (query === undefined) return;
    this.#earlier.value = this.#earlier.value.slice(0, -1);
    this.#last = undefined;
    writeQuery(this.screen, query, "new");
  }

  /** The properties that tie a control to a field, as in `<TextField label="From" {...settings.bind("from")} />`. */
  bind<Name extends keyof F & string>(name: Name): { value: Values<F>[Name]; onChange(value: Values<F>[Name]): void } {
    const onChange = (value: Values<F>[Name]) => {
      const isTyped = typeof this.fields[name] === "string" && typeof value === "string";
      this.change({ [name]: value } as Partial<Values<F>>, isTyped ? this.#gestureOfTyping(name, value) : undefined);
    };
    return { value: this.values[name], onChange };
  }

  /** Typing on is one gesture, and so is going on from the first word of a pair to the second. */
  #gestureOfTyping(name: string, text: string): string {
    const goesOn = name === this.#typedIn && text.startsWith(String(this.values[name]));
    if (!goesOn && !(this.#typedIn === "from" && name === "to")) this.#typings++;
    this.#typedIn = name;
    return `typing ${this.#typings}`;
  }

  get #query(): string {
    return queries.value[this.screen] ?? "";
  }

  /** Defaults are written too, so that a link keeps its meaning if they ever change. */
  #queryWith(changes: Partial<Values<F>>): string {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries({ ...this.values, ...changes })) {
      if (value === true) query.set(name, "on");
      else if (typeof value === "string" && (value || this.fields[name] !== "")) query.set(name, value);
    }
    if (listTag.value) query.set("list", listTag.value);
    return query.toString().replaceAll("%2C", ",");
  }
}

/** A seed that is short enough for a link. */
export function newSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}
