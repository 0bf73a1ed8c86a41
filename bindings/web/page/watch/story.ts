/** The steps of a breadth-first search, told as the growth of a graph. */

import type { LadderStep, Side } from "../../package/index.js";
import { counted } from "../parts/wording.js";

/** A word that the search reaches. Its times are the numbers of frames. */
export interface Node {
  word: string;
  side: Side;
  depth: number;
  parent?: Node;
  reachedAt: number;
  /** When it left the queue, which it may never do. */
  visitedAt: number;
}

export interface Frame {
  sentence: string;
  /** The word whose neighbours are being looked at. */
  visited?: Node;
  /** The neighbour that is being looked at, and what comes of it. */
  neighbor?: { node: Node; fate: "new" | "known" | "met" };
}

export interface Story {
  nodes: Node[];
  frames: Frame[];
  turns: number[];
  meetings: { frame: number; ends: [Node, Node] }[];
  /** Empty if there is none. */
  ladder: Node[];
}

const OTHER = { start: "goal", goal: "start" } as const;

function whyItsTurn(side: Side, queued: Record<Side, number>): string {
  const [own, others] = [queued[side], queued[OTHER[side]]];
  if (own === 0) return `The ${side}'s queue is empty: every word that it can reach has been visited.`;
  if (own === others) return `Each queue has ${counted(own, "word")}, so either could go. The ${side} grows a level.`;
  return `The ${side}'s queue has ${counted(own, "word")} and the ${OTHER[side]}'s has ${others}. The shorter one is less work, so the ${side} grows a level.`;
}

export function storyOf(steps: LadderStep[], ladder: string[] | null): Story {
  const nodes = new Map<string, Node>();
  const story: Story = { nodes: [], frames: [], turns: [], meetings: [], ladder: [] };
  const queued = { start: 0, goal: 0 };
  let visited: Node | undefined;
  const nodeOf = (word: string) => nodes.get(word) as Node;
  const tell = (sentence: string, neighbor?: Frame["neighbor"]) => story.frames.push({ sentence, visited, neighbor });

  for (const step of steps) {
    const frame = story.frames.length;
    if (step.step === "turn") {
      visited = undefined;
      story.turns.push(frame);
      tell(whyItsTurn(step.side, queued));
    } else if (step.step === "visit") {
      visited = nodeOf(step.word);
      visited.visitedAt = frame;
      queued[visited.side]--;
      const next = story.meetings.length
        ? "The sides have met, but this level may hold other ladders as short."
        : "Its neighbours are looked at in turn.";
      tell(`${step.word} leaves the front of the queue. ${next}`);
    } else if (step.step === "reached") {
      const { word, side, depth } = step;
      const node = { word, side, depth, parent: visited, reachedAt: depth === 0 ? 0 : frame, visitedAt: Infinity };
      nodes.set(word, node);
      queued[side]++;
      const isNew = `${word} is new. Its parent is ${visited?.word}, so it is ${counted(depth, "step")} from the ${side}`;
      if (depth > 0) tell(`${isNew}. It joins the back of the queue.`, { node, fate: "new" });
      else if (side === "goal") tell("Two searches spread out, one from each end, a whole level at a time.");
    } else if (step.step === "known") {
      const node = nodeOf(step.word);
      tell(`${step.word} is passed over. It has been reached already, and this way to it is no shorter.`, {
        node,
        fate: "known",
      });
    } else {
      const ends: [Node, Node] = [nodeOf(step.near), nodeOf(step.far)];
      story.meetings.push({ frame, ends });
      const sentence = `The sides meet: ${step.near} is one letter from ${step.far}. No earlier level met, so no ladder is shorter.`;
      tell(sentence, { node: ends[0] === visited ? ends[1] : ends[0], fate: "met" });
    }
  }

  visited = undefined;
  const ending = ladder?.join(" → ") ?? "one side ran out without meeting the other, so no ladder joins them";
  tell(`Done, after reaching ${counted(nodes.size, "word")}: ${ending}.`);
  return { ...story, nodes: [...nodes.values()], ladder: ladder?.flatMap((word) => nodes.get(word) ?? []) ?? [] };
}
