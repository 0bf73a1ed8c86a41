/** Labelled controls. Each shows a value and reports a change. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface Typed extends Field<string> {
  placeholder?: string;
  /** Whether to report a change only when the user has finished typing, since acting on it takes long. */
  isSlow?: boolean;
}

/**
 * The properties of a control that is typed in. It keeps what is typed until the value changes or the user leaves it.
 * Otherwise any redraw, as when an answer arrives, would put the old value back in the middle of the typing.
 */
export function useTyping({ value, isSlow, onChange }: Omit<Typed, "label">): object {
  const [draft, setDraft] = useState<string>();
  useLayoutEffect(() => setDraft(undefined), [value]);
  const textOf = (event: Event) => (event.target as HTMLInputElement).value;
  return {
    value: draft ?? value,
    onInput(event: Event) {
      setDraft(textOf(event));
      if (!isSlow) onChange(textOf(event));
    },
    onChange: (event: Event) => isSlow && onChange(textOf(event)),
    onBlur: () => setDraft(undefined),
  };
}

/** With its capital, `autoCorrect` is set as an attribute. The property would take the text "off" for true. */
export const AS_TYPED: object = { autocomplete: "off", autocapitalize: "none", autoCorrect: "off", spellcheck: false };

/** `isProse` lets a phone correct and capitalize, which would spoil the words of a puzzle. */
export function TextField(field: Typed & { isProse?: boolean; lines?: number }): VNode {
  const Control = field.lines ? "textarea" : "input";
  return (
    <label class="field">
      {field.label}
      <Control
        rows={field.lines}
        placeholder={field.placeholder}
        {...(field.isProse ? {} : AS_TYPED)}
        {...useTyping(field)}
      />
    </label>
  );
}

/** The box for a list of words. Its text goes to the engine by `asAFile`, and is read as any word list is. */
export function WordBox(field: Typed): VNode {
  return <TextField lines={3} placeholder="moon, star, milky way" {...field} />;
}

export function asAFile(text: string): string | undefined {
  return text.trim() ? `${text}\n` : undefined;
}

export function NumberField(field: Typed & { min: number; max?: number }): VNode {
  return (
    <label class="field">
      {field.label}
      <input type="number" min={field.min} max={field.max} {...useTyping(field)} />
    </label>
  );
}

/** `choices` has the label of each value. An object would put numbers first, so those come in a map. */
export function Choice<Value extends string>(
  field: Field<Value> & { choices: Record<Value, string> | Map<Value, string> },
): VNode {
  return (
    <label class="field">
      {field.label}
      <select value={field.value} onChange={(event) => field.onChange(event.currentTarget.value as Value)}>
        {(field.choices instanceof Map ? [...field.choices] : Object.entries<string>(field.choices)).map(
          ([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ),
        )}
      </select>
    </label>
  );
}

export function Tick(field: Field<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={field.value} onChange={(event) => field.onChange(event.currentTarget.checked)} />
      {field.label}
    </label>
  );
}
