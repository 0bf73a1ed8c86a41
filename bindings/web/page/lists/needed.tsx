/** A link that was made with another word list would give other puzzles, so the page asks first. */

import type { VNode } from "preact";
import { screenName } from "../state/address.js";
import { attempt, retagLinks, switchToBuiltIn, switchToOwn } from "./choosing.js";
import { listInUse, ownList } from "./current.js";
import { FileChooser } from "./panel.js";

/** The built-in list has no `fingerprint`. */
export function ListNeeded({ name, fingerprint }: { name: string; fingerprint: string }): VNode {
  const [own, inUse] = [ownList.value, listInUse.value?.source.list.name];
  return (
    <div class="stack needed">
      <p>
        This link was made with {fingerprint ? `the word list ${name}` : "the built-in English list"}. With any other
        list its words and puzzles will differ.
      </p>
      {fingerprint && inUse && attempt.value?.report[0] && (
        <p class="error">{inUse} does not match that list. It has other words, or needs other options below.</p>
      )}
      {!fingerprint ? (
        <button onClick={() => switchToBuiltIn()}>Use the built-in list</button>
      ) : own?.fingerprint.startsWith(fingerprint) ? (
        <button onClick={() => switchToOwn(own.source)}>Use {own.source.list.name}</button>
      ) : (
        <FileChooser label="Choose that file, with its .aff file if it is a .dic." />
      )}
      <button onClick={() => retagLinks([screenName.value])}>Go on with {inUse ?? "the built-in list"}</button>
    </div>
  );
}
