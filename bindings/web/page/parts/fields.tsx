/** Labelled controls. Each shows a value and reports a change, and keeps no state of its own. */

import type { VNode } from "preact";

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

function listener({ isSlow, onChange }: Typed): object {
  return { [isSlow ? "onChange" : "onInput"]: (event: Event) => onChange((event.target as HTMLInputElement).value) };
}

/** `isProse` lets a phone correct and capitalize, which would spoil the words of a puzzle. */
export function TextField(field: Typed & { isProse?: boolean; lines?: number }): VNode {
  const Control = field.lines ? "textarea" : "input";
  return (
    <label class="field">
      {field.label}
      <Control
        rows={field.lines}
        value={field.value}
        placeholder={field.placeholder}
        autocomplete="off"
        autocapitalize={field.isProse ? "sentences" : "none"}
        autocorrect={field.isProse ? "on" : "off"}
        spellcheck={field.isProse ?? false}
        {...listener(field)}
      />
    </label>
  );
}

export function NumberField(field: Typed & { min: number; max?: number }): VNode {
  return (
    <label class="field">
      {field.label}
      <input type="number" value={field.value} min={field.min} max={field.max} {...listener(field)} />
    </label>
  );
}

/** `choices` has the label of each value, in the order of the menu. */
export function Choice<Value extends string>(field: Field<Value> & { choices: Record<Value, string> }): VNode {
  return (
    <label class="field">
      {field.label}
      <select value={field.value} onChange={(event) => field.onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(field.choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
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
