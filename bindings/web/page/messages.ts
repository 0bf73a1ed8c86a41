/** Warnings and errors, in terms of the page's own controls. */

import type { Notice, Remedy } from "../package/index.js";
import { Failure } from "./client.js";
import { element } from "./dom.js";

/** The label of the control for each option. A remedy that the page has no control for is left out. */
export type Labels = Record<string, string>;

function worded({ action, of }: Remedy, labels: Labels): string[] {
  const [option = "", value] = [of].flat();
  const label = labels[option];
  if (!label) return [];
  if (value) return [`set ${label} to ${value}`];
  const isPlain = ["raise", "lower"].includes(action);
  return [`${isPlain ? action : action === "give" ? "fill in" : "change"} ${label}`];
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function showMessages(place: Element, labels: Labels, notices: Notice[], error?: unknown): void {
  const paragraph = ({ cause, remedies }: Notice, className: string) => {
    const advice = new Set(remedies.flatMap((remedy) => worded(remedy, labels)));
    return element("p", { className }, sentence(advice.size ? `${cause}; ${[...advice].join(", or ")}` : cause));
  };
  if (error !== undefined && !(error instanceof Failure)) throw error;
  const distinct = new Map(notices.map((notice) => [notice.cause, paragraph(notice, "")]));
  place.replaceChildren(...distinct.values(), ...(error ? [paragraph(error.notice, "error")] : []));
}
