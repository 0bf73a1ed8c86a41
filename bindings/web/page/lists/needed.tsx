/** A link that was made with another word list would give other puzzles, so the page asks first. */

import type { VNode } from "preact";
import { queries, screenName } from "../state/address.js";
import { retagLinks, switchToBuiltIn, switchToOwn } from "./choosing.js";
import { listInUse, listTag, ownList, tagOf } from "./current.js";
import { FileChooser } from "./panel.js";

const fingerprintIn = (tag: string): string => tag.slice(tag.lastIndexOf("~") + 1);

/** The tag of the list that the address needs, if that is not the one in use. A file may have been renamed. */
export function missingList(): string | undefined {
  const query = queries.value[screenName.value];
  const needed = new URLSearchParams(query).get("list") ?? "";
  return query && fingerprintIn(needed) !== fingerprintIn(listTag.value) ? needed : undefined;
}

export function ListNeeded({ tag }: { tag: string }): VNode {
  const own = ownList.value;
  const name = tag ? `the word list ${tag.replace(/~\w*$/, "")}` : "the built-in English list";
  return (
    <div class="stack needed">
      <p>This link was made with {name}. With any other list its words and puzzles will differ.</p>
      {!tag ? (
        <button onClick={() => switchToBuiltIn()}>Use the built-in list</button>
      ) : own && fingerprintIn(tagOf(own)) === fingerprintIn(tag) ? (
        <button onClick={() => switchToOwn(own.source)}>Use {own.source.list.name}</button>
      ) : (
        <FileChooser label="Choose that file, with its .aff file if it is a .dic. Then give it the same language." />
      )}
      <button onClick={retagLinks}>Go on with {listInUse.value?.source.list.name ?? "the built-in list"}</button>
    </div>
  );
}
