/**
 * The engine and its files, which fill most of the page. They stand after its script, in two parts, so that the screen
 * is drawn and a first board is solved while the browser is still reading the rest. An event follows each part.
 */

const arrivalOf = (part: string): Promise<unknown> => new Promise((resolve) => addEventListener(part, resolve));
const ARRIVALS = { engine: arrivalOf("engine"), files: arrivalOf("files") };

export async function packedPart(part: keyof typeof ARRIVALS): Promise<string> {
  await ARRIVALS[part];
  return document.getElementById(part)?.textContent ?? "";
}
