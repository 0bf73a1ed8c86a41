/** Holds the engine, off the page's thread. It is asked one question at a time. */

import { WordpathError } from "../../package/error.js";
import type { Engine, Notice, Source } from "../../package/index.js";
import { engineForOneBoard, engineOf } from "../../package/loading.js";
import { type Packed, start, supplyFiles } from "../../package/unpacking.js";
import { asFirstRead } from "../lists/migration.js";
import type { Built, Message, OwnSource, Reply } from "./protocol.js";

let engine: Engine | undefined;
const notices: Notice[] = [];
const onNotice = (notice: Notice): void => void notices.push(notice);

// WebKit never ends a worker inside WebAssembly, so a stopped search would run on. It does end one at `JSON.parse`,
// and a search reads this clock many times a second.
const now = performance.now.bind(performance);
performance.now = () => (JSON.parse("0") as number) + now();

function replaceEngine(source: Source): Engine {
  const next = engineOf({ ...source, onNotice });
  engine?.free();
  return (engine = next);
}

function build({ isOfVersion1, ...source }: Partial<OwnSource>): Engine {
  try {
    return replaceEngine(source);
  } catch (error) {
    const list =
      isOfVersion1 && source.list && error instanceof WordpathError && asFirstRead(source.list, error.notice);
    if (!list) throw error;
    return build({ ...source, list, isOfVersion1 });
  }
}

async function answer({ packed, ...question }: Message): Promise<unknown> {
  if (question.kind === "start") return start(JSON.parse(packed ?? "") as Packed);
  if (packed) await supplyFiles(JSON.parse(packed) as Packed["files"]);
  switch (question.kind) {
    case "build": {
      const built = build(question.source ?? {});
      return { index: built.indexBytes(), report: built.report } satisfies Built;
    }
    case "open":
      return void replaceEngine({ index: question.index });
    case "ask": {
      // Until the list is indexed, the page asks only about the rows of a board.
      const asked = engine ?? engineForOneBoard(question.parameters[0] as string[][], onNotice);
      // The page reads JSON several times faster than it clones the same objects.
      return JSON.stringify(Reflect.apply(asked[question.method], asked, question.parameters));
    }
  }
}

function failureOf(error: unknown): Partial<Reply> {
  if (error instanceof WordpathError) return { failure: error.notice };
  const cause = `the engine failed with “${String(error)}”`;
  return { failure: { message: cause, cause, remedies: [] }, hasCrashed: true };
}

onmessage = async ({ data }: MessageEvent<Message>) => {
  const reply: Partial<Reply> = await answer(data).then((answer) => ({ answer }), failureOf);
  const transfer = data.kind === "build" && reply.answer ? [(reply.answer as Built).index.buffer] : [];
  postMessage({ ...reply, notices: notices.splice(0) } satisfies Reply, { transfer });
};
