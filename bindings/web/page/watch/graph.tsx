/** The breadth-first search, drawn as a graph that grows from both ends. */

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LadderStep, Side } from "../../package/index.js";
import { counted } from "../parts/wording.js";
import type { Film } from "./film.js";
import { type Layout, layOut, lineBetween, type Point } from "./layout.js";
import { type Frame, type Node, type Story, storyOf } from "./story.js";

/** More than fit on the widest screen. */
const QUEUED_WORDS_SHOWN = 40;

/** Room is always left for one, so that its coming and going moves nothing. */
const SCROLL_BAR = 12;

interface Moment {
  story: Story;
  frame: number;
}

function Queue({ story, frame, side }: Moment & { side: Side }): VNode {
  const waiting = story.nodes.filter((node) => node.side === side && node.reachedAt <= frame && frame < node.visitedAt);
  const words = waiting.map((node) => node.word);
  // A long queue loses its middle, so that words are seen both to leave and to join.
  const back = words.splice(-2);
  return (
    <p class={`queue ${side}`}>
      <b>
        {side === "start" ? "Start" : "Goal"}'s queue ({waiting.length})
      </b>{" "}
      <span>{words.slice(0, QUEUED_WORDS_SHOWN).join(" ")}</span> {back.join(" ")}
    </p>
  );
}

function Band({ layout, band: { first, from, to } }: { layout: Layout; band: Layout["bands"][number] }): VNode {
  const { width, height, fontSize, isWide } = layout;
  const middle = (from + to) / 2;
  const area = isWide ? { x: from, width: to - from - 2, height } : { y: from, height: to - from - 2, width };
  const label = first.depth === 0 ? first.side : isWide ? counted(first.depth, "step") : String(first.depth);
  const place = isWide ? `translate(${middle} ${fontSize * 0.8})` : `translate(${fontSize * 0.8} ${middle})`;
  return (
    <g class={`band ${first.side}`}>
      <rect {...area} />
      <text transform={`${place} rotate(${!isWide && first.depth === 0 ? -90 : 0})`}>{label}</text>
    </g>
  );
}

function Drawing({ story, frame, layout }: Moment & { layout: Layout }): VNode {
  const { width, height, fontSize, box, centers, bands } = layout;
  const { visited, neighbor } = story.frames[frame] as Frame;
  const ladder = frame === story.frames.length - 1 ? story.ladder : [];
  const shown = story.nodes.filter((node) => node.reachedAt <= frame && centers.has(node));
  const focus = neighbor?.node ?? visited ?? ladder[ladder.length >> 1];
  const at = (node: Node) => centers.get(node) as Point;
  const line = (from: Node, to: Node) =>
    centers.has(from) && centers.has(to) ? lineBetween(at(from), at(to), layout) : "";
  const tree = (side: Side) => shown.map((node) => (node.parent && node.side === side ? line(node.parent, node) : ""));
  const meetings = story.meetings.filter((meeting) => meeting.frame <= frame);

  const word = (node: Node, role = "") => (
    <g
      key={node.word}
      class={`word ${node.side} ${frame < node.visitedAt ? "queued" : ""} ${role} ${node === focus ? "focus" : ""}`}
      transform={`translate(${at(node).x} ${at(node).y})`}
    >
      <rect x={-box.width / 2} y={-box.height / 2} {...box} rx={fontSize / 3} />
      <text>{node.word}</text>
    </g>
  );
  // What the sentence is about is drawn last, over the rest.
  const foremost = [...ladder, visited, neighbor?.node];
  return (
    <svg width={width} height={height} font-size={fontSize} role="img" aria-label="The words that have been reached">
      {bands.map((band) => band.first.reachedAt <= frame && <Band key={band.from} layout={layout} band={band} />)}
      {visited && neighbor && <path class={`link ${neighbor.fate}`} d={line(visited, neighbor.node)} />}
      <g class={ladder.length ? "past" : undefined}>
        <path class="tree start" d={tree("start").join("")} />
        <path class="tree goal" d={tree("goal").join("")} />
        <path class="met" d={meetings.map(({ ends }) => line(...ends)).join("")} />
        {shown.map((node) => !foremost.includes(node) && word(node))}
      </g>
      <path
        class="link met"
        d={ladder
          .slice(1)
          .map((node, rung) => line(ladder[rung] ?? node, node))
          .join("")}
      />
      {ladder.map((node) => word(node, "met"))}
      {visited && word(visited, "visited")}
      {neighbor && word(neighbor.node, neighbor.fate)}
    </svg>
  );
}

function Graph(moment: Moment): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [[width, height], setRoom] = useState([0, 0]);
  const { nodes, ladder, frames } = moment.story;
  const whole = useMemo(() => layOut(nodes, width, height), [nodes, width, height]);
  const isTooLarge = whole.width > width + 1 || whole.height > height + 1;
  const isLadderAlone = isTooLarge && ladder.length > 0 && moment.frame === frames.length - 1;
  const layout = isLadderAlone ? layOut(ladder, width, height) : whole;
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setRoom([element.offsetWidth - SCROLL_BAR, element.offsetHeight - SCROLL_BAR]),
    );
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  // A graph that is larger than the stage follows the word that is being looked at.
  useLayoutEffect(() => {
    const view = stage.current?.getBoundingClientRect();
    const word = stage.current?.querySelector(".focus")?.getBoundingClientRect();
    if (!view || !word) return;
    const isInView =
      word.top >= view.top && word.bottom <= view.bottom && word.left >= view.left && word.right <= view.right;
    if (!isInView) stage.current?.scrollBy(word.x - view.x - view.width / 2, word.y - view.y - view.height / 2);
  });
  return (
    <>
      <Queue {...moment} side="start" />
      <div ref={stage} class="stage graph" tabIndex={0} role="group" aria-label="The graph">
        {width > 0 && <Drawing {...moment} layout={layout} />}
      </div>
      <Queue {...moment} side="goal" />
      <p class="legend">
        {isLadderAlone
          ? "This is the ladder alone. Back shows the whole graph, which can be scrolled."
          : "Filled words wait in a queue, and are the frontier. A line joins each word to its parent."}
      </p>
    </>
  );
}

export function breadthFirst(steps: LadderStep[], ladder: string[] | null): Film {
  const story = storyOf(steps, ladder);
  return {
    frames: story.frames.length,
    sentence: (frame) => story.frames[frame]?.sentence ?? "",
    picture: (frame) => <Graph story={story} frame={frame} />,
    milestones: story.turns,
    skip: "Next level",
  };
}
