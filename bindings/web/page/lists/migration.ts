/** Opening a list that was stored in version 1. */

import type { Notice } from "../../package/index.js";
import type { OwnSource } from "../engine/protocol.js";

type List = OwnSource["list"];

/** Version 1 made two choices by itself, and stored neither. This makes the one that `refusal` asks for. */
export function asFirstRead(list: List, { remedies }: Notice): List | undefined {
  if (!list.stems && remedies.some((remedy) => remedy.of === "stems")) return { ...list, stems: true };
  if (!list.encoding && remedies.some((remedy) => remedy.of === "encoding")) return asFirstDecoded(list);
}

/** Text with zero bytes was UTF-16. In any other, a line that is not UTF-8 was Windows-1252. */
function asFirstDecoded(list: List): List {
  const { bytes } = list;
  const isPacked = bytes[0] === 0x1f || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3);
  if (isPacked) return { ...list, encoding: "windows-1252" };
  if (bytes.includes(0)) return { ...list, encoding: bytes.indexOf(0) % 2 ? "utf-16le" : "utf-16be" };
  const [unicode, western] = [new TextDecoder(), new TextDecoder("windows-1252")];
  const lines: string[] = [];
  for (let start = 0, end: number; start < bytes.length; start = end) {
    end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const text = unicode.decode(bytes.subarray(start, end));
    lines.push(text.includes("\ufffd") ? western.decode(bytes.subarray(start, end)) : text);
  }
  return { ...list, bytes: new TextEncoder().encode(lines.join("")), encoding: "utf-8" };
}
