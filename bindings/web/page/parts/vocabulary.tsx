/** The choice of which words count. */

import type { VNode } from "preact";
import type { Vocabulary } from "../../package/index.js";
import { hasTiers } from "../lists/current.js";
import { Choice, type Field } from "./fields.js";

export const VOCABULARIES = ["all", "standard", "common", "basic"] as const;

const NAMES: Record<Vocabulary, string> = {
  all: "All",
  standard: "No rare ones",
  common: "Common",
  basic: "A child's",
};

/** A list that does not tell common words from rare ones has no such choice. */
export function usable(vocabulary: Vocabulary): Vocabulary {
  return hasTiers.value ? vocabulary : "all";
}

export function VocabularyField(field: Omit<Field<Vocabulary>, "label">): VNode | null {
  return hasTiers.value ? <Choice label="Words" choices={NAMES} {...field} /> : null;
}
