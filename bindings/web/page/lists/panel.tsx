/** Choosing or dropping a word list. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout } from "../../package/index.js";
import { LANGUAGES } from "../engine/constants.js";
import type { OwnSource } from "../engine/protocol.js";
import { Sure } from "../parts/buttons.js";
import { Choice, NumberField, TextField, Tick } from "../parts/fields.js";
import { type Controls, Messages } from "../parts/messages.js";
import { counted } from "../parts/wording.js";
import { attempt, changeOptions, chosenSource, switchToBuiltIn, switchToOwn, takeFiles } from "./choosing.js";
import { listInUse, ownList } from "./current.js";

const LANGUAGE_NAMES = { "": "Not given", ...Object.fromEntries(LANGUAGES.map(({ code, name }) => [code, name])) };

const LAYOUTS: Record<Layout | "", string> = {
  "": "Detect",
  lines: "A word on each line",
  table: "A table",
  inline: "Many words on a line",
  json: "JSON",
  code: "Source code",
  marked: "Words with marks",
  hunspell: "Hunspell",
};

const ENCODINGS: Record<string, string> = {
  "": "Unicode (UTF-8)",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European (ISO)",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic (KOI8-R)",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  macintosh: "Old Macintosh",
  shift_jis: "Japanese",
  "utf-16le": "UTF-16",
};

/** Any screen may be told that the list needs a language. */
export const LIST_CONTROLS: Controls = {
  language: {
    label: "Language, under Word list",
    set: (language) => changeOptions({ language }),
    offer: (code) => `Read the list as ${LANGUAGES.find((language) => language.code === code)?.name}`,
  },
};

const CONTROLS: Controls = {
  ...LIST_CONTROLS,
  affixes: { label: "the .aff file too", verb: "choose" },
  stems: { label: "Stems only", verb: "tick" },
  column: { label: "Column", set: (column) => changeOptions({}, { column: Number(column) }) },
  delimiter: { label: "Delimiter", set: (delimiter) => changeOptions({}, { delimiter }) },
  encoding: { label: "its Encoding below", verb: "choose" },
  layout: {
    label: "Layout",
    set: (layout) => changeOptions({}, { layout: layout as Layout }),
    offer: (layout) => `Set Layout to “${LAYOUTS[layout as Layout]}”`,
  },
};

export function FileChooser({ label }: { label: string }): VNode {
  const take = (input: HTMLInputElement) => void takeFiles([...(input.files ?? [])]).then(() => (input.value = ""));
  return (
    <label class="field">
      {label}
      <input type="file" multiple onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

function Options({ source: { list, language = "", foldAccents = false } }: { source: OwnSource }): VNode {
  return (
    <>
      <div class="row">
        <Choice<string>
          label="Language"
          choices={LANGUAGE_NAMES}
          value={language}
          onChange={(code) => changeOptions({ language: code || undefined })}
        />
        <Tick label="Ignore accents" value={foldAccents} onChange={(foldAccents) => changeOptions({ foldAccents })} />
        {/\.dic$/i.test(list.name) && (
          <Tick label="Stems only" value={list.stems ?? false} onChange={(stems) => changeOptions({}, { stems })} />
        )}
      </div>
      <div class="row">
        <Choice
          label="Layout"
          choices={LAYOUTS}
          value={list.layout ?? ""}
          onChange={(layout) => changeOptions({}, { layout: layout || undefined })}
        />
        <NumberField
          label="Column"
          min={1}
          isSlow
          value={String(list.column ?? "")}
          onChange={(text) => changeOptions({}, { column: Math.max(0, parseInt(text)) || undefined })}
        />
        <TextField
          label="Delimiter"
          isSlow
          value={list.delimiter ?? ""}
          onChange={(text) => changeOptions({}, { delimiter: [...text][0] })}
        />
        <Choice<string>
          label="Encoding"
          choices={{ [list.encoding ?? ""]: list.encoding ?? "", ...ENCODINGS }}
          value={list.encoding ?? ""}
          onChange={(text) => changeOptions({}, { encoding: text || undefined })}
        />
      </div>
    </>
  );
}

/** Lets files be dropped anywhere on the page. */
function acceptDrops(): void {
  document.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void takeFiles([...event.dataTransfer.files]);
  };
}

export function ListPanel(): VNode {
  const panel = useRef<HTMLDetailsElement>(null);
  const [inUse, own, source, last] = [listInUse.value, ownList.value, chosenSource(), attempt.value];
  useLayoutEffect(acceptDrops, []);
  useLayoutEffect(() => {
    if (!last || !panel.current) return;
    panel.current.open = true;
    panel.current.scrollIntoView({ block: "nearest" });
  }, [last]);

  return (
    <details ref={panel} class="lists">
      <summary>
        Word list: {inUse ? `${inUse.source.list.name}, ${counted(inUse.words, "word")}` : "built-in English"}
      </summary>
      <div class="stack">
        <FileChooser label="Choose a file, or drop one on the page. For Hunspell, choose both .dic and .aff." />
        {last?.report.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Messages notices={last?.notices ?? []} failure={last?.failure} controls={CONTROLS} />
        {source && (inUse || last?.failure) && <Options source={source} />}
        {own && (
          <div class="row">
            {inUse ? (
              <button onClick={() => switchToBuiltIn()}>Use the built-in list</button>
            ) : (
              <button onClick={() => switchToOwn(own.source)}>Use {own.source.list.name}</button>
            )}
            <Sure label={`Forget ${own.source.list.name}`} onPress={() => switchToBuiltIn("forget")} />
          </div>
        )}
      </div>
    </details>
  );
}
