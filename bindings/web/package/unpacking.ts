/** Starts the WebAssembly from what `pack.js` has made. */

import initialize, { supply } from "#glue";

/** The module and the files of `index/`, each compressed and in base 64, so that they can travel inside a script. */
export interface Packed {
  module: string;
  files: Record<string, string>;
}

const [NEWLINE, ZERO] = [10, 48];

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  // Browsers from before 2025, and Node, lack the quick way.
  if ("fromBase64" in Uint8Array) return (Uint8Array.fromBase64 as typeof bytesOf)(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function inflated(base64: string): Promise<ArrayBuffer> {
  // WebKit refuses `Blob.stream()` in the worker of a page that was opened from disk.
  const stream = new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

/** Each line begins with a digit: how many bytes it shares with the line before. `0cat`, `3s` are `cat`, `cats`. */
function withSharedStarts(packed: Uint8Array): Uint8Array {
  // A line of two bytes, its digit and its end, stands for at most ten.
  const text = new Uint8Array(5 * packed.length);
  let [end, lineBefore] = [0, 0];
  for (let at = 0; at < packed.length;) {
    const line = end;
    const shared = (packed[at++] as number) - ZERO;
    while (end < line + shared) text[end++] = text[lineBefore++] as number;
    while (packed[at] !== NEWLINE) text[end++] = packed[at++] as number;
    text[end++] = packed[at++] as number;
    lineBefore = line;
  }
  return text.subarray(0, end);
}

/** `started` is the module's start, which the unpacking need not wait for. */
export async function supplyFiles(files: Packed["files"], started?: Promise<unknown>): Promise<void> {
  const supplying = Object.entries(files).map(async ([path, file]) => {
    const packed = new Uint8Array(await inflated(file));
    const bytes = path.endsWith(".txt") ? withSharedStarts(packed) : packed;
    await started;
    supply(path, bytes);
  });
  await Promise.all([started, ...supplying]);
}

let ready: Promise<void> | undefined;

export function start(
  { module, files }: Packed,
  unpack: (module: string) => Promise<ArrayBuffer> | Uint8Array = inflated,
): Promise<void> {
  return (ready ??= supplyFiles(files, initialize({ module_or_path: unpack(module) })));
}
