/** Plays a film, forwards or back, with its sentence and its controls always in view. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Film } from "./film.js";

/** Faster films skip frames. */
const MOST_DRAWINGS_A_SECOND = 25;

/** `film` is missing while it is being made. Play may be pressed then, and takes effect when it comes. */
export function Player({ film }: { film?: Film }): VNode {
  const theatre = useRef<HTMLDivElement>(null);
  const [position, setPosition] = useState({ film, frame: 0 });
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(2);
  const frame = position.film === film ? position.frame : 0;
  const last = (film?.frames ?? 1) - 1;
  const goTo = (frame: number) => setPosition({ film, frame: Math.max(0, Math.min(last, frame)) });

  useEffect(() => {
    if (!isPlaying || !film) return;
    if (frame === last) return setPlaying(false);
    const framesASecond = 0.4 * 2 ** speed;
    const stride = Math.ceil(framesASecond / MOST_DRAWINGS_A_SECOND);
    const timer = setTimeout(() => goTo(frame + stride), (1000 * stride) / framesASecond);
    return () => clearTimeout(timer);
  }, [isPlaying, film, frame, speed]);

  const show = (frame: number, andPlay = false) => {
    goTo(frame);
    setPlaying(andPlay);
    theatre.current?.scrollIntoView();
  };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 }[event.key];
      const isInAField = (event.target as Element).matches("input, select, textarea");
      if (!step || isInAField || event.altKey || event.metaKey) return;
      event.preventDefault();
      show(frame + step);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return (
    <div ref={theatre} class="theatre">
      <div class="keys">
        <button class="main" onClick={() => show(frame === last ? 0 : frame, !isPlaying)}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <button onClick={() => show(frame - 1)}>Back</button>
        <button onClick={() => show(frame + 1)}>Step</button>
        <button onClick={() => show(film?.milestones.find((milestone) => milestone > frame) ?? last)}>
          {film?.skip ?? "Skip"}
        </button>
        <button onClick={() => show(0)}>Restart</button>
        <label>
          Speed
          <input type="range" max={10} value={speed} onInput={(event) => setSpeed(event.currentTarget.valueAsNumber)} />
        </label>
      </div>
      <p class="story" aria-live={isPlaying ? "off" : "polite"}>
        {film?.sentence(frame)}
      </p>
      {film?.picture(frame)}
      <p class="legend shortcuts">→ or Page Down takes a step, and ← or Page Up goes back.</p>
    </div>
  );
}
