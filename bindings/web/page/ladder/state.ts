import { VOCABULARIES } from "../parts/vocabulary.js";
import { Settings } from "../state/settings.js";

export const settings = new Settings("ladder", {
  from: "",
  to: "",
  hint: false,
  resize: false,
  words: VOCABULARIES,
  offensive: false,
});
