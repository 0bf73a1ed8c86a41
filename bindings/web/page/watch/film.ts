import type { VNode } from "preact";

/** A search that has been recorded, and can be shown at any of its frames. */
export interface Film {
  frames: number;
  /** What happens in a frame, and why. */
  sentence(frame: number): string;
  picture(frame: number): VNode;
  /** The frames at which a new part begins: a level of the graph, or a word that is found. */
  milestones: number[];
  /** What the button that skips to one of them says. */
  skip: string;
}
